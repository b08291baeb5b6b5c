#include "ui/case/form/bd-effect-editor.h"

#include "model/case/bd-effect-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-input-error-text.h"
#include "ui/case/form/bd-number-row.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-menus.h"

#include <glib/gi18n.h>

enum {
  NUMBER_WIDTH = 72,
  LIMIT_WIDTH = 44
};

struct _BdEffectEditor {
  BdView parent_instance;
  BdEffectSide side;
  guint position;
  /* What the entries were made for; `figure_field` is NULL until there are any. */
  guint index;
  const BdField *figure_field;
  bool has_range;
  GtkBox *outcome;
  GtkWidget *remove;
  GtkDropDown *measure;
  GtkBox *figure;
  GtkWidget *risk_line;
  GtkBox *risk;
  GtkToggleButton *range;
  GtkBox *weight;
  GtkBox *messages;
};

G_DEFINE_FINAL_TYPE (BdEffectEditor, bd_effect_editor, BD_TYPE_VIEW)

static void
on_measure (BdEffectEditor *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_edit_effect_measure (bd_document_of (GTK_WIDGET (self)), self->index,
                            gtk_drop_down_get_selected (self->measure));
}

static void
on_range (BdEffectEditor *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_edit_weight_range (bd_document_of (GTK_WIDGET (self)), self->index,
                          gtk_toggle_button_get_active (self->range));
}

/* Enter then leads from one figure to the next, past the entry in @row. */
static void
make_optional (GtkWidget *row, const char *placeholder)
{
  for (GtkWidget *part = row; part != NULL; part = bd_widget_next (part, row))
    if (GTK_IS_ENTRY (part)) {
      gtk_entry_set_placeholder_text (GTK_ENTRY (part), placeholder);
      gtk_widget_add_css_class (part, "optional");
    }
}

static GtkWidget *
add_number (BdEffectEditor *self, GtkBox *place, const BdField *field, BdPart part)
{
  GtkWidget *row = bd_number_row_new (field, self->index, part);

  bd_number_row_make_cell (BD_NUMBER_ROW (row), self->messages);
  gtk_widget_set_size_request (row, part == BD_PART_VALUE ? NUMBER_WIDTH : LIMIT_WIDTH, -1);
  gtk_widget_set_valign (row, GTK_ALIGN_CENTER);
  gtk_box_append (place, row);
  return row;
}

static void
make_entries (BdEffectEditor *self, const BdEffect *effect)
{
  GtkBox *const places[] = { self->outcome, self->figure, self->risk, self->weight,
                             self->messages };
  GtkWidget *outcome = bd_text_row_new (&bd_field_outcome, self->index);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    bd_box_resize (places[i], 0, NULL, NULL);
  bd_text_row_make_cell (BD_TEXT_ROW (outcome), self->messages);
  make_optional (outcome, self->side == BD_BENEFIT ? _ ("Outcome that it prevents")
                                                   : _ ("Outcome that it causes"));
  gtk_box_append (self->outcome, outcome);

  add_number (self, self->figure, self->figure_field, BD_PART_VALUE);
  gtk_widget_set_visible (self->risk_line, effect->measure != BD_EFFECT_NUMBER_NEEDED);
  if (effect->measure != BD_EFFECT_NUMBER_NEEDED)
    add_number (self, self->risk, &bd_field_risk_without, BD_PART_VALUE);

  if (self->has_range) {
    add_number (self, self->weight, &bd_field_weight_range, BD_PART_LOW);
    gtk_box_append (self->weight, gtk_label_new (_ ("to")));
    add_number (self, self->weight, &bd_field_weight_range, BD_PART_HIGH);
  } else {
    make_optional (add_number (self, self->weight, &bd_field_weight, BD_PART_VALUE), "1");
  }
}

static void
update (BdView *view, BdDocument *document)
{
  BdEffectEditor *self = BD_EFFECT_EDITOR (view);
  const BdCost *cost = bd_selected_effects (document);
  const guint index =
      self->position + (self->side == BD_HARM ? bd_cost_count_effects (cost, BD_BENEFIT) : 0);
  const BdEffect *effect = bd_cost_effect (cost, index);
  const BdField *figure_field = bd_measure_field (effect->measure, self->side);

  bd_set_accessible_name (GTK_WIDGET (self), bd_effect_name (cost, index).text);
  gtk_drop_down_set_selected (self->measure, effect->measure);
  gtk_toggle_button_set_active (self->range, effect->has_weight_range);
  if (index == self->index && figure_field == self->figure_field &&
      effect->has_weight_range == self->has_range)
    return;

  self->index = index;
  self->figure_field = figure_field;
  self->has_range = effect->has_weight_range;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->remove), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->remove), "effects.remove");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->measure), bd_field_label (figure_field));
  make_entries (self, effect);
}

GtkWidget *
bd_effect_editor_new (BdEffectSide side, guint position)
{
  BdEffectEditor *self = g_object_new (BD_TYPE_EFFECT_EDITOR, NULL);
  const char *remove = side == BD_BENEFIT ? _ ("Remove Benefit") : _ ("Remove Harm");
  g_autoptr (GtkStringList) measures = gtk_string_list_new (NULL);

  self->side = side;
  self->position = position;
  gtk_string_list_append (measures, side == BD_BENEFIT ? _ ("NNT") : _ ("NNH"));
  for (BdEffectMeasure measure = BD_EFFECT_TWO_RISKS; measure < BD_N_EFFECT_MEASURES; measure++)
    gtk_string_list_append (measures, bd_field_label (bd_measure_field (measure, side)));
  gtk_drop_down_set_model (self->measure, G_LIST_MODEL (measures));
  bd_drop_down_prepare (self->measure, _ ("Measure of the effect"));
  gtk_widget_set_tooltip_text (self->remove, remove);
  bd_set_accessible_name (self->remove, remove);
  return GTK_WIDGET (self);
}

static gboolean
bd_effect_editor_grab_focus (GtkWidget *widget)
{
  return bd_focus_first (widget, GTK_TYPE_ENTRY);
}

static void
bd_effect_editor_class_init (BdEffectEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  widget_class->grab_focus = bd_effect_editor_grab_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-effect-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, outcome);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, remove);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, measure);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, figure);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, risk_line);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, risk);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, range);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, weight);
  gtk_widget_class_bind_template_child (widget_class, BdEffectEditor, messages);
  gtk_widget_class_bind_template_callback (widget_class, on_measure);
  gtk_widget_class_bind_template_callback (widget_class, on_range);
}

static void
bd_effect_editor_init (BdEffectEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
