/* Lessons, from file and back. All figures are made up. */
#include "store/teaching/bd-lesson-file.h"
#include "support/bd-fixtures.h"

#define START "{'format': 2, 'kind': 'lesson', "

static json_t *
parse (const char *text)
{
  g_autofree char *json = bd_fixture_json (text);

  return bd_json_parse (json, strlen (json), NULL);
}

static void
test_round_trip (void)
{
  g_autoptr (json_t) root = parse (
      START
      "'title': 'T', 'later': 1, 'parts': [{'heading': '<b>H</b>', 'speaker_notes': 'N', "
      "'practice': 2}, "
      "{'text': 'V', 'own': [2], 'slides': ['question', 'table'], 'case': {'pretest': 0.25}}, "
      "{'case': {'kind': 'differential', 'diagnoses': [{'pretest': 0.5}]}}]}");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdLesson) lesson = bd_lesson_from_json (root, BD_READ_COMPLETE, warnings, NULL);
  g_autoptr (json_t) written = bd_lesson_to_json (lesson, BD_READ_COMPLETE);

  g_assert_true (json_equal (written, root));
  g_assert_cmpuint (warnings->len, ==, 2);
}

static void
assert_refused (const json_t *root, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bd_lesson_from_json (root, BD_READ_COMPLETE, NULL, &error));
  bd_assert_contains (error->message, reason);
}

static void
test_a_bad_part_is_named (void)
{
  static const char *const files[][2] = {
    { START "'parts': [{}, {'case': {'pretest': 7}}]}", "Part 2: parts[1].case.pretest: " },
    { START "'parts': [{}, {}, 'words']}", "Part 3: " },
    { START "'parts': [{'text': 3}, {}]}", "Part 1: parts[0].text: " },
    { START "'parts': [{'slides': ['trees']}]}", "each-test, question, tree" },
    { START "'parts': [{'case': {'kind': 'lesson'}}]}", "Part 1: parts[0].case.kind: " },
    { START "'parts': [{}, {'case': {'kind': 'differential', 'diagnoses': [{'pretest': 0.7}, "
            "{'pretest': 0.6}]}}]}",
      "Part 2: The pre-test probabilities add up to 130%" },
    { START "'parts': [{}, {'cutoff': 2}]}", "Part 2: parts[1].cutoff: " },
    { START "'parts': [{'cutoff': {'separation': -1}}]}", "parts[0].cutoff.separation: " },
    { START "'parts': [{'cutoff': {'at': 'inf'}}]}", "parts[0].cutoff.at: " },
    { START "'parts': [{'cutoff': {'prevalence': 20}}]}", "cutoff.prevalence: This must be a fr" },
    { START "'parts': [{'cutoff': {'ratio': '4'}}]}", "parts[0].cutoff.ratio: " },
    { "{'format': 1, 'pretest': 0.1}", "not a lesson" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (json_t) root = parse (files[i][0]);

    assert_refused (root, files[i][1]);
  }
}

static void
test_cutoff (void)
{
  g_autoptr (json_t) root =
      parse (START "'parts': [{}, {'cutoff': {}}, "
                   "{'cutoff': {'separation': 3, 'ratio': 'inf', 'skew': 7}}, "
                   "{'cutoff': {'ratio': null}}]}");
  g_autoptr (BdLesson) first = bd_lesson_from_json (root, BD_READ_COMPLETE, NULL, NULL);
  g_autoptr (json_t) written = bd_lesson_to_json (first, BD_READ_COMPLETE);
  g_autoptr (BdLesson) lesson = bd_lesson_from_json (written, BD_READ_COMPLETE, NULL, NULL);

  g_assert_false (bd_lesson_part (lesson, 0)->has_cutoff);
  g_assert_true (bd_lesson_part (lesson, 1)->has_cutoff);
  g_assert_true (bd_bells_equal (bd_lesson_part (lesson, 1)->cutoff, (BdBells){ 2, 0.2, 1, 1 }));
  g_assert_true (
      bd_bells_equal (bd_lesson_part (lesson, 2)->cutoff, (BdBells){ 3, 0.2, 1.5, INFINITY }));
  g_assert_nonnull (strstr (bd_lesson_part (lesson, 2)->unknown, "skew"));
  g_assert_true (bd_lesson_part (lesson, 3)->cutoff.hides_costs);

  bd_lesson_edit_part (lesson, 2)->has_cutoff = false;

  g_autoptr (json_t) without = bd_lesson_to_json (lesson, BD_READ_COMPLETE);
  g_assert_cmpuint (json_object_size (json_array_get (json_object_get (without, "parts"), 2)), ==,
                    0);
}

static void
test_limits (void)
{
  g_autofree char *text = g_strnfill (5001, 'a');
  g_autoptr (json_t) root = parse (START "'parts': [{}]}");
  json_t *parts = json_object_get (root, "parts");

  json_array_append_new (parts, json_pack ("{ss}", "text", text));
  assert_refused (root, "Part 2: Text: This has 5,001 characters, and the limit is 5,000.");

  g_autoptr (BdLesson) draft = bd_lesson_from_json (root, BD_READ_DRAFT, NULL, NULL);
  g_assert_cmpstr (bd_lesson_part (draft, 1)->text, ==, text);

  while (json_array_size (parts) <= 200)
    json_array_append_new (parts, json_object ());
  assert_refused (root, "limit of 200");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/lesson-file/round-trip", test_round_trip);
  g_test_add_func ("/lesson-file/a-bad-part-is-named", test_a_bad_part_is_named);
  g_test_add_func ("/lesson-file/cutoff", test_cutoff);
  g_test_add_func ("/lesson-file/limits", test_limits);
  return g_test_run ();
}
