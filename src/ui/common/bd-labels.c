#include "ui/common/bd-labels.h"

#include "figures/common/bd-emphasis.h"
#include "text/common/bd-names.h"
#include "ui/common/bd-widgets.h"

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
