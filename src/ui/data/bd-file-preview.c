#include "ui/data/bd-file-preview.h"

#include "text/common/bd-names.h"
#include "text/data/bd-choices-text.h"
#include "text/data/bd-data-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  SHOWN_TITLES = 3,
  SHOWN_ROWS = 12,
  SHOWN_COLUMNS = 24,
  CELL_CHARACTERS = 24
};

struct _BdFilePreview {
  BdDataView parent_instance;
  GtkLabel *layout;
  GtkLabel *titles;
  GtkScrolledWindow *table;
  GtkLabel *rest;
};

G_DEFINE_FINAL_TYPE (BdFilePreview, bd_file_preview, BD_TYPE_DATA_VIEW)

/* What the column was chosen as, or NULL. */
static const char *
role_of (const BdDataState *state, const char *column)
{
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    if (g_strcmp0 (column, state->choices->query->columns[role].name) == 0)
      return bd_column_role_name (role);
  return NULL;
}

static void
add_column (GtkGrid *grid, const BdDataState *state, guint column, int place)
{
  const BdTableHead *head = state->head;
  const char *role = role_of (state, head->choices[column]);

  if (role != NULL)
    gtk_grid_attach (grid,
                     g_object_new (GTK_TYPE_LABEL, "label", role, "xalign", 0.0, "css-classes",
                                   (const char *[]){ "role", NULL }, NULL),
                     place, -1, 1, 1);
  for (guint row = 0; row <= SHOWN_ROWS && row <= head->rows->len; row++) {
    GStrv cells = row == 0 ? head->columns : head->rows->pdata[row - 1];
    const BdName text = bd_name (column < g_strv_length (cells) ? cells[column] : "", "");
    const int length = (int) MIN (g_utf8_strlen (text.text, -1), CELL_CHARACTERS);
    GtkWidget *cell =
        g_object_new (GTK_TYPE_LABEL, "label", text.text, "xalign", 0.0, "css-classes",
                      (const char *[]){ "cell", "numeric", NULL }, NULL);

    if (length == CELL_CHARACTERS)
      g_object_set (cell, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", length,
                    "max-width-chars", length, NULL);
    bd_set_class (cell, "heading", row == 0);
    bd_set_class (cell, "chosen", role != NULL);
    gtk_grid_attach (grid, cell, place, (int) row, 1, 1);
  }
}

static void
show_titles (BdFilePreview *self, const BdTableHead *head)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (g_strv_length (head->titles), SHOWN_TITLES); i++) {
    const char *line = head->titles[i];

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", bd_name (line, "").text);
  }
  bd_label_show (self->titles, text->str);
}

static void
update (BdView *view, BdDocument *document)
{
  BdFilePreview *self = BD_FILE_PREVIEW (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));
  const char *const *names = bd_local_data_columns (bd_local_data_of (GTK_WIDGET (self)));

  if (state->reading || !bd_data_view_needs_rebuild (BD_DATA_VIEW (self)) || names == NULL)
    return;

  const guint columns = g_strv_length ((GStrv) names);
  g_autofree char *layout =
      bd_dialect_sentence (state->head->separator, g_strv_length (state->head->titles), columns);
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  int place = 0;

  for (guint i = 0; i < columns; i++)
    if (i < SHOWN_COLUMNS || (role_of (state, names[i]) != NULL && place < 2 * SHOWN_COLUMNS))
      add_column (grid, state, i, place++);
  gtk_scrolled_window_set_child (self->table, GTK_WIDGET (grid));
  bd_label_show (self->layout, layout);
  show_titles (self, state->head);
  bd_label_show (
      self->rest,
      columns > SHOWN_COLUMNS
          ? _ ("These are the first rows, of the first columns and those that you chose.")
          : _ ("These are the first rows."));
}

static void
bd_file_preview_class_init (BdFilePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-file-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdFilePreview, layout);
  gtk_widget_class_bind_template_child (widget_class, BdFilePreview, titles);
  gtk_widget_class_bind_template_child (widget_class, BdFilePreview, table);
  gtk_widget_class_bind_template_child (widget_class, BdFilePreview, rest);
}

static void
bd_file_preview_init (BdFilePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
