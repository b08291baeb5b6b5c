#include "store/data/bd-table.h"

#include "store/data/bd-csv-cell.h"
#include "store/data/bd-csv-source.h"
#include "store/data/bd-table-top.h"
#include "store/data/bd-totals-row.h"
#include "store/data/formats/bd-formats.h"
#include "store/data/formats/bd-refusal.h"

#include <glib/gi18n.h>

enum {
  MOST_WARNINGS = 5,
  MOST_TOTALS = 100 /* rows that are looked into; with more, the word is a patient's value */
};

struct BdTable {
  BdRowSource *source;
  const BdCsvDialect *dialect; /* NULL unless the source is text */
  GCancellable *cancellable;
  BdTableTop top;
  BdRowAccount account;
  char *warnings[MOST_WARNINGS + 1];
};

typedef struct {
  GString *text;
  GString *label;
} Slot;

typedef struct {
  BdRowSink sink;
  BdTable *table;
  BdRowReader reader;
  gpointer data;
  guint columns;
  guint n_wanted;
  guint8 wanted[BD_MAX_COLUMNS]; /* for each column, a bit for each slot that wants it */
  Slot slots[BD_MAX_WANTED];
  BdCell cells[BD_MAX_WANTED];
  guint fields;      /* of this row */
  guint last_filled; /* counted from 1; 0 in an empty row */
  guint rows;        /* that were not empty, titles and header too */
  guint empty_from;  /* the line after the last of those; 0 until a text has an empty one */
  GPtrArray *totals; /* all of this row, if it starts with a word for totals */
  guint labelled;    /* such rows */
  guint kept_total;  /* the line of one that passed for a patient */
  GError *error;
} Pass;

bool
bd_table_fail (const BdTable *self, GError **error, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return bd_source_fail (error, self->dialect != NULL, line, reason);
}

static bool
open_source (BdTable *self, GInputStream *bytes, goffset size, const BdTableOptions *options,
             GError **error)
{
  g_autoptr (GInputStream) buffered = g_buffered_input_stream_new (bytes);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (buffered);
  char start[BD_MAGIC_BYTES] = { 0 };
  gssize added;

  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (buffered), FALSE);
  do
    added = g_buffered_input_stream_fill (buffer, -1, self->cancellable, error);
  while (added > 0 && g_buffered_input_stream_get_available (buffer) < sizeof start);
  if (added < 0)
    return false;

  const BdRowFormat *format =
      bd_row_format_find (start, g_buffered_input_stream_peek (buffer, start, 0, sizeof start));
  if (format == NULL) {
    self->source = bd_csv_source_new (buffered, size, options->encoding, options->no_header,
                                      self->cancellable, error);
    self->dialect = self->source != NULL ? bd_csv_source_dialect (self->source) : NULL;
  } else if (size == 0 || !G_IS_SEEKABLE (bytes) || !g_seekable_can_seek (G_SEEKABLE (bytes))) {
    bd_source_refuse (error, BD_STORE_ERROR_INVALID,
                      _ ("Only text can be read from a pipe. Save this as a file first."));
  } else if (g_seekable_seek (G_SEEKABLE (bytes), 0, G_SEEK_SET, self->cancellable, error)) {
    self->source = format->open (bytes, size, options->encoding, self->cancellable, error);
  }
  return self->source != NULL;
}

BdTable *
bd_table_new (GInputStream *bytes, goffset size, const BdTableOptions *options,
              GCancellable *cancellable, GError **error)
{
  const BdTableOptions chosen = options != NULL ? *options : (BdTableOptions){ 0 };
  g_autoptr (BdTable) self = g_new0 (BdTable, 1);

  g_set_object (&self->cancellable, cancellable);
  if (!bd_source_check_size (size, error) || !open_source (self, bytes, size, &chosen, error) ||
      !bd_table_top_read (&self->top, self->source, self->dialect, &chosen, cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

BdTable *
bd_table_open (GFile *file, const BdTableOptions *options, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  return bd_table_new (G_INPUT_STREAM (stream), info != NULL ? g_file_info_get_size (info) : 0,
                       options, cancellable, error);
}

static void
clear_warnings (BdTable *self)
{
  for (int i = 0; i < MOST_WARNINGS; i++)
    g_clear_pointer (&self->warnings[i], g_free);
}

void
bd_table_free (BdTable *self)
{
  if (self->source != NULL)
    self->source->free (self->source);
  g_clear_object (&self->cancellable);
  bd_table_top_clear (&self->top);
  clear_warnings (self);
  g_free (self);
}

BdTableHead *
bd_table_head (const BdTable *self)
{
  return self->top.head;
}

const char *const *
bd_table_columns (const BdTable *self)
{
  return (const char *const *) self->top.head->columns;
}

const BdRowAccount *
bd_table_account (const BdTable *self)
{
  return &self->account;
}

const char *const *
bd_table_warnings (const BdTable *self)
{
  return (const char *const *) self->warnings;
}

static const char *
no_header_advice (void)
{
  return _ ("The first row looks like a patient, not like column names. If the file has no header, "
            "say that its first row is data, and choose columns by number.");
}

int
bd_table_find (const BdTable *self, const char *name, GError **error)
{
  const BdTableHead *head = self->top.head;
  g_autofree char *wanted = bd_label_key (name);
  int found = -1;
  guint64 number;

  for (int i = 0; head->columns[i] != NULL && *wanted != '\0'; i++) {
    g_autofree char *key = bd_label_key (head->columns[i]);

    if (!g_str_equal (key, wanted))
      continue;
    if (found >= 0 && !head->names_are_data) {
      bd_table_fail (self, error, MAX (self->top.header_line, 1),
                     _ ("Two columns are called “%s”. Choose one by its number, %d or %d."),
                     bd_name (head->columns[i], "").text, found + 1, i + 1);
      return -1;
    }
    if (found >= 0) {
      found = -1;
      break;
    }
    found = i;
  }
  if (found >= 0)
    return found;
  if (!head->names_are_data &&
      g_ascii_string_to_unsigned (name + (*name == '#'), 10, 1, g_strv_length (head->columns),
                                  &number, NULL))
    return (int) number - 1;

  g_autofree char *known = bd_table_list_names (head->columns);
  g_autofree char *sheets = bd_table_tell_sheets (head);
  g_autoptr (GString) message = g_string_new (NULL);

  if (head->names_are_data)
    bd_say (message, "%s", no_header_advice ());
  else
    bd_say (message, _ ("No column is called “%s”. The columns are: %s."), bd_name (name, "").text,
            known);
  if (sheets != NULL)
    bd_say (message, "%s", sheets);
  bd_source_refuse (error, BD_STORE_ERROR_INVALID, message->str);
  return -1;
}

static void
keep_for_totals (Pass *pass, guint column, const char *text, gsize length)
{
  while (pass->totals->len < column)
    g_ptr_array_add (pass->totals, g_strdup (""));
  g_ptr_array_add (pass->totals, g_strndup (text, length));
}

static void
on_cell (BdRowSink *sink, guint column, const char *text, gsize length, BdCellType type,
         const char *label)
{
  Pass *pass = (Pass *) sink;

  pass->fields = column + 1;
  text = bd_cell_trim (text, &length);
  if (length == 0 && type != BD_CELL_MISSING && label == NULL)
    return;
  if (pass->last_filled == 0 && bd_cell_names_totals (text, length) &&
      pass->table->source->columns == NULL && ++pass->labelled <= MOST_TOTALS)
    pass->totals = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  pass->last_filled = column + 1;
  if (column >= pass->columns)
    return;
  if (pass->totals != NULL)
    keep_for_totals (pass, column, text, length);

  for (guint i = 0, slots = pass->wanted[column]; slots != 0; i++, slots >>= 1)
    if (slots & 1) {
      g_string_append_len (pass->slots[i].text, text, (gssize) length);
      pass->cells[i] =
          (BdCell){ pass->slots[i].text->str,
                    label != NULL ? g_string_assign (pass->slots[i].label, label)->str : NULL,
                    type };
    }
}

/* iconv lets codes past U+10FFFF through. */
static bool
holds_only_text (const Pass *pass)
{
  for (guint i = 0; i < pass->n_wanted; i++)
    if (pass->slots[i].text->len > 0 &&
        !g_utf8_validate_len (pass->slots[i].text->str, pass->slots[i].text->len, NULL))
      return false;
  return true;
}

/* Why a row of data cannot be read, or NULL. */
static const char *
find_fault (const Pass *pass)
{
  const BdCsvDialect *dialect = pass->table->dialect;

  if (!holds_only_text (pass))
    return _ ("A field holds bytes that are not text. Type it again, or choose another encoding.");
  if (dialect == NULL)
    return NULL;
  if (dialect->separator == ' ' && pass->fields != pass->columns)
    return _ ("This row does not have one field for each column. Where spaces separate the fields, "
              "write NA in an empty one, and put quotation marks around one that holds a space.");
  if (pass->last_filled > pass->columns)
    return _ ("This row has more fields than the header. Put quotation marks around a "
              "value that holds the separator, such as a decimal comma.");
  return NULL;
}

static void
take_row (Pass *pass, guint line)
{
  const BdTableTop *top = &pass->table->top;
  BdRowAccount *account = &pass->table->account;
  const guint index = pass->rows++;

  for (guint empty = pass->empty_from; empty > 0 && empty < line; empty++)
    bd_row_tally_add (&account->left_out[BD_ROW_EMPTY], empty);
  pass->empty_from = account->in_lines ? 0 : line + 1;

  if (index < top->first) {
    if (index != top->titles)
      bd_row_tally_add (&account->left_out[index < top->titles ? BD_ROW_TITLE : BD_ROW_UNITS],
                        line);
    return;
  }
  if (pass->totals != NULL && pass->totals->len > 0) {
    if (bd_row_is_totals ((GStrv) pass->totals->pdata, top->rows, top->first)) {
      bd_row_tally_add (&account->left_out[BD_ROW_TOTALS], line);
      return;
    }
    pass->kept_total = line;
  } else {
    pass->kept_total = 0;
  }

  const char *fault = find_fault (pass);
  if (fault != NULL)
    bd_source_fail (&pass->error, account->in_lines, line, fault);
  else if (++account->rows > BD_MAX_ROWS)
    bd_refuse (&pass->error, BD_REFUSAL_ROWS);
  else
    pass->reader (pass->cells, line, pass->data, &pass->error);
}

static bool
on_row (BdRowSink *sink, guint line)
{
  Pass *pass = (Pass *) sink;

  if (pass->error == NULL && (pass->last_filled > 0 || pass->table->source->columns != NULL))
    take_row (pass, line);
  else if (pass->empty_from == 0)
    pass->empty_from = line;
  for (guint i = 0; i < pass->n_wanted; i++)
    if (pass->slots[i].text->len > 0 || pass->cells[i].type != BD_CELL_TEXT ||
        pass->cells[i].label != NULL) {
      g_string_truncate (pass->slots[i].text, 0);
      pass->cells[i] = (BdCell){ "" };
    }
  g_clear_pointer (&pass->totals, g_ptr_array_unref);
  pass->last_filled = pass->fields = 0;
  return pass->error == NULL;
}

static void
warn (BdTable *self, guint line, const char *sentence)
{
  self->warnings[g_strv_length (self->warnings)] =
      bd_source_place (self->dialect != NULL, line, sentence);
}

static void
gather_warnings (BdTable *self, const Pass *pass)
{
  const guint header = self->top.header_line;
  const guint doubtful = self->dialect != NULL ? bd_csv_source_doubtful_line (self->source) : 0;

  if (self->top.head->names_are_data)
    warn (self, header, no_header_advice ());
  if (header > 0 && self->dialect != NULL && self->dialect->row_names == BD_ROW_NAMES_LIKELY)
    warn (self, header,
          _ ("The header is one name short, so the first field of each row was read as the row’s "
             "name. Check that the columns line up."));
  if (doubtful > 0)
    warn (self, doubtful,
          _ ("Quotation marks here enclose what looks like more data, which was read as one field. "
             "If they are ditto or inch marks, remove them."));
  if (pass->kept_total > 0 && pass->labelled == 1)
    warn (self, pass->kept_total,
          _ ("This last row was read as a patient, but it may hold totals. If so, remove it."));
  if (self->source->warning != NULL)
    self->warnings[g_strv_length (self->warnings)] = g_strdup (self->source->warning);
}

bool
bd_table_read (BdTable *self, const int *wanted, guint n_wanted, BdRowReader reader, gpointer data,
               int *progress, GError **error)
{
  Pass pass = { { on_cell, on_row, progress },           self,     reader,         data,
                g_strv_length (self->top.head->columns), n_wanted, .empty_from = 1 };
  g_autoptr (GError) failure = NULL;

  g_return_val_if_fail (n_wanted <= BD_MAX_WANTED, false);

  self->account = (BdRowAccount){ self->dialect != NULL, self->top.header_line };
  clear_warnings (self);
  for (guint i = 0; i < BD_MAX_WANTED; i++) {
    pass.slots[i] = (Slot){ g_string_new (NULL), g_string_new (NULL) };
    pass.cells[i].text = "";
    if (i < n_wanted && wanted[i] >= 0 && wanted[i] < BD_MAX_COLUMNS)
      pass.wanted[wanted[i]] |= (guint8) (1 << i);
  }
  self->source->read (self->source, self->top.head->sheet, &pass.sink, self->cancellable, &failure);
  for (guint i = 0; i < BD_MAX_WANTED; i++) {
    g_string_free (pass.slots[i].text, TRUE);
    g_string_free (pass.slots[i].label, TRUE);
  }
  g_clear_pointer (&pass.totals, g_ptr_array_unref);

  if (pass.error != NULL || failure != NULL) {
    g_propagate_error (error, pass.error != NULL ? pass.error : g_steal_pointer (&failure));
    return false;
  }
  gather_warnings (self, &pass);
  bd_row_sink_progress (&pass.sink, 1, 1);
  return true;
}
