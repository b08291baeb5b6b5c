#include "text/practice/bd-case-homework.h"

#include "core/practice/bd-case-questions.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-input-error-text.h"
#include "text/case/bd-ratio-text.h"
#include "text/case/bd-report-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-sums.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "text/practice/bd-worksheet-text.h"

#include <glib/gi18n.h>

/* Nearer to certainty than this, fair rounding would accept 0 as an answer. */
#define LEAST_PROBABILITY 1e-4
#define MOST_PROBABILITY 0.999

static double
as_printed (double probability)
{
  const double read = bd_as_read (bd_percent_given (probability)) / 100;

  return isnan (read) ? probability : read;
}

/* The odds that a student reaches from the figures in print, which may be rounded. */
static double
odds_as_printed (const BdAssessment *assessment, int supposed)
{
  const double pretest = as_printed (assessment->pretest.value);
  double odds = pretest / (1 - pretest);

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];
    const int result = bd_step_result (step, supposed);

    if (bd_test_is_binary (step->test) && step->test->form->basis != BD_BASIS_RATIOS) {
      const double se = as_printed (bd_sensitivity (&step->accuracy).value);
      const double sp = as_printed (bd_specificity (&step->accuracy).value);

      odds *= result == BD_POSITIVE ? se / (1 - sp) : (1 - se) / sp;
    } else {
      odds *= bd_as_read (bd_ratio_given (bd_test_ratio (step->test, result).value, 0));
    }
  }
  return odds;
}

static bool
is_askable (const BdAssessment *assessment, int supposed)
{
  const double odds = bd_case_odds (assessment, supposed);

  return odds / (1 + odds) >= LEAST_PROBABILITY && odds / (1 + odds) <= MOST_PROBABILITY;
}

/* The extra digits with which a problem gives the r of @weighing. */
static int
ratio_digits (const BdAssessment *assessment, const BdWeighing *weighing)
{
  return MAX (bd_verdict_digits (assessment),
              bd_ratio_digits_apart (weighing->ratio.low, weighing->ratio.high));
}

/* One with a power of ten cannot be read back, and lies far from any r* that is asked. */
static double
ratio_as_printed (const BdCost *cost, double ratio, int digits)
{
  return bd_numeral_is_bound (bd_ratio (ratio))
             ? ratio
             : bd_as_read (bd_cost_ratio_numeral (cost, ratio, digits));
}

/* Both r and the edges move in print. An edge moves against the odds of the result that sets it. */
static bool
rounding_changes_verdict (const BdAssessment *assessment)
{
  const double low = assessment->edges.low * bd_case_odds (assessment, BD_POSITIVE) /
                     odds_as_printed (assessment, BD_POSITIVE);
  const double high = assessment->edges.high * bd_case_odds (assessment, BD_NEGATIVE) /
                      odds_as_printed (assessment, BD_NEGATIVE);
  const BdRange edges = { fmin (low, high), fmax (low, high) };
  BdVerdict verdict = BD_VERDICT_NONE;
  BdVerdict definite = BD_VERDICT_NONE;

  for (guint i = 0; i < assessment->n_weighings; i++) {
    const BdWeighing *weighing = &assessment->weighings[i];
    const int digits = ratio_digits (assessment, weighing);
    const BdRange ratio = { ratio_as_printed (weighing->cost, weighing->ratio.low, digits),
                            ratio_as_printed (weighing->cost, weighing->ratio.high, digits) };

    verdict = bd_verdict_combine (verdict, bd_judge_ratio (ratio, edges), &definite);
  }
  return verdict != assessment->verdict;
}

/* NULL if it can be a problem. */
static const char *
why_not (const BdAssessment *assessment, const BdReview *review)
{
  const BdTest *pending = bd_assessment_pending_test (assessment);

  if (bd_review_withholds (review))
    return review->clash.warning;
  if (assessment->n_steps == 0 && assessment->verdict == BD_VERDICT_NONE)
    return _ ("Its case has neither a test nor costs, so there is nothing to work out.");
  if (assessment->n_steps > assessment->n_finished + 1 ||
      (pending != NULL && !bd_test_is_binary (pending)))
    return _ ("A problem can leave only one test undone, and that test must have two results.");
  for (guint i = 0; i < assessment->n_steps; i++)
    if (assessment->steps[i].test != assessment->steps[i].entered)
      return _ ("Its tests overlap, which cannot be worked out by hand.");
  if (!is_askable (assessment, BD_POSITIVE) ||
      (assessment->verdict != BD_VERDICT_NONE && !is_askable (assessment, BD_NEGATIVE)))
    return _ ("Its probability is too near certainty to be marked.");
  if (assessment->verdict != BD_VERDICT_NONE && rounding_changes_verdict (assessment))
    return _ ("Its figures, once rounded for print, would give another verdict.");
  return NULL;
}

static void
say_test (GString *text, const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  g_autofree char *accuracy = bd_accuracy_phrase (test);

  g_string_append_printf (text, "\n%s: %s.",
                          bd_capitalized (bd_test_name (inputs, index).text).text, accuracy);
  if (test->result != BD_PENDING)
    bd_say (text, _ ("Result: %s."), bd_result_name (test, test->result).text);
  else
    bd_say (text, "%s %s", _ ("It has not been done yet."),
            test->harm > 0 ? _ ("Its harm is in units of one needless action.")
                           : _ ("Assume that the test itself does no harm."));
}

static char *
story_of (const BdAssessment *assessment, const char *vignette)
{
  const BdCase *inputs = assessment->inputs;
  g_autofree char *opening = g_strstrip (bd_plain_lines (vignette));
  g_autofree char *pretest = bd_pretest_phrase (inputs);
  GString *text = g_string_new (opening);

  if (text->len > 0)
    g_string_append (text, "\n\n");
  /* Translators: a condition, and a percentage. */
  bd_say (text, _ ("Pre-test probability of %s: %s."), bd_condition_name (inputs).text, pretest);
  for (guint i = 0; i < assessment->n_steps; i++)
    say_test (text, inputs, i);
  if (assessment->n_steps > 1)
    g_string_append_printf (text, "\n%s", _ ("Assume that the tests err independently."));
  if (assessment->verdict == BD_VERDICT_NONE)
    return g_string_free (text, FALSE);

  g_string_append_c (text, '\n');
  /* Translators: an action such as “treating”. */
  bd_say (text, _ ("Acting means: %s. The cost of a miss is r times that of acting needlessly."),
          bd_action_name (inputs).text);
  for (guint i = 0; i < assessment->n_weighings; i++) {
    const BdWeighing *weighing = &assessment->weighings[i];
    g_autofree char *ratio =
        bd_weighed_ratio_phrase (weighing, ratio_digits (assessment, weighing));

    if (assessment->n_weighings == 1 && bd_is_blank (bd_case_cost (inputs, i)->name))
      g_string_append_printf (text, "\n%s: %s.", _ ("Cost ratio"), ratio);
    else
      g_string_append_printf (text, "\n%s: %s.",
                              bd_capitalized (bd_cost_name (inputs, i).text).text, ratio);
  }
  return g_string_free (text, FALSE);
}

static char *
sources_of (const BdCase *inputs)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < inputs->tests->len; i++) {
    g_autofree char *source = bd_source_phrase (&bd_case_test (inputs, i)->source);

    if (source != NULL)
      g_string_append_printf (text, "%s%s · %s", text->len > 0 ? "\n" : "",
                              bd_test_name (inputs, i).text, source);
  }
  return g_string_free (text, FALSE);
}

static char *
working_by_odds (const BdAssessment *assessment, int supposed)
{
  const double pretest = assessment->pretest.value;
  const double odds = bd_case_odds (assessment, supposed);
  const BdNumeral before = bd_term (pretest / (1 - pretest), 1);
  const BdNumeral after = bd_term (odds, 1);
  BdNumeral ratios[BD_MAX_TESTS];
  GString *text = g_string_new (NULL);

  bd_working_add_line (text, _ ("Odds before"),
                       bd_division (bd_term (pretest, 1), bd_term (1 - pretest, 1), before));
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];
    g_autofree char *label = g_strdup_printf ("%s (%s)", _ ("Likelihood ratio"),
                                              bd_test_name (assessment->inputs, i).text);

    ratios[i] = bd_term (bd_test_ratio (step->test, bd_step_result (step, supposed)).value, 1);
    bd_working_add_line (text, label, g_strdup (ratios[i].text));
  }
  bd_working_add_line (text, _ ("Odds after"),
                       bd_working_of_product (before, ratios, assessment->n_steps, after));
  bd_working_add_line (text, _ ("Probability"),
                       bd_odds_as_probability (after, bd_percent (odds / (1 + odds))));
  return g_string_free (text, FALSE);
}

/* Takes @working. A marker must know what a student gets from the figures in print. */
static char *
with_printed_answer (char *working, BdNumeral exact, BdNumeral printed)
{
  GString *text = g_string_new (working);

  g_free (working);
  if (!g_str_equal (exact.text, printed.text))
    bd_say (g_string_append_c (text, '\n'),
            _ ("The problem’s rounded figures give %s, which is right too."), printed.text);
  return g_string_free (text, FALSE);
}

static void
ask_probability (BdHomeworkProblem *problem, const BdAssessment *assessment)
{
  const double exact = bd_case_odds (assessment, BD_POSITIVE);
  const double printed = odds_as_printed (assessment, BD_POSITIVE);
  const BdQuestion question = bd_case_ask_probability (assessment, BD_POSITIVE, printed);
  BdExercise exercise;

  bd_homework_problem_ask (
      problem, &question,
      g_strdup_printf (problem->can_test
                           ? _ ("What is the probability of %s after a positive result?")
                           : _ ("What is the probability of %s now?"),
                       bd_condition_name (assessment->inputs).text),
      with_printed_answer (bd_case_as_exercise (assessment, BD_POSITIVE, printed, &exercise)
                               ? bd_key_working (&exercise)
                               : working_by_odds (assessment, BD_POSITIVE),
                           bd_percent (exact / (1 + exact)), bd_percent (printed / (1 + printed))));
}

static void
ask_boundary (BdHomeworkProblem *problem, const BdAssessment *assessment, int supposed)
{
  const double printed = odds_as_printed (assessment, supposed);
  const BdQuestion question = bd_case_ask_boundary (assessment, supposed, printed);
  g_autofree char *odds = supposed == BD_NEGATIVE ? working_by_odds (assessment, supposed) : NULL;
  g_autofree char *division = bd_division (bd_count (1), bd_term (1 / question.right.value, 1),
                                           bd_ratio (question.right.value));
  /* Translators: a sum, such as "1 / 0.25 = 4". */
  g_autofree char *sum = g_strdup_printf (_ ("r* is 1 divided by the odds: %s"), division);

  bd_homework_problem_ask (
      problem, &question,
      g_strdup (problem->can_test ? bd_boundary_prompt (supposed) : _ ("What is r* now?")),
      with_printed_answer (odds != NULL ? g_strjoin ("\n", odds, sum, NULL) : g_strdup (sum),
                           bd_ratio (question.right.value), bd_ratio (1 / printed)));
}

static void
ask_verdict (BdHomeworkProblem *problem, const BdAssessment *assessment)
{
  const double verdict =
      bd_verdict_is_definite (assessment->verdict) ? assessment->verdict : BD_VERDICT_OPEN;
  const BdQuestion question = { BD_ASK_VERDICT,
                                .right = { .value = verdict, .range = { verdict, verdict } } };
  g_autofree char *title = bd_verdict_title (assessment);
  g_autofree char *detail = bd_verdict_detail (assessment);

  bd_homework_problem_ask (problem, &question, g_strdup (bd_verdict_prompt ()),
                           g_strjoin ("\n", title, detail, NULL));
}

static char *
title_of (const char *heading, const BdCase *inputs, guint number)
{
  if (!bd_is_blank (heading))
    return bd_one_line (heading);
  return bd_is_blank (inputs->condition)
             ? g_strdup_printf (_ ("Case %u"), number)
             : g_strdup (bd_capitalized (bd_condition_name (inputs).text).text);
}

/* Returns why it cannot be added, or NULL. */
static char *
add_case (BdHomework *self, const BdVignette *vignette, BdReviewFunc reviewer)
{
  if (!vignette->inputs->is_plain_case)
    return g_strdup (_ ("It holds several diagnoses, and a problem is about one."));

  const BdCase *inputs = vignette->inputs->diagnoses[0];
  BdInputError invalid;
  g_autoptr (BdAssessment) assessment = bd_assess (inputs, &invalid);
  if (assessment == NULL)
    return bd_input_error_message (inputs, invalid);

  g_autoptr (BdReview) review = reviewer (inputs, assessment, NULL);
  const char *reason = why_not (assessment, review);
  if (reason != NULL)
    return g_strdup (reason);

  /* A case's own title and notes are left out, since they often tell its answer. */
  BdHomeworkProblem *problem = bd_homework_add (
      self,
      (BdHomeworkProblem){ title_of (vignette->heading, inputs, self->problems->len + 1),
                           story_of (assessment, vignette->vignette), sources_of (inputs),
                           .can_test = assessment->next_pending != NULL, .can_stay_open = true });
  if (assessment->n_steps > 0)
    ask_probability (problem, assessment);
  if (assessment->verdict == BD_VERDICT_NONE)
    return NULL;
  ask_boundary (problem, assessment, BD_POSITIVE);
  if (problem->can_test)
    ask_boundary (problem, assessment, BD_NEGATIVE);
  ask_verdict (problem, assessment);
  return NULL;
}

BdHomework *
bd_homework_from_cases (const char *title, const BdVignette *cases, guint n_cases,
                        BdReviewFunc reviewer)
{
  BdHomework *self = bd_homework_new (bd_name (title, _ ("Worksheet")).text);

  for (guint i = 0; i < n_cases; i++) {
    g_autofree char *reason = cases[i].inputs != NULL ? add_case (self, &cases[i], reviewer) : NULL;

    if (reason != NULL)
      g_ptr_array_add (self->left_out,
                       /* Translators: the number of a lesson's part, and the reason. */
                       g_strdup_printf (_ ("Part %u is left out. %s"), cases[i].part, reason));
  }
  return self;
}

char *
bd_homework_omissions (const BdHomework *self)
{
  GString *text = g_string_new (
      self->problems->len == 0 ? _ ("No part has a case that can be a problem.") : "");

  for (guint i = 0; i < self->left_out->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                            (const char *) self->left_out->pdata[i]);
  return g_string_free (text, FALSE);
}
