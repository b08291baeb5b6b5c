#include "ui/teaching/dials/bd-dial-bar.h"

#include "core/common/bd-ladder.h"
#include "text/teaching/bd-lecture-text.h"
#include "ui/teaching/dials/bd-dial-slider.h"

struct _BdDialBar {
  BdView parent_instance;
  BdDialSlider *sliders[BD_N_DIALS];
  BdDial last;
  guint test;
};

G_DEFINE_FINAL_TYPE (BdDialBar, bd_dial_bar, BD_TYPE_VIEW)

static const char letters[BD_N_DIALS + 1] = {
  [BD_DIAL_PREVALENCE] = 'P',
  [BD_DIAL_SENSITIVITY] = 'S',
  [BD_DIAL_SPECIFICITY] = 'C',
  [BD_DIAL_RATIO] = 'R',
};

void
bd_dial_bar_conceal_ratio (BdDialBar *self, bool concealed)
{
  gtk_widget_set_child_visible (GTK_WIDGET (self->sliders[BD_DIAL_RATIO]), !concealed);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Returns a new reference, or NULL while the document has no case to teach. */
static BdAssessment *
taught_case (BdDialBar *self, BdDocument *document)
{
  const BdAssessment *assessment = bd_document_assessment (document);

  return assessment != NULL ? bd_lecture_about (assessment, self->test) : NULL;
}

static void
turn (BdDialBar *self, BdDial dial, double value)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));
  g_autoptr (BdAssessment) assessment = taught_case (self, document);
  BdCase *turned =
      value != bd_dial_value (assessment, dial) ? bd_dial_turn (assessment, dial, value) : NULL;

  self->last = dial;
  if (dial == BD_DIAL_RATIO)
    bd_dial_bar_conceal_ratio (self, false);
  if (turned != NULL)
    bd_document_commit (document, turned, self);
}

bool
bd_dial_bar_press (BdDialBar *self, guint key, GdkModifierType modifiers)
{
  guint dial = self->last;
  const int steps = bd_dial_steps_for_key (letters, key, modifiers, &dial);

  if (steps == 0)
    return false;

  g_autoptr (BdAssessment) assessment = taught_case (self, bd_document_of (GTK_WIDGET (self)));
  turn (self, dial, bd_dial_step (assessment, dial, steps));
  return true;
}

static void
on_slid (BdDialBar *self, double value, const BdDialSlider *slider)
{
  for (BdDial dial = 0; dial < BD_N_DIALS; dial++)
    if (self->sliders[dial] == slider)
      turn (self, dial, dial == BD_DIAL_RATIO ? bd_ratio_snap (value) : value);
}

static void
update (BdView *view, BdDocument *document)
{
  BdDialBar *self = BD_DIAL_BAR (view);
  g_autoptr (BdAssessment) assessment = taught_case (self, document);

  for (BdDial dial = 0; dial < BD_N_DIALS && assessment != NULL; dial++) {
    const double value = bd_dial_value (assessment, dial);

    bd_dial_slider_show (self->sliders[dial], bd_dial_label (assessment, dial), value,
                         dial == BD_DIAL_RATIO ? bd_ratio_given (value, 0)
                                               : bd_percent_given (value));
    gtk_widget_set_visible (GTK_WIDGET (self->sliders[dial]), bd_dial_exists (assessment, dial));
  }
}

void
bd_dial_bar_set_test (BdDialBar *self, guint test)
{
  self->test = test;
  update (BD_VIEW (self), bd_document_of (GTK_WIDGET (self)));
}

static void
bd_dial_bar_class_init (BdDialBarClass *klass)
{
  BD_VIEW_CLASS (klass)->update = update;
}

static void
bd_dial_bar_init (BdDialBar *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (BdDial dial = 0; dial < BD_N_DIALS; dial++) {
    self->sliders[dial] = bd_dial_slider_new (
        bd_dial_name (dial), letters[dial],
        dial == BD_DIAL_RATIO ? BD_SLIDER_RATIO : BD_SLIDER_PROBABILITY, (BdRange){ 0 });
    g_signal_connect_swapped (self->sliders[dial], "slid", G_CALLBACK (on_slid), self);
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->sliders[dial]));
  }
}
