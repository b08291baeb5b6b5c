/* JSON files and values, with the limits and the messages that every stored file shares. */
#pragma once

#include <gio/gio.h>
#include <jansson.h>
#include <stdbool.h>

#define BD_STORE_ERROR (bd_store_error_quark ())

typedef enum {
  BD_STORE_ERROR_INVALID,
  BD_STORE_ERROR_LIMIT,
  BD_STORE_ERROR_NEWER,
  BD_STORE_ERROR_ENCODING,      /* Another encoding must be chosen. */
  BD_STORE_ERROR_WHICH_VALUE,   /* What the values of a column mean must be said. */
  BD_STORE_ERROR_WHICH_DECIMAL, /* The decimal mark must be chosen. */
} BdStoreError;

enum {
  BD_MAX_FILE_BYTES = 1024 * 1024,
  BD_MAX_NESTING = 32
};

GQuark bd_store_error_quark (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* Each returns a new reference to a JSON object, or NULL. @etag may be NULL. */
json_t *bd_json_parse (const char *text, gsize length, GError **error);
json_t *bd_json_load (GFile *file, char **etag, GError **error);

/* Starts an error of BD_STORE_ERROR with the name of @file, which GIO's own have already. */
void bd_name_file_in_error (GFile *file, GError **error);

/* Accepts a "format" from 1 to @newest. */
bool bd_json_check_format (const json_t *object, int newest, GError **error);

/* Each is indented, with a final newline. Free with g_free(). The first is for files: every number
 * reads back exactly. The second is for reports, which carry 15 significant digits. */
char *bd_json_dump (const json_t *value);
char *bd_json_dump_rounded (const json_t *value);

/* Each returns a new reference. Infinity is "inf", and NAN is null. The second makes an
 * integer of a value that is one. */
json_t *bd_json_number (double value);
json_t *bd_json_whole (double value);
json_t *bd_json_pair (double low, double high);
json_t *bd_json_strings (const GPtrArray *strings);

/* The inverse of bd_json_number(); NAN for any other kind of value. */
double bd_json_get_number (const json_t *value);

/* NULL unless @object has a string at @key. */
const char *bd_json_get_string (const json_t *object, const char *key);

/* Returns a new list; NULL unless @value is a list of strings. */
GStrv bd_json_dup_strings (const json_t *value);
