/* The figures of local data, with hard cohorts. */
#include "figures/bd-layout-check.h"
#include "figures/data/bd-data-figures.h"
#include "support/bd-fixtures.h"

#define LONG_NAME "Wide Written Words Without Much Meaning, Which Wander Well beyond What We Want"

/* The scores of each group are evenly spread, and then raised to `power`. */
typedef struct {
  const char *name;
  BdMeasure measure;
  guint sick;
  BdRange sick_scores;
  guint well;
  BdRange well_scores;
  double power;
} Recipe;

static const Recipe recipes[] = {
  { "plain", BD_MEASURE_RISK, 5, { 0.15, 0.95 }, 10, { 0.02, 0.47 }, 1 },
  { "two-people", BD_MEASURE_RISK, 1, { 1, 1 }, 1, { 0, 0 }, 1 },
  { "all-equal", BD_MEASURE_RISK, 9, { 0.3, 0.3 }, 9, { 0.3, 0.3 }, 1 },
  { "rare", BD_MEASURE_RISK, 2, { 1e-6, 1e-5 }, 300000, { 0, 1e-5 }, 1 },
  { "huge", BD_MEASURE_SCORE, 70, { -1e300, 1.7e308 }, 90, { -1.7e308, 1e300 }, 1 },
  { "tiny", BD_MEASURE_SCORE, 70, { 1e-301, 9e-300 }, 90, { 0, 4e-300 }, 1 },
  { "skewed", BD_MEASURE_SCORE, 120000, { 1, 9 }, 120000, { 0.5, 7 }, 9 },
  { "yes-no", BD_MEASURE_YES_NO, 2, { 0, 1 }, 3, { 0, 0 }, 1 },
};

static GArray *
spread (guint count, BdRange range, double power)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < count; i++) {
    const double score = pow (range.low + (range.high - range.low) / MAX (count - 1, 1) * i, power);

    g_array_append_val (scores, score);
  }
  return scores;
}

static BdCohort *
make_cohort (const Recipe *recipe, BdDirection direction, const char *name)
{
  BdCohort *cohort = bd_cohort_new ();

  cohort->score_name = g_strdup (name);
  cohort->cases = recipe->sick;
  cohort->used = recipe->sick + recipe->well;
  cohort->measure = recipe->measure == BD_MEASURE_RISK && direction == BD_DIRECTION_LOWER
                        ? BD_MEASURE_SCORE
                        : recipe->measure;
  cohort->roc = bd_roc_new (spread (recipe->sick, recipe->sick_scores, recipe->power),
                            spread (recipe->well, recipe->well_scores, recipe->power), direction);

  g_autoptr (GArray) sick = spread (recipe->sick, (BdRange){ 9, 2 }, 1);
  g_autoptr (GArray) well = spread (recipe->well, (BdRange){ 0, 6 }, 1);
  const double edges[] = { -1e305, 1e-6, 0.3, 0.31, 500 };

  cohort->pair = bd_pair_new (
      &(BdPairInput){ name, NULL, false, direction, cohort->roc->sick, cohort->roc->well },
      &(BdPairInput){ name, NULL, false, BD_DIRECTION_HIGHER, sick, well });
  g_array_append_vals (cohort->bands, edges, G_N_ELEMENTS (edges));
  return cohort;
}

/* The labels of bands and of two tests do not move with the cut-off. */
static void
sweep (BdCut cut)
{
  for (const BdFigure *const *figure = bd_data_figures; *figure != NULL; figure++)
    if (bd_data_figure_suits (*figure, cut.cohort) &&
        (cut.rule == BD_CUT_BY_YOUDEN || cut.rule == BD_CUT_YES_NO ||
         (*figure != &bd_bands_figure && *figure != &bd_two_tests_figure)))
      bd_layout_sweep (*figure, (BdScene){ .cut = &cut });
}

/* Neighbours on a line stand well apart. */
static void
assert_uncrowded (BdCut cut)
{
  g_autoptr (BdDrawing) drawing =
      bd_layout_record (&bd_distribution_figure, &(BdScene){ .cut = &cut }, (BdSheet){ 480, 320 });

  for (guint i = 0; i < drawing->labels->len; i++)
    for (guint j = 0; j < i; j++) {
      const BdLabel *one = &g_array_index (drawing->labels, BdLabel, i);
      const BdLabel *other = &g_array_index (drawing->labels, BdLabel, j);

      if (one->text != NULL && other->text != NULL &&
          bd_boxes_overlap (bd_box_inset (one->box, -6, 0), other->box))
        g_test_fail_printf ("“%s” crowds “%s”", one->text, other->text);
    }
}

static void
test_layout (gconstpointer recipe)
{
  g_autoptr (BdCohort) higher = make_cohort (recipe, BD_DIRECTION_HIGHER, LONG_NAME);
  g_autoptr (BdCohort) lower = make_cohort (recipe, BD_DIRECTION_LOWER, "x");

  assert_uncrowded (bd_cohort_cut (higher, NAN, NAN));
  sweep (bd_cohort_cut (higher, NAN, NAN));
  sweep (bd_cohort_cut (higher, 4, NAN));
  sweep (bd_cohort_cut (higher, 0, NAN));
  sweep (bd_cohort_cut (higher, INFINITY, NAN));
  sweep (bd_cohort_cut (lower, 4, NAN));
  sweep (bd_cohort_cut (lower, NAN, INFINITY));
}

static void
assert_draws (const BdFigure *figure, const BdScene *scene, const char *words)
{
  g_autoptr (BdDrawing) drawing = bd_layout_record (figure, scene, (BdSheet){ 1280, 720 });
  g_autoptr (GString) text = g_string_new ("|");

  for (guint i = 0; i < drawing->labels->len; i++)
    if (g_array_index (drawing->labels, BdLabel, i).text != NULL)
      g_string_append_printf (text, "%s|", g_array_index (drawing->labels, BdLabel, i).text);
  bd_assert_contains (text->str, words);
}

/* From 0.2 up are 4 of the 5 and 6 of the 10. They win 40 of the 50 pairs: 3 + 7 + 10 + 10 + 10. */
static void
test_numbers (void)
{
  g_autoptr (BdCohort) cohort = make_cohort (&recipes[0], BD_DIRECTION_HIGHER, "risk");
  const BdCut cut = bd_cohort_cut (cohort, 4, 0.2);
  const BdScene scene = { .cut = &cut, .captioned = true };
  g_autofree char *curve = bd_roc_figure.describe (&scene);
  g_autofree char *bars = bd_distribution_figure.describe (&scene);

  assert_draws (&bd_distribution_figure, &scene,
                "|1 missed|4 found|With the condition|4 cleared|6 false alarms|");
  assert_draws (&bd_distribution_figure, &scene, "|Your cut-off is risk ≥ 0.2.|");
  assert_draws (&bd_roc_figure, &scene, "|Area under the curve|0.800|");
  assert_draws (&bd_roc_figure, &scene, "|Sensitivity|80%|4 of 5|Specificity|40%|4 of 10|");
  /* (4 − 6 / 4) / 15, and (5 − 10 / 4) / 15 */
  assert_draws (&bd_decision_curve_figure, &scene, "net benefit of 0.1667, against 0.1667");
  assert_draws (&bd_decision_curve_figure, &scene, "|r = 4|");
  /* The second wins 10 + 10 + 9 + 6 + 3.5 pairs. From 0.31 up are 4 of the 5 and 4 of the 10. */
  assert_draws (&bd_two_tests_figure, &scene, "|risk|0.770|");
  assert_draws (&bd_two_tests_figure, &scene, "|First area minus second|0.030|");
  assert_draws (&bd_bands_figure, &scene, "|LR 2|");
  bd_assert_contains (curve, "0.800");
  bd_assert_contains (bars, "Found: 4. Missed: 1. False alarms: 6. Cleared: 4.");
}

/* At r = 4 the threshold is 1 / 5. */
static void
test_limit_and_threshold (void)
{
  g_autoptr (BdCohort) cohort = make_cohort (&recipes[0], BD_DIRECTION_HIGHER, "risk");
  const BdLimit limits[] = { { 0.01 }, { 0.3 } };
  const BdCut cut = bd_cohort_cut (cohort, 4, NAN);

  g_array_append_vals (cohort->limits, limits, G_N_ELEMENTS (limits));
  assert_draws (&bd_decision_curve_figure, &(BdScene){ .cut = &cut, .captioned = true },
                "|The cut-off 0.2 lies beyond the detection limit “<0.3”");
  assert_draws (&bd_bands_figure, &(BdScene){ .cut = &cut, .captioned = true },
                "so the band of those rows is a guess");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/data-figures/numbers", test_numbers);
  g_test_add_func ("/data-figures/limit-and-threshold", test_limit_and_threshold);
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++) {
    g_autofree char *path = g_strconcat ("/data-figures/layout/", recipes[i].name, NULL);

    g_test_add_data_func (path, &recipes[i], test_layout);
  }
  return g_test_run ();
}
