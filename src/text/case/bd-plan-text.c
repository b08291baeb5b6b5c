#include "text/case/bd-plan-text.h"

#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

enum {
  RESULTS_IN_A_GIST = 3,
  MOST_ZONES_NAMED = 4,
  MOST_TESTS_NAMED = 4
};

static char *
finish (GString *text)
{
  return g_string_free (text, text->len == 0);
}

BdName
bd_first_test_name (const BdCase *inputs, guint index)
{
  BdName name;

  /* Translators: the name of a test. */
  g_snprintf (name.text, sizeof name.text, _ ("%s first"), bd_test_name (inputs, index).text);
  return name;
}

BdName
bd_choice_name (const BdAssessment *assessment, BdVerdict verdict, int first_test)
{
  return verdict == BD_VERDICT_TEST && first_test != BD_NO_TEST &&
                 bd_assessment_has_choice (assessment)
             ? bd_first_test_name (assessment->inputs, (guint) first_test)
             : bd_verdict_name (assessment->inputs, verdict);
}

/* The results of @step's test that lead straight to @action, as "middle or high"; NULL if none. */
static char *
results_leading_to (const BdAssessment *assessment, const BdPlanStep *step, BdVerdict action)
{
  const BdPlanStep *children = &assessment->plan->steps[step->first_child];
  g_autofree char *separator = g_strdup_printf (" %s ", C_ ("between two results", "or"));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < step->n_children; i++)
    if (children[i].action == action)
      bd_append_item (
          text, separator,
          bd_result_name (bd_case_test (assessment->inputs, step->test), children[i].result).text);
  return finish (text);
}

/* The results to act on, if @step's test is the last whatever it shows; otherwise NULL. */
static char *
deciding_results (const BdAssessment *assessment, const BdPlanStep *step)
{
  g_autofree char *further = results_leading_to (assessment, step, BD_VERDICT_TEST);

  return further == NULL ? results_leading_to (assessment, step, BD_VERDICT_ACT) : NULL;
}

static void
say_second_test (GString *text, const BdAssessment *assessment, const BdPlanStep *step)
{
  const BdCase *inputs = assessment->inputs;
  const BdName result =
      bd_result_name (bd_case_test (inputs, assessment->plan->steps[0].test), step->result);
  const BdName test = bd_test_name (inputs, step->test);
  g_autofree char *deciding = deciding_results (assessment, step);

  if (deciding != NULL)
    /* Translators: a result, the name of the next test, and a result of that one. */
    bd_say (text, _ ("If %s, %s, and act only if that is %s."), result.text, test.text, deciding);
  else
    /* Translators: a result, and the name of the next test. */
    bd_say (text, _ ("If %s, %s next, and perhaps more tests."), result.text, test.text);
}

char *
bd_plan_sentences (const BdAssessment *assessment)
{
  const BdPlanStep *first = assessment->plan != NULL ? assessment->plan->steps : NULL;

  if (first == NULL || first->action != BD_VERDICT_TEST)
    return NULL;

  g_autofree char *deciding = deciding_results (assessment, first);
  g_autofree char *to_wait = results_leading_to (assessment, first, BD_VERDICT_WAIT);
  g_autofree char *to_act = results_leading_to (assessment, first, BD_VERDICT_ACT);
  GString *text = g_string_new (NULL);

  if (deciding != NULL) {
    /* Translators: the name of a test, and a result of it. */
    bd_say (text, _ ("%s alone, and act only if it is %s."),
            bd_capitalized (bd_test_name (assessment->inputs, first->test).text).text, deciding);
    return finish (text);
  }
  bd_say (text, "%s.",
          bd_capitalized (bd_first_test_name (assessment->inputs, first->test).text).text);
  if (to_wait != NULL)
    bd_say (text, _ ("If %s, wait."), to_wait);
  if (to_act != NULL)
    bd_say (text, _ ("If %s, act."), to_act);
  for (guint i = 0; i < first->n_children; i++)
    if (first[first->first_child + i].action == BD_VERDICT_TEST)
      say_second_test (text, assessment, &first[first->first_child + i]);
  return finish (text);
}

char *
bd_plan_gist (const BdAssessment *assessment, const char *sentences)
{
  const BdCase *inputs = assessment->inputs;
  const BdPlanStep *first = assessment->plan->steps;
  g_autoptr (GString) clauses =
      g_string_new (bd_capitalized (bd_first_test_name (inputs, first->test).text).text);
  bool acts = false;

  for (guint i = 0; i < first->n_children; i++) {
    const BdPlanStep *next = &first[first->first_child + i];
    const BdName result = bd_result_name (bd_case_test (inputs, first->test), next->result);
    g_autofree char *clause =
        next->action == BD_VERDICT_TEST
            /* Translators: a result, and the name of the next test. */
            ? g_strdup_printf (_ ("if %s, %s next"), result.text,
                               bd_test_name (inputs, next->test).text)
            : g_strdup_printf (next->action == BD_VERDICT_ACT ? _ ("if %s, act")
                                                              : _ ("if %s, wait"),
                               result.text);

    acts = acts || next->action == BD_VERDICT_ACT;
    if (first->n_children <= RESULTS_IN_A_GIST)
      bd_append_item (clauses, "; ", clause);
  }
  /* A test that decides alone is told in one sentence already. */
  if (acts && assessment->plan->n_steps == first->n_children + 1)
    return g_strdup (sentences);
  return g_strconcat (clauses->str, ".", NULL);
}

char *
bd_last_step_sentence (const BdAssessment *assessment)
{
  if (assessment->verdict != BD_VERDICT_TEST || assessment->n_finished == 0 ||
      assessment->n_weighings != 1 || assessment->plan == NULL || assessment->plan->n_steps == 1)
    return NULL;

  const BdPlanStep *step = assessment->plan->steps;
  g_autofree char *deciding = results_leading_to (assessment, step, BD_VERDICT_ACT);

  if (bd_assessment_single_ratio (assessment) == NULL || deciding == NULL)
    return NULL;
  /* Translators: the name of a test, and a result of it. */
  return g_strdup_printf (_ ("Next, %s, and act only if it is %s."),
                          bd_test_name (assessment->inputs, step->test).text, deciding);
}

static void
add_outline_line (GString *text, const BdAssessment *assessment, const BdPlanStep *step)
{
  const BdCase *inputs = assessment->inputs;
  const BdName action =
      step->action == BD_VERDICT_TEST
          ? bd_test_name (inputs, step->test)
          : bd_name (NULL, step->action == BD_VERDICT_ACT ? C_ ("in a plan", "act")
                                                          : C_ ("in a plan", "wait"));

  g_string_append_printf (text, "%s%*s", text->len > 0 ? "\n" : "", 2 * (int) step->depth, "");
  if (step->depth == 0)
    g_string_append (text, bd_capitalized (action.text).text);
  else
    /* Translators: a result, the probability after it, and a test or "wait" or "act". */
    g_string_append_printf (
        text, _ ("If %s (%s): %s"),
        bd_result_name (bd_case_test (inputs, assessment->plan->steps[step->parent].test),
                        step->result)
            .text,
        bd_percent (step->probability).text, action.text);
}

char *
bd_plan_outline (const BdAssessment *assessment)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  if (assessment->plan == NULL || assessment->plan->n_steps == 1)
    return finish (text);
  g_ptr_array_add (stack, assessment->plan->steps);
  while (stack->len > 0) {
    const BdPlanStep *step = g_ptr_array_steal_index (stack, stack->len - 1);

    add_outline_line (text, assessment, step);
    for (guint i = step->n_children; i-- > 0;)
      g_ptr_array_add (stack, &assessment->plan->steps[step->first_child + i]);
  }
  return finish (text);
}

char *
bd_stretch_phrase (BdRange stretch, int digits)
{
  digits = MAX (digits, bd_ratio_digits_apart (stretch.low, stretch.high));

  const BdNumeral low = bd_ratio_in_prose (stretch.low, digits);
  const BdNumeral high = bd_ratio_in_prose (stretch.high, digits);

  if (stretch.low == 0)
    return g_strdup_printf (_ ("up to %s"), high.text);
  return isinf (stretch.high) ? g_strdup_printf (_ ("from %s up"), low.text)
                              : g_strdup_printf (_ ("from %s to %s"), low.text, high.text);
}

char *
bd_zones_sentence (const BdAssessment *assessment, BdRange ratio, int digits)
{
  g_autoptr (GString) parts = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < assessment->zones->len; i++) {
    const BdZone *zone = &g_array_index (assessment->zones, BdZone, i);
    const BdRange shared = { fmax (zone->ratio.low, ratio.low),
                             fmin (zone->ratio.high, ratio.high) };

    if (shared.low >= shared.high || bd_ties (shared.low, shared.high))
      continue;

    g_autofree char *stretch = bd_stretch_phrase (shared, digits);
    /* Translators: "waiting" or "CT first", and a stretch of r such as "from 3 to 40". */
    g_autofree char *part =
        g_strdup_printf (_ ("%s for r %s"),
                         bd_choice_name (assessment, zone->action, (int) zone->test).text, stretch);

    bd_append_item (parts, "; ", part);
    count++;
  }
  if (count > MOST_ZONES_NAMED)
    return g_strdup (_ ("The first step changes several times with r, as the gauge shows."));
  return count > 1 ? g_strdup_printf (_ ("The first step depends on r: %s."), parts->str) : NULL;
}

typedef bool (*Filter) (const BdAssessment *assessment, guint index);

/* Returns how many pending tests pass @filter, and lists the first few in @names. */
static guint
name_tests (GString *names, const BdAssessment *assessment, Filter filter, guint most)
{
  guint count = 0;

  for (guint i = 0; i < assessment->n_steps; i++)
    if (assessment->work_up.pending[i] != NULL && filter (assessment, i) && count++ < most)
      bd_append_item (names, ", ", bd_test_name (assessment->inputs, i).text);
  if (count > most)
    bd_append_item (names, " ", "…");
  return count;
}

static bool
is_harmless (const BdAssessment *assessment, guint index)
{
  return !(assessment->steps[index].test->harm > 0) &&
         !bd_test_is_finding (assessment->steps[index].test);
}

static bool
lacks_chances (const BdAssessment *assessment, guint index)
{
  return !bd_test_has_chances (assessment->steps[index].test);
}

static bool
is_past_the_limit (const BdAssessment *assessment, guint index)
{
  return bd_work_up_leaves_out (&assessment->work_up, index) && !lacks_chances (assessment, index);
}

char *
bd_plan_omissions (const BdAssessment *assessment)
{
  g_autoptr (GString) harmless = g_string_new (NULL);
  g_autoptr (GString) unplanned = g_string_new (NULL);
  g_autoptr (GString) surplus = g_string_new (NULL);
  const guint n_harmless = name_tests (harmless, assessment, is_harmless, MOST_TESTS_NAMED);
  GString *text = g_string_new (NULL);

  if (!bd_assessment_has_choice (assessment)) {
    if (n_harmless > 0 && assessment->n_weighings > 0 &&
        bd_edges_have_test_zone (assessment->edges))
      bd_say (text, "%s", _ ("The test’s harm is counted as zero."));
    return finish (text);
  }
  if (n_harmless == assessment->work_up.n_pending)
    bd_say (text, "%s", _ ("The harm of every test is counted as zero."));
  else if (n_harmless > 0)
    bd_say (text, _ ("Harm counted as zero: %s."), harmless->str);
  if (name_tests (unplanned, assessment, lacks_chances, BD_MAX_TESTS) > 0)
    bd_say (text, _ ("Left out of the plan for want of counts, and weighed alone: %s."),
            unplanned->str);
  if (name_tests (surplus, assessment, is_past_the_limit, BD_MAX_TESTS) > 0)
    bd_say (text, _ ("Left out of the plan, which is full, and weighed alone: %s."), surplus->str);
  return finish (text);
}

static bool
any_pending (const BdAssessment *assessment, Filter filter)
{
  g_autoptr (GString) names = g_string_new (NULL);

  return name_tests (names, assessment, filter, 0) > 0;
}

void
bd_say_plan_omissions (BdBrief *brief, const BdAssessment *assessment)
{
  g_autoptr (GString) clauses = g_string_new (NULL);
  const bool any_left_out =
      bd_assessment_has_choice (assessment) &&
      (any_pending (assessment, lacks_chances) || any_pending (assessment, is_past_the_limit));

  if (any_pending (assessment, is_harmless))
    bd_append_item (clauses, "; ", _ ("a test’s harm is counted as zero"));
  if (any_left_out)
    bd_append_item (clauses, "; ", _ ("the plan leaves out a test"));
  bd_say_take (brief->whole, bd_plan_omissions (assessment));
  bd_brief_doubt (brief, clauses->str, !any_left_out);
}
