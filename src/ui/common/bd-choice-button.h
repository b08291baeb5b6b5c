/* A toggle button that is one of a set, such as a result or a tab. Screen readers know it as a
 * radio button, since Orca does not say whether a toggle button of GTK 4.8 is pressed. */
#pragma once

#include <gtk/gtk.h>

#define BD_TYPE_CHOICE_BUTTON (bd_choice_button_get_type ())
G_DECLARE_FINAL_TYPE (BdChoiceButton, bd_choice_button, BD, CHOICE_BUTTON, GtkToggleButton)
