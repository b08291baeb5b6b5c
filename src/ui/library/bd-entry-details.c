#include "ui/library/bd-entry-details.h"

#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

#define OPENED_WITH "bd-opened-with"

const char *
bd_detail_label (BdDetail detail)
{
  static const char *const labels[BD_N_DETAILS] = {
    [BD_DETAIL_CUTOFF] = N_ ("Cut-off"), [BD_DETAIL_STUDIED_IN] = N_ ("Studied in"),
    [BD_DETAIL_CAVEAT] = N_ ("Caveat"),  [BD_DETAIL_CITATION] = N_ ("Source"),
    [BD_DETAIL_LINK] = N_ ("Link"),
  };

  return _ (labels[detail]);
}

GtkEditable *
bd_grid_add_entry (GtkGrid *grid, int row, const char *label, const char *text)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", text != NULL ? text : "", "hexpand", TRUE, NULL);

  bd_set_accessible_name (entry, label);
  gtk_grid_attach (
      grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "width-chars", 9, NULL), 0,
      row, 1, 1);
  gtk_grid_attach (grid, entry, 1, row, 1, 1);
  return GTK_EDITABLE (entry);
}

BdDetailRows
bd_detail_rows_add (GtkGrid *grid, char *const details[BD_N_DETAILS], bool is_test)
{
  BdDetailRows self = { { NULL } };

  for (BdDetail detail = 0; detail < BD_N_DETAILS; detail++)
    if (is_test || detail != BD_DETAIL_CUTOFF || details[detail] != NULL) {
      self.texts[detail] =
          bd_grid_add_entry (grid, (int) detail, bd_detail_label (detail), details[detail]);
      gtk_entry_set_placeholder_text (GTK_ENTRY (self.texts[detail]), _ ("optional"));
    }
  return self;
}

BdLibraryEntry *
bd_detail_rows_make_entry (const BdDetailRows *self, const BdCase *figures,
                           const BdLibraryEntry *old, GError **error)
{
  const char *details[BD_N_DETAILS];

  for (BdDetail detail = 0; detail < BD_N_DETAILS; detail++)
    details[detail] =
        self->texts[detail] != NULL ? gtk_editable_get_text (self->texts[detail]) : NULL;
  return bd_library_entry_new (figures, details, old, error);
}

/* All that the entries hold, with their places in a grid, so that a blank row changes nothing. */
static char *
typed_text (GtkWidget *editor)
{
  GString *typed = g_string_new (NULL);

  for (GtkWidget *widget = gtk_widget_get_first_child (editor); widget != NULL;
       widget = bd_widget_next (widget, editor)) {
    const char *text = GTK_IS_ENTRY (widget) ? gtk_editable_get_text (GTK_EDITABLE (widget)) : "";
    GtkWidget *parent = gtk_widget_get_parent (widget);
    int column = 0;
    int row = 0;

    if (GTK_IS_GRID (parent))
      gtk_grid_query_child (GTK_GRID (parent), widget, &column, &row, NULL, NULL);
    if (*text != '\0')
      g_string_append_printf (typed, "%d %d %s\n", column, row, text);
  }
  return g_string_free (typed, FALSE);
}

static void
on_discard (GtkWidget *editor, guint choice)
{
  gtk_window_destroy (GTK_WINDOW (editor));
}

static gboolean
on_close_request (GtkWidget *editor)
{
  g_autofree char *typed = typed_text (editor);

  if (g_str_equal (typed, g_object_get_data (G_OBJECT (editor), OPENED_WITH)))
    return GDK_EVENT_PROPAGATE;
  bd_ask (editor, _ ("Discard Your Changes?"),
          _ ("Your changes to this entry have not been saved."),
          (const BdChoice[]){ { _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } }, on_discard);
  return GDK_EVENT_STOP;
}

void
bd_entry_editor_present (GtkWindow *editor)
{
  gtk_window_present (editor);
  g_object_set_data_full (G_OBJECT (editor), OPENED_WITH, typed_text (GTK_WIDGET (editor)), g_free);
  g_signal_connect (editor, "close-request", G_CALLBACK (on_close_request), NULL);
}

void
bd_entry_editor_finish (GtkWindow *editor)
{
  bd_show_toast (GTK_WIDGET (gtk_window_get_transient_for (editor)), _ ("Saved to your library."));
  g_signal_emit_by_name (editor, "saved");
  gtk_window_destroy (editor);
}
