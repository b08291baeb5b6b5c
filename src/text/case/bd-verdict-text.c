#include "text/case/bd-verdict-text.h"

#include "text/case/bd-effects-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-related-text.h"
#include "text/common/bd-brief.h"

#include <glib/gi18n.h>

enum {
  NAMED_IN_A_SPLIT = 4
};

/* How many times larger or smaller r would have to be to reach a boundary. */
static double
margin (const BdWeighing *weighing, BdRange edges)
{
  if (weighing->verdict == BD_VERDICT_WAIT)
    return edges.low / weighing->ratio.high;
  if (weighing->verdict == BD_VERDICT_ACT)
    return weighing->ratio.low / edges.high;
  return fmin (weighing->ratio.low / edges.low, edges.high / weighing->ratio.high);
}

static char *
weighing_sentence (const BdAssessment *assessment, guint index)
{
  const BdWeighing *weighing = &assessment->weighings[index];
  const BdName name = bd_capitalized (bd_cost_name (assessment->inputs, index).text);
  const BdName choice = bd_choice_name (assessment, weighing->verdict, weighing->first_test);
  const double factor = margin (weighing, assessment->edges);
  const bool is_exact = weighing->ratio.low == weighing->ratio.high &&
                        !bd_ratio_is_capped (assessment->edges.low) &&
                        !bd_ratio_is_capped (assessment->edges.high);

  if (weighing->verdict == BD_VERDICT_TIE)
    return g_strdup_printf (_ ("%s lies on the boundary."), name.text);
  if (weighing->verdict == BD_VERDICT_OPEN && bd_missing_side_phrase (weighing->cost) != NULL)
    /* Translators: a consideration, and “harms unknown” or “benefits unknown”. */
    return g_strdup_printf (_ ("%s could go either way: %s."), name.text,
                            bd_missing_side_phrase (weighing->cost));
  if (weighing->verdict == BD_VERDICT_OPEN)
    return g_strdup_printf (_ ("%s could go either way."), name.text);
  if (!isfinite (factor) ||
      (weighing->verdict == BD_VERDICT_TEST && bd_assessment_has_choice (assessment)))
    return g_strdup_printf (_ ("%s favours %s."), name.text, choice.text);
  if (bd_ties (factor, 1))
    return g_strdup_printf (_ ("%s favours %s, though perhaps only just."), name.text, choice.text);
  return g_strdup_printf (is_exact ? _ ("%s favours %s, by a factor of %s.")
                                   : _ ("%s favours %s, by a factor of %s or more."),
                          name.text, choice.text, bd_ratio_in_prose (factor, 0).text);
}

static char *
weighing_clause (const BdAssessment *assessment, guint index)
{
  const BdWeighing *weighing = &assessment->weighings[index];
  const BdName given = bd_cost_name (assessment->inputs, index);
  const BdName name = index == 0 ? bd_capitalized (given.text) : given;

  if (weighing->verdict == BD_VERDICT_TIE)
    return g_strdup_printf (_ ("%s lies on the boundary"), name.text);
  if (weighing->verdict == BD_VERDICT_OPEN) {
    const char *missing = bd_missing_side_phrase (weighing->cost);
    g_autofree char *clause = g_strdup_printf (_ ("%s could go either way"), name.text);

    return missing != NULL ? g_strdup_printf ("%s (%s)", clause, missing)
                           : g_steal_pointer (&clause);
  }
  return g_strdup_printf (
      _ ("%s favours %s"), name.text,
      bd_choice_name (assessment, weighing->verdict, weighing->first_test).text);
}

static bool
is_first_on_its_side (const BdAssessment *assessment, guint index)
{
  const BdWeighing *weighing = &assessment->weighings[index];

  for (const BdWeighing *earlier = assessment->weighings; earlier < weighing; earlier++)
    if (earlier->verdict == weighing->verdict &&
        g_strcmp0 (bd_missing_side_phrase (earlier->cost),
                   bd_missing_side_phrase (weighing->cost)) == 0 &&
        (weighing->verdict != BD_VERDICT_TEST || earlier->first_test == weighing->first_test))
      return false;
  return true;
}

static const char *
agreement_sentence (void)
{
  return _ ("However you weigh the considerations, the answer is the same.");
}

/* One sentence that names a consideration on each side. */
static char *
sides_sentence (const BdAssessment *assessment)
{
  g_autoptr (GString) clauses = g_string_new (NULL);

  for (guint i = 0; i < assessment->n_weighings; i++)
    if (is_first_on_its_side (assessment, i)) {
      g_autofree char *clause = weighing_clause (assessment, i);

      bd_append_item (clauses, "; ", clause);
    }
  return g_strconcat (clauses->str, ".", NULL);
}

/* Names the top few considerations, and below them the first to take each other side. */
static void
say_each (BdBrief *brief, const BdAssessment *assessment)
{
  const bool agree =
      assessment->verdict == BD_VERDICT_WAIT || assessment->verdict == BD_VERDICT_ACT;
  g_autofree char *gist = agree ? g_strdup (agreement_sentence ()) : sides_sentence (assessment);
  bool heard[BD_VERDICT_SPLIT + 1] = { false };

  for (guint i = 0; i < assessment->n_weighings; i++) {
    const BdVerdict verdict = assessment->weighings[i].verdict;

    if (i < NAMED_IN_A_SPLIT || !heard[verdict])
      bd_say_take (brief->whole, weighing_sentence (assessment, i));
    heard[verdict] = true;
  }
  bd_brief_rank (brief, agree ? BD_RANK_ASIDE : BD_RANK_LEAD, gist);
}

static bool
harm_alone_rules_out_testing (const BdAssessment *assessment)
{
  BdTest harmless = *bd_assessment_pending_test (assessment);

  harmless.harm = 0;

  const BdRange edges = bd_zone_edges (assessment->log_odds, &harmless);
  for (guint i = 0; i < assessment->n_weighings; i++)
    if (bd_judge_ratio (assessment->weighings[i].ratio, edges) != assessment->weighings[i].verdict)
      return true;
  return false;
}

static void
say_why_not_to_test (BdBrief *brief, const BdAssessment *assessment)
{
  GString *text = brief->whole;
  const BdTest *test = bd_assessment_pending_test (assessment);
  const BdName name = bd_pending_test_phrase (assessment);
  const char *unweighed = _ ("a test could not be weighed");

  if (bd_edges_have_test_zone (assessment->edges)) {
    if (assessment->verdict != BD_VERDICT_WAIT && assessment->verdict != BD_VERDICT_ACT)
      return;
    bd_say (text,
            harm_alone_rules_out_testing (assessment)
                ? _ ("A result of %s could change the decision, but not by enough to outweigh the "
                     "harm of testing.")
                : _ ("No result of %s would change the decision."),
            name.text);
  } else if (test->harm > 0) {
    bd_say (text, _ ("At any r, the harm of %s outweighs what it could tell."), name.text);
  } else if (bd_test_is_finding (test) && isfinite (assessment->log_odds)) {
    bd_say (
        text,
        _ ("With only one result of %s given, there is no telling whether it is worth checking."),
        name.text);
    bd_brief_doubt (brief, unweighed, true);
  } else if (bd_levels_lean_one_way (test) && isfinite (assessment->log_odds)) {
    bd_say (text,
            _ ("The levels of %s do not point both ways, so they cannot tell whether it is worth "
               "doing."),
            name.text);
    bd_brief_doubt (brief, unweighed, true);
  } else {
    bd_say (text, _ ("No result of %s would change the decision."), name.text);
  }
  bd_brief_rank (brief, assessment->n_weighings > 0 ? BD_RANK_LEAD : BD_RANK_REASON, NULL);
}

/* For which r the verdict changes at the @limit of the probability. */
static char *
change_clause (const BdAssessment *assessment, BdPart limit)
{
  const bool at_low = limit == BD_PART_LOW;
  /* A lower probability raises the edges, so it is the edge below the verdict that moves in. */
  const bool is_upper = assessment->verdict == (at_low ? BD_VERDICT_ACT : BD_VERDICT_TEST);
  const BdRange edges = bd_work_up_edges (&assessment->work_up, limit);
  const double edge = is_upper ? edges.high : edges.low;
  const double usual = is_upper ? assessment->edges.high : assessment->edges.low;

  return g_strdup_printf (
      at_low ? _ ("at %s it would change if r is under %s")
             : _ ("at %s it would change if r is over %s"),
      bd_percent (at_low ? assessment->probability.low : assessment->probability.high).text,
      bd_ratio_in_prose (edge, bd_ratio_digits_apart (edge, usual)).text);
}

static void
say_where_it_fails (GString *text, const BdAssessment *assessment, bool is_range)
{
  const bool at_low = assessment->verdict_at_low != assessment->verdict;
  const bool at_high = assessment->verdict_at_high != assessment->verdict;
  const BdVerdict other = at_low ? assessment->verdict_at_low : assessment->verdict_at_high;

  if (other != BD_VERDICT_OPEN) {
    bd_say (text,
            is_range ? _ ("The verdict does not hold across the range: at %s it would be “%s”.")
                     : _ ("The verdict does not hold across the interval: at %s it would be “%s”."),
            bd_percent (at_low ? assessment->probability.low : assessment->probability.high).text,
            bd_verdict_name (assessment->inputs, other).text);
    return;
  }

  /* Only a part of a range of r changes sides. */
  g_autoptr (GString) clauses = g_string_new (NULL);
  g_autofree char *below = at_low ? change_clause (assessment, BD_PART_LOW) : NULL;
  g_autofree char *above = at_high ? change_clause (assessment, BD_PART_HIGH) : NULL;

  if (below != NULL)
    bd_append_item (clauses, "; ", below);
  if (above != NULL)
    bd_append_item (clauses, "; ", above);
  bd_say (text,
          /* Translators: clauses such as "at 2% it would change if r is over 49". */
          is_range ? _ ("The verdict does not hold across the range: %s.")
                   : _ ("The verdict does not hold across the interval: %s."),
          clauses->str);
}

static void
say_robustness (BdBrief *brief, const BdAssessment *assessment)
{
  GString *text = brief->whole;
  const bool is_range = bd_pretest_is_range (&assessment->inputs->pretest);

  if (assessment->robustness == BD_ROBUSTNESS_HOLDS && is_range) {
    bd_say (text, "%s",
            bd_assessment_has_choice (assessment)
                ? _ ("Whether to test is the same across the range of the probability.")
                : _ ("This holds across the range of the probability."));
  } else if (assessment->robustness == BD_ROBUSTNESS_HOLDS) {
    bd_say (text, "%s",
            bd_assessment_has_choice (assessment)
                ? _ ("Whether to test is the same across the interval of the probability.")
            : assessment->next_pending != NULL
                ? _ ("This holds across the interval of the probability before that test.")
                : _ ("This holds across the whole interval."));
  } else if (assessment->robustness == BD_ROBUSTNESS_FAILS &&
             bd_verdict_is_definite (assessment->verdict)) {
    say_where_it_fails (text, assessment, is_range);
    bd_brief_doubt (brief,
                    is_range ? _ ("the verdict changes within the range")
                             : _ ("the verdict changes within the interval"),
                    true);
  }
  bd_brief_rank (brief, BD_RANK_DETAIL, NULL);
}

static char *
plan_for_stretch (const char *stretch, const char *plan)
{
  /* Translators: a stretch of r such as "from 3 to 40", and the sentences of a plan. */
  return g_strdup_printf (_ ("For any r %s the best plan stays the same: %s"), stretch, plan);
}

/* Whether the one range of r reaches past the stretch of the plan that is shown. */
static bool
spans_plans (const BdAssessment *assessment)
{
  if (assessment->n_weighings != 1)
    return false;

  const BdRange ratio = assessment->weighings[0].ratio;
  return ratio.low < ratio.high && !(bd_at_most (assessment->plan_holds.low, ratio.low) &&
                                     bd_at_most (ratio.high, assessment->plan_holds.high));
}

/* The plan that is shown, and for which r it is the best. */
static void
say_plan (BdBrief *brief, const BdAssessment *assessment, int digits, BdRank rank)
{
  GString *text = brief->whole;
  g_autofree char *plan = bd_plan_sentences (assessment);
  g_autofree char *gist = plan != NULL ? bd_plan_gist (assessment, plan) : NULL;
  g_autofree char *stretch = bd_stretch_phrase (assessment->plan_holds, digits);
  const bool is_settled =
      assessment->n_weighings == 1 && bd_assessment_single_ratio (assessment) != NULL;

  if (plan != NULL && is_settled) {
    /* Translators: the sentences of a plan, and a stretch of r such as "from 3 to 40". */
    bd_say (text, _ ("%s This is the best plan for any r %s."), plan, stretch);
  } else if (plan != NULL && spans_plans (assessment)) {
    g_autofree char *first_step = g_strdup_printf (
        /* Translators: such as "CT first". */
        _ ("%s; what follows depends on where r lies in your range."),
        bd_capitalized (
            bd_first_test_name (assessment->inputs, assessment->plan->steps[0].test).text)
            .text);

    bd_say_take (text, plan_for_stretch (stretch, plan));
    bd_say (text, "%s", _ ("In the rest of your range the later steps differ."));
    bd_brief_rank (brief, rank, first_step);
  } else if (plan != NULL) {
    g_autofree char *hedged = plan_for_stretch (stretch, gist);

    bd_say_take (text, plan_for_stretch (stretch, plan));
    bd_brief_rank (brief, rank, hedged);
  } else if (assessment->first_test != BD_NO_TEST) {
    bd_say (text, "%s.",
            bd_capitalized (
                bd_first_test_name (assessment->inputs, (guint) assessment->first_test).text)
                .text);
  }
  bd_brief_rank (brief, rank, gist);
}

static char *
boundary_in_outcomes (const BdAssessment *assessment)
{
  return assessment->n_weighings == 1 ? bd_outcomes_boundary_sentence (assessment, 0) : NULL;
}

/* What an r from benefits and harms rests on, or lacks. */
static void
say_effects (BdBrief *brief, const BdAssessment *assessment)
{
  guint n_equal = 0;

  for (guint i = 0; i < assessment->n_weighings; i++) {
    if (!bd_outcomes_count_equally (assessment->weighings[i].cost))
      continue;
    if (assessment->n_weighings == 1)
      bd_say (brief->whole, "%s", bd_equal_outcomes_sentence ());
    else
      bd_say (brief->whole, _ ("In “%s”, the outcomes were counted as equally bad."),
              bd_cost_name (assessment->inputs, i).text);
    n_equal++;
  }
  bd_brief_doubt (brief, _ ("outcomes were counted as equally bad"), n_equal == 1);
  if (assessment->n_weighings == 1 && n_equal == 0) {
    const BdCost *cost = assessment->weighings[0].cost;

    bd_say_take (brief->whole, g_strdup (bd_missing_side_sentence (cost)));
    bd_brief_doubt (brief, bd_missing_side_phrase (cost), false);
  }
}

static void
say_work_up (BdBrief *brief, const BdAssessment *assessment, int digits)
{
  GString *text = brief->whole;
  const BdRange ratio =
      assessment->n_weighings > 0 ? assessment->weighings[0].ratio : (BdRange){ 0 };
  const bool is_open_range = assessment->n_weighings == 1 && ratio.low < ratio.high;

  if (assessment->verdict == BD_VERDICT_TEST && assessment->first_test != BD_NO_TEST) {
    if (is_open_range)
      bd_say (text, "%s", _ ("The first step is the same across your range."));
    bd_brief_rank (brief, BD_RANK_REASON, NULL);
    say_plan (brief, assessment, digits, BD_RANK_LEAD);
    return;
  }
  if (assessment->verdict != BD_VERDICT_TEST)
    bd_say_boundary (text, assessment, digits);
  bd_brief_rank (brief, BD_RANK_REASON, NULL);
  if (assessment->n_weighings == 0) {
    say_plan (brief, assessment, digits, BD_RANK_REASON);
  } else if (assessment->n_weighings > 1) {
    say_each (brief, assessment);
  } else if (assessment->verdict == BD_VERDICT_OPEN || assessment->verdict == BD_VERDICT_TEST) {
    bd_say_take (text, bd_zones_sentence (assessment, ratio, digits));
    bd_brief_rank (brief, BD_RANK_LEAD, NULL);
  } else {
    bd_say_thresholds (text, assessment, digits);
    bd_brief_rank (brief, BD_RANK_DETAIL, NULL);
  }
  if (!bd_edges_have_test_zone (assessment->edges))
    bd_say (text, "%s", _ ("At any r, none of the tests is worth doing, alone or with others."));
  bd_brief_rank (brief, BD_RANK_REASON, NULL);
}

static void
say_decision (BdBrief *brief, const BdAssessment *assessment, int digits)
{
  GString *text = brief->whole;
  g_autofree char *in_outcomes = boundary_in_outcomes (assessment);

  bd_say_take (text, bd_last_step_sentence (assessment));
  bd_brief_rank (brief, BD_RANK_LEAD, NULL);
  /* A test zone also needs the sentence that says what each result favours. */
  if (in_outcomes == NULL || bd_edges_have_test_zone (assessment->edges))
    bd_say_boundary (text, assessment, digits);
  bd_brief_rank (brief, BD_RANK_REASON, NULL);
  bd_say_take (text, g_steal_pointer (&in_outcomes));
  bd_brief_rank (brief, BD_RANK_REASON, NULL);
  if (assessment->n_weighings == 1) {
    bd_say_thresholds (text, assessment, digits);
    bd_brief_rank (brief, BD_RANK_DETAIL, NULL);
  } else if (bd_verdict_is_definite (assessment->verdict)) {
    bd_say (text, "%s", agreement_sentence ());
  } else if (assessment->n_weighings > 1) {
    say_each (brief, assessment);
    if (assessment->verdict == BD_VERDICT_SPLIT)
      bd_say (text, _ ("You ranked %s first."), bd_cost_name (assessment->inputs, 0).text);
  }
  bd_brief_rank (brief, BD_RANK_ASIDE, NULL);
  if (assessment->next_pending != NULL)
    say_why_not_to_test (brief, assessment);
}

char *
bd_verdict_brief (const BdAssessment *assessment, char **detail)
{
  BdBrief brief = bd_brief_begin ();

  if (assessment->withheld)
    return bd_brief_end (&brief, detail);
  (bd_assessment_has_choice (assessment) ? say_work_up : say_decision) (
      &brief, assessment, bd_verdict_digits (assessment));
  if (bd_assessment_has_choice (assessment))
    bd_say_take (brief.whole, boundary_in_outcomes (assessment));
  bd_brief_rank (&brief, BD_RANK_REASON, NULL);
  bd_say_plan_omissions (&brief, assessment);
  say_robustness (&brief, assessment);
  bd_say_take (brief.whole, bd_overlap_doubt_sentence (assessment));
  bd_brief_doubt (&brief, _ ("the overlap decides this"), true);
  say_effects (&brief, assessment);
  return bd_brief_end (&brief, detail);
}

char *
bd_verdict_detail (const BdAssessment *assessment)
{
  char *detail;

  g_free (bd_verdict_brief (assessment, &detail));
  return detail;
}
