#include "ui/common/bd-toasts.h"

#define LATEST_KEY "bd-latest-toast"

enum {
  TOAST_SURROUND = 110 /* its margins, padding and close button, across */
};

/* A toast is only as high as its text is on one line, so text that wraps must ask for its room. */
static void
fit_lines (GtkWidget *label, GtkWidget *overlay)
{
  int least_width;
  int height;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  if (gtk_widget_get_width (overlay) - TOAST_SURROUND < least_width)
    return;
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL,
                      gtk_widget_get_width (overlay) - TOAST_SURROUND, &height, NULL, NULL, NULL);
  gtk_widget_set_size_request (label, -1, height);
}

static void
on_dismissed (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LATEST_KEY) == toast)
    g_object_set_data (overlay, LATEST_KEY, NULL);
}

static void
show_toast (GObject *overlay, GVariant *text)
{
  AdwToast *previous = g_object_get_data (overlay, LATEST_KEY);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", g_variant_get_string (text, NULL),
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);

  if (previous != NULL)
    adw_toast_dismiss (previous);
  g_object_set_data (overlay, LATEST_KEY, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  fit_lines (label, GTK_WIDGET (overlay));
}

void
bd_toasts_attach (GtkWindow *window, AdwToastOverlay *overlay)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) show = g_simple_action_new ("show", G_VARIANT_TYPE_STRING);

  g_signal_connect_object (show, "activate", G_CALLBACK (show_toast), overlay, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (show));
  gtk_widget_insert_action_group (GTK_WIDGET (window), "toasts", G_ACTION_GROUP (group));
}
