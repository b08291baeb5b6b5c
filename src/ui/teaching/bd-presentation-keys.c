/* What each key does while presenting. */
#include "ui/common/bd-focus.h"
#include "ui/teaching/bd-presentation-private.h"

static int
steps_for (guint key)
{
  switch (key) {
  case GDK_KEY_space:
  case GDK_KEY_Right:
  case GDK_KEY_Down:
  case GDK_KEY_Page_Down:
  case GDK_KEY_Return:
    return 1;
  case GDK_KEY_BackSpace:
  case GDK_KEY_Left:
  case GDK_KEY_Up:
  case GDK_KEY_Page_Up:
    return -1;
  case GDK_KEY_Home:
    return -G_MAXINT / 2;
  case GDK_KEY_End:
    return G_MAXINT / 2;
  default:
    return 0;
  }
}

static void
start_guess (BdPresentation *self, gunichar digit)
{
  gtk_editable_set_text (GTK_EDITABLE (self->guess), (const char[]){ (char) digit, '\0' });
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->guess));
  gtk_editable_set_position (GTK_EDITABLE (self->guess), -1);
}

static bool
press (BdPresentation *self, guint key, GdkModifierType modifiers, bool on_slide)
{
  const gunichar character = g_unichar_tolower (gdk_keyval_to_unicode (key));
  const bool control = (modifiers & GDK_CONTROL_MASK) != 0;

  if ((modifiers & GDK_ALT_MASK) != 0)
    return false;
  if (on_slide && bd_presentation_press_for_room (self, character, control))
    return true;
  if (control)
    return false;

  /* A clicker works wherever the focus is; the other keys belong to a control that has it. */
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up || (on_slide && steps_for (key) != 0))
    bd_presentation_go (self, steps_for (key));
  else if (key == GDK_KEY_Escape &&
           (!on_slide || self->counts_hands || bd_presentation_is_blank (self)))
    bd_presentation_go (self, 0);
  else if (key == GDK_KEY_Escape)
    gtk_window_close (GTK_WINDOW (self));
  else if (character == 'b' || (on_slide && character == '.'))
    bd_presentation_set_blank (self, !bd_presentation_is_blank (self));
  else if (on_slide && (character == '?' || key == GDK_KEY_F1))
    gtk_widget_activate_action (GTK_WIDGET (self), "slides.keys", NULL);
  else if (on_slide && character == 'm')
    bd_presentation_next_screen (self);
  else if (on_slide && character == 'n')
    bd_presentation_toggle_speaker (self);
  else if (on_slide && character >= '0' && character <= '9' &&
           gtk_widget_get_visible (GTK_WIDGET (self->guess)))
    start_guess (self, character);
  else if (bd_deck_slide_has_cutoff (bd_deck_slide (self->deck, self->position)))
    return on_slide && bd_cutoff_bar_press (self->cutoff, key, modifiers);
  else
    return on_slide && gtk_widget_get_child_visible (GTK_WIDGET (self->dials)) &&
           bd_dial_bar_press (self->dials, key, modifiers);
  return true;
}

/* A letter straight after a number is a command, but one after a space may be of "1 in 10". */
static bool
ends_guess (BdPresentation *self, guint key, GdkModifierType modifiers)
{
  return bd_has_focus_in (GTK_WIDGET (self->guess)) &&
         (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 &&
         g_unichar_isalpha (gdk_keyval_to_unicode (key)) &&
         strchr (gtk_editable_get_text (GTK_EDITABLE (self->guess)), ' ') == NULL;
}

gboolean
bd_presentation_on_key (BdPresentation *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self))
    return GDK_EVENT_PROPAGATE;
  if (ends_guess (self, key, modifiers)) {
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
    press (self, key, modifiers, true);
    return GDK_EVENT_STOP;
  }
  /* The menu button keeps the focus after a click, and must not keep the keys. */
  return press (self, key, modifiers,
                focus == NULL || focus == GTK_WIDGET (self->view) ||
                    (bd_has_focus_in (GTK_WIDGET (self->more)) && key != GDK_KEY_Return));
}

/* The entry for the guess is in the other window, so it gets no keys by itself. */
static bool
type_guess (BdPresentation *self, guint key)
{
  const gunichar character = gdk_keyval_to_unicode (key);
  g_autoptr (GString) text = g_string_new (gtk_editable_get_text (GTK_EDITABLE (self->guess)));

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Escape) {
    bd_presentation_go (self, 0);
    return true;
  }
  if (key == GDK_KEY_BackSpace)
    g_string_truncate (text, 0);
  else if (character > 0 && character < 128 && strchr ("0123456789.,%", (int) character) != NULL)
    g_string_append_c (text, (char) character);
  else
    return false;
  gtk_editable_set_text (GTK_EDITABLE (self->guess), text->str);
  return true;
}

gboolean
bd_presentation_on_speaker_key (BdPresentation *self, guint key, guint code,
                                GdkModifierType modifiers)
{
  return (bd_has_focus_in (GTK_WIDGET (self->guess)) && type_guess (self, key)) ||
         press (self, key, modifiers, true);
}
