/* Drafts, and the files of released formats, which every version must open whole. */
#include "store/case/bd-case-writer.h"
#include "store/case/bd-differential-file.h"
#include "store/common/bd-draft.h"
#include "store/common/bd-window-state.h"
#include "support/bd-fixtures.h"

#include <glib/gstdio.h>

static char *
plant (const char *name, const char *contents)
{
  char *path = g_build_filename (g_get_user_state_dir (), "bayesdecide", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

static void
plant_frozen (const char *frozen, const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "store", frozen, NULL),
                                      &text, NULL, NULL));
  g_free (plant (name, text));
}

static void
test_format_1_window (void)
{
  plant_frozen ("window.format-1.json", "window.json");
  g_assert_cmpint (bd_window_state_load ().width, ==, 1000);
  g_assert_cmpint (bd_window_state_load ().height, ==, 700);
  g_assert_true (bd_window_state_load ().maximized);
}

static void
test_format_1_case (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "store", "every-key.format-1.bayesdecide", NULL));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdCase) inputs = bd_fixture_load_case (file, warnings);
  g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);
  g_autoptr (json_t) stored = bd_json_load (file, NULL, NULL);
  g_autoptr (json_t) written = bd_case_to_json (inputs, BD_READ_COMPLETE);

  g_assert_true (json_equal (stored, written));
  g_assert_cmpuint (warnings->len, ==, 1);
  /* Odds of 1/4, times 3, 1/2 and 4, are 3/2. */
  bd_assert_close (assessment->probability.value, 0.6);
  bd_assert_close (assessment->weighings[4].ratio.low, 6);
}

static const BdCase *
case_in (const BdContents *work)
{
  const BdDifferential *value = work->value;

  g_assert_true (value->is_plain_case);
  return value->diagnoses[0];
}

static void
test_format_1_draft (void)
{
  g_auto (BdContents) work = { &bd_differential_type };

  plant_frozen ("counts.format-1.draft", "drafts/1.draft");

  g_autoptr (GPtrArray) drafts = bd_drafts_claim ();
  g_assert_true (bd_draft_read (drafts->pdata[0], &work, NULL));

  const BdCase *inputs = case_in (&work);
  g_assert_cmpfloat (bd_pretest_prevalence (&inputs->pretest).total, ==, 323);
  g_assert_true (isnan (bd_case_get_number (inputs, (BdAddress){ &bd_field_specificity })));
  g_assert_null (inputs->unknown);
  g_assert_cmpstr (g_file_peek_path (work.file), ==, "/cases/unfinished.bayesdecide");
  g_assert_cmpstr (work.etag, ==, "1:2");
}

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) drafts = bd_drafts_claim ();

  return drafts->len;
}

static void
test_only_orphans_are_claimed (void)
{
  g_autoptr (BdDifferential) inputs = bd_differential_of_case (bd_fixture_case ("'pretest': 0.3"));
  g_autoptr (BdDraft) draft = bd_draft_new ();

  g_assert_true (bd_draft_write (draft, &(BdContents){ &bd_differential_type, inputs }, NULL));
  g_assert_true (bd_draft_write (draft, &(BdContents){ &bd_differential_type, inputs }, NULL));
  g_assert_cmpuint (count_orphans (), ==, 0);
  g_clear_pointer (&draft, bd_draft_free);
  g_assert_cmpuint (count_orphans (), ==, 1);
}

static void
test_unreadable_drafts_are_kept (void)
{
  g_autofree char *damaged = plant ("drafts/1.draft", "{\"format\": 1, \"pret");
  g_autofree char *newer = plant ("drafts/2.draft", "{\"format\": 99}");
  g_autofree char *aside = g_strconcat (damaged, ".damaged", NULL);
  g_autoptr (GPtrArray) drafts = bd_drafts_claim ();

  g_assert_cmpuint (drafts->len, ==, 2);
  for (guint i = 0; i < drafts->len; i++) {
    g_auto (BdContents) work = { &bd_differential_type };
    g_autoptr (GError) error = NULL;

    g_assert_false (bd_draft_read (drafts->pdata[i], &work, &error));
    bd_assert_contains (error->message, i == 0 ? aside : newer);
    g_assert_true (g_file_test (i == 0 ? aside : newer, G_FILE_TEST_EXISTS));
  }
}

static void
test_window_state (void)
{
  const BdWindowState fallback = bd_window_state_load ();

  g_free (plant ("window.json",
                 "{\"format\": 1, \"width\": 900, \"height\": -4, \"maximized\": true}"));
  g_assert_cmpint (bd_window_state_load ().width, ==, 900);
  g_assert_cmpint (bd_window_state_load ().height, ==, fallback.height);
  g_assert_true (bd_window_state_load ().maximized);
  g_free (plant ("window.json", "\xff{"));
  g_assert_cmpint (bd_window_state_load ().width, ==, fallback.width);
}

static void
test_bookmark (void)
{
  plant_frozen ("window.format-1.json", "window.json");
  g_assert_cmpuint (bd_bookmark_load ().lesson + bd_bookmark_load ().slide, ==, 0);
  bd_bookmark_save ((BdBookmark){ 3, 7 });
  g_assert_cmpint (bd_window_state_load ().width, ==, 1000);
  bd_window_state_save ((BdWindowState){ 900, 600, false });
  g_assert_cmpuint (bd_bookmark_load ().lesson, ==, 3);
  g_assert_cmpuint (bd_bookmark_load ().slide, ==, 7);
  g_free (plant ("window.json", "{\"course_lesson\": -2, \"course_slide\": \"x\"}"));
  g_assert_cmpuint (bd_bookmark_load ().lesson + bd_bookmark_load ().slide, ==, 0);
}

static void
test_an_impossible_number_is_left_blank (void)
{
  BdCase *typed = bd_fixture_case ("'pretest': 0.3, 'notes': 'kept'");
  g_autoptr (BdDifferential) inputs = bd_differential_of_case (typed);
  g_autoptr (BdDraft) draft = bd_draft_new ();
  g_auto (BdContents) work = { &bd_differential_type };

  bd_case_add_setting (typed)->pretest = 12.3;
  g_assert_true (bd_draft_write (draft, &(BdContents){ &bd_differential_type, inputs }, NULL));
  g_assert_true (bd_draft_read (draft, &work, NULL));
  g_assert_cmpstr (case_in (&work)->notes, ==, "kept");
  g_assert_true (isnan (bd_case_setting (case_in (&work), 0)->pretest));
}

static void
test_newer_window_state_is_left_alone (void)
{
  static const char newer[] = "{\"format\": 2, \"panes\": [1, 2]}";
  g_autofree char *path = plant ("window.json", newer);
  g_autofree char *text = NULL;

  bd_window_state_save ((BdWindowState){ 900, 600, false });
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, newer);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/stored-work/format-1-case", test_format_1_case);
  g_test_add_func ("/stored-work/format-1-draft", test_format_1_draft);
  g_test_add_func ("/stored-work/format-1-window", test_format_1_window);
  g_test_add_func ("/stored-work/orphans", test_only_orphans_are_claimed);
  g_test_add_func ("/stored-work/unreadable-drafts", test_unreadable_drafts_are_kept);
  g_test_add_func ("/stored-work/window-state", test_window_state);
  g_test_add_func ("/stored-work/bookmark", test_bookmark);
  g_test_add_func ("/stored-work/impossible-number", test_an_impossible_number_is_left_blank);
  g_test_add_func ("/stored-work/newer-window-state", test_newer_window_state_is_left_alone);
  return g_test_run ();
}
