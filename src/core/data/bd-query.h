/* Everything that a user has said about how to read a file. It holds no patient's row. */
#pragma once

#include "core/data/bd-roc.h"

typedef enum {
  BD_COLUMN_TRUTH,
  BD_COLUMN_SCORE,
  BD_COLUMN_COMPARE, /* a second test; rows that lack either test are skipped */
  BD_COLUMN_BY,
  BD_COLUMN_COUNT, /* how many people the row stands for */
  BD_N_COLUMN_ROLES,
} BdColumnRole;

/* What becomes of values of the truth that are in none of its lists. */
typedef enum {
  BD_OTHERS_ASK, /* unless the choice is plain: one value is left, and none is listed as negative */
  BD_OTHERS_WITHOUT,
  BD_OTHERS_SKIP,
} BdOthers;

typedef enum {
  BD_DECIMAL_FROM_FILE,
  BD_DECIMAL_POINT,
  BD_DECIMAL_COMMA,
} BdDecimal;

/* A list may be NULL. It names a value by its text or its label, in any letter case. */
typedef struct {
  char *name; /* NULL if no column has this role */
  GStrv missing;
  GStrv positive;        /* the truth's "has it", or a test's positive results */
  GStrv negative;        /* the truth's "has not", or a test's negative results */
  GStrv grades;          /* of a test, least alarming first; they overrule the two lists above */
  BdDirection direction; /* of a test */
  bool is_closed;        /* No result is suggested for a value that is in none of the lists. */
} BdColumnQuery;

/* Only the truth's name is required. One from bd_query_new() or bd_query_copy() owns its parts. */
typedef struct {
  BdColumnQuery columns[BD_N_COLUMN_ROLES];
  BdOthers others;
  BdDecimal decimal;
  bool risk;     /* The first test's scores are predicted risks. */
  GArray *bands; /* of double, the rising edges of the first test's bands; may be NULL */
} BdQuery;

BdQuery *bd_query_new (void);
BdQuery *bd_query_copy (const BdQuery *self);
void bd_query_free (BdQuery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdQuery, bd_query_free)

/* Forgets all that was said about the role's former column. @name may be NULL, and a second test
 * goes when the first does. */
void bd_query_set_column (BdQuery *self, BdColumnRole role, const char *name);
/* The same with no column in any role. */
void bd_query_clear (BdQuery *self);

/* For the lists of a column. The first appends a copy, unless @value is there already. */
void bd_values_add (GStrv *list, const char *value);
void bd_values_remove (GStrv *list, const char *value);

static inline guint
bd_values_count (GStrv list)
{
  return list != NULL ? g_strv_length (list) : 0;
}
