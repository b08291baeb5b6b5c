#include "ui/teaching/editor/bd-part-list.h"

#include "text/teaching/bd-lesson-text.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/editor/bd-part-preview.h"

#include <glib/gi18n.h>

struct _BdPartList {
  AdwBin parent_instance;
  BdLessonDocument *document;
  GtkListBox *list;
  bool updating;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (BdPartList, bd_part_list, ADW_TYPE_BIN)

/* A row stands for a place in the lesson, so it is never moved. */
typedef struct {
  GtkLabel *name;
  GtkLabel *detail;
  GtkWidget *mark;
} Row;

static GtkListBoxRow *
row_at (BdPartList *self, guint index)
{
  return gtk_list_box_get_row_at_index (self->list, (int) index);
}

static char *
describe_part (BdPartList *self, guint index)
{
  g_autoptr (BdDeck) deck = bd_part_deck_new (self->document, index);

  if (deck == NULL)
    return g_strdup (_ ("Needs attention"));
  return g_strdup_printf (ngettext ("%u slide", "%u slides", bd_deck_count (deck)),
                          bd_deck_count (deck));
}

static void
update_row (BdPartList *self, guint index)
{
  GtkWidget *widget = GTK_WIDGET (row_at (self, index));
  const Row *row = g_object_get_data (G_OBJECT (widget), "row");
  const char *error = bd_lesson_document_part_error (self->document, index);
  const BdName name = bd_name (
      bd_lesson_part_name (bd_lesson_part (bd_lesson_document_lesson (self->document), index)).text,
      _ ("Empty part"));
  g_autofree char *detail = describe_part (self, index);
  g_autofree char *spoken = g_strdup_printf (_ ("Part %u: %s"), index + 1, name.text);

  gtk_label_set_text (row->name, name.text);
  gtk_label_set_text (row->detail, detail);
  bd_set_class (GTK_WIDGET (row->detail), "error", error != NULL);
  gtk_widget_set_visible (row->mark, error != NULL);
  bd_set_accessible_name (widget, spoken);
  bd_set_accessible_description (widget, error != NULL ? error : detail);
}

static GtkListBoxRow *
row_of (gpointer controller)
{
  return GTK_LIST_BOX_ROW (gtk_event_controller_get_widget (controller));
}

/* It carries the row itself, which tells a part of this lesson from one of another. */
static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (row_of (source)));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (GTK_TYPE_LIST_BOX_ROW, row_of (source));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, BdPartList *self)
{
  GtkListBoxRow *dragged = g_value_get_object (value);

  if (gtk_widget_get_parent (GTK_WIDGET (dragged)) != GTK_WIDGET (self->list))
    return FALSE;

  bd_lesson_document_move (self->document, (guint) gtk_list_box_row_get_index (dragged),
                           (guint) gtk_list_box_row_get_index (row_of (target)));
  return TRUE;
}

static GtkWidget *
new_row (BdPartList *self, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *widget = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
  GtkWidget *place = g_object_new (GTK_TYPE_LABEL, "label", number, "width-chars", 2, NULL);
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_LIST_BOX_ROW, GDK_ACTION_MOVE);
  Row *row = g_new (Row, 1);

  *row = (Row){
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL),
    g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "accessible-role",
                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
  };
  g_object_set_data_full (G_OBJECT (widget), "row", row, g_free);
  gtk_widget_add_css_class (place, "muted");
  gtk_widget_add_css_class (GTK_WIDGET (row->detail), "note");
  gtk_widget_add_css_class (row->mark, "error");
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (row->name));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (row->detail));
  gtk_box_append (GTK_BOX (line), place);
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (line), row->mark);
  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
  return widget;
}

static GtkListBoxRow *
selected_row (BdPartList *self)
{
  return row_at (self, bd_lesson_document_selected (self->document));
}

/* A new row has no place until it has been laid out. */
static gboolean
scroll_to_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BdPartList *self = BD_PART_LIST (widget);
  GtkWidget *row = GTK_WIDGET (selected_row (self));

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  if (row != NULL)
    bd_scroll_to (row, -8, gtk_widget_get_height (row) + 8);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
update_selection (BdPartList *self)
{
  GtkListBoxRow *row = selected_row (self);

  if (row == gtk_list_box_get_selected_row (self->list))
    return;

  self->updating = true;
  gtk_list_box_select_row (self->list, row);
  if (row != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  self->updating = false;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

static void
update_rows (BdPartList *self)
{
  const guint count = bd_lesson_document_lesson (self->document)->parts->len;

  for (guint i = 0; i < count; i++) {
    if (row_at (self, i) == NULL)
      gtk_list_box_append (self->list, new_row (self, i));
    update_row (self, i);
  }
  /* The cursor leaves a row before that goes. */
  update_selection (self);
  self->updating = true;
  while (row_at (self, count) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row_at (self, count)));
  self->updating = false;
}

static void
on_row_selected (BdPartList *self, GtkListBoxRow *row)
{
  if (!self->updating && row != NULL)
    bd_lesson_document_select (self->document, (guint) gtk_list_box_row_get_index (row));
}

GtkWidget *
bd_part_list_new (BdLessonDocument *document)
{
  BdPartList *self = g_object_new (BD_TYPE_PART_LIST, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "part-changed", G_CALLBACK (update_row), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "parts-changed", G_CALLBACK (update_rows), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (update_selection), self,
                           G_CONNECT_SWAPPED);
  update_rows (self);
  return GTK_WIDGET (self);
}

static void
bd_part_list_dispose (GObject *object)
{
  BD_PART_LIST (object)->updating = true;
  g_clear_object (&BD_PART_LIST (object)->document);
  G_OBJECT_CLASS (bd_part_list_parent_class)->dispose (object);
}

static void
bd_part_list_class_init (BdPartListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bd_part_list_dispose;
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Delete, 0, "lesson.remove",
                                       NULL);
}

static void
bd_part_list_init (BdPartList *self)
{
  self->list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "css-classes",
                    (const char *[]){ "navigation-sidebar", "parts", NULL }, NULL);
  bd_set_accessible_name (GTK_WIDGET (self->list), _ ("Parts"));
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "vexpand", TRUE, "child", self->list, NULL));
}
