#include "ui/common/bd-widgets.h"

#include "figures/common/bd-lettering.h"
#include "text/common/bd-names.h"

void
bd_label_show (GtkLabel *label, const char *text)
{
  text = text != NULL ? text : "";
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
bd_label_emphasize (GtkLabel *label, const char *text)
{
  bd_label_emphasize_except (label, text, NULL);
}

void
bd_label_emphasize_except (GtkLabel *label, const char *text, const char *const *names)
{
  const bool same = g_strcmp0 (text, gtk_label_get_text (label)) == 0;

  bd_label_show (label, text);
  if (text != NULL && !same) {
    g_autoptr (PangoAttrList) emphasis = bd_emphasis (text, names);

    gtk_label_set_attributes (label, emphasis);
  }
}

void
bd_label_cite (GtkLabel *label, const char *text, const char *link)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text == NULL)
    return;

  g_autofree char *markup = bd_is_web_link (link)
                                ? g_markup_printf_escaped ("<a href=\"%s\">%s</a>", link, text)
                                : g_markup_escape_text (text, -1);
  /* Setting it again would take the keyboard's place in the label away. */
  if (!g_str_equal (markup, gtk_label_get_label (label)))
    gtk_label_set_markup (label, markup);
}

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
bd_shrinking_button_new (void)
{
  return g_object_new (
      GTK_TYPE_BUTTON, "child",
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL),
      NULL);
}

void
bd_shrinking_button_show (GtkWidget *button, const char *label, const char *accessible_name)
{
  bd_label_show (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
  bd_set_accessible_name (button, accessible_name);
  gtk_widget_set_tooltip_text (button, accessible_name);
}

GtkWidget *
bd_widget_next (GtkWidget *widget, GtkWidget *top)
{
  return next_below (widget, top, widget == top || gtk_widget_get_visible (widget));
}

bool
bd_focus_first (GtkWidget *top, GType type)
{
  for (GtkWidget *widget = top; widget != NULL; widget = bd_widget_next (widget, top))
    if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && gtk_widget_get_visible (widget) &&
        gtk_widget_grab_focus (widget))
      return true;
  return false;
}

void
bd_focus_next (GtkWidget *widget, GType type)
{
  GtkWidget *top = GTK_WIDGET (gtk_widget_get_native (widget));

  while ((widget = bd_widget_next (widget, top)) != NULL)
    if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) && gtk_widget_get_mapped (widget) &&
        gtk_widget_grab_focus (widget))
      return;
}

void
bd_scroll_to (GtkWidget *widget, double top, double bottom)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
  graphene_point_t origin;

  if (gtk_widget_compute_point (widget, gtk_viewport_get_child (viewport), graphene_point_zero (),
                                &origin))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               origin.y + top, origin.y + bottom);
}

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
bd_menu_button_set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
}

void
bd_menu_append_plain (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GString) plain = g_string_new (label);

  g_string_replace (plain, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
bd_drop_down_prepare (GtkDropDown *drop_down, const char *name)
{
  g_autoptr (GObject) whole = g_object_ref (G_OBJECT (gtk_drop_down_get_factory (drop_down)));
  g_autoptr (GObject) shortened = G_OBJECT (gtk_signal_list_item_factory_new ());

  g_signal_connect (shortened, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (shortened, "bind", G_CALLBACK (bind_choice), NULL);
  gtk_drop_down_set_list_factory (drop_down, GTK_LIST_ITEM_FACTORY (whole));
  gtk_drop_down_set_factory (drop_down, GTK_LIST_ITEM_FACTORY (shortened));
  bd_set_accessible_name (GTK_WIDGET (drop_down), name);
  bd_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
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

void
bd_show_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.show-toast", "s", text);
}

bool
bd_has_focus_in (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

void
bd_set_visible_dropping_focus (GtkWidget *widget, bool visible)
{
  if (!visible && bd_has_focus_in (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_visible (widget, visible);
}

void
bd_string_list_set (GtkStringList *list, guint position, const char *string)
{
  const char *present = gtk_string_list_get_string (list, position);

  if (g_strcmp0 (present, string) != 0)
    gtk_string_list_splice (list, position, present != NULL, (const char *const[]){ string, NULL });
}

void
bd_string_list_truncate (GtkStringList *list, guint length)
{
  while (gtk_string_list_get_string (list, length) != NULL)
    gtk_string_list_remove (list, length);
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
