#include "ui/library/bd-library-row.h"

#include "text/library/bd-figure-lines.h"
#include "text/library/bd-library-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

struct _BdLibraryRowView {
  GtkBox parent_instance;
  GtkLabel *heading;
  GtkBox *line;
  GtkCheckButton *tick; /* NULL until it is needed, since a search makes many rows at once */
  GtkInscription *name; /* Unlike a label, it is not measured again for each text. */
  GtkInscription *note;
  GtkWidget *arrow;
  bool busy;
};

G_DEFINE_FINAL_TYPE (BdLibraryRowView, bd_library_row_view, GTK_TYPE_BOX)

static char *
summarize (const BdLibraryRow *row)
{
  guint counts[BD_N_ENTRY_KINDS] = { 0 };

  if (row->entry != NULL)
    return bd_entry_summary (row->entry->figures, bd_entry_setting (row->entry));
  for (guint i = 0; i < row->entries->len; i++)
    counts[((const BdLibraryEntry *) row->entries->pdata[i])->kind]++;
  return bd_entry_counts_phrase (counts[BD_ENTRY_PRETEST], counts[BD_ENTRY_SCORE],
                                 counts[BD_ENTRY_TEST], counts[BD_ENTRY_TREATMENT]);
}

/* Away from its condition's page, an entry has to say what it is for. */
static char *
make_note (const BdLibraryRow *row, BdTick tick)
{
  if (row->entry == NULL || tick != BD_NO_TICK_BOX)
    return summarize (row);
  return row->entry->kind == BD_ENTRY_PRETEST ? bd_prevalence_phrase (row->entry->figures)
                                              : g_strdup (row->entry->figures->condition);
}

static void
on_toggled (BdLibraryRowView *self)
{
  if (!self->busy)
    g_signal_emit_by_name (self, "chosen");
}

static void
show_tick (BdLibraryRowView *self, BdTick tick)
{
  if (self->tick == NULL && tick == BD_NO_TICK_BOX)
    return;
  if (self->tick == NULL) {
    self->tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "focusable", FALSE, NULL);
    g_signal_connect_swapped (self->tick, "toggled", G_CALLBACK (on_toggled), self);
    gtk_box_prepend (self->line, GTK_WIDGET (self->tick));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->tick), tick != BD_NO_TICK_BOX);
  self->busy = true;
  gtk_check_button_set_active (self->tick, tick == BD_TICKED);
  self->busy = false;
}

void
bd_library_row_view_show (BdLibraryRowView *self, const BdLibraryRow *row, bool has_heading,
                          BdTick tick)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *note = make_note (row, tick);

  bd_label_show (self->heading, has_heading ? row->heading : NULL);
  gtk_inscription_set_text (self->name, row->name);
  gtk_inscription_set_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), row->kind != BD_ROW_COMPLAINT);
  gtk_widget_set_visible (self->arrow, row->entry == NULL);
  show_tick (self, tick);
  bd_set_accessible_name (item, row->name);
  bd_set_accessible_description (item, note);
  if (tick == BD_NO_TICK_BOX) {
    gtk_accessible_reset_state (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_STATE_CHECKED);
    return;
  }
  bd_set_accessible_name (GTK_WIDGET (self->tick), row->name);
  gtk_accessible_update_state (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_STATE_CHECKED,
                               tick == BD_TICKED, -1);
}

static void
on_released (BdLibraryRowView *self, int presses, double x, double y, GtkGesture *click)
{
  if (!gtk_widget_get_visible (self->arrow))
    return;
  /* Or the list would select whatever takes this row's place. */
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (presses == 1)
    g_signal_emit_by_name (self, "chosen");
}

static void
bd_library_row_view_class_init (BdLibraryRowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("chosen", BD_TYPE_LIBRARY_ROW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-library-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLibraryRowView, heading);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryRowView, line);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryRowView, name);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryRowView, note);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryRowView, arrow);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
bd_library_row_view_init (BdLibraryRowView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
