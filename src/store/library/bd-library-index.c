#include "store/library/bd-library-index.h"

#include "store/common/bd-shipped.h"
#include "store/library/bd-library-words.h"
#include "text/common/bd-language.h"

/* In synonyms.json, the names before a semicolon mean the very same condition. The rest only help
 * to find it: “sprain” finds the ankle fracture, but is not one. */
typedef struct {
  GHashTable *indexes;    /* from a name in English to the index of its other names */
  GHashTable *conditions; /* from a folded name to the condition's in English */
} Synonyms;

static void
add_same_names (GHashTable *conditions, const char *condition, const char *words)
{
  const char *end = strchr (words, ';');

  if (end == NULL)
    return;

  g_autofree char *same = g_strdup_printf ("%s,%.*s", condition, (int) (end - words), words);
  g_auto (GStrv) names = g_strsplit (same, ",", -1);

  for (char **name = names; *name != NULL; name++)
    g_hash_table_insert (conditions, bd_words_fold (*name), (gpointer) condition);
}

static const Synonyms *
synonyms (void)
{
  static Synonyms tables;

  if (tables.indexes != NULL)
    return &tables;

  g_autoptr (json_t) root = bd_shipped_load ("library/synonyms.json");
  const char *own = bd_language_code (bd_language_of_program ());
  const char *name;
  json_t *languages;

  tables.indexes = g_hash_table_new (g_str_hash, g_str_equal);
  tables.conditions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  json_object_foreach (root, name, languages) {
    char *english = g_strdup (name);
    GString *index = g_string_new (NULL);
    const char *language;
    json_t *words;

    json_object_foreach (languages, language, words) {
      bd_words_index (index, json_string_value (words));
      /* Elsewhere a name can mean something else, as EP is a pulmonary embolism in Spanish. */
      if (g_str_equal (language, "en") || g_str_equal (language, own))
        add_same_names (tables.conditions, english, json_string_value (words));
    }
    g_hash_table_insert (tables.indexes, english, g_string_free (index, FALSE));
  }
  return &tables;
}

const char *
bd_usual_condition_name (const char *name)
{
  g_autofree char *key = bd_words_fold (name);
  const char *english = g_hash_table_lookup (synonyms ()->conditions, key);

  return english != NULL ? g_dpgettext2 (NULL, "data", english) : name;
}

static void
add_name (GString *index, const json_t *stored, const json_t *translated)
{
  const char *name = json_string_value (stored);
  const char *others = name != NULL ? g_hash_table_lookup (synonyms ()->indexes, name) : NULL;

  bd_words_index (index, name);
  if (!json_equal (stored, translated))
    bd_words_index (index, json_string_value (translated));
  if (others != NULL)
    g_string_append (index, others);
}

char *
bd_library_index (const json_t *stored, const json_t *translated, bool is_shipped)
{
  static const char *const keys[] = { "condition", "name",         "action",  "setting",
                                      "cutoff",    "presentation", "synonyms" };
  const json_t *complaints = json_object_get (stored, "complaints");
  GString *index = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    add_name (index, json_object_get (stored, keys[i]), json_object_get (translated, keys[i]));
  for (gsize i = 0; i < json_array_size (complaints); i++)
    add_name (index, json_array_get (complaints, i),
              json_array_get (json_object_get (translated, "complaints"), i));
  /* These ids hold the usual abbreviations, such as DVT and EPDS. */
  if (is_shipped)
    bd_words_index (index, bd_json_get_string (stored, "id"));
  return g_string_free (index, FALSE);
}
