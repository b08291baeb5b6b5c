/* The user's own entries and their file. Each test starts without one. */
#include "store/common/bd-save.h"
#include "store/library/bd-library-review.h"
#include "store/library/bd-library-use.h"
#include "store/library/bd-library.h"
#include "support/bd-fixtures.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  SAMPLE_ENTRIES = 6,
  WRITERS = 4,
  ADDITIONS = 5
};

#define ENTRY(members) "{'format': 1, 'entries': [{'id': 'a', 'condition': 'c', " members "}]}"

static const char *const no_details[BD_N_DETAILS];

static void
start_afresh (void)
{
  g_autofree char *path = bd_library_path ();

  (void) g_remove (path);
}

static GFile *
sample (void)
{
  return g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "store", "library.format-1.json", NULL));
}

static GPtrArray *
load (void)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *entries = bd_library_load (&error);

  g_assert_no_error (error);
  return entries;
}

static guint
count_own (void)
{
  g_autoptr (GPtrArray) entries = load ();

  return entries->len - bd_library_shipped ()->len;
}

static guint
import_sample (void)
{
  g_autoptr (GFile) file = sample ();
  guint added;

  g_assert_true (bd_library_import (file, &added, NULL));
  return added;
}

static bool
keep_one (GError **error)
{
  g_autoptr (BdCase) figures = bd_fixture_case ("'condition': 'c', 'setting': 's', 'pretest': 0.1");
  g_autoptr (BdLibraryEntry) entry = bd_library_entry_new (figures, no_details, NULL, NULL);

  return bd_library_keep (entry, NULL, error);
}

static void
test_format_1 (void)
{
  start_afresh ();
  g_assert_cmpuint (import_sample (), ==, SAMPLE_ENTRIES);

  g_autoptr (GPtrArray) entries = load ();
  g_autoptr (GPtrArray) found = bd_library_search (entries, "meniere made-up");
  g_autoptr (BdCase) inputs = bd_case_new ();

  g_assert_cmpuint (found->len, ==, 1);
  bd_library_entry_apply (bd_library_find (entries, "audit"), BD_NO_PREVALENCE, inputs);
  for (guint i = 0; i < 2; i++) {
    bd_library_entry_apply (bd_library_find (entries, i == 0 ? "rates" : "counts"),
                            BD_NO_PREVALENCE, inputs);
    bd_case_edit_test (inputs, i)->result = BD_POSITIVE;
  }
  g_assert_null (bd_case_test (inputs, 0)->unknown);

  /* Odds of 12 : 188, times 0.9 / 0.2 for each test. */
  g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);
  bd_assert_close (assessment->probability.value, 243.0 / (243 + 188));
}

static void
test_edits_and_export_lose_nothing (void)
{
  g_autoptr (GFile) original = sample ();
  g_autoptr (GFile) copy = g_file_new_build_filename (g_get_user_data_dir (), "copy.json", NULL);
  g_autoptr (json_t) expected = bd_json_load (original, NULL, NULL);

  start_afresh ();
  import_sample ();

  g_autoptr (GPtrArray) entries = load ();
  for (guint i = 0; i < SAMPLE_ENTRIES; i++) {
    const BdLibraryEntry *old = entries->pdata[i];
    g_autoptr (BdLibraryEntry) entry =
        bd_library_entry_new (old->figures, (const char *const *) old->details, old, NULL);

    g_assert_true (bd_library_keep (entry, old, NULL));
  }
  g_autoptr (GBytes) contents = bd_library_export (NULL);
  g_assert_true (bd_save_bytes (copy, contents, NULL));

  g_autoptr (json_t) exported = bd_json_load (copy, NULL, NULL);
  bd_assert_json_holds (exported, expected, "the export");
  g_assert_cmpuint (import_sample (), ==, 0);
  g_assert_cmpuint (count_own (), ==, SAMPLE_ENTRIES);
}

static void
test_import_replaces_nothing (void)
{
  start_afresh ();
  import_sample ();

  g_autoptr (GPtrArray) entries = load ();
  const BdLibraryEntry *old = bd_library_find (entries, "share");
  g_autoptr (BdCase) figures = bd_case_copy (old->figures);

  bd_pretest_set_probability (&figures->pretest, 0.35);

  g_autoptr (BdLibraryEntry) changed = bd_library_entry_new (figures, no_details, old, NULL);
  g_assert_true (bd_library_keep (changed, old, NULL));
  g_assert_true (bd_library_delete ("levels", NULL));
  g_assert_true (bd_library_delete ("levels", NULL));
  g_assert_cmpuint (import_sample (), ==, 2);
  g_assert_cmpuint (import_sample (), ==, 0);

  g_autoptr (GPtrArray) after = load ();
  g_assert_cmpfloat (bd_case_pretest (bd_library_find (after, "share")->figures).value, ==, 0.35);
}

static void
test_keeps_no_patient (void)
{
  start_afresh ();
  g_autoptr (BdCase) inputs = bd_fixture_case (
      "'pretest': 0.1, 'condition': 'Depression', 'notes': 'n', 'tests': [{'name': 'PHQ-9', "
      "'sensitivity': 0.7, 'specificity': 0.6, 'result': 'negative'}]");
  g_autoptr (BdCase) figures = bd_figures_of_test (inputs, 0);
  g_autoptr (BdLibraryEntry) entry = bd_library_entry_new (figures, no_details, NULL, NULL);
  g_autofree char *path = bd_library_path ();
  GStatBuf status;

  g_assert_cmpuint (json_object_size (entry->stored), ==, 5);
  g_assert_true (bd_library_keep (entry, NULL, NULL));
  g_assert_cmpint (g_stat (path, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);

  bd_library_entry_apply (entry, BD_NO_PREVALENCE, inputs);
  bd_library_entry_apply (bd_library_find (bd_library_shipped (), "phq9-10"), BD_NO_PREVALENCE,
                          inputs);

  g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);
  g_autoptr (BdReview) review = bd_library_review (assessment->inputs, assessment, NULL);
  g_assert_cmpuint (review->warnings->len, >, 0);
  bd_assert_contains ((char *) review->warnings->pdata[0], "in the list twice");
}

static void
assert_refused (const char *contents, const char *message)
{
  g_autofree char *path = bd_library_path ();
  g_autofree char *text = bd_fixture_json (contents);
  g_autofree char *after = NULL;
  g_autoptr (GFile) file = sample ();
  g_autoptr (GError) error = NULL;
  guint added;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  g_autoptr (GPtrArray) entries = bd_library_load (&error);
  g_assert_cmpuint (entries->len, ==, bd_library_shipped ()->len);
  bd_assert_contains (error->message, path);
  bd_assert_contains (error->message, message);
  g_assert_false (keep_one (NULL));
  g_assert_false (bd_library_delete ("a", NULL));
  g_assert_false (bd_library_import (file, &added, NULL));
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, text);
}

static void
test_bad_file_is_left_alone (void)
{
  g_autoptr (GString) many = g_string_new ("{'format': 1, 'entries': [0");

  start_afresh ();
  g_assert_true (keep_one (NULL));
  assert_refused ("", "not valid JSON");
  assert_refused ("{'format': 3, 'entries': []}", "newer BayesDecide");
  assert_refused ("{'format': 1, 'pretest': 0.1}", "not a library");
  assert_refused ("{'format': 1, 'entries': [3]}", "entries[0]: id: ");
  assert_refused (ENTRY ("'name': 'n'"), "entries[0]: Give one of these");
  assert_refused (ENTRY ("'name': 'n', 'sensitivity': 83"), "entries[0]: sensitivity: ");
  assert_refused (ENTRY ("'name': 'n', 'link': 1"), "entries[0]: link: ");
  assert_refused (ENTRY ("'name': 'n', 'levels': [{'name': 'l', 'lr': 2}], 'prevalence': [1]"),
                  "entries[0]: prevalence: ");
  assert_refused (ENTRY ("'pretest': 0.1"), "entries[0]: setting: ");
  assert_refused (ENTRY ("'setting': 's', 'pretest': 0}, {'id': 'a', 'condition': 'c', 'setting': "
                         "'s', 'pretest': 0"),
                  "entries[1]: id: ");
  for (int i = 0; i < BD_MAX_OWN_ENTRIES; i++)
    g_string_append (many, ",0");
  assert_refused (g_string_append (many, "]}")->str, "limit of 1000");
}

static void
test_processes_lose_nothing (void)
{
  start_afresh ();
  for (int writer = 0; writer < WRITERS; writer++) {
    if (fork () == 0) {
      bool kept = true;

      g_random_set_seed ((guint32) writer);
      for (int i = 0; i < ADDITIONS; i++)
        kept = keep_one (NULL) && kept;
      _exit (kept ? EXIT_SUCCESS : EXIT_FAILURE);
    }
  }
  for (int writer = 0; writer < WRITERS; writer++) {
    int status;

    g_assert_cmpint (wait (&status), >, 0);
    g_assert_cmpint (status, ==, 0);
  }
  g_assert_cmpuint (count_own (), ==, (guint64) WRITERS * ADDITIONS);
}

/* Saves one number as an editor would that was opened on @old. */
static bool
edit (const BdLibraryEntry *old, BdAddress address, double value, GError **error)
{
  g_autoptr (BdCase) figures = bd_case_copy (old->figures);

  bd_case_set_number (figures, address, value);

  g_autoptr (BdLibraryEntry) entry =
      bd_library_entry_new (figures, (const char *const *) old->details, old, NULL);
  return bd_library_keep (entry, old, error);
}

static void
test_two_editors_merge (void)
{
  const BdField *const *cells = bd_test_form_counts.parent.fields;

  const struct {
    const char *id;
    BdAddress addresses[2];
    double values[2];
  } edits[] = {
    { "rates", { { &bd_field_sensitivity }, { &bd_field_specificity } }, { 0.85, 0.75 } },
    { "ratios",
      { { &bd_field_lr_positive }, { &bd_field_lr_negative, .part = BD_PART_LOW } },
      { 7, 0.3 } },
    { "counts", { { cells[0] }, { cells[3] } }, { 46, 121 } },
    { "levels", { { &bd_field_level_ratio }, { &bd_field_level_ratio, 0, 1 } }, { 0.3, 5 } },
    { "audit", { { &bd_field_pretest_cases }, { &bd_field_pretest_total } }, { 13, 210 } },
  };

  start_afresh ();
  import_sample ();

  g_autoptr (GPtrArray) opened = load ();
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    for (int editor = 0; editor < 2; editor++)
      g_assert_true (edit (bd_library_find (opened, edits[i].id), edits[i].addresses[editor],
                           edits[i].values[editor], NULL));

    g_autoptr (GPtrArray) saved = load ();
    for (int editor = 0; editor < 2; editor++)
      g_assert_cmpfloat (bd_case_get_number (bd_library_find (saved, edits[i].id)->figures,
                                             edits[i].addresses[editor]),
                         ==, edits[i].values[editor]);
  }

  /* Each edit is sound alone, but the sensitivity is now 85%. */
  g_autoptr (GError) error = NULL;
  g_assert_false (edit (bd_library_find (opened, "rates"),
                        (BdAddress){ &bd_field_sensitivity, .part = BD_PART_LOW }, 0.88, &error));
  bd_assert_contains (error->message, "changed elsewhere");
  g_assert_cmpuint (count_own (), ==, SAMPLE_ENTRIES);

  g_assert_true (bd_library_delete ("counts", NULL));
  g_assert_true (edit (bd_library_find (opened, "counts"), (BdAddress){ cells[0] }, 47, NULL));
  g_assert_cmpuint (count_own (), ==, SAMPLE_ENTRIES);
}

static int
format_of_own_file (void)
{
  g_autofree char *path = bd_library_path ();
  g_autoptr (json_t) root = json_load_file (path, 0, NULL);

  return (int) json_integer_value (json_object_get (root, "format"));
}

static void
test_lowest_format (void)
{
  g_autoptr (BdCase) figures = bd_fixture_case (
      "'condition': 'c', 'pretest': 0.5, 'tests': [{'name': 'n', 'levels': ["
      "{'name': 'high', 'with': 30, 'without': 12}, {'name': 'low', 'with': 10, 'without': 68}]}]");
  g_autoptr (BdLibraryEntry) entry = bd_library_entry_new (figures, no_details, NULL, NULL);

  start_afresh ();
  import_sample ();
  g_assert_cmpint (format_of_own_file (), ==, 1);
  g_assert_true (bd_library_keep (entry, NULL, NULL));
  g_assert_cmpint (format_of_own_file (), ==, 2);

  g_autoptr (GPtrArray) entries = load ();
  bd_assert_close (
      bd_test_ratio (bd_library_entry_test (bd_library_find (entries, entry->id)), 0).value, 5.0);
  g_assert_true (bd_library_delete (entry->id, NULL));
  g_assert_cmpint (format_of_own_file (), ==, 1);
  g_assert_cmpuint (count_own (), ==, SAMPLE_ENTRIES);
}

static void
test_scores_and_treatments (void)
{
  static const char *const ids[] = { "mcisaac", "antibiotics-otitis-media" };

  start_afresh ();
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    const BdLibraryEntry *model = bd_library_find (bd_library_shipped (), ids[i]);
    g_autoptr (BdLibraryEntry) entry =
        bd_library_entry_new (model->figures, no_details, NULL, NULL);

    g_assert_true (bd_library_keep (entry, NULL, NULL));

    g_autoptr (GPtrArray) entries = load ();
    const BdLibraryEntry *kept = bd_library_find (entries, entry->id);
    const char *key = model->kind == BD_ENTRY_SCORE ? "bands" : "benefits";
    g_assert_cmpint (kept->kind, ==, model->kind);
    g_assert_cmpstr (kept->title, ==, model->title);
    bd_assert_json_holds (json_object_get (kept->stored, key), json_object_get (model->stored, key),
                          key);
    g_assert_cmpint (format_of_own_file (), ==, 2);
  }
}

static BdLibraryEntry *
entry_of (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (json_t) object = json_loads (json, 0, NULL);

  return bd_library_entry_from_json (object, BD_ORIGIN_OWN, NULL);
}

static void
test_renaming_keeps_the_setting (void)
{
  g_autoptr (BdLibraryEntry) old = entry_of (
      "{'id': 'a', 'condition': 'c', 'setting': 'Ward', 'presentation': 'Adults', 'pretest': 0.1}");
  g_autoptr (BdCase) figures =
      bd_fixture_case ("'condition': 'c', 'setting': 'Children', 'pretest': 0.1");
  g_autoptr (BdLibraryEntry) edited = bd_library_entry_new (figures, no_details, old, NULL);

  start_afresh ();
  g_assert_true (bd_library_keep (old, NULL, NULL));
  g_assert_true (bd_library_keep (edited, old, NULL));

  g_autoptr (GPtrArray) entries = load ();
  g_assert_cmpstr (bd_library_find (entries, "a")->title, ==, "Children");
  g_assert_cmpstr (bd_entry_setting (bd_library_find (entries, "a")), ==, "Ward");
}

static void
test_part_of_a_part (void)
{
  static const char *const texts[] = {
    "{'id': 'm', 'condition': 'c', 'name': 'Middle', 'part_of': 'Long', 'lr_positive': 3, "
    "'lr_negative': 0.3}",
    "{'id': 's', 'condition': 'c', 'name': 'Short', 'part_of': 'Middle', 'lr_positive': 2, "
    "'lr_negative': 0.5}",
  };
  g_autoptr (BdCase) inputs = bd_case_new ();

  start_afresh ();
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (BdLibraryEntry) entry = entry_of (texts[i]);

    g_assert_true (bd_library_keep (entry, NULL, NULL));
    bd_library_entry_apply (entry, BD_NO_PREVALENCE, inputs);
  }

  g_autoptr (BdReview) review = bd_library_review (inputs, NULL, NULL);
  bd_assert_contains (review->clash.warning, "“Short” is a part of “Middle”");
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("bayesdecide-test-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  bd_fixture_init (&argc, &argv);
  /* It forks, so it comes before anything that may start a thread. */
  g_test_add_func ("/own-library/processes-lose-nothing", test_processes_lose_nothing);
  g_test_add_func ("/own-library/format-1", test_format_1);
  g_test_add_func ("/own-library/edits-and-export-lose-nothing",
                   test_edits_and_export_lose_nothing);
  g_test_add_func ("/own-library/import-replaces-nothing", test_import_replaces_nothing);
  g_test_add_func ("/own-library/keeps-no-patient", test_keeps_no_patient);
  g_test_add_func ("/own-library/bad-file-is-left-alone", test_bad_file_is_left_alone);
  g_test_add_func ("/own-library/two-editors-merge", test_two_editors_merge);
  g_test_add_func ("/own-library/lowest-format", test_lowest_format);
  g_test_add_func ("/own-library/scores-and-treatments", test_scores_and_treatments);
  g_test_add_func ("/own-library/renaming-keeps-the-setting", test_renaming_keeps_the_setting);
  g_test_add_func ("/own-library/part-of-a-part", test_part_of_a_part);
  return g_test_run ();
}
