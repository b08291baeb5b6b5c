#include "ui/case/form/bd-text-row.h"

#include "model/case/bd-edits.h"
#include "text/case/bd-input-error-text.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  PROP_FIELD = 1
};

struct _BdTextRow {
  BdView parent_instance;
  GtkLabel *label;
  GtkEditable *entry;
  GtkLabel *message;
  const BdField *field;
  guint level;
};

G_DEFINE_FINAL_TYPE (BdTextRow, bd_text_row, BD_TYPE_VIEW)

static void
set_field (BdTextRow *self, const BdField *field)
{
  self->field = field;
  gtk_label_set_text (self->label, field->owner == BD_OWNER_CASE    ? bd_field_label (field)
                                   : field->owner == BD_OWNER_LEVEL ? _ ("Level")
                                                                    : _ ("Name"));
  bd_set_accessible_name (GTK_WIDGET (self->entry), bd_field_label (field));
  if (field == &bd_field_action)
    /* Translators: an action, in the form that fits “… has the lower expected cost”. */
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), _ ("such as “treating”"));
}

GtkWidget *
bd_text_row_new (const BdField *field, guint level)
{
  BdTextRow *self = g_object_new (BD_TYPE_TEXT_ROW, NULL);

  self->level = level;
  set_field (self, field);
  return GTK_WIDGET (self);
}

void
bd_text_row_make_cell (BdTextRow *self, GtkBox *messages)
{
  gtk_widget_set_visible (GTK_WIDGET (self->label), FALSE);
  g_object_set (self->entry, "width-chars", 3, "max-width-chars", 3, NULL);
  bd_move_to_box (GTK_WIDGET (self->message), messages);
}

void
bd_show_example_left (GtkWidget *widget)
{
  bd_show_toast (widget,
                 _ ("The example’s notes and settings were about its own condition, and are put "
                    "aside. Undo brings them back."));
}

static void
on_changed (BdTextRow *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  const bool had_notes = bd_document_case (document)->notes != NULL;
  bd_edit_text (document, bd_document_address (document, self->field, self->level),
                gtk_editable_get_text (self->entry), self);
  if (had_notes && bd_document_case (document)->notes == NULL)
    bd_show_example_left (GTK_WIDGET (self));
}

static void
on_activate (GtkWidget *entry)
{
  bd_focus_next (entry, GTK_TYPE_ENTRY);
}

static void
update (BdView *view, BdDocument *document)
{
  BdTextRow *self = BD_TEXT_ROW (view);
  const BdAddress address = bd_document_address (document, self->field, self->level);
  const char *text = bd_case_get_text (bd_document_case (document), address);
  const BdInputError invalid = bd_document_input_error (document);
  const bool wrong = invalid.kind != BD_INPUT_VALID && bd_address_equal (invalid.at, address);

  if (!g_str_equal (text, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, text);
  bd_set_class (GTK_WIDGET (self->entry), "error", wrong);
  bd_label_show (self->message, wrong ? bd_input_error_reason (invalid) : NULL);
}

static void
bd_text_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set_field (BD_TEXT_ROW (object), bd_field_find (g_value_get_string (value)));
}

static void
bd_text_row_class_init (BdTextRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = bd_text_row_set_property;
  BD_VIEW_CLASS (klass)->update = update;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_FIELD,
      g_param_spec_string ("field", NULL, NULL, NULL, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-text-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdTextRow, label);
  gtk_widget_class_bind_template_child (widget_class, BdTextRow, entry);
  gtk_widget_class_bind_template_child (widget_class, BdTextRow, message);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, bd_view_end_gesture);
}

static void
bd_text_row_init (BdTextRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
