#include "ui/practice/bd-tree-input.h"

#include "figures/practice/bd-practice-figures.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-widgets.h"

#define TYPE_SIZE 0.62 /* of the height of the entry */

struct _BdTreeInput {
  AdwBin parent_instance;
  GtkWidget *overlay;
  BdFigureView *figure;
  BdNumberEntry *entry;
  BdCells open_box;
  BdBox place;
  guint moving;
};

G_DEFINE_FINAL_TYPE (BdTreeInput, bd_tree_input, ADW_TYPE_BIN)

static gboolean
place_entry (BdTreeInput *self, GtkWidget *entry, GdkRectangle *allocation)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (entry, &least, NULL);
  allocation->width = MAX (least.width, (int) fmin (self->place.width, 4.4 * self->place.height));
  allocation->height = MAX (least.height, (int) self->place.height);
  allocation->x = (int) lround (bd_box_centre (self->place) - allocation->width / 2.0);
  allocation->y = (int) lround (bd_box_middle (self->place) - allocation->height / 2.0);
  return TRUE;
}

void
bd_tree_input_scroll_to_entry (BdTreeInput *self)
{
  /* With the words below it, which say what the box counts. */
  if (self->open_box != BD_CELLS_NONE)
    bd_scroll_to (GTK_WIDGET (self), self->place.y - self->place.height / 4,
                  self->place.y + 3.25 * self->place.height);
}

static void
move_entry (BdTreeInput *self)
{
  const BdDrawing *drawing = bd_figure_view_drawing (self->figure);
  const BdRegion *region =
      drawing != NULL ? bd_drawing_find (drawing, BD_REGION_BLANK + (int) self->open_box) : NULL;

  if (region == NULL || (region->box.x == self->place.x && region->box.y == self->place.y &&
                         region->box.width == self->place.width))
    return;

  g_autoptr (PangoAttrList) type = pango_attr_list_new ();
  self->place = region->box;
  pango_attr_list_insert (
      type, pango_attr_size_new_absolute ((int) (self->place.height * TYPE_SIZE) * PANGO_SCALE));
  gtk_entry_set_attributes (GTK_ENTRY (self->entry), type);
  gtk_widget_queue_allocate (self->overlay);
  bd_tree_input_scroll_to_entry (self);
}

static void
move_entry_later (gpointer self)
{
  BD_TREE_INPUT (self)->moving = 0;
  move_entry (self);
}

/* Nothing may be moved while the window is being drawn. */
static void
on_drawn (BdTreeInput *self)
{
  if (self->moving == 0)
    self->moving = g_idle_add_once (move_entry_later, self);
}

void
bd_tree_input_show (BdTreeInput *self, const BdAttempt *attempt)
{
  g_autoptr (BdAssessment) assessment = bd_attempt_assess (attempt);
  const BdScene scene = bd_attempt_scene (attempt, assessment);
  const BdQuestion *question = bd_attempt_question (attempt);

  self->open_box = question != NULL ? question->cells : BD_CELLS_NONE;
  bd_figure_view_show (self->figure, &bd_tree_figure, &scene);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), self->open_box != BD_CELLS_NONE);
  move_entry (self);
}

BdNumberEntry *
bd_tree_input_entry (BdTreeInput *self)
{
  return self->entry;
}

static void
bd_tree_input_dispose (GObject *object)
{
  g_clear_handle_id (&BD_TREE_INPUT (object)->moving, g_source_remove);
  G_OBJECT_CLASS (bd_tree_input_parent_class)->dispose (object);
}

static void
bd_tree_input_class_init (BdTreeInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_tree_input_dispose;
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-tree-input.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdTreeInput, overlay);
  gtk_widget_class_bind_template_child (widget_class, BdTreeInput, figure);
  gtk_widget_class_bind_template_child (widget_class, BdTreeInput, entry);
  gtk_widget_class_bind_template_callback (widget_class, place_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_drawn);
}

static void
bd_tree_input_init (BdTreeInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
