/* The overview of a differential: its figure, its sentences and its reports. */
#include "figures/bd-hard-cases.h"
#include "figures/bd-layout-check.h"
#include "figures/case/bd-report.h"
#include "figures/case/differential/bd-overview-figure.h"
#include "figures/case/differential/bd-overview-report.h"
#include "support/bd-fixtures.h"
#include "support/bd-pdf.h"
#include "text/case/bd-chart-note.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-report-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/case/differential/bd-overview-text.h"

/* Made up. The result has LR 4, so the weights are 0.5 : 0.1 × 4 : 0.1 : 0.3, of 1.3 in all. */
#define THREE                                                                                      \
  "'diagnoses': [{'condition': 'strain', 'pretest': 0.5, 'costs': [{'ratio': 0.5}]}, "             \
  "{'condition': 'clot', 'pretest': 0.1, 'action': 'referring', 'costs': [{'ratio': 50}], "        \
  "'tests': [{'name': 'Scan', 'sensitivity': 0.8, 'specificity': 0.8, 'result': 'positive'}]}, "   \
  "{'condition': 'reflux', 'pretest': 0.1}]"

static BdOverview *
overview_of (const char *members)
{
  g_autoptr (BdDifferential) inputs = bd_fixture_differential (members);

  return bd_overview_new (inputs, NULL);
}

/* Each of these two takes @text. */
static void
assert_says (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
assert_mentions (char *text, const char *part)
{
  bd_assert_contains (text, part);
  g_free (text);
}

static void
test_sentences (void)
{
  g_autoptr (BdOverview) overview = overview_of (THREE);

  assert_says (bd_overview_headline (overview), "Likeliest: Strain (38%)");
  assert_says (bd_overview_pressing (overview), "Not to be missed: Clot (31%) · Act: referring");
  assert_says (bd_overview_detail (overview), "1 diagnosis has no costs, so it is not ruled out.");
  assert_says (bd_overview_line (overview, 0), "Strain: 50% → 38%. Wait.");
  assert_says (bd_overview_line (overview, 1), "Clot: 10% → 31%. Act: referring.");
  assert_says (bd_overview_line (overview, 2), "Reflux: 10% → 7.7%. Act if r is over 12.");
  assert_says (bd_overview_line (overview, 3), "Something else: 30% → 23%.");
  assert_says (bd_diagnosis_start_sentence (overview, 1),
               "Starts from 10%; no result for another diagnosis has moved it.");
  g_assert_null (bd_overview_scaling_note (overview->inputs));
}

/* r* is 1.5 and 19. In the second, the likely one is the further beyond its r*, and says act. */
static void
test_most_pressing (void)
{
  g_autoptr (BdOverview) overview =
      overview_of ("'diagnoses': [{'pretest': 0.4, 'costs': [{'ratio': 3}]}, "
                   "{'pretest': 0.05, 'costs': [{'ratio': 190}]}]");

  assert_says (bd_overview_pressing (overview), "Not to be missed: Diagnosis 2 (5%) · Act");
  assert_says (bd_overview_detail (overview), "Also not to be missed: Diagnosis 1 (Act).");

  g_autoptr (BdOverview) grave = overview_of (
      "'diagnoses': [{'pretest': 0.6, 'costs': [{'ratio': 5}]}, {'pretest': 0.02, "
      "'costs': [{'ratio': 40}], 'tests': [{'sensitivity': 0.9, 'specificity': 0.8}]}]");
  assert_mentions (bd_overview_pressing (grave), "Not to be missed: Diagnosis 2 (2%)");
}

/* 0.111 / (1 − 0.05 + 0.05 × 0.6) is 0.1133, a rise. */
static void
test_precision (void)
{
  g_autoptr (BdOverview) overview = overview_of (
      "'diagnoses': [{'pretest': 0.111}, {'pretest': 0.05, 'tests': [{'sensitivity': 0.7, "
      "'specificity': 0.5, 'result': 'negative'}]}]");
  g_autoptr (BdOverview) treated =
      overview_of ("'diagnoses': [{'pretest': 0.5, 'costs': [{'benefits': [{'outcome': 'a', "
                   "'risk_without': 0.376, "
                   "'risk_with': 0.1}], 'harms': [{'outcome': 'b', 'nnh': 24}]}]}]");

  assert_mentions (bd_overview_line (overview, 0), "11.1% → 11.3%");
  /* 0.276 × 24 − 1 is exactly 5.624. */
  assert_says (bd_weighed_ratio_phrase (&treated->rows[0].assessment->weighings[0], 0), "r = 5.6");
}

static void
test_chart_note (void)
{
  g_autoptr (BdOverview) overview = overview_of (THREE);
  g_autoptr (GPtrArray) reviews = bd_overview_review (overview, bd_review_new, NULL);

  assert_mentions (bd_overview_chart_note (overview, reviews),
                   "r = 50. (3) Reflux: 10% → 7.7%. Act if r is over 12. (4) Something else: "
                   "30% → 23%.\nr is how many times");
}

static void
test_headlines (void)
{
  static const char *const rows[][2] = {
    { "'diagnoses': [{'pretest': 0.4}, {'pretest': 0.4}]",
      "Likeliest: Diagnosis 1, Diagnosis 2 (40% each)" },
    { "'diagnoses': [{'pretest': 0.1}, {'pretest': 0.2}]",
      "Likeliest: something else (70%), then Diagnosis 2 (20%)" },
    { "'diagnoses': [{'pretest': 0.5}]", "Likeliest: Diagnosis 1, something else (50% each)" },
    { "'exclusive': false, 'diagnoses': [{'pretest': 0.1}, {'pretest': 0.2}]",
      "Likeliest: Diagnosis 2 (20%)" },
    { "'scaled': true, 'diagnoses': [{'pretest': 0.9}, {'pretest': 0.6}]",
      "Likeliest: Diagnosis 1 (60%)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (BdOverview) overview = overview_of (rows[i][0]);

    assert_says (bd_overview_headline (overview), rows[i][1]);
  }
}

static void
test_one_diagnosis_says_its_start (void)
{
  const char *start =
      "Starts from 38%, given the results for the other diagnoses; it was 50% before them.";
  g_autoptr (BdOverview) overview = overview_of (THREE);
  g_autoptr (GPtrArray) reviews = bd_overview_review (overview, bd_review_new, NULL);
  g_autoptr (BdOverview) scaled =
      overview_of ("'scaled': true, 'diagnoses': [{'pretest_range': [0.8, 1]}, {'pretest': 0.6}]");
  const BdAssessment *strain = overview->rows[0].assessment;

  assert_mentions (bd_report_text (strain, reviews->pdata[0], false), start);
  assert_mentions (bd_chart_note (strain, reviews->pdata[0]), start);
  assert_mentions (bd_headline_title (strain), "given the results for the other diagnoses");
  assert_mentions (bd_diagnosis_start_sentence (scaled, 0), "The 90% entered is scaled to 60%");
  /* 0.8 / 1.4 and 1 / 1.6 */
  assert_mentions (bd_headline_detail (scaled->rows[0].assessment), "all the diagnoses: 57% to 6");
}

static bool
shows (const BdScene *scene, const char *text)
{
  g_autoptr (BdDrawing) drawing =
      bd_layout_record (&bd_overview_figure, scene, (BdSheet){ 1280, 720 });
  g_autofree char *description = bd_overview_figure.describe (scene);
  bool found = false;

  for (guint i = 0; i < drawing->labels->len; i++) {
    const char *label = g_array_index (drawing->labels, BdLabel, i).text;

    found = found || (label != NULL && strstr (label, text) != NULL);
  }
  g_assert_cmpint (found, ==, strstr (description, text) != NULL);
  return found;
}

static void
test_hiding (void)
{
  g_autoptr (BdOverview) overview = overview_of (THREE);

  for (BdHiding hiding = BD_HIDE_NOTHING; hiding <= BD_HIDE_CONDITION; hiding++) {
    const BdScene scene = { .overview = overview, .hiding = hiding, .captioned = true };

    g_assert_true (shows (&scene, "50%"));
    g_assert_cmpint (shows (&scene, "31%"), ==, hiding < BD_HIDE_RESULTS);
    g_assert_cmpint (shows (&scene, "referring"), ==, hiding == BD_HIDE_NOTHING);
    g_assert_cmpint (shows (&scene, "Scan: positive"), ==, hiding != BD_HIDE_NOTHING);
  }
}

static void
test_withheld (void)
{
  g_autoptr (BdOverview) overview = overview_of (THREE);
  const BdScene scene = { .overview = overview, .captioned = true };

  for (guint i = 0; i < overview->n_rows; i++)
    bd_assessment_withhold (overview->rows[i].assessment);
  g_assert_true (shows (&scene, "?"));
  g_assert_false (shows (&scene, "31%") || shows (&scene, "23%") || shows (&scene, "referring") ||
                  shows (&scene, "r*") || shows (&scene, "Likeliest"));
}

static void
check_reports (BdOverview *overview)
{
  g_autoptr (GPtrArray) reviews = bd_overview_review (overview, bd_review_new, NULL);
  g_autoptr (BdReport) report = bd_overview_report_new (overview, reviews, BD_PAPER_A4);
  g_autofree char *note = bd_overview_chart_note (overview, reviews);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (note), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), <=, 5);
  g_assert_cmpuint (bd_report_pages (report).count, >, overview->n_rows);
}

/* The widths, to the nearest point, at which @word stands in @report. */
static char *
widths_in_report (const BdReport *report, const char *word)
{
  const BdPages pages = bd_report_pages (report);
  g_autoptr (GBytes) pdf = bd_export_paper (&pages, BD_FORMAT_PDF, pages.width, NULL);
  g_autofree char *boxes = bd_pdf_text (pdf, "-bbox");
  g_auto (GStrv) lines = g_strsplit (boxes, "\n", -1);
  GString *widths = g_string_new (NULL);

  for (GStrv line = lines; *line != NULL; line++)
    if (strstr (*line, word) != NULL)
      g_string_append_printf (widths, "%.0f;",
                              g_ascii_strtod (strstr (*line, "xMax=") + 6, NULL) -
                                  g_ascii_strtod (strstr (*line, "xMin=") + 6, NULL));
  return g_string_free (widths, FALSE);
}

/* Bold digits are wider, and those of a name are no number. */
static void
test_digits_of_a_name (void)
{
  g_autoptr (BdOverview) overview =
      overview_of ("'diagnoses': [{'pretest': 0.5}, {'condition': 'type 1010101010 B', "
                   "'pretest': 0.1, 'tests': [{'name': 'Scan', "
                   "'sensitivity': 0.8, 'specificity': 0.8, "
                   "'result': 'positive'}]}]");
  g_autoptr (GPtrArray) reviews = bd_overview_review (overview, bd_review_new, NULL);
  g_autoptr (BdReport) whole = bd_overview_report_new (overview, reviews, BD_PAPER_A4);
  g_autoptr (BdReport) alone =
      bd_report_new (overview->rows[1].assessment, reviews->pdata[1], BD_PAPER_A4);
  g_autofree char *in_whole = widths_in_report (whole, "1010101010");
  g_autofree char *in_alone = widths_in_report (alone, "1010101010");

  g_assert_cmpstr (in_alone, !=, "");
  bd_assert_contains (in_whole, in_alone);
}

/* The hard cases, so many at a time, scaled so that they fit together. */
static void
test_layout (gconstpointer data)
{
  const guint count = GPOINTER_TO_UINT (data);

  for (guint first = 0; first < bd_hard_case_count (); first += MAX (count, 4)) {
    g_autoptr (BdDifferential) inputs = bd_differential_new ();

    for (guint i = 0; i < count; i++)
      bd_differential_add (
          inputs, bd_hard_case_new (bd_hard_case_name ((first + i) % bd_hard_case_count ())));
    bd_differential_set_scaled (inputs, true);
    bd_differential_set_exclusive (inputs, first % 8 != 4);

    g_autoptr (BdOverview) overview = bd_overview_new (inputs, NULL);
    g_assert_true (overview->is_complete);

    const BdScene scene = { .overview = overview };
    g_autoptr (BdDrawing) drawing =
        bd_layout_record (&bd_overview_figure, &scene, (BdSheet){ 480, 320 });

    for (guint i = 0; i <= count; i++)
      g_assert_cmpint (bd_drawing_find (drawing, (int) i) != NULL, ==, i < count);
    bd_layout_sweep (&bd_overview_figure, scene);
    if (first == 0)
      check_reports (overview);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/overview/sentences", test_sentences);
  g_test_add_func ("/overview/most-pressing", test_most_pressing);
  g_test_add_func ("/overview/precision", test_precision);
  g_test_add_func ("/overview/chart-note", test_chart_note);
  g_test_add_func ("/overview/headlines", test_headlines);
  g_test_add_func ("/overview/one-diagnosis-says-its-start", test_one_diagnosis_says_its_start);
  g_test_add_func ("/overview/hiding", test_hiding);
  g_test_add_func ("/overview/withheld", test_withheld);
  g_test_add_func ("/overview/digits-of-a-name", test_digits_of_a_name);
  g_test_add_data_func ("/overview/layout/one", GUINT_TO_POINTER (1), test_layout);
  g_test_add_data_func ("/overview/layout/five", GUINT_TO_POINTER (5), test_layout);
  g_test_add_data_func ("/overview/layout/twelve", GUINT_TO_POINTER (12), test_layout);
  return g_test_run ();
}
