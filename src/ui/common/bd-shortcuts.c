#include "ui/common/bd-shortcuts.h"

#include "ui/common/bd-list-window.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  BdKeyGroup group;
  const char *title;
  const char *keys;   /* separated by spaces */
  const char *action; /* NULL where a widget takes the keys itself */
} Shortcut;

static const Shortcut shortcuts[] = {
  { BD_KEYS_GENERAL, N_ ("New case"), "<Control>n", "win.new" },
  { BD_KEYS_GENERAL, N_ ("New window"), "<Control><Shift>n", "app.new-window" },
  { BD_KEYS_GENERAL, N_ ("Open"), "<Control>o", "win.open" },
  { BD_KEYS_GENERAL, N_ ("Save"), "<Control>s", "win.save" },
  { BD_KEYS_GENERAL, N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { BD_KEYS_GENERAL, N_ ("Undo"), "<Control>z", "win.undo" },
  { BD_KEYS_GENERAL, N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { BD_KEYS_GENERAL, N_ ("Case"), "<Alt>1", "win.page::case" },
  { BD_KEYS_GENERAL, N_ ("Practice"), "<Alt>2", "win.page::practice" },
  { BD_KEYS_GENERAL, N_ ("Local Data"), "<Alt>3", "win.page::data" },
  { BD_KEYS_GENERAL, N_ ("Main Menu"), "F10" },
  { BD_KEYS_GENERAL, N_ ("Manual"), "F1", "win.manual" },
  { BD_KEYS_GENERAL, N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { BD_KEYS_GENERAL, N_ ("Close the window"), "<Control>w", "window.close" },
  { BD_KEYS_GENERAL, N_ ("Quit"), "<Control>q", "app.quit" },
  { BD_KEYS_CASE, N_ ("Go to the next number"), "Return" },
  { BD_KEYS_CASE, N_ ("Go to the gauge"), "<Control>g" },
  { BD_KEYS_CASE, N_ ("Explain each count in a figure"), "Left Right" },
  { BD_KEYS_CASE, N_ ("Add a competing diagnosis"), "<Control>d", "win.add-diagnosis" },
  { BD_KEYS_CASE, N_ ("Go back to all diagnoses"), "<Alt>Left", "win.overview" },
  { BD_KEYS_CASE, N_ ("Choose and open a diagnosis in the overview"), "Up Down Return" },
  { BD_KEYS_CASE, N_ ("Library"), "<Control>l", "library.open" },
  { BD_KEYS_CASE, N_ ("Copy as text"), "<Control><Shift>c", "export.copy-text" },
  { BD_KEYS_CASE, N_ ("Export the report"), "<Control>e", "export.report" },
  { BD_KEYS_CASE, N_ ("Print the report"), "<Control>p", "export.print" },
  { BD_KEYS_CASE, N_ ("Present"), "F5", "win.present" },
  { BD_KEYS_GAUGE, N_ ("Move r"), "Left Right" },
  { BD_KEYS_GAUGE, N_ ("Move r further"), "Page_Down Page_Up" },
  { BD_KEYS_GAUGE, N_ ("Move r to an end"), "Home End" },
  { BD_KEYS_GAUGE, N_ ("Move the lower end of a range"), "<Shift>Left <Shift>Right" },
  { BD_KEYS_GAUGE, N_ ("Choose a consideration"), "Up Down" },
  { BD_KEYS_GAUGE, N_ ("Remove r"), "Delete" },
  { BD_KEYS_DATA, N_ ("Move the cut-off to the next score"), "Left Right" },
  { BD_KEYS_DATA, N_ ("Move the cut-off by a bar"), "Page_Down Page_Up" },
  { BD_KEYS_LESSON, N_ ("Present from the selected part"), "<Shift>F5", "win.present-here" },
  { BD_KEYS_LESSON, N_ ("Move the part up"), "<Alt>Up", "lesson.move-up" },
  { BD_KEYS_LESSON, N_ ("Move the part down"), "<Alt>Down", "lesson.move-down" },
  { BD_KEYS_LESSON, N_ ("Remove the part, in the list"), "Delete" },
  { BD_KEYS_PRESENTING, N_ ("Reveal the next step"), "space Right Page_Down" },
  { BD_KEYS_PRESENTING, N_ ("Go back"), "Left Page_Up" },
  { BD_KEYS_PRESENTING, N_ ("Blank the screen"), "b period" },
  { BD_KEYS_PRESENTING, N_ ("Type the room’s guess"), "0...9" },
  { BD_KEYS_PRESENTING, N_ ("Start or stop counting hands"), "h" },
  { BD_KEYS_PRESENTING, N_ ("Count a hand in one of ten bands"), "0...9" },
  { BD_KEYS_PRESENTING, N_ ("Paste a column of guesses"), "<Control>v" },
  { BD_KEYS_PRESENTING, N_ ("Count a vote to wait, test or act"), "w t a" },
  { BD_KEYS_PRESENTING, N_ ("Take back an answer or changed numbers"), "<Control>z" },
  { BD_KEYS_PRESENTING, N_ ("Raise or lower the prevalence"), "p <Shift>p" },
  { BD_KEYS_PRESENTING, N_ ("Raise or lower the sensitivity"), "s <Shift>s" },
  { BD_KEYS_PRESENTING, N_ ("Raise or lower the specificity"), "c <Shift>c" },
  { BD_KEYS_PRESENTING, N_ ("Raise or lower r"), "r <Shift>r" },
  { BD_KEYS_PRESENTING, N_ ("Bell curves: raise or lower the cut-off"), "c <Shift>c" },
  { BD_KEYS_PRESENTING, N_ ("Bell curves: raise or lower the separation"), "s <Shift>s" },
  { BD_KEYS_PRESENTING, N_ ("Bell curves: move to the best cut-off"), "o" },
  { BD_KEYS_PRESENTING, N_ ("Go on with the last number"), "plus minus" },
  { BD_KEYS_PRESENTING, N_ ("Move to the next screen"), "m" },
  { BD_KEYS_PRESENTING, N_ ("Open or close the speaker view"), "n" },
  { BD_KEYS_PRESENTING, N_ ("Leave"), "Escape" },
};

void
bd_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

    if (shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                             (const char *const *) keys);
  }
}

static GtkWidget *
new_row (const Shortcut *shortcut)
{
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *caps = g_object_new (GTK_TYPE_BOX, "spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; keys[i] != NULL; i++) {
    GdkModifierType modifiers;
    guint key;
    g_autofree char *name = gtk_accelerator_parse (keys[i], &key, &modifiers)
                                ? gtk_accelerator_get_label (key, modifiers)
                                : g_strdup (keys[i]);
    GtkWidget *cap = gtk_label_new (name);

    gtk_widget_add_css_class (cap, "key");
    gtk_box_append (GTK_BOX (caps), cap);
    g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", name);
  }
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), caps);
  bd_set_accessible_description (row, spoken->str);
  return row;
}

void
bd_shortcuts_show (GtkWindow *parent, BdKeyGroup first)
{
  static const char *const titles[BD_N_KEY_GROUPS] = {
    N_ ("General"),    N_ ("In a Case"),   N_ ("On the Gauge"),
    N_ ("Local Data"), N_ ("In a Lesson"), N_ ("While Presenting")
  };
  AdwPreferencesPage *page = bd_list_window_show (parent, _ ("Keyboard Shortcuts"));

  for (BdKeyGroup group = first; group < BD_N_KEY_GROUPS; group++) {
    AdwPreferencesGroup *list =
        g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (titles[group]), NULL);

    for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
      if (shortcuts[i].group == group)
        adw_preferences_group_add (list, new_row (&shortcuts[i]));
    adw_preferences_page_add (page, list);
  }
}
