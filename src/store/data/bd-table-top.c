#include "store/data/bd-table-top.h"

#include "store/data/bd-csv-cell.h"
#include "store/data/bd-table-layout.h"
#include "store/data/formats/bd-refusal.h"

#include <glib/gi18n.h>

enum {
  LISTED_NAMES = 12,
  SAMPLED_BYTES = 4 * BD_MAX_CELL_BYTES
};

typedef struct {
  BdRowSink sink;
  bool has_names;
  GPtrArray *rows;
  GPtrArray *cells;
  bool is_filled;
  gsize bytes;
  guint lines[BD_SAMPLED_ROWS];
} Sample;

static void
sample_cell (BdRowSink *sink, guint column, const char *text, gsize length, BdCellType type,
             const char *label)
{
  Sample *self = (Sample *) sink;

  if (column > BD_MAX_COLUMNS || column < self->cells->len)
    return;
  text = bd_cell_trim (text, &length);
  if (label != NULL || (length == 0 && type == BD_CELL_MISSING && !self->has_names)) {
    text = label != NULL ? label : "#N/A";
    length = strlen (text);
  }
  if (self->bytes > SAMPLED_BYTES)
    length = MIN (length, BD_MAGIC_BYTES);
  while (self->cells->len < column)
    g_ptr_array_add (self->cells, g_strdup (""));
  g_ptr_array_add (self->cells,
                   length > 0 ? g_utf8_make_valid (text, (gssize) length) : g_strdup (""));
  self->is_filled |= length > 0;
  self->bytes += length;
}

static bool
sample_row (BdRowSink *sink, guint number)
{
  Sample *self = (Sample *) sink;

  if ((self->is_filled || self->has_names) && self->rows->len < BD_SAMPLED_ROWS) {
    g_ptr_array_add (self->cells, NULL);
    self->lines[self->rows->len] = number;
    g_ptr_array_add (self->rows, g_ptr_array_steal (self->cells, NULL));
  }
  g_ptr_array_set_size (self->cells, 0);
  self->is_filled = false;
  return self->rows->len < BD_SAMPLED_ROWS;
}

static bool
sample_sheet (BdTableTop *self, BdRowSource *source, guint sheet, const BdCsvDialect *dialect,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  Sample sample = {
    { sample_cell, sample_row, .top_only = true }, source->columns != NULL, self->rows, cells
  };
  g_autoptr (GError) failure = NULL;

  g_ptr_array_set_size (self->rows, 0);
  source->read (source, sheet, &sample.sink, cancellable, &failure);
  /* A fault below the header of a text is met again, and the rows above it can be shown. */
  if (failure != NULL && (dialect == NULL || self->rows->len <= dialect->titles)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return false;
  }
  self->head->sheet = sheet;
  self->titles = dialect != NULL                   ? dialect->titles
                 : bd_rows_widest (self->rows) > 1 ? bd_layout_find_header (self->rows)
                                                   : bd_layout_find_lone_header (self->rows);
  self->header_line = self->titles < self->rows->len ? sample.lines[self->titles] : 0;
  return true;
}

char *
bd_table_list_names (char *const *names)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; names[i] != NULL && i <= LISTED_NAMES; i++)
    if (*names[i] != '\0')
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                              i < LISTED_NAMES ? bd_name (names[i], "").text : "…");
  return g_string_free (list, FALSE);
}

static int
find_sheet (char *const *sheets, const char *name, GError **error)
{
  g_autofree char *wanted = bd_label_key (name);
  int found = -1;

  if (sheets == NULL) {
    bd_source_refuse (error, BD_STORE_ERROR_INVALID, _ ("This file has no sheets to choose from."));
    return -1;
  }
  for (int i = 0; sheets[i] != NULL; i++) {
    g_autofree char *key = bd_label_key (sheets[i]);

    if (g_str_equal (sheets[i], name) || (found < 0 && g_str_equal (key, wanted)))
      found = i;
  }
  if (found < 0) {
    g_autofree char *known = bd_table_list_names (sheets);

    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("No sheet is called “%s”. The sheets are: %s."), bd_name (name, "").text,
                 known);
  }
  return found;
}

/* As against a cover sheet with some lines of text. */
static bool
holds_data (const BdTableTop *self)
{
  return self->titles + 1 < self->rows->len &&
         (bd_rows_widest (self->rows) > 1 ||
          bd_column_holds_values (self->rows, self->titles + 1, 0));
}

static bool
choose_sheet (BdTableTop *self, BdRowSource *source, const BdCsvDialect *dialect, const char *name,
              GCancellable *cancellable, GError **error)
{
  int sheet = name != NULL ? find_sheet (source->sheets, name, error) : -1;

  if (name != NULL && sheet < 0)
    return false;
  for (guint i = 0; name == NULL && source->sheets != NULL && source->sheets[i] != NULL; i++) {
    if (!sample_sheet (self, source, i, dialect, cancellable, error))
      return false;
    if (holds_data (self))
      return true;
    if (sheet < 0 && self->rows->len > 0)
      sheet = (int) i;
  }
  return (source->sheets != NULL && sheet < 0) ||
         sample_sheet (self, source, (guint) MAX (sheet, 0), dialect, cancellable, error);
}

/* @row as @width cells, after @shift empty ones. */
static GStrv
pad (char *const *row, guint shift, guint width)
{
  GStrv cells = g_new0 (char *, width + 1);

  for (guint i = 0; i < width; i++)
    cells[i] = g_strdup (i >= shift && *row != NULL ? *row++ : "");
  return cells;
}

static GStrv
name_columns (BdTableTop *self, const BdCsvDialect *dialect, bool no_header)
{
  if (no_header) {
    guint width = 0;

    if (dialect == NULL || dialect->separator != ' ')
      self->titles = bd_layout_find_data (self->rows);
    self->first = self->titles;
    self->header_line = 0;
    for (guint i = self->first; i < self->rows->len; i++)
      width = MAX (width, g_strv_length (self->rows->pdata[i]));

    GStrv numbers = g_new0 (char *, width + 1);
    for (guint i = 0; i < width; i++)
      numbers[i] = g_strdup_printf ("%u", i + 1);
    return numbers;
  }

  char *const *header = self->rows->pdata[self->titles];
  const guint shift = dialect != NULL && dialect->row_names != BD_ROW_NAMES_NONE;

  self->has_units =
      self->titles + 1 < self->rows->len && bd_row_is_units (self->rows, self->titles + 1);
  self->first = self->titles + 1 + self->has_units;
  self->head->names_are_data = shift == 0 && bd_layout_names_are_data (self->rows, self->titles);
  return pad (header, shift,
              dialect != NULL ? g_strv_length ((GStrv) header) + shift
                              : bd_rows_widest (self->rows));
}

static GStrv
list_choices (char *const *columns)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GStrv choices = g_new0 (char *, g_strv_length ((GStrv) columns) + 1);

  for (guint i = 0; columns[i] != NULL; i++) {
    char *key = bd_label_key (columns[i]);

    g_hash_table_insert (counts, key,
                         GINT_TO_POINTER (*key == '\0' || g_hash_table_contains (counts, key)));
  }
  for (guint i = 0; columns[i] != NULL; i++) {
    g_autofree char *key = bd_label_key (columns[i]);

    choices[i] = g_hash_table_lookup (counts, key) != NULL ? g_strdup_printf ("#%u", i + 1)
                                                           : g_strdup (columns[i]);
  }
  return choices;
}

static void
fill_head (const BdTableTop *self)
{
  BdTableHead *head = self->head;
  const guint width = g_strv_length (head->columns);

  head->choices = list_choices (head->columns);
  head->titles = g_new0 (char *, self->titles + 1);
  for (guint i = 0; i < self->titles; i++)
    head->titles[i] = g_strstrip (g_strjoinv (" ", self->rows->pdata[i]));
  for (guint i = self->first; i < self->rows->len; i++)
    g_ptr_array_add (head->rows, pad (self->rows->pdata[i], 0, width));
}

bool
bd_table_top_read (BdTableTop *self, BdRowSource *source, const BdCsvDialect *dialect,
                   const BdTableOptions *options, GCancellable *cancellable, GError **error)
{
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  self->head = g_atomic_rc_box_new0 (BdTableHead);
  self->head->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  self->head->sheets = g_strdupv (source->sheets);
  self->head->separator = (char) (dialect != NULL ? dialect->separator : '\0');
  if (!choose_sheet (self, source, dialect, options->sheet, cancellable, error))
    return false;

  if (source->columns != NULL) {
    self->titles = self->header_line = 0;
    self->head->columns = g_strdupv (source->columns);
  } else if (self->titles < self->rows->len) {
    self->head->columns = name_columns (self, dialect, options->no_header);
  }
  if (self->head->columns == NULL || self->head->columns[0] == NULL)
    return bd_source_refuse (error, BD_STORE_ERROR_INVALID,
                             options->sheet != NULL
                                 ? _ ("This sheet is empty. Choose another.")
                                 : _ ("The file is empty. It needs a line of column names, and "
                                      "then a row for each patient."));
  if (g_strv_length (self->head->columns) > BD_MAX_COLUMNS)
    return bd_refuse (error, BD_REFUSAL_COLUMNS);
  fill_head (self);
  return true;
}

void
bd_table_top_clear (BdTableTop *self)
{
  g_clear_pointer (&self->head, bd_table_head_unref);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
}

char *
bd_table_tell_sheets (const BdTableHead *head)
{
  if (head->sheets == NULL || g_strv_length (head->sheets) < 2)
    return NULL;

  g_auto (GStrv) others = g_strdupv (head->sheets);
  others[head->sheet][0] = '\0';

  g_autofree char *list = bd_table_list_names (others);
  return g_strdup_printf (_ ("This is the sheet “%s”. Other sheets: %s."),
                          bd_name (head->sheets[head->sheet], "").text, list);
}
