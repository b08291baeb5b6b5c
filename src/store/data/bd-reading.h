/* The sums of one pass over a table, private to the reader of cohorts. */
#pragma once

#include "store/data/bd-column.h"

/* Those without the condition, or those with it. */
typedef struct {
  double people;
  GArray *kept[BD_N_COLUMN_ROLES]; /* of double, for each used row: its tests and its count */
} BdReadingSide;

typedef struct {
  BdTable *table;
  BdColumn *columns[BD_N_COLUMN_ROLES]; /* NULL where none is chosen */
  BdColumnRole last;                    /* the column that was read or checked last */
  bool names_are_data;                  /* as in the census */
  BdReadingSide sides[2];
  BdRowTally missing[BD_N_COLUMN_ROLES]; /* each row under the first column that it lacks */
  BdRowTally others;
  double rows_used;
  double skipped;
  double skipped_with_truth;
} BdReading;

/* Moves a reading that passed its checks into a new @cohort. */
void bd_reading_gather (BdReading *self, const BdQuery *query, BdCohort *cohort);
