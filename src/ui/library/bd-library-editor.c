/* The figures are edited as a small case of their own, with the fields and checks of the form. */
#include "ui/library/bd-library-editor.h"

#include "model/case/bd-edits.h"
#include "store/library/bd-library-use.h"
#include "text/case/bd-report-text.h"
#include "ui/case/form/bd-effect-list.h"
#include "ui/case/form/bd-field-list.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/library/bd-entry-details.h"

#include <glib/gi18n.h>

struct _BdLibraryEditor {
  AdwWindow parent_instance;
  GtkWidget *save;
  GtkBox *figures;
  GtkWidget *add_level;
  GtkGrid *details;
  GtkLabel *hint;
  BdFieldList *fields;
  BdDetailRows detail_rows;
  GtkEditable *complaints;
  BdLibraryEntry *old; /* NULL for a new entry */
};

G_DEFINE_FINAL_TYPE (BdLibraryEditor, bd_library_editor, ADW_TYPE_WINDOW)

/* Which part of @figures is the entry, and how it is named. */
typedef struct {
  BdOwner owner;
  const BdField *name;
  const char *unnamed;
} Subject;

static Subject
subject_of (const BdCase *figures)
{
  if (figures->tests->len > 0)
    return (Subject){ BD_OWNER_TEST, &bd_field_test_name,
                      _ ("Name the condition and the test, so that you can find it again.") };
  if (figures->costs->len > 0)
    return (Subject){ BD_OWNER_COST, &bd_field_cost_name,
                      _ ("Name the condition and the treatment, so that you can find it again.") };
  return (Subject){ BD_OWNER_CASE, &bd_field_setting,
                    _ ("Name the condition and the setting, so that you can find it again.") };
}

static void
update (BdLibraryEditor *self, BdDocument *document)
{
  const BdCase *figures = bd_document_case (document);
  const BdTest *test = figures->tests->len > 0 ? bd_case_test (figures, 0) : NULL;
  const Subject subject = subject_of (figures);
  const bool named = !bd_is_blank (figures->condition) &&
                     !bd_is_blank (bd_case_get_text (figures, (BdAddress){ subject.name }));
  g_autofree char *error_message = bd_document_error_message (document);

  gtk_widget_set_visible (self->add_level, test != NULL && !bd_test_is_binary (test) &&
                                               test->levels->len < BD_MAX_LEVELS);
  gtk_widget_set_sensitive (self->save, named && error_message == NULL);
  if (!named)
    bd_label_show (self->hint, subject.unnamed);
  else
    bd_label_show (self->hint, error_message != NULL
                                   ? error_message
                                   : _ ("Your library is kept on this computer."));
}

static void
on_add_level (BdLibraryEditor *self)
{
  bd_edit_add_level (bd_document_of (GTK_WIDGET (self)));
  bd_focus_first (gtk_widget_get_last_child (GTK_WIDGET (self->fields)), GTK_TYPE_ENTRY);
}

static char *
join_complaints (const BdLibraryEntry *entry)
{
  return entry != NULL ? g_strjoinv (", ", entry->complaints) : g_strdup ("");
}

/* Returns a new entry, or NULL. Complaints that were not touched are left to the stored entry. */
static BdLibraryEntry *
with_complaints (BdLibraryEditor *self, const BdLibraryEntry *entry, GError **error)
{
  g_autofree char *before = join_complaints (self->old);
  const char *typed = gtk_editable_get_text (self->complaints);

  if (g_str_equal (typed, before))
    return bd_library_entry_ref (entry);

  g_auto (GStrv) names = g_strsplit_set (typed, ",;", -1);
  g_autoptr (json_t) object = json_deep_copy (entry->stored);
  json_t *list = json_array ();

  for (char **name = names; *name != NULL; name++)
    if (!bd_is_blank (*name))
      json_array_append_new (list, json_string (g_strstrip (*name)));
  json_object_set_new (object, "complaints", list);
  return bd_library_entry_from_json (object, BD_ORIGIN_OWN, error);
}

static void
on_save (BdLibraryEditor *self)
{
  g_autoptr (GError) error = NULL;

  g_autoptr (BdLibraryEntry) bare = bd_detail_rows_make_entry (
      &self->detail_rows, bd_document_case (bd_document_of (GTK_WIDGET (self))), self->old, &error);
  g_autoptr (BdLibraryEntry) entry = bare != NULL ? with_complaints (self, bare, &error) : NULL;
  if (entry == NULL || !bd_library_keep (entry, self->old, &error)) {
    bd_alert (GTK_WIDGET (self), _ ("The Entry Could Not Be Saved"), error->message);
    return;
  }
  bd_entry_editor_finish (GTK_WINDOW (self));
}

/* Enter saves from any field, including those that the form's rows make and remake. */
static void
on_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_TEXT (focus))
    gtk_text_set_activates_default (GTK_TEXT (focus), TRUE);
}

/* Takes @figures. @complaints may be NULL. */
static BdLibraryEditor *
show_editor (GtkWindow *parent, BdCase *figures, char *const details[BD_N_DETAILS],
             const char *complaints)
{
  const Subject subject = subject_of (figures);
  g_autoptr (BdDocument) document = bd_document_new (figures, bd_review_new);
  BdLibraryEditor *self = g_object_new (BD_TYPE_LIBRARY_EDITOR, "transient-for", parent, NULL);

  bd_attach_document (GTK_WIDGET (self), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  self->fields = bd_field_list_new (subject.owner);
  bd_field_list_export_actions (self->fields, GTK_WIDGET (self), NULL);
  if (subject.owner == BD_OWNER_COST) {
    GtkWidget *effects = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

    gtk_widget_set_visible (gtk_widget_get_parent (self->add_level), FALSE);
    gtk_box_prepend (self->figures, effects);
    bd_append_effect_lists (GTK_BOX (effects));
  }
  gtk_box_prepend (self->figures, GTK_WIDGET (self->fields));
  gtk_box_prepend (self->figures, bd_text_row_new (subject.name, 0));
  gtk_box_prepend (self->figures, bd_text_row_new (&bd_field_condition, 0));
  self->detail_rows = bd_detail_rows_add (self->details, details, subject.owner == BD_OWNER_TEST);
  self->complaints = bd_grid_add_entry (self->details, BD_N_DETAILS, _ ("Complaints"), complaints);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->complaints),
                                  _ ("optional, with commas between them"));
  update (self, document);
  bd_focus_first (GTK_WIDGET (self->figures), GTK_TYPE_ENTRY);
  bd_entry_editor_present (GTK_WINDOW (self));
  return self;
}

/* Takes @figures. */
static void
show_cited (GtkWindow *parent, BdCase *figures, const BdSource *origin)
{
  /* Changed figures must not pass for the study's own. */
  g_autofree char *citation =
      origin->adapted ? bd_source_phrase (origin) : g_strdup (origin->citation);

  show_editor (
      parent, figures,
      (char *[BD_N_DETAILS]){ [BD_DETAIL_CITATION] = citation, [BD_DETAIL_LINK] = origin->link },
      NULL);
}

void
bd_library_editor_keep_test (GtkWindow *parent, const BdCase *inputs, guint index)
{
  show_cited (parent, bd_figures_of_test (inputs, index), &bd_case_test (inputs, index)->source);
}

void
bd_library_editor_keep_treatment (GtkWindow *parent, const BdCase *inputs, guint index)
{
  show_cited (parent, bd_figures_of_treatment (inputs, index),
              &bd_case_cost (inputs, index)->source);
}

void
bd_library_editor_keep_prevalence (GtkWindow *parent, const BdCase *inputs)
{
  show_cited (parent, bd_figures_of_pretest (inputs), &inputs->pretest.source);
}

BdLibraryEditor *
bd_library_editor_change (GtkWindow *parent, const BdLibraryEntry *entry)
{
  g_autofree char *complaints = join_complaints (entry);
  BdLibraryEditor *self =
      show_editor (parent, bd_case_copy (entry->figures), entry->details, complaints);

  self->old = bd_library_entry_ref (entry);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Edit Entry"));
  return self;
}

static void
bd_library_editor_finalize (GObject *object)
{
  g_clear_pointer (&BD_LIBRARY_EDITOR (object)->old, bd_library_entry_unref);
  G_OBJECT_CLASS (bd_library_editor_parent_class)->finalize (object);
}

static void
bd_library_editor_class_init (BdLibraryEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_library_editor_finalize;
  g_signal_new ("saved", BD_TYPE_LIBRARY_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  bd_bind_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-library-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEditor, save);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEditor, figures);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEditor, add_level);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEditor, details);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEditor, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_add_level);
}

static void
bd_library_editor_init (BdLibraryEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_default_widget (GTK_WINDOW (self), self->save);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus), NULL);
}
