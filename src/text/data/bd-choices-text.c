#include "text/data/bd-choices-text.h"

#include "text/data/bd-cohort-text.h"

#include <glib/gi18n.h>

enum {
  NAMED_VALUES = 3
};

const char *
bd_column_role_name (BdColumnRole role)
{
  static const char *const names[BD_N_COLUMN_ROLES] = {
    [BD_COLUMN_TRUTH] = N_ ("Truth column"),  [BD_COLUMN_SCORE] = N_ ("Test column"),
    [BD_COLUMN_COMPARE] = N_ ("Second test"), [BD_COLUMN_BY] = N_ ("Group by"),
    [BD_COLUMN_COUNT] = N_ ("Count column"),
  };

  return _ (names[role]);
}

BdName
bd_census_value_name (const BdCensusValue *value)
{
  g_autofree char *both = value->label != NULL && strstr (value->text, value->label) == NULL
                              ? g_strdup_printf ("%s (%s)", value->text, value->label)
                              : NULL;

  return bd_name (both != NULL ? both : value->text, C_ ("cell", "(empty)"));
}

char *
bd_meaning_name (BdColumnRole role, BdMeaning meaning, guint grade)
{
  const bool is_truth = role == BD_COLUMN_TRUTH;

  switch (meaning) {
  case BD_MEANING_POSITIVE:
    return g_strdup (is_truth ? C_ ("mark", "Has it") : C_ ("mark", "Positive"));
  case BD_MEANING_NEGATIVE:
    return g_strdup (is_truth ? C_ ("mark", "Has not") : C_ ("mark", "Negative"));
  case BD_MEANING_GRADE:
    return g_strdup_printf (C_ ("mark", "Grade %u"), grade);
  case BD_MEANING_MISSING:
  case BD_MEANING_SKIPPED:
    return g_strdup (C_ ("mark", "Missing"));
  case BD_MEANING_NUMBER:
  case BD_MEANING_LIMIT:
    return g_strdup (C_ ("mark", "Number"));
  case BD_MEANING_UNKNOWN:
  case BD_MEANING_GROUP:
  default:
    return NULL;
  }
}

char *
bd_census_range_sentence (const BdColumnCensus *column)
{
  if (column->numbers == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%s number, from %s to %s.", "%s numbers, from %s to %s.",
                                    (gulong) column->numbers),
                          bd_count (column->numbers).text, bd_score_tick (column->lowest).text,
                          bd_score_tick (column->highest).text);
}

char *
bd_unmarked_sentence (const BdColumnCensus *column, bool is_recalled)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < column->values->len; i++) {
    const BdCensusValue *value = &g_array_index (column->values, BdCensusValue, i);

    if (value->meaning != BD_MEANING_UNKNOWN || count++ > NAMED_VALUES)
      continue;
    g_string_append (names, count > 1 ? ", " : "");
    if (count > NAMED_VALUES)
      g_string_append (names, "…");
    else
      g_string_append_printf (names, _ ("“%s”"), bd_census_value_name (value).text);
  }
  if (count == 0)
    return NULL;
  return g_strdup_printf (is_recalled ? _ ("Not among your earlier choices: %s")
                                      : _ ("Not marked yet: %s"),
                          names->str);
}

char *
bd_losses_sentence (const char *sheet, const char *const *columns)
{
  GString *text = g_string_new (NULL);

  if (sheet != NULL)
    bd_say (text, _ ("The sheet “%s” is no longer there, so the first with data was read."),
            bd_name (sheet, "").text);
  for (; columns != NULL && *columns != NULL; columns++)
    bd_say (text, _ ("The column “%s” was chosen before, but is no longer found."),
            bd_name (*columns, "").text);
  return g_string_free (text, FALSE);
}

char *
bd_not_kept_sentence (const GError *error)
{
  return error != NULL ? g_strdup_printf (_ ("Your choices are not being kept. %s"), error->message)
                       : NULL;
}
