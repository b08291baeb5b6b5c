#include "text/case/bd-headline-text.h"

#include "text/case/bd-case-names.h"
#include "text/common/bd-brief.h"

#include <glib/gi18n.h>

bool
bd_start_is_shared (const BdCase *inputs)
{
  return bd_competitors_matter (&inputs->competitors, bd_case_pretest (inputs).value);
}

bool
bd_start_follows_results (const BdCase *inputs)
{
  for (guint i = 0; i < inputs->competitors.count; i++)
    if (inputs->competitors.items[i].results.total != 0)
      return true;
  return false;
}

const char *
bd_competitors_sentence (const BdAssessment *assessment)
{
  return assessment->n_finished > 0 && bd_start_follows_results (assessment->inputs)
             ? _ ("The results for the other diagnoses were counted first.")
             : NULL;
}

char *
bd_start_sentence (const BdAssessment *assessment)
{
  const BdCase *inputs = assessment->inputs;

  if (!bd_start_is_shared (inputs))
    return NULL;

  const double entered = bd_case_pretest (inputs).value;
  const double total = bd_competitors_total (&inputs->competitors, entered);
  const double before = entered / fmax (total, 1);
  const BdEstimate start = assessment->pretest;
  const BdNumeral origin = bd_percent_given (before);
  BdNumeral shown =
      bd_overstates_certainty (start) ? bd_percent_hedged (start) : bd_percent_given (start.value);
  GString *text = g_string_new (NULL);

  if (g_str_equal (shown.text, origin.text))
    shown = bd_percent_beside (start.value, before);
  if (bd_ties (start.value, before))
    bd_say (text, _ ("Starts from %s; no result for another diagnosis has moved it."), origin.text);
  else if (assessment->withheld)
    bd_say (text,
            _ ("Taken at face value, the results for the other diagnoses move its start from %s to "
               "%s."),
            origin.text, shown.text);
  else
    bd_say (text,
            _ ("Starts from %s, given the results for the other diagnoses; it was %s before them."),
            shown.text, origin.text);
  if (total > 1)
    bd_say (text, _ ("The %s entered is scaled to %s, since the diagnoses add up to %s."),
            bd_percent_given (entered).text, origin.text, bd_percent_of_sum (total).text);
  return g_string_free (text, FALSE);
}

bool
bd_headline_is_in_doubt (const BdAssessment *assessment)
{
  return assessment->withheld &&
         (assessment->n_finished > 0 || bd_start_is_shared (assessment->inputs));
}

BdNumeral
bd_headline_value (const BdAssessment *assessment)
{
  if (bd_overstates_certainty (assessment->probability))
    return bd_percent_hedged (assessment->probability);
  if (assessment->n_finished == 0)
    return bd_percent_given (assessment->probability.value);
  return bd_percent_beside (assessment->probability.value, assessment->pretest.value);
}

static BdName
phrase_of (const BdAssessment *assessment, const BdStep *step)
{
  return bd_test_phrase (assessment->inputs, bd_assessment_step_index (assessment, step));
}

static char *
title_after_level (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  const BdName condition = bd_condition_name (inputs);
  const BdName level = bd_result_name (test, test->result);
  const bool unnamed = bd_test_goes_unnamed (inputs, index);

  if (bd_test_is_finding (test) && (unnamed || bd_is_blank (test->name)))
    return g_strdup_printf (_ ("probability of %s after a finding with a likelihood ratio of %s"),
                            condition.text,
                            bd_ratio_given (bd_test_ratio (test, test->result).value, 0).text);
  if (bd_test_is_finding (test))
    /* Translators: a condition, then a sign and its state, such as “Fever” and “present”. */
    return g_strdup_printf (_ ("probability of %s after the finding “%s” (%s)"), condition.text,
                            bd_test_name (inputs, index).text, level.text);
  if (unnamed)
    return g_strdup_printf (_ ("probability of %s after a result of “%s”"), condition.text,
                            level.text);
  return g_strdup_printf (_ ("probability of %s after a result of “%s” on %s"), condition.text,
                          level.text, bd_test_phrase (inputs, index).text);
}

static char *
title_after_result (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  const BdName condition = bd_condition_name (inputs);
  const bool positive = test->result == BD_POSITIVE;

  if (!bd_test_is_binary (test))
    return title_after_level (inputs, index);
  if (bd_test_goes_unnamed (inputs, index))
    return g_strdup_printf (positive ? _ ("probability of %s after a positive test")
                                     : _ ("probability of %s after a negative test"),
                            condition.text);
  if (bd_test_name_is_noun (test))
    return g_strdup_printf (positive ? _ ("probability of %s after a positive %s")
                                     : _ ("probability of %s after a negative %s"),
                            condition.text, bd_test_name (inputs, index).text);
  return g_strdup_printf (positive ? _ ("probability of %s after a positive result on %s")
                                   : _ ("probability of %s after a negative result on %s"),
                          condition.text, bd_test_phrase (inputs, index).text);
}

char *
bd_headline_title (const BdAssessment *assessment)
{
  const BdName condition = bd_condition_name (assessment->inputs);
  const BdStep *step = assessment->last_finished;

  if (step == NULL && bd_start_follows_results (assessment->inputs))
    return g_strdup_printf (_ ("probability of %s, given the results for the other diagnoses"),
                            condition.text);
  if (assessment->n_steps == 0)
    return g_strdup_printf (_ ("probability of %s"), condition.text);
  if (step == NULL)
    return g_strdup_printf (_ ("probability of %s before testing"), condition.text);
  if (assessment->n_finished > 1)
    return g_strdup_printf (ngettext ("probability of %s after %u result",
                                      "probability of %s after %u results", assessment->n_finished),
                            condition.text, assessment->n_finished);
  return title_after_result (assessment->inputs, bd_assessment_step_index (assessment, step));
}

static bool
results_have_interval (const BdAssessment *assessment)
{
  for (const BdStep *step = assessment->steps; step < assessment->steps + assessment->n_steps;
       step++)
    if (step->test->result != BD_PENDING &&
        bd_has_interval (bd_test_ratio (step->entered, step->test->result)))
      return true;
  return false;
}

/* Limits that come from a range have no stated coverage. */
static void
say_limits (GString *text, const BdAssessment *assessment)
{
  const BdEstimate now = assessment->probability;
  const BdNumeral low = bd_percent_beside (now.low, now.high);
  const BdNumeral high = bd_percent_beside (now.high, now.low);

  if (bd_start_is_shared (assessment->inputs))
    bd_say (text, _ ("Allowing for the uncertainty in all the diagnoses: %s to %s."), low.text,
            high.text);
  else if (!bd_pretest_is_range (&assessment->inputs->pretest))
    bd_say (text, _ ("95%% interval: %s to %s."), low.text, high.text);
  else if (assessment->n_finished == 0)
    bd_say (text, _ ("This is the middle of the range from %s to %s."),
            bd_percent_given (bd_case_pretest (assessment->inputs).low).text,
            bd_percent_given (bd_case_pretest (assessment->inputs).high).text);
  else if (results_have_interval (assessment))
    bd_say (text, _ ("Allowing for the pre-test range and the tests’ intervals: %s to %s."),
            low.text, high.text);
  else
    bd_say (text, _ ("Across the pre-test range: %s to %s."), low.text, high.text);
}

static void
say_origin (BdBrief *brief, const BdAssessment *assessment)
{
  GString *text = brief->whole;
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
  /* Before any result it only repeats the number. */
  bd_brief_rank (brief,
                 assessment->n_finished > 0 || bd_overstates_certainty (assessment->probability)
                     ? BD_RANK_LEAD
                     : BD_RANK_ASIDE,
                 NULL);
  if (bd_competitors_sentence (assessment) != NULL)
    bd_say (text, "%s", bd_competitors_sentence (assessment));
  bd_brief_rank (brief, BD_RANK_REASON, NULL);

  if (bd_has_interval (assessment->probability) &&
      !bd_overstates_certainty (assessment->probability))
    say_limits (text, assessment);
  bd_brief_rank (brief, BD_RANK_LEAD, NULL);
}

static void
say_other_result (BdBrief *brief, const BdAssessment *assessment, const BdStep *step)
{
  GString *text = brief->whole;
  const bool positive = step->test->result == BD_POSITIVE;
  const BdEstimate other = step->given[positive ? BD_NEGATIVE : BD_POSITIVE];

  if (!positive)
    bd_say (text, _ ("The probability that it is absent is %s."),
            bd_percent_hedged (assessment->absence).text);
  bd_brief_rank (brief, BD_RANK_ASIDE, NULL);
  if (isnan (other.value))
    return;
  if (assessment->n_steps > 1)
    bd_say (text,
            positive ? _ ("A negative result on %s would have given %s.")
                     : _ ("A positive result on %s would have given %s."),
            phrase_of (assessment, step).text, bd_percent_hedged (other).text);
  else
    bd_say (text,
            positive ? _ ("A negative result would have given %s.")
                     : _ ("A positive result would have given %s."),
            bd_percent_hedged (other).text);
}

static void
say_both_results (GString *text, const BdAssessment *assessment, const BdStep *step)
{
  const guint index = bd_assessment_step_index (assessment, step);
  const BdNumeral positive = bd_percent_hedged (step->given[BD_POSITIVE]);
  const BdNumeral negative = bd_percent_hedged (step->given[BD_NEGATIVE]);

  if (bd_test_goes_unnamed (assessment->inputs, index))
    bd_say (text, _ ("A positive result would give %s, a negative one %s."), positive.text,
            negative.text);
  else if (bd_test_name_is_noun (step->test))
    bd_say (text, _ ("A positive %s would give %s, a negative one %s."),
            bd_test_name (assessment->inputs, index).text, positive.text, negative.text);
  else
    bd_say (text, _ ("A positive result on %s would give %s, a negative one %s."),
            phrase_of (assessment, step).text, positive.text, negative.text);
}

static void
say_prospects (GString *text, const BdAssessment *assessment, const BdStep *step)
{
  const BdTest *test = step->test;

  if (bd_test_is_binary (test)) {
    if (!isnan (step->given[BD_POSITIVE].value + step->given[BD_NEGATIVE].value))
      say_both_results (text, assessment, step);
    return;
  }

  const double lowest = bd_probability (
      step->log_odds_before + logl (bd_test_ratio (test, bd_test_most_reassuring (test)).value));
  const double highest = bd_probability (
      step->log_odds_before + logl (bd_test_ratio (test, bd_test_most_alarming (test)).value));
  if (lowest < highest)
    bd_say (text, _ ("The result of %s could make it anything from %s to %s."),
            phrase_of (assessment, step).text, bd_percent (lowest).text, bd_percent (highest).text);
}

static void
say_detail (BdBrief *brief, const BdAssessment *assessment)
{
  if (bd_headline_is_in_doubt (assessment)) {
    bd_say (brief->whole, _ ("Taken at face value the evidence gives %s, which may be far off."),
            bd_percent_hedged (assessment->probability).text);
    return;
  }
  say_origin (brief, assessment);
  /* With several tests and none that comes first, the prospects of any one would be arbitrary. */
  if (assessment->withheld ||
      (bd_assessment_has_choice (assessment) && assessment->first_test == BD_NO_TEST))
    return;
  if (assessment->next_pending != NULL)
    say_prospects (brief->whole, assessment, assessment->next_pending);
  else if (assessment->last_finished != NULL && bd_test_is_binary (assessment->last_finished->test))
    say_other_result (brief, assessment, assessment->last_finished);
}

static char *
write_detail (const BdAssessment *assessment, char **whole)
{
  BdBrief brief = bd_brief_begin ();

  say_detail (&brief, assessment);
  bd_brief_rank (&brief, BD_RANK_DETAIL, NULL);
  return bd_brief_end (&brief, whole);
}

char *
bd_headline_detail (const BdAssessment *assessment)
{
  char *whole;

  g_free (write_detail (assessment, &whole));
  return whole;
}

char *
bd_headline_brief (const BdAssessment *assessment)
{
  g_autofree char *whole = NULL;

  return write_detail (assessment, &whole);
}
