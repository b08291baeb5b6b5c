#include "ui/data/bd-pair-summary.h"

#include "text/data/bd-pair-text.h"
#include "ui/common/bd-labels.h"
#include "ui/data/bd-add-to-case.h"

struct _BdPairSummary {
  BdDataView parent_instance;
  GtkLabel *verdict;
  GtkLabel *cost;
  GtkLabel *overlap;
  GtkLabel *warning;
};

G_DEFINE_FINAL_TYPE (BdPairSummary, bd_pair_summary, BD_TYPE_DATA_VIEW)

static void
update (BdView *view, BdDocument *document)
{
  BdPairSummary *self = BD_PAIR_SUMMARY (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));

  if (state->cohort == NULL || state->cohort->pair == NULL)
    return;

  const BdPairCut cut = bd_pair_cut (state->cohort->pair, state->ratio);
  g_autofree char *verdict = bd_pair_verdict_sentence (cut.pair);
  g_autofree char *cost = bd_pair_cost_sentence (&cut);
  g_autofree char *overlap = bd_pair_overlap_sentence (&cut);
  g_autofree char *warning = bd_pair_cautions (&cut);

  bd_label_show (self->verdict, verdict);
  bd_label_show (self->cost, cost);
  bd_label_show (self->overlap, overlap);
  bd_label_show (self->warning, warning);
}

static void
bd_pair_summary_class_init (BdPairSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_ADD_TO_CASE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-pair-summary.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPairSummary, verdict);
  gtk_widget_class_bind_template_child (widget_class, BdPairSummary, cost);
  gtk_widget_class_bind_template_child (widget_class, BdPairSummary, overlap);
  gtk_widget_class_bind_template_child (widget_class, BdPairSummary, warning);
}

static void
bd_pair_summary_init (BdPairSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
