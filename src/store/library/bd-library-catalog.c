#include "store/library/bd-library-catalog.h"

#include "store/library/bd-library-conditions.h"
#include "store/library/bd-library-index.h"
#include "store/library/bd-library-words.h"

#include <glib/gi18n.h>

/* Where the words were found, the best place first. */
typedef enum {
  HIT_WHOLE_NAME,
  HIT_START_OF_NAME,
  HIT_IN_NAME,
  HIT_IN_OTHER_NAME,
  HIT_ELSEWHERE,
  NO_HIT,
} Hit;

/* What a search can find. Entries are the most, so all their words are folded beforehand. */
typedef struct {
  BdLibraryRow row;
  char *name;
  char *other_names;
  char *words; /* all that find it, each once */
  GPtrArray *entries;
  const BdLibraryEntry *named_by; /* of a complaint or a condition */
  bool is_preferred;
} Topic;

struct BdCatalog {
  GPtrArray *entries;
  GPtrArray *own;
  GPtrArray *topics;      /* complaints, conditions and entries */
  GHashTable *complaints; /* from a folded name to its topic */
  GHashTable *conditions;
};

static void
free_topic (gpointer data)
{
  Topic *topic = data;

  g_free (topic->name);
  g_free (topic->other_names);
  g_free (topic->words);
  g_clear_pointer (&topic->entries, g_ptr_array_unref);
  g_free (topic);
}

static Topic *
find_topic (GHashTable *table, const char *name)
{
  g_autofree char *key = bd_words_fold (name != NULL ? name : "");

  return g_hash_table_lookup (table, key);
}

static char *
index_name (const char *stored, const char *name)
{
  g_autoptr (json_t) english = json_pack ("{ss*}", "name", stored);
  g_autoptr (json_t) translated = json_pack ("{ss}", "name", name);

  return bd_library_index (english, translated, false);
}

static char *
score_names (const BdLibraryEntry *entry)
{
  return index_name (bd_json_get_string (entry->stored, "name"), entry->title);
}

static void
file_under (BdCatalog *self, BdRowKind kind, const char *stored, const char *name,
            BdLibraryEntry *entry)
{
  GHashTable *table = kind == BD_ROW_COMPLAINT ? self->complaints : self->conditions;
  Topic *topic = find_topic (table, name);

  if (topic == NULL) {
    topic = g_new0 (Topic, 1);
    topic->name = bd_words_fold (name);
    topic->entries = g_ptr_array_new ();
    g_hash_table_insert (table, topic->name, topic);
    g_ptr_array_add (self->topics, topic);
  }
  /* The shipped spelling is the one that has synonyms. */
  if (topic->named_by == NULL ||
      (entry->origin == BD_ORIGIN_SHIPPED && topic->named_by->origin != BD_ORIGIN_SHIPPED)) {
    topic->named_by = entry;
    g_free (topic->other_names);
    topic->other_names = index_name (stored, name);
    topic->row =
        (BdLibraryRow){ kind, kind == BD_ROW_COMPLAINT ? _ ("Complaints") : _ ("Conditions"), name,
                        .entries = topic->entries };
  }
  g_ptr_array_add (topic->entries, entry);
}

static BdLibraryRow
entry_row (const BdLibraryEntry *entry, const char *heading)
{
  return (BdLibraryRow){ BD_ROW_ENTRY, heading, entry->title, .entry = entry };
}

static void
add_entry (BdCatalog *self, BdLibraryEntry *entry)
{
  const json_t *complaints = json_object_get (entry->stored, "complaints");
  const bool is_own = entry->origin == BD_ORIGIN_OWN;
  /* The title of a pre-test probability is a population, and not its name. */
  const bool has_name = entry->kind != BD_ENTRY_PRETEST;
  const BdTest *test = bd_library_entry_test (entry);
  Topic *topic = g_new0 (Topic, 1);
  GString *others = g_string_new (NULL);

  for (guint i = 0; entry->complaints[i] != NULL; i++) {
    file_under (self, BD_ROW_COMPLAINT, json_string_value (json_array_get (complaints, i)),
                entry->complaints[i], entry);
    bd_words_index (others, entry->complaints[i]);
  }
  file_under (self, BD_ROW_CONDITION, bd_json_get_string (entry->stored, "condition"),
              bd_library_entry_condition (entry), entry);
  bd_words_index (others, entry->figures->condition);
  bd_words_index (others, has_name ? entry->title : NULL);
  if (entry->kind == BD_ENTRY_SCORE) {
    g_autofree char *names = score_names (entry);

    g_string_append (others, names);
  }
  topic->row = entry_row (entry, is_own ? _ ("My Library") : _ ("Published Entries"));
  topic->name = bd_words_fold (test != NULL ? test->name : has_name ? entry->title : "");
  topic->other_names = g_string_free (others, FALSE);
  g_ptr_array_add (self->topics, topic);
  if (is_own)
    g_ptr_array_add (self->own, entry);
}

/* An index repeats most of its words, and every key has to read it through. */
static char *
without_repeats (const char *index)
{
  g_auto (GStrv) words = g_strsplit (index, " ", -1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GString *distinct = g_string_new (" ");

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && g_hash_table_add (seen, *word))
      g_string_append_c (g_string_append (distinct, *word), ' ');
  return g_string_free (distinct, FALSE);
}

BdCatalog *
bd_catalog_new (GPtrArray *entries)
{
  BdCatalog *self = g_new0 (BdCatalog, 1);

  self->entries = g_ptr_array_ref (entries);
  self->own = g_ptr_array_new ();
  self->topics = g_ptr_array_new_with_free_func (free_topic);
  self->complaints = g_hash_table_new (g_str_hash, g_str_equal);
  self->conditions = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < entries->len; i++)
    add_entry (self, entries->pdata[i]);
  for (guint i = 0; i < self->topics->len; i++) {
    Topic *topic = self->topics->pdata[i];

    topic->words =
        without_repeats (topic->row.entry != NULL ? topic->row.entry->index : topic->other_names);
  }
  return self;
}

void
bd_catalog_prefer (BdCatalog *self, const BdLibraryEntry *kin)
{
  for (guint i = 0; i < self->topics->len; i++) {
    Topic *topic = self->topics->pdata[i];

    if (topic->row.entry != NULL &&
        bd_kinship_of_entries (topic->row.entry, kin) >= BD_KINSHIP_NESTED) {
      topic->is_preferred = true;
      topic->row.heading = _ ("For This Case");
    }
  }
}

void
bd_catalog_free (BdCatalog *self)
{
  g_hash_table_unref (self->complaints);
  g_hash_table_unref (self->conditions);
  g_ptr_array_unref (self->topics);
  g_ptr_array_unref (self->own);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

static GArray *
new_rows (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BdLibraryRow));
}

static void
append (GArray *rows, BdLibraryRow row)
{
  g_array_append_val (rows, row);
}

GArray *
bd_catalog_own (const BdCatalog *self)
{
  GArray *rows = new_rows ();

  for (guint i = 0; i < self->own->len; i++)
    append (rows, entry_row (self->own->pdata[i], NULL));
  return rows;
}

static bool
is_filed_under (const Topic *topic, const BdLibraryEntry *entry)
{
  return topic != NULL && g_ptr_array_find (topic->entries, entry, NULL);
}

static int
by_entries (gconstpointer a, gconstpointer b, gpointer counts)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (counts, ((const BdLibraryRow *) b)->entries)) -
         GPOINTER_TO_INT (g_hash_table_lookup (counts, ((const BdLibraryRow *) a)->entries));
}

/* The condition with the most entries for the complaint comes first. */
GArray *
bd_catalog_complaint (const BdCatalog *self, const char *complaint)
{
  const Topic *topic = find_topic (self->complaints, complaint);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  GArray *rows = new_rows ();

  for (guint i = 0; topic != NULL && i < topic->entries->len; i++) {
    const BdLibraryEntry *entry = topic->entries->pdata[i];
    const Topic *condition = find_topic (self->conditions, bd_library_entry_condition (entry));
    const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, condition->entries));

    g_hash_table_insert (counts, condition->entries, GINT_TO_POINTER (count + 1));
    if (count == 0)
      append (rows, (BdLibraryRow){ BD_ROW_CONDITION, NULL, condition->row.name, topic->row.name,
                                    .entries = condition->entries });
  }
  g_array_sort_with_data (rows, by_entries, counts);
  return rows;
}

static int
by_work_up (gconstpointer a, gconstpointer b, gpointer complaint)
{
  const BdLibraryEntry *first = ((const BdLibraryRow *) a)->entry;
  const BdLibraryEntry *second = ((const BdLibraryRow *) b)->entry;

  if (first->kind != second->kind)
    return (int) first->kind - (int) second->kind;
  return is_filed_under (complaint, second) - is_filed_under (complaint, first);
}

/* Whether @entry is a score with figures for another condition, whose names mention this one. */
static bool
is_related_score (const BdLibraryEntry *entry, const Topic *condition)
{
  if (entry->kind != BD_ENTRY_SCORE || is_filed_under (condition, entry))
    return false;

  g_autofree char *wanted =
      bd_words_fold (bd_json_get_string (condition->named_by->stored, "condition"));
  g_autofree char *names = score_names (entry);

  return strstr (names, wanted) != NULL;
}

/* They follow the condition's own scores. */
static void
insert_related_scores (const BdCatalog *self, const Topic *condition, GArray *rows)
{
  guint place = 0;

  while (place < rows->len &&
         g_array_index (rows, BdLibraryRow, place).entry->kind <= BD_ENTRY_SCORE)
    place++;
  for (guint i = 0; i < self->entries->len; i++)
    if (is_related_score (self->entries->pdata[i], condition)) {
      const BdLibraryRow row =
          entry_row (self->entries->pdata[i], _ ("Scores for a Related Condition"));

      g_array_insert_val (rows, place++, row);
    }
}

GArray *
bd_catalog_condition (const BdCatalog *self, const char *condition, const char *complaint)
{
  static const char *const headings[BD_N_ENTRY_KINDS] = {
    [BD_ENTRY_PRETEST] = N_ ("Pre-test Probabilities"),
    [BD_ENTRY_SCORE] = N_ ("Scores"),
    [BD_ENTRY_TEST] = N_ ("Tests and Signs"),
    [BD_ENTRY_TREATMENT] = N_ ("Treatments"),
  };
  const Topic *topic = find_topic (self->conditions, condition);
  GArray *rows = new_rows ();

  for (guint i = 0; topic != NULL && i < topic->entries->len; i++) {
    const BdLibraryEntry *entry = topic->entries->pdata[i];

    append (rows, entry_row (entry, _ (headings[entry->kind])));
  }
  g_array_sort_with_data (rows, by_work_up, find_topic (self->complaints, complaint));
  if (topic != NULL)
    insert_related_scores (self, topic, rows);
  return rows;
}

bool
bd_catalog_has_pretest (const BdCatalog *self, const char *condition)
{
  const Topic *topic = find_topic (self->conditions, condition);

  for (guint i = 0; topic != NULL && i < topic->entries->len; i++)
    if (((const BdLibraryEntry *) topic->entries->pdata[i])->kind <= BD_ENTRY_SCORE)
      return true;
  return false;
}

static int
by_name (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (((const BdLibraryRow *) a)->name, ((const BdLibraryRow *) b)->name);
}

static GArray *
list_complaints (const BdCatalog *self)
{
  const BdLibraryRow own = { BD_ROW_OWN, NULL, _ ("My Library"), .entries = self->own };
  GArray *rows = new_rows ();

  for (guint i = 0; i < self->topics->len; i++) {
    const Topic *topic = self->topics->pdata[i];

    if (topic->row.kind == BD_ROW_COMPLAINT)
      append (rows, topic->row);
  }
  g_array_sort (rows, by_name);
  if (self->own->len > 0)
    g_array_prepend_val (rows, own);
  return rows;
}

static Hit
find_hit (const Topic *topic, const char *query)
{
  const BdLibraryEntry *entry = topic->row.entry;

  if (!bd_words_match (topic->words, query))
    return NO_HIT;
  if (g_str_equal (topic->name, query))
    return HIT_WHOLE_NAME;
  if (strncmp (topic->name, query, strlen (query) - 1) == 0)
    return HIT_START_OF_NAME;
  if (bd_words_match (topic->name, query))
    return HIT_IN_NAME;
  /* “UTI” is as good a name for its condition as any, and better than a half-typed word. */
  if (entry == NULL && strstr (topic->other_names, query) != NULL)
    return HIT_IN_NAME;
  return bd_words_match (topic->other_names, query) ? HIT_IN_OTHER_NAME : HIT_ELSEWHERE;
}

typedef struct {
  const BdLibraryRow *row;
  Hit hit;
  int section;
} Match;

/* The sections of entries follow those of the other kinds of row. */
enum {
  SECTION_PREFERRED = BD_ROW_ENTRY,
  SECTION_OWN,
  SECTION_PUBLISHED,
  N_SECTIONS
};

static int
section_of (const Topic *topic)
{
  if (topic->row.entry == NULL)
    return (int) topic->row.kind;
  if (topic->is_preferred)
    return SECTION_PREFERRED;
  return topic->row.entry->origin == BD_ORIGIN_OWN ? SECTION_OWN : SECTION_PUBLISHED;
}

static bool
is_score (const BdLibraryRow *row)
{
  return row->entry != NULL && row->entry->kind == BD_ENTRY_SCORE;
}

/* Sections stay together, in the order of their best matches. Of equal matches the few scores come
 * first, or the many tests would push them off the page. */
static int
by_hit (gconstpointer a, gconstpointer b, gpointer data)
{
  const Match *first = a;
  const Match *second = b;
  const Hit *best = data;

  if (first->section == second->section && first->hit == second->hit)
    return is_score (second->row) - is_score (first->row);
  if (first->section == second->section)
    return (int) first->hit - (int) second->hit;
  if (best[first->section] != best[second->section])
    return (int) best[first->section] - (int) best[second->section];
  return first->section - second->section;
}

static GArray *
find_matches (const BdCatalog *self, const char *query)
{
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (Match));
  Hit best[N_SECTIONS] = { NO_HIT, NO_HIT, NO_HIT, NO_HIT, NO_HIT, NO_HIT };

  for (guint i = 0; i < self->topics->len; i++) {
    const Topic *topic = self->topics->pdata[i];
    const Match match = { &topic->row, find_hit (topic, query), section_of (topic) };

    best[match.section] = MIN (best[match.section], match.hit);
    if (match.hit != NO_HIT)
      g_array_append_val (matches, match);
  }
  best[SECTION_PREFERRED] =
      MIN (best[SECTION_PREFERRED], MIN (best[SECTION_OWN], best[SECTION_PUBLISHED]));
  g_array_sort_with_data (matches, by_hit, best);
  return matches;
}

/* Whether the words single out one complaint, whose conditions are then shown at once. */
static bool
names_a_complaint (const GArray *matches)
{
  const Match *match = (const Match *) (gconstpointer) matches->data;

  return matches->len > 0 && match[0].row->kind == BD_ROW_COMPLAINT &&
         (matches->len == 1 || match[1].section != match[0].section || match[1].hit > match[0].hit);
}

GArray *
bd_catalog_search (const BdCatalog *self, const char *words, guint *left_out)
{
  g_autofree char *query = bd_words_fold (words);

  *left_out = 0;
  if (g_str_equal (query, " "))
    return list_complaints (self);

  g_autoptr (GArray) matches = find_matches (self, query);
  guint next = names_a_complaint (matches) ? 1 : 0;
  const char *complaint = next > 0 ? g_array_index (matches, Match, 0).row->name : NULL;
  GArray *rows = complaint != NULL ? bd_catalog_complaint (self, complaint) : new_rows ();

  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, BdLibraryRow, i).heading = complaint;
  while (next < matches->len && rows->len < BD_MAX_MATCHES)
    append (rows, *g_array_index (matches, Match, next++).row);
  *left_out = matches->len - next;
  return rows;
}
