#include "ui/app/bd-document-window.h"

#include "model/case/bd-differential-edits.h"
#include "model/case/bd-effect-edits.h"
#include "store/common/bd-window-state.h"
#include "ui/app/bd-help.h"
#include "ui/app/bd-recent.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/case/judge/bd-implied-window.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-shortcuts.h"
#include "ui/common/bd-toasts.h"
#include "ui/library/bd-library-editor.h"
#include "ui/library/bd-library-window.h"
#include "ui/library/bd-score-editor.h"
#include "ui/teaching/bd-glossary-window.h"
#include "ui/teaching/bd-guide.h"

#include <glib/gi18n.h>

typedef struct {
  BdDocumentFile *file;
} BdDocumentWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BdDocumentWindow, bd_document_window,
                                     ADW_TYPE_APPLICATION_WINDOW)

static BdDocumentWindowPrivate *
private_of (gpointer window)
{
  return bd_document_window_get_instance_private (BD_DOCUMENT_WINDOW (window));
}

gpointer
bd_document_window_new (GType type, GtkApplication *application)
{
  const BdWindowState state = bd_window_state_load ();
  GtkWidget *window =
      g_object_new (type, "application", application, "maximized", state.maximized, NULL);
  /* Large text needs a larger window to keep the form beside the results. */
  const double scale = state.is_default ? bd_look_text_scale (window) : 1;

  gtk_window_set_default_size (GTK_WINDOW (window), (int) (scale * state.width),
                               (int) (scale * state.height));
  return window;
}

void
bd_document_window_set_up (BdDocumentWindow *self, BdHistory *history, AdwToastOverlay *toasts)
{
  BdDocumentWindowPrivate *priv = private_of (self);

  priv->file = bd_document_file_new (history);
  bd_toasts_attach (GTK_WINDOW (self), toasts);
  bd_saving_attach (GTK_WINDOW (self), priv->file, BD_DOCUMENT_WINDOW_GET_CLASS (self)->saving);
}

BdDocumentFile *
bd_document_window_file (BdDocumentWindow *self)
{
  return private_of (self)->file;
}

bool
bd_document_window_is_modified (BdDocumentWindow *self)
{
  return bd_history_is_modified (bd_document_file_history (private_of (self)->file));
}

static BdDocumentPage *
turn_to_case (GtkWindow *window)
{
  return BD_DOCUMENT_WINDOW_GET_CLASS (window)->turn_to_case (BD_DOCUMENT_WINDOW (window));
}

static void
show_guide (GtkWindow *window)
{
  bd_guide_start (bd_document_page_case (turn_to_case (window)));
}

static void
add_diagnosis (GtkWindow *window)
{
  bd_document_page_add_diagnosis (turn_to_case (window));
}

static void
show_overview (GtkWindow *window)
{
  bd_document_page_show_overview (turn_to_case (window));
}

static void
show_glossary (GtkWindow *window)
{
  bd_glossary_window_show (window, GTK_WIDGET (BD_DOCUMENT_WINDOW_GET_CLASS (window)->case_page (
                                       BD_DOCUMENT_WINDOW (window))));
}

static void
show_shortcuts (GtkWindow *window)
{
  bd_shortcuts_show (window, BD_KEYS_GENERAL);
}

static void
on_library_chosen (BdDocumentWindow *self, const BdDifferential *inputs)
{
  BD_DOCUMENT_WINDOW_GET_CLASS (self)->replace_case (self, bd_differential_copy (inputs));
}

static void
show_library (GtkWindow *window)
{
  g_signal_connect_object (bd_library_window_show (window), "case-chosen",
                           G_CALLBACK (on_library_chosen), window, G_CONNECT_SWAPPED);
}

static void
keep_test (GtkWindow *window)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (window));

  if (bd_document_case (document)->tests->len > 0)
    bd_library_editor_keep_test (window, bd_document_case (document),
                                 bd_document_selected (document, BD_LIST_TESTS));
}

static void
keep_prevalence (GtkWindow *window)
{
  bd_library_editor_keep_prevalence (window,
                                     bd_document_case (bd_document_of (GTK_WIDGET (window))));
}

static void
keep_score (GtkWindow *window)
{
  bd_score_editor_show (window, bd_document_case (bd_document_of (GTK_WIDGET (window))));
}

static void
keep_treatment (GtkWindow *window)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (window));

  if (bd_selected_effects (document) != NULL)
    bd_library_editor_keep_treatment (window, bd_document_case (document),
                                      bd_document_selected (document, BD_LIST_COSTS));
}

typedef enum {
  NEEDS_NOTHING,
  NEEDS_CASE,
  NEEDS_ONE_CASE, /* and not the overview */
} Need;

static const struct {
  const char *name;
  void (*run) (GtkWindow *window);
  Need need;
} commands[] = {
  { "win.save", bd_saving_save },
  { "win.save-as", bd_saving_save_as },
  { "win.guide", show_guide, NEEDS_ONE_CASE },
  { "win.add-diagnosis", add_diagnosis, NEEDS_CASE },
  { "win.overview", show_overview, NEEDS_CASE },
  { "win.glossary", show_glossary },
  { "win.implied", bd_implied_window_show, NEEDS_ONE_CASE },
  { "win.shortcuts", show_shortcuts },
  { "win.help", bd_help_show },
  { "win.manual", bd_help_open_manual },
  { "win.about", bd_show_about },
  { "library.open", show_library, NEEDS_CASE },
  { "library.keep-test", keep_test, NEEDS_ONE_CASE },
  { "library.keep-prevalence", keep_prevalence, NEEDS_ONE_CASE },
  { "library.keep-score", keep_score, NEEDS_ONE_CASE },
  { "library.keep-treatment", keep_treatment, NEEDS_ONE_CASE },
};

static void
run_command (GtkWidget *widget, const char *action, GVariant *unused)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (action, commands[i].name))
      commands[i].run (GTK_WINDOW (widget));
}

static void
enable_commands (GtkWidget *window, bool has_case)
{
  BdDocument *document = bd_document_of (window);
  const Need met = !has_case                               ? NEEDS_NOTHING
                   : bd_document_shows_overview (document) ? NEEDS_CASE
                                                           : NEEDS_ONE_CASE;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    bool enabled = commands[i].need <= met;

    if (commands[i].run == add_diagnosis)
      enabled = enabled && bd_can_add_diagnosis (document);
    if (commands[i].run == show_overview)
      enabled = met == NEEDS_ONE_CASE && !bd_document_differential (document)->is_plain_case;
    gtk_widget_action_set_enabled (window, commands[i].name, enabled);
  }
}

void
bd_document_window_update (BdDocumentWindow *self, GtkLabel *file_name, bool has_case)
{
  BdDocumentFile *file = private_of (self)->file;
  BdHistory *history = bd_document_file_history (file);
  GFile *location = bd_document_file_location (file);
  const bool modified = bd_history_is_modified (history);
  g_autofree char *name = bd_document_file_name (file);
  g_autofree char *marked = g_strconcat (modified ? "• " : "", name, NULL);
  g_autofree char *title = g_strconcat (marked, " – BayesDecide", NULL);

  gtk_label_set_text (file_name, location != NULL ? marked : modified ? _ ("Not saved") : "");
  bd_exporter_start_beside (GTK_WINDOW (self), location);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo", bd_history_can_undo (history));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo", bd_history_can_redo (history));
  enable_commands (GTK_WIDGET (self), has_case);
  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

void
bd_create_open_menu (GtkMenuButton *button, gpointer unused)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) recent = bd_recent_menu ();

  g_menu_append (menu, _ ("_New Case"), "win.new");
  g_menu_append (menu, _ ("New _Lesson"), "app.new-lesson");
  g_menu_append (menu, _ ("_Open…"), "win.open");
  if (g_menu_model_get_n_items (G_MENU_MODEL (recent)) > 0)
    g_menu_append_section (menu, _ ("Recent"), G_MENU_MODEL (recent));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
bd_prepend_pictures_menu (GMenu *section)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Copy Figure"), "export.copy-figure");
  g_menu_append (menu, _ ("Copy G_auge"), "export.copy-gauge");
  g_menu_append (menu, _ ("Export _Figure…"), "export.figure");
  g_menu_append (menu, _ ("Export _Gauge…"), "export.gauge");
  g_menu_prepend_submenu (section, _ ("P_ictures"), G_MENU_MODEL (menu));
}

static void
bd_document_window_dispose (GObject *object)
{
  g_clear_object (&private_of (object)->file);
  G_OBJECT_CLASS (bd_document_window_parent_class)->dispose (object);
}

static void
bd_document_window_class_init (BdDocumentWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_document_window_dispose;
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, run_command);
}

/* GTK 4.8 labels a button by its icon, which Orca reads out as "GtkImage". */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_BUTTON (focus) && gtk_button_get_icon_name (GTK_BUTTON (focus)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
bd_document_window_init (BdDocumentWindow *self)
{
  g_autoptr (GObject) group = G_OBJECT (gtk_window_group_new ());

  /* A modal window blocks its whole group, and joins that of its parent. */
  gtk_window_group_add_window (GTK_WINDOW_GROUP (group), GTK_WINDOW (self));
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}
