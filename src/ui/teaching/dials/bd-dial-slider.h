/* A slim slider under its name and value, whose letter also moves it. It emits "slid" with the
 * value, as a double, when the user moves it. */
#pragma once

#include "text/common/bd-numeral.h"

#include <adwaita.h>

typedef enum {
  BD_SLIDER_PROBABILITY,
  BD_SLIDER_RATIO,
  BD_SLIDER_LINEAR,
} BdSliderScale;

#define BD_TYPE_DIAL_SLIDER (bd_dial_slider_get_type ())
G_DECLARE_FINAL_TYPE (BdDialSlider, bd_dial_slider, BD, DIAL_SLIDER, GtkBox)

/* Only a linear one uses @limits. */
BdDialSlider *bd_dial_slider_new (const char *name, char letter, BdSliderScale scale,
                                  BdRange limits);
void bd_dial_slider_show (BdDialSlider *self, const char *label, double value, BdNumeral numeral);

/* The steps that @key turns a dial by: one of @letters raises its dial, and with Shift lowers it;
 * + and − go on with @dial. It sets @dial, except that it returns 0 for any other key. */
int bd_dial_steps_for_key (const char *letters, guint key, GdkModifierType modifiers, guint *dial);
