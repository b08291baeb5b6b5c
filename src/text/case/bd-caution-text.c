#include "text/case/bd-caution-text.h"

#include "core/common/bd-odds.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-headline-text.h"
#include "text/common/bd-numeral.h"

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
  const BdAccuracy accuracy = bd_test_accuracy (test);
  const double sensitivity = bd_sensitivity (&accuracy).value;
  const double specificity = bd_specificity (&accuracy).value;

  return test->form->basis == BD_BASIS_CHANCES && fmin (sensitivity, specificity) > 0 &&
         fmax (sensitivity, specificity) <= 0.01;
}

static bool
is_certain_by_overlap (const BdStep *step)
{
  return step->test != step->entered && isfinite (step->log_odds_before) &&
         isinf (step->log_odds_after) &&
         isfinite (log (bd_test_ratio (step->entered, step->entered->result).value));
}

const char *
bd_independence_sentence (const BdAssessment *assessment)
{
  const BdCase *inputs = assessment->inputs;
  guint related = 0;

  for (guint i = 0; i < assessment->n_steps; i++)
    related += bd_tests_are_related (inputs, 0, i);
  if (assessment->n_steps < 2 || related == assessment->n_steps)
    return NULL;
  if (inputs->groups->len > 0)
    return _ ("Tests without an overlap are taken to be independent, given whether the condition "
              "is present.");
  if (assessment->n_finished == 0)
    return _ (
        "The plan assumes that the tests are independent, given whether the condition is present.");
  return _ ("Chaining results assumes that the tests are independent, given whether the condition "
            "is present.");
}

/* A result, obtained or still possible, that typed figures make certain with no interval to doubt
 * it; BD_PENDING if there is none. */
static int
find_certain_result (const BdTest *test)
{
  for (int result = 0; result < (int) bd_test_count_results (test); result++) {
    const BdEstimate ratio = bd_test_ratio (test, result);

    if (test->form->basis != BD_BASIS_COUNTS &&
        (test->result == result || test->result == BD_PENDING) &&
        (ratio.value == 0 || isinf (ratio.value)) && !(ratio.low < ratio.high))
      return result;
  }
  return BD_PENDING;
}

static char *
certainty_warning (const BdCase *inputs, guint index, int result)
{
  const BdTest *test = bd_case_test (inputs, index);
  const BdName phrase = bd_test_phrase (inputs, index);
  const BdAccuracy accuracy = bd_test_accuracy (test);
  const double ratio = bd_test_ratio (test, result).value;

  if (test->form->basis != BD_BASIS_CHANCES)
    return g_strdup_printf (
        _ ("No study can show a likelihood ratio of %s: enter the counts or the interval of %s."),
        bd_ratio (ratio).text, phrase.text);
  if (ratio == 0)
    return g_strdup_printf (_ ("No study can show a sensitivity of %s: enter the counts of %s."),
                            bd_percent (bd_sensitivity (&accuracy).value).text, phrase.text);
  return g_strdup_printf (_ ("No study can show a specificity of %s: enter the counts of %s."),
                          bd_percent (bd_specificity (&accuracy).value).text, phrase.text);
}

static char *
leaning_warning (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  const bool raises = bd_test_ratio (test, bd_test_most_alarming (test)).value > 1;

  return g_strdup_printf (raises ? _ ("No level of %s lowers the probability, so a level is "
                                      "missing or a likelihood ratio is wrong.")
                                 : _ ("No level of %s raises the probability, so a level is "
                                      "missing or a likelihood ratio is wrong."),
                          bd_test_phrase (inputs, index).text);
}

void
bd_assessment_warn (const BdAssessment *assessment, GPtrArray *warnings)
{
  const BdCase *inputs = assessment->inputs;

  if (bd_pretest_prevalence (&inputs->pretest).total > 0 &&
      bd_overstates_certainty (bd_case_pretest (inputs)))
    g_ptr_array_add (warnings, g_strdup (_ ("The pre-test counts have an empty cell, which is not "
                                            "certainty: go by the interval.")));
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];
    const BdAccuracy own = bd_test_accuracy (step->entered);
    const int certain = find_certain_result (step->entered);

    if (looks_like_fractions (step->entered))
      g_ptr_array_add (
          warnings,
          g_strdup_printf (_ ("%s is worse than chance as entered. Were %s and %s meant?"),
                           bd_capitalized (bd_test_name (inputs, i).text).text,
                           bd_percent_given (100 * bd_sensitivity (&own).value).text,
                           bd_percent_given (100 * bd_specificity (&own).value).text));
    else if (is_worse_than_chance (&own))
      g_ptr_array_add (
          warnings,
          g_strdup_printf (
              _ ("%s is worse than chance as entered. Its figures may have been reversed."),
              bd_capitalized (bd_test_name (inputs, i).text).text));
    if (bd_test_has_empty_cell (step->entered))
      g_ptr_array_add (
          warnings,
          g_strdup_printf (
              _ ("%s has an empty cell in its counts, which is not certainty: go by the interval."),
              bd_capitalized (bd_test_name (inputs, i).text).text));
    if (certain != BD_PENDING)
      g_ptr_array_add (warnings, certainty_warning (inputs, i, certain));
    if (bd_levels_lean_one_way (step->entered))
      g_ptr_array_add (warnings, leaning_warning (inputs, i));
    if (is_certain_by_overlap (step))
      /* xgettext:no-c-format */
      g_ptr_array_add (warnings, g_strdup (_ ("Only an overlap of exactly 100% makes this certain, "
                                              "and no study can show that. Lower it a little.")));
  }
  if (bd_independence_sentence (assessment) != NULL)
    g_ptr_array_add (warnings, g_strdup (bd_independence_sentence (assessment)));
}

static void
list_exact_inputs (GString *names, const BdAssessment *assessment)
{
  if (!bd_has_interval (bd_case_pretest (assessment->inputs)))
    bd_append_item (names, ", ", _ ("the pre-test probability"));
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdTest *test = assessment->steps[i].entered;
    const BdName name = bd_test_phrase (assessment->inputs, i);
    const BdAccuracy own = bd_test_accuracy (test);
    const bool has_sensitivity = bd_has_interval (bd_sensitivity (&own));

    if (test->result == BD_PENDING)
      continue;
    if (test->form->basis == BD_BASIS_CHANCES &&
        has_sensitivity != bd_has_interval (bd_specificity (&own))) {
      g_autofree char *part = g_strdup_printf (
          has_sensitivity ? _ ("the specificity of %s") : _ ("the sensitivity of %s"), name.text);

      bd_append_item (names, ", ", part);
    } else if (!bd_has_interval (bd_test_ratio (test, test->result))) {
      g_autofree char *figures = g_strdup_printf (
          bd_test_is_binary (test) ? _ ("the figures of %s") : _ ("the likelihood ratio of %s"),
          name.text);

      bd_append_item (names, ", ", figures);
    }
  }
}

static bool
pending_has_interval (const BdAssessment *assessment)
{
  for (guint i = 0; i < assessment->n_steps; i++)
    if (assessment->work_up.pending[i] != NULL &&
        bd_has_interval (bd_test_ratio (assessment->steps[i].entered, 0)))
      return !assessment->withheld;
  return false;
}

char *
bd_exact_inputs (const BdAssessment *assessment)
{
  g_autoptr (GString) names = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  if (bd_has_interval (assessment->probability))
    list_exact_inputs (names, assessment);
  if (names->len > 0)
    bd_say (text, _ ("Taken as exact, since no interval was given: %s."), names->str);
  if (pending_has_interval (assessment))
    bd_say (
        text, "%s",
        bd_assessment_has_choice (assessment)
            ? _ ("The plan is made from the tests’ estimates, without their intervals.")
            : _ ("Whether to test is judged from the test’s estimates, without their intervals."));
  return g_string_free (text, text->len == 0);
}

char *
bd_assumptions (const BdAssessment *assessment)
{
  if (assessment->withheld)
    return NULL;

  GString *text = g_string_new (bd_independence_sentence (assessment));
  bd_say_take (text, g_strdup (bd_competitors_sentence (assessment)));
  bd_say_take (text, bd_exact_inputs (assessment));
  return g_string_free (text, text->len == 0);
}
