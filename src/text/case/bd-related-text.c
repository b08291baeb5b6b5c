#include "text/case/bd-related-text.h"

#include "text/case/bd-case-names.h"
#include "text/common/bd-numeral.h"

char *
bd_related_phrase (const BdCase *inputs, guint index)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < inputs->tests->len; i++)
    if (i != index && bd_tests_are_related (inputs, index, i))
      bd_append_item (names, ", ", bd_test_name (inputs, i).text);
  /* Translators: the names of one or more tests. */
  return names->len > 0 ? g_strdup_printf (_ ("Overlaps with %s"), names->str) : NULL;
}

char *
bd_overlap_ends_sentence (const BdAssessment *assessment, guint index)
{
  guint finished = 0;

  for (guint i = 0; i < assessment->n_steps; i++)
    finished += bd_tests_are_related (assessment->inputs, index, i) &&
                assessment->steps[i].test->result != BD_PENDING;
  if (finished < 2)
    return NULL;

  const double apart = bd_assessment_at_overlap (assessment, index, 0);
  const double same = bd_assessment_at_overlap (assessment, index, 1);
  if (isnan (same))
    return g_strdup_printf (
        _ ("%s if independent. These results cannot be the same evidence twice."),
        bd_percent (apart).text);
  return g_strdup_printf (_ ("%s if independent, and %s if the same evidence twice."),
                          bd_percent_beside (apart, same).text,
                          bd_percent_beside (same, apart).text);
}

char *
bd_overlap_effect_sentence (const BdStep *step)
{
  if (step->test == step->entered)
    return NULL;
  return g_strdup_printf (
      _ ("After the results that it overlaps with, its sensitivity is %s and its specificity %s."),
      bd_percent (bd_sensitivity (&step->accuracy).value).text,
      bd_percent (bd_specificity (&step->accuracy).value).text);
}

char *
bd_overlap_doubt_sentence (const BdAssessment *assessment)
{
  for (guint i = 0; i < assessment->n_steps && bd_verdict_is_definite (assessment->verdict); i++) {
    const BdVerdict apart = bd_assessment_verdict_at_overlap (assessment, i, 0);
    const BdVerdict alike = bd_assessment_verdict_at_overlap (assessment, i, 1);

    if (apart != assessment->verdict && bd_verdict_is_definite (apart))
      return g_strdup_printf (
          _ ("The overlap decides this: for independent tests it would be “%s”."),
          bd_verdict_name (assessment->inputs, apart).text);
    if (alike != assessment->verdict && bd_verdict_is_definite (alike))
      return g_strdup_printf (
          _ ("The overlap decides this: for the same evidence twice it would be “%s”."),
          bd_verdict_name (assessment->inputs, alike).text);
  }
  return NULL;
}
