#include "ui/case/judge/bd-judge.h"

#include "model/case/bd-edits.h"
#include "model/case/bd-effect-edits.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-judge-text.h"
#include "ui/case/form/bd-effect-list.h"
#include "ui/case/form/bd-item-list.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/case/judge/bd-judge-regret.h"
#include "ui/case/judge/bd-judge-trade-off.h"
#include "ui/case/judge/bd-judge-words.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

struct _BdJudge {
  BdView parent_instance;
  GtkLabel *definition;
  GtkWidget *use_effects;
  GtkWidget *editor;
  GtkWidget *switcher;
  GtkWidget *ways;
  GtkBox *effects;
  GtkWidget *naming;
  GtkWidget *split;
  GtkWidget *footnote;
  GtkMenuButton *more;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (BdJudge, bd_judge, BD_TYPE_VIEW)

static void
add (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_add_ratio (bd_document_of (widget), NULL, BD_UNSURE);
  bd_focus_first (BD_JUDGE (widget)->editor, GTK_TYPE_ENTRY);
}

static void
split (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_split_costs (bd_document_of (widget));
  bd_focus_first (BD_JUDGE (widget)->editor, GTK_TYPE_TOGGLE_BUTTON);
}

static void
update (BdView *view, BdDocument *document)
{
  const BdJudge *self = BD_JUDGE (view);
  const BdCost *effects = bd_selected_effects (document);
  /* An answer would replace the studies' figures, so those that give r are judged by their weights.
   */
  const bool gives_ratio = effects != NULL && bd_missing_side_phrase (effects) == NULL &&
                           !isnan (bd_cost_ratio (effects).low);
  /* A field that is emptied to be typed anew must stay. */
  const bool has_effects =
      gives_ratio || (effects != NULL && bd_has_focus_in (GTK_WIDGET (self->effects)));
  const bool has_several = bd_document_case (document)->costs->len > 1;

  bd_label_emphasize (self->definition, has_effects ? bd_weights_note () : bd_ratio_definition ());
  gtk_widget_set_visible (self->footnote, has_several && !has_effects);
  bd_set_visible_dropping_focus (self->naming, has_several);
  gtk_widget_set_visible (self->split, bd_can_split_costs (document));
  gtk_widget_set_visible (GTK_WIDGET (self->effects), has_effects);
  gtk_widget_set_visible (self->use_effects, !has_effects);
  gtk_widget_set_visible (self->switcher, !gives_ratio);
  gtk_widget_set_visible (self->ways, !gives_ratio);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "judge.split", bd_can_split_costs (document));
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "judge.add",
                                 bd_can_add (document, BD_LIST_COSTS));
}

static void
bd_judge_class_init (BdJudgeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "judge.add", NULL, add);
  gtk_widget_class_install_action (widget_class, "judge.split", NULL, split);
  g_type_ensure (BD_TYPE_ITEM_LIST);
  g_type_ensure (BD_TYPE_JUDGE_REGRET);
  g_type_ensure (BD_TYPE_JUDGE_TRADE_OFF);
  g_type_ensure (BD_TYPE_JUDGE_WORDS);
  g_type_ensure (BD_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/judge/bd-judge.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdJudge, definition);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, use_effects);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, editor);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, switcher);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, ways);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, effects);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, naming);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, split);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, footnote);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, more);
  gtk_widget_class_bind_template_child (widget_class, BdJudge, menu);
}

static void
bd_judge_init (BdJudge *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_append_effect_lists (self->effects);
  bd_set_item_menu (self->more, self->menu);
}
