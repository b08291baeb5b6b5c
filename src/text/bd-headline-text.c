#include "text/bd-headline-text.h"

#include "text/bd-names.h"

#include <glib/gi18n.h>

BdNumeral
bd_headline_value (const BdAssessment *assessment)
{
  if (bd_overstates_certainty (assessment->probability))
    return bd_percent_hedged (assessment->probability);
  if (assessment->n_finished == 0)
    return bd_percent_given (assessment->probability.value);
  return bd_percent_beside (assessment->probability.value, assessment->pretest.value);
}

char *
bd_headline_title (const BdAssessment *assessment)
{
  const BdName condition = bd_condition_name (assessment->source);
  const BdStep *step = assessment->last_finished;

  if (assessment->n_steps == 0)
    return g_strdup_printf (_ ("probability of %s"), condition.text);
  if (step == NULL)
    return g_strdup_printf (_ ("probability of %s before testing"), condition.text);
  if (assessment->n_finished > 1)
    return g_strdup_printf (ngettext ("probability of %s after %u result",
                                      "probability of %s after %u results", assessment->n_finished),
                            condition.text, assessment->n_finished);

  const BdName test =
      bd_test_name (assessment->source, bd_assessment_step_index (assessment, step));
  if (!bd_test_is_binary (step->test))
    return g_strdup_printf (_ ("probability of %s with %s: %s"), condition.text, test.text,
                            bd_result_name (step->test, step->test->result).text);
  if (step->test->result == BD_POSITIVE)
    return g_strdup_printf (_ ("probability of %s after a positive %s"), condition.text, test.text);
  return g_strdup_printf (_ ("probability of %s after a negative %s"), condition.text, test.text);
}

static void
say_origin (GString *text, const BdAssessment *assessment)
{
  const double now = assessment->probability.value;
  const double before = assessment->pretest.value;
  const BdName chance = bd_capitalized (bd_chance_in_words (now).text);
  const BdNumeral typed = bd_percent_given (before);
  const bool alike = g_str_equal (typed.text, bd_headline_value (assessment).text);
  const BdNumeral origin = alike ? bd_percent_beside (before, now) : typed;

  if (bd_overstates_certainty (assessment->probability))
    bd_say (text, _ ("The estimate is %s, but the study is too small to make that certain."),
            bd_percent (now).text);
  else if (assessment->n_finished == 0)
    bd_say (text, "%s.", chance.text);
  else if (bd_ties (now, before))
    bd_say (text, _ ("%s, unchanged."), chance.text);
  else if (now > before)
    bd_say (text, _ ("%s, up from %s."), chance.text, origin.text);
  else
    bd_say (text, _ ("%s, down from %s."), chance.text, origin.text);

  if (bd_has_interval (assessment->probability) &&
      !bd_overstates_certainty (assessment->probability))
    bd_say (text, _ ("95%% interval: %s to %s."),
            bd_percent_beside (assessment->probability.low, assessment->probability.high).text,
            bd_percent_beside (assessment->probability.high, assessment->probability.low).text);
}

static void
say_other_result (GString *text, const BdAssessment *assessment, const BdStep *step)
{
  const bool positive = step->test->result == BD_POSITIVE;
  const BdEstimate other = step->given[positive ? BD_NEGATIVE : BD_POSITIVE];
  const BdName test =
      bd_test_name (assessment->source, bd_assessment_step_index (assessment, step));

  if (!positive)
    bd_say (text, _ ("The probability that it is absent is %s."),
            bd_percent_hedged (assessment->absence).text);
  if (isnan (other.value))
    return;
  if (assessment->n_steps > 1)
    bd_say (text,
            positive ? _ ("A negative %s would have given %s.")
                     : _ ("A positive %s would have given %s."),
            test.text, bd_percent_hedged (other).text);
  else
    bd_say (text,
            positive ? _ ("A negative result would have given %s.")
                     : _ ("A positive result would have given %s."),
            bd_percent_hedged (other).text);
}

static void
say_prospects (GString *text, const BdAssessment *assessment, const BdStep *step)
{
  const BdName name =
      bd_test_name (assessment->source, bd_assessment_step_index (assessment, step));
  const BdTest *test = step->test;

  if (bd_test_is_binary (test)) {
    if (!isnan (step->given[BD_POSITIVE].value + step->given[BD_NEGATIVE].value))
      bd_say (text, _ ("A positive %s would give %s, a negative one %s."), name.text,
              bd_percent_hedged (step->given[BD_POSITIVE]).text,
              bd_percent_hedged (step->given[BD_NEGATIVE]).text);
    return;
  }

  const double lowest = bd_probability (
      step->log_odds_before + logl (bd_test_ratio (test, bd_test_most_reassuring (test)).value));
  const double highest = bd_probability (
      step->log_odds_before + logl (bd_test_ratio (test, bd_test_most_alarming (test)).value));
  if (lowest < highest)
    bd_say (text, _ ("%s could give anything from %s to %s."), bd_capitalized (name.text).text,
            bd_percent (lowest).text, bd_percent (highest).text);
}

char *
bd_headline_detail (const BdAssessment *assessment)
{
  GString *text = g_string_new (NULL);

  say_origin (text, assessment);
  if (assessment->first_pending != NULL)
    say_prospects (text, assessment, assessment->first_pending);
  else if (assessment->last_finished != NULL && bd_test_is_binary (assessment->last_finished->test))
    say_other_result (text, assessment, assessment->last_finished);
  return g_string_free (text, FALSE);
}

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

static char *
exact_zone (const BdAssessment *assessment)
{
  const BdTest *pending = bd_assessment_pending_test (assessment);

  if (pending == NULL || !bd_has_interval (bd_test_ratio (pending, 0)))
    return NULL;
  return g_strdup (
      _ ("Whether to test is judged from the test’s estimates, without their intervals."));
}

char *
bd_exact_inputs (const BdAssessment *assessment)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (!bd_has_interval (assessment->probability))
    return exact_zone (assessment);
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
  return names->len > 0
             ? g_strdup_printf (_ ("Taken as exact, since no interval was given: %s."), names->str)
             : exact_zone (assessment);
}
