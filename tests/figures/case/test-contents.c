/* The numbers that each figure shows and describes. Those for depression are printed in Tiemens et
 * al. (2020) and 15.7 in Nixon et al. (2024); the rest are worked by hand. */
#include "figures/bd-hard-cases.h"
#include "figures/bd-layout-check.h"
#include "figures/case/bd-gauge.h"
#include "support/bd-fixtures.h"
#include "text/case/bd-people-text.h"

#define DEPRESSION "depression-general-practice"

static const BdSheet window = { 660, 300 };

/* Lists are separated by semicolons. Labels must match whole. */
static const struct {
  const char *figure;
  const char *inputs;
  const char *labels;
  const char *described;
} expectations[] = {
  { "tree", DEPRESSION,
    "1,000;110;890;91;19;178;712;269;731;sensitivity 83%;specificity 80%;91 of the 269 who test "
    "positive have depression: 34%",
    "91 with;19 with;178 without;712 without;34%" },
  { "tree", "depression-general-population", "42;190", "42 with;190 without;18%" },
  /* 4 / 352 is 1.14%, and 0.0045 / 0.353 is 1.27%. */
  { "tree", "rounded-people",
    "4 of the 352 who test negative have the condition (1.1%).\nWithout rounding to whole "
    "people: 1.3%",
    "(1.1%).\nWithout rounding to whole people: 1.3%" },
  { "settings", "rounded-people", "1.3%;4 of 352 ≈ 1.1%", "1.3%" },
  { "people", "screening", "Of 1,000 who test positive;12% of everyone test positive",
    "44 of every 1,000 who test positive have the condition: 4.4%" },
  /* Without an r, the lines cross at 0.661 / 0.339. */
  { "cost", DEPRESSION,
    "Expected cost at a probability of 34%, counted in needless actions;r* = 1.9;Wait;Act",
    "34%;1.9" },
  { "nomogram", "untested",
    "The nomogram shows how a result moves the probability, and this case has no test.",
    "no test" },
  { "tree", "bacteriuria", "1,000;60;940", "60 of 1,000" },
  { "tree", "markup", "with <b>a</i> &amp; %s%n", "<b>a</i> &amp; %s%n" },
  { "formula", DEPRESSION,
    "0.83 × 0.11;0.2 × 0.89;0.0913 / 0.2693 ≈ 34%;Se 0.83;Sp 0.8;0.1236;4.15;0.513",
    "0.0913 / 0.2693 ≈ 34%;4.15" },
  { "formula", "perfect", "0.5 / 0.5 = 100%", "= 100%" },
  { "formula", "bacteriuria", "6%;0.0638;15.7", "60 of 1,000" },
  { "nomogram", DEPRESSION, "11%;4.15;34%;1,000;0.001", "11%;34%" },
  { "nomogram", "two-tests", "1% → 8.8%, with LR 9.5;8.8% → 81%, with LR 45", "8.8%;81%" },
  /* 5 × 0.11, 0.11 × 0.17 × 5 + 0.89 × 0.2, and 0.89; the thresholds are 0.2 / 4.35 and 0.8 / 1.65.
   */
  { "cost", "pending", "0.55;0.27;0.89;this patient 11%;test above 4.6%;act above 48%",
    "0.55;0.27;0.89;4.6%;48%" },
  { "cost", "plain", "1.02;0.66;p* = 25%", "1.02;0.66;25%" },
  /* Money's r is 3,000 / 1,200; Morbidity, ranked above it, has a range and favours acting. */
  { "cost", "money-and-judgement", "Drawn for “Money” alone. The considerations disagree.;p* = 29%",
    "“Money” alone. The considerations disagree." },
  /* With r = 3, r* is 1.9 after a positive result and 38 after a negative one. */
  { "settings", "plain", "act;wait", "1.9. Verdict: act;38. Verdict: wait;for r = 3" },
  /* Of 1,000 at 33%, 0.83 × 330 and 0.2 × 670 test positive. */
  { "settings", DEPRESSION, "42 of 232;91 of 269;19 of 731;274 of 408;56 of 592", "18%;34%;67%" },
  { "gauge", "bacteriuria", "r* = 15.7;1  Morbidity;r from 1 to 15.7", "15.7 times" },
  { "gauge", "plain", "r* = 1.9;r = 3;r* = 8.1 before testing", "r = 3;r* = 1.9" },
  { "gauge", "pending", "1.9 if positive;38 if negative", "1.9;38" },
};

/* Returns every label, each between two semicolons. */
static char *
labels_of (const BdFigure *figure, const BdScene *scene)
{
  g_autoptr (BdDrawing) drawing = bd_layout_record (figure, scene, window);
  GString *text = g_string_new (";");

  for (guint i = 0; i < drawing->labels->len; i++) {
    const BdLabel *label = &g_array_index (drawing->labels, BdLabel, i);

    if (label->text != NULL && !label->cut)
      g_string_append_printf (text, "%s;", label->text);
  }
  return g_string_free (text, FALSE);
}

static void
assert_holds (const char *text, const char *list, const char *edge)
{
  g_auto (GStrv) items = g_strsplit (list, ";", -1);

  for (GStrv item = items; *item != NULL; item++) {
    g_autofree char *wanted = g_strconcat (edge, *item, edge, NULL);

    if (strstr (text, wanted) == NULL) {
      g_test_message ("“%s” is missing from “%s”", *item, text);
      g_test_fail ();
    }
  }
}

static void
test_numbers (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (expectations); i++) {
    g_autoptr (BdAssessment) assessment = bd_assess_named (expectations[i].inputs);
    const BdFigure *figure = bd_figure_find (bd_case_figures, expectations[i].figure);
    const BdScene scene = bd_scene_of (assessment);
    g_autofree char *labels = labels_of (figure, &scene);
    g_autofree char *description = figure->describe (&scene);

    assert_holds (labels, expectations[i].labels, ";");
    assert_holds (description, expectations[i].described, "");
  }
}

static void
test_odds_route_sign (void)
{
  g_autoptr (BdCase) inputs = bd_hard_case_new ("plain");
  g_autoptr (BdCase) even = bd_case_copy (inputs);

  bd_pretest_set_probability (&even->pretest, 0.2);

  g_autoptr (BdAssessment) rounded = bd_assess (inputs, NULL);
  g_autoptr (BdAssessment) exact = bd_assess (even, NULL);
  g_autofree char *rounded_labels = labels_of (&bd_formula_figure, &(BdScene){ rounded });
  g_autofree char *exact_labels = labels_of (&bd_formula_figure, &(BdScene){ exact });

  g_assert_nonnull (strstr (rounded_labels, ";0.1236;odds before;×;4.15;LR+;≈;0.513;"));
  g_assert_nonnull (strstr (exact_labels, ";0.25;odds before;×;4.15;LR+;=;1.0375;"));
}

static void
test_extreme_costs (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.11, 'tests': [{'sensitivity': 0.83, 'specificity': 0.8}], "
                         "'costs': [{'ratio': 1e-9}]");
  g_autofree char *labels = labels_of (&bd_cost_figure, &(BdScene){ assessment });
  g_autofree char *description = bd_cost_figure.describe (&(BdScene){ assessment });

  assert_holds (labels, "5×10⁻¹⁰;0.000000001;this patient 11%", ";");
  g_assert_null (strstr (labels, "above >"));
  g_assert_null (strstr (description, "below >"));
}

/* 0.891 against 0.00001 is 99.9989%. */
static void
test_nearly_all (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.9, 'tests': [{'sensitivity': 0.99, 'specificity': 0.9999, "
                         "'result': 'positive'}]");
  g_autofree char *labels = labels_of (&bd_people_figure, &(BdScene){ assessment });

  assert_holds (labels,
                "More than 999 of every 1,000 who test positive have the condition: 99.999%", ";");

  /* 3 are found, with 0.008 false alarms. */
  g_autoptr (BdAssessment) few =
      bd_fixture_assess ("'pretest': 0.2, 'population': 1000, 'tests': [{'sensitivity': 0.015, "
                         "'specificity': 0.99999, 'result': 'positive'}]");
  g_autofree char *fraction = bd_people_fraction (few->inputs, few->steps, BD_POSITIVE, false);
  bd_assert_contains (fraction, "Nearly all of the 3 who");
}

static void
test_random_sums_add_up (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int run = 0; run < 300; run++) {
    g_autoptr (BdCase) inputs = bd_fixture_random_case (random);
    g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);

    for (const BdFigure *const *figure = bd_case_figures; *figure != NULL && assessment != NULL;
         figure++) {
      const BdScene scene = bd_scene_of (assessment);
      g_autofree char *labels = labels_of (*figure, &scene);
      g_auto (GStrv) each = g_strsplit (labels, ";", -1);

      for (GStrv label = each; *label != NULL; label++)
        g_assert_cmpstr (bd_sum_fault (*label), ==, NULL);
    }
  }
}

static void
test_hiding (void)
{
  static const struct {
    BdHiding from;
    const char *text;
  } secrets[] = {
    { BD_HIDE_ANSWER, "34%" },
    { BD_HIDE_FRACTION, "91 of the 269" },
    { BD_HIDE_RESULTS, ";178;" },
  };

  g_autoptr (BdAssessment) assessment = bd_assess_named (DEPRESSION);

  for (int flipped = 0; flipped < 2; flipped++)
    for (BdHiding hiding = BD_HIDE_NOTHING; hiding <= BD_HIDE_CONDITION; hiding++) {
      g_autofree char *labels = labels_of (
          &bd_tree_figure, &(BdScene){ assessment, .toggled = flipped, .hiding = hiding });

      for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
        g_assert_cmpint (strstr (labels, secrets[i].text) == NULL, ==, hiding >= secrets[i].from);
    }
}

static void
test_both_abbreviated_or_neither (void)
{
  g_autoptr (BdAssessment) assessment = bd_assess_named ("screening");
  int in_full = 0;
  int in_brief = 0;

  for (int width = 480; width < 900; width += 7) {
    g_autoptr (BdDrawing) drawing = bd_layout_record (
        &bd_tree_figure, &(BdScene){ assessment }, (BdSheet){ width, 350, .font = "DejaVu Sans" });
    int words = 0;

    for (guint i = 0; i < drawing->labels->len; i++) {
      const char *text = g_array_index (drawing->labels, BdLabel, i).text;

      words += g_str_has_prefix (text, "sensitivity") || g_str_has_prefix (text, "specificity");
    }
    g_assert_cmpint (words, !=, 1);
    in_full += words == 2;
    in_brief += words == 0;
  }
  g_assert_cmpint (in_full, >, 0);
  g_assert_cmpint (in_brief, >, 0);
}

static void
test_counts_can_be_pointed_at (void)
{
  g_autoptr (BdAssessment) assessment = bd_assess_named (DEPRESSION);
  g_autoptr (BdDrawing) drawing =
      bd_layout_record (&bd_tree_figure, &(BdScene){ assessment }, window);
  int found = 0;

  for (guint i = 0; i < drawing->labels->len; i++) {
    const BdLabel *label = &g_array_index (drawing->labels, BdLabel, i);

    if (g_strcmp0 (label->text, "178") == 0) {
      g_assert_cmpint (
          bd_drawing_pick (drawing, bd_box_centre (label->box), bd_box_middle (label->box))->id, ==,
          BD_CELLS_FP);
      found++;
    }
  }
  g_assert_cmpint (found, ==, 2);
}

static void
test_gauge_axis (void)
{
  g_autoptr (BdAssessment) assessment = bd_assess_named ("tiny");
  const BdRange axis = bd_gauge_axis (assessment);

  /* Before testing, r* is 8.1 million. */
  g_assert_cmpfloat_with_epsilon (axis.low, 0.1, 1e-12);
  g_assert_cmpfloat_with_epsilon (axis.high, 1e7, 1e-3);
}

/* At 99.9999% the axis starts at 10⁻⁷, and this sheet has room for ticks between its decades. */
static void
test_gauge_ticks_differ (void)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess ("'pretest': 0.999999");
  g_autoptr (BdDrawing) drawing =
      bd_layout_record (&bd_gauge_figure, &(BdScene){ assessment }, (BdSheet){ 1900, 110 });
  guint millionths = 0;
  guint fifths = 0;

  for (guint i = 0; i < drawing->labels->len; i++) {
    const char *text = g_array_index (drawing->labels, BdLabel, i).text;

    millionths += g_strcmp0 (text, "10⁻⁶") == 0;
    fifths += g_strcmp0 (text, "1/5") == 0;
  }
  g_assert_cmpuint (millionths, ==, 1);
  g_assert_cmpuint (fifths, ==, 1);
}

/* Odds of 1 to 9 become 1 to 900 and 1,000 to 9, which both lie beyond 1% and 99%. */
static void
test_nomogram_holds_every_level (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.1, 'tests': [{'levels': [{'name': 'low', 'lr': 0.01}, "
                         "{'name': 'middle', 'lr': 1}, {'name': 'high', 'lr': 1000}]}]");
  g_autofree char *labels = labels_of (&bd_nomogram_figure, &(BdScene){ assessment });

  assert_holds (labels, "0.11%;99.1%", ";");
}

static void
test_costs_against_ratio_name_the_plan (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.1, 'tests': [{'sensitivity': 0.9, 'specificity': 0.8}, "
                         "{'sensitivity': 0.7, 'specificity': 0.95}]");
  g_autofree char *labels = labels_of (&bd_cost_figure, &(BdScene){ assessment });
  g_autofree char *description = bd_cost_figure.describe (&(BdScene){ assessment });

  bd_assert_contains (labels, "Testing follows the best plan");
  bd_assert_contains (description, "Testing follows the best plan");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contents/numbers", test_numbers);
  g_test_add_func ("/contents/odds-route-sign", test_odds_route_sign);
  g_test_add_func ("/contents/extreme-costs", test_extreme_costs);
  g_test_add_func ("/contents/nearly-all", test_nearly_all);
  g_test_add_func ("/contents/random-sums-add-up", test_random_sums_add_up);
  g_test_add_func ("/contents/both-abbreviated-or-neither", test_both_abbreviated_or_neither);
  g_test_add_func ("/contents/hiding", test_hiding);
  g_test_add_func ("/contents/counts-can-be-pointed-at", test_counts_can_be_pointed_at);
  g_test_add_func ("/contents/gauge-axis", test_gauge_axis);
  g_test_add_func ("/contents/gauge-ticks-differ", test_gauge_ticks_differ);
  g_test_add_func ("/contents/nomogram-holds-every-level", test_nomogram_holds_every_level);
  g_test_add_func ("/contents/costs-against-ratio-name-the-plan",
                   test_costs_against_ratio_name_the_plan);
  return g_test_run ();
}
