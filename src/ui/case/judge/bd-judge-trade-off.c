#include "ui/case/judge/bd-judge-trade-off.h"

#include "model/case/bd-edits.h"
#include "text/case/bd-judge-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdJudgeTradeOff {
  BdView parent_instance;
  GtkLabel *question;
  GtkWidget *answers;
  GtkButton *missed;
  GtkButton *needless;
  GtkWidget *again;
  BdRange known;
};

G_DEFINE_FINAL_TYPE (BdJudgeTradeOff, bd_judge_trade_off, BD_TYPE_VIEW)

static void
on_answer (BdJudgeTradeOff *self, const GtkButton *worse)
{
  const double asked = bd_trade_off_next (self->known);

  bd_edit_ratio (bd_document_of (GTK_WIDGET (self)),
                 (BdRange){ worse == self->needless ? self->known.low : asked,
                            worse == self->missed ? self->known.high : asked });
  if (!gtk_widget_get_sensitive (self->answers))
    gtk_widget_grab_focus (self->again);
}

static void
on_again (BdJudgeTradeOff *self)
{
  bd_edit_ratio (bd_document_of (GTK_WIDGET (self)), BD_UNSURE);
  gtk_widget_grab_focus (GTK_WIDGET (self->missed));
}

static void
show_side (GtkButton *button, char *(*word) (double), double ratio)
{
  g_autofree char *text = word (ratio);

  bd_label_emphasize (GTK_LABEL (gtk_button_get_child (button)), text);
  bd_set_accessible_name (GTK_WIDGET (button), text);
}

static void
update (BdView *view, BdDocument *document)
{
  BdJudgeTradeOff *self = BD_JUDGE_TRADE_OFF (view);
  const BdCost *cost = bd_selected_cost (document);

  self->known = cost != NULL ? bd_cost_ratio (cost) : BD_UNSURE;
  if (!(self->known.low >= 0 && self->known.low <= self->known.high))
    self->known = BD_UNSURE;

  const double next = bd_trade_off_next (self->known);
  bd_label_show (self->question, isnan (next) ? _ ("That is as narrow as these questions get.")
                                              : _ ("Which is worse?"));
  gtk_widget_set_sensitive (self->answers, !isnan (next));
  gtk_widget_set_visible (self->again, self->known.low > 0 || isfinite (self->known.high));
  show_side (self->missed, bd_trade_off_missed, isnan (next) ? 1 : next);
  show_side (self->needless, bd_trade_off_needless, isnan (next) ? 1 : next);
  bd_set_class (self->answers, "spent", isnan (next));
}

static void
bd_judge_trade_off_class_init (BdJudgeTradeOffClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/judge/bd-judge-trade-off.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdJudgeTradeOff, question);
  gtk_widget_class_bind_template_child (widget_class, BdJudgeTradeOff, answers);
  gtk_widget_class_bind_template_child (widget_class, BdJudgeTradeOff, missed);
  gtk_widget_class_bind_template_child (widget_class, BdJudgeTradeOff, needless);
  gtk_widget_class_bind_template_child (widget_class, BdJudgeTradeOff, again);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
}

static void
bd_judge_trade_off_init (BdJudgeTradeOff *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
