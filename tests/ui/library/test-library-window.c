/* The library in the real window. */
#include "ui/bd-chooser-stand-in.h"
#include "ui/bd-driver.h"

#include "support/bd-fixtures.h"
#include "text/case/bd-input-error-text.h"
#include "ui/library/bd-causes-window.h"
#include "ui/library/bd-library-editor.h"
#include "ui/library/bd-library-list.h"
#include "ui/library/bd-library-window.h"

#include <glib/gstdio.h>

#define SEARCH "Search the library"
#define NO_PRETEST "There is no pre-test probability yet."

static gpointer
settled (GType type)
{
  gpointer window = bd_find_window (type);

  g_assert_nonnull (window);
  bd_settle (window);
  return window;
}

static gpointer
search (BdWindow *window, const char *words)
{
  bd_settle (window);
  bd_click (window, "Library");

  gpointer library = settled (BD_TYPE_LIBRARY_WINDOW);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (library),
                                         bd_find (library, GTK_TYPE_SEARCH_ENTRY, SEARCH)));
  gtk_editable_set_text (bd_find (library, GTK_TYPE_SEARCH_ENTRY, SEARCH), words);
  bd_settle (library);
  return library;
}

static BdLibraryList *
list_of (gpointer library)
{
  return BD_LIBRARY_LIST (gtk_widget_get_ancestor (bd_find (library, GTK_TYPE_SEARCH_ENTRY, SEARCH),
                                                   BD_TYPE_LIBRARY_LIST));
}

static void
tick (gpointer library, const char *title)
{
  GtkWidget *list = bd_find (library, GTK_TYPE_LIST_VIEW, "Entries");
  const guint count =
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list))));

  for (guint i = 0; i < count && bd_look_for (library, GTK_TYPE_CHECK_BUTTON, title) == NULL; i++) {
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", i);
    bd_settle (library);
  }
  gtk_check_button_set_active (bd_find (library, GTK_TYPE_CHECK_BUTTON, title), TRUE);
}

static const BdCase *
case_of (BdWindow *window)
{
  return bd_document_case (bd_document_of (GTK_WIDGET (window)));
}

static void
remove_own_file (void)
{
  g_autofree char *path = bd_library_path ();

  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
test_new_case (void)
{
  BdWindow *window = bd_open_window (NULL);
  gpointer library = search (window, "d-dimer embolism");

  bd_assert_shows (library, "95% interval 96% to 98%");
  bd_assert_shows (library, "model extracted");
  g_assert_false (bd_shows (library, "PHQ-9"));
  bd_click (library, "Start a New Case");
  bd_assert_shows (library, NO_PRETEST);
  bd_click (library, "Start a New Case");
  bd_assert_shows (window, "Source: ");
  g_assert_true (isnan (bd_case_pretest (case_of (window)).value));
  bd_type (window, bd_field_label (&bd_field_pretest), "15");
  bd_click (window, "Positive");
  /* 0.15 × 0.97 / (0.15 × 0.97 + 0.85 × 0.59) */
  bd_assert_shows (window, "22%");
  bd_click (search (window, "d-dimer embolism"), "Add to This Case");
  bd_assert_shows (window, "is in the list twice");
  bd_history_undo (bd_document_history (bd_document_of (GTK_WIDGET (window))));
  g_assert_false (bd_shows (window, "is in the list twice"));
  bd_close_window (window);
}

static void
test_cautions_follow_the_test (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");
  g_auto (GValue) text = G_VALUE_INIT;

  bd_click (search (window, "perc rule"), "Add to This Case");
  bd_assert_shows (window, "Check that this is what you mean by “depression”");
  bd_choose (window, "Export", "export.copy-text", NULL);
  g_assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))),
      g_value_init (&text, G_TYPE_STRING), NULL));
  bd_assert_contains (g_value_get_string (&text), "model extracted");
  g_assert_null (strstr (g_value_get_string (&text), "No costs needed"));

  bd_assert_contains (bd_document_review (bd_document_of (GTK_WIDGET (window)))->caveats[1],
                      bd_library_find (bd_library_shipped (), "perc")->details[BD_DETAIL_CAVEAT]);
  bd_close_window (window);
}

static void
press_enter (gpointer editor, const BdField *field)
{
  gtk_widget_grab_focus (bd_find (editor, GTK_TYPE_ENTRY, bd_field_label (field)));
  g_signal_emit_by_name (gtk_window_get_focus (editor), "activate");
}

static void
test_enter_and_export (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");
  g_autoptr (GFile) typed = g_file_new_build_filename (g_get_user_data_dir (), "mine", NULL);

  bd_choose (window, "More for the pre-test probability", "library.keep-prevalence", NULL);

  gpointer editor = settled (BD_TYPE_LIBRARY_EDITOR);
  bd_type (editor, bd_field_label (&bd_field_setting), "");
  press_enter (editor, &bd_field_setting);
  bd_type (editor, bd_field_label (&bd_field_setting), "Made-up ward");
  press_enter (editor, &bd_field_pretest);
  bd_wait_until (bd_find_window (BD_TYPE_LIBRARY_EDITOR) == NULL);

  gpointer library = search (window, "made-up");
  bd_assert_shows (library, "Prevalence of 11% · depression");
  bd_click (library, "Export…");

  bd_chooser_pick (typed);
  g_assert_cmpint (g_remove (g_file_peek_path (typed)), ==, 0);
  bd_close_window (library);
  bd_close_window (window);
  remove_own_file ();
}

static void
test_prevalence_is_a_choice (void)
{
  BdWindow *window = bd_open_window (NULL);

  gpointer library = search (window, "bnp");

  bd_click (library, "Add to This Case");
  bd_assert_shows (library, NO_PRETEST);
  bd_click (library, "Add to This Case");
  g_assert_cmpuint (case_of (window)->tests->len, ==, 1);
  g_assert_true (isnan (bd_case_pretest (case_of (window)).value));

  library = search (window, "bnp");
  gtk_check_button_set_active (
      bd_find (library, GTK_TYPE_CHECK_BUTTON,
               "47%, as in that study’s setting: Acute breathlessness, emergency department"),
      TRUE);
  bd_click (library, "Add to This Case");
  g_assert_cmpfloat (bd_case_pretest (case_of (window)).value, ==, 0.47);
  library = search (window, "qqq");
  bd_assert_shows (library, "No Entry Has These Words");
  bd_close_window (library);
  bd_close_window (window);
}

static void
test_own_entry (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");

  bd_choose (window, "More for this test", "library.keep-test", NULL);

  gpointer editor = settled (BD_TYPE_LIBRARY_EDITOR);
  bd_type (editor, bd_field_label (&bd_field_test_name), "");
  g_assert_false (gtk_widget_is_sensitive (bd_find (editor, GTK_TYPE_BUTTON, "Save")));
  bd_type (editor, bd_field_label (&bd_field_test_name), "<b>Made-up</b> %s");
  bd_type (editor, "Link", "file:///made-up");
  bd_type (editor, "Complaints", "Spots; low mood");
  bd_click (editor, "Save");

  gpointer library = search (window, "made-up");
  bd_assert_shows (library, "<b>Made-up</b> %s");
  bd_click (library, "Edit…");
  editor = settled (BD_TYPE_LIBRARY_EDITOR);
  bd_type (editor, bd_field_label (&bd_field_sensitivity), "71.5");
  bd_click (editor, "Save");
  bd_assert_shows (library, "71.5%");
  bd_assert_shows (library, "Spots, low mood");
  g_assert_cmpfloat (bd_case_get_number (case_of (window), (BdAddress){ &bd_field_sensitivity }),
                     ==, 0.83);
  bd_click (library, "Delete…");
  bd_click (settled (ADW_TYPE_MESSAGE_DIALOG), "Delete");
  bd_assert_shows (library, "No Entry Has These Words");
  bd_close_window (library);
  bd_close_window (window);
  remove_own_file ();
}

static void
test_own_prevalence_and_damage (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");
  g_autofree char *path = bd_library_path ();

  bd_choose (window, "More for the pre-test probability", "library.keep-prevalence", NULL);

  gpointer editor = settled (BD_TYPE_LIBRARY_EDITOR);
  bd_type (editor, bd_field_label (&bd_field_setting), "Made-up ward");
  bd_type (editor, bd_field_label (&bd_field_pretest), "25");
  bd_click (editor, "Save");
  bd_click (search (window, "made-up"), "Use in This Case");
  g_assert_cmpfloat (bd_case_pretest (case_of (window)).value, ==, 0.25);
  g_assert_cmpstr (case_of (window)->setting, ==, "Made-up ward");
  g_assert_true (g_file_set_contents (path, "{", -1, NULL));

  gpointer library = search (window, "abdominal");
  bd_assert_shows (library, "Your own entries could not be read.");
  bd_assert_shows (library, "Abdominal pain");
  bd_close_window (library);
  bd_close_window (window);
  remove_own_file ();
}

/* Made-up tests, of which the first half are the user's own. */
static GPtrArray *
make_entries (guint count)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) bd_library_entry_unref);

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf ("Spot %04u", i);
    g_autoptr (json_t) object =
        json_pack ("{ss ss ss sf sf}", "id", name, "name", name, "condition", "Made-up fever",
                   "sensitivity", 0.9, "specificity", 0.8);

    g_ptr_array_add (entries, bd_library_entry_from_json (
                                  object, i < count / 2 ? BD_ORIGIN_OWN : BD_ORIGIN_SHIPPED, NULL));
  }
  return entries;
}

static void
test_long_list (void)
{
  g_autoptr (GPtrArray) entries = make_entries (2000);
  g_autoptr (GPtrArray) again = make_entries (2000);
  BdLibraryList *list = g_object_new (BD_TYPE_LIBRARY_LIST, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", list, "default-height", 600, NULL);

  bd_library_list_set_entries (list, entries, NULL);
  gtk_window_present (window);
  bd_settle (window);
  bd_assert_shows (window, "My Library");
  g_assert_false (bd_shows (window, "Spot 1999"));

  GtkEditable *words = bd_find (window, GTK_TYPE_SEARCH_ENTRY, SEARCH);
  gtk_editable_set_text (words, "199");
  bd_settle (window);
  g_assert_cmpstr (bd_library_list_selected (list)->id, ==, "Spot 1990");
  bd_assert_shows (window, "Published Entries");
  g_assert_false (bd_shows (window, "My Library"));

  /* The heading moves to a row that was already there. */
  gtk_editable_set_text (words, "1995");
  bd_settle (window);
  bd_assert_shows (window, "Published Entries");
  bd_library_list_set_entries (list, again, NULL);
  g_assert_true (bd_library_list_selected (list) == again->pdata[1995]);

  gtk_editable_set_text (words, "spot");
  bd_assert_shows (window, "1984 more matches");
  gtk_editable_set_text (words, "qqq");
  g_assert_null (bd_library_list_selected (list));
  bd_library_list_show_own (list);
  g_assert_true (bd_library_list_selected (list) == again->pdata[0]);
  bd_close_window (window);
}

static void
test_keyboard (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (NULL);
  gpointer library = search (window, "");

  bd_input (library, "search --onlyvisible --name ^Library$ windowfocus --sync");
  bd_input (library, "type d-dimer");
  bd_input (library, "key Down Tab Down Up Up");

  const BdLibraryEntry *test = bd_library_list_selected (list_of (library));
  g_assert_nonnull (strstr (test->title, "D-dimer"));
  bd_input (library, "key Tab ctrl+f");
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (library)));
  bd_input (library, "key Return");
  g_assert_true (gtk_window_get_focus (library) ==
                 bd_find (library, GTK_TYPE_BUTTON, "Start a New Case"));
  bd_input (library, "key Return");
  bd_assert_shows (library, NO_PRETEST);

  const BdLibraryEntry *pretest = bd_library_list_selected (list_of (library));
  bd_input (library, "key space");
  bd_input (NULL, "key ctrl+Return");
  bd_wait_until (bd_find_window (BD_TYPE_LIBRARY_WINDOW) == NULL);
  g_assert_cmpstr (bd_case_test (case_of (window), 0)->source.id, ==, test->id);
  g_assert_cmpstr (case_of (window)->pretest.source.id, ==, pretest->id);
  bd_close_window (window);
}

static void
test_from_a_complaint (void)
{
  BdWindow *window = bd_open_window (NULL);
  gpointer library = search (window, "sore throat");

  bd_assert_shows (library, "Infectious mononucleosis");
  bd_click (library, "Show Entries");
  tick (library, "Antibiotics");
  bd_assert_shows (library, "Source of harms");
  tick (library, "Centor score");
  bd_assert_shows (library, "Tender nodes at the front of the neck");
  tick (library, "Rapid antigen test");
  tick (library, "Children with sore throat");
  bd_assert_shows (library, "Mixed settings");
  bd_assert_shows (library, "Ticked: Children with sore throat · Rapid antigen test · Antibiotics");
  bd_click (library, "Add to This Case");
  g_assert_cmpfloat (bd_case_pretest (case_of (window)).value, ==, 0.37);
  g_assert_cmpstr (bd_case_test (case_of (window), 0)->name, ==, "Rapid antigen test");
  g_assert_cmpstr (bd_case_cost (case_of (window), 0)->name, ==, "Antibiotics");

  bd_history_undo (bd_document_history (bd_document_of (GTK_WIDGET (window))));
  g_assert_true (isnan (bd_case_pretest (case_of (window)).value));
  g_assert_null (bd_case_test (case_of (window), 0)->source.id);
  g_assert_cmpuint (case_of (window)->costs->len, ==, 0);
  bd_close_window (window);
}

static void
test_score_awaits_ticks (gconstpointer button)
{
  BdWindow *window = bd_open_window (NULL);

  bd_click (search (window, "centor score"), button);
  bd_settle (window);

  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  g_assert_true (focus == bd_find (window, GTK_TYPE_CHECK_BUTTON,
                                   case_of (window)->pretest.score->items[0].name));
  bd_assert_shows (window, "Nothing is ticked");
  gtk_check_button_set_active (GTK_CHECK_BUTTON (focus), TRUE);
  g_assert_false (bd_shows (window, "Nothing is ticked"));
  bd_close_window (window);
}

static void
test_own_treatment (void)
{
  BdWindow *window = bd_open_window (NULL);
  g_autoptr (BdCase) inputs = bd_case_new ();
  BdCost blank = bd_cost_blank ();
  BdCost *cost = bd_case_add_cost_copy (inputs, &blank);

  bd_cost_clear (&blank);
  inputs->condition = g_strdup ("Made-up fever");
  cost->form = &bd_cost_form_effects;

  BdEffect *benefit = bd_cost_add_effect (cost, BD_BENEFIT);
  benefit->outcome = g_strdup ("Still spotted");
  bd_values_set (&benefit->values, &bd_field_nnt, (BdEstimate){ 6, NAN, NAN });
  bd_library_editor_keep_treatment (GTK_WINDOW (window), inputs, 0);

  gpointer editor = settled (BD_TYPE_LIBRARY_EDITOR);
  bd_assert_shows (editor, "Name the condition and the treatment");
  bd_type (editor, bd_field_label (&bd_field_cost_name), "Made-up syrup");
  g_assert_cmpstr (bd_text_in (editor, bd_field_label (&bd_field_nnt)), ==, "6");
  for (const char *const *typed = (const char *[]){ "", "-2", "many", NULL }; *typed != NULL;
       typed++) {
    bd_type (editor, bd_field_label (&bd_field_nnt), *typed);
    bd_assert_shows (editor, "1 or more");
    g_assert_false (bd_shows (editor, "0 or more"));
  }
  bd_type (editor, bd_field_label (&bd_field_nnt), "6");
  bd_click (editor, "Save");

  gpointer library = search (window, "");
  bd_click (library, "Show Entries");
  bd_assert_shows (library, "Still spotted");
  bd_assert_shows (library, "does not mean that there are none");
  bd_close_window (library);
  bd_close_window (window);
  remove_own_file ();
}

static const BdDifferential *
differential_of (BdWindow *window)
{
  return bd_document_differential (bd_document_of (GTK_WIDGET (window)));
}

static void
test_differential_from_a_complaint (void)
{
  BdWindow *window = bd_open_window (NULL);

  bd_click (search (window, "chest pain"), "Start a Differential for “Chest pain”…");

  gpointer causes = settled (BD_TYPE_CAUSES_WINDOW);
  GtkDropDown *sources = bd_find (causes, GTK_TYPE_DROP_DOWN, "Setting and source");
  gtk_drop_down_set_selected (sources, 1);
  bd_assert_shows (causes, "Suspected, in Dutch primary care");
  bd_assert_shows (causes, "Tick from 2 to 12 causes.");
  gtk_drop_down_set_selected (sources, 0);
  bd_click (causes, "Start a Differential");
  g_assert_cmpuint (differential_of (window)->count, ==, 4);

  gpointer library = bd_library_window_show (GTK_WINDOW (window));
  bd_settle (library);
  g_assert_cmpstr (bd_library_list_row (list_of (library))->complaint, ==, "Chest pain");
  bd_close_window (library);

  library = search (window, "both arms");
  g_assert_true (gtk_widget_has_css_class (
      bd_find (library, GTK_TYPE_BUTTON, "Add to “Acute coronary syndrome”"), "suggested-action"));
  g_assert_false (gtk_widget_has_css_class (bd_find (library, GTK_TYPE_BUTTON, "Start a New Case"),
                                            "suggested-action"));
  bd_click (library, "Add to “Acute coronary syndrome”");
  g_assert_cmpuint (differential_of (window)->diagnoses[0]->tests->len, ==, 0);
  g_assert_cmpuint (differential_of (window)->diagnoses[1]->tests->len, ==, 1);
  bd_click (search (window, "embolism dutch suspected"), "Add as a Competing Diagnosis");
  g_assert_cmpuint (differential_of (window)->count, ==, 5);
  g_assert_null (differential_of (window)->notes);
  bd_settle (window);
  bd_assert_shows (window, "different groups of people");
  bd_close_window (window);
}

static void
test_way_out_of_a_clash (void)
{
  BdWindow *window =
      bd_open_window_with ("'condition': 'ACS', 'setting': 'A study', 'pretest': 0.036, "
                           "'pretest_source': {'id': 'acs-chest-pain-pc'}");
  BdDocument *document = bd_document_of (GTK_WIDGET (window));
  gpointer library = search (window, "d-dimer embolism");

  bd_assert_shows (library, "Add as a Competing Diagnosis");
  bd_click (library, "Add to This Case");
  bd_click (window, "Negative");
  bd_assert_shows (window, "cannot be combined");
  bd_click (window, "Add as a Competing Diagnosis");
  g_assert_cmpuint (differential_of (window)->diagnoses[0]->tests->len, ==, 0);
  g_assert_cmpstr (case_of (window)->condition, ==, "pulmonary embolism");
  g_assert_cmpint (bd_case_test (case_of (window), 0)->result, ==, BD_NEGATIVE);
  g_assert_null (case_of (window)->setting);
  bd_settle (window);
  bd_click (window, "Look Up a Probability…");
  library = settled (BD_TYPE_LIBRARY_WINDOW);
  bd_assert_shows (library, "Pulmonary embolism");
  gtk_window_destroy (library);
  bd_history_undo (bd_document_history (document));
  g_assert_true (differential_of (window)->is_plain_case);
  g_assert_cmpuint (case_of (window)->tests->len, ==, 1);

  /* A clash among its results holds back the other diagnosis too. */
  bd_history_redo (bd_document_history (document));
  bd_type (window, bd_field_label (&bd_field_pretest), "5");
  bd_click (search (window, "d-dimer embolism"), "Add to “Pulmonary embolism”");
  bd_document_turn_to (document, (BdFocus){ 0, false });
  bd_settle (window);
  g_assert_null (bd_look_for (window, GTK_TYPE_BUTTON, "Count It Anyway"));
  bd_click (window, "Open “Pulmonary embolism”");
  g_assert_cmpuint (bd_document_diagnosis (document), ==, 1);
  bd_close_window (window);
}

static void
test_way_out_of_a_warning (void)
{
  BdWindow *window = bd_open_window_with (
      "'condition': 'angina', 'pretest': 0.1, 'related': [{'name': 'g', 'overlap': 0.3}], 'tests': "
      "["
      "{'sensitivity': 0.9, 'specificity': 0.4, 'related': 'g', 'source': {'id': 'd-dimer-pe'}},"
      "{'sensitivity': 0.9, 'specificity': 0.9, 'related': 'g', 'source': {'id': 'ctpa-pe'}}]");

  bd_click (window, "Add “pulmonary embolism” as a Competing Diagnosis");
  g_assert_cmpuint (differential_of (window)->diagnoses[0]->groups->len, ==, 0);
  g_assert_cmpuint (case_of (window)->tests->len, ==, 2);
  g_assert_cmpfloat (bd_case_group_of (case_of (window), 1)->overlap, ==, 0.3);
  bd_close_window (window);
}

static bool
is_suggested (gpointer library, const char *name)
{
  return gtk_widget_has_css_class (bd_find (library, GTK_TYPE_BUTTON, name), "suggested-action");
}

static void
test_opens_on_the_condition (void)
{
  BdWindow *window = bd_open_window_with ("'condition': 'ACS', 'pretest': 0.1");
  gpointer library = search (window, "");
  GtkEditable *words = bd_find (library, GTK_TYPE_SEARCH_ENTRY, SEARCH);
  const BdLibraryEntry *entry = bd_library_list_selected (list_of (library));

  g_assert_cmpstr (entry->figures->condition, ==, "Acute coronary syndrome");
  g_assert_cmpint (entry->kind, ==, BD_ENTRY_TEST);
  gtk_editable_set_text (words, "ECG");
  g_assert_cmpstr (bd_library_list_selected (list_of (library))->figures->condition, ==,
                   "Acute coronary syndrome");
  g_assert_true (is_suggested (library, "Add to This Case"));
  g_assert_false (is_suggested (library, "Start a New Case"));
  gtk_editable_set_text (words, "d-dimer embolism");
  g_assert_true (is_suggested (library, "Start a New Case"));
  bd_close_window (library);
  bd_close_window (window);

  window = bd_open_window ("pulmonary-embolism");
  library = search (window, "");
  g_assert_cmpint (bd_library_list_row (list_of (library))->kind, ==, BD_ROW_COMPLAINT);
  bd_close_window (library);
  bd_close_window (window);
}

static void
test_own_synonym (void)
{
  BdWindow *window = bd_open_window_with (
      "'condition': 'strep throat', 'pretest': 0.2, "
      "'tests': [{'name': 'Made-up swab', 'sensitivity': 0.9, 'specificity': 0.8}]");

  bd_choose (window, "More for this test", "library.keep-test", NULL);
  bd_click (settled (BD_TYPE_LIBRARY_EDITOR), "Save");

  gpointer library = search (window, "");
  bd_assert_shows (library, "Group A streptococcal pharyngitis");
  tick (library, "Made-up swab");
  tick (library, "Rapid antigen test");
  g_assert_false (bd_shows (library, "another condition"));
  bd_close_window (library);
  bd_close_window (window);
  remove_own_file ();
}

static void
test_editor_asks (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");

  bd_choose (window, "More for this test", "library.keep-test", NULL);
  gtk_window_close (settled (BD_TYPE_LIBRARY_EDITOR));
  g_assert_null (bd_find_window (BD_TYPE_LIBRARY_EDITOR));

  bd_choose (window, "More for this test", "library.keep-test", NULL);

  gpointer editor = settled (BD_TYPE_LIBRARY_EDITOR);
  bd_type (editor, bd_field_label (&bd_field_sensitivity), "71");
  gtk_window_close (editor);
  bd_click (settled (ADW_TYPE_MESSAGE_DIALOG), "Discard");
  bd_wait_until (bd_find_window (BD_TYPE_LIBRARY_EDITOR) == NULL);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/library-window/new-case", test_new_case);
  g_test_add_func ("/library-window/prevalence-is-a-choice", test_prevalence_is_a_choice);
  g_test_add_func ("/library-window/own-entry", test_own_entry);
  g_test_add_func ("/library-window/own-prevalence-and-damage", test_own_prevalence_and_damage);
  g_test_add_func ("/library-window/cautions-follow-the-test", test_cautions_follow_the_test);
  g_test_add_func ("/library-window/enter-and-export", test_enter_and_export);
  g_test_add_func ("/library-window/long-list", test_long_list);
  g_test_add_func ("/library-window/keyboard", test_keyboard);
  g_test_add_func ("/library-window/from-a-complaint", test_from_a_complaint);
  g_test_add_func ("/library-window/own-treatment", test_own_treatment);
  g_test_add_data_func ("/library-window/score-in-a-new-case", "Start a New Case",
                        test_score_awaits_ticks);
  g_test_add_data_func ("/library-window/score-in-this-case", "Use in This Case",
                        test_score_awaits_ticks);
  g_test_add_func ("/library-window/differential", test_differential_from_a_complaint);
  g_test_add_func ("/library-window/way-out-of-a-clash", test_way_out_of_a_clash);
  g_test_add_func ("/library-window/way-out-of-a-warning", test_way_out_of_a_warning);
  g_test_add_func ("/library-window/opens-on-the-condition", test_opens_on_the_condition);
  g_test_add_func ("/library-window/own-synonym", test_own_synonym);
  g_test_add_func ("/library-window/editor-asks", test_editor_asks);
  return g_test_run ();
}
