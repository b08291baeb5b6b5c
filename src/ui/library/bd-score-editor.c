#include "ui/library/bd-score-editor.h"

#include "store/library/bd-library.h"
#include "text/case/bd-input-error-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/library/bd-entry-details.h"
#include "ui/library/bd-score-tables.h"

#include <glib/gi18n.h>

struct _BdScoreEditor {
  AdwWindow parent_instance;
  GtkGrid *names;
  GtkGrid *items;
  GtkGrid *bands;
  GtkGrid *details;
  GtkLabel *message;
  GtkEditable *condition;
  GtkEditable *name;
  BdDetailRows detail_rows;
  GStrv includes;
  BdLibraryEntry *old; /* NULL for a new entry */
};

G_DEFINE_FINAL_TYPE (BdScoreEditor, bd_score_editor, ADW_TYPE_WINDOW)

static BdScoreTables
tables_of (const BdScoreEditor *self)
{
  return (BdScoreTables){ self->items, self->bands };
}

static void
on_add_item (BdScoreEditor *self)
{
  bd_score_tables_add_item (tables_of (self));
}

static void
on_add_band (BdScoreEditor *self)
{
  bd_score_tables_add_band (tables_of (self));
}

static bool
keep (BdScoreEditor *self, GError **error)
{
  g_autoptr (BdCase) figures = bd_case_new ();
  g_autoptr (BdScore) score = bd_score_new ();

  figures->condition = g_strdup (gtk_editable_get_text (self->condition));
  score->name = g_strdup (gtk_editable_get_text (self->name));
  score->includes = g_strdupv (self->includes);
  if (bd_is_blank (figures->condition) || bd_is_blank (score->name)) {
    g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                         _ ("Name the condition and the score, so that you can find it again."));
    return false;
  }
  if (!bd_score_tables_read (tables_of (self), score, error))
    return false;
  bd_pretest_set_score (&figures->pretest, score, bd_score_no_answers (score));

  g_autoptr (BdLibraryEntry) entry =
      bd_detail_rows_make_entry (&self->detail_rows, figures, self->old, error);
  return entry != NULL && bd_library_keep (entry, self->old, error);
}

static void
on_save (BdScoreEditor *self)
{
  g_autoptr (GError) error = NULL;

  if (!keep (self, &error)) {
    bd_label_show (self->message, error->message);
    return;
  }
  bd_entry_editor_finish (GTK_WINDOW (self));
}

static BdScoreEditor *
show_editor (GtkWindow *parent, const BdCase *inputs, char *const details[BD_N_DETAILS])
{
  BdScoreEditor *self = g_object_new (BD_TYPE_SCORE_EDITOR, "transient-for", parent, NULL);
  const BdScore *score = inputs->pretest.score;

  self->condition =
      bd_grid_add_entry (self->names, 0, bd_field_label (&bd_field_condition), inputs->condition);
  self->name =
      bd_grid_add_entry (self->names, 1, _ ("Score name"), score != NULL ? score->name : NULL);
  self->includes = score != NULL ? g_strdupv (score->includes) : NULL;
  bd_score_tables_fill (tables_of (self), score);
  self->detail_rows = bd_detail_rows_add (self->details, details, false);
  gtk_widget_grab_focus (GTK_WIDGET (self->condition));
  bd_entry_editor_present (GTK_WINDOW (self));
  return self;
}

void
bd_score_editor_show (GtkWindow *parent, const BdCase *inputs)
{
  const BdSource origin =
      inputs->pretest.score != NULL ? inputs->pretest.source : (BdSource){ NULL };

  show_editor (parent, inputs,
               (char *[BD_N_DETAILS]){
                   [BD_DETAIL_CITATION] = origin.citation, [BD_DETAIL_LINK] = origin.link });
}

BdScoreEditor *
bd_score_editor_show_entry (GtkWindow *parent, const BdLibraryEntry *entry)
{
  BdScoreEditor *self = show_editor (parent, entry->figures, entry->details);

  self->old = bd_library_entry_ref (entry);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Edit Entry"));
  return self;
}

static void
bd_score_editor_finalize (GObject *object)
{
  g_strfreev (BD_SCORE_EDITOR (object)->includes);
  g_clear_pointer (&BD_SCORE_EDITOR (object)->old, bd_library_entry_unref);
  G_OBJECT_CLASS (bd_score_editor_parent_class)->finalize (object);
}

static void
bd_score_editor_class_init (BdScoreEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_score_editor_finalize;
  g_signal_new ("saved", BD_TYPE_SCORE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  bd_bind_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-score-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdScoreEditor, names);
  gtk_widget_class_bind_template_child (widget_class, BdScoreEditor, items);
  gtk_widget_class_bind_template_child (widget_class, BdScoreEditor, bands);
  gtk_widget_class_bind_template_child (widget_class, BdScoreEditor, details);
  gtk_widget_class_bind_template_child (widget_class, BdScoreEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_add_item);
  gtk_widget_class_bind_template_callback (widget_class, on_add_band);
}

static void
bd_score_editor_init (BdScoreEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
