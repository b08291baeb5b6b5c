/* The figures of cases with several pending tests, levels from counts or related tests. The cases
 * are made up, and the expected numbers are worked by hand. */
#include "core/case/bd-level-split.h"
#include "figures/bd-layout-check.h"
#include "figures/case/bd-gauge.h"
#include "figures/case/bd-ratio-labels.h"
#include "support/bd-fixtures.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-numeral.h"

/* clang-format off */
#define DIMER "{'name': 'dimer', 'sensitivity': 0.96, 'specificity': 0.45, 'harm': 0.002}"
#define CT "{'name': 'CT', 'sensitivity': 0.83, 'specificity': 0.96, 'harm': 0.03}"
#define PAIR "'pretest': 0.02, 'tests': [" DIMER ", " CT "]"
#define RATED(name, se, sp) "{'name': '" name "', 'sensitivity': " #se ", 'specificity': " #sp ", 'harm': 0.004}"
#define LEVEL(name, with, without) "{'name': '" name "', 'with': " #with ", 'without': " #without "}"
#define SCAN(result) "{'name': 'scan', 'result': '" result "', 'levels': [" \
  LEVEL ("high", 60, 10) ", " LEVEL ("middle", 30, 30) ", " LEVEL ("low", 10, 160) "]}"
#define FIVE(name) LEVEL (name "a", 1, 9) ", " LEVEL (name "b", 2, 7) ", " LEVEL (name "c", 3, 5) ", " \
  LEVEL (name "d", 5, 2) ", " LEVEL (name "e", 9, 1)
#define SWAB(result) "{'sensitivity': 0.9, 'specificity': 0.9, 'related': 'swabs', 'result': '" result "'}"
#define SWABS(result) "'pretest': 0.01, 'related': [{'name': 'swabs', 'overlap': 0.3}]," \
  "'tests': [" SWAB ("positive") ", " SWAB (result) "], 'costs': [{'ratio': 3}]"
#define LONG "Wolff–Parkinson–White syndrome with Mahaim fibres and a good deal more than that"

typedef struct {
  const char *name;
  const char *members;
} HardCase;

static const HardCase cases[] = {
  { "pair", PAIR ", 'costs': [{'ratio': 20}]" },
  { "pair-without-r", PAIR },
  { "pair-range", PAIR ", 'costs': [{'ratio': [1, 90]}]" },
  { "pair-ranges", PAIR ", 'costs': [{'ratio': [50, 90]}, {'ratio': [0, 'inf']}, {'ratio': [1, 2]},"
    "{'ratio': [3, 9]}, {'ratio': [0.1, 1e4]}]" },
  { "pair-ruled-out", "'pretest': 0, 'tests': [" DIMER ", " CT "]" },
  { "pair-vanishing", "'pretest': 1e-200, 'tests': [" SWAB ("pending") ", " SWAB ("pending") "],"
    "'related': [{'name': 'swabs', 'overlap': 1}]" },
  { "pair-perfect", "'pretest': 0.5, 'tests': [{'sensitivity': 1, 'specificity': 1}, " CT "]" },
  { "long-names", "'pretest': 0.2, 'tests': [" RATED (LONG, 0.96, 0.45) ", " RATED ("Not " LONG, 0.83, 0.96) "]" },
  { "eight", "'pretest': 0.2, 'costs': [{'ratio': 5}], 'tests': [" RATED ("ultrasound", 0.6, 0.97) ", "
    RATED ("troponin", 0.65, 0.91) ", " RATED ("radiograph", 0.7, 0.85) ", " RATED ("echo", 0.75, 0.79) ", "
    RATED ("lactate", 0.8, 0.73) ", " RATED ("ECG", 0.85, 0.67) ", " RATED ("blood gas", 0.9, 0.61) ", "
    RATED ("ferritin", 0.95, 0.55) "]" },
  { "left-out", "'pretest': 0.02, 'costs': [{'ratio': 1}], 'tests': [" DIMER ","
    "{'name': 'scan', 'levels': [{'name': 'high', 'lr': 90}, {'name': 'low', 'lr': 0.5}]}]" },
  { "levels", "'pretest': 0.2, 'tests': [" SCAN ("middle") "]" },
  { "levels-pending", "'pretest': 0.2, 'tests': [" SCAN ("pending") "], 'costs': [{'ratio': 3}]" },
  { "levels-rounded", "'pretest': 0.17, 'population': 100, 'tests': [" SCAN ("low") "]" },
  { "levels-tiny", "'pretest': 1.2345e-9, 'tests': [" SCAN ("high") "]" },
  { "levels-nobody", "'pretest': 0, 'tests': [{'levels': [" LEVEL ("high", 5, 0) ", " LEVEL ("low", 5, 9) "]}]" },
  { "levels-billion", "'pretest': 0.4321, 'population': 1e9, 'tests': [" SCAN ("low") "]" },
  { "levels-long", "'condition': '" LONG "', 'pretest': 0.3, 'population': 10, 'tests': [{'levels': ["
    LEVEL (LONG, 8, 0) ", " LEVEL ("none", 0, 0) ", " LEVEL ("Not " LONG, 2, 30) "]}]" },
  { "levels-many", "'pretest': 0.3, 'tests': [{'result': 'yc', 'levels': ["
    FIVE ("w") ", " FIVE ("x") ", " FIVE ("y") ", " FIVE ("z") "]}]" },
  { "related", SWABS ("positive") },
  { "related-pending", SWABS ("pending") },
};

/* Lists are separated by semicolons. Labels must match whole. */
static const struct {
  const char *figure;
  const char *inputs;
  const char *labels;
  const char *described;
} expectations[] = {
  /* Acting on two positives beats waiting above (0.98 × 0.022 + 0.002 + 0.5582 × 0.03) / (0.02 × 0.7968). */
  { "gauge", "pair", "Dimer first;CT first;2.5;r = 20",
    "Waiting for r up to 2.5. Dimer first for r from 2.5 to 44. CT first for r from 44 to" },
  { "gauge", "pair-range", "same plan from 2.5 to 44", "CT first for r" },
  { "gauge", "eight", "①;Ultrasound first;too narrow to name", "Troponin first for r" },
  { "gauge", "left-out", "Scan first", "Scan first for r from 0.54 to" },
  /* 20 × 0.02 × 0.2032 missed, 0.98 × 0.022 needless, and the same harms. */
  { "cost", "pair", "Wait 0.4;Test first 0.12;Act 0.98", "testing first is 0.12" },
  { "cost", "left-out", "Testing has no line: levels without counts have no expected cost.", "no line" },
  /* Acting on high or middle: 3 × 0.2 × 0.1 + 0.8 × 0.2. Testing pays from 0.05 / (0.05 + 1.8) to 0.8 / 1.1. */
  { "cost", "levels-pending", "Test first;0.22;test above 2.7%;act above 73%", "0.22;2.7%;73%" },
  { "tree", "levels", "1,000;200;800;120;60;20;40;640;160;180;660;15%;"
    "60 of the 180 with the result “middle” have the condition: 33%",
    "“high”: 120 with the condition and 40 without;“low”: 20 with the condition and 640 without;33%" },
  { "tree", "levels-pending", "120 of the 160 with the result “high” have the condition: 75%", "75%" },
  /* 1.7 and 66.4 people, where 0.017 / 0.681 is 2.496%. */
  { "tree", "levels-rounded",
    "2 of the 68 with the result “low” have the condition (2.9%).\nWithout rounding to whole people: 2.5%", "2.5%" },
  { "tree", "levels-nobody", "Nobody can get this result", "Nobody can get this result" },
  { "tree", "levels-many", "yc;47;8 levels;4 levels;300;700", "“wa”;“ze”" },
  { "formula", "levels", "P(D+|T);0.3 × 0.2;0.15 × 0.8;0.06 / 0.18 ≈ 33%;middle;other levels;2", "Middle:;33%" },
  { "people", "levels", "100 people with this patient’s results", "33 of 100" },
  /* After one positive, (0.7 × 0.81 + 0.3 × 0.9) / 0.9 and 1 − (0.7 × 0.01 + 0.3 × 0.1) / 0.1. */
  { "tree", "related", "sensitivity 93%;specificity 63%;"
    "Sensitivity and specificity are adjusted for the overlap with earlier results.", "adjusted;19%" },
  { "formula", "related", "Se 0.93;Sensitivity and specificity are adjusted for the overlap with earlier results.",
    "adjusted;19%" },
  { "nomogram", "related", "8.3% → 19%, adjusted LR 2.5", "adjusted" },
  { "settings", "related", "19%", "Positive: 19%;and their overlap" },
  { "settings", "pair", "wait", "assume no further test" },
};

/* clang-format on */

static const BdSheet window = { 740, 330 };

static BdAssessment *
assess (const char *name)
{
  const HardCase *found = cases;

  while (!g_str_equal (found->name, name))
    found++;
  return bd_fixture_assess (found->members);
}

/* Returns every label, each between two semicolons. */
static char *
labels_of (const BdDrawing *drawing)
{
  GString *text = g_string_new (";");

  for (guint i = 0; i < drawing->labels->len; i++)
    if (g_array_index (drawing->labels, BdLabel, i).text != NULL)
      g_string_append_printf (text, "%s;", g_array_index (drawing->labels, BdLabel, i).text);
  return g_string_free (text, FALSE);
}

static void
expect (const char *text, const char *list, const char *bound)
{
  g_auto (GStrv) parts = g_strsplit (list, ";", -1);

  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *wanted = g_strconcat (bound, *part, bound, NULL);

    if (strstr (text, wanted) == NULL) {
      g_test_message ("“%s” is not in “%s”", *part, text);
      g_test_fail ();
    }
  }
}

static void
test_contents (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (expectations); i++) {
    const BdFigure *figure = bd_figure_find (bd_case_figures, expectations[i].figure);
    g_autoptr (BdAssessment) assessment = assess (expectations[i].inputs);
    const BdScene scene = bd_scene_of (assessment);
    g_autoptr (BdDrawing) drawing = bd_layout_record (figure, &scene, window);
    g_autofree char *labels = labels_of (drawing);
    g_autofree char *description = figure->describe (&scene);

    expect (labels, expectations[i].labels, ";");
    expect (description, expectations[i].described, "");
  }
}

static void
test_layout (gconstpointer name)
{
  g_autoptr (BdAssessment) assessment = assess (name);

  for (const BdFigure *const *figure = bd_case_figures; *figure != NULL; figure++)
    bd_layout_sweep (*figure, bd_scene_of (assessment));
  for (int width = 480; width <= 1560; width += 180) {
    const BdRange edges = assessment->edges;
    const BdSheet sheet = { width, bd_gauge_height (assessment) };
    g_autoptr (BdDrawing) drawing =
        bd_layout_record (&bd_gauge_figure, &(BdScene){ assessment, .interactive = true }, sheet);
    g_autofree char *fault = bd_layout_fault (drawing, sheet);
    g_autofree char *labels = labels_of (drawing);

    g_assert_cmpstr (fault, ==, NULL);
    g_assert_nonnull (bd_drawing_find (drawing, 0));
    expect (labels, bd_ratio_finer (edges.low, bd_edge_digits (assessment, edges.low)).text, "");
    expect (labels, bd_ratio_finer (edges.high, bd_edge_digits (assessment, edges.high)).text, "");
  }
}

static BdBox
box_of (const BdDrawing *drawing, const char *text)
{
  const BdLabel *label = (const BdLabel *) drawing->labels->data;

  while (g_strcmp0 (label->text, text) != 0)
    label++;
  return label->box;
}

/* Whether a line passes by, going by the space that it keeps free of labels. */
static bool
has_line_at (const BdDrawing *drawing, double x, double y)
{
  for (guint i = 0; i < drawing->labels->len; i++) {
    const BdLabel *piece = &g_array_index (drawing->labels, BdLabel, i);

    if (piece->text == NULL && bd_boxes_overlap (piece->box, (BdBox){ x - 2, y - 2, 4, 4 }))
      return true;
  }
  return false;
}

/* At r = 20: CT after a positive dimer, CT after a negative one, or either test alone. */
static double
cost_of_pair (double p)
{
  const double q = 1 - p;
  const double both = 20 * p * (1 - 0.96 * 0.83) + q * 0.55 * 0.04;
  const double either = 20 * p * 0.04 * 0.17 + q * (1 - 0.45 * 0.96);

  return fmin (fmin (both + 0.002 + 0.03 * (0.96 * p + 0.55 * q),
                     either + 0.002 + 0.03 * (0.04 * p + 0.45 * q)),
               fmin (20 * p * 0.17 + q * 0.04 + 0.03, 20 * p * 0.04 + q * 0.55 + 0.002));
}

static void
test_testing_line_bends (void)
{
  g_autoptr (BdAssessment) assessment = assess ("pair");
  g_autoptr (BdDrawing) drawing =
      bd_layout_record (&bd_cost_figure, &(BdScene){ assessment }, window);
  const BdRange x = { bd_box_centre (box_of (drawing, "0%")),
                      bd_box_centre (box_of (drawing, "80%")) };
  const BdRange y = { bd_box_middle (box_of (drawing, "0")),
                      bd_box_middle (box_of (drawing, "1")) };

  for (int percent = 1; percent < 75; percent++) {
    const double across = x.low + (x.high - x.low) * percent / 80;

    g_assert_true (
        has_line_at (drawing, across, y.low + (y.high - y.low) * cost_of_pair (percent / 100.0)));
  }
  /* Where a straight line between the thresholds would pass. */
  g_assert_false (has_line_at (drawing, (x.low + x.high) / 2, y.low + (y.high - y.low) * 0.15));
}

static void
test_withheld (void)
{
  static const BdFigure *const figures[] = { &bd_gauge_figure, &bd_cost_figure };
  g_autoptr (BdAssessment) assessment = assess ("pair");
  const BdScene scene = bd_scene_of (assessment);

  bd_assessment_withhold (assessment);
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++) {
    g_autoptr (BdDrawing) drawing = bd_layout_record (figures[i], &scene, window);
    g_autofree char *description = figures[i]->describe (&scene);

    g_assert_cmpstr (description, ==, "Costs are not weighed until the tests can be combined.");
    g_assert_cmpstr (figures[i]->error_message (&scene), ==, description);
    g_assert_cmpuint (drawing->labels->len, ==, 1);
    g_assert_cmpuint (drawing->regions->len, ==, 0);
  }

  g_autofree char *settings = bd_settings_figure.describe (&scene);
  g_assert_null (strstr (settings, "erdict"));
}

/* Whole people add up, each count is within one of its due, and folding loses no level. */
static void
test_levels_add_up (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int turn = 0; turn < 300; turn++) {
    const int count = g_rand_int_range (random, 2, BD_MAX_LEVELS + 1);
    const int observed = g_rand_int_range (random, 0, count);
    const int sick = g_rand_int_range (random, 1, 1000);
    g_autoptr (GString) members = g_string_new (NULL);
    double with[BD_MAX_LEVELS];
    double studied = 0;
    BdChances sum = { 0 };

    g_string_printf (members, "'pretest': %de-3, 'tests': [{'result': '%d', 'levels': [", sick,
                     observed);
    for (int i = 0; i < count; i++) {
      studied += with[i] = g_rand_int_range (random, i == 0, 40);
      g_string_append_printf (members, "{'name': '%d', 'with': %.0f, 'without': %d}%s", i, with[i],
                              g_rand_int_range (random, 1, 40), i < count - 1 ? ", " : "]}]");
    }

    g_autoptr (BdAssessment) assessment = bd_fixture_assess (members->str);
    const BdLevelSplit split = bd_level_split (assessment->steps, 1000);
    for (int i = 0; i < count; i++) {
      g_assert_cmpfloat (split.people[i].sick, ==, floor (split.people[i].sick));
      g_assert_cmpfloat (fabs (split.people[i].sick - sick * with[i] / studied), <, 1);
      sum.sick += split.people[i].sick;
      sum.well += split.people[i].well;
    }
    g_assert_cmpfloat (sum.sick, ==, sick);
    g_assert_cmpfloat (sum.well, ==, 1000 - sick);

    BdLevelRun runs[BD_MAX_LEVELS];
    const guint n_runs =
        bd_level_split_fold (&split, (guint) g_rand_int_range (random, 3, 12), runs);
    guint next = 0;
    for (guint i = 0; i < n_runs; next += runs[i++].count) {
      g_assert_cmpuint (runs[i].first, ==, next);
      g_assert_true (runs[i].count == 1 || (guint) observed < next ||
                     (guint) observed >= next + runs[i].count);
    }
    g_assert_cmpuint (next, ==, count);
  }
}

/* The zones at both ends are narrower here than the Dutch for waiting. */
static void
test_zone_names (void)
{
  static const BdVerdict ends[] = { BD_VERDICT_WAIT, BD_VERDICT_ACT };
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.03, 'tests': [{'sensitivity': 0.901, 'specificity': 0.985}, "
                         "{'sensitivity': 0.961, 'specificity': 0.357}]");
  g_autoptr (BdDrawing) drawing =
      bd_layout_record (&bd_gauge_figure, &(BdScene){ assessment }, (BdSheet){ 640, 120 });

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_autofree char *start = g_utf8_substring (bd_zone_label (ends[i]), 0, 3);
    bool is_named = false;

    for (guint j = 0; j < drawing->labels->len; j++) {
      const char *label = g_array_index (drawing->labels, BdLabel, j).text;

      is_named = is_named || (label != NULL && g_str_has_prefix (label, start));
    }
    g_assert_true (is_named);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/work-up-figures/contents", test_contents);
  g_test_add_func ("/work-up-figures/testing-line-bends", test_testing_line_bends);
  g_test_add_func ("/work-up-figures/layout/zone-names", test_zone_names);
  g_test_add_func ("/work-up-figures/withheld", test_withheld);
  g_test_add_func ("/work-up-figures/levels-add-up", test_levels_add_up);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/work-up-figures/layout/", cases[i].name, NULL);

    g_test_add_data_func (path, cases[i].name, test_layout);
  }
  return g_test_run ();
}
