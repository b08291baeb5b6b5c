#include "store/data/bd-choices-file.h"

#include "store/common/bd-lock.h"
#include "store/common/bd-save.h"

#include <glib/gi18n.h>

/* With the other limits, this keeps the file well within BD_MAX_FILE_BYTES. */
enum {
  MAX_MARK_BYTES = 120,
  MAX_ENTRY_BYTES = 24 * 1024
};

static const char *const role_keys[BD_N_COLUMN_ROLES] = {
  [BD_COLUMN_TRUTH] = "truth", [BD_COLUMN_SCORE] = "score", [BD_COLUMN_COMPARE] = "compare",
  [BD_COLUMN_BY] = "by",       [BD_COLUMN_COUNT] = "count",
};

static const char *const decimal_keys[] = {
  [BD_DECIMAL_FROM_FILE] = NULL, [BD_DECIMAL_POINT] = "point", [BD_DECIMAL_COMMA] = "comma"
};

BdFileChoices *
bd_file_choices_new (GFile *file)
{
  BdFileChoices *self = g_new0 (BdFileChoices, 1);

  self->file = g_file_dup (file);
  self->query = bd_query_new ();
  return self;
}

BdFileChoices *
bd_file_choices_copy (const BdFileChoices *self)
{
  const BdFileChoices copy = { g_file_dup (self->file),   g_strdup (self->header),
                               g_strdup (self->encoding), g_strdup (self->sheet),
                               self->no_header,           bd_query_copy (self->query) };

  return g_memdup2 (&copy, sizeof copy);
}

void
bd_file_choices_free (BdFileChoices *self)
{
  g_object_unref (self->file);
  g_free (self->header);
  g_free (self->encoding);
  g_free (self->sheet);
  bd_query_free (self->query);
  g_free (self);
}

char *
bd_header_digest (const char *const *columns)
{
  g_autofree char *names = g_strjoinv ("\x1f", (GStrv) columns);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, names, -1);
}

char *
bd_choices_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "bayesdecide", "data-files.json", NULL);
}

/* NULL for a list that is not kept: many values, or long ones, may be about single patients. */
static json_t *
marks_to_json (GStrv values)
{
  g_autoptr (json_t) list = json_array ();

  if (bd_values_count (values) == 0 || bd_values_count (values) > BD_MAX_KEPT_MARKS)
    return NULL;
  for (; *values != NULL; values++)
    if (strlen (*values) > MAX_MARK_BYTES ||
        json_array_append_new (list, json_string (*values)) != 0)
      return NULL;
  return g_steal_pointer (&list);
}

/* Its marks are kept whole or not at all, since the rest of them could be misread. */
static json_t *
column_to_json (const BdColumnQuery *column)
{
  const struct {
    const char *key;
    GStrv values;
  } lists[] = { { "missing", column->missing },
                { "positive", column->positive },
                { "negative", column->negative },
                { "grades", column->grades } };

  json_t *object =
      json_pack ("{ss sb}", "name", column->name, "lower", column->direction == BD_DIRECTION_LOWER);
  g_autoptr (json_t) marks = json_object ();

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (bd_values_count (lists[i].values) > 0 &&
        json_object_set_new (marks, lists[i].key, marks_to_json (lists[i].values)) != 0)
      return object;
  json_object_update (object, marks);
  return object;
}

static json_t *
choices_to_json (const BdFileChoices *choices)
{
  const BdQuery *query = choices->query;
  g_autofree char *uri = g_file_get_uri (choices->file);
  json_t *bands = json_array ();

  for (guint i = 0; query->bands != NULL && i < query->bands->len; i++)
    json_array_append_new (bands, json_real (g_array_index (query->bands, double, i)));

  json_t *object =
      json_pack ("{ss ss* ss* ss* sb ss* sb so}", "uri", uri, "header", choices->header, "encoding",
                 choices->encoding, "sheet", choices->sheet, "no_header", choices->no_header,
                 "decimal", decimal_keys[query->decimal], "risk", query->risk, "bands", bands);

  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    if (query->columns[role].name != NULL)
      json_object_set_new (object, role_keys[role], column_to_json (&query->columns[role]));
  return object;
}

static bool
read_marks (const json_t *object, const char *key, GStrv *list)
{
  const json_t *values = json_object_get (object, key);

  *list = values != NULL ? bd_json_dup_strings (values) : NULL;
  return values == NULL || *list != NULL;
}

static bool
read_column (json_t *object, BdColumnQuery *column)
{
  const char *name;
  int lower = 0;

  if (object == NULL)
    return true;
  if (json_unpack (object, "{ss s?b}", "name", &name, "lower", &lower) != 0)
    return false;
  column->name = g_strdup (name);
  column->direction = lower ? BD_DIRECTION_LOWER : BD_DIRECTION_HIGHER;
  column->is_closed =
      json_object_get (object, "positive") != NULL || json_object_get (object, "negative") != NULL;
  return read_marks (object, "missing", &column->missing) &&
         read_marks (object, "positive", &column->positive) &&
         read_marks (object, "negative", &column->negative) &&
         read_marks (object, "grades", &column->grades);
}

static bool
read_bands (const json_t *edges, BdQuery *query)
{
  double last = -INFINITY;

  if (json_array_size (edges) > 0)
    query->bands = g_array_new (FALSE, FALSE, sizeof (double));
  for (gsize i = 0; i < json_array_size (edges); i++) {
    const double edge = bd_json_get_number (json_array_get (edges, i));

    if (!isfinite (edge) || edge <= last)
      return false;
    g_array_append_val (query->bands, edge);
    last = edge;
  }
  return edges == NULL || json_is_array (edges);
}

static BdFileChoices *
choices_from_json (json_t *object)
{
  const char *uri;
  const char *header = NULL;
  const char *encoding = NULL;
  const char *sheet = NULL;
  const char *decimal = NULL;
  int no_header = 0;
  int risk = 0;

  if (json_unpack (object, "{ss s?s s?s s?s s?b s?s s?b}", "uri", &uri, "header", &header,
                   "encoding", &encoding, "sheet", &sheet, "no_header", &no_header, "decimal",
                   &decimal, "risk", &risk) != 0)
    return NULL;

  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (BdFileChoices) choices = bd_file_choices_new (file);
  BdQuery *query = choices->query;

  choices->header = g_strdup (header);
  choices->encoding = g_strdup (encoding);
  choices->sheet = g_strdup (sheet);
  choices->no_header = no_header;
  query->risk = risk;
  while (g_strcmp0 (decimal, decimal_keys[query->decimal]) != 0)
    if (++query->decimal == G_N_ELEMENTS (decimal_keys))
      return NULL;
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    if (!read_column (json_object_get (object, role_keys[role]), &query->columns[role]))
      return NULL;
  return read_bands (json_object_get (object, "bands"), query) ? g_steal_pointer (&choices) : NULL;
}

/* Adds to @kept, and returns whether the file is sound or absent. */
static bool
read_file (GPtrArray *kept, GError **error)
{
  g_autofree char *path = bd_choices_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!g_file_query_exists (file, NULL))
    return true;

  g_autoptr (json_t) root = bd_json_load (file, NULL, error);
  const json_t *files = json_object_get (root, "files");

  if (root != NULL && bd_json_check_format (root, BD_CHOICES_FORMAT, error)) {
    BdFileChoices *choices;

    while ((choices = choices_from_json (json_array_get (files, kept->len))) != NULL)
      g_ptr_array_add (kept, choices);
    if (json_is_array (files) && kept->len == json_array_size (files))
      return true;
    g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID, _ ("It is damaged."));
  }
  g_ptr_array_set_size (kept, 0);
  bd_name_file_in_error (file, error);
  return false;
}

static GPtrArray *
new_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bd_file_choices_free);
}

GPtrArray *
bd_choices_load (GError **error)
{
  GPtrArray *kept = new_list ();

  read_file (kept, error);
  return kept;
}

BdFileChoices *
bd_choices_find (GFile *file, const char *header)
{
  g_autoptr (GPtrArray) kept = bd_choices_load (NULL);

  for (guint i = 0; i < kept->len; i++) {
    const BdFileChoices *choices = kept->pdata[i];

    if (file != NULL ? g_file_equal (file, choices->file)
                     : g_strcmp0 (header, choices->header) == 0)
      return g_ptr_array_steal_index (kept, i);
  }
  return NULL;
}

/* Takes out @file, or all if that is NULL, and puts @entry first unless that is NULL. */
static bool
replace (GFile *file, json_t *entry, GError **error)
{
  g_autofree char *path = bd_choices_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  /* Without a folder there is nothing to lock, and saving says why. */
  g_autoptr (BdLock) lock =
      g_mkdir_with_parents (folder, 0700) == 0 ? bd_lock_new (folder, BD_LOCK_WAIT) : NULL;
  g_autoptr (GPtrArray) kept = new_list ();
  json_t *files = json_array ();
  g_autoptr (json_t) root = json_pack ("{si so}", "format", BD_CHOICES_FORMAT, "files", files);

  if (!read_file (kept, error))
    return false;
  if (entry != NULL)
    json_array_append (files, entry);
  for (guint i = 0; file != NULL && i < kept->len && json_array_size (files) < BD_MAX_KEPT_FILES;
       i++) {
    const BdFileChoices *other = kept->pdata[i];

    if (!g_file_equal (other->file, file))
      json_array_append_new (files, choices_to_json (other));
  }
  return bd_save_private (root, path, error);
}

bool
bd_choices_keep (const BdFileChoices *choices, GError **error)
{
  g_autoptr (json_t) entry = choices_to_json (choices);

  return replace (choices->file, json_dumpb (entry, NULL, 0, 0) <= MAX_ENTRY_BYTES ? entry : NULL,
                  error);
}

bool
bd_choices_forget (GFile *file, GError **error)
{
  return replace (file, NULL, error);
}
