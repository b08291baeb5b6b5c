#include "core/case/bd-case.h"

static void
clear_setting (gpointer data)
{
  BdSetting *setting = data;

  g_free (setting->name);
  g_free (setting->unknown);
}

static void
clear_group (gpointer data)
{
  BdTestGroup *group = data;

  g_free (group->name);
  g_free (group->unknown);
}

static void
clear_case (gpointer data)
{
  BdCase *self = data;

  g_free (self->title);
  g_free (self->condition);
  g_free (self->setting);
  g_free (self->action);
  g_free (self->notes);
  g_free (self->next_steps);
  bd_pretest_clear (&self->pretest);
  g_array_unref (self->tests);
  g_array_unref (self->costs);
  g_array_unref (self->settings);
  g_array_unref (self->groups);
  g_free (self->unknown);
}

static GArray *
new_list (guint item_size, GDestroyNotify clear)
{
  GArray *list = g_array_new (FALSE, TRUE, item_size);

  g_array_set_clear_func (list, clear);
  return list;
}

static void
init_lists (BdCase *self)
{
  self->tests = new_list (sizeof (BdTest), (GDestroyNotify) bd_test_clear);
  self->costs = new_list (sizeof (BdCost), (GDestroyNotify) bd_cost_clear);
  self->settings = new_list (sizeof (BdSetting), clear_setting);
  self->groups = new_list (sizeof (BdTestGroup), clear_group);
}

static gpointer
append (GArray *list, gconstpointer item)
{
  g_array_append_vals (list, item, 1);
  return list->data + (gsize) (list->len - 1) * g_array_get_element_size (list);
}

/* Turns a string borrowed by a shallow copy into the copy's own. */
static void
own (char **text)
{
  *text = g_strdup (*text);
}

BdCase *
bd_case_new (void)
{
  BdCase *self = g_atomic_rc_box_new0 (BdCase);

  self->population = NAN;
  self->pretest.form = &bd_pretest_form_probability;
  init_lists (self);
  return self;
}

BdCase *
bd_case_copy (const BdCase *self)
{
  BdCase *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  own (&copy->title);
  own (&copy->condition);
  own (&copy->setting);
  own (&copy->action);
  own (&copy->notes);
  own (&copy->next_steps);
  own (&copy->unknown);
  copy->pretest = bd_pretest_copy (&self->pretest);
  init_lists (copy);

  for (guint i = 0; i < self->tests->len; i++)
    bd_case_add_test_copy (copy, bd_case_test (self, i));
  for (guint i = 0; i < self->costs->len; i++)
    bd_case_add_cost_copy (copy, bd_case_cost (self, i));
  for (guint i = 0; i < self->settings->len; i++) {
    BdSetting *setting = append (copy->settings, bd_case_setting (self, i));

    own (&setting->name);
    own (&setting->unknown);
  }
  for (guint i = 0; i < self->groups->len; i++) {
    BdTestGroup *group = append (copy->groups, &g_array_index (self->groups, BdTestGroup, i));

    own (&group->name);
    own (&group->unknown);
  }
  return copy;
}

const BdCase *
bd_case_ref (const BdCase *self)
{
  return g_atomic_rc_box_acquire ((BdCase *) self);
}

void
bd_case_unref (const BdCase *self)
{
  g_atomic_rc_box_release_full ((BdCase *) self, clear_case);
}

BdEstimate
bd_case_pretest (const BdCase *self)
{
  return bd_pretest_prevalence (&self->pretest).probability;
}

const BdTest *
bd_case_test (const BdCase *self, guint index)
{
  g_assert (index < self->tests->len);
  return &g_array_index (self->tests, BdTest, index);
}

const BdCost *
bd_case_cost (const BdCase *self, guint index)
{
  g_assert (index < self->costs->len);
  return &g_array_index (self->costs, BdCost, index);
}

const BdSetting *
bd_case_setting (const BdCase *self, guint index)
{
  g_assert (index < self->settings->len);
  return &g_array_index (self->settings, BdSetting, index);
}

BdTest *
bd_case_edit_test (BdCase *self, guint index)
{
  return (BdTest *) bd_case_test (self, index);
}

BdCost *
bd_case_edit_cost (BdCase *self, guint index)
{
  return (BdCost *) bd_case_cost (self, index);
}

BdTest *
bd_case_add_test (BdCase *self)
{
  const BdTest blank = bd_test_blank ();

  return append (self->tests, &blank);
}

BdTest *
bd_case_add_test_copy (BdCase *self, const BdTest *test)
{
  const BdTest copy = bd_test_copy (test);

  return append (self->tests, &copy);
}

BdCost *
bd_case_add_cost (BdCase *self)
{
  const BdCost blank = bd_cost_blank ();

  return append (self->costs, &blank);
}

BdCost *
bd_case_add_cost_copy (BdCase *self, const BdCost *cost)
{
  const BdCost copy = bd_cost_copy (cost);

  return append (self->costs, &copy);
}

BdSetting *
bd_case_add_setting (BdCase *self)
{
  return append (self->settings, &(BdSetting){ .pretest = NAN });
}

BdTestGroup *
bd_case_add_group (BdCase *self)
{
  return append (self->groups, &(BdTestGroup){ .overlap = NAN });
}

const BdTestGroup *
bd_case_group_of (const BdCase *self, guint index)
{
  const char *name = bd_case_test (self, index)->related;

  for (guint i = 0; name != NULL && i < self->groups->len; i++)
    if (g_strcmp0 (g_array_index (self->groups, BdTestGroup, i).name, name) == 0)
      return &g_array_index (self->groups, BdTestGroup, i);
  return NULL;
}

static GArray *
list_of (const BdCase *self, BdList list)
{
  GArray *const lists[] = {
    [BD_LIST_TESTS] = self->tests,
    [BD_LIST_COSTS] = self->costs,
    [BD_LIST_SETTINGS] = self->settings,
  };

  return lists[list];
}

guint
bd_case_count (const BdCase *self, BdList list)
{
  return list_of (self, list)->len;
}

guint
bd_list_limit (BdList list)
{
  static const guint limits[] = {
    [BD_LIST_TESTS] = BD_MAX_TESTS,
    [BD_LIST_COSTS] = BD_MAX_COSTS,
    [BD_LIST_SETTINGS] = BD_MAX_SETTINGS,
  };

  return limits[list];
}

void
bd_case_remove (BdCase *self, BdList list, guint index)
{
  g_array_remove_index (list_of (self, list), index);
}

void
bd_case_swap (BdCase *self, BdList list, guint a, guint b)
{
  GArray *items = list_of (self, list);
  const gsize size = g_array_get_element_size (items);

  g_return_if_fail (a < items->len && b < items->len);

  g_autofree gpointer first = g_memdup2 (items->data + a * size, size);
  memmove (items->data + a * size, items->data + b * size, size);
  memcpy (items->data + b * size, first, size);
}
