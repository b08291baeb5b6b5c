#include "store/case/bd-score-json.h"

#include "store/case/bd-reader.h"
#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

static bool
require (bool holds, const char *key, const char *rule, GError **error)
{
  if (!holds)
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID, "%s: %s", key, rule);
  return holds;
}

/* Every part of a score is an object with a name. */
static bool
read_name (json_t *object, const char *const *keys, char **name, GError **error)
{
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value) {
    if (!g_str_equal (key, "name") && !g_strv_contains (keys, key))
      return require (false, bd_name (key, "").text, _ ("This key is unknown. Is it misspelt?"),
                      error);
  }
  *name = g_strdup (bd_json_get_string (object, "name"));
  return require (!bd_is_blank (*name), "name", _ ("This must be text, in quotes, and not empty."),
                  error);
}

static bool
read_points (const json_t *object, double *points, GError **error)
{
  *points = bd_json_get_number (json_object_get (object, "points"));
  return require (bd_score_allows_points (*points), "points",
                  _ ("This must be a number from −100 to 100, with at most one decimal."), error);
}

typedef bool (*ReadPart) (json_t *object, gpointer whole, GError **error);

static bool
read_parts (json_t *object, const char *key, guint limit, ReadPart read, gpointer whole,
            GError **error)
{
  const json_t *list = json_object_get (object, key);

  if (json_array_size (list) == 0 || json_array_size (list) > limit) {
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("%s: This must be a list of 1 to %u objects."), key, limit);
    return false;
  }
  for (guint i = 0; i < json_array_size (list); i++) {
    if (!read (json_array_get (list, i), whole, error)) {
      g_prefix_error (error, "%s[%u].", key, i);
      return false;
    }
  }
  return true;
}

static bool
read_choice (json_t *object, gpointer whole, GError **error)
{
  BdScoreItem *item = whole;
  BdScoreChoice *choice = &item->choices[item->n_choices++];

  return read_name (object, (const char *const[]){ "points", NULL }, &choice->name, error) &&
         read_points (object, &choice->points, error);
}

static bool
read_item (json_t *object, gpointer whole, GError **error)
{
  BdScore *score = whole;
  BdScoreItem *item = &score->items[score->n_items++];

  item->is_tick_box = json_object_get (object, "choices") == NULL;
  if (!read_name (object, (const char *const[]){ item->is_tick_box ? "points" : "choices", NULL },
                  &item->name, error))
    return false;
  if (!item->is_tick_box)
    return read_parts (object, "choices", BD_MAX_SCORE_CHOICES, read_choice, item, error);
  item->n_choices = 2;
  return read_points (object, &item->choices[1].points, error);
}

static bool
read_band (json_t *object, gpointer whole, GError **error)
{
  static const char *const keys[] = { "from", "to", "pretest", "pretest_ci", NULL };
  BdScore *score = whole;
  BdScoreBand *band = &score->bands[score->n_bands++];
  const json_t *limits = json_object_get (object, "pretest_ci");
  const BdEstimate pretest = { bd_json_get_number (json_object_get (object, "pretest")),
                               bd_json_get_number (json_array_get (limits, 0)),
                               bd_json_get_number (json_array_get (limits, 1)) };

  band->from = bd_json_get_number (json_object_get (object, "from"));
  band->to = bd_json_get_number (json_object_get (object, "to"));
  band->pretest = pretest;
  return read_name (object, keys, &band->name, error) &&
         require (band->from <= band->to, "to",
                  _ ("A band needs its lowest total and its highest, in that order."), error) &&
         require (bd_kind_allows (BD_KIND_PROBABILITY, pretest.value), "pretest",
                  bd_rule_in_a_file (&bd_field_pretest), error) &&
         require (limits == NULL || (json_array_size (limits) == 2 && pretest.low >= 0 &&
                                     pretest.low <= pretest.value &&
                                     pretest.value <= pretest.high && pretest.high <= 1),
                  "pretest_ci",
                  _ ("The interval does not hold its estimate. Widen it, or clear both limits."),
                  error);
}

static bool
check_bands (const BdScore *score, GError **error)
{
  const double gap = bd_score_find_gap (score);

  if (!isnan (gap))
    g_set_error (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                 _ ("bands: A total of %s can occur, so it must be in exactly one band."),
                 bd_decimal (gap).text);
  return isnan (gap);
}

static bool
read_answers (const json_t *list, const BdScore *score, BdScoreAnswers *answers, GError **error)
{
  bool valid = json_array_size (list) == score->n_items;

  *answers = bd_score_no_answers (score);
  for (guint i = 0; valid && i < score->n_items; i++) {
    const json_t *answer = json_array_get (list, i);
    const json_int_t choice = json_is_true (answer) ? 1 : json_integer_value (answer);

    valid = score->items[i].is_tick_box
                ? json_is_boolean (answer)
                : json_is_null (answer) || (json_is_integer (answer) && choice >= 0 &&
                                            choice < score->items[i].n_choices);
    if (valid && !json_is_null (answer))
      answers->choices[i] = (int) choice;
  }
  return require (valid, "answers",
                  _ ("This must be a list with true or false for each tick box, and for each "
                     "other item the position of its choice, from 0."),
                  error);
}

BdScore *
bd_score_from_json (json_t *object, BdScoreAnswers *answers, GError **error)
{
  const char *const keys[] = { "items", "bands", "includes", answers != NULL ? "answers" : NULL,
                               NULL };
  g_autoptr (BdScore) score = bd_score_new ();
  const json_t *includes = json_object_get (object, "includes");

  score->includes = bd_json_dup_strings (includes);
  if (read_name (object, keys, &score->name, error) &&
      require (includes == NULL || score->includes != NULL, "includes",
               _ ("This must be a list of texts."), error) &&
      read_parts (object, "items", BD_MAX_SCORE_ITEMS, read_item, score, error) &&
      read_parts (object, "bands", BD_MAX_SCORE_BANDS, read_band, score, error) &&
      check_bands (score, error) &&
      (answers == NULL ||
       read_answers (json_object_get (object, "answers"), score, answers, error)))
    return g_steal_pointer (&score);
  return NULL;
}

static json_t *
item_to_json (const BdScoreItem *item)
{
  if (item->is_tick_box)
    return json_pack ("{ss* so}", "name", item->name, "points",
                      bd_json_whole (item->choices[1].points));

  json_t *choices = json_array ();
  for (guint i = 0; i < item->n_choices; i++)
    json_array_append_new (choices, json_pack ("{ss* so}", "name", item->choices[i].name, "points",
                                               bd_json_whole (item->choices[i].points)));
  return json_pack ("{ss* so}", "name", item->name, "choices", choices);
}

static json_t *
band_to_json (const BdScoreBand *band)
{
  const BdEstimate pretest = band->pretest;

  return json_pack ("{ss* so so so so*}", "name", band->name, "from", bd_json_whole (band->from),
                    "to", bd_json_whole (band->to), "pretest", bd_json_number (pretest.value),
                    "pretest_ci",
                    bd_has_interval (pretest) ? bd_json_pair (pretest.low, pretest.high) : NULL);
}

static json_t *
answers_to_json (const BdScore *score, const BdScoreAnswers *answers)
{
  json_t *list = json_array ();

  for (guint i = 0; i < score->n_items; i++) {
    const int choice = answers->choices[i];

    json_array_append_new (list, score->items[i].is_tick_box ? json_boolean (choice == 1)
                                 : choice == BD_UNANSWERED   ? json_null ()
                                                             : json_integer (choice));
  }
  return list;
}

json_t *
bd_score_to_json (const BdScore *score, const BdScoreAnswers *answers)
{
  json_t *items = json_array ();
  json_t *bands = json_array ();
  json_t *includes = score->includes != NULL ? json_array () : NULL;

  for (guint i = 0; i < score->n_items; i++)
    json_array_append_new (items, item_to_json (&score->items[i]));
  for (guint i = 0; i < score->n_bands; i++)
    json_array_append_new (bands, band_to_json (&score->bands[i]));
  for (char **name = score->includes; name != NULL && *name != NULL; name++)
    json_array_append_new (includes, json_string (*name));
  return json_pack ("{ss* so so so* so*}", "name", score->name, "items", items, "bands", bands,
                    "includes", includes, "answers",
                    answers != NULL ? answers_to_json (score, answers) : NULL);
}
