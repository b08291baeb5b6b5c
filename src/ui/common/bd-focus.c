#include "ui/common/bd-focus.h"

#include "ui/common/bd-widgets.h"

enum {
  CLEARANCE = 14
};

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
        !gtk_widget_has_css_class (widget, "optional") && gtk_widget_grab_focus (widget))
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

/* A frame's tick comes before its layout, so the first is let by. */
static gboolean
reveal (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  bool *laid_out = data;

  if (!*laid_out) {
    *laid_out = true;
    return G_SOURCE_CONTINUE;
  }
  for (GtkWidget *above = widget; above != NULL; above = gtk_widget_get_parent (above)) {
    graphene_rect_t bounds;

    if (!GTK_IS_VIEWPORT (above) ||
        !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (above)), &bounds))
      continue;

    GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (above));

    /* This stops GTK's glide to where a newly focused widget was before the layout. */
    gtk_adjustment_set_value (down, gtk_adjustment_get_value (down));
    gtk_adjustment_clamp_page (down, bounds.origin.y - CLEARANCE,
                               bounds.origin.y + bounds.size.height + CLEARANCE);
  }
  return G_SOURCE_REMOVE;
}

void
bd_reveal_after_layout (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, reveal, g_new0 (bool, 1), g_free);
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
