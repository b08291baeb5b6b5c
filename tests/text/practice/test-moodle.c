/* Moodle XML, read back and marked by Moodle's rules; and problems from cases. */
#include "core/practice/bd-generator.h"
#include "store/library/bd-library-review.h"
#include "store/practice/bd-test-facts.h"
#include "support/bd-fixtures.h"
#include "text/practice/bd-case-homework.h"
#include "text/practice/bd-moodle.h"
#include "text/practice/bd-tutor-text.h"

#define BDI "{'sensitivity': 0.83, 'specificity': 0.8, 'result': 'positive'}"

typedef struct {
  double fraction;
  double value; /* NAN for “*” */
  double tolerance;
  char *feedback;
} Answer;

typedef struct {
  GArray *answers;
  bool takes_percent_sign;
} Question;

static Question *
last_question (GArray *quiz)
{
  return &g_array_index (quiz, Question, quiz->len - 1);
}

static void
clear_answer (gpointer data)
{
  g_free (((Answer *) data)->feedback);
}

static void
clear_question (gpointer data)
{
  g_array_unref (((Question *) data)->answers);
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer quiz, GError **error)
{
  if (g_str_equal (element, "question") && !g_str_equal (values[0], "category")) {
    const Question question = { g_array_new (FALSE, FALSE, sizeof (Answer)) };

    g_array_set_clear_func (question.answers, clear_answer);
    g_array_append_val (quiz, question);
  } else if (g_str_equal (element, "answer")) {
    g_array_append_vals (last_question (quiz)->answers,
                         &(Answer){ g_ascii_strtod (values[0], NULL) }, 1);
  }
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer quiz,
         GError **error)
{
  const GSList *stack = g_markup_parse_context_get_element_stack (context);
  const char *parent = stack->next != NULL ? stack->next->data : "";

  if (g_str_equal (stack->data, "unit_name"))
    last_question (quiz)->takes_percent_sign = g_str_equal (text, "%");
  if ((!g_str_equal (parent, "answer") && !g_str_equal (parent, "feedback")) || length == 0)
    return;

  GArray *answers = last_question (quiz)->answers;
  Answer *answer = &g_array_index (answers, Answer, answers->len - 1);
  if (g_str_equal (parent, "feedback"))
    answer->feedback = g_strdup (text);
  else if (g_str_equal (stack->data, "tolerance"))
    answer->tolerance = g_ascii_strtod (text, NULL);
  else if (g_str_equal (stack->data, "text"))
    answer->value = *text == '*' ? NAN : g_ascii_strtod (text, NULL);
}

static GArray *
read_back (GBytes *xml)
{
  static const GMarkupParser parser = { on_start, .text = on_text };
  GArray *quiz = g_array_new (FALSE, FALSE, sizeof (Question));
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, quiz, NULL);

  g_array_set_clear_func (quiz, clear_question);
  g_assert_true (g_markup_parse_context_parse (context, g_bytes_get_data (xml, NULL),
                                               (gssize) g_bytes_get_size (xml), NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  return quiz;
}

/* The first answer that matches. */
static const Answer *
respond (const Question *question, double typed)
{
  for (guint i = 0; i < question->answers->len; i++) {
    const Answer *answer = &g_array_index (question->answers, Answer, i);

    if (isnan (answer->value) ||
        fabs (typed - answer->value) <= answer->tolerance + 1e-14 * fmax (1, answer->value))
      return answer;
  }
  g_assert_not_reached ();
}

static const Answer *
assert_same_mark (const Question *read, const BdQuestion *question, double value, int digits)
{
  const double scale = question->ask == BD_ASK_PROBABILITY ? 100 : 1;
  g_autofree char *format = g_strdup_printf ("%%.%dg", digits);
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  const double typed =
      g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, scale * value), NULL);
  const BdMistake mistake = bd_mark (question, typed / scale);
  const Answer *answer = respond (read, typed);

  g_assert_cmpfloat (answer->fraction, ==, mistake == BD_MISTAKE_NONE ? 100 : 0);
  if (mistake != BD_MISTAKE_NONE)
    bd_assert_contains (answer->feedback, mistake == BD_MISTAKE_FRACTION
                                              ? "as a fraction"
                                              : bd_mistake_sentence (mistake));
  return answer;
}

static void
assert_agrees (const Question *read, const BdHomeworkProblem *problem, const BdQuestion *question)
{
  guint index = 0;

  g_assert_cmpint (read->takes_percent_sign, ==, question->ask == BD_ASK_PROBABILITY);
  if (question->ask == BD_ASK_VERDICT) {
    for (BdVerdict verdict = 0; verdict <= BD_VERDICT_SPLIT; verdict++)
      if (bd_homework_problem_offers (problem, verdict))
        g_assert_cmpfloat (g_array_index (read->answers, Answer, index++).fraction, ==,
                           verdict == question->right.value ? 100 : 0);
    g_assert_true (bd_homework_problem_offers (problem, (BdVerdict) question->right.value));
    return;
  }
  for (guint i = 0; i < read->answers->len; i++) {
    const Answer *answer = &g_array_index (read->answers, Answer, i);

    if (!isnan (answer->value))
      g_assert_cmpfloat (respond (read, answer->value)->fraction, ==, answer->fraction);
  }
  g_assert_cmpfloat (assert_same_mark (read, question, question->right.value, 3)->fraction, ==,
                     100);
  for (int digits = 1; digits <= 4; digits++) {
    for (int step = -5; step <= 5; step++) {
      const double factor = 1 + 0.003 * step * abs (step);

      assert_same_mark (read, question, question->right.value * factor, digits);
      assert_same_mark (read, question, question->right.value * factor / 100, digits);
      for (guint i = 0; i < question->n_traps; i++)
        assert_same_mark (read, question, question->traps[i].value * factor, digits);
    }
  }
}

static GArray *
export_and_check (const BdHomework *homework)
{
  g_autoptr (GBytes) xml = bd_moodle_export (homework);
  GArray *quiz = read_back (xml);
  guint count = 0;

  for (guint i = 0; i < homework->problems->len; i++) {
    const BdHomeworkProblem *problem = &g_array_index (homework->problems, BdHomeworkProblem, i);

    for (guint j = 0; j < problem->questions->len; j++)
      assert_agrees (&g_array_index (quiz, Question, count++), problem,
                     &g_array_index (problem->questions, BdHomeworkQuestion, j).question);
  }
  g_assert_cmpuint (count, ==, quiz->len);
  return quiz;
}

static void
test_marks_agree (void)
{
  for (BdEdition edition = BD_EDITION_1; edition <= BD_EDITION_LATEST; edition++) {
    g_autoptr (BdHomework) homework = bd_homework_from_exercises (
        bd_generate_set (edition, BD_RISING_TOPICS, 5, 36, bd_shipped_test_facts), 5);

    g_array_unref (export_and_check (homework));
  }
}

static BdHomework *
homework_of (const char *members, const char *words)
{
  g_autoptr (BdDifferential) inputs = bd_differential_of_case (bd_fixture_case (members));

  return bd_homework_from_cases (words, &(BdVignette){ 3, words, words, inputs }, 1,
                                 bd_library_review);
}

/* 0.11 × 0.83 / (0.11 × 0.83 + 0.89 × 0.2) is 33.9%, so r* is 1.95. */
static void
test_case (void)
{
  g_autoptr (BdHomework) homework =
      homework_of ("'pretest': 0.11, 'tests': [" BDI "], 'costs': [{'ratio': 4}]", NULL);
  g_autoptr (GArray) quiz = export_and_check (homework);
  const Question *questions = &g_array_index (quiz, Question, 0);

  g_assert_cmpuint (quiz->len, ==, 3);
  g_assert_cmpfloat (respond (&questions[0], 34)->fraction, ==, 100);
  g_assert_cmpfloat (respond (&questions[0], 35)->fraction, ==, 0);
  bd_assert_contains (respond (&questions[0], 83)->feedback, "the sensitivity");
  bd_assert_contains (respond (&questions[0], 0.34)->feedback, "as a fraction");
  g_assert_cmpfloat (respond (&questions[1], 1.95)->fraction, ==, 100);
  bd_assert_contains (respond (&questions[1], 0.51)->feedback, "upside down");
  g_assert_cmpfloat (g_array_index (questions[2].answers, Answer, 1).fraction, ==, 100);
}

static void
test_case_wording (void)
{
  g_autoptr (BdHomework) homework =
      homework_of ("'condition': 'flu', 'pretest': 0.01, 'costs': [{'ratio': 20}], 'tests': "
                   "[{'sensitivity': 0.9, 'specificity': 0.91, 'result': 'positive'}]",
                   NULL);
  const BdHomeworkProblem *problem = &g_array_index (homework->problems, BdHomeworkProblem, 0);

  g_assert_cmpstr (problem->heading, ==, "Flu");
  bd_assert_contains (problem->story, "\nCost ratio: r = 20.");
  bd_assert_contains (g_array_index (problem->questions, BdHomeworkQuestion, 0).working,
                      "90% / 9% = 10");
}

static const char *
first_working (const BdHomework *homework)
{
  const GArray *asked = g_array_index (homework->problems, BdHomeworkProblem, 0).questions;

  return g_array_index (asked, BdHomeworkQuestion, 0).working;
}

/* With an LR of 97 / 59, 73 of 598 become 18.6%, and the 12% in print becomes 18.3%. */
static void
test_rounded_givens (void)
{
  g_autoptr (BdHomework) rounded =
      homework_of ("'pretest_counts': {'cases': 73, 'total': 598}, 'tests': [{'sensitivity': 0.97, "
                   "'specificity': 0.41, 'result': 'positive'}]",
                   NULL);
  g_autoptr (BdHomework) exact = homework_of ("'pretest': 0.11, 'tests': [" BDI "]", NULL);
  g_autoptr (GArray) quiz = export_and_check (rounded);

  bd_assert_contains (first_working (rounded), "19%");
  bd_assert_contains (first_working (rounded), "rounded figures give 18%");
  g_assert_cmpfloat (respond (&g_array_index (quiz, Question, 0), 18)->fraction, ==, 100);
  g_assert_null (strstr (first_working (exact), "rounded figures"));
}

/* The counts give r* = 0.37, so wait. The 78% and 99.9% in print give 0.26, so act. */
static void
test_rounding_turns_the_verdict (void)
{
  g_autoptr (BdHomework) homework =
      homework_of ("'pretest': 0.005, 'costs': [{'ratio': 0.3}], 'tests': [{'counts': {'tp': 80, "
                   "'fn': 23, 'fp': 3, 'tn': 2100}, 'result': 'positive'}]",
                   NULL);

  g_assert_cmpuint (homework->problems->len, ==, 0);
  bd_assert_contains ((const char *) homework->left_out->pdata[0], "another verdict");
}

/* At 6%, r* is 94 / 6, which is less than the 15.7 that it is printed as. At 30% it is 7 / 3,
 * which is more than 2.3. At 25% it is 3, which loses nothing. */
static void
test_rounded_ratio_turns_the_verdict (void)
{
  static const struct {
    const char *members;
    guint n_problems;
  } cases[] = {
    { "'pretest': 0.06, 'costs': [{'ratio': [1, 15.6666666666667]}]", 0 },
    { "'pretest': 0.06, 'costs': [{'ratio': 15.6666666666667}]", 0 },
    { "'pretest': 0.3, 'costs': [{'ratio': [2.33333333333333, 10]}]", 0 },
    { "'pretest': 0.06, 'costs': [{'ratio': [1, 15]}]", 1 },
    { "'pretest': 0.06, 'costs': [{'ratio': [15.6666666666667, 20]}]", 1 },
    { "'pretest': 0.25, 'costs': [{'ratio': [0, 3]}]", 1 },
    { "'pretest': 0.25, 'costs': [{'ratio': 3}]", 1 },
    { "'pretest': 0.25, 'costs': [{'ratio': 2e-30}]", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (BdHomework) homework = homework_of (cases[i].members, NULL);

    g_test_message ("%s", cases[i].members);
    g_assert_cmpuint (homework->problems->len, ==, cases[i].n_problems);
    if (cases[i].n_problems == 0)
      bd_assert_contains ((const char *) homework->left_out->pdata[0], "another verdict");
  }
}

/* The key is the assessment's own, or the case is named. */
static void
test_random_cases (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint n_set = 0;

  for (guint i = 0; i < 600; i++) {
    g_autoptr (BdDifferential) inputs = bd_differential_of_case (bd_fixture_random_case (random));
    g_autoptr (BdHomework) homework =
        bd_homework_from_cases (NULL, &(BdVignette){ 7, .inputs = inputs }, 1, bd_library_review);

    g_assert_cmpuint (homework->problems->len + homework->left_out->len, ==, 1);
    if (homework->problems->len == 0) {
      bd_assert_contains ((const char *) homework->left_out->pdata[0], "Part 7");
      continue;
    }

    g_autoptr (BdAssessment) assessment = bd_assess (inputs->diagnoses[0], NULL);
    const GArray *asked = g_array_index (homework->problems, BdHomeworkProblem, 0).questions;
    const BdQuestion *first = &g_array_index (asked, BdHomeworkQuestion, 0).question;
    if (assessment->next_pending == NULL)
      bd_assert_close (first->right.value, first->ask == BD_ASK_PROBABILITY
                                               ? assessment->probability.value
                                               : assessment->boundary.value);
    g_array_unref (export_and_check (homework));
    n_set++;
  }
  g_assert_cmpuint (n_set, >, 10);
}

static void
test_text_stays_text (void)
{
  static const char *const markup[] = {
    "<script", "&lt;script", "]]>", "{1:",  "{mlang", "@@",           "$$",
    "$course", "\\(",        "[[",  "\x01", "&#x1",   "\xef\xbf\xbf", "a/b</text></category>"
  };
  g_autoptr (BdHomework) homework =
      homework_of ("'pretest': 0.11, 'condition': '<script>{1:NM:=2}', 'tests': [" BDI "]",
                   "$course$ <script>]]> {1:NM:=2} {mlang} @@PLUGINFILE@@ a/b\n"
                   "$$x$$ \\(x\\) [[1]] \x01 \xef\xbf\xbf &amp; %s");
  g_autoptr (GBytes) xml = bd_moodle_export (homework);
  g_autofree char *text = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));

  g_array_unref (read_back (xml));
  for (gsize i = 0; i < G_N_ELEMENTS (markup); i++)
    g_assert_cmpstr (strstr (text, markup[i]), ==, NULL);
  bd_assert_contains (text, "&amp;lt;script&amp;gt;");
  bd_assert_contains (text, "&amp;amp;amp; %s");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/moodle/marks-agree", test_marks_agree);
  g_test_add_func ("/moodle/case", test_case);
  g_test_add_func ("/moodle/case-wording", test_case_wording);
  g_test_add_func ("/moodle/rounded-givens", test_rounded_givens);
  g_test_add_func ("/moodle/rounding-turns-the-verdict", test_rounding_turns_the_verdict);
  g_test_add_func ("/moodle/rounded-ratio", test_rounded_ratio_turns_the_verdict);
  g_test_add_func ("/moodle/random-cases", test_random_cases);
  g_test_add_func ("/moodle/text-stays-text", test_text_stays_text);
  return g_test_run ();
}
