#include "ui/teaching/cutoff/bd-cutoff-view.h"

#include "figures/teaching/bd-bells-figure.h"
#include "ui/teaching/cutoff/bd-cutoff-bar.h"

struct _BdCutoffView {
  GtkBox parent_instance;
  BdFigureView *figure;
  BdCutoffBar *bar;
  BdLecture subject;
};

G_DEFINE_FINAL_TYPE (BdCutoffView, bd_cutoff_view, GTK_TYPE_BOX)

static void
show_figure (BdCutoffView *self)
{
  self->subject.bells = bd_cutoff_bar_get (self->bar);
  bd_figure_view_show (self->figure, &bd_bells_figure, &(BdScene){ .lecture = &self->subject });
}

BdBells
bd_cutoff_view_get (BdCutoffView *self)
{
  return self->subject.bells;
}

static gboolean
on_key (BdCutoffView *self, guint key, guint code, GdkModifierType modifiers)
{
  return bd_cutoff_bar_press (self->bar, key, modifiers);
}

static void
bd_cutoff_view_class_init (BdCutoffViewClass *klass)
{
}

static void
bd_cutoff_view_init (BdCutoffView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->figure = g_object_new (BD_TYPE_FIGURE_VIEW, "vexpand", TRUE, "height-request", 300, NULL);
  self->bar = g_object_new (BD_TYPE_CUTOFF_BAR, "margin-start", 6, "margin-end", 12,
                            "margin-bottom", 6, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->figure));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar));
  bd_cutoff_bar_watch (self->bar, self->figure);
  g_signal_connect_swapped (self->bar, "changed", G_CALLBACK (show_figure), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  show_figure (self);
}
