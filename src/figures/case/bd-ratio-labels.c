#include "figures/case/bd-ratio-labels.h"

#include <glib/gi18n.h>

const char *
bd_zone_label (BdVerdict choice)
{
  return choice == BD_VERDICT_WAIT  ? _ ("Wait")
         : choice == BD_VERDICT_ACT ? _ ("Act")
                                    : _ ("Test first");
}

char *
bd_boundary_label (BdNumeral boundary)
{
  return g_strconcat ("r* ", bd_after_sign ("=", boundary).text, NULL);
}

const char *
bd_ratio_axis_label (void)
{
  return _ ("r = failing to act ÷ acting needlessly");
}

const char *
bd_zone_short_label (BdVerdict choice)
{
  return choice == BD_VERDICT_TEST ? _ ("Test") : bd_zone_label (choice);
}
