#include "store/case/bd-case-writer.h"
#include "support/bd-fixtures.h"

static const char sound[] = "{'format': 2, 'pretest': 0.4, " BD_FIXTURE_SCORE ("true, true, 1") "}";

static BdCase *
read_changed (const char *from, const char *to, BdReadMode mode, GError **error)
{
  g_autoptr (GString) changed = g_string_new (sound);

  g_assert_cmpuint (g_string_replace (changed, from, to, 1), ==, 1);

  g_autofree char *text = bd_fixture_json (changed->str);
  g_autoptr (json_t) root = json_loads (text, 0, NULL);
  return bd_case_from_json (root, mode, NULL, error);
}

static void
test_round_trip (void)
{
  g_autoptr (BdCase) first =
      read_changed ("true, true, 1", "false, true, 0", BD_READ_COMPLETE, NULL);
  g_autoptr (json_t) written = bd_case_to_json (first, BD_READ_COMPLETE);
  g_autoptr (BdCase) second = bd_case_from_json (written, BD_READ_COMPLETE, NULL, NULL);
  g_autofree char *text =
      bd_fixture_json ("{'format': 2, 'pretest': 0.4, 'pretest_ci': [0.3, 0.5], " BD_FIXTURE_SCORE (
          "false, true, 0") "}");
  g_autoptr (json_t) expected = json_loads (text, 0, NULL);

  bd_assert_json_holds (written, expected, "score");
  g_assert_cmpfloat (bd_score_total (second->pretest.score, &second->pretest.answers), ==, 1.5);
}

static void
test_open_ended_band (void)
{
  static const char *const ends[] = { "'to': 'inf'", "'to': 1e30" };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_autoptr (BdCase) first = read_changed ("'to': 2.5", ends[i], BD_READ_COMPLETE, NULL);
    g_autoptr (json_t) written = bd_case_to_json (first, BD_READ_COMPLETE);
    g_autoptr (BdCase) second = bd_case_from_json (written, BD_READ_COMPLETE, NULL, NULL);

    g_assert_nonnull (second);
    g_assert_cmpfloat (second->pretest.score->bands[1].to, ==, i == 0 ? INFINITY : 1e30);
  }
}

static void
test_unanswered (void)
{
  g_autoptr (BdCase) first =
      bd_fixture_case ("'pretest': null, " BD_FIXTURE_SCORE ("true, false, null"));
  g_autoptr (json_t) written = bd_case_to_json (first, BD_READ_DRAFT);
  g_autoptr (BdCase) second = bd_case_from_json (written, BD_READ_DRAFT, NULL, NULL);

  g_assert_cmpint (second->pretest.answers.choices[0], ==, 1);
  g_assert_cmpint (second->pretest.answers.choices[2], ==, BD_UNANSWERED);
  g_assert_true (isnan (bd_case_pretest (second).value));
}

static void
test_errors (void)
{
  static const char *const faults[][3] = {
    { "'pretest': 0.4", "'pretest': 0.1", "do not give this pre-test probability" },
    { "'points': 1.5", "'points': 1.55", "items[1].points" },
    { "'points': 1.5", "'pionts': 1.5", "pionts" },
    { "'name': 'Old'", "'name': ''", "items[2].choices[1].name" },
    { "'from': 1.5", "'from': 2", "A total of 1.5 can occur" },
    { "'from': 1.5", "'from': 1", "A total of 1 can occur" },
    { "[0.3, 0.5]", "[0.45, 0.5]", "bands[1].pretest_ci" },
    { "true, true, 1", "true, true, 2", "answers" },
    { "true, true, 1", "true, true, null", "do not give this pre-test probability" },
    { "true, true, 1", "true, true", "answers" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (BdCase) inputs = read_changed (faults[i][0], faults[i][1], BD_READ_COMPLETE, &error);

    g_assert_null (inputs);
    bd_assert_contains (error->message, faults[i][2]);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/score-file/round-trip", test_round_trip);
  g_test_add_func ("/score-file/open-ended-band", test_open_ended_band);
  g_test_add_func ("/score-file/unanswered", test_unanswered);
  g_test_add_func ("/score-file/errors", test_errors);
  return g_test_run ();
}
