/* What the slides of a case say. All figures are made up. */
#include "support/bd-fixtures.h"
#include "text/case/bd-boundary-text.h"
#include "text/teaching/bd-lecture-text.h"

static double
number_in (BdNumeral numeral)
{
  g_autoptr (GString) text = g_string_new (numeral.text);

  g_string_replace (text, ",", "", 0);
  return g_ascii_strtod (text->str, NULL);
}

/* Returns how many there are. */
static guint
read_givens (const BdAssessment *assessment, double givens[BD_MAX_FACTS])
{
  BdFact facts[BD_MAX_FACTS];
  const guint count = bd_lecture_facts (assessment, facts);

  for (guint i = 0; i < count; i++) {
    givens[i] = number_in (facts[i].value);
    g_free (facts[i].meaning);
  }
  return count;
}

/* 12% would give 120 people and 18%, where 73 of 598 gives 122 and 19%. */
static void
test_givens_from_counts (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest_counts': {'cases': 73, 'total': 598}, 'tests': [{'sensitivity': "
                         "0.97, 'specificity': 0.41, 'result': 'positive'}]");
  g_autofree char *text = bd_slide_text (assessment, BD_SLIDE_ANSWER);
  double givens[BD_MAX_FACTS] = { 0 };

  read_givens (assessment, givens);
  g_assert_cmpfloat (givens[0], ==, 12.2);
  g_assert_cmpfloat (givens[1], ==, 97);
  g_assert_cmpstr (bd_slide_answer (assessment).text, ==, "19%");
  g_assert_null (strstr (text, "19%"));
}

static void
add_random_test (GString *text, GRand *random, bool is_last)
{
  static const char *const results[] = { "positive", "negative", "pending" };
  int counts[4];

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    counts[i] = g_rand_int_range (random, 1, i % 3 == 0 ? 900 : 200);
  g_string_append_printf (
      text,
      g_rand_boolean (random)
          ? "{'counts': {'tp': %d, 'fn': %d, 'fp': %d, 'tn': %d}, 'result': '%s'}%s"
          : "{'levels': [{'name': 'positive', 'with': %d, 'without': %d}, {'name': 'negative', "
            "'with': "
            "%d, 'without': %d}, {'name': 'other', 'with': 7, 'without': 9}], 'result': '%s'}%s",
      counts[0], counts[1], counts[2], counts[3],
      results[g_rand_int_range (random, 0, is_last ? 3 : 2)], is_last ? "]" : ", ");
}

static void
test_givens_lead_to_the_answer (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (23);

  for (int round = 0; round < 500; round++) {
    g_autoptr (GString) members = g_string_new (NULL);
    double givens[BD_MAX_FACTS] = { 0 };

    g_string_printf (members, "'pretest_counts': {'cases': %d, 'total': 997}, 'tests': [",
                     g_rand_int_range (random, 1, 900));
    for (int left = g_rand_int_range (random, 1, 4); left > 0; left--)
      add_random_test (members, random, left == 1);

    g_autoptr (BdAssessment) assessment = bd_fixture_assess (members->str);
    const guint count = read_givens (assessment, givens);
    const BdNumeral answer = bd_slide_answer (assessment);
    if (!bd_lecture_has_section (assessment, BD_SECTION_ANSWER) || !g_ascii_isdigit (*answer.text))
      continue;

    const double ratio = count == 2 ? givens[1]
                         : bd_lecture_step (assessment)->test->result == BD_NEGATIVE
                             ? (100 - givens[1]) / givens[2]
                             : givens[1] / (100 - givens[2]);
    const double odds = givens[0] / (100 - givens[0]) * ratio;
    const char *point = strchr (answer.text, '.');
    const double last_digit = pow (10, point != NULL ? 2 - (double) strlen (point) : 0);

    g_assert_cmpfloat_with_epsilon (100 * odds / (1 + odds), number_in (answer),
                                    last_digit * 0.500001);
  }
}

static void
test_verdict_is_short_and_new (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (29);

  for (int round = 0; round < 300; round++) {
    g_autoptr (BdCase) inputs = bd_fixture_random_case (random);
    g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);

    if (assessment == NULL)
      continue;

    g_autofree char *before = bd_slide_text (assessment, BD_SLIDE_BOUNDARY);
    g_autofree char *boundary = bd_boundary_sentence (assessment);
    g_autofree char *text = bd_slide_text (assessment, BD_SLIDE_VERDICT);
    g_auto (GStrv) sentences = g_regex_split_simple ("[.?]\\s", text, 0, 0);

    g_assert_cmpuint (g_strv_length (sentences), >=, 1);
    g_assert_cmpuint (g_strv_length (sentences), <=, 2);
    if (strstr (before, boundary) != NULL && strstr (text, boundary) != NULL)
      g_assert_cmpstr (text, ==, boundary);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/lecture-text/givens-from-counts", test_givens_from_counts);
  g_test_add_func ("/lecture-text/givens-lead-to-the-answer", test_givens_lead_to_the_answer);
  g_test_add_func ("/lecture-text/verdict", test_verdict_is_short_and_new);
  return g_test_run ();
}
