/* Nothing that the user entered is lost without a question. */
#include "ui/bd-chooser-stand-in.h"
#include "ui/bd-driver.h"

#include "store/case/bd-case-reader.h"
#include "store/common/bd-save.h"
#include "store/common/bd-window-state.h"
#include "support/bd-fixtures.h"
#include "ui/common/bd-dialogs.h"
#include "ui/teaching/bd-presentation.h"

#include <glib/gstdio.h>

#define DEPRESSION "depression-general-practice"

static GFile *
scratch_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  if (contents != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

static double
pretest_in (GFile *file)
{
  g_autoptr (BdCase) inputs = bd_fixture_load_case (file, NULL);

  return bd_case_pretest (inputs).value;
}

static void
answer (const char *question, const char *button)
{
  GtkWidget *dialog = bd_find_window (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_nonnull (dialog);
  bd_assert_shows (dialog, question);
  bd_click (dialog, button);
}

/* The first file in the folder of drafts that is one, or NULL. */
static char *
find_draft (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "bayesdecide", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, ".draft"))
      return g_build_filename (path, name, NULL);
  return NULL;
}

static void
save_as (BdWindow *window, GFile *file)
{
  bd_choose (window, "Main Menu", "win.save-as", NULL);
  bd_chooser_pick (file);
}

static void
test_save_and_open (void)
{
  g_autoptr (GFile) file = scratch_file ("saved", NULL);
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Pre-test probability", "5");
  save_as (window, file);
  g_assert_cmpfloat (pretest_in (file), ==, 0.05);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "saved – BayesDecide");
  bd_assert_shows (window, "only under “All Files”");

  bd_window_open_example (window, "bacteriuria");
  bd_assert_shows (window, "15.7 times");
  bd_application_open_file (bd_driver_application (), window, file);
  bd_assert_shows (window, "18%");
  bd_close_window (window);
}

static void
test_changed_on_disk (void)
{
  g_autoptr (GFile) file =
      scratch_file ("shared.bayesdecide", "{\"format\": 1, \"pretest\": 0.1, \"colour\": 1}");
  BdWindow *window = bd_open_window (NULL);

  bd_application_open_file (bd_driver_application (), window, file);
  bd_assert_shows (window, "colour");
  bd_type (window, "Pre-test probability", "20");
  g_object_unref (scratch_file ("shared.bayesdecide", "{\"format\": 1, \"pretest\": 0.3}"));
  bd_choose (window, "Main Menu", "win.save", NULL);
  answer ("Changed on Disk", "Cancel");
  g_assert_cmpfloat (pretest_in (file), ==, 0.3);
  bd_choose (window, "Main Menu", "win.save", NULL);
  answer ("Changed on Disk", "Replace");
  g_assert_cmpfloat (pretest_in (file), ==, 0.2);
  bd_close_window (window);
}

static void
test_failures_lose_nothing (void)
{
  g_autoptr (GFile) nowhere = scratch_file ("no-such-folder/case.bayesdecide", NULL);
  g_autoptr (GFile) newer = scratch_file ("newer.bayesdecide", "{\"format\": 99}");
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Pre-test probability", "5");
  save_as (window, nowhere);
  answer ("folder does not exist", "Close");
  bd_application_open_file (bd_driver_application (), window, newer);
  answer ("newer BayesDecide", "Close");
  bd_window_open_example (window, "bacteriuria");
  answer ("Save Changes?", "Cancel");
  gtk_window_close (GTK_WINDOW (window));
  answer ("Save Changes?", "Cancel");
  bd_assert_shows (window, "18%");

  bd_window_open_example (window, "bacteriuria");
  answer ("Save Changes?", "Discard");
  bd_assert_shows (window, "15.7 times");
  bd_close_window (window);
}

static void
test_a_draft_comes_back (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);
  g_autofree char *draft = NULL;
  GStatBuf status;

  bd_type (window, "Condition", "something else");
  bd_type (window, "Specificity", "");
  bd_wait_until ((draft = find_draft ()) != NULL);
  g_assert_cmpint (g_stat (draft, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
  /* As in a crash, nothing is asked. */
  gtk_window_destroy (GTK_WINDOW (window));

  g_application_activate (G_APPLICATION (bd_driver_application ()));
  window = bd_find_window (BD_TYPE_WINDOW);
  g_assert_cmpstr (bd_text_in (window, "Condition"), ==, "something else");
  g_assert_cmpstr (bd_text_in (window, "Specificity"), ==, "");
  g_assert_null (bd_document_case (bd_document_of (GTK_WIDGET (window)))->notes);

  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 700);
  gtk_window_close (GTK_WINDOW (window));
  answer ("Unfinished", "Discard");
  g_assert_null (bd_find_window (BD_TYPE_WINDOW));
  g_assert_false (g_file_test (draft, G_FILE_TEST_EXISTS));
  g_assert_cmpint (bd_window_state_load ().width, ==, 1000);
}

static void
test_large_text_widens_the_first_window (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  int width;
  int height;

  g_object_set (settings, "gtk-xft-dpi", 144 * 1024, NULL);
  GtkWindow *window = GTK_WINDOW (bd_window_new (GTK_APPLICATION (bd_driver_application ())));
  gtk_window_get_default_size (window, &width, &height);
  gtk_window_present (window);
  g_assert_cmpint (width, ==, 1770);
  gtk_window_destroy (window);

  bd_window_state_save ((BdWindowState){ 1000, 700 });
  window = GTK_WINDOW (bd_window_new (GTK_APPLICATION (bd_driver_application ())));
  gtk_window_get_default_size (window, &width, &height);
  gtk_window_present (window);
  g_assert_cmpint (width, ==, 1000);
  gtk_window_destroy (window);
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
}

static void
press_enter_in_dialog (void)
{
  GtkWidget *dialog = bd_find_window (ADW_TYPE_MESSAGE_DIALOG);

  /* Its buttons are stacked in the first frame, and the focus moves after that. */
  bd_settle (dialog);
  bd_settle (dialog);
  g_assert_true (gtk_widget_activate (gtk_window_get_focus (GTK_WINDOW (dialog))));
  bd_wait_until (bd_find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
note_choice (GtkWidget *window, guint choice)
{
  g_object_set_data (G_OBJECT (window), "choice", GUINT_TO_POINTER (choice + 1));
}

static void
test_enter_is_safe (void)
{
  /* The long labels are stacked, and the short ones stand side by side. */
  static const char *const labels[] = { "A", "A label so long that no other fits beside it" };
  BdWindow *window = bd_open_window (NULL);

  for (int i = 0; i < 8; i++) {
    const char *label = labels[i % 2];
    const int suggested = i / 2;
    BdChoice choices[4] = { { NULL } };

    for (int choice = 0; choice < 3; choice++)
      choices[choice] = (BdChoice){ label, choice + 1 == suggested ? ADW_RESPONSE_SUGGESTED
                                                                   : ADW_RESPONSE_DESTRUCTIVE };
    g_object_set_data (G_OBJECT (window), "choice", NULL);
    bd_ask (GTK_WIDGET (window), "Heading", "Body", choices, note_choice);
    press_enter_in_dialog ();
    g_assert_cmpint (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (window), "choice")), ==,
                     suggested);
  }
  bd_close_window (window);
}

static void
test_enter_after_a_change_on_disk (void)
{
  g_autoptr (GFile) file = scratch_file ("enter.bayesdecide", "{\"format\": 1, \"pretest\": 0.1}");
  BdWindow *window = bd_open_window (NULL);

  bd_application_open_file (bd_driver_application (), window, file);
  bd_type (window, "Pre-test probability", "20");
  g_object_unref (scratch_file ("enter.bayesdecide", "{\"format\": 1, \"pretest\": 0.3}"));
  g_object_unref (scratch_file ("enter (2).bayesdecide", "taken"));
  bd_choose (window, "Main Menu", "win.save", NULL);
  press_enter_in_dialog ();
  g_assert_true (bd_chooser_is_open ());
  g_assert_true (bd_chooser_starts_beside (file));
  g_assert_cmpstr (bd_chooser_suggested_name (), ==, "enter (3).bayesdecide");
  g_assert_cmpstr (bd_text_in (window, "Pre-test probability"), ==, "20");
  g_assert_cmpfloat (pretest_in (file), ==, 0.3);
  bd_close_window (window);
}

static void
test_choosers_start_at_the_file (void)
{
  static const char *const actions[] = { "export.figure", "export.report", "win.export-slides",
                                         "win.save-as" };
  g_autoptr (GFile) file = scratch_file ("ward.bayesdecide", NULL);
  BdWindow *window = bd_open_window (DEPRESSION);

  save_as (window, file);
  bd_assert_shows (window, "Saved");
  g_assert_false (bd_shows (window, "All Files"));
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), actions[i], NULL));
    if (g_str_equal (actions[i], "win.export-slides")) {
      bd_settle (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
      bd_click (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "Standard (4:3)");
    }
    g_assert_true (bd_chooser_starts_beside (file));
  }
  g_assert_cmpstr (bd_chooser_suggested_name (), ==, "ward.bayesdecide");
  bd_close_window (window);
}

static void
test_not_saved_is_whole (void)
{
  for (int width = 690; width <= 930; width += 40) {
    BdWindow *window = bd_open_window_sized (DEPRESSION, width, 700);

    bd_type (window, "Pre-test probability", "5");
    bd_settle (window);
    bd_settle (window);

    GtkLabel *label = bd_find (window, GTK_TYPE_LABEL, "Not saved");
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));
    bd_close_window (window);
  }
}

static GFile *
shared_case (const char *test, const char *pretest)
{
  g_autofree char *text = g_strdup_printf (
      "{\"format\": 1, \"pretest\": %s, \"tests\": [{\"name\": \"%s\", \"sensitivity\": 0.8, "
      "\"specificity\": 0.7}]}",
      pretest, test);

  return scratch_file ("presented.bayesdecide", text);
}

static void
test_present_keeps_only_its_changes (gconstpointer reloaded_test)
{
  if (!bd_needs_input ())
    return;

  g_autoptr (GFile) file = shared_case ("Spot test", "0.1");
  BdWindow *window = bd_open_window (NULL);
  const bool fits = g_str_equal (reloaded_test, "Spot test");

  bd_application_open_file (bd_driver_application (), window, file);
  bd_choose (window, "Main Menu", "win.present", NULL);

  GtkWindow *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  bd_settle (lecture);
  bd_input (lecture, "mousemove 500 200 key s");
  bd_wait_until (bd_document_is_modified (bd_document_of (GTK_WIDGET (lecture))));
  g_object_unref (shared_case (reloaded_test, "0.3"));
  bd_application_open_file (bd_driver_application (), NULL, file);
  gtk_window_close (lecture);
  answer ("Keep the Changed Numbers?", "Keep Changes");
  if (!fits) {
    answer ("no longer fit", "Close");
    gtk_window_destroy (lecture);
  }
  g_assert_cmpstr (bd_text_in (window, "Pre-test probability"), ==, "30");
  g_assert_cmpstr (bd_text_in (window, "Sensitivity"), ==, fits ? "81" : "80");
  bd_close_window (window);
}

static void
test_judging_keeps_a_reloaded_case (void)
{
  g_autoptr (GFile) file = shared_case ("Spot test", "0.1");
  BdWindow *window = bd_open_window (NULL);
  GtkWidget *page = GTK_WIDGET (bd_window_case_page (window));

  bd_application_open_file (bd_driver_application (), window, file);
  gtk_widget_activate_action (page, "case.judge", NULL);
  g_object_unref (shared_case ("Spot test", "0.3"));
  bd_choose (window, "Main Menu", "win.save", NULL);
  answer ("Changed on Disk", "Discard My Changes and Load It");
  gtk_widget_activate_action (page, "case.form", NULL);
  bd_settle (window);
  g_assert_cmpstr (bd_text_in (window, "Pre-test probability"), ==, "30");
  g_assert_false (bd_document_is_modified (bd_document_of (GTK_WIDGET (window))));
  bd_close_window (window);
}

static void
test_damaged_drafts_are_all_named (void)
{
  g_autoptr (GFile) folder = scratch_file ("bayesdecide/drafts", NULL);
  g_autoptr (GFile) file = shared_case ("Spot test", "0.1");

  g_file_make_directory_with_parents (folder, NULL, NULL);
  g_object_unref (scratch_file ("bayesdecide/drafts/first.draft", "{"));
  g_object_unref (scratch_file ("bayesdecide/drafts/second.draft", "["));
  g_application_open (G_APPLICATION (bd_driver_application ()), &file, 1, "");
  bd_assert_shows (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "first.draft.damaged");
  answer ("second.draft.damaged", "Close");
  bd_close_window (bd_find_window (BD_TYPE_WINDOW));
  g_assert_null (bd_find_window (BD_TYPE_WINDOW));
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/documents/large-text", test_large_text_widens_the_first_window);
  g_test_add_func ("/documents/save-and-open", test_save_and_open);
  g_test_add_func ("/documents/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/documents/failures", test_failures_lose_nothing);
  g_test_add_func ("/documents/draft", test_a_draft_comes_back);
  g_test_add_func ("/documents/enter-is-safe", test_enter_is_safe);
  g_test_add_func ("/documents/enter-after-a-change-on-disk", test_enter_after_a_change_on_disk);
  g_test_add_func ("/documents/choosers", test_choosers_start_at_the_file);
  g_test_add_func ("/documents/not-saved", test_not_saved_is_whole);
  g_test_add_func ("/documents/judging", test_judging_keeps_a_reloaded_case);
  g_test_add_func ("/documents/damaged-drafts", test_damaged_drafts_are_all_named);
  g_test_add_data_func ("/documents/present/same-test", "Spot test",
                        test_present_keeps_only_its_changes);
  g_test_add_data_func ("/documents/present/another-test", "Dot test",
                        test_present_keeps_only_its_changes);
  return g_test_run ();
}
