#include "store/library/bd-library-use.h"

#include "core/case/bd-check.h"
#include "store/library/bd-library-conditions.h"
#include "text/common/bd-strings.h"
#include "text/library/bd-library-text.h"

/* Appends @test without what belongs to one patient or to one file. */
static BdTest *
add_bare_test (BdCase *target, const BdTest *test)
{
  BdTest *copy = bd_case_add_test_copy (target, test);

  copy->result = BD_PENDING;
  copy->harm = NAN;
  copy->counted_anyway = false;
  bd_set_str (&copy->related, NULL);
  bd_source_clear (&copy->source);
  bd_set_str (&copy->unknown, NULL);
  return copy;
}

static void
copy_pretest (BdCase *target, const BdCase *inputs)
{
  bd_set_str (&target->setting, inputs->setting);
  bd_pretest_clear (&target->pretest);
  target->pretest = bd_pretest_copy (&inputs->pretest);
}

BdCase *
bd_figures_of_test (const BdCase *inputs, guint index)
{
  BdCase *figures = bd_case_new ();

  figures->condition = g_strdup (inputs->condition);
  bd_pretest_set_probability (&figures->pretest, BD_ANY_PRETEST);
  add_bare_test (figures, bd_case_test (inputs, index));
  return figures;
}

BdCase *
bd_figures_of_pretest (const BdCase *inputs)
{
  BdCase *figures = bd_case_new ();

  figures->condition = g_strdup (inputs->condition);
  copy_pretest (figures, inputs);
  bd_pretest_drop_origin (&figures->pretest);
  return figures;
}

BdCase *
bd_figures_of_treatment (const BdCase *inputs, guint index)
{
  BdCase *figures = bd_case_new ();
  BdCost *copy = bd_case_add_cost_copy (figures, bd_case_cost (inputs, index));

  figures->condition = g_strdup (inputs->condition);
  bd_pretest_set_probability (&figures->pretest, BD_ANY_PRETEST);
  bd_source_clear (&copy->source);
  bd_set_str (&copy->unknown, NULL);
  return figures;
}

bool
bd_library_entry_fits (const BdLibraryEntry *self, const BdCase *target)
{
  return (self->kind != BD_ENTRY_TEST || target->tests->len < BD_MAX_TESTS) &&
         (self->kind != BD_ENTRY_TREATMENT || target->costs->len < BD_MAX_COSTS);
}

static BdSource
source_of (const BdLibraryEntry *self)
{
  const char *citation = self->details[BD_DETAIL_CITATION];

  return (BdSource){ g_strdup (self->id),
                     bd_treatment_citation (citation, self->harms_source.citation),
                     g_strdup (self->details[BD_DETAIL_LINK]) };
}

static void
apply_test (const BdLibraryEntry *self, int prevalence, BdCase *target)
{
  if (bd_has_lone_blank_test (target))
    bd_case_remove (target, BD_LIST_TESTS, 0);

  BdTest *test = add_bare_test (target, bd_library_entry_test (self));
  bd_set_str (&test->name, self->title);
  test->source = source_of (self);

  if (prevalence != BD_NO_PREVALENCE) {
    const BdSetting *study = bd_case_setting (self->figures, (guint) prevalence);

    bd_set_str (&target->setting, study->name);
    bd_pretest_set_probability (&target->pretest, study->pretest);
  }
}

static bool
has_lone_blank_cost (const BdCase *inputs)
{
  if (inputs->costs->len != 1 || !bd_is_blank (bd_case_cost (inputs, 0)->name))
    return false;

  g_autoptr (GArray) numbers = bd_case_list_numbers (inputs, BD_OWNER_COST, 0);
  for (guint i = 0; i < numbers->len; i++)
    if (!isnan (bd_case_get_number (inputs, g_array_index (numbers, BdAddress, i))))
      return false;
  return true;
}

/* An entry names its treatment by a noun, which would not fit the sentences about an action. */
static void
apply_treatment (const BdLibraryEntry *self, BdCase *target)
{
  if (has_lone_blank_cost (target))
    bd_case_remove (target, BD_LIST_COSTS, 0);
  if (bd_is_blank (target->action))
    bd_set_str (&target->action, g_dpgettext2 (NULL, "data", "treating"));
  bd_case_add_cost_copy (target, bd_case_cost (self->figures, 0))->source = source_of (self);
}

void
bd_library_entry_apply (const BdLibraryEntry *self, int prevalence, BdCase *target)
{
  g_return_if_fail (bd_library_entry_fits (self, target));

  if (bd_is_blank (target->condition)) {
    g_free (target->condition);
    target->condition = bd_entry_condition_for_case (self);
  }
  if (self->kind == BD_ENTRY_TEST) {
    apply_test (self, prevalence, target);
  } else if (self->kind == BD_ENTRY_TREATMENT) {
    apply_treatment (self, target);
  } else {
    copy_pretest (target, self->figures);
    target->pretest.source = source_of (self);
  }
}
