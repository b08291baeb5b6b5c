#include "ui/data/bd-cut-summary.h"

#include "text/data/bd-data-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-add-to-case.h"

struct _BdCutSummary {
  BdDataView parent_instance;
  GtkLabel *choice;
  GtkLabel *counts;
  GtkLabel *warning;
};

G_DEFINE_FINAL_TYPE (BdCutSummary, bd_cut_summary, BD_TYPE_DATA_VIEW)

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
}

static void
bd_cut_summary_init (BdCutSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
