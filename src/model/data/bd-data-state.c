#include "model/data/bd-data-state.h"

#include "model/data/bd-marks.h"
#include "store/data/bd-cohort-reader.h"

void
bd_data_state_clear_results (BdDataState *state)
{
  g_clear_pointer (&state->cohort, bd_cohort_unref);
  g_clear_pointer (&state->census, bd_census_unref);
  g_clear_error (&state->error);
}

void
bd_data_state_clear_losses (BdDataState *state)
{
  g_clear_pointer (&state->lost_columns, g_strfreev);
  g_clear_pointer (&state->lost_sheet, g_free);
}

void
bd_data_state_clear (BdDataState *state)
{
  bd_data_state_clear_results (state);
  bd_data_state_clear_losses (state);
  g_clear_object (&state->file);
  g_clear_pointer (&state->choices, bd_file_choices_free);
  g_clear_pointer (&state->similar, bd_file_choices_free);
  g_clear_pointer (&state->head, bd_table_head_unref);
  g_clear_pointer (&state->sheets, g_strfreev);
  g_clear_error (&state->keeping_error);
}

/* A column that was chosen by its place is not trusted once the header has changed. */
static void
drop_lost_columns (BdDataState *state, const BdTable *table)
{
  BdFileChoices *choices = state->choices;
  g_autofree char *header = bd_header_digest (bd_table_columns (table));
  const bool has_changed = choices->header != NULL && !g_str_equal (header, choices->header);

  for (BdColumnRole role = BD_N_COLUMN_ROLES; role-- > 0;) {
    char **name = &choices->query->columns[role].name;

    if (*name == NULL)
      continue;

    const int place = bd_table_find (table, *name, NULL);
    if (place >= 0 &&
        !(has_changed && (choices->no_header || !g_str_equal (state->head->choices[place],
                                                              state->head->columns[place])))) {
      g_free (*name);
      *name = g_strdup (state->head->choices[place]);
    } else {
      bd_values_add (&state->lost_columns, *name);
      bd_query_set_column (choices->query, role, NULL);
    }
  }
  g_free (choices->header);
  choices->header = g_steal_pointer (&header);
}

static BdTable *
open_table (BdDataState *state, GCancellable *cancellable)
{
  BdFileChoices *choices = state->choices;
  BdTableOptions options = { choices->encoding, choices->sheet, choices->no_header };
  g_autoptr (BdTable) table = bd_table_open (choices->file, &options, cancellable, &state->error);

  if (table != NULL || options.sheet == NULL)
    return g_steal_pointer (&table);

  /* The sheet is empty or gone, and the user needs the list of the others. */
  options.sheet = NULL;
  table = bd_table_open (choices->file, &options, cancellable, NULL);
  if (table == NULL)
    return NULL;
  state->sheets = g_strdupv (bd_table_head (table)->sheets);
  if (state->sheets != NULL &&
      g_strv_contains ((const char *const *) state->sheets, choices->sheet))
    return NULL;
  g_clear_error (&state->error);
  g_clear_pointer (&state->sheets, g_strfreev);
  state->lost_sheet = g_steal_pointer (&choices->sheet);
  return g_steal_pointer (&table);
}

/* Returns the kept choices of a sheet that @file has too, by name and by columns; or NULL. */
static BdFileChoices *
recall_sheet (GFile *file, const char *const *sheets, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) kept = bd_choices_load (NULL);
  g_autoptr (GHashTable) headers = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (guint i = 0; i < kept->len; i++) {
    const BdFileChoices *choices = kept->pdata[i];

    if (choices->sheet == NULL || choices->header == NULL ||
        !g_strv_contains (sheets, choices->sheet))
      continue;
    if (!g_hash_table_contains (headers, choices->sheet)) {
      const BdTableOptions options = { .sheet = choices->sheet };
      g_autoptr (BdTable) table = bd_table_open (file, &options, cancellable, NULL);

      g_hash_table_insert (headers, choices->sheet,
                           table != NULL ? bd_header_digest (bd_table_columns (table)) : NULL);
    }
    if (g_strcmp0 (g_hash_table_lookup (headers, choices->sheet), choices->header) == 0)
      return bd_file_choices_copy (choices);
  }
  return NULL;
}

void
bd_data_state_read (BdDataState *state, int *progress, GCancellable *cancellable)
{
  const BdQuery *query = state->choices->query;
  g_autoptr (BdTable) table = open_table (state, cancellable);

  if (table != NULL) {
    state->head = bd_table_head_ref (bd_table_head (table));
    state->sheets = g_strdupv (state->head->sheets);
    drop_lost_columns (state, table);
  }
  if (table != NULL && query->columns[BD_COLUMN_TRUTH].name != NULL) {
    state->cohort = bd_cohort_read (table, query, &state->census, progress, &state->error);
  } else if (table != NULL && state->choices->sheet == NULL &&
             bd_values_count (state->sheets) > 1) {
    state->similar =
        recall_sheet (state->choices->file, (const char *const *) state->sheets, cancellable);
  }
}

static void
take_results (BdDataState *state, BdDataState *read)
{
  bd_data_state_clear_results (state);
  state->cohort = g_steal_pointer (&read->cohort);
  state->census = g_steal_pointer (&read->census);
  state->error = g_steal_pointer (&read->error);
  g_clear_pointer (&state->head, bd_table_head_unref);
  state->head = g_steal_pointer (&read->head);
  g_strfreev (state->sheets);
  state->sheets = g_steal_pointer (&read->sheets);
  bd_file_choices_free (state->choices);
  state->choices = g_steal_pointer (&read->choices);
  if (read->lost_columns != NULL || read->lost_sheet != NULL) {
    bd_data_state_clear_losses (state);
    state->lost_columns = g_steal_pointer (&read->lost_columns);
    state->lost_sheet = g_steal_pointer (&read->lost_sheet);
  }
}

static void
keep_or_offer_choices (BdDataState *state, const BdFileChoices *of_other_sheet, bool has_lost)
{
  g_clear_pointer (&state->similar, bd_file_choices_free);
  if (state->is_sample || state->head == NULL)
    return;
  if (!state->is_recalled && state->choices->query->columns[BD_COLUMN_TRUTH].name == NULL) {
    state->similar = bd_choices_find (NULL, state->choices->header);
    if (state->similar == NULL && of_other_sheet != NULL)
      state->similar = bd_file_choices_copy (of_other_sheet);
  }
  /* Names that are a patient's row are not stored, and nor is a loss that the user has yet to see.
   */
  if (state->cohort == NULL || (state->head->names_are_data && !state->choices->no_header) ||
      has_lost)
    return;

  g_autoptr (BdFileChoices) settled = bd_file_choices_copy (state->choices);
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES && state->census != NULL; role++)
    bd_query_accept_suggestions (settled->query, state->census, role);
  g_clear_error (&state->keeping_error);
  state->is_kept = bd_choices_keep (settled, &state->keeping_error);
}

void
bd_data_state_take (BdDataState *state, BdDataState *read)
{
  const bool has_lost = read->lost_columns != NULL || read->lost_sheet != NULL;

  take_results (state, read);
  keep_or_offer_choices (state, read->similar, has_lost);
}
