#include "model/case/bd-stray-edits.h"

#include "core/case/bd-related.h"
#include "model/case/bd-differential-edits.h"
#include "text/common/bd-names.h"

int
bd_home_of_strays (BdDocument *document)
{
  const BdDifferential *inputs = bd_document_differential (document);
  const char *condition = bd_document_review (document)->stray_condition;

  for (guint i = 0; i < inputs->count && condition != NULL; i++) {
    if (i == bd_document_diagnosis (document) || bd_is_blank (inputs->diagnoses[i]->condition))
      continue;

    g_autofree char *wanted = bd_label_key (condition);
    g_autofree char *name = bd_label_key (inputs->diagnoses[i]->condition);
    if (strstr (name, wanted) != NULL)
      return (int) i;
  }
  return -1;
}

bool
bd_can_move_strays (BdDocument *document)
{
  const BdReview *review = bd_document_review (document);
  const int home = bd_home_of_strays (document);

  if (home < 0)
    return review->stray_condition != NULL && bd_can_add_diagnosis (document);

  guint count = bd_document_differential (document)->diagnoses[home]->tests->len;
  for (guint i = 0; i < BD_MAX_TESTS; i++)
    count += review->is_stray[i];
  return count <= BD_MAX_TESTS;
}

/* Those that overlap with each other go on doing so. */
static void
copy_strays (const BdCase *from, const bool *is_stray, BdCase *to)
{
  guint places[BD_MAX_TESTS] = { 0 };

  for (guint b = 0; b < from->tests->len; b++) {
    if (!is_stray[b])
      continue;

    BdTest *copy = bd_case_add_test_copy (to, bd_case_test (from, b));
    g_clear_pointer (&copy->related, g_free);
    places[b] = to->tests->len - 1;
    for (guint a = 0; a < b; a++)
      if (is_stray[a] && bd_tests_are_related (from, a, b) && bd_case_group_of (from, b) != NULL)
        bd_case_relate (to, places[a], places[b], bd_case_group_of (from, b)->overlap);
  }
}

void
bd_edit_move_strays (BdDocument *document)
{
  g_return_if_fail (bd_can_move_strays (document));

  const BdReview *review = bd_document_review (document);
  const int home = bd_home_of_strays (document);
  BdDifferential *edited = bd_differential_copy (bd_document_differential (document));
  BdCase *from = bd_document_copy (document);
  BdCase *to = home >= 0 ? bd_case_copy (edited->diagnoses[home]) : bd_blank_diagnosis (document);

  copy_strays (from, review->is_stray, to);
  for (guint i = from->tests->len; i-- > 0;) {
    if (review->is_stray[i]) {
      bd_case_unrelate (from, i);
      bd_case_remove (from, BD_LIST_TESTS, i);
    }
  }
  bd_differential_replace (edited, bd_document_diagnosis (document), from);
  if (home >= 0) {
    bd_differential_replace (edited, (guint) home, to);
  } else {
    to->condition = g_strdup (review->stray_condition);
    bd_differential_add (edited, to);
  }
  bd_document_commit_differential (
      document, edited, (BdFocus){ home >= 0 ? (guint) home : edited->count - 1, false }, NULL);
}
