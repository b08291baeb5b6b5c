#include "ui/teaching/editor/bd-part-preview.h"

#include "text/teaching/bd-lesson-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/cutoff/bd-cutoff-bar.h"

struct _BdPartPreview {
  GtkBox parent_instance;
  BdFigureView *view;
  GtkLabel *error;
  GtkWidget *steps;
  GtkLabel *place;
  BdCutoffBar *cutoff;
  BdLessonDocument *document;
  BdDeck *deck; /* NULL without a part that can be shown */
  guint part;
  guint position;
};

G_DEFINE_FINAL_TYPE (BdPartPreview, bd_part_preview, GTK_TYPE_BOX)

BdDeck *
bd_part_deck_new (BdLessonDocument *document, guint index)
{
  g_autoptr (BdLesson) alone = bd_lesson_new ();

  if (bd_lesson_document_part_error (document, index) != NULL)
    return NULL;

  bd_lesson_insert (alone, 0, bd_lesson_part (bd_lesson_document_lesson (document), index));
  return bd_deck_new (alone, bd_lesson_document_reviewer (document));
}

static void
show_slide (BdPartPreview *self)
{
  const guint count = bd_deck_count (self->deck);

  self->position = MIN (self->position, count - 1);

  const BdDeckSlide *slide = bd_deck_slide (self->deck, self->position);
  g_autofree char *place = bd_slide_number (self->position, count);

  /* Its numbers must not blend with those of the slide before, which can be of another case. */
  bd_figure_view_clear (self->view);
  bd_figure_view_show (self->view, slide->figure, &slide->scene);
  gtk_label_set_text (self->place, place);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.back", self->position > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.next", self->position + 1 < count);
}

static void
step (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdPartPreview *self = BD_PART_PREVIEW (widget);

  if (self->deck == NULL)
    return;

  self->position = g_str_equal (action, "preview.next") ? self->position + 1 : self->position - 1;
  show_slide (self);
}

static void
update (BdPartPreview *self)
{
  const guint part = bd_lesson_document_selected (self->document);
  const BdLessonPart *selected = bd_lesson_document_part (self->document);
  const bool has_part = selected != NULL;
  g_autoptr (BdDeck) previous = self->deck;

  if (part != self->part)
    self->position = 0;
  self->part = part;
  self->deck = has_part ? bd_part_deck_new (self->document, part) : NULL;
  if (self->deck != NULL)
    show_slide (self);
  else
    bd_figure_view_clear (self->view);
  bd_label_show (self->error,
                 has_part ? bd_lesson_document_part_error (self->document, part) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->view), self->deck != NULL);
  gtk_widget_set_child_visible (self->steps, self->deck != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->cutoff), has_part && selected->has_cutoff);
  if (has_part && selected->has_cutoff)
    bd_cutoff_bar_set (self->cutoff, selected->cutoff);
}

/* It turns to a slide that shows the change. */
static void
on_cutoff_changed (BdPartPreview *self)
{
  BdLesson *edited = bd_lesson_copy (bd_lesson_document_lesson (self->document));

  for (guint i = 0; self->deck != NULL && i < bd_deck_count (self->deck) &&
                    !bd_deck_slide_has_cutoff (bd_deck_slide (self->deck, self->position));
       i++)
    self->position = i;
  bd_lesson_edit_part (edited, self->part)->cutoff = bd_cutoff_bar_get (self->cutoff);
  bd_lesson_document_commit (self->document, edited, self->cutoff);
}

GtkWidget *
bd_part_preview_new (BdLessonDocument *document)
{
  BdPartPreview *self = g_object_new (BD_TYPE_PART_PREVIEW, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

static void
bd_part_preview_finalize (GObject *object)
{
  g_clear_pointer (&BD_PART_PREVIEW (object)->deck, bd_deck_free);
  g_object_unref (BD_PART_PREVIEW (object)->document);
  G_OBJECT_CLASS (bd_part_preview_parent_class)->finalize (object);
}

static void
bd_part_preview_class_init (BdPartPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_part_preview_finalize;
  gtk_widget_class_install_action (widget_class, "preview.back", NULL, step);
  gtk_widget_class_install_action (widget_class, "preview.next", NULL, step);
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("teaching/editor/bd-part-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPartPreview, view);
  gtk_widget_class_bind_template_child (widget_class, BdPartPreview, error);
  gtk_widget_class_bind_template_child (widget_class, BdPartPreview, steps);
  gtk_widget_class_bind_template_child (widget_class, BdPartPreview, place);
}

static void
bd_part_preview_init (BdPartPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cutoff = g_object_new (BD_TYPE_CUTOFF_BAR, NULL);
  bd_cutoff_bar_watch (self->cutoff, self->view);
  g_signal_connect_swapped (self->cutoff, "changed", G_CALLBACK (on_cutoff_changed), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->cutoff));
}
