#include "store/case/bd-case-reader.h"

#include "core/case/bd-assessment.h"
#include "store/case/bd-effects-reader.h"
#include "store/case/bd-score-json.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-input-error-text.h"
#include "text/common/bd-names.h"

#include <glib/gi18n.h>

static void
read_fields (BdReader *reader, const BdPlace *place, const BdForm *form)
{
  for (const BdField *const *field = form->fields; *field != NULL; field++)
    bd_reader_read_field (reader, place, *field);
}

static bool
has_form (const BdPlace *place, const BdForm *form)
{
  if (form->key != NULL)
    return bd_place_has (place, form->key) ||
           (bd_form_has_effects (form) && bd_place_has (place, bd_side_key (BD_HARM)));
  for (const BdField *const *field = form->fields; *field != NULL; field++)
    if (bd_place_has (place, (*field)->key) ||
        bd_place_has (place, bd_field_key (*field, BD_PART_LOW)))
      return true;
  return false;
}

static const char *
first_key (const BdForm *form)
{
  return form->key != NULL ? form->key : form->fields[0]->key;
}

/* Tells apart two forms that share a key. */
static bool
has_shape (const BdPlace *place, const BdForm *form)
{
  const json_t *value = json_object_get (place->object, first_key (form));

  for (gsize i = 0; bd_form_has_levels (form) && i < json_array_size (value); i++)
    for (const BdField *const *field = form->fields; *field != NULL; field++)
      if (json_object_get (json_array_get (value, i), (*field)->key) != NULL)
        return true;
  return !bd_form_has_levels (form) &&
         json_is_array (value) == (form->fields[0]->role == BD_ROLE_RANGE);
}

static char *
list_forms (const BdForm *const *forms)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; forms[i] != NULL; i++) {
    if (i > 0 && g_str_equal (first_key (forms[i]), first_key (forms[i - 1])))
      continue;
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", first_key (forms[i]));
    for (guint j = 1; forms[i]->key == NULL && forms[i]->fields[j] != NULL; j++)
      g_string_append_printf (text, " + %s", forms[i]->fields[j]->key);
  }
  return g_string_free (text, FALSE);
}

/* The one form that is present. */
static const BdForm *
choose_form (BdReader *reader, const BdPlace *place, BdOwner owner)
{
  const BdForm *chosen = NULL;
  const BdForm *newer = NULL;
  bool several = false;

  for (const BdForm *const *form = bd_forms (owner); *form != NULL; form++) {
    if (!has_form (place, *form))
      continue;
    if (chosen != NULL && bd_form_has_levels (*form) && has_shape (place, *form)) {
      const bool is_newer = (*form)->format > reader->format;

      if (is_newer && !has_shape (place, chosen))
        bd_reader_fail (reader, place, (*form)->key,
                        _ ("Levels with counts need the file’s \"format\" to be %d."),
                        (*form)->format);
      else if (!is_newer && has_shape (place, chosen))
        bd_reader_fail (
            reader, place, (*form)->key, "%s",
            _ ("Give every level an \"lr\", or every level \"with\" and \"without\", but not "
               "both."));
    }
    if ((*form)->format > reader->format) {
      newer = *form;
      continue;
    }
    several = several || (chosen != NULL && !g_str_equal (first_key (chosen), first_key (*form)));
    if (chosen == NULL || has_shape (place, *form))
      chosen = *form;
  }
  if (chosen == NULL && newer != NULL)
    bd_reader_fail (reader, place, first_key (newer),
                    _ ("This needs the file’s \"format\" to be %d."), newer->format);
  if (chosen == NULL || several) {
    g_autofree char *choices = list_forms (bd_forms (owner));

    bd_reader_fail_choice (reader, place, choices, several);
  }
  return chosen != NULL ? chosen : bd_forms (owner)[0];
}

static void
read_level (BdReader *reader, BdPlace *place, guint index)
{
  BdTest *test = bd_case_edit_test (reader->result, place->item);
  BdLevel *level = bd_test_add_level (test);

  place->level = index;
  level->name = bd_reader_take_text (reader, place, "name");
  read_fields (reader, place, &test->form->parent);
  level->unknown = bd_reader_keep_unknown (reader, place, NULL);
}

/* Unknown keys among the figures go into @nested. */
static void
read_form (BdReader *reader, const BdPlace *parent, const BdForm *form, json_t *nested)
{
  if (bd_form_has_levels (form)) {
    bd_reader_read_list (reader, parent, form->key, BD_MAX_LEVELS, read_level);
  } else if (bd_form_has_effects (form)) {
    bd_reader_read_effects (reader, parent, nested);
  } else if (form->key != NULL) {
    g_autoptr (json_t) object = bd_place_take (parent, form->key);
    const BdPlace place = bd_reader_enter (reader, parent, form->key, object);

    read_fields (reader, &place, form);
    bd_reader_leave (reader, &place, form->key, nested);
  } else {
    read_fields (reader, parent, form);
  }
}

/* Letter case and spacing count only where they tell two results apart. */
static bool
choose_result (BdTest *test, const char *text)
{
  g_autofree char *wanted = bd_label_key (text);
  int alike = 0;

  for (int result = BD_PENDING; result < (int) bd_test_count_results (test); result++) {
    const char *spelling = bd_result_key (test, result);
    g_autofree char *key = spelling != NULL ? bd_label_key (spelling) : NULL;

    if (g_strcmp0 (key, wanted) != 0)
      continue;
    test->result = result;
    if (g_strcmp0 (spelling, text) == 0)
      return true;
    alike++;
  }
  return alike == 1;
}

static void
read_result (BdReader *reader, const BdPlace *place, BdTest *test)
{
  /* A draft gives a level by position, since its name may be blank or repeated. */
  if (reader->mode == BD_READ_DRAFT &&
      json_is_integer (json_object_get (place->object, "result"))) {
    g_autoptr (json_t) position = bd_place_take (place, "result");

    test->result = (int) CLAMP (json_integer_value (position), BD_PENDING,
                                (int) bd_test_count_results (test) - 1);
    return;
  }

  g_autofree char *result = bd_reader_take_text (reader, place, "result");

  if (result == NULL || choose_result (test, result))
    return;
  bd_reader_fail (reader, place, "result",
                  bd_test_is_binary (test)
                      ? _ ("“%s” is not a result. Write \"positive\", \"negative\" or \"pending\".")
                      : _ ("“%s” is not a result. Write the name of a level, or \"pending\"."),
                  bd_name (result, "").text);
}

static void
read_test (BdReader *reader, BdPlace *place, guint index)
{
  g_autoptr (json_t) nested = json_object ();
  BdTest *test = bd_case_add_test (reader->result);

  place->item = index;
  test->name = bd_reader_take_text (reader, place, "name");
  test->form = (const BdTestForm *) choose_form (reader, place, BD_OWNER_TEST);
  read_form (reader, place, &test->form->parent, nested);
  bd_reader_read_field (reader, place, &bd_field_harm);
  read_result (reader, place, test);
  if (reader->format >= 2)
    test->related = bd_reader_take_text (reader, place, "related");
  if (json_is_boolean (json_object_get (place->object, "counted_anyway"))) {
    g_autoptr (json_t) anyway = bd_place_take (place, "counted_anyway");

    test->counted_anyway = json_is_true (anyway);
  }
  bd_reader_read_source (reader, place, "source", &test->source, nested);
  test->unknown = bd_reader_keep_unknown (reader, place, nested);
}

static void
read_cost (BdReader *reader, BdPlace *place, guint index)
{
  g_autoptr (json_t) nested = json_object ();
  BdCost *cost = bd_case_add_cost (reader->result);

  place->item = index;
  cost->name = bd_reader_take_text (reader, place, "name");
  cost->form = (const BdCostForm *) choose_form (reader, place, BD_OWNER_COST);
  read_form (reader, place, &cost->form->parent, nested);
  cost->unknown = bd_reader_keep_unknown (reader, place, nested);
}

static void
read_setting (BdReader *reader, BdPlace *place, guint index)
{
  BdSetting *setting = bd_case_add_setting (reader->result);

  place->item = index;
  setting->name = bd_reader_take_text (reader, place, "name");
  bd_reader_read_field (reader, place, &bd_field_setting_pretest);
  setting->unknown = bd_reader_keep_unknown (reader, place, NULL);
}

static void
read_group (BdReader *reader, BdPlace *place, guint index)
{
  BdTestGroup *group = bd_case_add_group (reader->result);
  g_autoptr (json_t) overlap = bd_place_take (place, "overlap");
  const bool in_range = bd_kind_allows (BD_KIND_PROBABILITY, bd_json_get_number (overlap));

  group->name = bd_reader_take_text (reader, place, "name");
  group->overlap = in_range ? bd_json_get_number (overlap) : NAN;
  if (bd_is_blank (group->name))
    bd_reader_fail (reader, place, "name", "%s",
                    _ ("This must be text, in quotes, and not empty."));
  for (guint i = 0; i < index; i++)
    if (g_strcmp0 (g_array_index (reader->result->groups, BdTestGroup, i).name, group->name) == 0)
      bd_reader_fail (reader, place, "name", "%s",
                      _ ("Another group has this name. Give each its own."));
  if (!in_range && reader->mode == BD_READ_COMPLETE)
    bd_reader_fail (
        reader, place, "overlap", "%s",
        _ ("This must be a number from 0, for independent tests, to 1, for the same evidence "
           "twice."));
  group->unknown = bd_reader_keep_unknown (reader, place, NULL);
}

/* Without this check a probability could pass as that of a score which gives another. */
static void
read_score (BdReader *reader, const BdPlace *place, BdPretest *pretest)
{
  g_autoptr (json_t) object = bd_place_take (place, "score");
  g_autoptr (GError) error = NULL;
  BdScoreAnswers answers;

  if (object == NULL)
    return;

  g_autoptr (BdScore) score = bd_score_from_json (object, &answers, &error);
  const double given = bd_pretest_prevalence (pretest).probability.value;
  if (score == NULL) {
    bd_reader_fail (reader, place, "score", "%s", error->message);
    return;
  }
  bd_pretest_set_score (pretest, score, answers);
  if (!isnan (given) && given != bd_pretest_prevalence (pretest).probability.value)
    bd_reader_fail (
        reader, place, "score", "%s",
        _ ("Its answers do not give this pre-test probability. Mend one, or remove the score."));
}

static void
read_kind (BdReader *reader, const BdPlace *place)
{
  if (reader->format < 2) {
    if (bd_place_has (place, "kind") && !bd_place_has (place, bd_field_pretest.key) &&
        (bd_place_has (place, "diagnoses") || bd_place_has (place, "parts")))
      bd_reader_fail (reader, place, "kind", _ ("This needs the file’s \"format\" to be %d."), 2);
    return;
  }

  g_autofree char *kind = bd_reader_take_text (reader, place, "kind");
  if (kind != NULL && g_ascii_strcasecmp (kind, "case") != 0)
    bd_reader_fail (reader, place, "kind", _ ("A case is needed here, but this says “%s”."),
                    bd_name (kind, "").text);
}

static void
read_case (BdReader *reader, const BdPlace *place)
{
  g_autoptr (json_t) nested = json_object ();
  BdCase *result = reader->result;

  json_object_del (place->object, "format");
  read_kind (reader, place);
  result->title = bd_reader_take_text (reader, place, "title");
  result->condition = bd_reader_take_text (reader, place, "condition");
  result->setting = bd_reader_take_text (reader, place, "setting");
  result->action = bd_reader_take_text (reader, place, "action");
  result->notes = bd_reader_take_text (reader, place, "notes");
  result->next_steps = bd_reader_take_text (reader, place, "next_steps");
  bd_reader_read_field (reader, place, &bd_field_population);
  result->pretest.form = (const BdPretestForm *) choose_form (reader, place, BD_OWNER_CASE);
  read_form (reader, place, &result->pretest.form->parent, nested);
  if (reader->format >= 2) {
    bd_reader_read_source (reader, place, "pretest_source", &result->pretest.source, nested);
    read_score (reader, place, &result->pretest);
    bd_reader_read_list (reader, place, "related", BD_MAX_TESTS, read_group);
  }
  bd_reader_read_list (reader, place, "tests", BD_MAX_TESTS, read_test);
  bd_reader_read_list (reader, place, "costs", BD_MAX_COSTS, read_cost);
  bd_reader_read_list (reader, place, "settings", BD_MAX_SETTINGS, read_setting);
  result->unknown = bd_reader_keep_unknown (reader, place, nested);
}

static void
refuse_invalid (BdReader *reader)
{
  BdInputError invalid;
  g_autoptr (BdAssessment) assessment = bd_assess (reader->result, &invalid);
  const BdAddress at = invalid.at;

  if (assessment != NULL)
    return;

  const BdForm *form = bd_case_get_form (reader->result, at.field->owner, at.item);
  const bool lacks_levels =
      bd_form_has_levels (form) && bd_case_test (reader->result, at.item)->levels->len == 0;
  g_autoptr (GString) path = g_string_new (NULL);

  if (at.field->owner != BD_OWNER_CASE)
    g_string_append_printf (path, "%s[%u].", bd_list_key (bd_list_holding (at.field->owner)),
                            at.item);
  if (at.field->owner == BD_OWNER_LEVEL)
    g_string_append_printf (path, "%s[%u].", form->key, at.level);
  else if (at.field->owner == BD_OWNER_EFFECT)
    bd_append_effect_path (path, bd_case_cost (reader->result, at.item), at.level);
  else if (form->key != NULL && bd_form_has_field (form, at.field))
    g_string_append_printf (path, "%s.", form->key);
  g_string_append (path, lacks_levels ? form->key : bd_field_key (at.field, at.part));
  if (at.field->owner == BD_OWNER_EFFECT)
    g_string_append_printf (path, " (%s)",
                            bd_effect_name (bd_case_cost (reader->result, at.item), at.level).text);
  bd_reader_fail (reader, &(BdPlace){ 0 }, path->str, "%s", bd_input_error_reason (invalid));
}

BdCase *
bd_case_from_json (const json_t *root, BdReadMode mode, GPtrArray *warnings, GError **error)
{
  if (!bd_json_check_format (root, BD_CASE_FORMAT, error))
    return NULL;

  g_autoptr (json_t) unread = json_deep_copy (root);
  g_autoptr (BdCase) result = bd_case_new ();
  BdReader reader = { result, mode, (int) json_number_value (json_object_get (root, "format")),
                      warnings };

  read_case (&reader, &(BdPlace){ .object = unread });
  if (reader.error == NULL && mode == BD_READ_COMPLETE)
    refuse_invalid (&reader);
  return bd_reader_finish (&reader, error) ? g_steal_pointer (&result) : NULL;
}
