#include "support/bd-fixtures.h"
#include "text/case/bd-chart-note.h"
#include "text/case/bd-report-text.h"
#include "text/common/bd-parse.h"

static void
test_typed_ranges (void)
{
  static const char *const good[] = { "10 to 30%",          "10-30%",        "10–30 %",
                                      "10% to 30%",         "10 - 30",       "10 tot 30%",
                                      "von 10 bis 30 %",    "del 10 al 30%", "10 a 30",
                                      "1 in 10 to 3 in 10", "1e1-30,0" };
  static const char *const bad[] = { "30 to 10%",  "10 to",    "10-",    "10 t",
                                     "10 to 130%", "10-20-30", "10 to x" };
  static const char *const other[] = { "",        "10",         "-10",      "1e-3",
                                       "1 in 10", "3 out of 7", "1 van 10", "1 de cada 10" };
  BdRange range;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_assert_true (bd_parse_range (good[i], BD_SYNTAX_WINDOW, &range));
    g_assert_cmpfloat (range.low, ==, 0.1);
    g_assert_cmpfloat (range.high, ==, 0.3);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_assert_true (bd_is_range (bad[i]));
    g_assert_false (bd_parse_range (bad[i], BD_SYNTAX_WINDOW, &range));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (other); i++)
    g_assert_false (bd_is_range (other[i]));
  g_assert_false (bd_parse_range ("10 to 30", BD_SYNTAX_COMMAND_LINE, &range));
  g_assert_true (bd_parse_range ("0.5-2%", BD_SYNTAX_COMMAND_LINE, &range));
  g_assert_cmpfloat (range.low, ==, 0.005);
}

static char *
report_of (const char *members)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (members);
  g_autoptr (BdReview) review = bd_review_new (assessment->inputs, assessment, NULL);

  review->pretest_caveat = g_strdup ("Only for adults.");
  return bd_report_text (assessment, review, false);
}

/* With an LR of 8, odds of 1:9 and 3:7 become 8/17 and 24/31. */
static void
test_range_sentences (void)
{
  g_autofree char *text =
      report_of ("'pretest_range': [0.1, 0.3], 'costs': [{'ratio': 4}], "
                 "'tests': [{'sensitivity': 0.8, 'specificity': 0.9, 'result': 'positive'}]");

  bd_assert_contains (text, "10% to 30%, of which the middle is used: 20%");
  bd_assert_contains (text, "Across the pre-test range: 47% to 77%.");
  bd_assert_contains (text, "This holds across the range");
  g_assert_null (strstr (text, "95%"));
}

static void
test_score_sentences (void)
{
  g_autofree char *text =
      report_of ("'pretest': 0.1, 'pretest_source': {'citation': 'Made up'}, " BD_FIXTURE_SCORE (
          "false, true, 1"));

  bd_assert_contains (text, "Pre-test probability: 10%\n"
                            "  Made-up score · Total 0.5, in the band “low”\n"
                            "  Counted: Rash (+1.5); Age: Old (−1). Not ticked: Fever.\n"
                            "  Source: Made up\n"
                            "  Only for adults.\n");
}

static void
test_score_in_the_note (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.1, " BD_FIXTURE_SCORE ("false, true, 1"));
  g_autoptr (BdReview) review = bd_review_new (assessment->inputs, assessment, NULL);
  g_autofree char *note = bd_chart_note (assessment, review);

  bd_assert_contains (note,
                      "0.5. Counted: Rash (+1.5); Age: Old (−1). Not ticked: Fever. Pre-test");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/pretest-text/typed-ranges", test_typed_ranges);
  g_test_add_func ("/pretest-text/range-sentences", test_range_sentences);
  g_test_add_func ("/pretest-text/score-sentences", test_score_sentences);
  g_test_add_func ("/pretest-text/score-in-the-note", test_score_in_the_note);
  return g_test_run ();
}
