#include "store/case/bd-case-writer.h"

#include "store/case/bd-score-json.h"
#include "store/common/bd-save.h"

#include <glib/gi18n.h>

static void
write_text (json_t *object, const char *key, const char *text)
{
  if (text != NULL && *text != '\0')
    json_object_set_new (object, key, json_string (text));
}

/* Writes the value and the limits that the field has, but no optional ones that are blank. */
static void
write_field (json_t *object, const BdCase *inputs, BdAddress at)
{
  const BdField *field = at.field;
  const double value = bd_case_get_number (inputs, at);
  const bool whole = field->kind == BD_KIND_COUNT || field->kind == BD_KIND_POPULATION;

  if (bd_field_requires (field, BD_PART_VALUE) || !isnan (value))
    json_object_set_new (object, field->key,
                         whole ? bd_json_whole (value) : bd_json_number (value));
  if (!bd_field_has_part (field, BD_PART_LOW))
    return;

  const double low =
      bd_case_get_number (inputs, (BdAddress){ field, at.item, at.level, BD_PART_LOW });
  const double high =
      bd_case_get_number (inputs, (BdAddress){ field, at.item, at.level, BD_PART_HIGH });
  if (bd_field_requires (field, BD_PART_LOW) || !isnan (low) || !isnan (high))
    json_object_set_new (object, bd_field_key (field, BD_PART_LOW), bd_json_pair (low, high));
}

static json_t *
write_fields (json_t *object, const BdCase *inputs, const BdForm *form, guint item, guint level)
{
  for (const BdField *const *field = form->fields; *field != NULL; field++)
    write_field (object, inputs, (BdAddress){ *field, item, level });
  return object;
}

static json_t *
with_unknown (json_t *object, const BdCase *inputs, const char *unknown, BdOwner owner)
{
  if (unknown == NULL)
    return object;

  g_autoptr (json_t) kept = json_loads (unknown, 0, NULL);
  g_autoptr (json_t) written = json_deep_copy (object);
  const bool has_forms = owner == BD_OWNER_CASE || owner == BD_OWNER_TEST || owner == BD_OWNER_COST;

  /* Unknown keys inside a form go when the form does: alone they would read as a second one. */
  for (const BdForm *const *form = bd_forms (owner); has_forms && *form != NULL; form++)
    if ((*form)->key != NULL && !bd_key_needs_format_2 ((*form)->key) &&
        json_object_get (object, (*form)->key) == NULL)
      json_object_del (kept, (*form)->key);
  /* A key that format 1 left unused must not come to life because the file now needs format 2. */
  if (bd_case_format (inputs) > 1)
    bd_set_aside_newer_keys (kept);
  json_object_update_recursive (object, kept);
  /* A key that was unknown in an earlier form must not replace what has been entered since. */
  json_object_update_recursive (object, written);
  return object;
}

static json_t *
named (const char *name)
{
  json_t *object = json_object ();

  write_text (object, "name", name);
  return object;
}

/* Takes @value, and leaves it out if it is empty. */
static void
write_unless_empty (json_t *object, const char *key, json_t *value)
{
  if (json_array_size (value) > 0 || json_object_size (value) > 0)
    json_object_set (object, key, value);
  json_decref (value);
}

static json_t *
result_to_json (const BdTest *test, BdReadMode mode)
{
  const bool is_level = test->result != BD_PENDING && !bd_test_is_binary (test);

  return is_level && mode == BD_READ_DRAFT ? json_integer (test->result)
                                           : json_string (bd_result_key (test, test->result));
}

static json_t *
source_to_json (const BdSource *source)
{
  json_t *object = json_object ();

  write_text (object, "id", source->id);
  write_text (object, "citation", source->citation);
  write_text (object, "link", source->link);
  if (source->adapted)
    json_object_set_new (object, "adapted", json_true ());
  return object;
}

static void
write_effects (json_t *object, const BdCase *inputs, guint item)
{
  const BdCost *cost = bd_case_cost (inputs, item);

  json_object_set_new (object, bd_side_key (BD_BENEFIT), json_array ());
  json_object_set_new (object, bd_side_key (BD_HARM), json_array ());
  for (guint i = 0; i < cost->effects->len; i++) {
    const BdEffect *effect = bd_cost_effect (cost, i);
    const BdEffectFields own = bd_effect_fields (effect);
    json_t *written = json_object ();

    write_text (written, bd_field_outcome.key, effect->outcome);
    for (const BdField *const *field = own.fields; *field != NULL; field++)
      write_field (written, inputs, (BdAddress){ *field, item, i });
    json_array_append_new (json_object_get (object, bd_side_key (effect->side)),
                           with_unknown (written, inputs, effect->unknown, BD_OWNER_EFFECT));
  }
  write_unless_empty (object, "effects_source", source_to_json (&cost->source));
}

static json_t *
write_form (json_t *object, const BdCase *inputs, BdOwner owner, guint item)
{
  const BdForm *form = bd_case_get_form (inputs, owner, item);

  if (bd_form_has_levels (form)) {
    const BdTest *test = bd_case_test (inputs, item);
    json_t *levels = json_array ();

    for (guint i = 0; i < test->levels->len; i++) {
      const BdLevel *level = bd_test_level (test, i);

      json_array_append_new (
          levels, with_unknown (write_fields (named (level->name), inputs, form, item, i), inputs,
                                level->unknown, BD_OWNER_LEVEL));
    }
    json_object_set_new (object, form->key, levels);
  } else if (bd_form_has_effects (form)) {
    write_effects (object, inputs, item);
  } else if (form->key != NULL) {
    json_object_set_new (object, form->key, write_fields (json_object (), inputs, form, item, 0));
  } else {
    write_fields (object, inputs, form, item, 0);
  }
  return object;
}

json_t *
bd_test_to_json (const BdCase *inputs, guint index, BdReadMode mode)
{
  const BdTest *test = bd_case_test (inputs, index);
  json_t *object = write_form (named (test->name), inputs, BD_OWNER_TEST, index);

  json_object_set_new (object, "result", result_to_json (test, mode));
  write_field (object, inputs, (BdAddress){ &bd_field_harm, index });
  if (test->related != NULL)
    json_object_set_new (object, "related", json_string (test->related));
  if (test->counted_anyway)
    json_object_set_new (object, "counted_anyway", json_true ());
  write_unless_empty (object, "source", source_to_json (&test->source));
  return with_unknown (object, inputs, test->unknown, BD_OWNER_TEST);
}

json_t *
bd_cost_to_json (const BdCase *inputs, guint index)
{
  const BdCost *cost = bd_case_cost (inputs, index);

  return with_unknown (write_form (named (cost->name), inputs, BD_OWNER_COST, index), inputs,
                       cost->unknown, BD_OWNER_COST);
}

static json_t *
setting_to_json (const BdCase *inputs, guint index)
{
  const BdSetting *setting = bd_case_setting (inputs, index);
  json_t *object = named (setting->name);

  write_field (object, inputs, (BdAddress){ &bd_field_setting_pretest, index });
  return with_unknown (object, inputs, setting->unknown, BD_OWNER_SETTING);
}

static json_t *
group_to_json (const BdCase *inputs, guint index)
{
  const BdTestGroup *group = &g_array_index (inputs->groups, BdTestGroup, index);
  json_t *object = named (group->name);

  json_object_set_new (object, "overlap", bd_json_number (group->overlap));
  return with_unknown (object, inputs, group->unknown, BD_OWNER_SETTING);
}

static bool
has_pretest_source (const BdCase *inputs)
{
  return bd_source_is_set (&inputs->pretest.source) || inputs->pretest.source.link != NULL;
}

int
bd_case_format (const BdCase *inputs)
{
  /* An older version would keep the origin of a probability that it has changed. */
  const bool has_origin = inputs->pretest.score != NULL || has_pretest_source (inputs);
  int format =
      MAX (inputs->pretest.form->parent.format, has_origin || inputs->groups->len > 0 ? 2 : 1);

  for (guint i = 0; i < inputs->tests->len; i++)
    format = MAX (format, bd_case_test (inputs, i)->related != NULL
                              ? 2
                              : bd_case_test (inputs, i)->form->parent.format);
  for (guint i = 0; i < inputs->costs->len; i++)
    format = MAX (format, bd_case_cost (inputs, i)->form->parent.format);
  return format;
}

json_t *
bd_case_to_json (const BdCase *inputs, BdReadMode mode)
{
  json_t *root = json_pack ("{si}", "format", bd_case_format (inputs));
  json_t *groups = json_array ();
  json_t *tests = json_array ();
  json_t *costs = json_array ();
  json_t *settings = json_array ();

  write_text (root, "title", inputs->title);
  write_text (root, "condition", inputs->condition);
  write_text (root, "setting", inputs->setting);
  write_text (root, "action", inputs->action);
  write_text (root, "notes", inputs->notes);
  write_text (root, "next_steps", inputs->next_steps);
  write_field (root, inputs, (BdAddress){ &bd_field_population });
  write_form (root, inputs, BD_OWNER_CASE, 0);
  if (has_pretest_source (inputs))
    json_object_set_new (root, "pretest_source", source_to_json (&inputs->pretest.source));
  if (inputs->pretest.score != NULL)
    json_object_set_new (root, "score",
                         bd_score_to_json (inputs->pretest.score, &inputs->pretest.answers));

  for (guint i = 0; i < inputs->tests->len; i++)
    json_array_append_new (tests, bd_test_to_json (inputs, i, mode));
  for (guint i = 0; i < inputs->costs->len; i++)
    json_array_append_new (costs, bd_cost_to_json (inputs, i));
  for (guint i = 0; i < inputs->settings->len; i++)
    json_array_append_new (settings, setting_to_json (inputs, i));
  for (guint i = 0; i < inputs->groups->len; i++)
    json_array_append_new (groups, group_to_json (inputs, i));
  write_unless_empty (root, "related", groups);
  write_unless_empty (root, "tests", tests);
  write_unless_empty (root, "costs", costs);
  write_unless_empty (root, "settings", settings);
  return with_unknown (root, inputs, inputs->unknown, BD_OWNER_CASE);
}

bool
bd_save_document (const json_t *root, GFile *file, GError **error)
{
  g_autofree char *text = bd_json_dump (root);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  if (g_bytes_get_size (contents) > BD_MAX_FILE_BYTES) {
    g_set_error_literal (
        error, BD_STORE_ERROR, BD_STORE_ERROR_LIMIT,
        _ ("The file would be larger than the limit of 1 MiB. Shorten the notes."));
    return false;
  }
  return bd_save_bytes (file, contents, error);
}
