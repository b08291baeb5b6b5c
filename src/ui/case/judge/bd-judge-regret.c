#include "ui/case/judge/bd-judge-regret.h"

#include "model/case/bd-edits.h"
#include "ui/common/bd-widgets.h"

enum {
  MOST_REGRET = 100
};

struct _BdJudgeRegret {
  BdView parent_instance;
  GtkRange *under;
  GtkRange *over;
};

G_DEFINE_FINAL_TYPE (BdJudgeRegret, bd_judge_regret, BD_TYPE_VIEW)

static void
on_slid (BdJudgeRegret *self, GtkRange *scale)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  BdCase *edited = bd_document_copy (document);
  BdCost *cost = bd_selected_cost_in (document, edited);

  cost->form = &bd_cost_form_pair;
  bd_values_set_number (&cost->values, &bd_field_under, gtk_range_get_value (self->under));
  bd_values_set_number (&cost->values, &bd_field_over, gtk_range_get_value (self->over));
  bd_document_commit (document, edited, scale);
}

static void
update (BdView *view, BdDocument *document)
{
  const BdJudgeRegret *self = BD_JUDGE_REGRET (view);
  const BdCost *cost = bd_selected_cost (document);
  const BdStakes stakes = cost != NULL && cost->form == &bd_cost_form_pair
                              ? bd_cost_stakes (cost)
                              : bd_stakes_of_ratio (NAN, NAN);
  const bool fits = stakes.under <= MOST_REGRET && stakes.over <= MOST_REGRET;

  gtk_range_set_value (self->under, fits ? stakes.under : MOST_REGRET / 2.0);
  gtk_range_set_value (self->over, fits ? stakes.over : MOST_REGRET / 2.0);
}

static void
bd_judge_regret_class_init (BdJudgeRegretClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/judge/bd-judge-regret.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdJudgeRegret, under);
  gtk_widget_class_bind_template_child (widget_class, BdJudgeRegret, over);
}

static void
set_up_scale (BdJudgeRegret *self, GtkRange *scale)
{
  g_object_set (scale, "adjustment", gtk_adjustment_new (0, 0, MOST_REGRET, 1, 10, 0), "draw-value",
                TRUE, "value-pos", GTK_POS_RIGHT, "digits", 0, "round-digits", 0, NULL);
  g_signal_connect_swapped (scale, "value-changed", G_CALLBACK (on_slid), self);
  bd_ignore_scrolling (GTK_WIDGET (scale));
}

static void
bd_judge_regret_init (BdJudgeRegret *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_scale (self, self->under);
  set_up_scale (self, self->over);
}
