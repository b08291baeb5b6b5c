/* A verdict is at most two sentences, and they hide no doubt. */
#include "support/bd-fixtures.h"
#include "text/case/bd-plan-people-text.h"
#include "text/case/bd-verdict-text.h"

#define TEST(name, rest) "{'name': '" name "', 'sensitivity': 0.9, 'specificity': 0.8" rest "}"

static void
assert_brief (const char *members, const char *expected, bool has_more)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (members);
  g_autofree char *detail = NULL;
  g_autofree char *brief = bd_verdict_brief (assessment, &detail);

  g_assert_cmpstr (brief, ==, expected);
  g_assert_cmpint (!g_str_equal (brief, detail), ==, has_more);
}

static void
test_examples (void)
{
  assert_brief ("'action': 'treating', 'pretest': 0.2, 'costs': [{'ratio': 3}]",
                "At 20%, treating pays only if failing to act is more than 4 times as costly as "
                "acting needlessly. With r = 3, the threshold probability p* is 25%.",
                false);
  assert_brief ("'action': 'treating', 'pretest': 0.2, 'costs': [{'name': 'money', 'ratio': 1}, "
                "{'name': 'time', 'ratio': 2}, {'name': 'pain', 'ratio': 9}]",
                "At 20%, treating pays only if failing to act is more than 4 times as costly as "
                "acting needlessly. Money favours waiting; pain favours treating.",
                true);
  /* A positive result gives odds of 4.5 / 4, at which r = 0.1 still waits. */
  assert_brief ("'pretest': 0.2, 'costs': [{'ratio': 0.1}], 'tests': [" TEST ("swab", "") "]",
                "No result of “swab” would change the decision. The test’s harm is counted as "
                "zero.",
                true);
  /* 1 in 14 is harmed and 0.3 in 6 are helped, which is 1.43 times fewer. */
  assert_brief (
      "'action': 'treating', 'pretest': 0.3, 'costs': [{'benefits': [{'outcome': 'pain', "
      "'nnt': 6}], 'harms': [{'outcome': 'rash', 'nnh': 14}]}]",
      "Treating pays only if “pain” is more than 1.4 times as bad as “rash”. The outcomes "
      "were counted as equally bad.",
      true);
}

/* One positive and one negative leave odds of 1/4 × 4.5 / 8, so the plan changes at r = 7.1. */
static void
test_range_across_plans (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.2, 'costs': [{'ratio': [2, 20]}], "
                         "'tests': [" TEST ("swab", "") ", " TEST ("scan", "") "]");
  g_autofree char *detail = NULL;
  g_autofree char *brief = bd_verdict_brief (assessment, &detail);

  bd_assert_contains (brief, "Swab first; what follows depends on where r lies in your range.");
  bd_assert_contains (detail, "7.1");
  bd_assert_contains (detail, "In the rest of your range the later steps differ.");
}

static void
test_computed_ratio_is_rounded (void)
{
  /* r = 33.12 / 5 − 1 = 5.624 */
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (
      "'pretest': 0.2, 'costs': [{'benefits': [{'nnt': 5}], 'harms': [{'nnh': 33.12}]}], "
      "'tests': [" TEST ("swab", "") ", " TEST ("scan", "") "]");
  g_autofree char *heading = bd_plan_heading (assessment);

  g_assert_cmpstr (heading, ==, "The best plan at 20% and r = 5.6");
}

static guint
count_sentences (const char *text)
{
  guint count = g_str_has_suffix (text, ".");

  for (const char *at = text; (at = strstr (at, ". ")) != NULL; at++)
    count++;
  return count;
}

static bool
has_either (const char *text, const char *const words[2])
{
  return strstr (text, words[0]) != NULL || strstr (text, words[1]) != NULL;
}

static void
test_any_case (void)
{
  static const struct {
    const char *in_detail[2];
    const char *in_brief[2];
  } doubts[] = {
    { { "does not hold across", "does not hold" }, { "does not hold across", "changes within" } },
    { { "counted as zero", "as zero" }, { "counted as zero", "as zero" } },
    { { "Left out of the plan for", "which is full" }, { "leaves out a test", "Left out" } },
    { { "no telling", "cannot tell" }, { "whether it is worth", "could not be weighed" } },
    { { "No harm is given", "harms unknown" }, { "harms unknown", "harms unknown" } },
    { { "overlap decides", "overlap decides" }, { "overlap decides", "overlap decides" } },
  };

  g_autoptr (GRand) random = g_rand_new_with_seed (19);
  guint seen[G_N_ELEMENTS (doubts)] = { 0 };

  for (int round = 0; round < 4000; round++) {
    g_autoptr (BdCase) inputs = bd_fixture_random_case (random);
    g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);

    if (assessment == NULL)
      continue;

    g_autofree char *detail = NULL;
    g_autofree char *brief = bd_verdict_brief (assessment, &detail);

    if (count_sentences (brief) > 2 || (*brief == '\0') != (*detail == '\0'))
      g_error ("Not one or two sentences: %s", brief);
    if (!g_str_equal (brief, detail) && count_sentences (detail) < 2)
      g_error ("Nothing more in “%s” than in “%s”", detail, brief);
    for (gsize i = 0; i < G_N_ELEMENTS (doubts); i++) {
      const bool is_raised = has_either (detail, doubts[i].in_detail);

      if (is_raised && !has_either (brief, doubts[i].in_brief))
        g_error ("“%s” hides a doubt of “%s”", brief, detail);
      seen[i] += is_raised;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS (doubts); i++)
    g_assert_cmpuint (seen[i], >, 0);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/verdict-brief/any-case", test_any_case);
  g_test_add_func ("/verdict-brief/examples", test_examples);
  g_test_add_func ("/verdict-brief/computed-ratio", test_computed_ratio_is_rounded);
  g_test_add_func ("/verdict-brief/range-across-plans", test_range_across_plans);
  return g_test_run ();
}
