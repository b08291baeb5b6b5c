#include "store/case/bd-case-format.h"

bool
bd_key_needs_format_2 (const char *key)
{
  static const char *const keys[] = {
    "related",       "with",           "without", "benefits", "harms", "effects_source",
    "pretest_range", "pretest_source", "score",   "kind",     NULL
  };

  return g_strv_contains (keys, key);
}

/* What is left of a source that has been read holds nothing that could come into use. */
static bool
is_rest_of_source (const char *key, const json_t *value)
{
  static const char *const known[] = { "id", "citation", "link", "adapted" };
  bool is_rest = g_str_has_suffix (key, "_source") && json_is_object (value);

  for (gsize i = 0; is_rest && i < G_N_ELEMENTS (known); i++)
    is_rest = json_object_get (value, known[i]) == NULL;
  return is_rest;
}

void
bd_set_aside_newer_keys (json_t *kept)
{
  g_autoptr (json_t) copy = json_copy (kept);
  const char *key;
  json_t *value;

  json_object_foreach (copy, key, value) {
    g_autofree char *aside = g_strconcat (key, "_unused", NULL);

    if (bd_key_needs_format_2 (key) && !is_rest_of_source (key, value) &&
        json_object_set (kept, aside, value) == 0)
      json_object_del (kept, key);
  }
}

bool
bd_file_is_of_kind (const json_t *root, const char *kind)
{
  const char *named = json_number_value (json_object_get (root, "format")) >= 2
                          ? bd_json_get_string (root, "kind")
                          : NULL;

  return g_ascii_strcasecmp (named != NULL ? named : "case", kind) == 0;
}

const char *
bd_side_key (BdEffectSide side)
{
  return side == BD_BENEFIT ? "benefits" : "harms";
}
