#include "store/library/bd-library-conditions.h"

#include "store/library/bd-library-clash.h"
#include "store/library/bd-library-index.h"
#include "store/library/bd-library-words.h"
#include "store/library/bd-library.h"
#include "text/common/bd-names.h"

/* Published conditions of which the first holds the second, wholly or in part, although their names
 * do not show it. */
static const char *const nests[][2] = {
  { "Abdominal tumour", "Colorectal cancer" },
  { "Acute coronary syndrome", "Myocardial infarction" },
  { "Acute rhinosinusitis", "Acute bacterial rhinosinusitis" },
  { "Alcohol abuse or dependence (history of)", "Alcohol dependence" },
  { "Biliary or pancreatic disease", "Acute cholecystitis" },
  { "Biliary or pancreatic disease", "Acute pancreatitis" },
  { "Cancer (any site)", "Abdominal tumour" },
  { "Cancer (any site)", "Breast cancer" },
  { "Cancer (any site)", "Cancer causing back pain" },
  { "Cancer (any site)", "Colorectal cancer" },
  { "Cancer (any site)", "Malignant brain tumour" },
  { "Cancer (any site)", "Prostate cancer (any grade)" },
  { "Cardiac arrhythmia", "Atrial fibrillation" },
  { "Cardiac syncope", "Cardiac arrhythmia" },
  { "Deep vein thrombosis of the leg", "Distal (calf) deep vein thrombosis" },
  { "Iron-deficiency anaemia", "Severe anaemia (haemoglobin 90 g/L or less)" },
  { "Lower respiratory tract infection", "Community-acquired pneumonia" },
  { "Major adverse cardiac event within 30 days to 6 weeks", "Acute coronary syndrome" },
  { "Major adverse cardiac event within 30 days to 6 weeks", "Coronary artery disease" },
  { "Major adverse cardiac event within 30 days to 6 weeks", "Myocardial infarction" },
  { "Serious infection in a child", "Bacterial meningitis (versus aseptic)" },
  { "Serious infection in a child", "Community-acquired pneumonia" },
  { "Serious infection in a child", "Meningitis" },
  { "Serious physical disease", "Anaemia" },
  { "Serious physical disease", "Cancer (any site)" },
  { "Serious physical disease", "Heart failure" },
  { "Unhealthy alcohol use", "Alcohol abuse or dependence (history of)" },
  { "Unhealthy alcohol use", "Alcohol dependence" },
  { "Urological cause of abdominal pain", "Lower urinary tract infection" },
  { "Urological cause of abdominal pain", "Urinary stone" },
};

static const char *
translated (const char *condition)
{
  return g_dpgettext2 (NULL, "data", condition);
}

/* Whether @name is the @published condition, in English or in the user's language. */
static bool
is_called (const char *name, const char *published)
{
  return g_str_equal (name, published) || g_str_equal (name, translated (published));
}

BdKinship
bd_kinship_of_entries (const BdLibraryEntry *a, const BdLibraryEntry *b)
{
  const char *first = bd_library_entry_condition (a);
  const char *second = bd_library_entry_condition (b);

  if (bd_entries_share_condition (a, b))
    return BD_KINSHIP_SAME;
  for (gsize i = 0; i < G_N_ELEMENTS (nests); i++)
    for (int side = 0; side < 2; side++)
      if (is_called (first, nests[i][side]) && is_called (second, nests[i][1 - side]))
        return BD_KINSHIP_NESTED;
  return BD_KINSHIP_NONE;
}

static bool
may_mean (const char *typed, const char *stored, const char *name)
{
  return bd_words_may_mean (typed, stored) || bd_words_may_mean (typed, name) ||
         bd_words_overlap (bd_usual_condition_name (typed), name);
}

BdKinship
bd_kinship_of_typed (const BdLibraryEntry *entry, const char *typed)
{
  const char *name = bd_library_entry_condition (entry);

  if (bd_is_blank (typed))
    return BD_KINSHIP_UNKNOWN;
  if (may_mean (typed, bd_json_get_string (entry->stored, "condition"), name))
    return BD_KINSHIP_SAME;
  for (gsize i = 0; i < G_N_ELEMENTS (nests); i++)
    for (int side = 0; side < 2; side++)
      if (is_called (name, nests[i][side]) &&
          may_mean (typed, nests[i][1 - side], translated (nests[i][1 - side])))
        return BD_KINSHIP_NESTED;
  return BD_KINSHIP_NONE;
}

/* The library's own pre-test figure says more than typed words, and those more than a test. */
static BdKinship
kinship_of_case (const BdLibraryEntry *entry, const BdCase *inputs, const GPtrArray *library)
{
  const BdLibraryEntry *pretest = bd_library_find (library, inputs->pretest.source.id);

  if (pretest != NULL)
    return bd_kinship_of_entries (entry, pretest);

  const BdKinship typed = bd_kinship_of_typed (entry, inputs->condition);
  for (guint i = 0; i < inputs->tests->len && typed < BD_KINSHIP_NESTED; i++) {
    const BdLibraryEntry *test = bd_library_find (library, bd_case_test (inputs, i)->source.id);

    if (test != NULL)
      return bd_kinship_of_entries (entry, test);
  }
  return typed;
}

int
bd_diagnosis_for_entry (const BdLibraryEntry *entry, const BdDifferential *inputs, guint preferred,
                        const GPtrArray *library)
{
  BdKinship nearest = BD_KINSHIP_NONE;
  int found = -1;

  for (guint step = 0; step < inputs->count; step++) {
    const guint i = (preferred + step) % inputs->count;
    const BdKinship kinship = kinship_of_case (entry, inputs->diagnoses[i], library);

    /* A diagnosis without a name takes an entry only while it is the one at hand. */
    if (kinship > nearest && (kinship != BD_KINSHIP_UNKNOWN || i == preferred)) {
      nearest = kinship;
      found = (int) i;
    }
  }
  return found;
}

/* Words that may mean several conditions, such as “cancer”, mean none. */
static const BdLibraryEntry *
find_typed (const GPtrArray *library, const char *typed)
{
  g_autofree char *wanted = bd_words_fold (bd_usual_condition_name (typed));
  const BdLibraryEntry *found = NULL;
  bool is_ambiguous = false;

  for (guint i = 0; i < library->len; i++) {
    const BdLibraryEntry *entry = library->pdata[i];
    const char *name = bd_library_entry_condition (entry);
    g_autofree char *words = bd_words_fold (name);

    if (g_str_equal (words, wanted))
      return entry;
    if (bd_words_may_mean (typed, name)) {
      is_ambiguous |= found != NULL && !g_str_equal (bd_library_entry_condition (found), name);
      found = entry;
    }
  }
  return is_ambiguous ? NULL : found;
}

const BdLibraryEntry *
bd_entry_for_case (const BdCase *inputs, const GPtrArray *library)
{
  const BdLibraryEntry *entry = bd_library_find (library, inputs->pretest.source.id);

  if (entry == NULL && !bd_is_blank (inputs->condition))
    entry = find_typed (library, inputs->condition);
  return entry;
}

char *
bd_entry_condition_for_case (const BdLibraryEntry *entry)
{
  return g_strdup (entry->origin == BD_ORIGIN_SHIPPED
                       ? bd_in_mid_sentence (entry->figures->condition).text
                       : entry->figures->condition);
}
