#include "store/data/bd-cohort-reader.h"

#include "store/data/bd-reading.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) BD_N_COLUMN_ROLES <= (int) BD_MAX_WANTED);

static void
clear_reading (BdReading *self)
{
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++) {
    g_clear_pointer (&self->columns[role], bd_column_free);
    for (int sick = 0; sick < 2; sick++)
      g_clear_pointer (&self->sides[sick].kept[role], g_array_unref);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BdReading, clear_reading)

/* A group is spelt as in the first row that is used. */
static void
add_to_group (BdColumnValue *group, const char *text, bool sick, double people)
{
  if (group->people[0] + group->people[1] == 0) {
    g_free (group->seen.text);
    group->seen.text = g_strdup (text);
  }
  group->people[sick] += people;
}

/* Every chosen cell is read, so that a wrong value is reported even in a row that is skipped. */
static bool
read_row (const BdCell cells[BD_MAX_WANTED], guint line, gpointer data, GError **error)
{
  BdReading *self = data;
  double numbers[BD_N_COLUMN_ROLES] = { [BD_COLUMN_COUNT] = 1 };
  BdColumnValue *values[BD_N_COLUMN_ROLES] = { NULL };
  BdRowTally *skip = NULL;

  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++) {
    if (self->columns[role] == NULL)
      continue;
    if (!bd_column_read (self->columns[role], &cells[role], line, &numbers[role], &values[role],
                         error)) {
      self->last = role;
      return false;
    }

    const BdMeaning meaning = values[role] != NULL ? values[role]->seen.meaning : BD_MEANING_NUMBER;
    if (skip == NULL && (meaning == BD_MEANING_MISSING || meaning == BD_MEANING_SKIPPED))
      skip = meaning == BD_MEANING_MISSING ? &self->missing[role] : &self->others;
    if (role == BD_COLUMN_COUNT && meaning == BD_MEANING_MISSING)
      numbers[role] = 1;
  }

  const double people = numbers[BD_COLUMN_COUNT];
  if (self->columns[BD_COLUMN_COUNT] != NULL &&
      self->sides[0].people + self->sides[1].people + self->skipped + people > BD_MAX_PEOPLE) {
    self->last = BD_COLUMN_COUNT;
    return bd_table_fail (
        self->table, error, line,
        _ ("The counts in column “%s” add up to more than the limit of 20 million people."),
        bd_name (self->columns[BD_COLUMN_COUNT]->name, "").text);
  }
  if (skip != NULL) {
    bd_row_tally_add (skip, line);
    self->skipped += people;
    if (skip != &self->others && skip != &self->missing[BD_COLUMN_TRUTH] &&
        skip != &self->missing[BD_COLUMN_COUNT])
      self->skipped_with_truth += people;
    return true;
  }

  const bool sick = numbers[BD_COLUMN_TRUTH] == 1;
  BdReadingSide *side = &self->sides[sick];
  self->rows_used++;
  side->people += people;
  for (BdColumnRole role = BD_COLUMN_SCORE; role < BD_N_COLUMN_ROLES; role++)
    if (side->kept[role] != NULL)
      g_array_append_val (side->kept[role], numbers[role]);
  if (values[BD_COLUMN_BY] != NULL)
    add_to_group (values[BD_COLUMN_BY], cells[BD_COLUMN_BY].text, sick, people);
  return true;
}

static bool
read_rows (BdReading *self, const BdQuery *query, const int *wanted, const BdColumnHints *hints,
           int *progress, GError **error)
{
  clear_reading (self);
  *self = (BdReading){ self->table, .last = BD_N_COLUMN_ROLES };
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++) {
    if (wanted[role] < 0)
      continue;
    self->columns[role] = bd_column_new (self->table, query, role, wanted[role], hints[role]);
    if (role != BD_COLUMN_TRUTH && role != BD_COLUMN_BY)
      for (int sick = 0; sick < 2; sick++)
        self->sides[sick].kept[role] = g_array_new (FALSE, FALSE, sizeof (double));
  }

  guint n_wanted = BD_N_COLUMN_ROLES;
  while (wanted[n_wanted - 1] < 0)
    n_wanted--;
  return bd_table_read (self->table, wanted, n_wanted, read_row, self, progress, error);
}

/* Reads again in the rare case that a whole column changes what its first rows mean. */
static bool
read_table (BdReading *self, const BdQuery *query, const int *wanted, int *progress, GError **error)
{
  BdColumnHints hints[BD_N_COLUMN_ROLES];
  bool again = false;

  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    hints[role] = (BdColumnHints){ query->decimal };
  if (!read_rows (self, query, wanted, hints, progress, error))
    return false;
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    if (self->columns[role] != NULL) {
      hints[role] = bd_column_hints (self->columns[role]);
      again = again || hints[role].decimal != query->decimal || hints[role].by_label;
    }
  if (!again)
    return true;

  /* A pipe cannot be read twice, and the first reading then ends in a question. */
  g_auto (BdReading) second = { self->table };
  g_autoptr (GError) failure = NULL;
  if (read_rows (&second, query, wanted, hints, progress, &failure)) {
    const BdReading first = *self;

    *self = second;
    second = first;
  } else if (second.rows_used + second.skipped > 0 ||
             bd_table_head (self->table)->separator == '\0' ||
             g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return false;
  }
  return true;
}

static bool
name_is_a_value (const BdColumn *truth)
{
  double number;

  /* A column called "cancer" may well hold "cancer" and "none". */
  if (bd_cell_read (truth->name, &number) == BD_SPELT_OTHERWISE || (number != 0 && number != 1) ||
      g_ascii_strcasecmp (truth->name, "positive") == 0)
    return false;
  for (guint i = 0; i < truth->values->len; i++)
    if (bd_column_value_is (truth->values->pdata[i], truth->name))
      return true;
  return false;
}

static bool
check (BdReading *self, GPtrArray *warnings, GError **error)
{
  const BdRowAccount *account = bd_table_account (self->table);

  self->names_are_data = account->header > 0 && name_is_a_value (self->columns[BD_COLUMN_TRUTH]);
  if (self->names_are_data)
    return bd_source_refuse (
        error, BD_STORE_ERROR_INVALID,
        _ ("The truth column’s name is also one of its values, so the first row seems to be a "
           "patient. If so, say that the first row is data, and choose columns by number."));
  for (self->last = 0; self->last < BD_N_COLUMN_ROLES; self->last++)
    if (self->columns[self->last] != NULL &&
        !bd_column_check (self->columns[self->last], warnings, error))
      return false;
  if (self->sides[0].people + self->sides[1].people == 0)
    return bd_source_refuse (
        error, BD_STORE_ERROR_INVALID,
        self->rows_used > 0 ? _ ("Nobody is left: every count is 0.")
        : self->skipped > 0
            ? _ ("No rows are left: every one has a missing or skipped value in a chosen column.")
            : _ ("The file has column names but no rows of data."));
  if (self->columns[BD_COLUMN_SCORE] != NULL && self->sides[0].people * self->sides[1].people == 0)
    return bd_source_refuse (
        error, BD_STORE_ERROR_INVALID,
        _ ("Only one class is present. A test can be judged only on both people with the "
           "condition and people without it."));
  return true;
}

BdCohort *
bd_cohort_read (BdTable *table, const BdQuery *query, BdCensus **census, int *progress,
                GError **error)
{
  g_auto (BdReading) reading = { table };
  g_autoptr (BdCohort) cohort = bd_cohort_new ();
  int wanted[BD_N_COLUMN_ROLES];

  g_return_val_if_fail (query->columns[BD_COLUMN_TRUTH].name != NULL, NULL);

  if (census != NULL)
    *census = NULL;
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++) {
    const bool alone = role == BD_COLUMN_COMPARE && query->columns[BD_COLUMN_SCORE].name == NULL;
    const char *name = alone ? NULL : query->columns[role].name;

    wanted[role] = name != NULL ? bd_table_find (table, name, error) : -1;
    if (name != NULL && wanted[role] < 0)
      return NULL;
  }

  const bool is_read = read_table (&reading, query, wanted, progress, error);
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    if (reading.columns[role] != NULL)
      bd_column_settle (reading.columns[role]);

  const bool holds = is_read && check (&reading, cohort->warnings, error);
  if (census != NULL) {
    *census = bd_census_new ();
    (*census)->asked = reading.last;
    (*census)->names_are_data = reading.names_are_data;
    for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
      if (reading.columns[role] != NULL)
        bd_column_take_census (reading.columns[role], &(*census)->columns[role]);
  }
  if (!holds)
    return NULL;
  bd_reading_gather (&reading, query, cohort);
  return g_steal_pointer (&cohort);
}
