/* Nothing that the user entered is lost without a question. */
#include "bd-driver.h"

#include "store/bd-save.h"
#include "store/bd-window-state.h"
#include "support/bd-fixtures.h"
#include "ui/documents/bd-opening.h"
#include "ui/documents/bd-saving.h"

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
  g_autoptr (BdCase) source = bd_case_load (file, NULL, NULL, NULL);

  return source->pretest.value;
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
test_save_and_open (void)
{
  g_autoptr (GFile) typed = scratch_file ("saved", NULL);
  g_autoptr (GFile) file = scratch_file ("saved.bayesdecide", NULL);
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Pre-test probability", "5");
  bd_saving_save_as (window, typed);
  g_assert_cmpfloat (pretest_in (file), ==, 0.05);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==,
                   "saved.bayesdecide – BayesDecide");

  bd_open_example (window, "bacteriuria");
  bd_assert_shows (window, "15.7 times");
  bd_open_file (bd_driver_application (), window, file);
  bd_assert_shows (window, "18%");
  bd_close_window (window);
}

static void
test_changed_on_disk (void)
{
  g_autoptr (GFile) file =
      scratch_file ("shared.bayesdecide", "{\"format\": 1, \"pretest\": 0.1, \"colour\": 1}");
  BdWindow *window = bd_open_window (NULL);

  bd_open_file (bd_driver_application (), window, file);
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
  g_autoptr (GFile) newer = scratch_file ("newer.bayesdecide", "{\"format\": 2}");
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Pre-test probability", "5");
  bd_saving_save_as (window, nowhere);
  answer ("folder does not exist", "Close");
  bd_open_file (bd_driver_application (), window, newer);
  answer ("newer BayesDecide", "Close");
  bd_open_example (window, "bacteriuria");
  answer ("Save Changes?", "Cancel");
  gtk_window_close (GTK_WINDOW (window));
  answer ("Save Changes?", "Cancel");
  bd_assert_shows (window, "18%");

  bd_open_example (window, "bacteriuria");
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
  g_assert_null (bd_document_case (bd_document_of (window))->notes);

  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 700);
  gtk_window_close (GTK_WINDOW (window));
  answer ("Unfinished", "Discard");
  g_assert_null (bd_find_window (BD_TYPE_WINDOW));
  g_assert_false (g_file_test (draft, G_FILE_TEST_EXISTS));
  g_assert_cmpint (bd_window_state_load ().width, ==, 1000);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/documents/save-and-open", test_save_and_open);
  g_test_add_func ("/documents/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/documents/failures", test_failures_lose_nothing);
  g_test_add_func ("/documents/draft", test_a_draft_comes_back);
  return g_test_run ();
}
