#include "store/common/bd-shipped.h"

#include "bd-data-resources.h"

json_t *
bd_shipped_load (const char *path)
{
  g_autofree char *resource = g_strconcat ("/org/example/BayesDecide/data/", path, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (bd_data_get_resource (), resource, 0, NULL);

  g_assert (bytes != NULL);
  return bd_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

/* build-aux/update-translations extracts the same keys. */
static bool
holds_prose (const char *key)
{
  static const char *const keys[] = { "title",   "condition",     "setting",
                                      "action",  "notes",         "name",
                                      "cutoff",  "studied_in",    "caveat",
                                      "outcome", "presentation",  "heading",
                                      "text",    "speaker_notes", NULL };

  return g_strv_contains (keys, key);
}

/* A level is a test's result by its name, so the two must be translated alike. */
static bool
names_level (const json_t *object, const char *key)
{
  return g_str_equal (key, "result") && json_object_get (object, "levels") != NULL &&
         g_strcmp0 (bd_json_get_string (object, key), "pending") != 0;
}

static void
translate (json_t *text)
{
  json_string_set (text, g_dpgettext2 (NULL, "data", json_string_value (text)));
}

static void
translate_each (const json_t *list)
{
  for (gsize i = 0; i < json_array_size (list); i++)
    translate (json_array_get (list, i));
}

void
bd_shipped_translate (json_t *value)
{
  GQueue waiting = G_QUEUE_INIT;

  for (; value != NULL; value = g_queue_pop_head (&waiting)) {
    const char *key;
    json_t *child;
    gsize index;

    json_array_foreach (value, index, child)
      g_queue_push_tail (&waiting, child);
    json_object_foreach (value, key, child) {
      if (json_is_string (child) && (holds_prose (key) || names_level (value, key)))
        translate (child);
      else if (g_str_equal (key, "complaints"))
        translate_each (child);
      else
        g_queue_push_tail (&waiting, child);
    }
  }
}
