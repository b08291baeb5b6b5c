#include "figures/case/bd-scene.h"

#include "text/case/bd-case-names.h"

#include <glib/gi18n.h>

BdScene
bd_scene_of (const BdAssessment *assessment)
{
  return (BdScene){ .assessment = assessment,
                    .test = bd_assessment_main_step (assessment),
                    .captioned = true };
}

const BdStep *
bd_scene_step (const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;

  return assessment->n_steps > 0 ? &assessment->steps[MIN (scene->test, assessment->n_steps - 1)]
                                 : NULL;
}

BdLevelSplit
bd_scene_levels (const BdScene *scene)
{
  return bd_level_split (bd_scene_step (scene), scene->assessment->inputs->population);
}

BdStep
bd_scene_worked_step (const BdScene *scene)
{
  if (!bd_step_has_level_counts (bd_scene_step (scene)))
    return *bd_scene_step (scene);

  const BdLevelSplit split = bd_scene_levels (scene);
  return bd_level_split_step (&split);
}

BdFrequencies
bd_scene_frequencies (const BdScene *scene)
{
  return bd_scene_step (scene) != NULL && bd_scene_counts_people (scene)
             ? bd_scene_worked_step (scene).frequencies
             : bd_frequencies_untested (scene->assessment->log_odds,
                                        scene->assessment->inputs->population);
}

bool
bd_scene_counts_people (const BdScene *scene)
{
  return bd_scene_step (scene) == NULL || bd_test_has_chances (bd_scene_step (scene)->test);
}

int
bd_shown_result (const BdStep *step)
{
  return bd_test_is_binary (step->test) ? MAX (step->test->result, BD_POSITIVE) : BD_POSITIVE;
}

double
bd_scene_blend (const BdScene *scene, double before, double now)
{
  return isfinite (before - now) ? now + (before - now) * scene->remaining : now;
}

const char *
bd_scene_withheld_message (const BdScene *scene)
{
  return scene->assessment->withheld ? _ ("Costs are not weighed until the tests can be combined.")
                                     : NULL;
}

BdInk
bd_verdict_ink (BdVerdict verdict)
{
  if (verdict == BD_VERDICT_WAIT)
    return BD_INK_WAIT;
  if (verdict == BD_VERDICT_TEST)
    return BD_INK_TEST;
  return verdict == BD_VERDICT_ACT ? BD_INK_ACT : BD_INK_TEXT;
}

BdInk
bd_cells_ink (BdCells cells)
{
  if ((cells & BD_CELLS_WELL) == 0)
    return BD_INK_SICK;
  return (cells & BD_CELLS_SICK) == 0 ? BD_INK_WELL : BD_INK_TEXT;
}

GStrv
bd_scene_names (const BdScene *scene)
{
  return bd_names_with_digits (scene->assessment->inputs);
}
