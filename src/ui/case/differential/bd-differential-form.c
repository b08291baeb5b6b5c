#include "ui/case/differential/bd-differential-form.h"

#include "model/case/bd-differential-edits.h"
#include "text/case/differential/bd-overview-text.h"
#include "text/common/bd-numeral.h"
#include "ui/case/differential/bd-diagnosis-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"

struct _BdDifferentialForm {
  BdView parent_instance;
  GtkEditable *title;
  GtkBox *rows;
  GtkWidget *rest;
  GtkLabel *left;
  GtkSwitch *exclusive;
  GtkLabel *assumptions;
  GtkTextBuffer *notes;
};

G_DEFINE_FINAL_TYPE (BdDifferentialForm, bd_differential_form, BD_TYPE_VIEW)

void
bd_differential_form_focus (BdDifferentialForm *self, guint index)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  for (guint i = 0; i < index && row != NULL; i++)
    row = gtk_widget_get_next_sibling (row);
  bd_focus_first (row, GTK_TYPE_ENTRY);
}

static void
on_title_changed (BdDifferentialForm *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_edit_differential_title (bd_document_of (GTK_WIDGET (self)),
                                gtk_editable_get_text (self->title), self->title);
}

static void
on_notes_changed (BdDifferentialForm *self)
{
  g_autofree char *text = bd_text_buffer_dup_text (self->notes);

  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_edit_differential_notes (bd_document_of (GTK_WIDGET (self)), text, self->notes);
}

static void
on_switched (BdDifferentialForm *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_edit_exclusive (bd_document_of (GTK_WIDGET (self)), gtk_switch_get_active (self->exclusive));
}

static GtkWidget *
new_row (guint index, gpointer unused)
{
  return bd_diagnosis_row_new (index);
}

static void
update (BdView *view, BdDocument *document)
{
  BdDifferentialForm *self = BD_DIFFERENTIAL_FORM (view);
  const BdDifferential *inputs = bd_document_differential (document);

  if (!bd_document_shows_overview (document))
    return;

  const char *title = inputs->title != NULL ? inputs->title : "";
  const char *notes = inputs->notes != NULL ? inputs->notes : "";
  const BdOverview *overview = bd_document_overview (document);
  const BdNumeral left = isnan (overview->other_before)
                             ? (BdNumeral){ "?" }
                             : bd_overview_entry (overview, overview->n_rows).before_text;
  g_autofree char *assumptions = bd_overview_assumptions (inputs);

  if (!g_str_equal (title, gtk_editable_get_text (self->title)))
    gtk_editable_set_text (self->title, title);
  bd_text_buffer_show (self->notes, notes);
  bd_box_resize (self->rows, inputs->count, new_row, NULL);
  gtk_widget_set_visible (self->rest, inputs->exclusive);
  gtk_label_set_text (self->left, left.text);
  gtk_switch_set_active (self->exclusive, inputs->exclusive);
  bd_label_show (self->assumptions, assumptions);
}

static void
bd_differential_form_class_init (BdDifferentialFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("case/differential/bd-differential-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, title);
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, rows);
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, rest);
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, left);
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, exclusive);
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, assumptions);
  gtk_widget_class_bind_template_child (widget_class, BdDifferentialForm, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, bd_view_end_gesture);
}

static void
bd_differential_form_init (BdDifferentialForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
