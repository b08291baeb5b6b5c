/* From qualitative answers to r. */
#include "core/case/bd-judge.h"
#include "core/case/bd-work-up.h"
#include "support/bd-fixtures.h"

static void
test_answers_mean_what_they_say (void)
{
  static const struct {
    BdRange edges;
    const char *meaning; /* act, test, wait or open */
  } rows[] = { { { 15, 15 }, "awwo" }, { { 1, 1 }, "awo" },        { { 0.2, 0.2 }, "awo" },
               { { 2, 40 }, "atwwo" }, { { 0.5, 8 }, "attwo" },    { { 0.1, 0.5 }, "aatwo" },
               { { 0, 8 }, "atto" },   { { 2, INFINITY }, "twwo" } };

  static const char letters[] = { [BD_VERDICT_ACT] = 'a',
                                  [BD_VERDICT_TEST] = 't',
                                  [BD_VERDICT_WAIT] = 'w',
                                  [BD_VERDICT_OPEN] = 'o' };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    BdRange answers[BD_MAX_ANSWERS];
    const guint count = bd_judge_answers (rows[i].edges, NULL, NULL, answers);

    g_assert_cmpuint (count, ==, strlen (rows[i].meaning));
    for (guint k = 0; k < count; k++)
      g_assert_cmpint (letters[bd_judge_ratio (answers[k], rows[i].edges)], ==, rows[i].meaning[k]);
  }
}

/* Between r = 2 and 2 + n, each of n tests comes first for one unit. */
static void
test_answers_settle_the_first_test (void)
{
  for (guint n = 1; n <= 8; n++) {
    g_autoptr (GArray) zones = g_array_new (FALSE, FALSE, sizeof (BdZone));
    BdRange answers[BD_MAX_ANSWERS];

    for (guint i = 0; i < n; i++)
      g_array_append_vals (zones, &(BdZone){ { 2 + i, 3 + i }, BD_VERDICT_TEST, i }, 1);

    const guint count = bd_judge_answers ((BdRange){ 2, 2 + n }, zones, NULL, answers);
    g_assert_cmpuint (count, ==, n <= 4 ? n + 4 : 5);
    for (guint i = 0; i < n && n <= 4; i++)
      g_assert_cmpint (bd_zones_first_test (zones, answers[n - i]), ==, i);
  }
}

/* At even odds two positives give odds of 16, one of each 1 and two negatives 1/16. Acting takes
 * both positives below r = 1 and either above it; at 20% these ratios are four times as high. */
static void
test_answers_settle_the_plan (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.2, 'tests': [{'sensitivity': 0.8, 'specificity': 0.8}, "
                         "{'sensitivity': 0.8, 'specificity': 0.8}]");
  const double lows[] = { 64, 4, 1, 0.25, 0, 0 };
  BdRange answers[BD_MAX_ANSWERS];
  const guint count = bd_judge_answers (assessment->edges, assessment->zones,
                                        assessment->work_up.stretches, answers);

  g_assert_cmpuint (count, ==, G_N_ELEMENTS (lows));
  for (guint i = 0; i < count; i++)
    bd_assert_close (answers[i].low, lows[i]);
}

static void
test_trade_offs_close_in (void)
{
  for (int step = -40; step <= 50; step++) {
    const double truth = exp (step / 5.0);
    BdRange known = { 0, INFINITY };

    for (int question = 0; question < BD_TRADE_OFF_QUESTIONS; question++) {
      const double offer = bd_trade_off_next (known);

      g_assert_true (offer > known.low && offer < known.high);
      *(truth > offer ? &known.low : &known.high) = offer;
    }
    g_assert_true (isnan (bd_trade_off_next (known)));
    if (truth > 0.001 && truth < 10000)
      g_assert_cmpfloat (known.high / known.low, <, 3.4);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/judge/answers-settle-the-first-test", test_answers_settle_the_first_test);
  g_test_add_func ("/judge/answers-settle-the-plan", test_answers_settle_the_plan);
  g_test_add_func ("/judge/answers-mean-what-they-say", test_answers_mean_what_they_say);
  g_test_add_func ("/judge/trade-offs-close-in", test_trade_offs_close_in);
  return g_test_run ();
}
