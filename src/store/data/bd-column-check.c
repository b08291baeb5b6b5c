/* The questions and warnings that a whole column gives rise to. */
#include "store/data/bd-column.h"

#include "store/data/bd-usual-words.h"
#include "text/data/bd-cohort-text.h"

#include <glib/gi18n.h>

static bool
ask (GError **error, char *question)
{
  g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_VALUE, question);
  g_free (question);
  return false;
}

static bool
ask_about (const BdColumn *self, const BdColumnValue *value, GError **error)
{
  const BdMeasure measure = bd_column_measure (self);
  const BdName name = bd_name (self->name, "");
  g_autofree char *all = bd_column_list_all (self);

  if (self->role == BD_COLUMN_TRUTH) {
    guint present = 0;

    for (guint i = 0; i < self->values->len; i++)
      present += ((BdColumnValue *) self->values->pdata[i])->seen.meaning != BD_MEANING_MISSING;
    return ask (
        error, g_strdup_printf (
                   present == 1 ? _ ("Column “%s” holds only one value, %s. Check that it is the "
                                     "right column, and say which value means “has the condition”.")
                   : present == 2
                       ? _ ("Column “%s” holds %s. Say which of them means “has the condition”.")
                       : _ ("Column “%s” holds %s. Say which of them mean “has the condition”, and "
                            "whether the others count as without it or are skipped."),
                   name.text, all));
  }
  if (measure == BD_MEASURE_GRADES)
    return ask (
        error,
        g_strdup_printf (
            _ ("Column “%s” holds %s. Give “%s” a place among the grades, or mark it as missing."),
            name.text, all, bd_name (value->seen.text, "").text));
  if (measure == BD_MEASURE_YES_NO && self->role != BD_COLUMN_COUNT)
    return ask (error, g_strdup_printf (_ ("Column “%s” holds %s. Say which results are positive "
                                           "and which are missing, or order them as grades."),
                                        name.text, all));

  g_autoptr (GError) question = NULL;
  g_autofree char *words = bd_column_list (self, BD_MEANING_UNKNOWN);
  bd_table_fail (
      self->table, &question, value->seen.line,
      _ ("“%s” in column “%s” is not a number. Correct what is not, or mark it as missing: %s."),
      bd_name (value->seen.text, "").text, name.text, words);
  return ask (error, g_strdup (question->message));
}

/* @warnings is NULL if a name that is in no row does no harm. */
static bool
check_names (const BdColumn *self, GStrv names, GPtrArray *warnings, GError **error)
{
  for (; names != NULL && *names != NULL; names++) {
    const BdColumnValue *found = NULL;

    for (guint i = 0; i < self->values->len; i++) {
      const BdColumnValue *value = self->values->pdata[i];

      if (!bd_column_value_is (value, *names) || value->seen.is_marker)
        continue;
      if (found != NULL && g_strcmp0 (found->seen.label, value->seen.label) != 0) {
        g_autofree char *first = bd_column_value_name (found);
        g_autofree char *second = bd_column_value_name (value);

        return ask (
            error,
            g_strdup_printf (
                _ ("In column “%s”, “%s” is both a code and a label. Name it as “%s” or as “%s”."),
                bd_name (self->name, "").text, bd_name (*names, "").text, bd_name (first, "").text,
                bd_name (second, "").text));
      }
      found = value;
    }
    if (found == NULL && warnings != NULL)
      g_ptr_array_add (warnings,
                       g_strdup_printf (_ ("No row has “%s” in column “%s”."),
                                        bd_name (*names, "").text, bd_name (self->name, "").text));
  }
  return true;
}

static void
warn_of_code (const BdColumn *self, const BdColumnValue *value, GPtrArray *warnings)
{
  g_autofree char *name = bd_column_value_name (value);

  g_ptr_array_add (
      warnings,
      g_strdup_printf (
          value->is_heaped
              ? ngettext (
                    "Column “%s” has %s in %s row, more often than the values next to it. It is "
                    "read as a number: if it is a code, mark it as missing.",
                    "Column “%s” has %s in %s rows, more often than the values next to it. It is "
                    "read as a number: if it is a code, mark it as missing.",
                    (gulong) value->seen.rows)
              : ngettext ("Column “%s” has %s in %s row, far from its other values. It is "
                          "read as a number: if it is a code, mark it as missing.",
                          "Column “%s” has %s in %s rows, far from its other values. It is "
                          "read as a number: if it is a code, mark it as missing.",
                          (gulong) value->seen.rows),
          bd_name (self->name, "").text, bd_name (name, "").text,
          bd_count (value->seen.rows).text));
}

static void
warn_of_limits (const BdColumn *self, GPtrArray *warnings)
{
  const BdColumnValue *among = NULL;
  BdRange range = self->range;
  double rows = 0;

  for (guint i = 0; i < self->values->len; i++) {
    const BdColumnValue *value = self->values->pdata[i];

    if (value->seen.meaning == BD_MEANING_NUMBER && !value->seen.suspicious)
      range = (BdRange){ MIN (range.low, value->number), MAX (range.high, value->number) };
  }
  for (guint i = 0; i < self->values->len; i++) {
    const BdColumnValue *value = self->values->pdata[i];

    if (value->seen.meaning != BD_MEANING_LIMIT)
      continue;
    rows += value->seen.rows;

    const double past =
        value->limit.above ? range.high - value->limit.number : value->limit.number - range.low;
    if (past > 0 || (past == 0 && value->limit.or_equal))
      among = value;
  }
  if (rows == 0)
    return;

  g_autofree char *limits = bd_column_list (self, BD_MEANING_LIMIT);
  GString *text = g_string_new (NULL);
  bd_say (text,
          ngettext ("Column “%s” has a detection limit in %s row (%s), ranked just below or above "
                    "its number.",
                    "Column “%s” has a detection limit in %s rows (%s), ranked just below or above "
                    "its number.",
                    (gulong) rows),
          bd_name (self->name, "").text, bd_count (rows).text, limits);
  if (among != NULL)
    bd_say (text, _ ("“%s” lies among the measured values, so its rank is uncertain."),
            bd_name (among->seen.text, "").text);
  g_ptr_array_add (warnings, g_string_free (text, FALSE));
}

static bool
is_a_guess (const BdColumn *self, const BdColumnValue *value)
{
  const BdCensusValue *seen = &value->seen;

  if (value->is_other)
    return self->role == BD_COLUMN_TRUTH &&
           (self->query->others != BD_OTHERS_ASK ||
            (!self->reversed && !g_ascii_isdigit (*seen->text) &&
             bd_usual_meaning (seen->text) == BD_MEANING_POSITIVE));
  /* A code of 1 under a label that we cannot read may as well mean "healthy". */
  return seen->meaning == BD_MEANING_POSITIVE && seen->suggested && seen->label != NULL &&
         bd_usual_meaning (seen->label) == BD_MEANING_UNKNOWN;
}

static void
tell_sides (const BdColumn *self, GPtrArray *warnings)
{
  g_autofree char *positive = bd_column_list (self, BD_MEANING_POSITIVE);
  g_autofree char *negative = bd_column_list (self, BD_MEANING_NEGATIVE);

  g_ptr_array_add (
      warnings, g_strdup_printf (
                    self->role == BD_COLUMN_TRUTH
                        ? _ ("Column “%s” is read as follows. Has the condition: %s. Has not: %s.")
                        : _ ("Column “%s” is read as follows. Positive: %s. Negative: %s."),
                    bd_name (self->name, "").text, *positive != '\0' ? positive : "–",
                    *negative != '\0' ? negative : "–"));
}

bool
bd_column_check (const BdColumn *self, GPtrArray *warnings, GError **error)
{
  const BdColumnQuery *said = self->said;
  const BdColumnValue *unknown = NULL;
  bool has_others = false;
  bool guessed = false;

  for (guint i = 0; i < self->values->len; i++) {
    const BdColumnValue *value = self->values->pdata[i];
    const BdCensusValue *seen = &value->seen;

    if (seen->meaning == BD_MEANING_UNKNOWN && unknown == NULL)
      unknown = value;
    if (seen->suspicious)
      warn_of_code (self, value, warnings);
    has_others = has_others || value->is_other;
    guessed = guessed || is_a_guess (self, value);
  }
  if (unknown != NULL)
    return ask_about (self, unknown, error);
  if (!check_names (self, said->positive, has_others ? warnings : NULL, error) ||
      !check_names (self, said->negative, NULL, error) ||
      !check_names (self, said->grades, NULL, error) ||
      !check_names (self, said->missing, NULL, error) ||
      !bd_spellings_check (&self->spellings, self->table, self->name, self->hints.decimal,
                           self->role == BD_COLUMN_COUNT, warnings, error))
    return false;
  if (self->fault != NULL) {
    g_propagate_error (error, g_error_copy (self->fault));
    return false;
  }
  if (self->hints.decimal != self->query->decimal)
    g_ptr_array_add (warnings,
                     g_strdup_printf (self->hints.decimal == BD_DECIMAL_COMMA
                                          ? _ ("Column “%s” has decimal commas, so its points are "
                                               "read as thousands separators.")
                                          : _ ("Column “%s” has decimal points, so its commas are "
                                               "read as thousands separators."),
                                      bd_name (self->name, "").text));
  if (guessed)
    tell_sides (self, warnings);
  warn_of_limits (self, warnings);
  return true;
}
