/* What the chosen columns of a file hold, and what each value was taken to mean: all that a user
 * needs in order to correct it. Immutable once read, and reference-counted. */
#pragma once

#include "core/data/bd-query.h"

enum {
  BD_MAX_CENSUS_VALUES = 250,
  BD_MAX_LISTED_VALUES = 100, /* in a message */
  BD_MAX_FEW_NUMBERS = 12,    /* A test with more distinct numbers is a measured one. */
};

typedef enum {
  BD_MEANING_UNKNOWN,  /* The user has to say. */
  BD_MEANING_POSITIVE, /* has the condition, or a positive result */
  BD_MEANING_NEGATIVE,
  BD_MEANING_GRADE,
  BD_MEANING_MISSING,
  BD_MEANING_SKIPPED, /* by BD_OTHERS_SKIP */
  BD_MEANING_NUMBER,
  BD_MEANING_LIMIT, /* a detection limit, such as <5 */
  BD_MEANING_GROUP,
} BdMeaning;

typedef struct {
  char *text;  /* as first spelt, which is how a query names it; "" for an empty cell */
  char *label; /* a statistics file's words for it, or NULL */
  double rows;
  guint line; /* the first that has it */
  BdMeaning meaning;
  guint grade;     /* from 1, with BD_MEANING_GRADE */
  bool suggested;  /* The meaning is ours, and not the query's. */
  bool is_marker;  /* Missing whatever the query says, as an empty cell is. */
  bool suspicious; /* It is read as a number, but looks like a code for missing. */
} BdCensusValue;

typedef struct {
  char *name;      /* as the file spells it; NULL if no column has this role */
  GArray *values;  /* of BdCensusValue: numbers rising, then words as first met, then markers */
  double unlisted; /* rows whose value found no room in the list, measured numbers apart */
  bool measured;   /* Of its numbers, only the suspicious and the missing are listed. */
  double numbers;  /* rows that are read as a number */
  double lowest;   /* of those, if any */
  double highest;
  char *doubtful; /* a number such as 12.400 whose reading depends on the decimal mark, or NULL */
} BdColumnCensus;

typedef struct {
  BdColumnCensus columns[BD_N_COLUMN_ROLES];
  BdColumnRole asked;  /* the column that the reading's error is about, or BD_N_COLUMN_ROLES */
  bool names_are_data; /* The error is that the truth's name is one of its values. */
} BdCensus;

BdCensus *bd_census_new (void);
void bd_census_unref (BdCensus *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdCensus, bd_census_unref)
