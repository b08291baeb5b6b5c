/* The glossary's numbers, for Tiemens's example and for any case. */
#include "support/bd-fixtures.h"
#include "text/teaching/bd-glossary.h"

#define TEST "{'sensitivity': 0.83, 'specificity': 0.8"

static void
assert_example (const BdAssessment *assessment, BdTerm term, const char *part)
{
  g_autofree char *example = bd_term_example (term, assessment, 0, 0);

  g_assert_cmpint (example != NULL, ==, part != NULL);
  if (example != NULL && part != NULL)
    bd_assert_contains (example, part);
}

static void
test_tiemens (void)
{
  static const char *const parts[BD_N_TERMS] = {
    [BD_TERM_PRETEST] = "11%",
    [BD_TERM_SENSITIVITY] = "83%",
    [BD_TERM_SPECIFICITY] = "80%",
    [BD_TERM_FALSE_POSITIVE_RATE] = "20%",
    [BD_TERM_FREQUENCIES] = "91 of the 269",
    [BD_TERM_TP] = "91",
    [BD_TERM_FN] = "19",
    [BD_TERM_FP] = "178",
    [BD_TERM_TN] = "712",
    [BD_TERM_PPV] = "34%",
    [BD_TERM_NPV] = "97%",
    [BD_TERM_ODDS] = "8.1",
    [BD_TERM_LR_POSITIVE] = "by 4.",
    [BD_TERM_LR_NEGATIVE] = "by 0.21",
    [BD_TERM_POSTTEST] = "now 34%",
    [BD_TERM_RATIO] = "3",
    [BD_TERM_BOUNDARY] = "r* is 1.9",
    [BD_TERM_THRESHOLD] = "p* is 25%",
    [BD_TERM_EXPECTED_COST] = "acting 0.66",
  };
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (
      "'pretest': 0.11, 'costs': [{'ratio': 3}], 'tests': [" TEST ", 'result': 'positive'}]");

  for (BdTerm term = 0; term < BD_N_TERMS; term++)
    assert_example (assessment, term, parts[term]);
}

static void
test_what_applies (void)
{
  g_autoptr (BdAssessment) pending =
      bd_fixture_assess ("'pretest': 0.11, 'tests': [" TEST ", 'name': 'scan'}, " TEST "}]");
  g_autoptr (BdAssessment) untested =
      bd_fixture_assess ("'pretest': 0.2, 'pretest_ci': [0.1, 0.3], 'costs': [{'ratio': 5}]");

  /* r* is 8.09, and two results multiply the odds by 4.15² or by 0.2125². */
  assert_example (pending, BD_TERM_TEST_ZONE, "between 0.47 and 179");
  assert_example (pending, BD_TERM_SENSITIVITY, "Scan: 83%");
  assert_example (pending, BD_TERM_POSTTEST, NULL);
  assert_example (pending, BD_TERM_THRESHOLD, NULL);
  assert_example (untested, BD_TERM_SENSITIVITY, NULL);
  assert_example (untested, BD_TERM_INTERVAL, "from 10% to 30%");
  assert_example (untested, BD_TERM_ROBUST, "not robust");
}

static void
test_withheld_verdict (void)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (
      "'pretest': 0.11, 'pretest_ci': [0.1, 0.2], 'costs': [{'ratio': 3}], 'tests': [" TEST
      ", 'result': 'positive'}, " TEST "}]");
  static const BdTerm silent[] = { BD_TERM_POSTTEST,  BD_TERM_INTERVAL,      BD_TERM_BOUNDARY,
                                   BD_TERM_THRESHOLD, BD_TERM_EXPECTED_COST, BD_TERM_TEST_ZONE };

  for (gsize i = 0; i < G_N_ELEMENTS (silent); i++)
    assert_example (assessment, silent[i], "");
  bd_assessment_withhold (assessment);
  for (gsize i = 0; i < G_N_ELEMENTS (silent); i++)
    assert_example (assessment, silent[i], NULL);
  assert_example (assessment, BD_TERM_SENSITIVITY, "83%");
  assert_example (assessment, BD_TERM_RATIO, "3");
}

static void
test_no_undefined_number (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GRegex) undefined = g_regex_new ("\\b(nan|inf)\\b|\\(null\\)| [–—][ .;]", 0, 0, NULL);

  for (int i = 0; i < 500; i++) {
    g_autoptr (BdCase) inputs = bd_fixture_random_case (random);
    g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);

    for (BdTerm term = 0; assessment != NULL && term < BD_N_TERMS; term++) {
      g_autofree char *example = bd_term_example (term, assessment, 0, 0);

      if (example != NULL && g_regex_match (undefined, example, 0, NULL))
        g_test_fail_printf ("%s: %s", bd_term_name (term), example);
    }
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/glossary/tiemens", test_tiemens);
  g_test_add_func ("/glossary/what-applies", test_what_applies);
  g_test_add_func ("/glossary/withheld-verdict", test_withheld_verdict);
  g_test_add_func ("/glossary/no-undefined-number", test_no_undefined_number);
  return g_test_run ();
}
