#include "ui/teaching/dials/bd-dial-slider.h"

#include "ui/common/bd-labels.h"
#include "ui/common/bd-probability-slider.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdDialSlider {
  GtkBox parent_instance;
  GtkLabel *label;
  GtkWidget *slider;
  BdSliderScale scale;
  bool setting;
};

G_DEFINE_FINAL_TYPE (BdDialSlider, bd_dial_slider, GTK_TYPE_BOX)

static const BdRange ratio_decades = { -2, 3 };

static guint slid_signal;

int
bd_dial_steps_for_key (const char *letters, guint key, GdkModifierType modifiers, guint *dial)
{
  const gunichar character = g_unichar_toupper (gdk_keyval_to_unicode (key));

  for (guint i = 0; letters[i] != '\0'; i++)
    if ((gunichar) letters[i] == character) {
      *dial = i;
      return (modifiers & GDK_SHIFT_MASK) != 0 ? -1 : 1;
    }
  return character == '+' || character == '=' ? 1 : character == '-' ? -1 : 0;
}

void
bd_dial_slider_show (BdDialSlider *self, const char *label, double value, BdNumeral numeral)
{
  g_autofree char *text = g_strjoin (" ", label, numeral.text, NULL);

  bd_label_emphasize (self->label, text);
  self->setting = true;
  if (self->scale == BD_SLIDER_PROBABILITY)
    bd_probability_slider_set (BD_PROBABILITY_SLIDER (self->slider), value);
  else if (self->scale == BD_SLIDER_RATIO)
    gtk_range_set_value (
        GTK_RANGE (self->slider),
        isnan (value) ? 0 : CLAMP (log10 (value), ratio_decades.low, ratio_decades.high));
  else
    gtk_range_set_value (GTK_RANGE (self->slider), value);
  self->setting = false;
  bd_set_accessible_description (self->slider, numeral.text);
}

static void
on_value_changed (BdDialSlider *self)
{
  const double position = gtk_range_get_value (GTK_RANGE (self->slider));

  if (!self->setting)
    g_signal_emit (self, slid_signal, 0,
                   self->scale == BD_SLIDER_PROBABILITY
                       ? bd_probability_slider_get (BD_PROBABILITY_SLIDER (self->slider))
                   : self->scale == BD_SLIDER_RATIO ? pow (10, position)
                                                    : position);
}

static GtkWidget *
scale_new (const char *name, BdRange limits)
{
  GtkWidget *scale =
      gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, limits.low, limits.high, 0.05);

  gtk_range_set_round_digits (GTK_RANGE (scale), -1);
  bd_set_accessible_name (scale, name);
  bd_ignore_scrolling (scale);
  return scale;
}

BdDialSlider *
bd_dial_slider_new (const char *name, char letter, BdSliderScale scale, BdRange limits)
{
  g_autofree char *keys =
      g_strdup_printf (_ ("Press %c to raise it, and Shift+%c to lower it"), letter, letter);
  BdDialSlider *self = g_object_new (BD_TYPE_DIAL_SLIDER, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, "tooltip-text", keys, NULL);

  self->scale = scale;
  self->slider = scale == BD_SLIDER_PROBABILITY
                     ? bd_probability_slider_new (name)
                     : scale_new (name, scale == BD_SLIDER_RATIO ? ratio_decades : limits);
  /* In a lecture, the arrow keys stay with the slides after a drag. */
  gtk_widget_set_focus_on_click (self->slider, FALSE);
  g_signal_connect_swapped (self->slider, "value-changed", G_CALLBACK (on_value_changed), self);
  gtk_box_append (GTK_BOX (self), self->slider);
  return self;
}

static void
bd_dial_slider_class_init (BdDialSliderClass *klass)
{
  slid_signal = g_signal_new ("slid", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
bd_dial_slider_init (BdDialSlider *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}
