/* What is shipped must open in the language of the environment, and mean what it does in English.
 */
#include "core/case/differential/bd-overview.h"
#include "store/case/bd-examples.h"
#include "store/library/bd-library-clash.h"
#include "store/library/bd-library-index.h"
#include "store/library/bd-library-review.h"
#include "store/library/bd-library-words.h"
#include "store/library/bd-library.h"
#include "store/teaching/bd-course.h"
#include "support/bd-fixtures.h"
#include "text/common/bd-language.h"
#include "text/common/bd-locale.h"

static void
use_english (bool english)
{
  bd_fixture_use_locale (english ? "en_US.UTF-8" : "");
}

static void
assert_same_answers (const BdDifferential *english, const BdDifferential *translated)
{
  g_autoptr (BdOverview) expected = bd_overview_new (english, NULL);
  g_autoptr (BdOverview) actual = bd_overview_new (translated, NULL);

  g_assert_true (actual->is_complete);
  g_assert_cmpuint (actual->n_rows, ==, expected->n_rows);
  for (guint i = 0; i < actual->n_rows; i++) {
    g_assert_cmpfloat (actual->rows[i].assessment->probability.value, ==,
                       expected->rows[i].assessment->probability.value);
    g_assert_cmpint (actual->rows[i].assessment->verdict, ==,
                     expected->rows[i].assessment->verdict);
  }
}

static void
test_examples (gconstpointer names)
{
  for (const char *const *name = names; *name != NULL; name++) {
    use_english (true);
    g_autoptr (BdDifferential) english = bd_example_load_any (*name);
    use_english (false);
    g_autoptr (BdDifferential) translated = bd_example_load_any (*name);

    g_assert_cmpstr (translated->diagnoses[0]->condition, !=, english->diagnoses[0]->condition);
    assert_same_answers (english, translated);
  }
}

static void
test_course (void)
{
  for (guint index = 0; index < BD_N_COURSE_LESSONS; index++) {
    use_english (true);
    g_autoptr (BdLesson) english = bd_course_load (index, NULL);
    use_english (false);
    g_autoptr (BdLesson) translated = bd_course_load (index, NULL);

    g_assert_nonnull (translated);
    g_assert_cmpstr (translated->title, !=, english->title);
    for (guint i = 0; i < english->parts->len; i++)
      if (bd_lesson_part (english, i)->inputs != NULL)
        assert_same_answers (bd_lesson_part (english, i)->inputs,
                             bd_lesson_part (translated, i)->inputs);
  }
}

/* An entry that cannot be read is a critical warning, which is fatal here. */
static void
test_library (void)
{
  const BdLibraryEntry *entry = bd_library_find (bd_library_shipped (), "bnp-100");

  g_assert_cmpstr (entry->figures->condition, !=, bd_json_get_string (entry->stored, "condition"));
}

static void
test_conditions_that_only_translate_alike (void)
{
  const GPtrArray *library = bd_library_shipped ();

  for (guint i = 0; i < library->len; i++)
    for (guint j = 0; j < i; j++) {
      const BdLibraryEntry *a = library->pdata[i];
      const BdLibraryEntry *b = library->pdata[j];

      if (bd_entries_share_condition (a, b))
        g_assert_true (bd_words_overlap (bd_json_get_string (a->stored, "condition"),
                                         bd_json_get_string (b->stored, "condition")));
    }
}

static void
test_case_from_another_language (void)
{
  static const char *const names[] = { "pulmonary embolism", "Lungenembolie", "longembolie",
                                       "embolia pulmonar" };
  g_autoptr (BdCase) inputs = bd_example_load ("pulmonary-embolism");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_free (inputs->condition);
    inputs->condition = g_strdup (names[i]);

    g_autoptr (BdReview) review = bd_library_review (inputs, NULL, NULL);
    g_assert_cmpuint (review->warnings->len, ==, 0);
    g_assert_null (review->stray_condition);
  }
}

static void
test_synonyms (void)
{
  static const char *const embolism[BD_N_LANGUAGES] = {
    [BD_DUTCH] = "LE", [BD_GERMAN] = "LE", [BD_SPANISH] = "EP"
  };

  g_assert_cmpstr (bd_usual_condition_name (embolism[bd_language_of_program ()]), ==,
                   bd_library_find (bd_library_shipped (), "d-dimer-pe")->figures->condition);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  bd_locale_init ();
  g_test_add_data_func ("/shipped-languages/examples", bd_example_names (), test_examples);
  g_test_add_data_func ("/shipped-languages/differentials", bd_differential_example_names (),
                        test_examples);
  g_test_add_func ("/shipped-languages/course", test_course);
  g_test_add_func ("/shipped-languages/library", test_library);
  g_test_add_func ("/shipped-languages/alike", test_conditions_that_only_translate_alike);
  g_test_add_func ("/shipped-languages/foreign-case", test_case_from_another_language);
  g_test_add_func ("/shipped-languages/synonyms", test_synonyms);
  return g_test_run ();
}
