#include "model/data/bd-data-edits.h"

#include "core/case/bd-case.h"
#include "core/case/bd-check.h"
#include "core/case/bd-related.h"
#include "model/case/bd-edits.h"
#include "text/common/bd-names.h"
#include "text/data/bd-bands-text.h"
#include "text/data/bd-data-text.h"
#include "text/data/bd-pair-text.h"

#include <glib/gi18n.h>

double
bd_case_single_ratio (const BdCase *inputs)
{
  for (guint i = 0; i < inputs->costs->len; i++) {
    const BdRange ratio = bd_cost_ratio (bd_case_cost (inputs, i));

    if (ratio.low == ratio.high && ratio.low >= 0)
      return ratio.low;
  }
  return NAN;
}

static const char *
groups_error_message (const BdCohort *cohort)
{
  if (cohort->groups->len > BD_MAX_SETTINGS)
    return _ ("A case holds at most 20 settings. Group by a column with fewer values.");
  if (bd_cohort_singles_out (cohort))
    return _ ("A group of one person is not a total, and would put a patient into the case. Group "
              "by another column.");
  return NULL;
}

bool
bd_cohort_offers (const BdCohort *cohort, BdTake what)
{
  if (what == BD_TAKE_LEVELS) {
    g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);

    return bands->len > 0;
  }
  return what == BD_TAKE_PREVALENCE || (what == BD_TAKE_GROUPS && cohort->groups->len > 0) ||
         (what == BD_TAKE_CUT && cohort->roc != NULL) ||
         (what == BD_TAKE_PAIR && cohort->pair != NULL);
}

/* Takes @name and @citation. */
static BdTest *
add_pending (BdCase *target, char *name, char *citation)
{
  BdTest *test = bd_case_add_test (target);

  test->name = name;
  test->result = BD_PENDING;
  test->source.citation = citation;
  return test;
}

static void
add_pair (BdCase *target, const BdCut *cut)
{
  const BdPairCut pair = bd_pair_cut (cut->cohort->pair, cut->ratio);
  const double overlap = isnan (pair.overlap.value) ? 0 : pair.overlap.value;

  for (int i = 0; i < 2; i++) {
    const BdCut own = { cut->cohort,
                        pair.pair->tests[i].is_yes_no ? BD_CUT_YES_NO : BD_CUT_BY_RATIO };

    bd_test_set_counts (add_pending (target, bd_pair_cut_name (&pair, i), bd_cut_citation (&own)),
                        pair.counts[i]);
  }
  /* Rounding up to 1 would rule out results that were seen. */
  bd_case_relate (target, 0, 1, overlap > 0.999 ? overlap : round (overlap * 1000) / 1000);
}

static void
add_levels (BdCase *target, const BdCohort *cohort)
{
  g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);
  g_autofree BdResultFigures *results = g_new0 (BdResultFigures, bands->len);
  BdTest *test = add_pending (target, g_strdup (bd_name (cohort->score_name, "").text),
                              bd_cut_citation (&(BdCut){ cohort, BD_CUT_YES_NO }));

  test->form = &bd_test_form_level_counts;
  for (guint i = 0; i < bands->len; i++) {
    bd_test_add_level (test)->name =
        bd_score_band_name (bands, i, (const char *const *) cohort->grades);
    results[i].sick = g_array_index (bands, BdBand, i).with;
    results[i].well = g_array_index (bands, BdBand, i).without;
  }
  test->form->restate (test, results);
}

/* A new case that holds only the tests to be taken. */
static BdCase *
list_tests (BdTake what, const BdCut *cut)
{
  BdCase *list = bd_case_new ();

  if (what == BD_TAKE_CUT)
    bd_test_set_counts (add_pending (list, bd_cut_name (cut), bd_cut_citation (cut)), cut->counts);
  else if (what == BD_TAKE_PAIR)
    add_pair (list, cut);
  else if (what == BD_TAKE_LEVELS)
    add_levels (list, cut->cohort);
  return list;
}

static bool
is_same_test (const BdTest *a, const BdTest *b)
{
  if (g_strcmp0 (a->name, b->name) != 0 || a->form != b->form ||
      bd_test_count_results (a) != bd_test_count_results (b))
    return false;
  for (int i = 0; i < (int) bd_test_count_results (a); i++) {
    const BdResultFigures one = bd_test_result (a, i);
    const BdResultFigures other = bd_test_result (b, i);

    if (one.sick != other.sick || one.well != other.well)
      return false;
  }
  return true;
}

/* Its place in @inputs, or −1. */
static int
find_test (const BdCase *inputs, const BdTest *test)
{
  for (guint i = 0; i < inputs->tests->len; i++)
    if (is_same_test (bd_case_test (inputs, i), test))
      return (int) i;
  return -1;
}

static bool
tells_people_apart (const BdTest *test)
{
  guint seen = 0;

  for (int i = 0; i < (int) bd_test_count_results (test); i++)
    seen += bd_test_result (test, i).sick + bd_test_result (test, i).well > 0;
  return seen > 1;
}

const char *
bd_take_error_message (const BdCase *inputs, BdTake what, const BdCut *cut)
{
  if (what == BD_TAKE_GROUPS)
    return groups_error_message (cut->cohort);

  g_autoptr (BdCase) list = list_tests (what, cut);
  guint total = inputs->tests->len;

  if (what == BD_TAKE_PAIR && is_same_test (bd_case_test (list, 0), bd_case_test (list, 1)))
    return _ ("Choose two different tests.");
  for (guint i = 0; i < list->tests->len; i++) {
    const BdTest *test = bd_case_test (list, i);
    const int place = find_test (inputs, test);

    if (!tells_people_apart (test))
      return _ ("With the same result for everybody there is no test to add.");
    if (test->levels->len > BD_MAX_LEVELS)
      return _ ("There can be at most 50 bands.");
    if (place >= 0 && what != BD_TAKE_PAIR)
      return _ ("This test is in the case.");
    if (place >= 0 && bd_case_group_of (inputs, (guint) place) != NULL)
      return _ ("The case already has this overlap, or another for one of these tests.");
    total += place < 0;
  }
  return total <= BD_MAX_TESTS ? NULL : _ ("A case holds at most 50 tests.");
}

bool
bd_take_brings_prevalence (const BdCase *inputs, BdTake what)
{
  g_autoptr (GArray) numbers = bd_case_list_numbers (inputs, BD_OWNER_CASE, 0);

  for (guint i = 0; i < numbers->len; i++)
    if (!isnan (bd_case_get_number (inputs, g_array_index (numbers, BdAddress, i))))
      return false;
  return what != BD_TAKE_PREVALENCE && what != BD_TAKE_GROUPS;
}

/* Whether r chose the cut-off of what is taken. */
static bool
rests_on_ratio (BdTake what, const BdCut *cut)
{
  return what == BD_TAKE_PAIR ? !isnan (cut->ratio)
                              : what == BD_TAKE_CUT && cut->rule == BD_CUT_BY_RATIO;
}

bool
bd_case_suits_cohort (const BdCase *inputs, const BdCohort *cohort)
{
  const BdValues *pretest = &inputs->pretest.values;

  return (bd_is_blank (inputs->condition) && bd_take_brings_prevalence (inputs, BD_TAKE_CUT)) ||
         (bd_values_get_number (pretest, &bd_field_pretest_cases) == cohort->cases &&
          bd_values_get_number (pretest, &bd_field_pretest_total) == cohort->used);
}

/* One of a pair that is there already is related to the other, and not counted twice. Returns the
 * place of the last test. */
static guint
give_tests (BdCase *target, BdTake what, const BdCut *cut)
{
  g_autoptr (BdCase) list = list_tests (what, cut);
  guint places[2] = { 0 };

  if (bd_take_brings_prevalence (target, what))
    bd_cohort_give_pretest (cut->cohort, target);
  if (bd_has_lone_blank_test (target))
    bd_case_remove (target, BD_LIST_TESTS, 0);
  for (guint i = 0; i < list->tests->len; i++) {
    const int place = find_test (target, bd_case_test (list, i));

    places[i] = place >= 0 ? (guint) place : target->tests->len;
    if (place < 0)
      g_clear_pointer (&bd_case_add_test_copy (target, bd_case_test (list, i))->related, g_free);
  }
  if (what == BD_TAKE_PAIR)
    bd_case_relate (target, places[0], places[1], bd_case_group_of (list, 0)->overlap);
  return places[what == BD_TAKE_PAIR];
}

/* Returns the place of what it gave, in its list. */
static guint
give (BdCase *target, BdTake what, const BdCut *cut)
{
  if (rests_on_ratio (what, cut) && target->costs->len == 0)
    bd_cost_set_ratio (bd_case_add_cost (target), (BdRange){ cut->ratio, cut->ratio });
  if (what == BD_TAKE_PREVALENCE)
    bd_cohort_give_pretest (cut->cohort, target);
  else if (what == BD_TAKE_GROUPS)
    bd_cohort_give_settings (cut->cohort, target);
  else
    return give_tests (target, what, cut);
  return 0;
}

void
bd_edit_take (BdDocument *document, BdTake what, const BdCut *cut)
{
  if (bd_take_error_message (bd_document_case (document), what, cut) != NULL)
    return;

  BdCase *edited = bd_document_copy (document);
  const guint place = give (edited, what, cut);

  if (what == BD_TAKE_PREVALENCE)
    bd_document_commit (document, edited, NULL);
  else
    bd_document_commit_selecting (document, edited,
                                  what == BD_TAKE_GROUPS ? BD_LIST_SETTINGS : BD_LIST_TESTS, place);
}

BdCase *
bd_case_from_data (BdTake what, const BdCut *cut)
{
  g_autoptr (BdCase) inputs = bd_blank_case ();

  if (bd_take_error_message (inputs, what, cut) != NULL)
    return NULL;
  give (inputs, what, cut);
  return g_steal_pointer (&inputs);
}
