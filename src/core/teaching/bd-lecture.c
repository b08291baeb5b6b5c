#include "core/teaching/bd-lecture.h"

#include "core/case/bd-level-split.h"
#include "core/case/bd-plan-people.h"
#include "core/common/bd-ladder.h"

const BdStep *
bd_lecture_step (const BdAssessment *assessment)
{
  return assessment->n_steps > 0 ? &assessment->steps[bd_assessment_main_step (assessment)] : NULL;
}

BdAssessment *
bd_lecture_about (const BdAssessment *assessment, guint test)
{
  if (assessment->n_finished > 0 || test >= assessment->n_steps ||
      test == bd_assessment_main_step (assessment))
    return bd_assessment_ref (assessment);

  BdAssessment *about = bd_reassess (assessment->inputs, assessment, NULL);

  about->next_pending = &about->steps[test];
  if (assessment->withheld)
    bd_assessment_withhold (about);
  return about;
}

static bool
has_two_results (const BdStep *step)
{
  return step != NULL && bd_test_is_binary (step->test);
}

static bool
has_tree (const BdStep *step)
{
  return has_two_results (step) ||
         (bd_step_has_level_counts (step) && step->test->result != BD_PENDING);
}

BdFrequencies
bd_lecture_people (const BdAssessment *assessment)
{
  const BdStep *step = bd_lecture_step (assessment);
  const double population = assessment->inputs->population;

  if (has_two_results (step))
    return step->frequencies;
  if (!has_tree (step))
    return bd_frequencies_untested (step != NULL ? step->log_odds_before : assessment->log_odds,
                                    population);

  const BdLevelSplit split = bd_level_split (step, population);
  return bd_level_split_step (&split).frequencies;
}

static const BdSection section_of[BD_N_SLIDES] = {
  [BD_SLIDE_QUESTION] = BD_SECTION_QUESTION, [BD_SLIDE_PEOPLE] = BD_SECTION_TREE,
  [BD_SLIDE_CONDITION] = BD_SECTION_TREE,    [BD_SLIDE_RESULTS] = BD_SECTION_TREE,
  [BD_SLIDE_FRACTION] = BD_SECTION_TREE,     [BD_SLIDE_TABLE] = BD_SECTION_TABLE,
  [BD_SLIDE_ANSWER] = BD_SECTION_ANSWER,     [BD_SLIDE_FORMULA] = BD_SECTION_FORMULA,
  [BD_SLIDE_NOMOGRAM] = BD_SECTION_NOMOGRAM, [BD_SLIDE_BOUNDARY] = BD_SECTION_DECISION,
  [BD_SLIDE_VERDICT] = BD_SECTION_DECISION,  [BD_SLIDE_PLAN] = BD_SECTION_PLAN,
  [BD_SLIDE_RIVALS] = BD_SECTION_PLAN,       [BD_SLIDE_SETTINGS] = BD_SECTION_SETTINGS,
};

guint
bd_lecture_slides (const BdAssessment *assessment, BdSections sections, BdSlide slides[BD_N_SLIDES])
{
  const BdStep *step = bd_lecture_step (assessment);
  const bool has_plan = bd_plan_is_of_interest (assessment) && bd_plan_can_be_shown (assessment);
  const bool has_answer =
      has_two_results (step) || (step != NULL && step->test->result != BD_PENDING);
  const bool wanted[BD_N_SLIDES] = {
    [BD_SLIDE_QUESTION] = true,
    [BD_SLIDE_PEOPLE] = step == NULL || has_tree (step),
    [BD_SLIDE_CONDITION] = step == NULL || has_tree (step),
    [BD_SLIDE_RESULTS] = has_tree (step),
    [BD_SLIDE_FRACTION] = has_tree (step) && !assessment->withheld,
    [BD_SLIDE_TABLE] = has_two_results (step),
    [BD_SLIDE_ANSWER] = has_answer && !assessment->withheld,
    [BD_SLIDE_FORMULA] = step != NULL && !assessment->withheld,
    [BD_SLIDE_NOMOGRAM] = step != NULL && !assessment->withheld,
    [BD_SLIDE_BOUNDARY] = !assessment->withheld,
    [BD_SLIDE_VERDICT] = true,
    [BD_SLIDE_PLAN] = has_plan,
    [BD_SLIDE_RIVALS] = has_plan,
    [BD_SLIDE_SETTINGS] = has_two_results (step) && assessment->inputs->settings->len > 0,
  };
  guint count = 0;

  for (BdSlide slide = 0; slide < BD_N_SLIDES; slide++)
    if (wanted[slide] && (sections & BD_SECTION_BIT (section_of[slide])) != 0)
      slides[count++] = slide;
  return count;
}

bool
bd_lecture_has_section (const BdAssessment *assessment, BdSection section)
{
  BdSlide slides[BD_N_SLIDES];

  if (section == BD_SECTION_EACH_TEST)
    return assessment->n_finished > 1 && !assessment->withheld;
  return bd_lecture_slides (assessment, BD_SECTION_BIT (section), slides) > 0;
}

BdAssessment *
bd_lecture_stage (const BdAssessment *assessment, guint n_results)
{
  g_autoptr (BdCase) earlier = bd_case_copy (assessment->inputs);

  for (guint kept = 0; kept < earlier->tests->len;)
    if (kept < n_results && bd_case_test (earlier, kept)->result != BD_PENDING)
      kept++;
    else
      bd_case_remove (earlier, BD_LIST_TESTS, kept);
  return bd_assess (earlier, NULL);
}

BdEstimate
bd_lecture_answer (const BdAssessment *assessment)
{
  const BdStep *step = bd_lecture_step (assessment);

  return has_two_results (step) && step->test->result == BD_PENDING ? step->given[BD_POSITIVE]
                                                                    : assessment->probability;
}

bool
bd_dial_exists (const BdAssessment *assessment, BdDial dial)
{
  return dial == BD_DIAL_PREVALENCE || dial == BD_DIAL_RATIO ||
         has_two_results (bd_lecture_step (assessment));
}

double
bd_dial_value (const BdAssessment *assessment, BdDial dial)
{
  if (dial == BD_DIAL_PREVALENCE)
    return bd_case_pretest (assessment->inputs).value;
  if (dial == BD_DIAL_RATIO)
    return assessment->n_weighings > 0 &&
                   bd_assessment_single_ratio (assessment) == assessment->weighings
               ? assessment->weighings[0].ratio.low
               : NAN;
  if (!bd_dial_exists (assessment, dial))
    return NAN;

  const BdAccuracy entered = bd_test_accuracy (bd_lecture_step (assessment)->entered);
  return (dial == BD_DIAL_SENSITIVITY ? bd_sensitivity : bd_specificity) (&entered).value;
}

double
bd_dial_step (const BdAssessment *assessment, BdDial dial, int steps)
{
  const double value = bd_dial_value (assessment, dial);

  if (dial == BD_DIAL_RATIO)
    return isnan (value) ? 1 : bd_ratio_step (value, steps);
  return isnan (value) ? NAN : bd_probability_step (value, steps);
}

BdCase *
bd_dial_turn (const BdAssessment *assessment, BdDial dial, double value)
{
  if (!bd_dial_exists (assessment, dial) || isnan (value))
    return NULL;

  g_autoptr (BdCase) turned = bd_case_copy (assessment->inputs);
  const guint index = bd_assessment_main_step (assessment);

  if (dial == BD_DIAL_PREVALENCE) {
    bd_pretest_set_probability (&turned->pretest, value);
  } else if (dial == BD_DIAL_RATIO && !isnan (bd_dial_value (assessment, dial)) &&
             bd_cost_has_effects (bd_case_cost (turned, 0))) {
    bd_cost_slide (bd_case_edit_cost (turned, 0), value, true);
  } else if (dial == BD_DIAL_RATIO) {
    bd_cost_set_ratio (turned->costs->len > 0 ? bd_case_edit_cost (turned, 0)
                                              : bd_case_add_cost (turned),
                       (BdRange){ value, value });
  } else {
    const BdField *field =
        dial == BD_DIAL_SENSITIVITY ? &bd_field_sensitivity : &bd_field_specificity;

    bd_test_set_form (bd_case_edit_test (turned, index), &bd_test_form_rates, NULL, NULL);
    for (BdPart part = BD_PART_VALUE; part <= BD_PART_HIGH; part++)
      bd_case_set_number (turned, (BdAddress){ field, index, 0, part },
                          part == BD_PART_VALUE ? value : NAN);
  }

  g_autoptr (BdAssessment) outcome = bd_assess (turned, NULL);
  return outcome != NULL ? g_steal_pointer (&turned) : NULL;
}
