/* Copying, exporting and printing from the real window. */
#include "ui/bd-chooser-stand-in.h"
#include "ui/bd-driver.h"

#include "support/bd-fixtures.h"
#include "support/bd-pdf.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/case/export/bd-printing.h"

#define DEPRESSION "depression-general-practice"

static GFile *
scratch_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static GBytes *
contents_of (const char *name)
{
  g_autoptr (GFile) file = scratch_file (name);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_starts (const char *name, const char *signature)
{
  g_autoptr (GBytes) contents = contents_of (name);

  g_assert_nonnull (contents);
  g_assert_true (g_str_has_prefix (g_bytes_get_data (contents, NULL), signature));
}

static void
assert_pdf_says (const char *name, const char *words)
{
  g_autoptr (GBytes) pdf = contents_of (name);
  g_autofree char *text = bd_pdf_text (pdf, "-layout");

  bd_assert_contains (text, words);
}

static void
choose (const char *name)
{
  g_autoptr (GFile) file = scratch_file (name);

  bd_chooser_pick (file);
}

static void
export_as (BdWindow *window, const char *action, const char *name)
{
  bd_choose (window, "Export", action, NULL);
  choose (name);
}

static void
answer (const char *question, const char *button)
{
  GtkWidget *dialog = bd_find_window (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_nonnull (dialog);
  bd_assert_shows (dialog, question);
  bd_click (dialog, button);
}

static void
read_clipboard (BdWindow *window, GValue *value, GType type)
{
  GdkContentProvider *content =
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window)));

  g_assert_true (gdk_content_provider_get_value (content, g_value_init (value, type), NULL));
}

static void
test_copying (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);
  g_auto (GValue) text = G_VALUE_INIT;
  g_auto (GValue) figure = G_VALUE_INIT;
  g_auto (GValue) gauge = G_VALUE_INIT;

  bd_type (window, "Pre-test probability", "5");
  bd_choose (window, "Export", "export.copy-text", NULL);
  read_clipboard (window, &text, G_TYPE_STRING);
  bd_assert_contains (g_value_get_string (&text),
                      "18% probability of depression after a positive BDI-II");
  bd_assert_shows (window, "Copied as text");
  bd_choose (window, "Export", "export.copy-figure", NULL);
  read_clipboard (window, &figure, GDK_TYPE_TEXTURE);
  g_assert_cmpint (gdk_texture_get_width (g_value_get_object (&figure)), ==, 1920);
  g_assert_cmpint (gdk_texture_get_height (g_value_get_object (&figure)), ==, 1080);
  bd_choose (window, "Export", "export.copy-gauge", NULL);
  read_clipboard (window, &gauge, GDK_TYPE_TEXTURE);
  g_assert_cmpint (gdk_texture_get_height (g_value_get_object (&gauge)), <, 700);
  bd_close_window (window);
}

static void
test_what_is_in_view (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_click (window, "People");
  bd_assert_shows (window, "Out of 1,000");
  export_as (window, "export.figure", "people.PDF");
  assert_pdf_says ("people.PDF", "were tested (BDI-II)");
  bd_assert_shows (window, "Exported as “people.PDF”");
  export_as (window, "export.gauge", "gauge.svg");
  assert_starts ("gauge.svg", "<?xml");
  export_as (window, "export.report", "report.pdf");
  assert_pdf_says ("report.pdf", "medical device");
  bd_close_window (window);
}

static void
test_each_figure_has_its_tools (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);
  GtkToggleButton *toggle = bd_find (window, GTK_TYPE_TOGGLE_BUTTON, "Flip");

  bd_click (window, "Flip");
  bd_click (window, "By Setting");
  g_assert_false (gtk_toggle_button_get_active (bd_find (window, GTK_TYPE_BUTTON, "Log Axis")));
  g_assert_true (gtk_widget_is_sensitive (bd_find (window, GTK_TYPE_BUTTON, "Edit Settings")));
  bd_click (window, "Formula");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (toggle)));
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Edit Settings"));

  /* A figure without a tab gives way to the first. */
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Gauge"));
  gtk_widget_activate_action (GTK_WIDGET (toggle), "figure.show", "s", "gauge");
  bd_settle (window);
  g_assert_true (gtk_toggle_button_get_active (bd_find (window, GTK_TYPE_BUTTON, "Tree")));
  g_assert_true (gtk_toggle_button_get_active (bd_find (window, GTK_TYPE_BUTTON, "Flip")));
  bd_close_window (window);
}

static void
test_names_without_a_format (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);
  g_autoptr (GFile) precious = scratch_file ("old.pdf");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("a,b", 3);

  export_as (window, "export.figure", "tree.jpg");
  answer ("must end in", "Close");
  g_assert_null (contents_of ("tree.jpg"));
  export_as (window, "export.figure", "Fig. 2");
  assert_starts ("Fig. 2", "\x89PNG");

  /* Only the name that the chooser gave is written to. */
  g_assert_true (g_file_set_contents (g_file_peek_path (precious), "precious", -1, NULL));
  export_as (window, "export.report", "old");
  assert_starts ("old", "%PDF");
  assert_starts ("old.pdf", "precious");

  bd_exporter_save_bytes (GTK_WIDGET (window), (BdExportRequest){ "Export", "table" }, bytes,
                          "Tables", "csv");
  choose ("table");
  assert_starts ("table", "a,b");
  export_as (window, "export.report", "nowhere/report.pdf");
  answer ("folder does not exist", "Close");
  bd_close_window (window);
}

static void
test_stale_results_stay_in (void)
{
  static const char *const actions[] = { "export.copy-text",  "export.copy-figure",
                                         "export.copy-gauge", "export.figure",
                                         "export.gauge",      "export.report",
                                         "export.print" };
  BdWindow *window = bd_open_window (DEPRESSION);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  bd_choose (window, "Export", "export.report", NULL);
  bd_type (window, "Sensitivity", "8x");
  choose ("stale.pdf");
  answer ("changed in the meantime", "Close");
  g_assert_null (contents_of ("stale.pdf"));

  gdk_clipboard_set_content (clipboard, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    bd_choose (window, "Export", actions[i], NULL);
  g_assert_null (gdk_clipboard_get_content (clipboard));
  g_assert_false (bd_chooser_is_open ());

  bd_type (window, "Sensitivity", "83");
  bd_choose (window, "Export", "export.figure", NULL);
  bd_type (window, "Sensitivity", "90");
  choose ("outdated.pdf");
  answer ("changed in the meantime", "Close");
  g_assert_null (contents_of ("outdated.pdf"));
  bd_close_window (window);
}

static void
print_to (BdWindow *window, const char *paper_name, const char *name)
{
  g_autoptr (GtkPrintOperation) operation = bd_printing_operation_new (GTK_WINDOW (window));
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GFile) file = scratch_file (name);
  GtkPaperSize *paper = gtk_paper_size_new (paper_name);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_export_filename (operation, g_file_peek_path (file));
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, GTK_WINDOW (window), NULL);
}

static double
page_width (const char *name)
{
  static const char key[] = "<page width=\"";
  g_autoptr (GBytes) pdf = contents_of (name);
  g_autofree char *text = bd_pdf_text (pdf, "-bbox");

  return g_ascii_strtod (strstr (text, key) + strlen (key), NULL);
}

static void
test_printing (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  print_to (window, GTK_PAPER_NAME_A4, "a4.pdf");
  g_assert_cmpfloat_with_epsilon (page_width ("a4.pdf"), 210 / 25.4 * 72, 0.01);
  assert_pdf_says ("a4.pdf", "medical device");
  print_to (window, GTK_PAPER_NAME_LETTER, "letter.pdf");
  g_assert_cmpfloat_with_epsilon (page_width ("letter.pdf"), 8.5 * 72, 0.01);
  assert_pdf_says ("letter.pdf", "medical device");
  bd_type (window, "Sensitivity", "8x");
  print_to (window, GTK_PAPER_NAME_A4, "unprinted.pdf");
  answer ("Nothing Was Printed", "Close");
  bd_close_window (window);
}

static void
test_notice_is_not_a_figure (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);

  bd_type (window, "Pre-test probability", "0");
  bd_click (window, "Costs");
  bd_choose (window, "Export", "export.figure", NULL);
  g_assert_false (bd_chooser_is_open ());
  answer ("no lines to compare", "Close");
  bd_choose (window, "Export", "export.copy-figure", NULL);
  answer ("Nothing Was Copied", "Close");
  bd_close_window (window);
}

static void
test_menu_is_built_on_first_use (void)
{
  BdWindow *window = bd_open_window (DEPRESSION);
  GtkMenuButton *button = bd_find (window, GTK_TYPE_MENU_BUTTON, "Export");

  g_assert_null (gtk_menu_button_get_popover (button));
  bd_pop_up (button);
  bd_assert_shows (window, "Print Report…");
  gtk_menu_button_popdown (button);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/exports/copying", test_copying);
  g_test_add_func ("/exports/what-is-in-view", test_what_is_in_view);
  g_test_add_func ("/exports/names-without-a-format", test_names_without_a_format);
  g_test_add_func ("/exports/stale-results-stay-in", test_stale_results_stay_in);
  g_test_add_func ("/exports/each-figure-has-its-tools", test_each_figure_has_its_tools);
  g_test_add_func ("/exports/notice-is-not-a-figure", test_notice_is_not_a_figure);
  g_test_add_func ("/exports/printing", test_printing);
  g_test_add_func ("/exports/menu-is-built-on-first-use", test_menu_is_built_on_first_use);
  return g_test_run ();
}
