#include "ui/teaching/bd-guide.h"

#include "text/teaching/bd-guide-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/case/results/bd-gauge-view.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-number-entry.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  MOST_PARTS = 2
};

struct _BdGuide {
  BdView parent_instance;
  GtkLabel *progress;
  GtkLabel *title;
  GtkLabel *advice;
  GtkButton *next;
  BdCasePage *page;
  BdGuideStep step;
  GtkWidget *lit[MOST_PARTS]; /* weak */
  GtkWidget *described;       /* weak */
};

G_DEFINE_FINAL_TYPE (BdGuide, bd_guide, BD_TYPE_VIEW)

/* What a step lights up, and what to focus in the first of those. */
typedef struct {
  GtkWidget *parts[MOST_PARTS];
  GType focus;
} Stop;

static Stop
stop_at (BdGuideStep step, const BdCaseParts *page)
{
  const Stop stops[BD_N_GUIDE_STEPS] = {
    [BD_GUIDE_SETTING] = { { page->form.setting }, GTK_TYPE_ENTRY },
    [BD_GUIDE_PREVALENCE] = { { page->form.pretest }, BD_TYPE_NUMBER_ENTRY },
    [BD_GUIDE_ACCURACY] = { { page->form.evidence }, GTK_TYPE_ENTRY },
    [BD_GUIDE_CHART] = { { page->figures }, BD_TYPE_FIGURE_VIEW },
    [BD_GUIDE_PROBABILITY] = { { page->headline }, GTK_TYPE_LABEL },
    [BD_GUIDE_DECIDING] = { { page->decision, page->form.stakes }, BD_TYPE_GAUGE_VIEW },
  };

  return stops[step];
}

static const BdTest *
test_in_view (BdDocument *document)
{
  const BdCase *inputs = bd_document_case (document);

  return inputs->tests->len > 0
             ? bd_case_test (inputs, bd_document_selected (document, BD_LIST_TESTS))
             : NULL;
}

/* The focus leaves the card, so a screen reader must find the step's words where it lands. */
static void
describe_control (BdGuide *self, GtkWidget *control)
{
  if (self->described != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->described),
                                   GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  g_set_weak_pointer (&self->described,
                      GTK_IS_TEXT (control) ? gtk_widget_get_parent (control) : control);
  if (self->described != NULL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (self->described),
                                    GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->progress,
                                    self->title, self->advice, NULL, -1);
}

static void
put_out_lights (BdGuide *self)
{
  describe_control (self, NULL);
  for (int i = 0; i < MOST_PARTS; i++) {
    if (self->lit[i] != NULL)
      gtk_widget_remove_css_class (self->lit[i], "guided");
    g_clear_weak_pointer (&self->lit[i]);
  }
}

static void
go_to (BdGuide *self, BdGuideStep step)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const BdTest *test = test_in_view (bd_document_of (GTK_WIDGET (self)));
  const BdCaseParts page = bd_case_page_parts (self->page);
  const Stop stop = stop_at (step, &page);

  self->step = step;
  put_out_lights (self);
  if (!gtk_widget_is_visible (page.form.pretest))
    bd_case_page_start (self->page);
  for (int i = 0; i < MOST_PARTS && stop.parts[i] != NULL; i++) {
    g_set_weak_pointer (&self->lit[i], stop.parts[i]);
    gtk_widget_add_css_class (self->lit[i], "guided");
  }
  if (step == BD_GUIDE_CHART)
    g_object_set (self->lit[0], "figure",
                  test == NULL || bd_test_has_chances (test) ? "tree" : "nomogram", NULL);
  if (!bd_focus_first (self->lit[0], stop.focus))
    gtk_widget_grab_focus (step == BD_GUIDE_ACCURACY ? page.form.add_test
                                                     : GTK_WIDGET (self->next));
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  /* A label selects all of itself when it is focused, and would stay so. */
  if (GTK_IS_LABEL (focus))
    gtk_label_select_region (GTK_LABEL (focus), 0, 0);
  bd_view_update (BD_VIEW (self));
  describe_control (self, focus);
  /* What matters most comes last, in case not all of it fits. */
  GtkWidget *const wanted[] = { self->lit[1], self->lit[0], focus };
  for (gsize i = 0; i < G_N_ELEMENTS (wanted); i++)
    if (wanted[i] != NULL)
      bd_reveal_after_layout (wanted[i]);
}

static void show_card (BdCasePage *page, BdGuideStep step);

static void
on_displaced (BdCasePage *page, BdGuide *self)
{
  show_card (page, self->step);
}

static void
show_card (BdCasePage *page, BdGuideStep step)
{
  BdGuide *self = g_object_new (BD_TYPE_GUIDE, NULL);

  self->page = page;
  bd_case_page_set_card (page, GTK_WIDGET (self));
  g_signal_connect_object (page, "card-displaced", G_CALLBACK (on_displaced), self, 0);
  go_to (self, step);
}

void
bd_guide_start (BdCasePage *page)
{
  show_card (page, BD_GUIDE_SETTING);
}

static void
close_card (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCasePage *page = BD_GUIDE (widget)->page;

  if (gtk_widget_get_focus_child (widget) != NULL)
    bd_focus_first (GTK_WIDGET (page), GTK_TYPE_ENTRY);
  bd_case_page_set_card (page, NULL);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  go_to (BD_GUIDE (widget), BD_GUIDE (widget)->step - 1);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (BD_GUIDE (widget)->step == BD_GUIDE_DECIDING)
    close_card (widget, action, NULL);
  else
    go_to (BD_GUIDE (widget), BD_GUIDE (widget)->step + 1);
}

static void
update (BdView *view, BdDocument *document)
{
  const BdGuide *self = BD_GUIDE (view);
  g_autofree char *progress = bd_guide_progress (self->step);
  const char *advice = bd_guide_advice (self->step, test_in_view (document));

  bd_label_show (self->progress, progress);
  bd_label_show (self->title, bd_guide_title (self->step));
  bd_label_show (self->advice, advice);
  bd_set_accessible_description (GTK_WIDGET (view), advice);
  gtk_button_set_label (self->next, self->step == BD_GUIDE_DECIDING ? _ ("Finish") : _ ("Next"));
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "guide.back", self->step > BD_GUIDE_SETTING);
}

static void
bd_guide_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (BD_GUIDE (widget)->page, widget);
  put_out_lights (BD_GUIDE (widget));
  GTK_WIDGET_CLASS (bd_guide_parent_class)->unroot (widget);
}

static void
bd_guide_class_init (BdGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = bd_guide_unroot;
  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "guide.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "guide.next", NULL, go_on);
  gtk_widget_class_install_action (widget_class, "guide.close", NULL, close_card);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("teaching/bd-guide.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdGuide, progress);
  gtk_widget_class_bind_template_child (widget_class, BdGuide, title);
  gtk_widget_class_bind_template_child (widget_class, BdGuide, advice);
  gtk_widget_class_bind_template_child (widget_class, BdGuide, next);
}

static void
bd_guide_init (BdGuide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
