#include "store/library/bd-library-causes.h"

#include "store/library/bd-library-conditions.h"
#include "store/library/bd-library-use.h"
#include "store/library/bd-library.h"
#include "text/common/bd-names.h"

const BdLibraryEntry *
bd_causes_find_overlap (const GPtrArray *entries, const BdLibraryEntry *entry)
{
  for (guint i = 0; i < entries->len; i++)
    if (entries->pdata[i] != entry &&
        bd_kinship_of_entries (entries->pdata[i], entry) != BD_KINSHIP_NONE)
      return entries->pdata[i];
  return NULL;
}

/* A score's figure is for the people with one total, who are no other entry's. */
char *
bd_entry_people_key (const BdLibraryEntry *entry)
{
  const char *citation = entry->details[BD_DETAIL_CITATION];

  return entry->kind == BD_ENTRY_PRETEST
             ? g_strconcat (citation != NULL ? citation : "", "\n", entry->figures->setting, NULL)
             : g_strdup (entry->id);
}

static bool
have_same_people (const BdLibraryEntry *a, const BdLibraryEntry *b)
{
  g_autofree char *of_a = bd_entry_people_key (a);
  g_autofree char *of_b = bd_entry_people_key (b);

  return g_strcmp0 (of_a, of_b) == 0;
}

bool
bd_causes_are_mixed (const GPtrArray *entries)
{
  for (guint i = 1; i < entries->len; i++)
    if (!have_same_people (entries->pdata[0], entries->pdata[i]))
      return true;
  return false;
}

static bool
has_competitors (const GPtrArray *entries)
{
  for (guint b = 1; b < entries->len; b++)
    for (guint a = 0; a < b; a++)
      if (bd_kinship_of_entries (entries->pdata[a], entries->pdata[b]) == BD_KINSHIP_NONE)
        return true;
  return false;
}

static bool
is_marked_as_cause (const BdLibraryEntry *entry)
{
  return json_is_true (json_object_get (entry->stored, "cause"));
}

/* What screening finds explains no complaint. */
static bool
may_explain (const BdLibraryEntry *entry, const char *complaint)
{
  return entry->kind == BD_ENTRY_PRETEST &&
         g_strv_contains ((const char *const *) entry->complaints, complaint) &&
         g_strcmp0 (bd_json_get_string (entry->stored, "setting"), "Screening") != 0;
}

static void
file_entry (GArray *sets, const BdLibraryEntry *entry, bool by_study)
{
  const char *setting = bd_pretest_entry_setting (entry);

  for (guint i = 0; i < sets->len; i++) {
    const BdCauses *set = &g_array_index (sets, BdCauses, i);

    if (set->is_one_study == by_study &&
        (by_study ? have_same_people (set->entries->pdata[0], entry)
                  : g_str_equal (set->setting, setting))) {
      g_ptr_array_add (set->entries, (gpointer) entry);
      return;
    }
  }

  const BdCauses set = { setting, by_study, g_ptr_array_new () };
  g_ptr_array_add (set.entries, (gpointer) entry);
  g_array_append_val (sets, set);
}

static void
clear_causes (gpointer set)
{
  g_ptr_array_unref (((BdCauses *) set)->entries);
}

GArray *
bd_causes_of_complaint (const GPtrArray *library, const char *complaint)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (BdCauses));

  g_array_set_clear_func (sets, clear_causes);
  for (guint i = 0; i < library->len; i++)
    if (may_explain (library->pdata[i], complaint) && is_marked_as_cause (library->pdata[i]))
      file_entry (sets, library->pdata[i], true);
  for (guint i = 0; i < library->len; i++)
    if (may_explain (library->pdata[i], complaint))
      file_entry (sets, library->pdata[i], false);
  for (guint i = sets->len; i-- > 0;) {
    const BdCauses *set = &g_array_index (sets, BdCauses, i);
    const bool repeats_study = !set->is_one_study && is_marked_as_cause (set->entries->pdata[0]) &&
                               !bd_causes_are_mixed (set->entries);

    if (repeats_study || !has_competitors (set->entries))
      g_array_remove_index (sets, i);
  }
  return sets;
}

BdDifferential *
bd_differential_of_causes (const GPtrArray *entries, const char *complaint)
{
  BdDifferential *self = bd_differential_new ();

  self->title = g_strdup (complaint);
  for (guint i = 0; i < entries->len; i++) {
    BdCase *diagnosis = bd_case_new ();

    bd_library_entry_apply (entries->pdata[i], BD_NO_PREVALENCE, diagnosis);
    bd_differential_add (self, diagnosis);
  }
  return self;
}

const char *
bd_complaint_of_differential (const BdDifferential *inputs, const GPtrArray *library)
{
  if (inputs->is_plain_case || bd_is_blank (inputs->title))
    return NULL;

  g_autofree char *title = bd_label_key (inputs->title);
  for (guint i = 0; i < library->len; i++)
    for (GStrv name = ((const BdLibraryEntry *) library->pdata[i])->complaints; *name != NULL;
         name++) {
      g_autofree char *key = bd_label_key (*name);

      if (g_str_equal (key, title))
        return *name;
    }
  return NULL;
}
