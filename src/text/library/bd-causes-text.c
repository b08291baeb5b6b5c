#include "text/library/bd-causes-text.h"

#include <glib/gi18n.h>

char *
bd_causes_title (const char *setting, bool is_one_study)
{
  const BdName name = bd_name (setting, "–");

  if (is_one_study)
    /* Translators: a setting, such as primary care. */
    return g_strdup_printf (_ ("%s: causes from one publication"), name.text);
  /* Translators: a setting, such as primary care. */
  return g_strdup_printf (_ ("%s: choose from all figures"), name.text);
}

const char *
bd_mixed_populations_notice (void)
{
  return _ ("Added, but the pre-test probabilities are from different groups of people.");
}

char *
bd_overlapping_causes_error (const char *a, const char *b)
{
  /* Translators: two conditions. */
  return g_strdup_printf (_ ("“%s” and “%s” overlap, so they cannot compete. Untick one."),
                          bd_name (a, "").text, bd_name (b, "").text);
}
