#include "store/common/bd-json.h"

#include "text/common/bd-names.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_QUARK (bd_store_error, bd_store_error)

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool
nests_too_deep (json_t *root)
{
  g_autoptr (GPtrArray) level = g_ptr_array_new ();

  g_ptr_array_add (level, root);
  for (int depth = 0; depth < BD_MAX_NESTING && level->len > 0; depth++) {
    const guint parents = level->len;

    for (guint i = 0; i < parents; i++) {
      json_t *parent = level->pdata[i];
      json_t *child;
      const char *key;
      gsize index;

      json_object_foreach (parent, key, child)
        if (json_is_object (child) || json_is_array (child))
          g_ptr_array_add (level, child);
      json_array_foreach (parent, index, child)
        if (json_is_object (child) || json_is_array (child))
          g_ptr_array_add (level, child);
    }
    g_ptr_array_remove_range (level, 0, parents);
  }
  return level->len > 0;
}

static void
refuse_text (const json_error_t *fault, GError **error)
{
  const enum json_error_code code = json_error_code (fault);
  g_autofree char *reason = bd_one_line (fault->text);

  /* The first two are valid JSON that Jansson does not read. */
  if (code == json_error_numeric_overflow)
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("Line %d has a number that is too large as written. Write one of more than 18 "
                    "digits in the form 1e20, up to 1e308."),
                 fault->line);
  else if (code == json_error_null_character || code == json_error_null_byte_in_key)
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("Line %d has the null character, %s, which text cannot hold. Remove it in a "
                    "text editor."),
                 fault->line, "\\u0000");
  else
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("Line %d is not valid JSON (%s). Mend it in a text editor."), fault->line,
                 reason);
}

json_t *
bd_json_parse (const char *text, gsize length, GError **error)
{
  const gsize mark = strlen (BYTE_ORDER_MARK);
  const gsize skipped = length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
  json_error_t fault;

  if (length > BD_MAX_FILE_BYTES) {
    g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_LIMIT,
                         _ ("The file is larger than the limit of 1 MiB."));
    return NULL;
  }
  if (!g_utf8_validate_len (text, length, NULL)) {
    g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                         _ ("The file is not UTF-8 text. Save it again as UTF-8."));
    return NULL;
  }

  g_autoptr (json_t) root =
      json_loadb (text + skipped, length - skipped, JSON_REJECT_DUPLICATES, &fault);

  if (root != NULL ? nests_too_deep (root)
                   : json_error_code (&fault) == json_error_stack_overflow) {
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_LIMIT,
                 _ ("The file nests deeper than the limit of %d levels."), BD_MAX_NESTING);
  } else if (root == NULL) {
    refuse_text (&fault, error);
  } else if (!json_is_object (root)) {
    g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                         _ ("The file must hold one JSON object, in { }."));
  } else {
    return g_steal_pointer (&root);
  }
  return NULL;
}

json_t *
bd_json_load (GFile *file, char **etag, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  /* One byte past the limit is enough to refuse a file of any size. */
  g_autofree char *text = g_malloc (BD_MAX_FILE_BYTES + 1);
  gsize length = 0;

  if (stream == NULL)
    return NULL;
  if (etag != NULL) {
    g_autoptr (GFileInfo) info =
        g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_ETAG_VALUE, NULL, NULL);

    *etag = info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
  }
  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), text, BD_MAX_FILE_BYTES + 1, &length, NULL,
                                error))
    return NULL;
  return bd_json_parse (text, length, error);
}

void
bd_name_file_in_error (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (error != NULL && (*error)->domain == BD_STORE_ERROR)
    g_prefix_error (error, "%s: ", name);
}

bool
bd_json_check_format (const json_t *object, int newest, GError **error)
{
  const double format = json_number_value (json_object_get (object, "format"));

  if (format < 1 || format != floor (format))
    g_set_error (
        error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
        _ ("format: This is missing or not a whole number. A BayesDecide file has \"format\": %d."),
        newest);
  else if (format > newest)
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_NEWER,
                 _ ("The file has format %.0f, from a newer BayesDecide; this version reads format "
                    "%d. Update BayesDecide to open it."),
                 format, newest);
  else
    return true;
  return false;
}

static int
append_chunk (const char *chunk, size_t length, void *text)
{
  g_string_append_len (text, chunk, (gssize) length);
  return 0;
}

static char *
dump (const json_t *value, int digits)
{
  GString *text = g_string_new (NULL);

  json_dump_callback (value, append_chunk, text,
                      JSON_INDENT (2) | JSON_REAL_PRECISION (digits) | JSON_ENCODE_ANY);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

static gboolean
append_shortest (const GMatchInfo *match, GString *text, gpointer unused)
{
  g_autofree char *exact = g_match_info_fetch (match, 0);
  const double number = g_ascii_strtod (exact, NULL);
  g_autoptr (json_t) real = json_real (number);

  for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
    g_autofree char *shorter = dump (real, digits);

    if (g_ascii_strtod (shorter, NULL) == number) {
      g_string_append (text, g_strchomp (shorter));
      break;
    }
  }
  return FALSE;
}

/* Jansson has one precision for a whole document: 15 digits lose some numbers, and 17 spell 0.83 as
 * 0.82999999999999996. So each real is shortened afterwards. Only a number can end a line in a
 * digit. */
char *
bd_json_dump (const json_t *value)
{
  g_autoptr (GRegex) reals =
      g_regex_new ("(?<= )-?[0-9]+\\.[0-9]+(e-?[0-9]+)?(?=,?\n)", G_REGEX_RAW, 0, NULL);
  g_autofree char *exact = dump (value, DBL_DECIMAL_DIG);

  return g_regex_replace_eval (reals, exact, -1, 0, 0, append_shortest, NULL, NULL);
}

char *
bd_json_dump_rounded (const json_t *value)
{
  return dump (value, DBL_DIG);
}

json_t *
bd_json_number (double value)
{
  if (isnan (value))
    return json_null ();
  return isinf (value) ? json_string ("inf") : json_real (value);
}

json_t *
bd_json_whole (double value)
{
  return value == floor (value) && fabs (value) <= ldexp (1, DBL_MANT_DIG)
             ? json_integer ((json_int_t) value)
             : bd_json_number (value);
}

json_t *
bd_json_pair (double low, double high)
{
  return json_pack ("[oo]", bd_json_number (low), bd_json_number (high));
}

json_t *
bd_json_strings (const GPtrArray *strings)
{
  json_t *array = json_array ();

  for (guint i = 0; i < strings->len; i++)
    json_array_append_new (array, json_string (strings->pdata[i]));
  return array;
}

double
bd_json_get_number (const json_t *value)
{
  /* Adding 0 turns −0 into 0, which would otherwise divide to −∞. */
  if (json_is_number (value))
    return json_number_value (value) + 0.0;
  return g_strcmp0 (json_string_value (value), "inf") == 0 ? INFINITY : NAN;
}

const char *
bd_json_get_string (const json_t *object, const char *key)
{
  return json_string_value (json_object_get (object, key));
}

GStrv
bd_json_dup_strings (const json_t *value)
{
  g_autoptr (GStrvBuilder) strings = g_strv_builder_new ();

  for (gsize i = 0; i < json_array_size (value); i++) {
    if (!json_is_string (json_array_get (value, i)))
      return NULL;
    g_strv_builder_add (strings, json_string_value (json_array_get (value, i)));
  }
  return json_is_array (value) ? g_strv_builder_end (strings) : NULL;
}
