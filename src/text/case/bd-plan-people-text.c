#include "text/case/bd-plan-people-text.h"

#include "text/case/bd-people-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-ratio-text.h"
#include "text/common/bd-sums.h"

#include <glib/gi18n.h>

enum {
  MOST_HARMS_TOLD = 3
};

const char *
bd_no_plan_reason (const BdAssessment *assessment)
{
  if (bd_plan_can_be_shown (assessment))
    return NULL;
  if (assessment->withheld)
    return _ ("There is no plan, because these tests cannot be combined as they stand.");
  if (assessment->plan == NULL)
    return _ ("A plan is for tests that are not done yet, and this case has none.");
  return assessment->work_up.space.n_tests == 0
             ? _ ("A plan needs to know how often each result occurs. Give the levels as counts.")
             : _ ("Only a test that is left out of the plan is worth doing here, so there is no "
                  "plan to draw.");
}

BdNumeral
bd_headcount (BdHeadcount count)
{
  return count.whole == 0 && count.share > 0 ? (BdNumeral){ "<\u00a01" } : bd_count (count.whole);
}

static gulong
plural_of (BdHeadcount count)
{
  return count.whole == 0 && count.share > 0 ? 1 : (gulong) count.whole;
}

BdName
bd_missed_label (BdHeadcount missed)
{
  BdName label;

  g_snprintf (label.text, sizeof label.text,
              /* Translators: a number of people who have the condition, and wait. */
              ngettext ("%s missed", "%s missed", plural_of (missed)), bd_headcount (missed).text);
  return label;
}

BdName
bd_needless_label (BdHeadcount needless)
{
  BdName label;

  /* Translators: under "Act", the number of people who did not need it. Keep it short. */
  g_snprintf (label.text, sizeof label.text, _ ("%s needlessly"), bd_headcount (needless).text);
  return label;
}

BdName
bd_plan_step_name (const BdAssessment *assessment, const BdPlanStep *step)
{
  if (step->action == BD_VERDICT_TEST)
    return bd_capitalized (bd_test_name (assessment->inputs, step->test).text);
  return bd_name (NULL, step->action == BD_VERDICT_ACT ? _ ("Act") : _ ("Wait"));
}

static BdNumeral
plan_ratio (const BdAssessment *assessment, double ratio)
{
  const BdWeighing *weighing = bd_assessment_single_ratio (assessment);
  const int digits = bd_verdict_digits (assessment);

  return weighing != NULL ? bd_cost_ratio_numeral (weighing->cost, ratio, digits)
                          : bd_ratio_given (ratio, digits);
}

char *
bd_plan_heading (const BdAssessment *assessment)
{
  const BdNumeral probability = bd_percent_hedged (assessment->probability);
  const BdRange holds = assessment->plan_holds;
  const int digits = bd_verdict_digits (assessment);

  if (bd_assessment_single_ratio (assessment) != NULL)
    /* Translators: a probability and a cost ratio. */
    return g_strdup_printf (_ ("The best plan at %s and r = %s"), probability.text,
                            plan_ratio (assessment, assessment->plan->ratio).text);
  if (holds.low == 0 && isinf (holds.high))
    return g_strdup_printf (_ ("The best plan at %s, for any r"), probability.text);

  g_autofree char *stretch = bd_stretch_phrase (holds, digits);
  /* Translators: a probability, and a stretch such as "from 3 to 40". */
  return g_strdup_printf (_ ("The best plan at %s, for any r %s"), probability.text, stretch);
}

char *
bd_plan_summary (const BdAssessment *assessment)
{
  const BdVerdict action = assessment->plan->steps[0].action;

  if (action == BD_VERDICT_TEST)
    return bd_plan_sentences (assessment);
  return g_strdup (action == BD_VERDICT_ACT
                       ? _ ("Act at once: no test lowers the expected cost.")
                       : _ ("Wait without testing: no test lowers the expected cost."));
}

BdName
bd_record_name (const BdPlanPeople *people, const BdRecord *record)
{
  BdName name;

  if (record->rival == NULL)
    return bd_name (NULL, _ ("This plan"));
  if (record->rival->kind == BD_RIVAL_ALL_TESTS)
    return bd_name (NULL, _ ("All tests"));
  if (record->rival->kind != BD_RIVAL_ONE_TEST)
    return bd_name (NULL, record->rival->kind == BD_RIVAL_ACT ? _ ("Act") : _ ("Wait"));
  /* Translators: the name of a test, which is done without any other. */
  g_snprintf (name.text, sizeof name.text, _ ("Only %s"),
              bd_test_name (people->assessment->inputs, record->rival->test).text);
  return name;
}

BdNumeral
bd_record_cost (const BdPlanPeople *people, const BdRecord *record)
{
  const double best = people->records[0].cost;
  int digits = 0;

  for (guint i = 1; i < people->n_records; i++)
    if (bd_ties (record->cost, best) || record == &people->records[i])
      digits = MAX (digits, bd_ratio_digits_apart (best, people->records[i].cost));
  return bd_ratio_in_prose (record->cost, digits);
}

/* Adds "+ 636 × 0.1" for each harmful test of the plan, or their total if they are many. Returns
 * what a calculator makes of it. */
static double
say_harms (GString *text, const BdPlanPeople *people, int extra_digits)
{
  const BdPlan *plan = people->assessment->plan;
  const BdCase *inputs = people->assessment->inputs;
  const gsize start = text->len;
  double done[BD_MAX_TESTS] = { 0 };
  double sum = 0;
  guint n_terms = 0;

  for (guint i = 0; i < plan->n_steps; i++)
    if (plan->steps[i].action == BD_VERDICT_TEST)
      done[plan->steps[i].test] += people->start.population * people->groups[i].people.share;
  for (guint i = 0; i < inputs->tests->len; i++)
    if (done[i] > 0 && bd_case_test (inputs, i)->harm > 0) {
      const BdNumeral count = bd_term (done[i], extra_digits);
      const BdNumeral harm = bd_term (bd_case_test (inputs, i)->harm, extra_digits);

      bd_say (text, "+ %s × %s", count.text, harm.text);
      sum += bd_as_read (count) * bd_as_read (harm);
      n_terms++;
    }
  if (n_terms <= MOST_HARMS_TOLD)
    return sum;

  const BdNumeral total = bd_term (people->records[0].harm, extra_digits);
  bd_say (g_string_truncate (text, start), "+ %s", total.text);
  return bd_as_read (total);
}

/* The plan's cost as a sum that a calculator confirms; NULL if there is none. */
static char *
cost_sum (const BdPlanPeople *people, BdNumeral ratio)
{
  const BdRecord *plan = people->records;
  const BdNumeral cost = bd_record_cost (people, plan);

  for (int extra = 0; extra <= BD_MOST_EXTRA_DIGITS; extra++) {
    const BdNumeral missed = bd_term (people->start.population * plan->missed.share, extra);
    const BdNumeral needless = bd_term (people->start.population * plan->needless.share, extra);
    g_autoptr (GString) text = g_string_new (NULL);

    bd_say (text, "%s × %s + %s", missed.text, ratio.text, needless.text);

    const double worked = bd_as_read (missed) * bd_as_read (ratio) + bd_as_read (needless) +
                          say_harms (text, people, extra);
    if (isfinite (worked) && bd_rounds_to (worked, cost))
      return g_strdup_printf ("%s %s %s", text->str, bd_sign_for (worked, cost), cost.text);
  }
  return NULL;
}

char *
bd_record_cost_note (const BdPlanPeople *people)
{
  const BdNumeral ratio = plan_ratio (people->assessment, people->ratio);
  g_autofree char *sum = cost_sum (people, ratio);
  GString *text = g_string_new (NULL);

  bd_say (text,
          _ ("Cost at r = %s: missed × r + needlessly treated + tests done × their harm, before "
             "rounding."),
          ratio.text);
  if (sum != NULL)
    bd_say (text, "%s: %s.", bd_record_name (people, people->records).text, sum);
  return g_string_free (text, FALSE);
}

static void
say_step (GString *text, const BdPlanPeople *people, guint index)
{
  const BdAssessment *assessment = people->assessment;
  const BdPlanStep *steps = assessment->plan->steps;
  const BdPlanStep *step = &steps[index];
  const BdGroup *group = &people->groups[index];
  g_autoptr (GString) path = g_string_new (NULL);

  for (const BdPlanStep *at = step; at->depth > 0; at = &steps[at->parent]) {
    const guint test = steps[at->parent].test;
    g_autofree char *result =
        g_strdup_printf ("%s %s%s", bd_test_name (assessment->inputs, test).text,
                         bd_result_name (bd_case_test (assessment->inputs, test), at->result).text,
                         at == step ? ": " : ", ");

    g_string_prepend (path, result);
  }
  g_string_append_printf (text, "\n%s%s (%s)", path->str, bd_plan_step_name (assessment, step).text,
                          bd_headcount (group->people).text);
  if (step->action == BD_VERDICT_TEST && step->depth == BD_DEEPEST_STEP_TOLD)
    /* Translators: "3 missed" and "22 needlessly". */
    g_string_append_printf (text, _ (", and in the end %s and %s"),
                            bd_missed_label (group->missed).text,
                            bd_needless_label (group->needless).text);
  else if (step->action != BD_VERDICT_TEST)
    g_string_append_printf (text, ", %s",
                            step->action == BD_VERDICT_ACT
                                ? bd_needless_label (group->needless).text
                                : bd_missed_label (group->missed).text);
  g_string_append_c (text, '.');
}

char *
bd_plan_describe_steps (const BdPlanPeople *people)
{
  const BdAssessment *assessment = people->assessment;
  const BdPlan *plan = assessment->plan;
  g_autofree char *heading = bd_plan_heading (assessment);
  g_autofree char *summary = bd_plan_summary (assessment);
  g_autofree char *share = bd_people_share (assessment->inputs, &people->start);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s. %s %s.", heading, summary, share);
  for (guint i = 0; i < plan->n_steps && plan->steps[i].depth <= BD_DEEPEST_STEP_TOLD; i++)
    say_step (text, people, i);
  return g_string_free (text, FALSE);
}

char *
bd_plan_describe_scores (const BdPlanPeople *people)
{
  g_autofree char *note = bd_record_cost_note (people);
  GString *text = g_string_new (NULL);

  for (const BdRecord *record = people->records; record < people->records + people->n_records;
       record++) {
    bd_say (text, _ ("%s: tests done %s, missed %s, needlessly treated %s, expected cost %s."),
            bd_record_name (people, record).text, bd_count (record->tests).text,
            bd_headcount (record->missed).text, bd_headcount (record->needless).text,
            bd_record_cost (people, record).text);
    g_string_append_c (text, '\n');
  }
  return g_string_free (g_string_append (text, note), FALSE);
}
