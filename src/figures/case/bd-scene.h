/* What a figure shows, and in what state. */
#pragma once

#include "core/case/bd-assessment.h"
#include "core/case/bd-level-split.h"
#include "figures/common/bd-figure.h"

/* How much of the tree is still hidden, for a lecture that reveals it from the top. */
typedef enum {
  BD_HIDE_NOTHING,
  BD_HIDE_ANSWER,
  BD_HIDE_FRACTION,
  BD_HIDE_RESULTS,
  BD_HIDE_CONDITION,
} BdHiding;

/* What a figure shows. It needs an assessment or another subject, and owns none of its pointers. */
struct BdScene {
  const BdAssessment *assessment;
  const BdAssessment *previous; /* what is being slid away from, or NULL */
  double remaining;             /* of that slide, from 1 down to 0 */
  guint test;                   /* the selected test and consideration */
  guint cost;
  bool toggled; /* the figure's own toggle */
  bool without_table;
  bool captioned; /* It stands alone, so it brings its own sentences. */
  bool interactive;
  BdCells highlight;
  guint blank_boxes; /* counts left out for a student to fill in; see bd_box_bit() */
  BdHiding hiding;
  int extra_digits;        /* for the computed percentages on the branches of a tree */
  BdRange axis;            /* holds the gauge's axis still during a drag; otherwise { 0, 0 } */
  const struct BdCut *cut; /* the subjects of the other pages */
  const struct BdOverview *overview;
  const GPtrArray *reviews; /* of the overview's rows, for its caption; or NULL */
  const struct BdProgress *progress;
  const struct BdLecture *lecture;
};

/* The scene for an export of @assessment. */
BdScene bd_scene_of (const BdAssessment *assessment);

/* The selected test; NULL for a case without tests. */
const BdStep *bd_scene_step (const BdScene *scene);

/* For a scene whose test has levels from counts. */
BdLevelSplit bd_scene_levels (const BdScene *scene);

/* The scene's step, which it must have. Of levels from counts, the shown one is its positive
 * result. */
BdStep bd_scene_worked_step (const BdScene *scene);

/* The people of that step, if it has any; otherwise those at the case's final probability. */
BdFrequencies bd_scene_frequencies (const BdScene *scene);

/* Whether the test, if there is one, divides people: levels with likelihood ratios alone do not. */
bool bd_scene_counts_people (const BdScene *scene);

/* The result of a worked step that the figures work out: the one observed, or else a positive one.
 */
int bd_shown_result (const BdStep *step);

/* Where something that moves from @before to @now is at this moment. */
double bd_scene_blend (const BdScene *scene, double before, double now);

/* What a figure of the decision says in its place while the verdict is withheld; otherwise NULL. */
const char *bd_scene_withheld_message (const BdScene *scene);

BdInk bd_verdict_ink (BdVerdict verdict);
BdInk bd_cells_ink (BdCells cells);

/* For the `names` of a figure of a case. */
GStrv bd_scene_names (const BdScene *scene);
