/* What the report says in each situation. */
#include "support/bd-fixtures.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-caution-text.h"
#include "text/case/bd-form-text.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-judge-text.h"
#include "text/case/bd-people-text.h"
#include "text/case/bd-report-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-names.h"

#define DEPRESSION(result)                                                                         \
  "'condition': 'depression', 'action': 'treating', 'pretest': 0.11, 'tests': [{'name': "          \
  "'BDI-II', 'sensitivity': 0.83, 'specificity': 0.8, 'result': '" result "'}]"
#define AT_20(costs) "'action': 'treating', 'pretest': 0.2, 'costs': [" costs "]"
#define SWAB(harm)                                                                                 \
  ", 'tests': [{'name': 'swab', 'sensitivity': 0.9, 'specificity': 0.8, 'harm': " #harm "}]"

static char *
report_of (const BdAssessment *assessment)
{
  g_autoptr (BdReview) review = bd_review_new (assessment->inputs, assessment, NULL);

  return bd_report_text (assessment, review, true);
}

static void
assert_says (const char *members, const char *words)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (members);
  g_autofree char *report = report_of (assessment);

  bd_assert_contains (report, words);
}

static void
assert_never_says (const char *members, const char *words)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (members);
  g_autofree char *report = report_of (assessment);

  g_assert_null (strstr (report, words));
}

static void
test_headline (void)
{
  assert_says (DEPRESSION ("positive"),
               "34% probability of depression after a positive BDI-II.\nAbout 1 in 3, up from 11%. "
               "A negative result would have given 2.6%.");
  assert_says (DEPRESSION ("positive"), "91 found, 19 missed, 178 false alarms, 712 cleared");
  assert_says (DEPRESSION ("negative"), "down from 11%. The probability that it is absent is 97%.");
  assert_says (DEPRESSION ("pending"), "A positive BDI-II would give 34%, a negative one 2.6%.");
}

static void
test_boundary (void)
{
  assert_says ("'pretest': 0.06", "only if failing to act is more than 15.7 times as costly");
  assert_says ("'pretest': 0.5", "if failing to act is more costly than acting needlessly");
  assert_says ("'pretest': 0.8", "unless acting needlessly is more than 4 times as costly");
  assert_says ("'pretest': 0", "acting never pays");
  assert_says ("'pretest': 1", "acting is never needless");
  assert_says ("'pretest': 0.06, 'costs': [{'ratio': 15.7}]", "more than 15.67 times");
}

static void
test_each_verdict (void)
{
  assert_says (AT_20 ("{'ratio': 3}"), "Waiting has the lower expected cost");
  assert_says (AT_20 ("{'ratio': 3}"), "With r = 3, the threshold probability p* is 25%.");
  assert_says (AT_20 ("{'ratio': 5}"), "Treating has the lower expected cost");
  assert_says (AT_20 ("{'ratio': 4}"), "A toss-up");
  assert_says (AT_20 ("{'ratio': [1, 9]}"), "Still open");
  assert_says (AT_20 ("{'ratio': 1}, {'ratio': [0, 4]}"), "Every consideration favours waiting");
  assert_says (AT_20 ("{'ratio': 4}, {'ratio': 9}"),
               "Apart from a toss-up, the considerations favour treating");
  assert_says (AT_20 ("{'name': 'Clinician', 'ratio': 12}, {'name': 'Patient', 'ratio': 2}"),
               "Clinician favours treating, by a factor of 3. Patient favours waiting, by a factor "
               "of 2. You ranked Clinician first.");
}

static void
test_whether_to_test (void)
{
  assert_says (AT_20 ("{'ratio': 4}") SWAB (0), "The test is worth doing");
  assert_says (AT_20 ("") SWAB (0), "between 0.89 and 32, a positive swab favours treating");
  assert_says (AT_20 ("{'ratio': 50}") SWAB (0), "No result of “swab” would change the decision.");
  assert_says (AT_20 ("{'ratio': 30}") SWAB (0.1), "not by enough to outweigh the harm");
  assert_says (AT_20 ("{'ratio': 30}") SWAB (0.7), "At any r, the harm of “swab” outweighs");
}

static void
test_doubts_are_voiced (void)
{
  assert_says (AT_20 ("{'ratio': 10}") ", 'pretest_ci': [0.1, 0.3]",
               "This holds across the whole interval.");
  assert_says (AT_20 ("{'ratio': 8}") ", 'pretest_ci': [0.1, 0.3]", "at 10% it would be “waiting”");
  /* r* is 9 at 10% and 7/3 at 30%; the swab divides it by 4.5 and multiplies it by 8. */
  assert_says (AT_20 ("{'ratio': [1, 4]}") ", 'pretest_ci': [0.1, 0.3]",
               "across the interval: at 30% it would change if r is over 2.3.");
  assert_says (AT_20 ("{'ratio': [4, 20]}") ", 'pretest_ci': [0.1, 0.3]",
               "across the interval: at 10% it would change if r is under 9.");
  assert_says (AT_20 ("{'ratio': [1, 30]}") SWAB (0) ", 'pretest_ci': [0.1, 0.3]",
               "at 10% it would change if r is under 2; at 30% it would change if r is over 18.7.");
  assert_says (DEPRESSION ("positive") ", 'pretest_ci': [0.1, 0.3]",
               "Taken as exact, since no interval was given: the figures of BDI-II.");
  assert_says ("'pretest_counts': {'cases': 0, 'total': 10}", "At most 28% probability");
  assert_says ("'pretest_counts': {'cases': 10, 'total': 10}", "At least 72% probability");
  assert_says ("'pretest': 0.2, 'tests': [{'sensitivity': 0.3, 'specificity': 0.4}]",
               "worse than chance");
  assert_says ("'pretest': 0.2, 'tests': [{'counts': {'tp': 9, 'fn': 1, 'fp': 0, 'tn': 10}}]",
               "has an empty cell");
  assert_says ("'pretest': 0.2, 'tests': [{'lr_positive': 3, 'lr_negative': 0.5, 'result': "
               "'positive'}, {'lr_positive': 3, 'lr_negative': 0.5, 'result': 'negative'}]",
               "independent");
}

static void
test_people (void)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (DEPRESSION ("positive"));
  g_autofree char *fraction =
      bd_people_fraction (assessment->inputs, assessment->steps, BD_POSITIVE, true);

  g_assert_cmpstr (fraction, ==, "91 of the 269 who test positive have depression: 34%");
  assert_says (DEPRESSION ("positive") ", 'population': 10", "1 found, fewer than 1 missed");
}

static void
assert_answers (BdRange edges, const char *expected)
{
  BdRange answers[BD_MAX_ANSWERS];
  const guint count = bd_judge_answers (edges, NULL, NULL, answers);
  g_auto (GStrv) labels = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    labels[i] = bd_answer_label (answers, count, i, edges);

  g_autofree char *joined = g_strjoinv ("|", labels);
  g_assert_cmpstr (joined, ==, expected);
}

static void
test_questions (void)
{
  const BdRange high = { 47.0 / 3, 47.0 / 3 };
  const BdRange low = { 0.25, 0.25 };
  g_autofree char *usual = bd_judge_question (high);
  g_autofree char *turned = bd_judge_question (low);

  g_assert_cmpstr (usual, ==, "Is failing to act at least 15.7 times as bad as acting needlessly?");
  g_assert_cmpstr (turned, ==, "Is acting needlessly more than 4 times as bad as failing to act?");
  assert_answers (high, "Yes|Worse, but not that much|Acting needlessly is worse|Unsure");
  assert_answers (low, "No|Yes|Unsure");
  assert_answers ((BdRange){ 1, 1 }, "Yes|No|Unsure");
  assert_answers ((BdRange){ 1 / 18.4, 446 }, "Failing to act: over 446 times|"
                                              "Failing to act: up to 446 times|"
                                              "Acting needlessly: up to 18.4 times|"
                                              "Acting needlessly: over 18.4 times|Unsure");
  assert_answers ((BdRange){ 1 / 12.34, 1 / 12.12 },
                  "Failing to act is worse|Acting needlessly: up to 12.1 times|"
                  "Acting needlessly: 12.1 to 12.3 times|"
                  "Acting needlessly: over 12.3 times|Unsure");
  assert_answers ((BdRange){ 1.004, INFINITY },
                  "Failing to act: over 1.004 times|"
                  "Failing to act: up to 1.004 times|Acting needlessly is worse|Unsure");
  assert_answers ((BdRange){ 0, 0 }, "Failing to act is worse|Acting needlessly is worse|Unsure");
}

static void
test_names_stay_text (void)
{
  g_autofree char *endless = g_strnfill (5000, 'x');
  const BdName cut = bd_name (endless, "");

  g_assert_cmpint (g_utf8_strlen (cut.text, -1), ==, BD_NAME_CHARACTERS + 1);
  assert_says ("'pretest': 0.2, 'condition': '<b>%s\\n&%n'", "probability of <b>%s &%n.");
}

static void
test_any_case_reads_well (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (GRegex) garbled =
      g_regex_new ("\\b(nan|inf|null)\\b|\\.\\.|%%|[ (]−0\\b(?!\\.)|∞ times|of – "
                   "|(than|=|least|most|between|factor of) [<>]",
                   G_REGEX_CASELESS, 0, NULL);

  for (int round = 0; round < 3000; round++) {
    g_autoptr (BdCase) inputs = bd_fixture_random_case (random);
    g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);
    g_autofree char *report = assessment != NULL ? report_of (assessment) : NULL;

    if (report != NULL &&
        (!g_utf8_validate (report, -1, NULL) || g_regex_match (garbled, report, 0, NULL)))
      g_error ("Garbled: %s", report);
  }
}

static void
test_typed_counts (void)
{
  static const struct {
    const char *typed;
    double cases;
    double total;
  } records[] = { { "37 of 323", 37, 323 },
                  { "2,500 of 10,400", 2500, 10400 },
                  { "12 000 of 48 000", 12000, 48000 },
                  { "1.234/5.678", 1234, 5678 } };

  static const char *const others[] = { "3 per 100,000", "1 in 37", "37:323",
                                        "2.5 of 8",      "9 of 3",  "37" };
  double cases;
  double total;

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++) {
    g_assert_true (bd_typed_counts (records[i].typed, &cases, &total));
    g_assert_cmpfloat (cases, ==, records[i].cases);
    g_assert_cmpfloat (total, ==, records[i].total);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (bd_typed_counts (others[i], &cases, &total));
  g_assert_cmpfloat (bd_likely_meant ("0.11", &bd_field_pretest, 0.0011), ==, 0.11);
  g_assert_true (isnan (bd_likely_meant ("1", &bd_field_pretest, 0.01)));
}

static void
test_zone_ends_differ (void)
{
  /* With r = 1 the ends are 0.499 / (0.499 + 0.501) and its complement. */
  assert_says (AT_20 ("{'ratio': 1}") ", 'tests': [{'sensitivity': 0.501, 'specificity': 0.501}]",
               "from 49.9% to 50.1%");
  assert_says (AT_20 ("{'ratio': 1e-9}") SWAB (0), "This assumes r = 0.000000001. No result");
  assert_says (AT_20 ("{'ratio': 1e13}") SWAB (0), "This assumes r = 1×10¹³. No result");
}

static void
test_echo (void)
{
  static const struct {
    const char *typed;
    BdKind kind;
    double value;
    const char *echo;
  } rows[] = {
    { "0.0000001", BD_KIND_RATIO, 1e-7, NULL },
    { "1e-7", BD_KIND_RATIO, 1e-7, "Read as 0.0000001" },
    { "1e15", BD_KIND_RATIO, 1e15, "Read as 1×10¹⁵" },
    { "1,500", BD_KIND_RATIO, 1500, "Read as 1500" },
    { "inf", BD_KIND_RATIO, INFINITY, "Read as ∞" },
    { "-5", BD_KIND_SIGNED_AMOUNT, -5, NULL },
    { "8.3", BD_KIND_PROBABILITY, 0.083, NULL },
    { "0,00001", BD_KIND_PROBABILITY, 1e-7, "Read as 0.00001%" },
    { "99,999999999", BD_KIND_PROBABILITY, 0.99999999999, "Read as 99.999999999%" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *echo = bd_echo (rows[i].typed, rows[i].kind, rows[i].value);

    g_assert_cmpstr (echo, ==, rows[i].echo);
  }
}

static void
test_which_intervals_count (void)
{
  static const char members[] =
      "'pretest_counts': {'cases': 110, 'total': 1000}, 'costs': [{'ratio': 500}], 'tests': "
      "[{'name': 'first', 'sensitivity': 0.8, 'specificity': 0.8, 'result': 'positive'}, "
      "{'counts': {'tp': 80, 'fn': 20, 'fp': 20, 'tn': 80}}]";

  assert_says (members, "no interval was given: the figures of “first”. Whether to test is judged "
                        "from the test’s estimates");
  assert_says (members, "holds across the interval of the probability before that test");
}

#define WITH(tests) "'pretest': 0.2, 'tests': [" tests "]"
#define NAMED(name, rest) "{'name': '" name "', " rest "}"
#define RATES(se, sp, result)                                                                      \
  "'sensitivity': " #se ", 'specificity': " #sp ", 'result': '" result "'"
#define POSITIVE RATES (0.9, 0.8, "positive")
#define NOT_DONE RATES (0.9, 0.8, "pending")
#define LEVELS(low, high, result)                                                                  \
  "'levels': [{'name': 'low', 'lr': " #low "}, {'name': 'high', 'lr': " #high                      \
  "}], 'result': '" result "'"
#define FINDING(lr) "'levels': [{'name': 'seen', 'lr': " #lr "}], 'result': 'seen'"
#define LONG_NAME                                                                                  \
  "Made-up questionnaire for the early recognition of something rare, second edition"

static void
test_every_form_and_name (void)
{
  static const char *const rows[][2] = {
    { WITH ("{" POSITIVE "}"), "after a positive test.\n" },
    { WITH (NAMED ("CT", POSITIVE)), "after a positive CT.\n" },
    { WITH (NAMED ("D-dimer", POSITIVE)), "after a positive D-dimer.\n" },
    { WITH (NAMED ("PHQ-9 (10 or more)", POSITIVE)), "after a positive PHQ-9 (10 or more).\n" },
    { WITH (NAMED ("wound swab", POSITIVE)), "after a positive wound swab.\n" },
    { WITH (NAMED ("Digital screening mammogram", POSITIVE)),
      "after a positive result on “Digital screening mammogram”.\n" },
    { WITH ("{" POSITIVE "}, {" NOT_DONE "}"), "after a positive result on test 1.\n" },
    { WITH ("{" POSITIVE "}, {" NOT_DONE "}"), "A positive result on test 2 would give" },
    { WITH ("{" NOT_DONE "}"), "A positive result would give 53%, a negative one 3%." },
    { WITH ("{" NOT_DONE "}") ", 'costs': [{'ratio': 99}]", "No result of the test would change" },
    { WITH ("{" FINDING (0.125) "}"), "after a finding with a likelihood ratio of 0.125.\n" },
    { WITH ("{" FINDING (0.125) "}"), "\nFinding, seen: 20% → 3%; likelihood ratio 0.125\n" },
    { WITH (NAMED ("Rash", FINDING (4))), "after the finding “Rash” (seen).\n" },
    { WITH ("{" LEVELS (0.5, 4, "high") "}"), "after a result of “high”.\n" },
    { WITH (NAMED ("PHQ-9", LEVELS (0.5, 4, "high"))), "after a result of “high” on PHQ-9.\n" },
    { WITH (NAMED ("CAGE score", LEVELS (0.5, 4, "pending"))),
      "The result of “CAGE score” could make it anything from 11% to 50%." },
    { WITH (NAMED (LONG_NAME, POSITIVE)), "after a positive test.\n" },
    { WITH (NAMED (LONG_NAME, POSITIVE)), "\n" LONG_NAME ", positive: 20% → 53%" },
    { WITH (NAMED (LONG_NAME, POSITIVE) ", {" NOT_DONE "}"),
      "on “Made-up questionnaire for the early recognition of something…”.\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_says (rows[i][0], rows[i][1]);
  g_assert_cmpstr (
      bd_name ("Made-up rule for urine dipsticks (nitrite, or leucocytes plus blood)", "").text, ==,
      "Made-up rule for urine dipsticks…");
  g_assert_cmpstr (
      bd_name ("A made-up name with a comma just before its longest word, incomprehensibilities",
               "")
          .text,
      ==, "A made-up name with a comma just before its longest word…");
}

static void
test_levels_that_lean_one_way (void)
{
  assert_says (WITH ("{" LEVELS (2, 4, "high") "}"), "Note: No level of the test lowers");
  assert_says (WITH ("{" LEVELS (1, 4, "pending") "}"), "Note: No level of the test lowers");
  assert_says (WITH (NAMED ("CT", LEVELS (0.1, 0.5, "low"))), "Note: No level of CT raises");
  assert_never_says (WITH ("{" LEVELS (0.5, 4, "high") "}"), "Note:");
  assert_never_says (WITH ("{" LEVELS (1, 1, "high") "}"), "Note:");
  assert_never_says (WITH ("{" FINDING (4) "}"), "Note:");
}

static void
test_typed_certainty (void)
{
  assert_says (WITH ("{" RATES (0.9, 1, "positive") "}"),
               "Note: No study can show a specificity of 100%: enter the counts of the test.");
  assert_says (WITH ("{" RATES (0.9, 1, "pending") "}"), "show a specificity of 100%");
  assert_says (WITH ("{" RATES (0.9, 1, "positive") ", 'sensitivity_ci': [0.8, 0.95]}"),
               "show a specificity of 100%");
  assert_says (WITH ("{" RATES (1, 0.8, "negative") "}"), "show a sensitivity of 100%");
  assert_says (WITH ("{" RATES (0, 0.8, "positive") "}"), "show a sensitivity of 0%");
  assert_says (WITH ("{" FINDING (0) "}"), "show a likelihood ratio of 0:");
  assert_says (WITH ("{'lr_positive': 'inf', 'lr_negative': 0.5, 'result': 'positive'}"),
               "show a likelihood ratio of ∞:");
  assert_never_says (WITH ("{" RATES (0.9, 1, "negative") "}"), "No study");
  assert_never_says (WITH ("{" RATES (0.9, 1, "positive") ", 'specificity_ci': [0.9, 1]}"),
                     "No study");
  assert_never_says (
      WITH ("{'counts': {'tp': 9, 'fn': 1, 'fp': 0, 'tn': 10}, 'result': 'positive'}"), "No study");
}

static void
test_extreme_ratios (void)
{
  g_autofree char *question = bd_judge_question ((BdRange){ 2e13, 2e13 });
  g_autofree char *implied = bd_implied_sentence (0.5, 1e-305);

  assert_says ("'pretest': 1e-20", "is more than 1×10²⁰ times as costly");
  assert_says ("'pretest': 0.5, 'tests': [{" FINDING (1e20) "}]",
               "is more than 1×10²⁰ times as costly as failing to act (r* <\u00a010⁻⁹).");
  assert_says ("'pretest': 1e-20, 'tests': [{" NOT_DONE "}]", "between 2.2222×10¹⁹ and 8×10²⁰,");
  assert_says (AT_20 ("{'ratio': 4e13}, {'ratio': 1}"), "by a factor of 1×10¹³.");
  bd_assert_contains (question, "at least 2×10¹³ times");
  bd_assert_contains (implied, "r of at least 1×10³⁰⁰.");
  g_assert_cmpstr (bd_percent_hedged ((BdEstimate){ 0, 0, 1e-12 }).text, ==, "<\u00a00.000001%");
  g_assert_cmpstr (bd_percent_hedged ((BdEstimate){ 1, 1e-12, 1 }).text, ==, "at least 0%");
}

static void
test_no_control_characters (void)
{
#define ODD "a\\u001bb\\r\\nc\\u0085d"
  static const char members[] =
      "'pretest': 0.2, 'condition': '" ODD "', 'setting': '" ODD "', 'action': '" ODD
      "', 'notes': '" ODD "', 'costs': [{'name': '" ODD
      "', 'ratio': 1}, {'ratio': 9}], 'tests': [{'name': '" LONG_NAME ODD
      "', 'levels': [{'name': '" LONG_NAME ODD "', 'lr': 2}], 'source': {'citation': '" ODD "'}}]";

  assert_says (members, "  Source: a b c d\n");
  assert_says (members, "\n\na b\nc d\n");
  assert_never_says (members, "\033");
  assert_never_says (members, "\r");
  assert_never_says (members, "\xc2\x85");
  g_assert_cmpstr (bd_name ("\033", "unnamed").text, ==, "unnamed");
  g_assert_true (g_utf8_validate (bd_name ("a\xf8\x88\x80\x80\x80", "").text, -1, NULL));
}

static void
test_german_need_not_decline (void)
{
  const BdName several = bd_name ("akuter Infarkt", "");

  g_assert_cmpstr (bd_undeclined (BD_GERMAN, several).text, ==, "„akuter Infarkt“");
  g_assert_cmpstr (bd_undeclined (BD_GERMAN, bd_name ("Infarkt", "")).text, ==, "Infarkt");
  g_assert_cmpstr (bd_undeclined (BD_GERMAN, bd_name ("Anämie", "")).text, ==, "Anämie");
  g_assert_cmpstr (bd_undeclined (BD_GERMAN, bd_name ("Läuse", "")).text, ==, "„Läuse“");
  g_assert_cmpstr (bd_undeclined (BD_DUTCH, several).text, ==, "akuter Infarkt");
}

static void
test_in_the_window (void)
{
  static const struct {
    const char *members;
    const char *brief;
    const char *heading;
  } rows[] = {
    { DEPRESSION ("negative"),
      "About 1 in 39, down from 11%. A positive result would have given 34%.",
      "Is 2.6% enough to act on?" },
    { DEPRESSION ("pending"),
      "About 1 in 9. A positive BDI-II would give 34%, a negative one 2.6%.",
      "Is the test worth doing?" },
    { DEPRESSION ("pending") ", 'pretest_ci': [0.08, 0.15]",
      "95% interval: 8% to 15%. A positive BDI-II would give 34%, a negative one 2.6%.",
      "Is the test worth doing?" },
    { "'pretest': 0" SWAB (0), "Ruled out. A positive swab would give 0%, a negative one 0%.",
      "At 0% there is nothing to weigh" },
    { "'pretest': 1", "Certain.", "At 100% there is nothing to weigh" },
    { AT_20 ("{'ratio': 1}"), "1 in 5.", "Waiting has the lower expected cost" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (BdAssessment) assessment = bd_fixture_assess (rows[i].members);
    g_autofree char *brief = bd_headline_brief (assessment);
    g_autofree char *heading = bd_verdict_heading (assessment);

    g_assert_cmpstr (brief, ==, rows[i].brief);
    g_assert_cmpstr (heading, ==, rows[i].heading);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/sentences/headline", test_headline);
  g_test_add_func ("/sentences/boundary", test_boundary);
  g_test_add_func ("/sentences/each-verdict", test_each_verdict);
  g_test_add_func ("/sentences/whether-to-test", test_whether_to_test);
  g_test_add_func ("/sentences/doubts-are-voiced", test_doubts_are_voiced);
  g_test_add_func ("/sentences/people", test_people);
  g_test_add_func ("/sentences/questions", test_questions);
  g_test_add_func ("/sentences/names-stay-text", test_names_stay_text);
  g_test_add_func ("/sentences/any-case-reads-well", test_any_case_reads_well);
  g_test_add_func ("/sentences/typed-counts", test_typed_counts);
  g_test_add_func ("/sentences/which-intervals-count", test_which_intervals_count);
  g_test_add_func ("/sentences/zone-ends-differ", test_zone_ends_differ);
  g_test_add_func ("/sentences/echo", test_echo);
  g_test_add_func ("/sentences/every-form-and-name", test_every_form_and_name);
  g_test_add_func ("/sentences/levels-that-lean-one-way", test_levels_that_lean_one_way);
  g_test_add_func ("/sentences/typed-certainty", test_typed_certainty);
  g_test_add_func ("/sentences/extreme-ratios", test_extreme_ratios);
  g_test_add_func ("/sentences/no-control-characters", test_no_control_characters);
  g_test_add_func ("/sentences/german-need-not-decline", test_german_need_not_decline);
  g_test_add_func ("/sentences/in-the-window", test_in_the_window);
  return g_test_run ();
}
