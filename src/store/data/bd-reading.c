#include "store/data/bd-reading.h"

#include <glib/gi18n.h>

/* Takes @reason. */
static void
add_skip (BdCohort *cohort, const BdRowTally *tally, const char *kind, char *reason)
{
  BdSkip skip = { kind, reason, tally->count };

  G_STATIC_ASSERT ((int) BD_SKIP_LINES <= (int) BD_LISTED_LINES);
  memcpy (skip.lines, tally->lines, sizeof skip.lines);
  if (tally->count > 0)
    g_array_append_val (cohort->skips, skip);
  else
    g_free (reason);
}

static void
gather_account (const BdReading *self, BdCohort *cohort)
{
  static const char *const kinds[BD_N_ROW_KINDS][2] = {
    [BD_ROW_TITLE] = { "title", N_ ("above the column names") },
    [BD_ROW_EMPTY] = { "empty", N_ ("nothing filled in") },
    [BD_ROW_UNITS] = { "units", N_ ("units, not a patient") },
    [BD_ROW_TOTALS] = { "totals", N_ ("totals, not a patient") },
  };
  const BdRowAccount *account = bd_table_account (self->table);

  cohort->in_lines = account->in_lines;
  cohort->counted = self->columns[BD_COLUMN_COUNT] != NULL;
  cohort->rows_used = self->rows_used;
  cohort->skipped = self->skipped + account->left_out[BD_ROW_UNITS].count +
                    account->left_out[BD_ROW_TOTALS].count;
  cohort->skipped_with_truth = self->skipped_with_truth;
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    if (self->columns[role] != NULL)
      add_skip (cohort, &self->missing[role], "missing",
                g_strdup_printf (bd_values_count (self->columns[role]->said->missing) > 0
                                     ? _ ("“%s” is missing or marked to skip")
                                     : _ ("“%s” is missing"),
                                 bd_name (self->columns[role]->name, "").text));
  add_skip (cohort, &self->others, "other",
            g_strdup_printf (_ ("another value in “%s”"),
                             bd_name (self->columns[BD_COLUMN_TRUTH]->name, "").text));
  for (BdRowKind kind = 0; kind < BD_N_ROW_KINDS; kind++)
    add_skip (cohort, &account->left_out[kind], kinds[kind][0], g_strdup (_ (kinds[kind][1])));
  for (const char *const *warning = bd_table_warnings (self->table); *warning != NULL; warning++)
    g_ptr_array_add (cohort->warnings, g_strdup (*warning));
}

static int
by_key (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(BdColumnValue *const *) a)->key, (*(BdColumnValue *const *) b)->key);
}

static void
gather_groups (BdColumn *column, BdCohort *cohort)
{
  g_ptr_array_sort (column->values, by_key);
  for (guint i = 0; i < column->values->len; i++) {
    const BdColumnValue *value = column->values->pdata[i];
    const double total = value->people[0] + value->people[1];

    if (total > 0) {
      const BdGroup group = { g_strdup (value->seen.label != NULL ? value->seen.label
                                                                  : value->seen.text),
                              value->people[1], total };

      g_array_append_val (cohort->groups, group);
    }
  }
}

/* One for each person. */
static GArray *
take_scores (BdReadingSide *side, BdColumnRole role)
{
  g_autoptr (GArray) rows = g_steal_pointer (&side->kept[role]);
  const GArray *counts = side->kept[BD_COLUMN_COUNT];

  if (counts == NULL)
    return g_steal_pointer (&rows);

  GArray *scores = g_array_sized_new (FALSE, FALSE, sizeof (double), (guint) side->people);
  for (guint i = 0; i < rows->len; i++)
    for (guint left = (guint) g_array_index (counts, double, i); left > 0; left--)
      g_array_append_val (scores, g_array_index (rows, double, i));
  return scores;
}

/* A grade that the query names by its code is shown by its label. */
static GStrv
name_grades (const BdColumn *column)
{
  GStrv names =
      bd_values_count (column->said->grades) > 0 ? g_strdupv (column->said->grades) : NULL;

  for (guint i = 0; names != NULL && i < column->values->len; i++) {
    const BdCensusValue *seen = &((BdColumnValue *) column->values->pdata[i])->seen;

    if (seen->meaning == BD_MEANING_GRADE && seen->label != NULL) {
      g_free (names[seen->grade - 1]);
      names[seen->grade - 1] = g_strdup (seen->label);
    }
  }
  return names;
}

static void
list_limits (const BdColumn *column, GArray *limits)
{
  for (guint i = 0; i < column->values->len; i++) {
    const BdColumnValue *value = column->values->pdata[i];

    if (value->seen.meaning == BD_MEANING_LIMIT)
      g_array_append_val (limits, value->limit);
  }
}

static BdPair *
gather_pair (BdReading *self, const BdPairInput *first)
{
  const BdColumn *column = self->columns[BD_COLUMN_COMPARE];
  g_autoptr (GArray) sick = take_scores (&self->sides[1], BD_COLUMN_COMPARE);
  g_autoptr (GArray) well = take_scores (&self->sides[0], BD_COLUMN_COMPARE);
  g_autoptr (GArray) limits = g_array_new (FALSE, FALSE, sizeof (BdLimit));
  g_auto (GStrv) grades = name_grades (column);

  list_limits (column, limits);
  return bd_pair_new (first, &(BdPairInput){ column->name, (const char *const *) grades,
                                             bd_column_measure (column) == BD_MEASURE_YES_NO,
                                             column->said->direction, sick, well, limits });
}

static void
gather_tests (BdReading *self, const BdQuery *query, BdCohort *cohort)
{
  const BdColumn *column = self->columns[BD_COLUMN_SCORE];
  GArray *sick = take_scores (&self->sides[1], BD_COLUMN_SCORE);
  GArray *well = take_scores (&self->sides[0], BD_COLUMN_SCORE);

  cohort->score_name = g_strdup (column->name);
  cohort->measure = bd_column_measure (column);
  cohort->grades = name_grades (column);
  list_limits (column, cohort->limits);
  /* Before the scores are sorted. */
  if (self->columns[BD_COLUMN_COMPARE] != NULL)
    cohort->pair =
        gather_pair (self, &(BdPairInput){ column->name, (const char *const *) cohort->grades,
                                           cohort->measure == BD_MEASURE_YES_NO,
                                           column->said->direction, sick, well, cohort->limits });
  cohort->roc = bd_roc_new (sick, well, column->said->direction);
  if (query->bands != NULL)
    g_array_append_vals (cohort->bands, query->bands->data, query->bands->len);
}

void
bd_reading_gather (BdReading *self, const BdQuery *query, BdCohort *cohort)
{
  cohort->cases = self->sides[1].people;
  cohort->used = cohort->cases + self->sides[0].people;
  gather_account (self, cohort);
  if (self->columns[BD_COLUMN_BY] != NULL)
    gather_groups (self->columns[BD_COLUMN_BY], cohort);
  if (self->columns[BD_COLUMN_SCORE] != NULL)
    gather_tests (self, query, cohort);
}
