#include "store/library/bd-library-clash.h"

#include "store/library/bd-library-words.h"

static bool
same_words (const char *a, const char *b)
{
  if (bd_is_blank (a) || bd_is_blank (b))
    return false;

  g_autofree char *words_a = bd_words_fold (a);
  g_autofree char *words_b = bd_words_fold (b);

  /* Names without a letter or a digit all fold to nothing. */
  return bd_is_blank (words_a) ? g_str_equal (a, b) : g_str_equal (words_a, words_b);
}

/* What follows a bracket, as in “Alvarado score (adults)”, does not make it another test. */
static bool
same_stem (const char *a, const char *b)
{
  if (bd_is_blank (a) || bd_is_blank (b))
    return false;

  g_autofree char *stem_a = g_strndup (a, 1 + strcspn (a + 1, "("));
  g_autofree char *stem_b = g_strndup (b, 1 + strcspn (b + 1, "("));

  return same_words (stem_a, stem_b);
}

/* This compares the stored words, and the translated ones that a user's own entry may repeat. */
bool
bd_entries_share_condition (const BdLibraryEntry *a, const BdLibraryEntry *b)
{
  if (a->origin == BD_ORIGIN_SHIPPED && b->origin == BD_ORIGIN_SHIPPED)
    return bd_words_overlap (bd_json_get_string (a->stored, "condition"),
                             bd_json_get_string (b->stored, "condition"));
  return bd_words_overlap (bd_json_get_string (a->stored, "condition"),
                           bd_json_get_string (b->stored, "condition")) ||
         bd_words_overlap (a->figures->condition, b->figures->condition) ||
         bd_words_overlap (bd_library_entry_condition (a), bd_library_entry_condition (b));
}

static bool
is_called (const BdLibraryEntry *entry, const char *name)
{
  return same_stem (bd_json_get_string (entry->stored, "name"), name) ||
         same_stem (bd_library_entry_test (entry)->name, name);
}

bool
bd_entry_is_part_of (const BdLibraryEntry *part, const BdLibraryEntry *whole)
{
  return is_called (whole, part->part_of);
}

static BdClashKind
clash_of_entries (const BdLibraryEntry *a, const BdLibraryEntry *b)
{
  if (!bd_entries_share_condition (a, b))
    return BD_CLASH_CONDITIONS;
  if (is_called (a, bd_json_get_string (b->stored, "name")) ||
      is_called (a, bd_library_entry_test (b)->name))
    return BD_CLASH_SAME_TEST;
  return bd_entry_is_part_of (a, b) || bd_entry_is_part_of (b, a) ? BD_CLASH_PART : BD_CLASH_NONE;
}

static bool
same_figures (const BdTest *a, const BdTest *b)
{
  return bd_test_is_binary (a) && bd_test_is_binary (b) &&
         bd_test_ratio (a, BD_POSITIVE).value == bd_test_ratio (b, BD_POSITIVE).value &&
         bd_test_ratio (a, BD_NEGATIVE).value == bd_test_ratio (b, BD_NEGATIVE).value;
}

BdClashKind
bd_clash_between (const BdSourcedTest *a, const BdSourcedTest *b)
{
  if (!bd_is_blank (a->test->source.id) && g_strcmp0 (a->test->source.id, b->test->source.id) == 0)
    return BD_CLASH_SAME_TEST;
  if (a->entry != NULL && b->entry != NULL)
    return clash_of_entries (a->entry, b->entry);
  if (same_words (a->test->name, b->test->name) && same_figures (a->test, b->test))
    return BD_CLASH_SAME_TEST;
  return same_stem (a->test->name, b->test->name) ? BD_CLASH_SAME_NAME : BD_CLASH_NONE;
}

static bool
goes_by (const BdSourcedTest *test, const char *name)
{
  return same_stem (test->test->name, name) ||
         (test->entry != NULL &&
          (is_called (test->entry, name) || same_stem (test->entry->part_of, name)));
}

bool
bd_score_counts_test (const BdScore *score, const BdLibraryEntry *entry, const BdSourcedTest *test)
{
  for (guint i = 0; i < score->n_items; i++)
    if (goes_by (test, score->items[i].name))
      return true;
  for (char **name = score->includes; name != NULL && *name != NULL; name++)
    if (goes_by (test, *name))
      return true;
  return goes_by (test, score->name) ||
         (entry != NULL && goes_by (test, bd_json_get_string (entry->stored, "name")));
}
