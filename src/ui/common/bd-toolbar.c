#include "ui/common/bd-toolbar.h"

#include <stdbool.h>

struct _BdToolbar {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BdToolbar, bd_toolbar, GTK_TYPE_WIDGET)

typedef struct {
  GtkRequisition least;
  GtkRequisition natural;
} Size;

static Size
size_of (GtkWidget *child)
{
  Size size;

  gtk_widget_get_preferred_size (child, &size.least, &size.natural);
  return size;
}

static bool
wraps (Size start, Size end, int width)
{
  return width >= 0 && start.natural.width + end.natural.width > width;
}

static GtkSizeRequestMode
bd_toolbar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
bd_toolbar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  const Size start = size_of (gtk_widget_get_first_child (widget));
  const Size end = size_of (gtk_widget_get_last_child (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MAX (start.least.width, end.natural.width);
    *natural = start.natural.width + end.natural.width;
  } else {
    *minimum = wraps (start, end, for_size) ? start.natural.height + end.natural.height
                                            : MAX (start.natural.height, end.natural.height);
    *natural = *minimum;
  }
  *minimum_baseline = -1;
  *natural_baseline = -1;
}

static void
bd_toolbar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const Size start = size_of (gtk_widget_get_first_child (widget));
  const Size end = size_of (gtk_widget_get_last_child (widget));
  const int rest = width - end.natural.width;
  GtkAllocation first = { 0, 0, rest, height };
  GtkAllocation last = { rest, 0, end.natural.width, height };

  if (wraps (start, end, width)) {
    first = (GtkAllocation){ 0, 0, width, start.natural.height };
    last = (GtkAllocation){ rest, start.natural.height, end.natural.width, end.natural.height };
  }
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL) {
    first.x = width - first.width;
    last.x = 0;
  }
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &first, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &last, -1);
}

static void
bd_toolbar_dispose (GObject *object)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (object)));
  G_OBJECT_CLASS (bd_toolbar_parent_class)->dispose (object);
}

static void
bd_toolbar_class_init (BdToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_toolbar_dispose;
  widget_class->get_request_mode = bd_toolbar_get_request_mode;
  widget_class->measure = bd_toolbar_measure;
  widget_class->size_allocate = bd_toolbar_size_allocate;
}

static void
bd_toolbar_init (BdToolbar *self)
{
}
