/* The way through GTK's own file chooser, for which the other window tests have a stand-in. */
#include "store/case/bd-case-reader.h"
#include "support/bd-fixtures.h"
#include "ui/bd-driver.h"

static void
test_save (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_data_dir (), "chosen.bayesdecide", NULL);

  bd_type (window, "Pre-test probability", "5");
  bd_choose (window, "Main Menu", "win.save", NULL);
  bd_wait_until (bd_find_window (GTK_TYPE_FILE_CHOOSER) != NULL);

  GtkFileChooser *chooser = bd_find_window (GTK_TYPE_FILE_CHOOSER);
  g_autofree char *suggested = gtk_file_chooser_get_current_name (chooser);
  g_assert_true (g_str_has_suffix (suggested, ".bayesdecide"));
  bd_settle_chooser (chooser);
  gtk_file_chooser_set_current_name (chooser, g_file_peek_path (file));
  bd_click (chooser, "Save");
  bd_wait_until (g_file_query_exists (file, NULL));

  g_autoptr (BdCase) saved = bd_fixture_load_case (file, NULL);
  g_assert_cmpfloat (bd_case_pretest (saved).value, ==, 0.05);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/file-chooser/save", test_save);
  return g_test_run ();
}
