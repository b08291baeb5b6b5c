#include "text/library/bd-clash-text.h"

#include "text/case/bd-case-names.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

char *
bd_same_test_warning (const BdCase *inputs, guint a, guint b)
{
  const BdName first = bd_test_name (inputs, a);
  const BdName second = bd_test_name (inputs, b);

  if (g_str_equal (first.text, second.text))
    return g_strdup_printf (_ ("“%s” is in the list twice, so its evidence counts double. Keep "
                               "one, or say how far the two overlap."),
                            first.text);
  /* Translators: the names of two tests. */
  return g_strdup_printf (_ ("“%s” and “%s” are the same test, so its evidence counts double. Keep "
                             "one, or say how far the two overlap."),
                          first.text, second.text);
}

char *
bd_same_name_warning (const BdCase *inputs, guint a, guint b)
{
  /* Translators: the names of two tests. */
  return g_strdup_printf (_ ("“%s” and “%s” are counted as independent. If they are one test, say "
                             "how far the two overlap."),
                          bd_test_name (inputs, a).text, bd_test_name (inputs, b).text);
}

char *
bd_part_warning (const BdCase *inputs, guint part, guint whole)
{
  /* Translators: the names of two tests. */
  return g_strdup_printf (_ ("“%s” is a part of “%s”, so its evidence counts double. Keep one, or "
                             "say how far the two overlap."),
                          bd_test_name (inputs, part).text, bd_test_name (inputs, whole).text);
}

char *
bd_score_overlap_warning (const BdCase *inputs, const BdScore *score, guint index)
{
  /* Translators: the name of a score, and of a test. */
  return g_strdup_printf (_ ("“%s” and “%s” rest on the same evidence, so it counts double."),
                          bd_name (score->name, "").text, bd_test_name (inputs, index).text);
}

char *
bd_mixed_entries_warning (const char *title_a, const char *condition_a, const char *title_b,
                          const char *condition_b)
{
  /* Translators: an entry of the library and its condition, then another and its condition. */
  return g_strdup_printf (_ ("The figures of “%s” are for “%s”, but those of “%s” are for “%s”. "
                             "Check that they fit together."),
                          bd_name (title_a, "").text, bd_name (condition_a, "").text,
                          bd_name (title_b, "").text, bd_name (condition_b, "").text);
}

char *
bd_pretest_limit_warning (const BdCase *inputs, guint index, double limit, double probability)
{
  /* Translators: the name of a test, and two percentages. */
  return g_strdup_printf (_ ("“%s” is only for a pre-test probability under %s, and this one is "
                             "%s. Do not rely on its result."),
                          bd_test_name (inputs, index).text, bd_percent_given (limit).text,
                          bd_percent_given (probability).text);
}

char *
bd_unrelated_tests_warning (const BdCase *inputs, guint a, const char *condition_a, guint b,
                            const char *condition_b)
{
  /* Translators: a test and its condition, then another test and its condition. */
  return g_strdup_printf (_ ("“%s” is a test for “%s”, but “%s” is for “%s”. Figures for different "
                             "conditions cannot be combined."),
                          bd_test_name (inputs, a).text, bd_name (condition_a, "").text,
                          bd_test_name (inputs, b).text, bd_name (condition_b, "").text);
}

char *
bd_other_condition_warning (const BdCase *inputs, guint index, const char *condition)
{
  /* Translators: a test, the condition that it is for, and the condition that the user typed. */
  return g_strdup_printf (
      _ ("The figures of “%s” are for “%s”. Check that this is what you mean by “%s”."),
      bd_test_name (inputs, index).text, bd_name (condition, "").text,
      bd_name (inputs->condition, "").text);
}

char *
bd_unrelated_pretest_warning (const BdCase *inputs, guint index, const char *condition,
                              const char *of_pretest)
{
  /* Translators: a test and its condition, then another condition. */
  return g_strdup_printf (_ ("“%s” is a test for “%s”, but the pre-test probability is for “%s”. "
                             "Figures for different conditions cannot be combined."),
                          bd_test_name (inputs, index).text, bd_name (condition, "").text,
                          bd_name (of_pretest, "").text);
}
