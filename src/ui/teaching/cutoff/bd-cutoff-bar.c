#include "ui/teaching/cutoff/bd-cutoff-bar.h"

#include "figures/teaching/bd-bells-drag.h"
#include "text/teaching/bd-bells-text.h"
#include "ui/teaching/dials/bd-dial-slider.h"

#include <glib/gi18n.h>

struct _BdCutoffBar {
  GtkBox parent_instance;
  BdDialSlider *sliders[BD_N_BELLS_DIALS];
  GtkWidget *best;
  BdBells bells;
  BdBellsDrag drag;
  BdBellsDial last;
};

G_DEFINE_FINAL_TYPE (BdCutoffBar, bd_cutoff_bar, GTK_TYPE_BOX)

#define BEST_LETTER 'O'

static const char letters[BD_N_BELLS_DIALS + 1] = {
  [BD_BELLS_AT] = 'C',
  [BD_BELLS_SEPARATION] = 'S',
  [BD_BELLS_PREVALENCE] = 'P',
  [BD_BELLS_RATIO] = 'R',
};

static guint changed_signal;

BdBells
bd_cutoff_bar_get (BdCutoffBar *self)
{
  return self->bells;
}

void
bd_cutoff_bar_set (BdCutoffBar *self, BdBells bells)
{
  self->bells = bells;
  for (BdBellsDial dial = 0; dial < BD_N_BELLS_DIALS; dial++)
    bd_dial_slider_show (self->sliders[dial], bd_bells_dial_name (dial), bd_bells_get (bells, dial),
                         bd_bells_numeral (bells, dial));
  gtk_widget_set_visible (GTK_WIDGET (self->sliders[BD_BELLS_RATIO]), !bells.hides_costs);
  gtk_widget_set_visible (self->best, !bells.hides_costs);
  gtk_widget_set_sensitive (self->best, !isnan (bd_bells_best (bells)));
}

static void
change (BdCutoffBar *self, BdBells bells)
{
  if (bd_bells_equal (bells, self->bells))
    return;
  bd_cutoff_bar_set (self, bells);
  g_signal_emit (self, changed_signal, 0);
}

static void
go_to_best (BdCutoffBar *self)
{
  change (self, bd_bells_at_best (self->bells));
}

bool
bd_cutoff_bar_press (BdCutoffBar *self, guint key, GdkModifierType modifiers)
{
  guint dial = self->last;
  const int steps = bd_dial_steps_for_key (letters, key, modifiers, &dial);

  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return false;
  if (g_unichar_toupper (gdk_keyval_to_unicode (key)) == BEST_LETTER) {
    go_to_best (self);
    return true;
  }
  if (steps == 0 || (dial == BD_BELLS_RATIO && self->bells.hides_costs))
    return false;
  self->last = dial;
  change (self, bd_bells_step (self->bells, dial, steps));
  return true;
}

static void
on_slid (BdCutoffBar *self, double value, const BdDialSlider *slider)
{
  for (BdBellsDial dial = 0; dial < BD_N_BELLS_DIALS; dial++)
    if (self->sliders[dial] == slider) {
      self->last = dial;
      change (self, bd_bells_near (self->bells, dial, value));
    }
}

static BdBellsDrag
drag_from (const BdCutoffBar *self, GtkWidget *figure, double x, double y)
{
  return bd_bells_drag_begin (bd_figure_view_drawing (BD_FIGURE_VIEW (figure)), self->bells, x, y);
}

static void
on_dragged (BdCutoffBar *self, double dx, double dy)
{
  if (self->drag.grip != BD_GRIP_NONE)
    change (self, bd_bells_drag_to (&self->drag, dx, dy));
}

static void
on_drag_begun (BdCutoffBar *self, double x, double y, GtkEventController *gesture)
{
  self->drag = drag_from (self, gtk_event_controller_get_widget (gesture), x, y);
  gtk_gesture_set_state (GTK_GESTURE (gesture), self->drag.grip != BD_GRIP_NONE
                                                    ? GTK_EVENT_SEQUENCE_CLAIMED
                                                    : GTK_EVENT_SEQUENCE_DENIED);
  if (self->drag.grip != BD_GRIP_CUTOFF)
    on_dragged (self, 0, 0);
}

static void
on_pointed (BdCutoffBar *self, double x, double y, GtkEventController *motion)
{
  GtkWidget *figure = gtk_event_controller_get_widget (motion);
  const BdGrip grip = drag_from (self, figure, x, y).grip;

  gtk_widget_set_cursor_from_name (figure, grip == BD_GRIP_NONE     ? NULL
                                           : grip == BD_GRIP_CUTOFF ? "col-resize"
                                           : grip == BD_GRIP_SICK || grip == BD_GRIP_WELL
                                               ? "move"
                                               : "crosshair");
}

void
bd_cutoff_bar_watch (BdCutoffBar *self, BdFigureView *figure)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begun), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (figure), drag);
  gtk_widget_add_controller (GTK_WIDGET (figure), motion);
}

static void
bd_cutoff_bar_class_init (BdCutoffBarClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_dial (BdCutoffBar *self, GtkBox *dials, BdBellsDial dial)
{
  const BdSliderScale scale = dial == BD_BELLS_PREVALENCE ? BD_SLIDER_PROBABILITY
                              : dial == BD_BELLS_RATIO    ? BD_SLIDER_RATIO
                                                          : BD_SLIDER_LINEAR;

  self->sliders[dial] =
      bd_dial_slider_new (bd_bells_dial_name (dial), letters[dial], scale, bd_bells_limits (dial));
  g_signal_connect_swapped (self->sliders[dial], "slid", G_CALLBACK (on_slid), self);
  gtk_box_append (dials, GTK_WIDGET (self->sliders[dial]));
}

static void
bd_cutoff_bar_init (BdCutoffBar *self)
{
  GtkBox *dials = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "valign",
                                GTK_ALIGN_CENTER, NULL);
  g_autofree char *tooltip =
      g_strdup_printf (_ ("Move to the Cut-Off with the Lowest Cost (%c)"), BEST_LETTER);

  for (BdBellsDial dial = 0; dial < BD_N_BELLS_DIALS; dial++)
    add_dial (self, dials, dial);
  self->best = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Best Cut-Off"), "tooltip-text", tooltip,
                             "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (self->best, "clicked", G_CALLBACK (go_to_best), self);
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (dials));
  gtk_box_append (GTK_BOX (self), self->best);
  bd_cutoff_bar_set (self, BD_USUAL_BELLS);
}
