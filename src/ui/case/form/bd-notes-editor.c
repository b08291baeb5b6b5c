#include "ui/case/form/bd-notes-editor.h"

#include "model/case/bd-edits.h"
#include "ui/case/form/bd-text-row.h"

struct _BdNotesEditor {
  BdView parent_instance;
  GtkTextBuffer *notes;
};

G_DEFINE_FINAL_TYPE (BdNotesEditor, bd_notes_editor, BD_TYPE_VIEW)

static const BdAddress address = { &bd_field_notes };

static void
on_changed (BdNotesEditor *self)
{
  g_autofree char *text = bd_text_buffer_dup_text (self->notes);

  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_edit_text (bd_document_of (GTK_WIDGET (self)), address, text, self);
}

static void
update (BdView *view, BdDocument *document)
{
  bd_text_buffer_show (BD_NOTES_EDITOR (view)->notes,
                       bd_case_get_text (bd_document_case (document), address));
}

static void
bd_notes_editor_class_init (BdNotesEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-notes-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdNotesEditor, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, bd_view_end_gesture);
}

static void
bd_notes_editor_init (BdNotesEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
