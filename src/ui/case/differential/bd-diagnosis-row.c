#include "ui/case/differential/bd-diagnosis-row.h"

#include "model/case/bd-differential-edits.h"
#include "text/case/bd-form-text.h"
#include "text/case/bd-input-error-text.h"
#include "text/case/differential/bd-differential-text.h"
#include "text/common/bd-numeral.h"
#include "ui/case/form/bd-number-binding.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"

#include <glib/gi18n.h>

/* In characters. */
enum {
  NARROWEST_NUMBER = 5,
  WIDEST_NUMBER = 12
};

struct _BdDiagnosisRow {
  BdView parent_instance;
  GtkEditable *name;
  BdNumberEntry *entry;
  GtkButton *derived; /* in the entry's place, for a probability that is more than one number */
  GtkLabel *message;
  GtkWidget *menu;
  guint index;
  BdNumberBinding binding;
};

G_DEFINE_FINAL_TYPE (BdDiagnosisRow, bd_diagnosis_row, BD_TYPE_VIEW)

GtkWidget *
bd_diagnosis_row_new (guint index)
{
  BdDiagnosisRow *self = g_object_new (BD_TYPE_DIAGNOSIS_ROW, NULL);
  g_autofree char *numbered = g_strdup_printf (_ ("Diagnosis %u"), index + 1);

  self->index = index;
  self->binding.entry = self->entry;
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), numbered);
  bd_set_accessible_name (GTK_WIDGET (self->name), numbered);
  return GTK_WIDGET (self);
}

static const BdCase *
diagnosis_of (const BdDiagnosisRow *self, BdDocument *document)
{
  return bd_document_differential (document)->diagnoses[self->index];
}

static void
on_renamed (BdDiagnosisRow *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  const bool had_notes = diagnosis_of (self, document)->notes != NULL;
  bd_edit_diagnosis_name (document, self->index, gtk_editable_get_text (self->name), self->name);
  if (had_notes && diagnosis_of (self, document)->notes == NULL)
    bd_show_example_left (GTK_WIDGET (self));
}

static void
on_named (BdDiagnosisRow *self)
{
  bd_focus_next (GTK_WIDGET (self->name), BD_TYPE_NUMBER_ENTRY);
}

static void
on_edited (BdDiagnosisRow *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));
  const char *error = bd_number_binding_error (&self->binding);
  const BdName name = bd_diagnosis_name (bd_document_differential (document), self->index);
  g_autofree char *reason = error != NULL ? g_strdup_printf ("%s · %s", name.text, error) : NULL;

  bd_edit_diagnosis_pretest (document, self->index, bd_number_entry_get_value (self->entry),
                             self->entry, reason);
}

static gboolean
take_range (gpointer data)
{
  BdDiagnosisRow *self = data;
  BdRange range;

  if (bd_view_is_busy (data) || !bd_number_binding_get_range (&self->binding, &range))
    return G_SOURCE_REMOVE;

  const bool had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL;
  bd_edit_diagnosis_range (bd_document_of (data), self->index, range, self->entry);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->derived));
  return G_SOURCE_REMOVE;
}

/* A range hides the entry, so it waits until the focus has moved. */
static void
on_typing_done (BdDiagnosisRow *self)
{
  BdRange range;

  if (bd_number_binding_get_range (&self->binding, &range))
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, take_range, g_object_ref (self), g_object_unref);
  else
    bd_view_end_gesture (BD_VIEW (self));
}

static void
on_open (BdDiagnosisRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "differential.open", "u", self->index);
}

static void
open_diagnosis (GtkWidget *widget, const char *action, GVariant *unused)
{
  on_open (BD_DIAGNOSIS_ROW (widget));
}

/* Rows stay where they are, so the focus follows the diagnosis to its new one. */
static void
move_diagnosis (GtkWidget *widget, const char *action, GVariant *unused)
{
  const BdDiagnosisRow *other = BD_DIAGNOSIS_ROW (g_str_equal (action, "diagnosis.up")
                                                      ? gtk_widget_get_prev_sibling (widget)
                                                      : gtk_widget_get_next_sibling (widget));

  bd_edit_move_diagnosis (bd_document_of (widget), BD_DIAGNOSIS_ROW (widget)->index, other->index);
  gtk_widget_grab_focus (other->menu);
}

static void
remove_diagnosis (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (gtk_widget_get_next_sibling (widget) == NULL)
    gtk_widget_grab_focus (BD_DIAGNOSIS_ROW (gtk_widget_get_prev_sibling (widget))->menu);
  bd_edit_remove_diagnosis (bd_document_of (widget), BD_DIAGNOSIS_ROW (widget)->index);
}

static void
name_control (gpointer control, const char *role, const BdName *name)
{
  g_autofree char *text = g_strdup_printf ("%s: %s", role, name->text);

  bd_set_accessible_name (control, text);
}

/* The name needs the room, but a clipped number would read as another. */
static void
fit_to_text (GtkEditable *entry)
{
  const int length = (int) g_utf8_strlen (gtk_editable_get_text (entry), -1);
  const int width = CLAMP (length, NARROWEST_NUMBER, WIDEST_NUMBER);

  g_object_set (entry, "width-chars", width, "max-width-chars", width, NULL);
}

static void
show_pretest (BdDiagnosisRow *self, BdDocument *document)
{
  const BdCase *inputs = diagnosis_of (self, document);
  const bool is_typed =
      inputs->pretest.score == NULL && inputs->pretest.form == &bd_pretest_form_probability;
  const double value = bd_case_pretest (inputs).value;
  const BdNumeral shown = isnan (value) ? (BdNumeral){ "?" } : bd_percent (value);

  bd_number_binding_pull_from (&self->binding, document, inputs, (BdAddress){ &bd_field_pretest });
  if (!is_typed)
    bd_number_binding_release (&self->binding, document);
  fit_to_text (GTK_EDITABLE (self->entry));
  gtk_widget_set_visible (GTK_WIDGET (self->entry), is_typed);
  gtk_widget_set_visible (GTK_WIDGET (self->derived), !is_typed);
  gtk_button_set_label (self->derived, shown.text);
  bd_set_accessible_description (GTK_WIDGET (self->derived), shown.text);
}

static void
show_message (BdDiagnosisRow *self, BdDocument *document)
{
  const BdInputError invalid = bd_document_overview (document)->rows[self->index].error;
  const char *typed = bd_number_entry_get_typed (self->entry);
  const char *fault = bd_number_binding_error (&self->binding);
  g_autofree char *note = NULL;
  BdRange range;

  if (invalid.kind != BD_INPUT_VALID && invalid.at.field != &bd_field_competitors &&
      (invalid.kind != BD_INPUT_MISSING || invalid.at.field != &bd_field_pretest))
    note = bd_input_error_message (diagnosis_of (self, document), invalid);

  const bool is_wrong =
      (fault != NULL || note != NULL) && !bd_number_binding_get_range (&self->binding, &range);
  if (note == NULL && typed != NULL)
    note = bd_echo (typed, BD_KIND_PROBABILITY, bd_number_entry_get_value (self->entry));
  if (note == NULL && bd_pretest_is_range (&diagnosis_of (self, document)->pretest))
    note = bd_pretest_note (diagnosis_of (self, document));
  bd_set_class (GTK_WIDGET (self->entry), "error", fault != NULL && is_wrong);
  bd_set_accessible_description (GTK_WIDGET (self->entry), fault);
  bd_set_class (GTK_WIDGET (self->message), "error", is_wrong);
  bd_label_show (self->message, fault != NULL ? fault : note);
}

static void
update (BdView *view, BdDocument *document)
{
  BdDiagnosisRow *self = BD_DIAGNOSIS_ROW (view);
  const BdDifferential *all = bd_document_differential (document);

  if (!bd_document_shows_overview (document) || self->index >= all->count)
    return;

  const char *condition =
      bd_case_get_text (diagnosis_of (self, document), (BdAddress){ &bd_field_condition });
  const BdName name = bd_diagnosis_name (all, self->index);

  if (!g_str_equal (condition, gtk_editable_get_text (self->name)))
    gtk_editable_set_text (self->name, condition);
  show_pretest (self, document);
  show_message (self, document);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "diagnosis.up", self->index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "diagnosis.down", self->index + 1 < all->count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "diagnosis.remove", all->count > 1);
  name_control (self->entry, bd_field_label (&bd_field_pretest), &name);
  name_control (self->derived, bd_field_label (&bd_field_pretest), &name);
  name_control (self->menu, _ ("More"), &name);
}

/* Text that nobody can see must not hold the results back. */
static void
bd_diagnosis_row_unmap (GtkWidget *widget)
{
  const BdNumberBinding *binding = &BD_DIAGNOSIS_ROW (widget)->binding;

  GTK_WIDGET_CLASS (bd_diagnosis_row_parent_class)->unmap (widget);
  if (bd_number_binding_error (binding) == NULL)
    return;

  bd_document_freeze (bd_document_of (widget));
  bd_number_binding_release (binding, bd_document_of (widget));
  bd_document_thaw_later (bd_document_of (widget));
}

static void
bd_diagnosis_row_class_init (BdDiagnosisRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  widget_class->unmap = bd_diagnosis_row_unmap;
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("case/differential/bd-diagnosis-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisRow, name);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisRow, entry);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisRow, derived);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisRow, message);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisRow, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_renamed);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_typing_done);
  gtk_widget_class_bind_template_callback (widget_class, on_open);
  gtk_widget_class_bind_template_callback (widget_class, bd_view_end_gesture);
  gtk_widget_class_install_action (widget_class, "diagnosis.open", NULL, open_diagnosis);
  gtk_widget_class_install_action (widget_class, "diagnosis.up", NULL, move_diagnosis);
  gtk_widget_class_install_action (widget_class, "diagnosis.down", NULL, move_diagnosis);
  gtk_widget_class_install_action (widget_class, "diagnosis.remove", NULL, remove_diagnosis);
}

static void
bd_diagnosis_row_init (BdDiagnosisRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
