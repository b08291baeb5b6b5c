#include "config.h"

#include "ui/app/bd-help.h"

#include "ui/common/bd-list-window.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;
  const char *text;
} topics[] = {
  { N_ ("Get an answer"),
    N_ ("Type the pre-test probability, the sensitivity and the specificity; Enter moves from one "
        "to the next. Then choose the result. Everything follows as you type. Five Steps walks you "
        "through it, and the Library has published figures for many tests.") },
  { N_ ("Type a number"), /* xgettext:no-c-format */ N_ (
        "A probability can be 11, 11%, 1 in 1000, 3 per 100,000 or odds of 1:9. A ratio can be 3, "
        "1/4, 3:1 or inf. While a field is wrong it says why, and the results fade.") },
  { N_ ("Decide"),
    N_ ("The gauge shows the boundary r*. If failing to act is more than r* times as costly as "
        "acting needlessly, acting has the lower expected cost. Drag on the gauge to set your own "
        "ratio r, or let Help Me Judge ask for it in words.") },
  { N_ ("Start from a complaint"),
    N_ ("Type the complaint in the Library. It offers published probabilities, scores, tests and "
        "treatments. To weigh several diagnoses, add a competing one from the main menu.") },
  { N_ ("Find out whether to test"),
    N_ ("Set the result to Not done. The gauge then shows for which r the result would change the "
        "decision. With several such tests, the Plan tab shows which to do first.") },
  { N_ ("Use other evidence"),
    N_ ("Add brings in another test or another kind of cost. More, under each, restates it as "
        "likelihood ratios, counts, levels, a range or a threshold, and unfolds its intervals.") },
  { N_ ("Keep and share"),
    N_ ("Save a case from the main menu. Unsaved work comes back by itself after a crash. Export "
        "has a note for the chart, a sheet for the patient, a report, figures and slides.") },
  { N_ ("Learn"),
    N_ ("The Course, in the main menu, starts from zero. Practice sets problems and names your "
        "mistakes.") },
  { N_ ("Teach"),
    N_ ("Present shows the case full screen and reveals it step by step. New Lesson, under Open, "
        "puts cases and text in a row, and makes slides and homework from them.") },
  { N_ ("Use your own records"),
    N_ ("Local Data reads a spreadsheet, or a CSV, SPSS or Stata file, with a row for each "
        "patient. "
        "It gives the prevalence, a test’s accuracy and the cut-off for your r. Only totals go "
        "into a case.") },
};

static void
add_topic (AdwPreferencesPage *page, const char *title, const char *text)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "width-chars", 24, "label", text, NULL);
  /* A row takes the focus, so that the keyboard can scroll and a screen reader reads on. */
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", label, NULL);

  gtk_widget_add_css_class (row, "padded");
  bd_set_accessible_name (row, text);
  adw_preferences_group_add (group, row);
  adw_preferences_page_add (page, group);
}

/* NULL if the manual was built without its converter, or is not installed. */
static char *
dup_manual_uri (void)
{
  const char *uninstalled = g_getenv ("BAYESDECIDE_MANUAL_DIR");
  g_autoptr (GFile) contents = g_file_new_build_filename (
      uninstalled != NULL ? uninstalled : BD_MANUAL_DIR "/manual", "index.html", NULL);

  return g_file_query_exists (contents, NULL) ? g_file_get_uri (contents) : NULL;
}

static void
on_manual_shown (GObject *parent, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;

  if (!gtk_show_uri_full_finish (GTK_WINDOW (parent), result, &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
      gtk_widget_get_visible (GTK_WIDGET (parent)))
    bd_help_show (GTK_WINDOW (parent));
}

void
bd_help_open_manual (GtkWindow *parent)
{
  g_autofree char *uri = dup_manual_uri ();

  if (uri != NULL)
    gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, on_manual_shown, NULL);
  else
    bd_help_show (parent);
}

static void
add_manual_link (AdwPreferencesPage *page)
{
  g_autofree char *uri = dup_manual_uri ();

  if (uri == NULL)
    return;

  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  adw_preferences_group_add (group,
                             gtk_link_button_new_with_label (uri, _ ("Open the Whole Manual")));
  adw_preferences_page_add (page, group);
}

void
bd_help_show (GtkWindow *parent)
{
  AdwPreferencesPage *page = bd_list_window_show (parent, _ ("Help"));

  add_manual_link (page);
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    add_topic (page, _ (topics[i].title), _ (topics[i].text));
}
