/* An entry's figures are read and written as a small case, so they obey the rules of a case file.
 */
#include "store/library/bd-library-entry.h"

#include "core/case/bd-case.h"
#include "store/case/bd-case-writer.h"
#include "store/case/bd-score-json.h"
#include "store/common/bd-shipped.h"
#include "store/library/bd-library-index.h"
#include "text/library/bd-library-text.h"

#include <glib/gi18n.h>

static const char *const detail_keys[BD_N_DETAILS] = { "cutoff", "studied_in", "caveat", "citation",
                                                       "link" };

static bool
refuse (GError **error, const char *key, const char *reason)
{
  g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID, "%s: %s", key, reason);
  return false;
}

static bool
take_text (json_t *object, const char *key, char **text, GError **error)
{
  const json_t *value = json_object_get (object, key);

  if (value != NULL && !json_is_null (value) && !json_is_string (value))
    return refuse (error, key, _ ("This must be text, in quotes."));
  if (!bd_is_blank (json_string_value (value)))
    *text = g_strdup (json_string_value (value));
  json_object_del (object, key);
  return true;
}

static bool
require_text (const json_t *object, const char *key, GError **error)
{
  return !bd_is_blank (bd_json_get_string (object, key)) ||
         refuse (error, key, _ ("This must be text, in quotes, and not empty."));
}

static bool
read_prevalences (const json_t *list, BdCase *figures, GError **error)
{
  bool valid = list == NULL || (json_is_array (list) && json_array_size (list) <= BD_MAX_SETTINGS);

  for (gsize i = 0; valid && i < json_array_size (list); i++) {
    BdSetting *study = bd_case_add_setting (figures);

    study->name = g_strdup (bd_json_get_string (json_array_get (list, i), "setting"));
    study->pretest = bd_json_get_number (json_object_get (json_array_get (list, i), "value"));
    valid = !bd_is_blank (study->name) && bd_kind_allows (BD_KIND_PROBABILITY, study->pretest);
  }
  if (!valid)
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("prevalence: This must be a list of up to %d objects, each with a \"setting\" "
                    "and a \"value\" from 0 to 1."),
                 BD_MAX_SETTINGS);
  return valid;
}

/* Like any key that is not understood, one of the wrong type stays in the file and is not used. */
static void
take_extras (BdLibraryEntry *self, json_t *object)
{
  static const char *const keys[] = { "complaints",     "synonyms",   "part_of", "pretest_below",
                                      "harms_citation", "harms_link", "kind",    "cause" };

  self->complaints = bd_json_dup_strings (json_object_get (object, "complaints"));
  if (self->complaints == NULL)
    self->complaints = g_new0 (char *, 1);
  self->part_of = g_strdup (bd_json_get_string (object, "part_of"));
  self->pretest_below = bd_json_get_number (json_object_get (object, "pretest_below"));
  self->harms_source.citation = g_strdup (bd_json_get_string (object, "harms_citation"));
  self->harms_source.link = g_strdup (bd_json_get_string (object, "harms_link"));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    json_object_del (object, keys[i]);
}

/* The place in the made-up case means nothing to the reader of a library. */
static BdCase *
refuse_as_entry (const GError *fault, GError **error)
{
  const char *message = fault->message + strcspn (fault->message, ".:") + 1;

  g_set_error_literal (error, fault->domain, fault->code, message + (*message == ' '));
  return NULL;
}

static BdCase *
read_test_in_format (json_t *test, json_t *condition, int format, GError **error)
{
  g_autoptr (json_t) root =
      json_pack ("{si sf sO s[o]}", "format", format, "pretest", BD_ANY_PRETEST, "condition",
                 condition, "tests", json_deep_copy (test));

  return bd_case_from_json (root, BD_READ_COMPLETE, NULL, error);
}

static BdCase *
read_test (json_t *object, GError **error)
{
  g_autoptr (json_t) prevalences = json_incref (json_object_get (object, "prevalence"));
  g_autoptr (json_t) condition = json_incref (json_object_get (object, "condition"));
  g_autoptr (GError) fault = NULL;

  json_object_del (object, "condition");
  json_object_del (object, "prevalence");

  /* An entry that format 1 can read keeps that meaning when another one raises the file's. */
  g_autoptr (BdCase) figures = read_test_in_format (object, condition, 1, NULL);
  if (figures == NULL)
    figures = read_test_in_format (object, condition, BD_CASE_FORMAT, &fault);
  if (figures == NULL)
    return refuse_as_entry (fault, error);
  return read_prevalences (prevalences, figures, error) ? g_steal_pointer (&figures) : NULL;
}

static BdCase *
read_pretest (json_t *object, GError **error)
{
  const bool is_range = json_object_get (object, "pretest") == NULL &&
                        json_object_get (object, "pretest_counts") == NULL;

  if (json_object_get (object, "tests") != NULL) {
    refuse (error, "tests", _ ("A prevalence has no tests. Give each test an entry of its own."));
    return NULL;
  }
  if (!bd_is_blank (bd_json_get_string (object, "presentation"))) {
    json_object_set (object, "setting", json_object_get (object, "presentation"));
    json_object_del (object, "presentation");
  }
  json_object_set_new (object, "format", json_integer (is_range ? 2 : 1));
  return bd_case_from_json (object, BD_READ_COMPLETE, NULL, error);
}

static BdCase *
read_score (json_t *object, GError **error)
{
  g_autoptr (json_t) own =
      json_pack ("{sO sO sO sO*}", "name", json_object_get (object, "name"), "items",
                 json_object_get (object, "items"), "bands", json_object_get (object, "bands"),
                 "includes", json_object_get (object, "includes"));
  g_autoptr (BdScore) score = bd_score_from_json (own, NULL, error);

  if (score == NULL)
    return NULL;

  BdCase *figures = bd_case_new ();
  figures->condition = g_strdup (bd_json_get_string (object, "condition"));
  bd_pretest_set_score (&figures->pretest, score, bd_score_no_answers (score));
  return figures;
}

static BdCase *
read_treatment (json_t *object, GError **error)
{
  g_autoptr (json_t) root = json_pack (
      "{si sf sO s[{sO sO sO*}]}", "format", BD_CASE_FORMAT, "pretest", BD_ANY_PRETEST, "condition",
      json_object_get (object, "condition"), "costs", "name", json_object_get (object, "action"),
      "benefits", json_object_get (object, "benefits"), "harms", json_object_get (object, "harms"));
  g_autoptr (GError) fault = NULL;
  BdCase *figures = bd_case_from_json (root, BD_READ_COMPLETE, NULL, &fault);

  return figures != NULL ? figures : refuse_as_entry (fault, error);
}

static const struct {
  const char *key;
  const char *name_key;
  BdCase *(*read) (json_t *object, GError **error);
} kinds[BD_N_ENTRY_KINDS] = {
  [BD_ENTRY_PRETEST] = { "pretest", "setting", read_pretest },
  [BD_ENTRY_SCORE] = { "score", "name", read_score },
  [BD_ENTRY_TEST] = { "test", "name", read_test },
  [BD_ENTRY_TREATMENT] = { "treatment", "action", read_treatment },
};

const char *
bd_entry_kind_key (BdEntryKind kind)
{
  return kinds[kind].key;
}

static BdEntryKind
kind_of_object (const json_t *object)
{
  if (json_object_get (object, "pretest") != NULL ||
      json_object_get (object, "pretest_counts") != NULL ||
      json_object_get (object, "pretest_range") != NULL)
    return BD_ENTRY_PRETEST;
  if (json_object_get (object, "items") != NULL && json_object_get (object, "bands") != NULL)
    return BD_ENTRY_SCORE;
  return json_is_array (json_object_get (object, "benefits")) ? BD_ENTRY_TREATMENT : BD_ENTRY_TEST;
}

static char *
make_title (const BdLibraryEntry *self)
{
  switch (self->kind) {
  case BD_ENTRY_SCORE:
    return g_strdup (self->figures->pretest.score->name);
  case BD_ENTRY_TEST:
    return bd_name_with_cutoff (bd_case_test (self->figures, 0)->name,
                                self->details[BD_DETAIL_CUTOFF]);
  case BD_ENTRY_TREATMENT:
    return g_strdup (bd_case_cost (self->figures, 0)->name);
  case BD_ENTRY_PRETEST:
  case BD_N_ENTRY_KINDS:
    break;
  }
  return g_strdup (self->figures->setting);
}

BdLibraryEntry *
bd_library_entry_from_json (const json_t *object, BdLibraryEntryOrigin origin, GError **error)
{
  const BdEntryKind kind = kind_of_object (object);

  if (!require_text (object, "id", error) || !require_text (object, "condition", error) ||
      !require_text (object, kinds[kind].name_key, error))
    return NULL;

  g_autoptr (BdLibraryEntry) self = g_rc_box_new0 (BdLibraryEntry);
  g_autoptr (json_t) unread = json_deep_copy (object);

  self->kind = kind;
  self->origin = origin;
  self->stored = json_deep_copy (object);
  if (origin == BD_ORIGIN_SHIPPED)
    bd_shipped_translate (unread);
  self->index = bd_library_index (object, unread, origin == BD_ORIGIN_SHIPPED);
  take_text (unread, "id", &self->id, NULL);
  for (BdDetail detail = 0; detail < BD_N_DETAILS; detail++)
    if (!take_text (unread, detail_keys[detail], &self->details[detail], error))
      return NULL;
  take_extras (self, unread);
  self->figures = kinds[kind].read (unread, error);
  if (self->figures == NULL)
    return NULL;
  self->title = make_title (self);
  return g_steal_pointer (&self);
}

void
bd_library_entry_assign_id (json_t *object)
{
  g_autofree char *id = g_uuid_string_random ();

  json_object_set_new (object, "id", json_string (id));
}

static json_t *
figures_to_json (const BdCase *figures)
{
  if (figures->pretest.score != NULL)
    return bd_score_to_json (figures->pretest.score, NULL);

  json_t *object = figures->tests->len > 0   ? bd_test_to_json (figures, 0, BD_READ_COMPLETE)
                   : figures->costs->len > 0 ? bd_cost_to_json (figures, 0)
                                             : bd_case_to_json (figures, BD_READ_COMPLETE);

  if (figures->tests->len == 0 && figures->costs->len > 0) {
    json_object_set (object, "action", json_object_get (object, "name"));
    json_object_del (object, "name");
  }
  json_object_del (object, figures->tests->len > 0 ? "result" : "format");
  return object;
}

BdLibraryEntry *
bd_library_entry_new (const BdCase *figures, const char *const details[BD_N_DETAILS],
                      const BdLibraryEntry *old, GError **error)
{
  g_autoptr (json_t) object = json_pack ("{ss*}", "id", old != NULL ? old->id : NULL);

  if (old == NULL)
    bd_library_entry_assign_id (object);
  json_object_set_new (object, "condition", json_string (figures->condition));
  json_object_update_new (object, figures_to_json (figures));
  for (BdDetail detail = 0; detail < BD_N_DETAILS; detail++)
    if (!bd_is_blank (details[detail]))
      json_object_set_new (object, detail_keys[detail], json_string (details[detail]));
  /* Then the figures' setting is the presentation, as in read_pretest(). */
  if (old != NULL && bd_entry_setting (old) != NULL) {
    json_object_set (object, "presentation", json_object_get (object, "setting"));
    json_object_set (object, "setting", json_object_get (old->stored, "setting"));
  }
  if (old != NULL)
    json_object_set (object, "prevalence", json_object_get (old->stored, "prevalence"));
  return bd_library_entry_from_json (object, BD_ORIGIN_OWN, error);
}

BdLibraryEntry *
bd_library_entry_ref (const BdLibraryEntry *self)
{
  return g_rc_box_acquire ((gpointer) self);
}

static void
clear_entry (gpointer data)
{
  BdLibraryEntry *self = data;

  json_decref (self->stored);
  g_free (self->id);
  g_free (self->title);
  g_clear_pointer (&self->figures, bd_case_unref);
  for (BdDetail detail = 0; detail < BD_N_DETAILS; detail++)
    g_free (self->details[detail]);
  g_strfreev (self->complaints);
  bd_source_clear (&self->harms_source);
  g_free (self->part_of);
  g_free (self->index);
}

void
bd_library_entry_unref (BdLibraryEntry *self)
{
  g_rc_box_release_full (self, clear_entry);
}

int
bd_library_entry_format (const BdLibraryEntry *self)
{
  return bd_case_format (self->figures);
}

const char *
bd_library_entry_condition (const BdLibraryEntry *self)
{
  return self->origin == BD_ORIGIN_OWN ? bd_usual_condition_name (self->figures->condition)
                                       : self->figures->condition;
}

const BdTest *
bd_library_entry_test (const BdLibraryEntry *self)
{
  return self->kind == BD_ENTRY_TEST ? bd_case_test (self->figures, 0) : NULL;
}

const char *
bd_pretest_entry_setting (const BdLibraryEntry *self)
{
  const char *setting = bd_json_get_string (self->stored, "setting");

  return self->origin == BD_ORIGIN_SHIPPED ? g_dpgettext2 (NULL, "data", setting) : setting;
}

const char *
bd_entry_setting (const BdLibraryEntry *self)
{
  return self->kind == BD_ENTRY_PRETEST &&
                 !bd_is_blank (bd_json_get_string (self->stored, "presentation"))
             ? bd_pretest_entry_setting (self)
             : NULL;
}
