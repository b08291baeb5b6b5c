#include "text/data/bd-data-text.h"

#include "core/common/bd-odds.h"
#include "text/common/bd-names.h"

#include <glib/gi18n.h>

char *
bd_dialect_sentence (char separator, guint titles, guint columns)
{
  GString *text = g_string_new (NULL);
  const BdNumeral count = bd_count (columns);

  if (columns == 1)
    bd_say (text, "%s", _ ("One column."));
  else if (separator == ',')
    bd_say (
        text,
        ngettext ("%s column, separated by commas.", "%s columns, separated by commas.", columns),
        count.text);
  else if (separator == ';')
    bd_say (text,
            ngettext ("%s column, separated by semicolons.", "%s columns, separated by semicolons.",
                      columns),
            count.text);
  else if (separator == ' ')
    bd_say (
        text,
        ngettext ("%s column, separated by spaces.", "%s columns, separated by spaces.", columns),
        count.text);
  else if (separator == '\0')
    bd_say (text, ngettext ("%s column.", "%s columns.", columns), count.text);
  else
    bd_say (text,
            ngettext ("%s column, separated by tabs.", "%s columns, separated by tabs.", columns),
            count.text);
  if (titles > 0)
    bd_say (text, ngettext ("%u title line skipped.", "%u title lines skipped.", titles), titles);
  return g_string_free (text, FALSE);
}

char *
bd_prevalence_title (const BdCohort *cohort)
{
  /* Translators: it follows a percentage, as in “14% prevalence: 105 of 750 have the condition”. */
  return g_strdup_printf (ngettext ("prevalence: %s of %s has the condition",
                                    "prevalence: %s of %s have the condition",
                                    (gulong) cohort->cases),
                          bd_count (cohort->cases).text, bd_count (cohort->used).text);
}

char *
bd_interval_phrase (BdNumeral low, BdNumeral high)
{
  return g_strdup_printf (_ ("95%% interval %s to %s"), low.text, high.text);
}

char *
bd_net_benefit_sentence (const BdCut *cut)
{
  const double threshold = bd_threshold_from_ratio (cut->ratio);

  if (isnan (cut->ratio))
    return g_strdup (_ ("The highest line at a threshold is the best policy there. Give an r to "
                        "read off its net benefit."));
  if (threshold >= 1)
    return g_strdup (
        _ ("With so low an r a missed case costs nothing, so no treatment has a net benefit."));
  /* Translators: r, a percentage, and two net benefits such as 0.0673. */
  return g_strdup_printf (
      _ ("At r = %s, treating from a risk of %s has a net benefit of %s, against %s for treating "
         "all and 0 for treating none."),
      bd_ratio_given (cut->ratio, 0).text, bd_percent (threshold).text,
      bd_fixed (bd_roc_net_benefit (cut->cohort->roc, threshold), 4).text,
      bd_fixed (bd_roc_net_benefit_of_all (cut->cohort->roc, threshold), 4).text);
}

char *
bd_ratio_offer_label (double ratio, const char *source)
{
  return g_strdup_printf (_ ("Use r = %s from the Case “%s”"), bd_ratio_given (ratio, 0).text,
                          source);
}

char *
bd_cohort_cautions (const BdCohort *cohort, const BdCut *cut)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  if (cut != NULL)
    bd_cut_warn (cut, warnings);
  else
    bd_cohort_warn (cohort, warnings);
  return bd_warnings_paragraph (warnings);
}

char *
bd_cut_citation (const BdCut *cut)
{
  const double people = cut->cohort->used;
  GString *text = g_string_new (NULL);

  bd_say (text, ngettext ("Local data on %s person.", "Local data on %s people.", (gulong) people),
          bd_count (people).text);
  if (cut->rule != BD_CUT_YES_NO)
    bd_say (text, "%s", _ ("The cut-off was chosen on the same data, which flatters the test."));
  return g_string_free (text, FALSE);
}
