/* Reading and writing case files. */
#include "core/case/bd-related.h"
#include "store/case/bd-case-writer.h"
#include "store/case/bd-examples.h"
#include "store/case/bd-report-json.h"
#include "support/bd-fixtures.h"

static BdCase *
read_text (const char *text, BdReadMode mode, GPtrArray *warnings, GError **error)
{
  g_autoptr (json_t) root = bd_json_parse (text, strlen (text), error);

  return root != NULL ? bd_case_from_json (root, mode, warnings, error) : NULL;
}

static char *
write_text (const BdCase *inputs, BdReadMode mode)
{
  g_autoptr (json_t) root = bd_case_to_json (inputs, mode);

  return bd_json_dump (root);
}

static json_t *
report_of (const BdCase *inputs)
{
  g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);
  g_autoptr (BdReview) review = bd_review_new (inputs, assessment, NULL);

  return assessment != NULL ? bd_report_to_json (assessment, review) : NULL;
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  bd_fixture_use_locale ("de_DE.UTF-8");
  for (int round = 0; round < 1000; round++) {
    g_autoptr (BdCase) inputs = bd_fixture_random_case (random);
    g_autoptr (json_t) report = report_of (inputs);
    const BdReadMode mode = report != NULL && round % 2 == 0 ? BD_READ_COMPLETE : BD_READ_DRAFT;
    g_autofree char *text = write_text (inputs, mode);
    g_autoptr (GError) error = NULL;
    g_autoptr (BdCase) copy = read_text (text, mode, NULL, &error);

    g_assert_no_error (error);

    g_autofree char *again = write_text (copy, mode);
    g_autoptr (json_t) report_again = report_of (copy);

    g_assert_cmpstr (again, ==, text);
    g_assert_true (report == NULL ? report_again == NULL : json_equal (report, report_again));
  }
  bd_fixture_use_locale ("C");
}

static void
test_unknown_keys_survive (void)
{
  g_autofree char *text = bd_fixture_json (
      "{'format': 1, 'notes': 'a 0.10000000000000001,\\n', 'x': [0.30000000000000004, "
      "1.7976931348623157e308, 5e-324, 2.0, 9007199254740993, null], "
      "'pretest_counts': {'cases': 1, 'total': 9, 'x': 0.83}, 'tests': [{'counts': {'tp': 1, 'fn': "
      "2, 'fp': 3, 'tn': 4, 'x': 1}, 'result': 'pending', 'source': {'id': 'a', 'x': 2}, 'x': 3}, "
      "{'levels': [{'name': 'a', 'lr': 'inf', 'x': 4}], 'result': 'a'}], 'costs': [{'ratio': 2.5, "
      "'rato': {'y': 0.12345678901234568}}], 'settings': [{'pretest': 0.5, 'x': 5}]}");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdCase) inputs = read_text (text, BD_READ_COMPLETE, warnings, NULL);
  g_autofree char *saved = write_text (inputs, BD_READ_COMPLETE);
  g_autoptr (json_t) before = json_loads (text, 0, NULL);
  g_autoptr (json_t) after = json_loads (saved, 0, NULL);

  g_assert_true (json_equal (before, after));
  bd_assert_contains (saved, ": 0.83\n");
  g_assert_cmpuint (warnings->len, ==, 8);
  bd_assert_contains ((const char *) warnings->pdata[5], "costs[0].rato");
}

static void
test_a_draft_keeps_blanks (void)
{
  g_autoptr (BdCase) inputs = bd_case_new ();

  bd_values_set (&bd_case_add_test (inputs)->values, &bd_field_sensitivity,
                 (BdEstimate){ NAN, 0.5, NAN });
  bd_case_add_cost (inputs)->form = &bd_cost_form_range;

  g_autofree char *text = write_text (inputs, BD_READ_DRAFT);
  g_autoptr (BdCase) copy = read_text (text, BD_READ_DRAFT, NULL, NULL);

  g_assert_true (isnan (bd_case_pretest (copy).value));
  g_assert_cmpfloat (bd_values_get (&bd_case_test (copy, 0)->values, &bd_field_sensitivity).low, ==,
                     0.5);
  g_assert_true (bd_case_cost (copy, 0)->form == &bd_cost_form_range);
  g_assert_null (read_text (text, BD_READ_COMPLETE, NULL, NULL));
}

/* @words is part of the refusal, or NULL if the file is fine. */
static void
assert_refusal (const char *quoted, const char *words)
{
  g_autofree char *text = bd_fixture_json (quoted);
  g_autoptr (GError) error = NULL;
  g_autoptr (BdCase) inputs = read_text (text, BD_READ_COMPLETE, NULL, &error);

  g_assert_cmpint (inputs == NULL, ==, words != NULL);
  if (words != NULL)
    bd_assert_contains (error->message, words);
}

#define FILE_WITH(members) "{'format': 1, 'pretest': 0.2, " members "}"

static void
test_refusals (void)
{
  assert_refusal ("\xef\xbb\xbf" FILE_WITH ("'title': ''"), NULL);
  assert_refusal ("", "Line 1 is not valid JSON");
  assert_refusal ("{\n\n,}", "Line 3 is not valid JSON");
  assert_refusal ("[]", "one JSON object");
  assert_refusal ("{'pretest': 0.2}", "format: This is missing");
  assert_refusal ("{'format': 99}", "from a newer BayesDecide");
  assert_refusal ("{'format': 1}", "pretest: Give one of these");
  assert_refusal ("{'format': 1, 'pretest': 11}", "pretest: This must be a fraction");
  assert_refusal (FILE_WITH ("'pretest': 0.3"), "duplicate");
  assert_refusal (FILE_WITH ("'title': '\xe9'"), "not UTF-8");
  assert_refusal (FILE_WITH ("'title': 3"), "title: This must be text");
  assert_refusal (FILE_WITH ("'pretest_ci': [0.1]"), "pretest_ci: This must be two numbers");
  assert_refusal (FILE_WITH ("'pretest_counts': {}"), "only one of these");
  assert_refusal (FILE_WITH ("'population': 9"), "population: ");
  assert_refusal (FILE_WITH ("'tests': {}"), "tests: This must be a list");
  assert_refusal (FILE_WITH ("'tests': [3]"), "tests[0]: This must be an object");
  assert_refusal (FILE_WITH ("'tests': [{'sensitivity': 0.8}]"),
                  "tests[0].specificity: This is missing");
  assert_refusal (FILE_WITH ("'tests': [{'counts': {'tp': 1000000001}}]"), "tests[0].counts.tp: ");
  assert_refusal (FILE_WITH ("'tests': [{'lr_positive': 3, 'lr_negative': 0.5, 'result': 'yes'}]"),
                  "“yes” is not a result");
  assert_refusal (FILE_WITH ("'tests': [{'lr_positive': 3, 'lr_negative': 2}]"),
                  "tests[0].lr_negative: The two");
  assert_refusal (FILE_WITH ("'costs': [{'ratio': 1}, {'ratio': -1}]"), "costs[1].ratio: ");
}

static void
test_json_that_cannot_be_held (void)
{
  assert_refusal (FILE_WITH ("\n'x': 12345678901234567890"),
                  "Line 2 has a number that is too large");
  assert_refusal (FILE_WITH ("'x': -12345678901234567890"), "in the form 1e20");
  assert_refusal (FILE_WITH ("'x': 1e309"), "up to 1e308");
  assert_refusal (FILE_WITH ("'costs': [{'ratio': 1e20}]"), NULL);
  assert_refusal (FILE_WITH ("'title': 'a\\u0000'"), "Line 1 has the null character, \\u0000,");
  assert_refusal (FILE_WITH ("'a\\u0000': 1"), "Line 1 has the null character");
}

#define BINARY(result) "'lr_positive': 3, 'lr_negative': 0.5, 'result': '" result "'"
#define LEVELS(a, b, result)                                                                       \
  "'levels': [{'name': '" a "', 'lr': 3}, {'name': '" b "', 'lr': 0.5}], 'result': '" result "'"

static void
test_results_as_people_write_them (void)
{
  static const struct {
    const char *test;
    int result;
  } rows[] = {
    { BINARY ("Positive"), BD_POSITIVE },
    { BINARY (" positive"), BD_POSITIVE },
    { BINARY ("NEGATIVE\\t"), BD_NEGATIVE },
    { BINARY ("Pending "), BD_PENDING },
    { LEVELS ("Hoog", "Één  of minder", " één of minder"), 1 },
    { LEVELS ("aa", "AA", "AA"), 1 },
    { LEVELS ("aa", "AA", "aa"), 0 },
    { LEVELS ("Done", "Pending", "Pending"), 1 },
    { LEVELS ("Done", "Pending", "pending"), BD_PENDING },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *members = g_strdup_printf ("'pretest': 0.2, 'tests': [{%s}]", rows[i].test);
    g_autoptr (BdCase) inputs = bd_fixture_case (members);

    g_assert_cmpint (bd_case_test (inputs, 0)->result, ==, rows[i].result);
  }
  assert_refusal (FILE_WITH ("'tests': [{" LEVELS ("aa", "AA", "Aa") "}]"), "“Aa” is not a result");
}

static void
assert_list_limit (const char *key, const char *item, int limit)
{
  for (int count = limit; count <= limit + 1; count++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree char *words =
        g_strdup_printf ("%s: The list is longer than the limit of %d.", key, limit);

    g_string_printf (text, "{'format': 1, 'pretest': 0.2, '%s': [", key);
    for (int i = 1; i <= count; i++)
      g_string_append_printf (text, "%s%s", item, i < count ? "," : "]}");
    assert_refusal (text->str, count > limit ? words : NULL);
  }
}

static void
assert_nesting (gsize levels, const char *words)
{
  g_autofree char *opening = g_strnfill (levels - 1, '[');
  g_autofree char *closing = g_strnfill (levels - 1, ']');
  g_autofree char *text = g_strdup_printf (FILE_WITH ("'x': %s%s"), opening, closing);

  assert_refusal (text, words);
}

static void
test_limits (void)
{
  g_autofree char *padding = g_strnfill (BD_MAX_FILE_BYTES, ' ');
  g_autofree char *large = g_strconcat (FILE_WITH ("'title': ''"), padding, NULL);

  assert_refusal (large, "limit of 1 MiB");
  large[BD_MAX_FILE_BYTES] = '\0';
  assert_refusal (large, NULL);
  assert_nesting (32, NULL);
  assert_nesting (33, "limit of 32 levels");
  assert_nesting (100000, "limit of 32 levels");
  assert_list_limit ("tests", "{'sensitivity': 0.9, 'specificity': 0.8, 'result': 'positive'}", 50);
  assert_list_limit ("costs", "{'ratio': 2}", 20);
  assert_list_limit ("settings", "{'pretest': 0.1}", 20);
}

static void
test_examples (void)
{
  g_autoptr (BdCase) bacteriuria = bd_example_load ("bacteriuria");
  g_autoptr (BdAssessment) assessment = bd_assess (bacteriuria, NULL);

  g_assert_cmpint (assessment->verdict, ==, BD_VERDICT_WAIT);
  g_assert_null (bd_example_load ("none"));
  for (const char *const *name = bd_example_names (); *name != NULL; name++) {
    g_autoptr (BdCase) example = bd_example_load (*name);

    g_assert_nonnull (example);
    g_assert_null (example->unknown);
    g_assert_false (bd_is_blank (example->title));
  }
}

#define NEWER_WITH(members) "{'format': 2, 'pretest': 0.2, " members "}"
#define GROUP(overlap) "'related': [{'name': 'g', 'overlap': " overlap "}]"
#define MEMBER(result)                                                                             \
  "{'sensitivity': 0.9, 'specificity': 0.9, 'related': 'g', 'result': '" result "'}"
#define MEMBERS "'tests': [" MEMBER ("positive") ", " MEMBER ("negative") "]"
#define GRADED(first) "'tests': [{'levels': [" first ", {'name': 'b', 'with': 1, 'without': 9}]}]"
#define COUNTED "{'name': 'a', 'with': 9, 'without': 1}"

static void
test_format_2_refusals (void)
{
  assert_refusal (NEWER_WITH (GROUP ("0.5") ", " MEMBERS), NULL);
  assert_refusal (NEWER_WITH (MEMBERS), "tests[0].related: No group");
  assert_refusal (NEWER_WITH (GROUP ("1.5") ", " MEMBERS), "related[0].overlap: This must be");
  assert_refusal (NEWER_WITH (GROUP ("-0.1") ", " MEMBERS), "related[0].overlap: This must be");
  assert_refusal (NEWER_WITH (GROUP ("1") ", " MEMBERS), "cannot occur together");
  assert_refusal (NEWER_WITH (GRADED (COUNTED)), NULL);
  assert_refusal (NEWER_WITH (GRADED ("{'name': 'a', 'lr': 9}")), "but not both");
  assert_refusal (FILE_WITH (GRADED (COUNTED)), "to be 2");
}

static void
assert_format (const char *quoted, int format)
{
  g_autofree char *text = bd_fixture_json (quoted);
  g_autoptr (BdCase) inputs = read_text (text, BD_READ_COMPLETE, NULL, NULL);
  g_autoptr (json_t) saved = bd_case_to_json (inputs, BD_READ_COMPLETE);

  g_assert_cmpint (json_integer_value (json_object_get (saved, "format")), ==, format);
}

static void
test_lowest_format (void)
{
  assert_format (NEWER_WITH ("'title': 'plain'"), 1);
  assert_format (NEWER_WITH (GRADED (COUNTED)), 2);
  assert_format (NEWER_WITH (GROUP ("0.5") ", " MEMBERS), 2);
  assert_format (FILE_WITH (GROUP ("0.5") ", " MEMBERS), 1);
}

static void
test_newer_keys_stay_unused (void)
{
  g_autofree char *text = bd_fixture_json (FILE_WITH (GROUP ("1") ", " MEMBERS));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdCase) inputs = read_text (text, BD_READ_COMPLETE, warnings, NULL);

  bd_assert_contains ((char *) warnings->pdata[0], "raise the file’s");
  bd_case_relate (inputs, 0, 1, 0.25);

  g_autofree char *saved = write_text (inputs, BD_READ_COMPLETE);
  g_autoptr (BdCase) again = read_text (saved, BD_READ_COMPLETE, NULL, NULL);
  g_assert_cmpuint (again->groups->len, ==, 1);
  bd_assert_contains (saved, "\"overlap\": 0.25");
  bd_assert_contains (saved, "related_unused");
}

static void
test_sources_come_back_whole (void)
{
  static const char *const files[] = {
    "{'format': 2, 'pretest': 0.5, 'pretest_source': {'citation': 'Made up', 'page': 3}}",
    "{'format': 2, 'pretest': 0.5, 'pretest_source': {'link': 'https://example.org'}}",
    "{'format': 2, 'pretest': 0.5, 'costs': [{'benefits': [{'nnt': 2.5}], 'harms': [], "
    "'effects_source': {'citation': 'Made up', 'page': 3}}]}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *text = bd_fixture_json (files[i]);
    g_autoptr (json_t) expected = json_loads (text, 0, NULL);
    g_autoptr (BdCase) inputs = read_text (text, BD_READ_COMPLETE, NULL, NULL);
    g_autoptr (json_t) saved = bd_case_to_json (inputs, BD_READ_COMPLETE);

    g_assert_true (json_equal (saved, expected));
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/case-file/round-trip", test_round_trip);
  g_test_add_func ("/case-file/unknown-keys-survive", test_unknown_keys_survive);
  g_test_add_func ("/case-file/a-draft-keeps-blanks", test_a_draft_keeps_blanks);
  g_test_add_func ("/case-file/refusals", test_refusals);
  g_test_add_func ("/case-file/json-that-cannot-be-held", test_json_that_cannot_be_held);
  g_test_add_func ("/case-file/results-as-people-write-them", test_results_as_people_write_them);
  g_test_add_func ("/case-file/limits", test_limits);
  g_test_add_func ("/case-file/examples", test_examples);
  g_test_add_func ("/case-file/format-2-refusals", test_format_2_refusals);
  g_test_add_func ("/case-file/lowest-format", test_lowest_format);
  g_test_add_func ("/case-file/newer-keys-stay-unused", test_newer_keys_stay_unused);
  g_test_add_func ("/case-file/sources-come-back-whole", test_sources_come_back_whole);
  return g_test_run ();
}
