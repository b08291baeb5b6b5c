#include "ui/case/form/bd-cost-editor.h"

#include "model/case/bd-edits.h"
#include "model/case/bd-effect-edits.h"
#include "text/case/bd-form-text.h"
#include "text/case/bd-judge-text.h"
#include "text/case/bd-report-text.h"
#include "ui/case/form/bd-effect-list.h"
#include "ui/case/form/bd-field-list.h"
#include "ui/case/form/bd-item-list.h"
#include "ui/case/form/bd-source-label.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdCostEditor {
  BdView parent_instance;
  GtkWidget *name;
  BdFieldList *fields;
  GtkBox *effects;
  GtkLabel *caveat;
  GtkLabel *source;
  GtkLabel *note;
  GtkLabel *expected;
  GtkMenuButton *more;
  GMenu *menu;
  GMenu *others;
};

G_DEFINE_FINAL_TYPE (BdCostEditor, bd_cost_editor, BD_TYPE_VIEW)

static void
show_effects (BdCostEditor *self, BdDocument *document, guint index)
{
  const BdCost *cost = bd_selected_effects (document);
  const bool offers_saving = g_menu_model_get_n_items (G_MENU_MODEL (self->others)) > 1;

  /* They are made when first needed, which keeps start-up short. */
  if (cost != NULL && gtk_widget_get_first_child (GTK_WIDGET (self->effects)) == NULL)
    bd_append_effect_lists (self->effects);
  bd_set_visible_dropping_focus (GTK_WIDGET (self->effects), cost != NULL);
  bd_set_visible_dropping_focus (GTK_WIDGET (self->fields), cost == NULL);
  bd_label_show (self->caveat,
                 cost != NULL ? bd_document_review (document)->cost_caveats[index] : NULL);
  bd_label_show_source (self->source, cost != NULL ? &cost->source : NULL);
  if (cost != NULL && !offers_saving)
    g_menu_append (self->others, _ ("Save to _My Library…"), "library.keep-treatment");
  else if (cost == NULL && offers_saving)
    g_menu_remove (self->others, 1);
}

static void
update (BdView *view, BdDocument *document)
{
  BdCostEditor *self = BD_COST_EDITOR (view);
  const BdCase *inputs = bd_document_case (document);
  const guint index = bd_document_selected (document, BD_LIST_COSTS);
  const BdCost *cost = bd_selected_cost (document);
  g_autofree char *note = bd_cost_note (inputs, index);
  g_autofree char *expected =
      cost != NULL && bd_document_is_valid (document)
          ? bd_expected_costs_sentence (&bd_document_assessment (document)->weighings[index])
          : NULL;

  gtk_widget_set_visible (self->name,
                          cost != NULL && (inputs->costs->len > 1 || cost->name != NULL));
  show_effects (self, document, index);
  bd_label_emphasize (self->note, note);
  bd_label_emphasize (self->expected, expected);
}

static void
bd_cost_editor_class_init (BdCostEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_FIELD_LIST);
  g_type_ensure (BD_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-cost-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, name);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, effects);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, caveat);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, source);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, others);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, note);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, expected);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, more);
  gtk_widget_class_bind_template_child (widget_class, BdCostEditor, menu);
}

static void
bd_cost_editor_init (BdCostEditor *self)
{
  g_autofree char *help = g_strjoin (
      "\n\n", bd_ratio_definition (),
      _ ("An NNT is not r. To work r out from one, choose More, then From Benefits and Harms."),
      NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->fields), help);
  bd_field_list_export_actions (self->fields, GTK_WIDGET (self), self->menu);
  bd_set_item_menu (self->more, self->menu);
}
