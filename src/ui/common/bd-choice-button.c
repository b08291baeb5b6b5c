#include "ui/common/bd-choice-button.h"

struct _BdChoiceButton {
  GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE (BdChoiceButton, bd_choice_button, GTK_TYPE_TOGGLE_BUTTON)

static void
update_checked (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
}

static void
bd_choice_button_class_init (BdChoiceButtonClass *klass)
{
  GTK_TOGGLE_BUTTON_CLASS (klass)->toggled = update_checked;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_RADIO);
}

static void
bd_choice_button_init (BdChoiceButton *self)
{
  update_checked (GTK_TOGGLE_BUTTON (self));
}
