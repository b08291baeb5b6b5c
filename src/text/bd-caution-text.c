#include "text/bd-caution-text.h"

#include "core/bd-odds.h"
#include "text/bd-names.h"
#include "text/bd-numeral.h"

#include <glib/gi18n.h>

static bool
is_worse_than_chance (const BdAccuracy *accuracy)
{
  const double in_sick = accuracy->in_sick[BD_POSITIVE].value;
  const double in_well = accuracy->in_well[BD_POSITIVE].value;

  return in_sick < in_well && !bd_ties (in_sick, in_well);
}

static bool
looks_like_fractions (const BdTest *test)
{
  return test->form == BD_TEST_RATES &&
         fmin (test->sensitivity.value, test->specificity.value) > 0 &&
         fmax (test->sensitivity.value, test->specificity.value) <= 0.01;
}

void
bd_assessment_warn (const BdAssessment *assessment, GPtrArray *warnings)
{
  const BdCase *source = assessment->source;

  if (source->pretest_form == BD_PRETEST_COUNTS && bd_overstates_certainty (assessment->pretest))
    g_ptr_array_add (warnings, g_strdup (_ ("The pre-test counts have an empty cell, which is not "
                                            "certainty: go by the interval.")));
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    if (looks_like_fractions (step->test))
      g_ptr_array_add (
          warnings,
          g_strdup_printf (_ ("%s is worse than chance as entered. Were %s and %s meant?"),
                           bd_capitalized (bd_test_name (source, i).text).text,
                           bd_percent_given (100 * step->test->sensitivity.value).text,
                           bd_percent_given (100 * step->test->specificity.value).text));
    else if (is_worse_than_chance (&step->accuracy))
      g_ptr_array_add (
          warnings,
          g_strdup_printf (
              _ ("%s is worse than chance as entered. Its figures may have been reversed."),
              bd_capitalized (bd_test_name (source, i).text).text));
    if (bd_test_has_empty_cell (step->test))
      g_ptr_array_add (
          warnings,
          g_strdup_printf (
              _ ("%s has an empty cell in its counts, which is not certainty: go by the interval."),
              bd_capitalized (bd_test_name (source, i).text).text));
  }
  if (assessment->n_steps > 1 && assessment->n_finished > 0)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("Chaining results assumes that the tests are independent, given "
                                  "whether the condition is present.")));
}

static void
list (GString *names, const char *name)
{
  g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
}

static void
list_exact_inputs (GString *names, const BdAssessment *assessment)
{
  if (!bd_has_interval (assessment->pretest))
    list (names, _ ("the pre-test probability"));
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdTest *test = assessment->steps[i].test;
    const BdName name = bd_test_name (assessment->source, i);
    const bool has_sensitivity = bd_has_interval (test->sensitivity);

    if (test->result == BD_PENDING)
      continue;
    if (test->form == BD_TEST_RATES && has_sensitivity != bd_has_interval (test->specificity)) {
      g_autofree char *part = g_strdup_printf (
          has_sensitivity ? _ ("the specificity of %s") : _ ("the sensitivity of %s"), name.text);

      list (names, part);
    } else if (!bd_has_interval (bd_test_ratio (test, test->result))) {
      list (names, name.text);
    }
  }
}

char *
bd_exact_inputs (const BdAssessment *assessment)
{
  const BdTest *pending = bd_assessment_pending_test (assessment);
  g_autoptr (GString) names = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  if (bd_has_interval (assessment->probability))
    list_exact_inputs (names, assessment);
  if (names->len > 0)
    bd_say (text, _ ("Taken as exact, since no interval was given: %s."), names->str);
  if (pending != NULL && bd_has_interval (bd_test_ratio (pending, 0)))
    bd_say (text, "%s",
            _ ("Whether to test is judged from the test’s estimates, without their intervals."));
  return g_string_free (text, text->len == 0);
}
