#include "ui/common/bd-widgets.h"

void
bd_set_class (GtkWidget *widget, const char *css_class, bool present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
bd_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
bd_set_accessible_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
}

void
bd_bind_closing_keys (GtkWidgetClass *window_class)
{
  gtk_widget_class_add_binding_action (window_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (window_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static GtkWidget *
next_below (GtkWidget *widget, const GtkWidget *top, bool enter)
{
  if (enter && gtk_widget_get_first_child (widget) != NULL)
    return gtk_widget_get_first_child (widget);
  while (widget != top && gtk_widget_get_next_sibling (widget) == NULL)
    widget = gtk_widget_get_parent (widget);
  return widget != top ? gtk_widget_get_next_sibling (widget) : NULL;
}

void
bd_name_without_mnemonics (GtkWidget *top)
{
  for (GtkWidget *widget = top; widget != NULL; widget = next_below (widget, top, true)) {
    GtkWidget *button = GTK_IS_LABEL (widget) && gtk_label_get_use_underline (GTK_LABEL (widget))
                            ? gtk_widget_get_parent (widget)
                            : NULL;

    if (GTK_IS_BUTTON (button) || GTK_IS_CHECK_BUTTON (button)) {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      bd_set_accessible_name (button, gtk_label_get_text (GTK_LABEL (widget)));
    }
  }
}

void
bd_box_resize (GtkBox *box, guint count, BdMakeChild make, gpointer data)
{
  guint present = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    present++;
  for (; present > count; present--)
    gtk_box_remove (box, gtk_widget_get_last_child (GTK_WIDGET (box)));
  for (; present < count; present++)
    gtk_box_append (box, make (present, data));
}

void
bd_move_to_box (GtkWidget *widget, GtkBox *box)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (held)), held);
  gtk_box_append (box, held);
}

GtkWidget *
bd_widget_next (GtkWidget *widget, GtkWidget *top)
{
  return next_below (widget, top, widget == top || gtk_widget_get_visible (widget));
}

void
bd_ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

gpointer
bd_find_transient (const GtkWindow *parent, GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (G_OBJECT_TYPE (window) == type && gtk_window_get_transient_for (window) == parent)
      return window;
  }
  return NULL;
}

void
bd_show_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "toasts.show", "s", text);
}

char *
bd_text_buffer_dup_text (GtkTextBuffer *buffer)
{
  char *text;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

void
bd_text_buffer_show (GtkTextBuffer *buffer, const char *text)
{
  g_autofree char *present = bd_text_buffer_dup_text (buffer);

  if (!g_str_equal (text, present))
    gtk_text_buffer_set_text (buffer, text, -1);
}
