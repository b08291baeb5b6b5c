#include "core/case/bd-address.h"

#define MEMBER(Type, member, label, owner, kind, role)                                             \
  {                                                                                                \
#member, label, BD_OWNER_##owner, BD_KIND_##kind, NULL, BD_ROLE_##role, offsetof(Type, member) \
  }

const BdField bd_field_title = MEMBER (BdCase, title, N_ ("Title"), CASE, TEXT, OPTIONAL);
const BdField bd_field_condition =
    MEMBER (BdCase, condition, N_ ("Condition"), CASE, TEXT, OPTIONAL);
const BdField bd_field_setting = MEMBER (BdCase, setting, N_ ("Setting"), CASE, TEXT, OPTIONAL);
const BdField bd_field_action = MEMBER (BdCase, action, N_ ("Action"), CASE, TEXT, OPTIONAL);
const BdField bd_field_notes = MEMBER (BdCase, notes, N_ ("Notes"), CASE, TEXT, OPTIONAL);
const BdField bd_field_next_steps =
    MEMBER (BdCase, next_steps, N_ ("What happens next"), CASE, TEXT, OPTIONAL);
const BdField bd_field_population =
    MEMBER (BdCase, population, N_ ("Number of people"), CASE, POPULATION, OPTIONAL);
const BdField bd_field_competitors =
    MEMBER (BdCase, competitors, N_ ("Competing diagnoses"), CASE, CHOICE, OPTIONAL);
const BdField bd_field_test_name = MEMBER (BdTest, name, N_ ("Test name"), TEST, TEXT, OPTIONAL);
const BdField bd_field_harm =
    MEMBER (BdTest, harm, N_ ("Harm of the test"), TEST, AMOUNT, OPTIONAL);
const BdField bd_field_result = MEMBER (BdTest, result, N_ ("Result"), TEST, CHOICE, OPTIONAL);
const BdField bd_field_related =
    MEMBER (BdTest, related, N_ ("Related tests"), TEST, TEXT, OPTIONAL);
const BdField bd_field_overlap =
    MEMBER (BdTestGroup, overlap, N_ ("Overlap"), TEST, PROBABILITY, REQUIRED);
const BdField bd_field_level_name =
    MEMBER (BdLevel, name, N_ ("Level name"), LEVEL, TEXT, REQUIRED);
const BdField bd_field_cost_name =
    MEMBER (BdCost, name, N_ ("Consideration name"), COST, TEXT, OPTIONAL);
const BdField bd_field_setting_name =
    MEMBER (BdSetting, name, N_ ("Setting name"), SETTING, TEXT, OPTIONAL);
const BdField bd_field_setting_pretest =
    MEMBER (BdSetting, pretest, N_ ("Prevalence"), SETTING, PROBABILITY, REQUIRED);

const BdField *
bd_field_find (const char *path)
{
  static const BdField *const fields[] = {
    &bd_field_title,          &bd_field_condition,  &bd_field_setting,   &bd_field_action,
    &bd_field_notes,          &bd_field_population, &bd_field_test_name, &bd_field_harm,
    &bd_field_overlap,        &bd_field_result,     &bd_field_cost_name, &bd_field_setting_name,
    &bd_field_setting_pretest
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    const BdField *field = fields[i];
    g_autofree char *own =
        field->owner == BD_OWNER_CASE
            ? g_strdup (field->key)
            : g_strjoin (".", bd_list_key (bd_list_holding (field->owner)), field->key, NULL);

    if (g_str_equal (own, path))
      return field;
  }
  g_error ("No field is called %s", path);
}

bool
bd_address_equal (BdAddress a, BdAddress b)
{
  return a.field == b.field && a.item == b.item && a.level == b.level && a.part == b.part;
}

BdList
bd_list_holding (BdOwner owner)
{
  return owner == BD_OWNER_COST || owner == BD_OWNER_EFFECT ? BD_LIST_COSTS
         : owner == BD_OWNER_SETTING                        ? BD_LIST_SETTINGS
                                                            : BD_LIST_TESTS;
}

const char *
bd_list_key (BdList list)
{
  static const char *const keys[] = {
    [BD_LIST_TESTS] = "tests", [BD_LIST_COSTS] = "costs", [BD_LIST_SETTINGS] = "settings"
  };

  return keys[list];
}

bool
bd_address_is_in (BdAddress address, BdList list, guint index)
{
  return address.field->owner != BD_OWNER_CASE && bd_list_holding (address.field->owner) == list &&
         address.item == index;
}

bool
bd_case_has (const BdCase *self, BdAddress address)
{
  const BdOwner owner = address.field->owner;

  if (owner == BD_OWNER_CASE)
    return true;
  if (address.item >= bd_case_count (self, bd_list_holding (owner)))
    return false;
  if (address.field == &bd_field_overlap)
    return bd_case_group_of (self, address.item) != NULL;
  if (owner == BD_OWNER_EFFECT)
    return address.level < bd_case_cost (self, address.item)->effects->len;
  return owner != BD_OWNER_LEVEL || address.level < bd_case_test (self, address.item)->levels->len;
}

typedef struct {
  gpointer member;
  BdValues *values; /* NULL for a number that is a member */
} Place;

static Place
place_in (gconstpointer owner, const BdValues *values, const BdField *field)
{
  return (Place){ G_STRUCT_MEMBER_P (owner, field->offset),
                  field->offset == 0 ? (BdValues *) values : NULL };
}

static Place
find (const BdCase *self, BdAddress at)
{
  const BdLevel *level = NULL;
  const BdEffect *effect = NULL;

  if (at.field == &bd_field_overlap)
    return place_in (bd_case_group_of (self, at.item), NULL, at.field);
  switch (at.field->owner) {
  case BD_OWNER_CASE:
    return place_in (self, &self->pretest.values, at.field);
  case BD_OWNER_TEST:
    return place_in (bd_case_test (self, at.item), &bd_case_test (self, at.item)->values, at.field);
  case BD_OWNER_LEVEL:
    level = bd_test_level (bd_case_test (self, at.item), at.level);
    return place_in (level, &level->values, at.field);
  case BD_OWNER_COST:
    return place_in (bd_case_cost (self, at.item), &bd_case_cost (self, at.item)->values, at.field);
  case BD_OWNER_EFFECT:
    effect = bd_cost_effect (bd_case_cost (self, at.item), at.level);
    return place_in (effect, &effect->values, at.field);
  case BD_OWNER_SETTING:
    break;
  }
  return place_in (bd_case_setting (self, at.item), NULL, at.field);
}

static double *
part_of (BdEstimate *estimate, BdPart part)
{
  return part == BD_PART_LOW    ? &estimate->low
         : part == BD_PART_HIGH ? &estimate->high
                                : &estimate->value;
}

double
bd_case_get_number (const BdCase *self, BdAddress address)
{
  if (!bd_case_has (self, address))
    return NAN;

  const Place place = find (self, address);
  if (place.values == NULL)
    return *(const double *) place.member;

  BdEstimate estimate = bd_values_get (place.values, address.field);
  return *part_of (&estimate, address.part);
}

const char *
bd_case_get_text (const BdCase *self, BdAddress address)
{
  g_return_val_if_fail (address.field->kind == BD_KIND_TEXT, "");

  const char *text = bd_case_has (self, address) ? *(char **) find (self, address).member : NULL;
  return text != NULL ? text : "";
}

static void
drop_lone_blank_ratio (BdCase *self)
{
  const BdCost *cost = self->costs->len == 1 ? bd_case_cost (self, 0) : NULL;

  if (cost != NULL && cost->form == &bd_cost_form_ratio && isnan (bd_cost_ratio (cost).low) &&
      bd_is_blank (cost->name) && cost->unknown == NULL)
    bd_case_remove (self, BD_LIST_COSTS, 0);
}

/* A weight is the user's own, whoever measured the effect. */
static void
leave_source (BdCase *self, BdAddress changed)
{
  BdSource *source = NULL;

  if (changed.field->owner == BD_OWNER_CASE)
    bd_pretest_drop_origin (&self->pretest);
  else if (bd_address_is_in (changed, BD_LIST_TESTS, changed.item))
    source = &bd_case_edit_test (self, changed.item)->source;
  else if (changed.field->owner == BD_OWNER_EFFECT && changed.field != &bd_field_weight &&
           changed.field != &bd_field_weight_range)
    source = &bd_case_edit_cost (self, changed.item)->source;
  if (source != NULL)
    bd_source_mark_adapted (source);
}

void
bd_case_set_number (BdCase *self, BdAddress address, double value)
{
  if (address.field == &bd_field_ratio && self->costs->len == 0)
    bd_case_add_cost (self);
  g_return_if_fail (bd_case_has (self, address));

  const Place place = find (self, address);
  if (place.values == NULL) {
    *(double *) place.member = value;
    return;
  }

  BdEstimate estimate = bd_values_get (place.values, address.field);
  *part_of (&estimate, address.part) = value;
  bd_values_set (place.values, address.field, estimate);
  leave_source (self, address);
  if (address.field == &bd_field_ratio)
    drop_lone_blank_ratio (self);
}

void
bd_case_set_text (BdCase *self, BdAddress address, const char *text)
{
  g_return_if_fail (bd_case_has (self, address) && address.field->kind == BD_KIND_TEXT);

  char **slot = find (self, address).member;
  char *copy = g_strdup (text);

  g_free (*slot);
  *slot = copy;
}

#define PRETEST_ROW(name) &bd_pretest_form_##name.parent,
#define TEST_ROW(name) &bd_test_form_##name.parent,
#define COST_ROW(name) &bd_cost_form_##name.parent,

const BdForm *const *
bd_forms (BdOwner owner)
{
  static const BdForm *const pretest[] = { BD_PRETEST_FORMS (PRETEST_ROW) NULL };
  static const BdForm *const test[] = { BD_TEST_FORMS (TEST_ROW) NULL };
  static const BdForm *const cost[] = { BD_COST_FORMS (COST_ROW) NULL };

  return owner == BD_OWNER_CASE ? pretest : bd_list_holding (owner) == BD_LIST_COSTS ? cost : test;
}

const BdForm *
bd_case_get_form (const BdCase *self, BdOwner owner, guint item)
{
  if (owner == BD_OWNER_CASE)
    return &self->pretest.form->parent;
  if (item >= bd_case_count (self, bd_list_holding (owner)))
    return bd_forms (owner)[0];
  return bd_list_holding (owner) == BD_LIST_COSTS ? &bd_case_cost (self, item)->form->parent
                                                  : &bd_case_test (self, item)->form->parent;
}

void
bd_case_set_form (BdCase *self, BdOwner owner, guint item, const BdForm *form)
{
  if (owner == BD_OWNER_CASE) {
    bd_pretest_set_form (&self->pretest, (const BdPretestForm *) form);
  } else if (owner == BD_OWNER_COST) {
    bd_cost_set_form (self->costs->len > 0 ? bd_case_edit_cost (self, item)
                                           : bd_case_add_cost (self),
                      (const BdCostForm *) form);
    drop_lone_blank_ratio (self);
  } else {
    bd_test_set_form (bd_case_edit_test (self, item), (const BdTestForm *) form, _ ("positive"),
                      _ ("negative"));
  }
}

static void
list_parts (GArray *addresses, const BdField *const *fields, guint item, guint level)
{
  for (const BdField *const *field = fields; *field != NULL; field++)
    for (BdPart part = BD_PART_VALUE; part <= BD_PART_HIGH; part++)
      if (bd_field_has_part (*field, part))
        g_array_append_vals (addresses, &(BdAddress){ *field, item, level, part }, 1);
}

GArray *
bd_case_list_numbers (const BdCase *self, BdOwner owner, guint item)
{
  const BdForm *form = bd_case_get_form (self, owner, item);
  GArray *addresses = g_array_new (FALSE, FALSE, sizeof (BdAddress));

  if (bd_form_has_effects (form)) {
    const BdCost *cost = bd_case_cost (self, item);

    for (guint i = 0; i < cost->effects->len; i++)
      list_parts (addresses, bd_effect_fields (bd_cost_effect (cost, i)).fields, item, i);
  } else {
    const guint rows = bd_form_has_levels (form) ? bd_case_test (self, item)->levels->len : 1;

    for (guint level = 0; level < rows; level++)
      list_parts (addresses, form->fields, item, level);
  }
  return addresses;
}
