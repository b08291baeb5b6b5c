/* Saying what values mean, and having it kept, in the real window. The files are made up, and small
 * enough to count by eye. */
#include "ui/data/bd-data-driver.h"

#include "support/bd-fixtures.h"

#define AUDIT "id,ill,x\nAda,yes,8\nBob,yes,6\nCy,no,3\nDee,no,7\nEd,UNK,2\n"

static BdWindow *
open_columns (const char *contents, const char *truth, const char *test)
{
  BdWindow *window = bd_open_window (NULL);

  g_assert_true (bd_choices_forget (NULL, NULL));
  open_text (window, "audit.csv", contents);
  pick (window, "Truth column", truth);
  if (test != NULL)
    pick (window, "Test column", test);
  return window;
}

static bool
offers (BdWindow *window, const char *name)
{
  return bd_look_for (window, GTK_TYPE_DROP_DOWN, name) != NULL;
}

static char *
stored_text (void)
{
  g_autofree char *path = bd_choices_path ();
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_clean_file (void)
{
  static const char *const folded[] = { "Sheet",        "Encoding", "Decimal mark",
                                        "Count column", "Group by", "Second test" };
  BdWindow *window = open_columns ("ill,x\n1,8\n1,6\n0,3\n,4\n", "ill", "x");

  bd_assert_shows (window, "2 of 3 have");
  bd_assert_shows (window, "suggested");
  bd_assert_shows (window, "“ill” is missing (line 5)");
  for (gsize i = 0; i < G_N_ELEMENTS (folded); i++)
    g_assert_false (offers (window, folded[i]));
  pick (window, "Meaning of “0” in “ill”", "Has it");
  bd_assert_shows (window, "1 of 3 has");
  g_assert_false (bd_shows (window, "suggested"));
  bd_close_window (window);
}

static void
test_graded_truth (void)
{
  BdWindow *window = open_columns ("ill\n0\n0\n1\n2\n3\n4\n4\n", "ill", NULL);

  bd_assert_shows (window, "Say what the values of “ill” mean");
  pick (window, "Meaning of “0” in “ill”", "Has not");
  pick (window, "Meaning of “1” in “ill”", "Missing");
  press (window, "Show Me");
  g_assert_true (
      gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (window)),
                              bd_find (window, GTK_TYPE_DROP_DOWN, "Meaning of “2” in “ill”")));
  pick (window, "All unmarked", "Has it");
  bd_assert_shows (window, "4 of 6 have");
  bd_close_window (window);
}

static void
test_grades (void)
{
  BdWindow *window = open_columns ("ill,x\n1,++\n1,+\n0,trace\n0,+\n", "ill", "x");

  press (window, "Use as Grades");
  g_assert_cmpstrv (state_of (window)->cohort->grades,
                    ((const char *[]){ "trace", "+", "++", NULL }));
  pick (window, "Meaning of “++” in “x”", "Grade 1");
  g_assert_cmpstr (state_of (window)->cohort->grades[0], ==, "++");
  pick (window, "Meaning of “++” in “x”", "Grade 3");
  g_assert_cmpstrv (state_of (window)->cohort->grades,
                    ((const char *[]){ "trace", "+", "++", NULL }));
  /* Of four pairs, three are in order and one is tied. */
  bd_assert_shows (window, "0.875");
  bd_close_window (window);
}

/* "ja" is also narrower than an ellipsis, which GTK warns of in a label that may have one. */
static void
test_likely_order (void)
{
  BdWindow *window =
      open_columns ("ill,x,y\nja,+++,high\nnein,neg,low\nja,++,medium\nnein,+,low\n", "ill", "x");

  press (window, "Use as Grades");
  g_assert_cmpstrv (state_of (window)->cohort->grades,
                    ((const char *[]){ "neg", "+", "++", "+++", NULL }));
  open_text (window, "audit.csv", "ill,x,y\nja,+++,high\nnein,neg,low\nja,++,medium\n");
  pick (window, "Test column", "y");
  bd_assert_shows (window, "Not marked yet");
  press (window, "Use as Grades");
  g_assert_cmpstrv (state_of (window)->cohort->grades,
                    ((const char *[]){ "low", "medium", "high", NULL }));
  bd_close_window (window);
}

static void
test_measured (void)
{
  g_autoptr (GString) text = g_string_new ("ill,x\n1,9999\n0,haemolysed\n");

  for (int i = 0; i < 20; i++)
    g_string_append_printf (text, "%d,%d\n", i >= 10, i);

  BdWindow *window = open_columns (text->str, "ill", "x");
  bd_assert_shows (window, "Not marked yet: “haemolysed”");
  press (window, "“haemolysed” in “x” is missing");
  bd_assert_shows (window, "21 rows used");
  bd_assert_shows (window, "a code?");
  press (window, "“9999” in “x” is missing");
  bd_assert_shows (window, "20 numbers, from 0 to 19.");
  press (window, "Mark a Number as Missing");
  press (window, "“0” in “x” is missing");
  bd_assert_shows (window, "3 rows skipped: “x” is missing or marked to skip (lines 2, 3, 4)");
  press (window, "“0” in “x” is missing");
  bd_assert_shows (window, "20 rows used");
  bd_close_window (window);
}

static void
test_reading_options (void)
{
  BdWindow *window = open_columns ("ill,x,n\n1,1,18\n1,0,2\n0,1,6\n0,0,54\n", "ill", "x");

  press (window, "Reading Options");
  pick (window, "Count column", "n");
  bd_assert_shows (window, "20 of 80");

  open_text (window, "points.csv", "ill;x\n1;12.400\n0;6.200\n");
  pick (window, "Truth column", "ill");
  g_assert_false (offers (window, "Decimal mark"));
  pick (window, "Test column", "x");
  pick (window, "Decimal mark", "Comma: 1.234,5");
  bd_assert_shows (window, "x ≥ 12400");

  open_text (window, "words.csv", "yes,Ann\nno,Bob\nyes,Cy\n");
  pick (window, "Truth column", "yes");
  bd_assert_shows (window, "say that the first row is data");
  g_assert_nonnull (bd_look_for (window, GTK_TYPE_CHECK_BUTTON, "The first row is data"));

  open_text (window, "bare.csv", "1,8\n1,6\n0,3\n");
  bd_assert_shows (window, "choose “The first row is data”");
  gtk_check_button_set_active (bd_find (window, GTK_TYPE_CHECK_BUTTON, "The first row is data"),
                               TRUE);
  finish_reading (window);
  pick (window, "Truth column", "1");
  bd_assert_shows (window, "2 of 3 have");
  bd_close_window (window);
}

static void
test_workbook (void)
{
  BdWindow *window = bd_open_window (NULL);
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "cli", "data", "files", "workbook.xlsx", NULL));

  bd_application_open_file (bd_driver_application (), window, file);
  finish_reading (window);
  pick (window, "Truth column", "disease");
  pick (window, "Test column", "marker");
  bd_assert_shows (window, "3 of 7 have");

  bd_local_data_set_sheet (bd_local_data_of (bd_window_show_page (window, BD_DATA_PAGE_NAME)),
                           "May");
  finish_reading (window);
  bd_assert_shows (window, "The sheet “May” is no longer there");
  bd_close_window (window);
}

static void
open_workbook (BdWindow *window, const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "store", "data", "files", name, NULL));

  bd_application_open_file (bd_driver_application (), window, file);
  finish_reading (window);
}

static void
test_later_sheet (void)
{
  BdWindow *window = bd_open_window (NULL);

  g_assert_true (bd_choices_forget (NULL, NULL));
  open_workbook (window, "calc.xlsx");
  bd_assert_shows (window, "This is the sheet “Patiënten”. Other sheets: Empty, Second");
  pick (window, "Sheet", "Second");

  g_autoptr (BdFileChoices) choices = bd_file_choices_copy (state_of (window)->choices);
  bd_query_set_column (choices->query, BD_COLUMN_TRUTH, "a");
  g_assert_true (bd_choices_keep (choices, NULL));
  open_workbook (window, "openpyxl.xlsx");
  bd_assert_shows (window, "The sheet “Second” has the same columns as “calc.xlsx”");
  press (window, "Use the Same Choices");
  g_assert_cmpstr (state_of (window)->census->columns[BD_COLUMN_TRUTH].name, ==, "a");
  bd_close_window (window);
}

static void
test_many_values (void)
{
  g_autoptr (GString) text = g_string_new ("diagnosis\n");

  for (int i = 0; i < 300; i++)
    g_string_append_printf (text, "illness %d\n", i);

  BdWindow *window = open_columns (text->str, "diagnosis", NULL);
  g_assert_false (offers (window, "Meaning of “illness 50” in “diagnosis”"));
  pick (window, "Meaning of “illness 1” in “diagnosis”", "Has it");
  pick (window, "All unmarked", "Has not");
  bd_assert_shows (window, "1 of 300 has");

  g_autofree char *stored = stored_text ();
  g_assert_null (strstr (stored, "illness 2"));
  bd_close_window (window);
}

static void
test_next_month (void)
{
  BdWindow *window = open_columns (AUDIT, "ill", "x");

  pick (window, "Meaning of “UNK” in “ill”", "Missing");
  bd_close_window (window);

  g_autofree char *stored = stored_text ();
  g_assert_null (strstr (stored, "Ada"));

  g_autoptr (GFile) grown = scratch_file ("audit.csv", AUDIT "Flo,yes,9\n");
  window = bd_open_window (NULL);
  finish_reading (window);
  press (window, "audit.csv");
  bd_assert_shows (window, "3 of 5 have");
  bd_assert_shows (window, "With your earlier choices");

  /* Even a word that would be suggested in a new file. */
  open_text (window, "audit.csv", AUDIT "Flo,negative,9\n");
  bd_assert_shows (window, "earlier choices: “negative”");
  g_assert_null (state_of (window)->cohort);

  open_text (window, "audit.csv", "id,ill,y\nAda,yes,8\nCy,no,3\n");
  bd_assert_shows (window, "The column “x” was chosen before");

  open_text (window, "march.csv", AUDIT);
  bd_assert_shows (window, "same columns as “audit.csv”");
  press (window, "Use the Same Choices");
  bd_assert_shows (window, "x ≥ ");
  press (window, "Forget Them");
  bd_assert_shows (window, "Choose the truth column");
  bd_close_window (window);

  window = bd_open_window (NULL);
  finish_reading (window);
  g_assert_false (bd_shows (window, "march.csv"));
  press (window, "Forget All");
  g_assert_false (bd_shows (window, "audit.csv"));
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/marking/clean-file", test_clean_file);
  g_test_add_func ("/marking/graded-truth", test_graded_truth);
  g_test_add_func ("/marking/grades", test_grades);
  g_test_add_func ("/marking/likely-order", test_likely_order);
  g_test_add_func ("/marking/measured", test_measured);
  g_test_add_func ("/marking/reading-options", test_reading_options);
  g_test_add_func ("/marking/workbook", test_workbook);
  g_test_add_func ("/marking/later-sheet", test_later_sheet);
  g_test_add_func ("/marking/many-values", test_many_values);
  g_test_add_func ("/marking/next-month", test_next_month);
  return g_test_run ();
}
