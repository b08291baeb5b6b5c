#include "ui/data/bd-cut-summary.h"

#include "model/data/bd-data-edits.h"
#include "text/case/bd-case-names.h"
#include "text/data/bd-data-text.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-add-to-case.h"

struct _BdCutSummary {
  BdDataView parent_instance;
  GtkLabel *choice;
  GtkLabel *counts;
  GtkLabel *warning;
  GtkWidget *offer;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (BdCutSummary, bd_cut_summary, BD_TYPE_DATA_VIEW)

static void
on_take_ratio (BdCutSummary *self)
{
  const BdCase *inputs = bd_document_case (bd_document_of (GTK_WIDGET (self)));

  bd_focus_first (self->add, GTK_TYPE_BUTTON);
  bd_local_data_set_ratio (bd_local_data_of (GTK_WIDGET (self)), bd_case_single_ratio (inputs));
}

/* The open case may be about something else, so its r is only offered. */
static void
offer_ratio (BdCutSummary *self, const BdCut *cut, const BdCase *inputs)
{
  const double ratio = bd_case_single_ratio (inputs);
  const bool is_offered = !isnan (ratio) && isnan (bd_data_state_of (GTK_WIDGET (self))->ratio) &&
                          (cut->rule != BD_CUT_YES_NO || cut->cohort->pair != NULL);

  gtk_widget_set_visible (self->offer, is_offered);
  if (!is_offered)
    return;

  g_autofree char *label = bd_ratio_offer_label (ratio, bd_case_name (inputs).text);
  bd_shrinking_button_show (self->offer, label, label);
}

static void
update (BdView *view, BdDocument *document)
{
  BdCutSummary *self = BD_CUT_SUMMARY (view);
  const BdCut cut = bd_local_data_cut (bd_local_data_of (GTK_WIDGET (self)));

  gtk_widget_set_visible (GTK_WIDGET (self), cut.cohort != NULL);
  if (cut.cohort == NULL)
    return;

  g_autofree char *choice = bd_cut_sentence (&cut);
  g_autofree char *counts = bd_cut_counts_sentence (&cut);
  g_autofree char *area = bd_area_sentence (cut.cohort->roc);
  g_autofree char *figures =
      g_strjoin ("\n", counts, cut.rule == BD_CUT_YES_NO ? NULL : area, NULL);
  g_autofree char *warning = bd_cohort_cautions (cut.cohort, &cut);

  bd_label_show (self->choice, choice);
  bd_label_show (self->counts, figures);
  bd_label_show (self->warning, warning);
  offer_ratio (self, &cut, bd_document_case (document));
}

static void
bd_cut_summary_class_init (BdCutSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_ADD_TO_CASE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-cut-summary.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCutSummary, choice);
  gtk_widget_class_bind_template_child (widget_class, BdCutSummary, counts);
  gtk_widget_class_bind_template_child (widget_class, BdCutSummary, warning);
  gtk_widget_class_bind_template_child (widget_class, BdCutSummary, offer);
  gtk_widget_class_bind_template_child (widget_class, BdCutSummary, add);
  gtk_widget_class_bind_template_callback (widget_class, on_take_ratio);
}

static void
bd_cut_summary_init (BdCutSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
