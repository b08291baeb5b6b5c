/* The causes of a complaint, and which conditions compete. */
#include "core/case/differential/bd-overview.h"
#include "store/case/bd-examples.h"
#include "store/library/bd-library-causes.h"
#include "store/library/bd-library-conditions.h"
#include "store/library/bd-library-index.h"
#include "store/library/bd-library-review.h"
#include "store/library/bd-library-use.h"
#include "store/library/bd-library.h"
#include "support/bd-fixtures.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/case/differential/bd-overview-text.h"

static const BdLibraryEntry *
shipped (const char *id)
{
  const BdLibraryEntry *entry = bd_library_find (bd_library_shipped (), id);

  g_assert_nonnull (entry);
  return entry;
}

static void
test_sets (void)
{
  static const struct {
    const char *complaint;
    guint sets;
    guint in_study;
  } cases[] = {
    { "Chest pain", 3, 4 },     { "Fainting", 1, 3 },  { "Breathlessness", 3, 4 },
    { "Anxiety", 1, 0 },        { "Low mood", 0, 0 },  { "Blocked nose", 0, 0 },
    { "Abdominal pain", 3, 6 }, { "Screening", 0, 0 }, { "No such complaint", 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GArray) sets = bd_causes_of_complaint (bd_library_shipped (), cases[i].complaint);

    g_assert_cmpuint (sets->len, ==, cases[i].sets);
    if (sets->len == 0)
      continue;

    const BdCauses *first = &g_array_index (sets, BdCauses, 0);
    g_assert_cmpuint (first->is_one_study ? first->entries->len : 0, ==, cases[i].in_study);
  }
}

static void
assert_warns_of_mixing (const BdDifferential *inputs, bool warns)
{
  g_autoptr (BdOverview) overview = bd_overview_new (inputs, NULL);
  g_autoptr (GPtrArray) reviews = bd_overview_review (overview, bd_library_review, NULL);
  g_autofree char *text = bd_overview_report_text (overview, reviews, false);
  g_autofree char *note = bd_overview_chart_note (overview, reviews);

  g_assert_cmpint (strstr (text, "different groups of people") != NULL, ==, warns);
  g_assert_cmpint (strstr (note, "different groups of people") != NULL, ==, warns);
  bd_assert_contains (note, " – Pre-test probability: Single German study");
}

static void
test_differential (void)
{
  g_autoptr (GArray) sets = bd_causes_of_complaint (bd_library_shipped (), "Chest pain");
  GPtrArray *entries = g_array_index (sets, BdCauses, 0).entries;
  g_autoptr (BdDifferential) inputs = bd_differential_of_causes (entries, "Chest pain");
  g_autoptr (BdOverview) overview = bd_overview_new (inputs, NULL);

  g_assert_null (inputs->notes);
  g_assert_cmpfloat_with_epsilon (overview->other, 1 - 0.466 - 0.111 - 0.095 - 0.036, 1e-12);
  for (guint i = 0; i < inputs->count; i++)
    g_assert_cmpstr (inputs->diagnoses[i]->pretest.source.citation, ==, "Eur J Gen Pract, 2009");

  g_ptr_array_add (entries, (gpointer) shipped ("pe-pc"));
  g_autoptr (BdDifferential) mixed = bd_differential_of_causes (entries, "Chest pain");

  g_assert_null (mixed->notes);
  assert_warns_of_mixing (mixed, true);
  bd_differential_remove (mixed, mixed->count - 1);
  assert_warns_of_mixing (mixed, false);
}

static void
test_absent_finding (void)
{
  g_autoptr (BdCase) inputs = bd_case_new ();

  bd_library_entry_apply (shipped ("st-depression-acs"), BD_NO_PREVALENCE, inputs);

  g_autoptr (BdReview) review = bd_library_review (inputs, NULL, NULL);
  bd_assert_contains (review->caveats[0], "no ratio for its absence");
}

static void
test_kinship (void)
{
  static const struct {
    const char *a, *b;
    BdKinship kinship;
  } cases[] = {
    { "mi-suspected-ed", "acs-suspected-ed", BD_KINSHIP_NESTED },
    { "mi-suspected-ed", "mace-ed", BD_KINSHIP_NESTED },
    { "cancer-tiredness-pc", "serious-disease-tiredness-pc", BD_KINSHIP_NESTED },
    { "pe-ed-us", "d-dimer-pe", BD_KINSHIP_SAME },
    { "heart", "d-dimer-pe", BD_KINSHIP_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const BdLibraryEntry *a = shipped (cases[i].a);
    const BdLibraryEntry *b = shipped (cases[i].b);

    g_assert_cmpint (bd_kinship_of_entries (a, b), ==, cases[i].kinship);
    g_assert_cmpint (bd_kinship_of_entries (b, a), ==, cases[i].kinship);
  }
  g_assert_cmpint (bd_kinship_of_typed (shipped ("mi-suspected-ed"), "ACS"), ==, BD_KINSHIP_NESTED);
}

static void
test_synonyms (void)
{
  static const struct {
    const char *typed, *id;
    BdKinship kinship;
  } cases[] = {
    { "Strep throat", "exposure-strep", BD_KINSHIP_SAME },
    { "heart attack", "mi-suspected-ed", BD_KINSHIP_SAME },
    { "heart attack", "acs-suspected-ed", BD_KINSHIP_NESTED },
    /* These only help a search. */
    { "tonsillitis", "exposure-strep", BD_KINSHIP_NONE },
    { "blood clot", "d-dimer-pe", BD_KINSHIP_NONE },
    /* Spanish and Dutch for a pulmonary embolism, but not in English. */
    { "EP", "d-dimer-pe", BD_KINSHIP_NONE },
    { "LE", "d-dimer-pe", BD_KINSHIP_NONE },
  };

  const GPtrArray *library = bd_library_shipped ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (json_t) object =
        json_pack ("{ss ss ss sf sf}", "id", "own", "name", "Made-up swab", "condition",
                   cases[i].typed, "sensitivity", 0.9, "specificity", 0.8);
    g_autoptr (BdLibraryEntry) own = bd_library_entry_from_json (object, BD_ORIGIN_OWN, NULL);

    g_assert_cmpint (bd_kinship_of_entries (own, shipped (cases[i].id)), ==, cases[i].kinship);
    g_assert_cmpint (bd_kinship_of_typed (shipped (cases[i].id), cases[i].typed), ==,
                     cases[i].kinship);
  }
  for (guint i = 0; i < library->len; i++) {
    const char *name = ((const BdLibraryEntry *) library->pdata[i])->figures->condition;

    g_assert_cmpstr (bd_usual_condition_name (name), ==, name);
  }
}

static void
test_routing (void)
{
  g_autoptr (BdDifferential) inputs = bd_example_load_any ("chest-pain");
  const GPtrArray *library = bd_library_shipped ();

  g_assert_cmpint (bd_diagnosis_for_entry (shipped ("ctca-cad"), inputs, 3, library), ==, 1);
  g_assert_cmpint (
      bd_diagnosis_for_entry (shipped ("chest-wall-tenderness-mi"), inputs, 0, library), ==, 3);
  g_assert_cmpint (bd_diagnosis_for_entry (shipped ("d-dimer-pe"), inputs, 0, library), ==, -1);
}

static void
test_example (void)
{
  g_autoptr (BdDifferential) inputs = bd_example_load_any ("chest-pain");
  g_autoptr (BdOverview) overview = bd_overview_new (inputs, NULL);
  const double total = 1 - 0.036 + 0.036 * 2.6;

  g_assert_null (bd_example_load ("chest-pain"));
  for (guint i = 0; i < inputs->count; i++) {
    const BdCase *diagnosis = inputs->diagnoses[i];
    g_autoptr (BdReview) review = bd_library_review (diagnosis, NULL, NULL);

    g_assert_null (diagnosis->unknown);
    g_assert_cmpuint (review->warnings->len, ==, 0);
    g_assert_cmpfloat (bd_case_pretest (diagnosis).value, ==,
                       bd_case_pretest (shipped (diagnosis->pretest.source.id)->figures).value);
  }
  g_assert_cmpfloat_with_epsilon (overview->other, 0.292 / total, 1e-12);
  g_assert_cmpint (overview->rows[0].assessment->verdict, ==, BD_VERDICT_WAIT);
  g_assert_cmpint (overview->rows[3].assessment->verdict, ==, BD_VERDICT_ACT);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/library-causes/sets", test_sets);
  g_test_add_func ("/library-causes/differential", test_differential);
  g_test_add_func ("/library-causes/absent-finding", test_absent_finding);
  g_test_add_func ("/library-causes/kinship", test_kinship);
  g_test_add_func ("/library-causes/routing", test_routing);
  g_test_add_func ("/library-causes/example", test_example);
  g_test_add_func ("/library-causes/synonyms", test_synonyms);
  return g_test_run ();
}
