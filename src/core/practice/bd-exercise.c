/* Only +, −, × and ÷ are used, which give the same bits on every machine. */
#include "core/practice/bd-exercise.h"

#include "core/common/bd-odds.h"

BdCells
bd_cells_parent (BdCells cells)
{
  if (cells == BD_CELLS_SICK || cells == BD_CELLS_WELL)
    return BD_CELLS_ALL;
  return cells & BD_CELLS_SICK ? BD_CELLS_SICK : BD_CELLS_WELL;
}

double
bd_exercise_share (const BdExercise *self, guint test, BdCells cells)
{
  const BdTestFacts *facts = &self->tests[test];
  const double named = bd_cells_parent (cells) == BD_CELLS_ALL ? self->pretest
                       : cells & BD_CELLS_SICK                 ? facts->sensitivity
                                                               : facts->specificity;

  return cells == BD_CELLS_SICK || cells == BD_CELLS_TP || cells == BD_CELLS_TN
             ? named
             : bd_complement (named);
}

double
bd_exercise_ratio (const BdExercise *self, guint test, int result)
{
  const BdCells cells = bd_cells_with_result (result);

  return bd_exercise_share (self, test, cells & BD_CELLS_SICK) /
         bd_exercise_share (self, test, cells & BD_CELLS_WELL);
}

double
bd_exercise_odds_before (const BdExercise *self, guint test)
{
  return self->pretest / bd_complement (self->pretest) *
         (test > 0 ? bd_exercise_ratio (self, 0, BD_POSITIVE) : 1);
}

double
bd_exercise_odds_after (const BdExercise *self, guint test, int result)
{
  return bd_exercise_odds_before (self, test) * bd_exercise_ratio (self, test, result);
}

BdVerdict
bd_exercise_verdict (const BdExercise *self)
{
  const bool pending = self->result == BD_PENDING;

  if (isnan (self->cost_ratio))
    return BD_VERDICT_NONE;
  return bd_judge_ratio (
      (BdRange){ self->cost_ratio, self->cost_ratio },
      (BdRange){ 1 / bd_exercise_odds_after (self, 0, pending ? BD_POSITIVE : self->result),
                 1 / bd_exercise_odds_after (self, 0, pending ? BD_NEGATIVE : self->result) });
}
