#include "store/library/bd-library-review.h"

#include "core/case/bd-related.h"
#include "store/library/bd-library-causes.h"
#include "store/library/bd-library-clash.h"
#include "store/library/bd-library-conditions.h"
#include "store/library/bd-library.h"
#include "text/common/bd-language.h"
#include "text/library/bd-clash-text.h"
#include "text/library/bd-library-text.h"

typedef struct {
  const BdCase *inputs;
  const BdAssessment *assessment; /* NULL unless it is that of the inputs */
  BdSourcedTest tests[BD_MAX_TESTS];
  guint n_tests;
  const BdLibraryEntry *pretest; /* NULL, like each treatment, unless the library has it */
  const BdLibraryEntry *treatments[BD_MAX_COSTS];
  GPtrArray *own_entries; /* NULL while the shipped ones are enough */
  BdClash clashes[BD_N_CLASH_KINDS];
  GPtrArray *warnings;
} Reviewer;

static const BdLibraryEntry *
look_up (Reviewer *self, const BdSource *source)
{
  if (bd_is_blank (source->id))
    return NULL;

  const BdLibraryEntry *entry = bd_library_find (bd_library_shipped (), source->id);
  if (entry == NULL) {
    if (self->own_entries == NULL)
      self->own_entries = bd_library_load (NULL);
    entry = bd_library_find (self->own_entries, source->id);
  }
  return entry;
}

static void
look_up_all (Reviewer *self)
{
  self->pretest = look_up (self, &self->inputs->pretest.source);
  for (guint i = 0; i < self->n_tests; i++) {
    const BdTest *test = bd_case_test (self->inputs, i);
    const BdLibraryEntry *entry = look_up (self, &test->source);

    self->tests[i] =
        (BdSourcedTest){ test, entry != NULL && entry->kind == BD_ENTRY_TEST ? entry : NULL };
  }
  for (guint i = 0; i < MIN (self->inputs->costs->len, BD_MAX_COSTS); i++)
    if (bd_cost_has_effects (bd_case_cost (self->inputs, i)))
      self->treatments[i] = look_up (self, &bd_case_cost (self->inputs, i)->source);
}

static bool
is_accepted (const Reviewer *self, const BdClash *clash)
{
  return bd_case_test (self->inputs, clash->tests[0])->counted_anyway ||
         bd_case_test (self->inputs, clash->tests[1])->counted_anyway;
}

/* Other results can raise the probability that a test meets, but cannot make it low enough. */
static double
probability_met (const Reviewer *self, guint index)
{
  return fmax (bd_case_pretest (self->inputs).value,
               self->assessment != NULL ? self->assessment->steps[index].before.value : NAN);
}

/* One of a kind is enough: the next shows once that one is settled. */
static void
note_clash (Reviewer *self, BdClash clash)
{
  BdClash *kept = &self->clashes[clash.kind];

  if (kept->kind == BD_CLASH_NONE || (is_accepted (self, kept) && !is_accepted (self, &clash)))
    *kept = clash;
}

/* A probability that was kept from a score still holds what that score counted. */
static const BdScore *
score_behind_pretest (const Reviewer *self)
{
  return self->inputs->pretest.score == NULL && self->pretest != NULL
             ? self->pretest->figures->pretest.score
             : self->inputs->pretest.score;
}

static bool
competes_with_pretest (const Reviewer *self, const BdLibraryEntry *entry)
{
  return entry != NULL && self->pretest != NULL &&
         bd_kinship_of_entries (entry, self->pretest) == BD_KINSHIP_NONE;
}

static void
find_clashes (Reviewer *self)
{
  const BdScore *score = score_behind_pretest (self);

  for (guint b = 0; b < self->n_tests; b++) {
    const BdLibraryEntry *entry = self->tests[b].entry;

    if (entry != NULL && probability_met (self, b) >= entry->pretest_below)
      note_clash (self, (BdClash){ BD_CLASH_PRETEST, { b, b } });
    if (score != NULL && bd_score_counts_test (score, self->pretest, &self->tests[b]))
      note_clash (self, (BdClash){ BD_CLASH_SCORE, { b, b } });
    for (guint a = 0; a < b; a++) {
      const BdClashKind kind = bd_clash_between (&self->tests[a], &self->tests[b]);

      if (kind == BD_CLASH_CONDITIONS || !bd_tests_are_related (self->inputs, a, b))
        note_clash (self, (BdClash){ kind, { a, b } });
    }
  }
  for (guint i = 0; i < self->n_tests; i++)
    if (competes_with_pretest (self, self->tests[i].entry))
      note_clash (self, (BdClash){ BD_CLASH_CONDITIONS, { i, i } });
}

static char *
clash_warning (const Reviewer *self, const BdClash *clash)
{
  const guint a = clash->tests[0];
  const guint b = clash->tests[1];

  switch (clash->kind) {
  case BD_CLASH_SAME_NAME:
    return is_accepted (self, clash) ? NULL : bd_same_name_warning (self->inputs, a, b);
  case BD_CLASH_PRETEST:
    return bd_pretest_limit_warning (self->inputs, a, self->tests[a].entry->pretest_below,
                                     probability_met (self, a));
  case BD_CLASH_SCORE:
    return bd_score_overlap_warning (self->inputs, score_behind_pretest (self), a);
  case BD_CLASH_SAME_TEST:
    return bd_same_test_warning (self->inputs, a, b);
  case BD_CLASH_PART:
    return bd_entry_is_part_of (self->tests[a].entry, self->tests[b].entry)
               ? bd_part_warning (self->inputs, a, b)
               : bd_part_warning (self->inputs, b, a);
  case BD_CLASH_CONDITIONS:
    if (a == b)
      return bd_unrelated_pretest_warning (self->inputs, a,
                                           self->tests[a].entry->figures->condition,
                                           self->pretest->figures->condition);
    return bd_unrelated_tests_warning (self->inputs, a, self->tests[a].entry->figures->condition, b,
                                       self->tests[b].entry->figures->condition);
  case BD_CLASH_NONE:
  case BD_CLASH_COMPETITOR:
    break;
  }
  return NULL;
}

/* Called from the gravest kind down. */
static void
warn_of_clash (Reviewer *self, BdClashKind kind, BdReview *review)
{
  BdClash *clash = &self->clashes[kind];
  char *warning = clash_warning (self, clash);

  if (warning == NULL)
    return;
  g_ptr_array_add (self->warnings, warning);
  clash->warning = warning;
  if (review->clash.kind == BD_CLASH_NONE && !is_accepted (self, clash))
    review->clash = *clash;
}

/* Tests are set against each other as clashes, so here the first speaks for them all,
 * unless it clashes with the pre-test probability. */
static void
warn_of_mixed_entries (Reviewer *self)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  for (guint i = 0; i < self->n_tests && entries->len == 0; i++)
    if (self->tests[i].entry != NULL && !competes_with_pretest (self, self->tests[i].entry))
      g_ptr_array_add (entries, (gpointer) self->tests[i].entry);
  if (self->pretest != NULL)
    g_ptr_array_add (entries, (gpointer) self->pretest);
  for (guint i = 0; i < BD_MAX_COSTS; i++)
    if (self->treatments[i] != NULL)
      g_ptr_array_add (entries, (gpointer) self->treatments[i]);
  for (guint i = 1; i < entries->len; i++) {
    const BdLibraryEntry *first = entries->pdata[0];
    const BdLibraryEntry *other = entries->pdata[i];

    if (!bd_entries_share_condition (first, other))
      g_ptr_array_add (self->warnings,
                       bd_mixed_entries_warning (first->title, first->figures->condition,
                                                 other->title, other->figures->condition));
  }
}

/* The case may have taken its condition from the library in another language. */
static BdKinship
kinship_of_condition (const BdLibraryEntry *entry, const char *condition)
{
  const BdKinship as_typed = bd_kinship_of_typed (entry, condition);

  if (as_typed == BD_KINSHIP_SAME)
    return as_typed;

  const BdKinship in_english =
      bd_kinship_of_typed (entry, bd_translate_shipped (BD_ENGLISH, condition));
  return MAX (as_typed, in_english);
}

static void
warn_of_other_condition (Reviewer *self)
{
  const char *condition = self->inputs->condition;

  for (guint i = 0; i < self->n_tests && !bd_is_blank (condition); i++) {
    const BdLibraryEntry *entry = self->tests[i].entry;

    if (entry != NULL && kinship_of_condition (entry, condition) != BD_KINSHIP_SAME) {
      g_ptr_array_add (self->warnings,
                       bd_other_condition_warning (self->inputs, i, entry->figures->condition));
      return;
    }
  }
}

/* The entry that says what the case is about; NULL if only the typed condition does. */
static const BdLibraryEntry *
leading_entry (const Reviewer *self)
{
  if (self->pretest != NULL)
    return self->pretest;
  for (guint i = 0; i < self->n_tests; i++)
    if (self->tests[i].entry != NULL &&
        kinship_of_condition (self->tests[i].entry, self->inputs->condition) != BD_KINSHIP_NONE)
      return self->tests[i].entry;
  return NULL;
}

static void
find_strays (const Reviewer *self, BdReview *review)
{
  const BdLibraryEntry *leader = leading_entry (self);
  const BdLibraryEntry *stray = NULL;

  for (guint i = 0; i < self->n_tests && stray == NULL; i++) {
    const BdLibraryEntry *entry = self->tests[i].entry;

    if (entry != NULL && !self->tests[i].test->counted_anyway &&
        (leader == NULL || bd_kinship_of_entries (entry, leader) == BD_KINSHIP_NONE))
      stray = entry;
  }
  if (stray == NULL)
    return;
  review->stray_condition = bd_entry_condition_for_case (stray);
  for (guint i = 0; i < self->n_tests; i++)
    review->is_stray[i] = self->tests[i].entry != NULL &&
                          bd_kinship_of_entries (self->tests[i].entry, stray) != BD_KINSHIP_NONE;
}

/* Returns its caveat, and credits the shipped library if that is where @entry is from. */
static char *
note_use (const BdLibraryEntry *entry, BdReview *review)
{
  if (entry != NULL && entry->origin == BD_ORIGIN_SHIPPED)
    review->provenance = bd_library_provenance ();
  return entry != NULL ? bd_caveat_phrase (entry->details[BD_DETAIL_CAVEAT]) : NULL;
}

static void
describe_sources (const Reviewer *self, BdReview *review)
{
  review->pretest_caveat = note_use (self->pretest, review);
  if (self->pretest != NULL)
    review->pretest_people = bd_entry_people_key (self->pretest);
  for (guint i = 0; i < BD_MAX_COSTS; i++)
    review->cost_caveats[i] = note_use (self->treatments[i], review);
  for (guint i = 0; i < self->n_tests; i++) {
    const BdLibraryEntry *entry = self->tests[i].entry;

    review->caveats[i] = note_use (entry, review);
    if (entry != NULL && bd_test_is_finding (self->tests[i].test) &&
        bd_test_is_finding (bd_library_entry_test (entry)) &&
        self->tests[i].test->result == BD_PENDING) {
      g_autofree char *own = review->caveats[i];

      review->caveats[i] = bd_finding_caveat (own);
    }
    if (entry != NULL)
      review->studied_in[i] = bd_studied_in_phrase (entry->details[BD_DETAIL_STUDIED_IN]);
  }
}

BdReview *
bd_library_review (const BdCase *inputs, const BdAssessment *assessment, GPtrArray *file_warnings)
{
  BdReview *review = bd_review_new (inputs, assessment, file_warnings);
  Reviewer self = { .inputs = inputs,
                    .assessment =
                        assessment != NULL && assessment->inputs == inputs ? assessment : NULL,
                    .n_tests = MIN (inputs->tests->len, BD_MAX_TESTS),
                    .warnings = g_ptr_array_new_with_free_func (g_free) };

  look_up_all (&self);
  find_clashes (&self);
  warn_of_clash (&self, BD_CLASH_CONDITIONS, review);
  warn_of_clash (&self, BD_CLASH_SAME_TEST, review);
  warn_of_clash (&self, BD_CLASH_PART, review);
  warn_of_clash (&self, BD_CLASH_SCORE, review);
  warn_of_clash (&self, BD_CLASH_PRETEST, review);
  warn_of_mixed_entries (&self);
  review->n_conflicts = self.warnings->len;
  warn_of_clash (&self, BD_CLASH_SAME_NAME, review);
  if (self.clashes[BD_CLASH_CONDITIONS].kind == BD_CLASH_NONE)
    warn_of_other_condition (&self);
  g_ptr_array_extend_and_steal (self.warnings, review->warnings);
  review->warnings = self.warnings;
  find_strays (&self, review);
  describe_sources (&self, review);
  g_clear_pointer (&self.own_entries, g_ptr_array_unref);
  return review;
}
