#include "store/case/bd-reader.h"

#include "text/case/bd-input-error-text.h"
#include "text/common/bd-names.h"

#include <glib/gi18n.h>

enum {
  MAX_WARNINGS = 20
};

void
bd_reader_fail (BdReader *reader, const BdPlace *place, const char *key, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (BD_STORE_ERROR, BD_STORE_ERROR_INVALID, format, arguments);
  va_end (arguments);
  g_prefix_error (&reader->error, "%s%s: ", place->path, key);
}

void
bd_reader_fail_choice (BdReader *reader, const BdPlace *place, const char *choices, bool several)
{
  /* The only choice at the top of a case is that of its pre-test probability. */
  g_autofree char *path = *place->path != '\0' ? g_strndup (place->path, strlen (place->path) - 1)
                                               : g_strdup (bd_field_pretest.key);

  bd_reader_fail (reader, &(BdPlace){ 0 }, path,
                  several ? _ ("Give only one of these: %s.") : _ ("Give one of these: %s."),
                  choices);
}

bool
bd_reader_finish (BdReader *reader, GError **error)
{
  if (reader->error == NULL)
    return true;
  g_propagate_error (error, g_steal_pointer (&reader->error));
  return false;
}

void
bd_reader_warn (BdReader *reader, char *warning)
{
  if (reader->warnings != NULL && reader->warnings->len < MAX_WARNINGS)
    g_ptr_array_add (reader->warnings, warning);
  else
    g_free (warning);
}

bool
bd_place_has (const BdPlace *place, const char *key)
{
  return json_object_get (place->object, key) != NULL;
}

json_t *
bd_place_take (const BdPlace *place, const char *key)
{
  json_t *value = json_object_get (place->object, key);

  value = json_is_null (value) ? NULL : json_incref (value);
  json_object_del (place->object, key);
  return value;
}

char *
bd_reader_take_text (BdReader *reader, const BdPlace *place, const char *key)
{
  g_autoptr (json_t) value = bd_place_take (place, key);

  if (value != NULL && !json_is_string (value))
    bd_reader_fail (reader, place, key, "%s", _ ("This must be text, in quotes."));
  return g_strdup (json_string_value (value));
}

bool
bd_reader_take_flag (BdReader *reader, const BdPlace *place, const char *key, bool otherwise)
{
  g_autoptr (json_t) value = bd_place_take (place, key);

  if (value != NULL && !json_is_boolean (value))
    bd_reader_fail (reader, place, key, "%s", _ ("This must be true or false, without quotes."));
  return value != NULL ? json_is_true (value) : otherwise;
}

const char *
bd_rule_in_a_file (const BdField *field)
{
  const BdKind kind = field->kind;

  if (kind == BD_KIND_PROBABILITY)
    /* xgettext:no-c-format */
    return _ ("This must be a fraction from 0 to 1, without quotes: write 83% as 0.83.");
  return kind == BD_KIND_RATIO
             ? _ ("This must be a number of 0 or more, without quotes, or \"inf\".")
             : bd_field_rule (field);
}

static void
store_number (BdReader *reader, const BdPlace *place, const BdField *field, BdPart part,
              const json_t *value)
{
  const char *key = bd_field_key (field, part);
  const double number = bd_json_get_number (value);

  if (bd_kind_allows (field->kind, number))
    bd_case_set_number (reader->result, (BdAddress){ field, place->item, place->level, part },
                        number);
  /* One impossible number must not cost a draft everything else in it. */
  else if (value != NULL && !json_is_null (value) &&
           (reader->mode == BD_READ_COMPLETE || !json_is_number (value)))
    bd_reader_fail (reader, place, key, "%s", bd_rule_in_a_file (field));
  else if (bd_field_requires (field, part) && reader->mode == BD_READ_COMPLETE)
    bd_reader_fail (reader, place, key, _ ("This is missing. %s"), bd_rule_in_a_file (field));
}

void
bd_reader_read_field (BdReader *reader, const BdPlace *place, const BdField *field)
{
  if (bd_field_has_part (field, BD_PART_VALUE)) {
    g_autoptr (json_t) value = bd_place_take (place, field->key);

    store_number (reader, place, field, BD_PART_VALUE, value);
  }
  if (bd_field_has_part (field, BD_PART_LOW)) {
    const char *key = bd_field_key (field, BD_PART_LOW);
    g_autoptr (json_t) limits = bd_place_take (place, key);

    if (limits != NULL && json_array_size (limits) != 2)
      bd_reader_fail (reader, place, key, "%s", _ ("This must be two numbers, as [low, high]."));
    store_number (reader, place, field, BD_PART_LOW, json_array_get (limits, 0));
    store_number (reader, place, field, BD_PART_HIGH, json_array_get (limits, 1));
  }
}

static void
warn_of_unknown_keys (BdReader *reader, const BdPlace *place)
{
  const char *key;
  json_t *value;

  json_object_foreach (place->object, key, value) {
    bd_reader_warn (
        reader,
        g_strdup_printf (
            reader->format == 1 && bd_key_needs_format_2 (key)
                ? _ ("The key “%s%s” is unknown in format 1, so it is kept but not used. To use "
                     "it, raise the file’s \"format\" to 2.")
                : _ ("The key “%s%s” is unknown, so it is kept but not used. Is it misspelt?"),
            place->path, bd_name (key, "").text));
  }
}

char *
bd_reader_keep_unknown (BdReader *reader, const BdPlace *place, json_t *nested)
{
  warn_of_unknown_keys (reader, place);
  json_object_update (place->object, nested);
  return json_object_size (place->object) > 0 ? bd_json_dump (place->object) : NULL;
}

BdPlace
bd_reader_enter (BdReader *reader, const BdPlace *parent, const char *key, json_t *object)
{
  BdPlace place = { object, parent->item, parent->level, "" };

  g_snprintf (place.path, sizeof place.path, "%s%s.", parent->path, key);
  if (!json_is_object (object))
    bd_reader_fail (reader, parent, key, "%s", _ ("This must be an object, in { }."));
  return place;
}

void
bd_reader_leave (BdReader *reader, const BdPlace *place, const char *key, json_t *nested)
{
  warn_of_unknown_keys (reader, place);
  if (json_object_size (place->object) > 0)
    json_object_set (nested, key, place->object);
}

void
bd_reader_read_list (BdReader *reader, const BdPlace *parent, const char *key, guint limit,
                     void (*read_item) (BdReader *, BdPlace *, guint))
{
  g_autoptr (json_t) array = bd_place_take (parent, key);

  if (array != NULL && !json_is_array (array))
    bd_reader_fail (reader, parent, key, "%s", _ ("This must be a list, in [ ]."));
  if (json_array_size (array) > limit)
    bd_reader_fail (reader, parent, key, _ ("The list is longer than the limit of %u."), limit);
  for (guint i = 0; i < json_array_size (array) && reader->error == NULL; i++) {
    g_autofree char *name = g_strdup_printf ("%s[%u]", key, i);
    BdPlace place = bd_reader_enter (reader, parent, name, json_array_get (array, i));

    read_item (reader, &place, i);
  }
}

void
bd_reader_read_source (BdReader *reader, const BdPlace *parent, const char *key, BdSource *source,
                       json_t *nested)
{
  g_autoptr (json_t) object = bd_place_take (parent, key);

  if (object == NULL)
    return;

  const BdPlace place = bd_reader_enter (reader, parent, key, object);
  g_autoptr (json_t) adapted = bd_place_take (&place, "adapted");

  source->id = bd_reader_take_text (reader, &place, "id");
  source->citation = bd_reader_take_text (reader, &place, "citation");
  source->link = bd_reader_take_text (reader, &place, "link");
  source->adapted = json_is_true (adapted);
  bd_reader_leave (reader, &place, key, nested);
}
