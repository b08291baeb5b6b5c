#include "ui/case/form/bd-number-row.h"

#include "model/case/bd-edits.h"
#include "text/case/bd-form-text.h"
#include "text/case/bd-input-error-text.h"
#include "text/common/bd-numeral.h"
#include "ui/case/form/bd-number-binding.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-probability-slider.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  PROP_FIELD = 1
};

struct _BdNumberRow {
  BdView parent_instance;
  GtkWidget *first_line;
  GtkLabel *label;
  BdNumberEntry *entry;
  GtkLabel *message;
  GtkButton *suggestion;
  BdProbabilitySlider *slider; /* NULL unless it is a probability with room for one */
  GtkWidget *limits;           /* NULL while they are not shown */
  const BdField *field;
  guint level;
  BdPart part;
  BdNumberBinding bindings[3]; /* the number and its two limits */
};

G_DEFINE_FINAL_TYPE (BdNumberRow, bd_number_row, BD_TYPE_VIEW)

static guint
count_bindings (const BdNumberRow *self)
{
  return self->limits != NULL ? 3 : 1;
}

static void
on_edited (BdNumberRow *self, const BdNumberEntry *entry)
{
  for (guint i = 0; i < count_bindings (self); i++)
    if (self->bindings[i].entry == entry)
      bd_number_binding_push (&self->bindings[i], bd_document_of (GTK_WIDGET (self)));
}

static void
on_slid (BdNumberRow *self)
{
  bd_edit_slide_probability (bd_document_of (GTK_WIDGET (self)), self->bindings[0].address,
                             bd_probability_slider_get (self->slider), self->slider);
}

static double
likely_meant (const BdNumberRow *self)
{
  const char *typed = bd_number_entry_get_typed (self->entry);

  return typed != NULL
             ? bd_likely_meant (typed, self->field, bd_number_entry_get_value (self->entry))
             : NAN;
}

static bool
holds_counts (const BdNumberRow *self, double *cases, double *total)
{
  const char *typed = bd_number_entry_get_typed (self->entry);

  return self->field == &bd_field_pretest && typed != NULL && bd_typed_counts (typed, cases, total);
}

static char *
suggestion (const BdNumberRow *self)
{
  const double meant = likely_meant (self);
  double cases;
  double total;

  if (holds_counts (self, &cases, &total))
    return g_strdup (_ ("Use as counts, with their interval"));
  return isnan (meant) ? NULL
                       : g_strdup_printf (_ ("Did you mean %s?"), bd_percent_given (meant).text);
}

static void
on_suggestion (BdNumberRow *self)
{
  double cases;
  double total;

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (holds_counts (self, &cases, &total))
    bd_edit_pretest_counts (bd_document_of (GTK_WIDGET (self)), cases, total);
  else
    bd_edit_number (bd_document_of (GTK_WIDGET (self)), self->bindings[0].address,
                    likely_meant (self), NULL);
}

static gboolean
take_range (gpointer data)
{
  BdNumberRow *self = data;
  GtkWidget *list = gtk_widget_get_parent (data);
  BdRange range;

  if (bd_view_is_busy (data) || !bd_number_binding_get_range (&self->bindings[0], &range)) {
    bd_view_update (data);
    return G_SOURCE_REMOVE;
  }

  BdDocument *document = bd_document_of (data);
  BdCase *edited = bd_document_copy (document);
  const bool had_focus = bd_has_focus_in (GTK_WIDGET (self));

  bd_pretest_set_range (&edited->pretest, range);
  bd_document_freeze (document);
  bd_document_commit (document, edited, self->entry);
  bd_number_binding_release (&self->bindings[0], document);
  bd_document_end_gesture (document);
  bd_document_thaw (document);
  if (had_focus)
    bd_focus_first (list, BD_TYPE_NUMBER_ENTRY);
  return G_SOURCE_REMOVE;
}

/* A range replaces this row, so it waits until the typing is done and the focus has moved. */
static void
on_typing_done (BdNumberRow *self)
{
  if (bd_number_binding_is_range (&self->bindings[0]))
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, take_range, g_object_ref (self), g_object_unref);
}

/* A range and its typing are one step to undo. */
static void
on_leave (BdNumberRow *self)
{
  BdRange range;

  if (!bd_number_binding_get_range (&self->bindings[0], &range))
    bd_view_end_gesture (BD_VIEW (self));
}

static BdPart
part_of (const BdNumberRow *self, guint binding)
{
  return (const BdPart[]){ self->part, BD_PART_LOW, BD_PART_HIGH }[binding];
}

static void
bind_entry (BdNumberRow *self, guint index, BdNumberEntry *entry)
{
  self->bindings[index] = (BdNumberBinding){ entry };
  /* It takes ∞ tests with no harm to match a needless action. */
  bd_number_entry_set_kind (entry,
                            self->field == &bd_field_harm ? BD_KIND_RATIO : self->field->kind);
  bd_set_accessible_name (
      GTK_WIDGET (entry),
      bd_number_prompt ((BdAddress){ self->field, .part = part_of (self, index) }).text);
}

static GtkWidget *
new_limits (BdNumberRow *self)
{
  /* xgettext:no-c-format */
  const char *const words[] = { _ ("95% interval"), _ ("to") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  for (guint i = 0; i < 2; i++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", words[i], "xalign", 0.0, "hexpand",
                                     i == 0, "wrap", TRUE, NULL);
    BdNumberEntry *entry = g_object_new (BD_TYPE_NUMBER_ENTRY, NULL);

    gtk_widget_add_css_class (label, "note");
    gtk_editable_set_max_width_chars (GTK_EDITABLE (entry), 9);
    bind_entry (self, i + 1, entry);
    g_signal_connect_swapped (entry, "edited", G_CALLBACK (on_edited), self);
    gtk_box_append (GTK_BOX (box), label);
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (entry));
  }
  return box;
}

static void
release (const BdNumberRow *self, guint first, BdDocument *document)
{
  for (guint i = first; i < count_bindings (self); i++)
    bd_number_binding_release (&self->bindings[i], document);
}

void
bd_number_row_show_limits (BdNumberRow *self, bool shown)
{
  if (self->field->interval_key == NULL || shown == (self->limits != NULL))
    return;

  if (shown) {
    self->limits = new_limits (self);
    gtk_box_insert_child_after (GTK_BOX (self), self->limits,
                                gtk_widget_get_prev_sibling (GTK_WIDGET (self->message)));
  } else {
    release (self, 1, bd_document_of (GTK_WIDGET (self)));
    if (self->limits != NULL)
      gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->limits));
  }
  bd_view_update (BD_VIEW (self));
}

static void
show_message (BdNumberRow *self, BdDocument *document)
{
  const bool is_unfinished =
      bd_number_binding_is_range (&self->bindings[0]) && bd_has_focus_in (GTK_WIDGET (self->entry));
  const char *first_fault = NULL;
  g_autofree char *echo = NULL;

  for (guint i = 0; i < count_bindings (self); i++) {
    BdNumberEntry *entry = self->bindings[i].entry;
    const char *fault = bd_number_binding_fault (&self->bindings[i], document);
    const char *typed = bd_number_entry_get_typed (entry);

    bd_set_class (GTK_WIDGET (entry), "error", fault != NULL && !is_unfinished);
    /* Typing over a number blanks it for a moment, which is no fault to speak of. */
    bd_set_accessible_description (GTK_WIDGET (entry), g_strcmp0 (typed, "") != 0 ? fault : NULL);
    if (first_fault == NULL)
      first_fault = fault;
    if (echo == NULL && typed != NULL)
      echo = bd_echo (typed, self->field->kind, bd_number_entry_get_value (entry));
  }
  bd_set_class (GTK_WIDGET (self->message), "error", first_fault != NULL && !is_unfinished);
  gtk_label_set_xalign (self->message, first_fault != NULL ? 0 : 1);
  bd_label_show (self->message, first_fault != NULL ? first_fault : echo);
}

static void
update (BdView *view, BdDocument *document)
{
  BdNumberRow *self = BD_NUMBER_ROW (view);
  BdAddress address = bd_document_address (document, self->field, self->level);

  for (guint i = 0; i < count_bindings (self); i++) {
    address.part = part_of (self, i);
    bd_number_binding_pull (&self->bindings[i], document, address);
  }
  if (self->slider != NULL)
    bd_probability_slider_set (self->slider, bd_number_entry_get_value (self->entry));
  show_message (self, document);

  g_autofree char *offer = suggestion (self);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestion), offer != NULL);
  if (offer != NULL)
    gtk_button_set_label (self->suggestion, offer);
}

/* Text that nobody can see must not hold the results back. */
static void
bd_number_row_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bd_number_row_parent_class)->unmap (widget);
  for (guint i = 0; i < count_bindings (BD_NUMBER_ROW (widget)); i++)
    if (bd_number_binding_error (&BD_NUMBER_ROW (widget)->bindings[i]) != NULL) {
      bd_document_freeze (bd_document_of (widget));
      release (BD_NUMBER_ROW (widget), 0, bd_document_of (widget));
      bd_document_thaw_later (bd_document_of (widget));
    }
}

static void
set_field (BdNumberRow *self, const BdField *field)
{
  self->field = field;
  gtk_label_set_text (self->label,
                      bd_number_prompt ((BdAddress){ field, .part = self->part }).text);
  bind_entry (self, 0, self->entry);
  gtk_widget_add_css_class (GTK_WIDGET (self->suggestion),
                            self->field == &bd_field_pretest ? "small" : "heading");
  if (field == &bd_field_pretest) {
    GtkEventController *focus = gtk_event_controller_focus_new ();

    g_signal_connect_object (focus, "leave", G_CALLBACK (on_typing_done), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_typing_done), self);
    gtk_widget_add_controller (GTK_WIDGET (self->entry), focus);
  }
  if (field->kind == BD_KIND_PROBABILITY && field->owner != BD_OWNER_EFFECT) {
    self->slider = BD_PROBABILITY_SLIDER (bd_probability_slider_new (bd_field_label (self->field)));
    if (field == &bd_field_overlap)
      bd_probability_slider_make_linear (self->slider);
    g_signal_connect_swapped (self->slider, "slid", G_CALLBACK (on_slid), self);
    g_signal_connect_swapped (self->slider, "grabbed", G_CALLBACK (bd_view_end_gesture), self);
    gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (self->slider), self->first_line);
  }
}

GtkWidget *
bd_number_row_new (const BdField *field, guint level, BdPart part)
{
  BdNumberRow *self = g_object_new (BD_TYPE_NUMBER_ROW, NULL);

  self->level = level;
  self->part = part;
  set_field (self, field);
  return GTK_WIDGET (self);
}

void
bd_number_row_make_cell (BdNumberRow *self, GtkBox *messages)
{
  gtk_widget_set_visible (GTK_WIDGET (self->label), FALSE);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  g_object_set (self->entry, "width-chars", 1, "max-width-chars", 1, "hexpand", TRUE, NULL);
  bd_move_to_box (GTK_WIDGET (self->message), messages);
}

static void
bd_number_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set_field (BD_NUMBER_ROW (object), bd_field_find (g_value_get_string (value)));
}

static void
bd_number_row_class_init (BdNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = bd_number_row_set_property;
  widget_class->unmap = bd_number_row_unmap;
  BD_VIEW_CLASS (klass)->update = update;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_FIELD,
      g_param_spec_string ("field", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-number-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdNumberRow, first_line);
  gtk_widget_class_bind_template_child (widget_class, BdNumberRow, label);
  gtk_widget_class_bind_template_child (widget_class, BdNumberRow, entry);
  gtk_widget_class_bind_template_child (widget_class, BdNumberRow, message);
  gtk_widget_class_bind_template_child (widget_class, BdNumberRow, suggestion);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_suggestion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
bd_number_row_init (BdNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
