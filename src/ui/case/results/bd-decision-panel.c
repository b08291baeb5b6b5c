#include "ui/case/results/bd-decision-panel.h"

#include "figures/case/bd-scene.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-caution-text.h"
#include "text/case/bd-verdict-text.h"
#include "ui/case/results/bd-clash-view.h"
#include "ui/case/results/bd-gauge-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"

struct _BdDecisionPanel {
  BdView parent_instance;
  GtkWidget *content;
  GtkLabel *title;
  GtkToggleButton *why;
  GtkLabel *detail;
  GtkWidget *gauge;
};

G_DEFINE_FINAL_TYPE (BdDecisionPanel, bd_decision_panel, BD_TYPE_VIEW)

static void
update (BdView *view, BdDocument *document)
{
  BdDecisionPanel *self = BD_DECISION_PANEL (view);
  const BdAssessment *assessment = bd_document_assessment (document);
  const bool valid = bd_document_is_valid (document);

  gtk_widget_set_visible (GTK_WIDGET (self), assessment != NULL);
  if (assessment == NULL)
    return;

  g_autofree char *title = bd_verdict_heading (assessment);
  g_autofree char *reasons = NULL;
  g_autofree char *brief = bd_verdict_brief (assessment, &reasons);
  g_autofree char *assumptions = bd_assumptions (assessment);
  g_autofree char *detail = g_strjoin ("\n", reasons, assumptions, NULL);

  bd_label_show (self->title, title);
  bd_look_set_ink (GTK_WIDGET (self->title),
                   assessment->robustness == BD_ROBUSTNESS_FAILS &&
                           bd_overstates_certainty (assessment->probability)
                       ? BD_INK_TEXT
                       : bd_verdict_ink (assessment->verdict));

  g_auto (GStrv) names = bd_names_with_digits (assessment->inputs);
  bd_label_emphasize_except (self->detail,
                             gtk_toggle_button_get_active (self->why) ? detail : brief,
                             (const char *const *) names);
  gtk_widget_set_visible (GTK_WIDGET (self->why), !g_str_equal (brief, detail));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->why), GTK_ACCESSIBLE_STATE_EXPANDED,
                               gtk_toggle_button_get_active (self->why), -1);
  gtk_widget_set_visible (self->gauge, !assessment->withheld);
  bd_set_class (self->content, "stale", !valid);
  gtk_label_set_selectable (self->title, valid);
  gtk_label_set_selectable (self->detail, valid);
}

static void
on_why_toggled (BdDecisionPanel *self)
{
  update (BD_VIEW (self), bd_document_of (GTK_WIDGET (self)));
}

static void
bd_decision_panel_class_init (BdDecisionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_CLASH_VIEW);
  g_type_ensure (BD_TYPE_GAUGE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("case/results/bd-decision-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDecisionPanel, content);
  gtk_widget_class_bind_template_child (widget_class, BdDecisionPanel, title);
  gtk_widget_class_bind_template_child (widget_class, BdDecisionPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, BdDecisionPanel, gauge);
  gtk_widget_class_bind_template_child (widget_class, BdDecisionPanel, why);
  gtk_widget_class_bind_template_callback (widget_class, on_why_toggled);
}

static void
bd_decision_panel_init (BdDecisionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
