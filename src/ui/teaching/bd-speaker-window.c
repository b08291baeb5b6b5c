#include "ui/teaching/bd-speaker-window.h"

#include "text/common/bd-names.h"
#include "text/teaching/bd-lesson-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdSpeakerWindow {
  AdwWindow parent_instance;
  BdFigureView *now;
  BdFigureView *next;
  GtkLabel *next_label;
  GtkLabel *position;
  GtkLabel *elapsed;
  GtkLabel *clock;
  GtkLabel *notes;
  GtkLabel *notice;
  GtkAdjustment *scroll;
  gint64 started;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (BdSpeakerWindow, bd_speaker_window, ADW_TYPE_WINDOW)

static guint step_signal;

static gboolean
tick (gpointer data)
{
  const BdSpeakerWindow *self = data;
  const int seconds = (int) ((g_get_monotonic_time () - self->started) / G_USEC_PER_SEC);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *clock = g_date_time_format (now, "%R");
  g_autofree char *elapsed = g_strdup_printf (_ ("%d:%02d elapsed"), seconds / 60, seconds % 60);

  gtk_label_set_text (self->clock, clock);
  gtk_label_set_text (self->elapsed, elapsed);
  return G_SOURCE_CONTINUE;
}

BdSpeakerWindow *
bd_speaker_window_new (gint64 started)
{
  BdSpeakerWindow *self = g_object_new (BD_TYPE_SPEAKER_WINDOW, NULL);

  self->started = started;
  self->ticker = g_timeout_add_seconds (1, tick, self);
  tick (self);
  return self;
}

/* @slide may be NULL. */
static void
show_slide (BdFigureView *view, const BdDeckSlide *slide, const char *name)
{
  bd_figure_view_clear (view);
  if (slide != NULL)
    bd_figure_view_show (view, slide->figure, &slide->scene);
  bd_set_accessible_name (GTK_WIDGET (view), name);
}

void
bd_speaker_window_show (BdSpeakerWindow *self, const BdDeck *deck, guint position,
                        const char *notice)
{
  const BdDeckSlide *slide = bd_deck_slide (deck, position);
  const bool is_last = position + 1 == bd_deck_count (deck);
  const char *written =
      slide->part >= 0 ? bd_lesson_part (bd_deck_lesson (deck), (guint) slide->part)->speaker_notes
                       : NULL;
  const char *notes = bd_is_blank (written) ? _ ("No notes") : written;
  g_autofree char *place = bd_slide_number (position, bd_deck_count (deck));

  gtk_label_set_text (self->next_label, is_last ? _ ("This is the last slide") : _ ("Next slide"));
  show_slide (self->now, slide, place);
  show_slide (self->next, is_last ? NULL : bd_deck_slide (deck, position + 1),
              gtk_label_get_text (self->next_label));
  gtk_label_set_text (self->position, place);
  if (!g_str_equal (notes, gtk_label_get_text (self->notes))) {
    gtk_label_set_text (self->notes, notes);
    gtk_adjustment_set_value (self->scroll, 0);
  }
  bd_set_class (GTK_WIDGET (self->notes), "dim-label", bd_is_blank (written));
  bd_label_show (self->notice, notice);
}

static void
on_back (BdSpeakerWindow *self)
{
  g_signal_emit (self, step_signal, 0, -1);
}

static void
on_next (BdSpeakerWindow *self)
{
  g_signal_emit (self, step_signal, 0, 1);
}

static void
bd_speaker_window_dispose (GObject *object)
{
  g_clear_handle_id (&BD_SPEAKER_WINDOW (object)->ticker, g_source_remove);
  G_OBJECT_CLASS (bd_speaker_window_parent_class)->dispose (object);
}

static void
bd_speaker_window_class_init (BdSpeakerWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_speaker_window_dispose;
  step_signal = g_signal_new ("step", BD_TYPE_SPEAKER_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("teaching/bd-speaker-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, now);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, next);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, next_label);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, position);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, elapsed);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, clock);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, BdSpeakerWindow, scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
bd_speaker_window_init (BdSpeakerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_figure_view_make_miniature (self->now);
  bd_figure_view_make_miniature (self->next);
}
