#include "ui/case/page/bd-case-page.h"

#include "model/case/bd-effect-edits.h"
#include "model/case/bd-test-edits.h"
#include "ui/case/form/bd-overlap-editor.h"
#include "ui/case/form/bd-score-view.h"
#include "ui/case/form/bd-settings-editor.h"
#include "ui/case/judge/bd-judge.h"
#include "ui/case/results/bd-decision-panel.h"
#include "ui/case/results/bd-gauge-view.h"
#include "ui/case/results/bd-headline.h"
#include "ui/common/bd-adapting.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-number-entry.h"
#include "ui/common/bd-widgets.h"

struct _BdCasePage {
  AdwBin parent_instance;
  GtkAdjustment *across;
  GtkOrientable *columns;
  GtkScrolledWindow *sidebar;
  AdwClamp *clamp;
  GtkBox *side;
  GtkWidget *form;
  GtkWidget *results;
  GtkBox *answers;
  BdHeadline *headline;
  BdFigurePanel *figures;
  GtkWidget *decision;
  AdwBin *card_beside;
  AdwBin *card_below;
  GtkWidget *card;     /* or NULL */
  GtkWidget *stand_in; /* what is in the form's place, or NULL */
};

G_DEFINE_FINAL_TYPE (BdCasePage, bd_case_page, ADW_TYPE_BIN)

static guint card_displaced_signal;

BdCaseParts
bd_case_page_parts (BdCasePage *self)
{
  return (BdCaseParts){ bd_case_form_parts (BD_CASE_FORM (self->form)), GTK_WIDGET (self->headline),
                        GTK_WIDGET (self->figures), self->decision };
}

BdFigurePanel *
bd_case_page_figures (BdCasePage *self)
{
  return self->figures;
}

static void
show_in_sidebar (BdCasePage *self, GtkWidget *stand_in)
{
  if (self->stand_in != NULL)
    gtk_box_remove (self->side, self->stand_in);
  self->stand_in = stand_in;
  if (stand_in != NULL)
    gtk_box_append (self->side, stand_in);
  bd_set_visible_dropping_focus (self->form, stand_in == NULL);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->sidebar), 0);
}

void
bd_case_page_reset (BdCasePage *self)
{
  show_in_sidebar (self, NULL);
  bd_case_page_set_card (self, NULL);
}

void
bd_case_page_start (BdCasePage *self)
{
  show_in_sidebar (self, NULL);
  if (!bd_focus_first (self->form, BD_TYPE_SCORE_VIEW))
    bd_focus_first (self->form, BD_TYPE_NUMBER_ENTRY);
}

static void
show_form (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_case_page_start (BD_CASE_PAGE (widget));
}

static void
show_judge (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCasePage *self = BD_CASE_PAGE (widget);

  show_in_sidebar (self, g_object_new (BD_TYPE_JUDGE, NULL));
  bd_focus_first (self->stand_in, GTK_TYPE_TOGGLE_BUTTON);
}

static void
use_effects (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCasePage *self = BD_CASE_PAGE (widget);
  GtkWidget *stakes = bd_case_page_parts (self).form.stakes;

  show_in_sidebar (self, NULL);
  bd_edit_use_effects (bd_document_of (widget));
  bd_reveal_after_layout (stakes);
  if (bd_focus_first (stakes, BD_TYPE_NUMBER_ENTRY))
    bd_reveal_after_layout (gtk_root_get_focus (gtk_widget_get_root (widget)));
}

static void
show_settings (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCasePage *self = BD_CASE_PAGE (widget);

  bd_case_page_start (self);
  show_in_sidebar (self, g_object_new (BD_TYPE_SETTINGS_EDITOR, NULL));
  if (!bd_focus_first (self->stand_in, GTK_TYPE_ENTRY))
    bd_focus_first (self->stand_in, GTK_TYPE_BUTTON);
}

static void
relate_clash (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCasePage *self = BD_CASE_PAGE (widget);
  BdDocument *document = bd_document_of (widget);
  const BdClash clash = bd_document_review (document)->clash;

  bd_case_page_start (self);
  bd_edit_relate (document, clash.tests[1], clash.tests[0]);
  bd_focus_first (self->form, BD_TYPE_OVERLAP_EDITOR);
}

/* Under the form, or under the whole page when that scrolls as one: in sight either way. */
static AdwBin *
card_place (BdCasePage *self)
{
  return gtk_orientable_get_orientation (self->columns) == GTK_ORIENTATION_VERTICAL
             ? self->card_below
             : self->card_beside;
}

void
bd_case_page_set_card (BdCasePage *self, GtkWidget *card)
{
  self->card = card;
  adw_bin_set_child (self->card_beside, NULL);
  adw_bin_set_child (self->card_below, NULL);
  adw_bin_set_child (card_place (self), card);
  gtk_widget_set_visible (GTK_WIDGET (self->card_beside),
                          adw_bin_get_child (self->card_beside) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->card_below),
                          adw_bin_get_child (self->card_below) != NULL);
}

static void
focus_gauge (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_focus_first (widget, BD_TYPE_GAUGE_VIEW);
}

static void
rearrange (GtkWidget *widget)
{
  BdCasePage *self = BD_CASE_PAGE (widget);
  const BdTwoColumns page = { self->across, self->columns, self->sidebar, self->clamp,
                              self->results };

  bd_headline_set_narrow (self->headline, bd_two_columns_arrange (page));
  bd_two_columns_place_headline (page, self->answers, GTK_WIDGET (self->headline));
  if (self->card != NULL && adw_bin_get_child (card_place (self)) == NULL)
    g_signal_emit (self, card_displaced_signal, 0);
}

static void
bd_case_page_class_init (BdCasePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  card_displaced_signal = g_signal_new ("card-displaced", BD_TYPE_CASE_PAGE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "case.form", NULL, show_form);
  gtk_widget_class_install_action (widget_class, "case.judge", NULL, show_judge);
  gtk_widget_class_install_action (widget_class, "case.effects", NULL, use_effects);
  gtk_widget_class_install_action (widget_class, "case.settings", NULL, show_settings);
  gtk_widget_class_install_action (widget_class, "case.overlap", NULL, relate_clash);
  gtk_widget_class_install_action (widget_class, "case.gauge", NULL, focus_gauge);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK, "case.gauge",
                                       NULL);
  g_type_ensure (BD_TYPE_COLUMN);
  g_type_ensure (BD_TYPE_DECISION_PANEL);
  g_type_ensure (BD_TYPE_FIGURE_PANEL);
  g_type_ensure (BD_TYPE_CASE_FORM);
  g_type_ensure (BD_TYPE_HEADLINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/page/bd-case-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, across);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, columns);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, clamp);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, side);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, form);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, results);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, answers);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, headline);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, figures);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, decision);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, card_beside);
  gtk_widget_class_bind_template_child (widget_class, BdCasePage, card_below);
}

static void
bd_case_page_init (BdCasePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_when_resized (GTK_WIDGET (self), self->across, rearrange);
  rearrange (GTK_WIDGET (self));
}
