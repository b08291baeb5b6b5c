#include "model/case/bd-edits.h"

#include "store/case/bd-examples.h"

#include <glib/gi18n.h>

BdCase *
bd_blank_case (void)
{
  BdCase *blank = bd_case_new ();

  bd_case_add_test (blank)->result = BD_POSITIVE;
  return blank;
}

void
bd_edit_number (BdDocument *document, BdAddress address, double value, gconstpointer gesture)
{
  if (bd_same_number (value, bd_case_get_number (bd_document_case (document), address)))
    return;

  BdCase *edited = bd_document_copy (document);
  bd_case_set_number (edited, address, value);
  bd_document_commit (document, edited, gesture);
}

void
bd_edit_typed_number (BdDocument *document, BdAddress address, double value, gconstpointer field,
                      const char *unreadable)
{
  bd_document_freeze (document);
  if (unreadable != NULL)
    bd_document_set_unreadable (document, field, unreadable);
  bd_edit_number (document, address, value, field);
  bd_document_set_unreadable (document, field, unreadable);
  bd_document_thaw (document);
}

void
bd_edit_text (BdDocument *document, BdAddress address, const char *text, gconstpointer gesture)
{
  if (g_str_equal (text, bd_case_get_text (bd_document_case (document), address)))
    return;

  BdCase *edited = bd_document_copy (document);
  if (address.field == &bd_field_condition)
    bd_example_leave (edited);
  bd_case_set_text (edited, address, text);
  bd_document_commit (document, edited, gesture);
}

void
bd_edit_pretest_counts (BdDocument *document, double cases, double total)
{
  BdCase *edited = bd_document_copy (document);

  bd_pretest_set_counts (&edited->pretest, cases, total);
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_slide_probability (BdDocument *document, BdAddress address, double value,
                           gconstpointer gesture)
{
  const BdAddress low = { address.field, address.item, address.level, BD_PART_LOW };
  const BdAddress high = { address.field, address.item, address.level, BD_PART_HIGH };

  if (value == bd_case_get_number (bd_document_case (document), address))
    return;

  BdCase *edited = bd_document_copy (document);
  bd_case_set_number (edited, address, value);
  if (address.field->interval_key != NULL &&
      (value < bd_case_get_number (edited, low) || value > bd_case_get_number (edited, high))) {
    bd_case_set_number (edited, low, NAN);
    bd_case_set_number (edited, high, NAN);
  }
  bd_document_commit (document, edited, gesture);
}

const BdCost *
bd_selected_cost (BdDocument *document)
{
  const BdCase *inputs = bd_document_case (document);

  return inputs->costs->len > 0
             ? bd_case_cost (inputs, bd_document_selected (document, BD_LIST_COSTS))
             : NULL;
}

BdCost *
bd_selected_cost_in (BdDocument *document, BdCase *copy)
{
  return copy->costs->len > 0
             ? bd_case_edit_cost (copy, bd_document_selected (document, BD_LIST_COSTS))
             : bd_case_add_cost (copy);
}

bool
bd_edit_slide_ratio (BdDocument *document, double ratio, bool upper, gconstpointer gesture)
{
  g_autoptr (BdCase) edited = bd_document_copy (document);
  BdCost *cost = bd_selected_cost_in (document, edited);
  const bool had_effects = bd_cost_has_effects (cost);

  bd_cost_slide (cost, ratio, upper);
  if (had_effects && !bd_cost_has_effects (cost))
    return false;
  bd_document_commit (document, g_steal_pointer (&edited), gesture);
  return true;
}

void
bd_edit_ratio (BdDocument *document, BdRange ratio)
{
  BdCase *edited = bd_document_copy (document);

  bd_cost_set_ratio (bd_selected_cost_in (document, edited), ratio);
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_add_ratio (BdDocument *document, const char *name, BdRange ratio)
{
  if (!bd_can_add (document, BD_LIST_COSTS))
    return;

  BdCase *edited = bd_document_copy (document);
  BdCost *cost = bd_case_add_cost (edited);

  cost->name = g_strdup (name);
  bd_cost_set_ratio (cost, ratio);
  bd_document_commit_selecting (document, edited, BD_LIST_COSTS, edited->costs->len - 1);
}

guint
bd_selected_item (BdDocument *document, BdOwner owner)
{
  return owner == BD_OWNER_CASE ? 0 : bd_document_selected (document, bd_list_holding (owner));
}

/* Returns a new array of the BdAddress of each limit of an interval that is filled in. */
static GArray *
list_limits (BdDocument *document, BdOwner owner)
{
  const BdCase *inputs = bd_document_case (document);
  GArray *limits = bd_case_list_numbers (inputs, owner, bd_selected_item (document, owner));

  for (guint i = limits->len; i-- > 0;) {
    const BdAddress at = g_array_index (limits, BdAddress, i);

    if (at.field->interval_key == NULL || at.part == BD_PART_VALUE ||
        isnan (bd_case_get_number (inputs, at)))
      g_array_remove_index_fast (limits, i);
  }
  return limits;
}

bool
bd_has_limits (BdDocument *document, BdOwner owner)
{
  g_autoptr (GArray) limits = list_limits (document, owner);

  return limits->len > 0;
}

void
bd_edit_clear_limits (BdDocument *document, BdOwner owner)
{
  g_autoptr (GArray) limits = list_limits (document, owner);

  if (limits->len == 0)
    return;

  BdCase *edited = bd_document_copy (document);
  for (guint i = 0; i < limits->len; i++)
    bd_case_set_number (edited, g_array_index (limits, BdAddress, i), NAN);
  bd_document_commit (document, edited, NULL);
}

bool
bd_can_add (BdDocument *document, BdList list)
{
  return bd_case_count (bd_document_case (document), list) < bd_list_limit (list);
}

void
bd_edit_add (BdDocument *document, BdList list)
{
  if (!bd_can_add (document, list))
    return;

  BdCase *edited = bd_document_copy (document);
  const double pretest = bd_case_pretest (edited).value;
  switch (list) {
  case BD_LIST_TESTS:
    bd_case_add_test (edited)->result = BD_PENDING;
    break;
  case BD_LIST_COSTS:
    /* The form always shows one ratio, so adding to none makes two. */
    if (edited->costs->len == 0)
      bd_case_add_cost (edited);
    bd_case_add_cost (edited);
    break;
  case BD_LIST_SETTINGS:
    bd_case_add_setting (edited)->pretest =
        bd_kind_allows (BD_KIND_PROBABILITY, pretest) ? pretest : NAN;
    break;
  }

  const bool was_empty = bd_case_count (bd_document_case (document), list) == 0;
  bd_document_commit_selecting (document, edited, list,
                                was_empty ? 0 : bd_case_count (edited, list) - 1);
}

void
bd_edit_add_level (BdDocument *document)
{
  BdCase *edited = bd_document_copy (document);

  bd_test_add_level (bd_case_edit_test (edited, bd_document_selected (document, BD_LIST_TESTS)));
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_remove (BdDocument *document, BdList list, guint index)
{
  if (index >= bd_case_count (bd_document_case (document), list))
    return;

  BdCase *edited = bd_document_copy (document);
  if (list == BD_LIST_TESTS)
    bd_case_unrelate (edited, index);
  bd_case_remove (edited, list, index);
  bd_document_commit_selecting (document, edited, list, index);
}

void
bd_edit_move (BdDocument *document, BdList list, int places)
{
  const guint from = bd_document_selected (document, list);
  const guint to = from + (guint) places;

  if (to >= bd_case_count (bd_document_case (document), list))
    return;

  BdCase *edited = bd_document_copy (document);
  bd_case_swap (edited, list, from, to);
  bd_document_commit_selecting (document, edited, list, to);
}

bool
bd_can_split_costs (BdDocument *document)
{
  const BdCost *cost = bd_selected_cost (document);

  return cost == NULL ||
         (bd_document_case (document)->costs->len == 1 && !bd_cost_has_effects (cost));
}

static bool
is_judged (const BdCost *cost)
{
  const BdRange ratio = bd_cost_ratio (cost);

  return ratio.low > 0 || isfinite (ratio.high);
}

void
bd_edit_split_costs (BdDocument *document)
{
  g_return_if_fail (bd_can_split_costs (document));

  const char *const names[] = { _ ("Morbidity"), _ ("Public health"), _ ("Money") };
  const BdCost *lone = bd_selected_cost (document);
  BdCase *edited = bd_document_copy (document);

  if (lone != NULL && bd_is_blank (lone->name) && is_judged (lone))
    bd_case_set_text (edited, (BdAddress){ &bd_field_cost_name }, _ ("Overall"));
  else if (lone != NULL && bd_is_blank (lone->name))
    bd_case_remove (edited, BD_LIST_COSTS, 0);

  const guint first = edited->costs->len;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (lone != NULL && g_strcmp0 (lone->name, names[i]) == 0)
      continue;

    BdCost *cost = bd_case_add_cost (edited);
    cost->name = g_strdup (names[i]);
    bd_cost_set_ratio (cost, BD_UNSURE);
  }
  bd_document_commit_selecting (document, edited, BD_LIST_COSTS, first);
}

bool
bd_can_use_setting (BdDocument *document)
{
  const BdCase *inputs = bd_document_case (document);
  const double prevalence =
      bd_case_get_number (inputs, bd_document_address (document, &bd_field_setting_pretest, 0));
  const char *name =
      bd_case_get_text (inputs, bd_document_address (document, &bd_field_setting_name, 0));

  return bd_kind_allows (BD_KIND_PROBABILITY, prevalence) &&
         (prevalence != bd_case_pretest (inputs).value ||
          !g_str_equal (name, bd_case_get_text (inputs, (BdAddress){ &bd_field_setting })));
}

void
bd_edit_use_setting (BdDocument *document)
{
  if (!bd_can_use_setting (document))
    return;

  const BdSetting *setting = bd_case_setting (bd_document_case (document),
                                              bd_document_selected (document, BD_LIST_SETTINGS));
  BdCase *edited = bd_document_copy (document);

  bd_case_set_text (edited, (BdAddress){ &bd_field_setting },
                    setting->name != NULL ? setting->name : "");
  /* An interval or counts belong to the prevalence that they came with. */
  if (setting->pretest != bd_case_pretest (edited).value)
    bd_pretest_set_probability (&edited->pretest, setting->pretest);
  bd_document_commit (document, edited, NULL);
}
