/* A data file's choices and what reading it with them gave. */
#pragma once

#include "core/data/bd-census.h"
#include "core/data/bd-cohort.h"
#include "store/data/bd-choices-file.h"
#include "store/data/bd-table.h"

typedef struct {
  GFile *file; /* NULL until one is opened, as are the choices */
  BdFileChoices *choices;
  bool is_sample;
  double ratio;  /* NAN without an r */
  double cutoff; /* NAN unless it was set by hand */

  bool is_recalled;       /* The choices started from those of an earlier time. */
  bool is_kept;           /* There are stored choices to forget. */
  BdFileChoices *similar; /* those of another file with these columns, while none is made here */
  GStrv lost_columns;     /* chosen, but no longer in the file; may be NULL */
  char *lost_sheet;
  GError *keeping_error;
  bool column_is_recalled[BD_N_COLUMN_ROLES]; /* The role still has its column of that time. */

  /* While a reading is under way, these are from the one before. */
  GStrv sheets;      /* NULL in a format without them */
  BdTableHead *head; /* NULL if the header could not be read */
  BdCensus *census;  /* NULL without a truth column */
  BdCohort *cohort;  /* NULL without a truth column, or with an error */
  GError *error;

  bool reading;
  double progress; /* from 0 to 1 once a reading has taken a noticeable time; otherwise NAN */
  guint revision;  /* goes up whenever a reading starts or ends */
  guint openings;  /* goes up whenever the choices start afresh */
} BdDataState;

void bd_data_state_clear (BdDataState *state);
void bd_data_state_clear_results (BdDataState *state);
void bd_data_state_clear_losses (BdDataState *state);

/* Fills a @state that has only its choices, and drops those that the file no longer suits. It may
 * run on any thread. For @progress see bd_table_read(). */
void bd_data_state_read (BdDataState *state, int *progress, GCancellable *cancellable);
/* Moves the results out of @read. Then stores choices that gave a cohort, or looks for similar
 * ones. */
void bd_data_state_take (BdDataState *state, BdDataState *read);
