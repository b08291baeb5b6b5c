#include "ui/case/form/bd-effect-list.h"

#include "model/case/bd-effect-edits.h"
#include "text/case/bd-effects-text.h"
#include "ui/case/form/bd-effect-editor.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"

#include <glib/gi18n.h>

struct _BdEffectList {
  BdView parent_instance;
  BdEffectSide side;
  GtkLabel *heading;
  GtkButton *add;
  GtkLabel *note;
  GtkBox *editors;
  GtkLabel *caution;
};

G_DEFINE_FINAL_TYPE (BdEffectList, bd_effect_list, BD_TYPE_VIEW)

static void
add_effect (GtkWidget *widget, const char *action, GVariant *unused)
{
  const BdEffectList *self = BD_EFFECT_LIST (widget);

  bd_edit_add_effect (bd_document_of (widget), self->side);
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->editors)));
}

static void
remove_effect (GtkWidget *widget, const char *action, GVariant *index)
{
  bd_edit_remove_effect (bd_document_of (widget), g_variant_get_uint32 (index));
  gtk_widget_grab_focus (GTK_WIDGET (BD_EFFECT_LIST (widget)->add));
}

static GtkWidget *
new_editor (guint position, gpointer self)
{
  return bd_effect_editor_new (BD_EFFECT_LIST (self)->side, position);
}

static void
update (BdView *view, BdDocument *document)
{
  BdEffectList *self = BD_EFFECT_LIST (view);
  const BdCost *cost = bd_selected_effects (document);
  const guint count = cost != NULL ? bd_cost_count_effects (cost, self->side) : 0;

  bd_box_resize (self->editors, count, new_editor, self);
  bd_label_show (self->caution, cost != NULL ? bd_side_caution (cost, self->side) : NULL);
  bd_set_visible_dropping_focus (GTK_WIDGET (self), cost != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "effects.add",
                                 cost != NULL && count < BD_MAX_EFFECTS);
}

void
bd_append_effect_lists (GtkBox *box)
{
  for (BdEffectSide side = BD_BENEFIT; side <= BD_HARM; side++) {
    BdEffectList *self = g_object_new (BD_TYPE_EFFECT_LIST, NULL);

    self->side = side;
    gtk_label_set_text (self->heading, side == BD_BENEFIT ? _ ("Benefits") : _ ("Harms"));
    gtk_button_set_label (self->add, side == BD_BENEFIT ? _ ("Add Benefit") : _ ("Add Harm"));
    gtk_label_set_text (self->note, bd_side_note (side));
    gtk_box_append (box, GTK_WIDGET (self));
  }
}

static void
bd_effect_list_class_init (BdEffectListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "effects.add", NULL, add_effect);
  gtk_widget_class_install_action (widget_class, "effects.remove", "u", remove_effect);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-effect-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdEffectList, heading);
  gtk_widget_class_bind_template_child (widget_class, BdEffectList, add);
  gtk_widget_class_bind_template_child (widget_class, BdEffectList, note);
  gtk_widget_class_bind_template_child (widget_class, BdEffectList, editors);
  gtk_widget_class_bind_template_child (widget_class, BdEffectList, caution);
}

static void
bd_effect_list_init (BdEffectList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
