#include "store/teaching/bd-lesson-file.h"

#include "store/case/bd-case-writer.h"
#include "store/case/bd-differential-file.h"
#include "store/case/bd-nested-case.h"
#include "text/common/bd-numeral.h"
#include "text/teaching/bd-lesson-text.h"

#include <glib/gi18n.h>

static const char *const section_keys[BD_N_SECTIONS + 1] = {
  [BD_SECTION_EACH_TEST] = "each-test", [BD_SECTION_QUESTION] = "question",
  [BD_SECTION_TREE] = "tree",           [BD_SECTION_TABLE] = "table",
  [BD_SECTION_ANSWER] = "answer",       [BD_SECTION_FORMULA] = "formula",
  [BD_SECTION_NOMOGRAM] = "nomogram",   [BD_SECTION_DECISION] = "decision",
  [BD_SECTION_PLAN] = "plan",           [BD_SECTION_SETTINGS] = "settings",
};

static const char *const cutoff_keys[BD_N_BELLS_DIALS] = {
  [BD_BELLS_AT] = "at",
  [BD_BELLS_SEPARATION] = "separation",
  [BD_BELLS_PREVALENCE] = "prevalence",
  [BD_BELLS_RATIO] = "ratio",
};

/* BD_N_SECTIONS if there is no such section. */
static BdSection
find_section (const char *key)
{
  BdSection section = 0;

  while (section < BD_N_SECTIONS &&
         (key == NULL || g_ascii_strcasecmp (key, section_keys[section]) != 0))
    section++;
  return section;
}

static BdSections
read_sections (BdReader *reader, const BdPlace *place)
{
  g_autoptr (json_t) list = bd_place_take (place, "slides");
  BdSections sections = list != NULL ? 0 : BD_USUAL_SECTIONS;

  for (gsize i = 0; i < json_array_size (list); i++)
    sections |= BD_SECTION_BIT (find_section (json_string_value (json_array_get (list, i))));
  if (sections > BD_ALL_SECTIONS || (list != NULL && !json_is_array (list))) {
    g_autofree char *choices = g_strjoinv (", ", (GStrv) section_keys);

    bd_reader_fail (reader, place, "slides", _ ("This must be a list, in [ ], of these: %s."),
                    choices);
  }
  return sections;
}

static guint
read_practice_level (BdReader *reader, const BdPlace *place)
{
  g_autoptr (json_t) value = bd_place_take (place, "practice");
  const json_int_t level = json_integer_value (value);

  if (level >= 1 && level <= BD_MAX_PRACTICE_LEVEL)
    return (guint) level;
  if (value != NULL)
    bd_reader_fail (reader, place, "practice", "%s",
                    _ ("This must be the number of a level of Practice, without quotes."));
  return 0;
}

static void
read_dial (BdReader *reader, const BdPlace *place, BdBellsDial dial, BdBells *bells)
{
  const char *key = cutoff_keys[dial];
  g_autoptr (json_t) value = bd_place_take (place, key);
  const double number = bd_json_get_number (value);
  const BdRange limits = bd_bells_limits (dial);

  if (value == NULL || (number >= limits.low && number <= limits.high))
    *bells = bd_bells_with (*bells, dial, number);
  else if (dial == BD_BELLS_PREVALENCE || dial == BD_BELLS_RATIO)
    bd_reader_fail (
        reader, place, key, "%s",
        bd_rule_in_a_file (dial == BD_BELLS_RATIO ? &bd_field_ratio : &bd_field_sensitivity));
  else
    bd_reader_fail (reader, place, key,
                    _ ("This must be a number of standard deviations from %s to %s, without "
                       "quotes."),
                    bd_reading (limits.low).text, bd_reading (limits.high).text);
}

static void
read_cutoff (BdReader *reader, const BdPlace *parent, BdLessonPart *part, json_t *nested)
{
  g_autoptr (json_t) object = bd_place_take (parent, "cutoff");

  if (object == NULL)
    return;

  const BdPlace place = bd_reader_enter (reader, parent, "cutoff", object);
  part->has_cutoff = true;
  part->cutoff.hides_costs = json_is_null (json_object_get (object, cutoff_keys[BD_BELLS_RATIO]));
  read_dial (reader, &place, BD_BELLS_SEPARATION, &part->cutoff);
  part->cutoff.at = part->cutoff.separation / 2;
  read_dial (reader, &place, BD_BELLS_AT, &part->cutoff);
  read_dial (reader, &place, BD_BELLS_PREVALENCE, &part->cutoff);
  read_dial (reader, &place, BD_BELLS_RATIO, &part->cutoff);
  bd_reader_leave (reader, &place, "cutoff", nested);
}

static void
read_part (BdReader *reader, BdPlace *place, guint index)
{
  BdLessonPart *part = bd_lesson_insert (reader->holder, index, NULL);
  g_autoptr (json_t) inputs = bd_place_take (place, "case");
  g_autoptr (json_t) nested = json_object ();

  part->heading = bd_reader_take_text (reader, place, "heading");
  part->text = bd_reader_take_text (reader, place, "text");
  part->speaker_notes = bd_reader_take_text (reader, place, "speaker_notes");
  part->sections = read_sections (reader, place);
  part->practice_level = read_practice_level (reader, place);
  if (inputs != NULL) {
    const BdPlace inner = bd_reader_enter (reader, place, "case", inputs);

    part->inputs = bd_reader_read_nested (reader, &inner, (BdFromJson) bd_differential_from_json);
  }
  read_cutoff (reader, place, part, nested);
  part->unknown = bd_reader_keep_unknown (reader, place, nested);
}

static void
read_lesson (BdReader *reader, const BdPlace *place)
{
  BdLesson *result = reader->holder;

  json_object_del (place->object, "format");
  json_object_del (place->object, "kind");
  result->title = bd_reader_take_text (reader, place, "title");
  bd_reader_read_list (reader, place, "parts", BD_MAX_LESSON_PARTS, read_part);
  if (reader->error != NULL && result->parts->len > 0) {
    g_autofree char *reason = g_steal_pointer (&reader->error->message);

    reader->error->message = g_strdup_printf (_ ("Part %u: %s"), result->parts->len, reason);
  }
  result->unknown = bd_reader_keep_unknown (reader, place, NULL);
}

BdLesson *
bd_lesson_from_json (const json_t *root, BdReadMode mode, GPtrArray *warnings, GError **error)
{
  if (!bd_json_check_format (root, BD_CASE_FORMAT, error))
    return NULL;
  if (!bd_file_is_of_kind (root, BD_LESSON_KIND)) {
    g_set_error_literal (
        error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
        _ ("This is not a lesson, which has \"format\": 2 and \"kind\": \"lesson\"."));
    return NULL;
  }

  g_autoptr (json_t) unread = json_deep_copy (root);
  g_autoptr (BdLesson) result = bd_lesson_new ();
  BdReader reader = { NULL, mode, BD_CASE_FORMAT, warnings, .holder = result };

  read_lesson (&reader, &(BdPlace){ .object = unread });

  g_autofree char *message =
      reader.error == NULL && mode == BD_READ_COMPLETE ? bd_lesson_error_message (result) : NULL;
  if (message != NULL)
    reader.error = g_error_new_literal (BD_STORE_ERROR, BD_STORE_ERROR_INVALID, message);
  return bd_reader_finish (&reader, error) ? g_steal_pointer (&result) : NULL;
}

BdLesson *
bd_lesson_load (GFile *file, GPtrArray *warnings, char **etag, GError **error)
{
  g_autoptr (json_t) root = bd_json_load (file, etag, error);
  BdLesson *result =
      root != NULL ? bd_lesson_from_json (root, BD_READ_COMPLETE, warnings, error) : NULL;

  if (result == NULL)
    bd_name_file_in_error (file, error);
  return result;
}

static json_t *
sections_to_json (BdSections sections)
{
  json_t *list = json_array ();

  for (BdSection section = 0; section < BD_N_SECTIONS; section++)
    if ((sections & BD_SECTION_BIT (section)) != 0)
      json_array_append_new (list, json_string (section_keys[section]));
  return list;
}

/* With the unknown keys that were kept for it, which may be NULL. */
static json_t *
cutoff_to_json (BdBells bells, json_t *kept)
{
  json_t *object = json_object ();

  for (BdBellsDial dial = 0; dial < BD_N_BELLS_DIALS; dial++)
    json_object_set_new (object, cutoff_keys[dial], bd_json_number (bd_bells_get (bells, dial)));
  if (bells.hides_costs)
    json_object_set_new (object, cutoff_keys[BD_BELLS_RATIO], json_null ());
  json_object_update_missing (object, kept);
  return object;
}

static json_t *
part_to_json (const BdLessonPart *part, BdReadMode mode)
{
  json_t *object = json_pack ("{ss* ss* ss*}", "heading", part->heading, "text", part->text,
                              "speaker_notes", part->speaker_notes);

  if (part->sections != BD_USUAL_SECTIONS)
    json_object_set_new (object, "slides", sections_to_json (part->sections));
  if (part->practice_level > 0)
    json_object_set_new (object, "practice", json_integer (part->practice_level));
  if (part->inputs != NULL)
    json_object_set_new (object, "case", bd_differential_to_nested_json (part->inputs, mode));
  bd_with_unknown_keys (object, part->unknown);
  if (part->has_cutoff)
    json_object_set_new (object, "cutoff",
                         cutoff_to_json (part->cutoff, json_object_get (object, "cutoff")));
  else
    json_object_del (object, "cutoff");
  return object;
}

json_t *
bd_lesson_to_json (const BdLesson *lesson, BdReadMode mode)
{
  json_t *parts = json_array ();

  for (guint i = 0; i < lesson->parts->len; i++)
    json_array_append_new (parts, part_to_json (bd_lesson_part (lesson, i), mode));
  return bd_with_unknown_keys (json_pack ("{si ss ss* so}", "format", 2, "kind", BD_LESSON_KIND,
                                          "title", lesson->title, "parts", parts),
                               lesson->unknown);
}

static gconstpointer
ref (gconstpointer lesson)
{
  return bd_lesson_ref (lesson);
}

static void
unref (gconstpointer lesson)
{
  bd_lesson_unref (lesson);
}

static char *
name (gconstpointer lesson)
{
  return g_strdup (bd_lesson_name (lesson).text);
}

static gpointer
load (GFile *file, GPtrArray *warnings, char **etag, GError **error)
{
  return bd_lesson_load (file, warnings, etag, error);
}

static bool
save (gconstpointer lesson, GFile *file, GError **error)
{
  g_autoptr (json_t) root = bd_lesson_to_json (lesson, BD_READ_COMPLETE);

  return bd_save_document (root, file, error);
}

static gpointer
from_draft (const json_t *root, GError **error)
{
  return bd_lesson_from_json (root, BD_READ_DRAFT, NULL, error);
}

static json_t *
to_draft (gconstpointer lesson)
{
  return bd_lesson_to_json (lesson, BD_READ_DRAFT);
}

const BdValueType bd_lesson_type = { ref, unref, name, load, save, from_draft, to_draft };
