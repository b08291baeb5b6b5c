/* The slim sliders that change a lecture's numbers live. */
#pragma once

#include "core/teaching/bd-lecture.h"
#include "ui/case/bd-view.h"

#define BD_TYPE_DIAL_BAR (bd_dial_bar_get_type ())
G_DECLARE_FINAL_TYPE (BdDialBar, bd_dial_bar, BD, DIAL_BAR, BdView)

/* A dial's letter raises it, and with Shift lowers it; + and − go on with the last one. Returns
 * whether it took the key. */
bool bd_dial_bar_press (BdDialBar *self, guint key, GdkModifierType modifiers);

/* Hides the dial for r, until its key is pressed. */
void bd_dial_bar_conceal_ratio (BdDialBar *self, bool concealed);

/* Keeps sensitivity and specificity those of @test: see bd_lecture_about(). */
void bd_dial_bar_set_test (BdDialBar *self, guint test);
