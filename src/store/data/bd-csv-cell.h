/* What the text of one cell means. */
#pragma once

#include "core/data/bd-cohort.h"
#include "core/data/bd-query.h"
#include "text/common/bd-names.h"

/* How a number was spelt, which decides whether a column can be read in only one way. */
typedef enum {
  BD_SPELT_WHOLE,
  BD_SPELT_POINT,
  BD_SPELT_COMMA,
  BD_SPELT_POINT_OR_THOUSANDS, /* 1.234 */
  BD_SPELT_COMMA_OR_THOUSANDS, /* 1,234 */
  BD_SPELT_WORD,               /* yes or no */
  BD_SPELT_OTHERWISE,
  BD_N_SPELLINGS,
} BdSpelling;

static inline bool
bd_spelling_is_number (BdSpelling spelling)
{
  return spelling != BD_SPELT_WORD && spelling != BD_SPELT_OTHERWISE;
}

/* Cuts spaces, no-break ones too, off both ends of @text. Returns where the rest starts. */
const char *bd_cell_trim (const char *text, gsize *length);

/* These take trimmed text. */
bool bd_cell_is_missing (const char *text);

/* What other programs write for a missing value, such as ?, .a, NaN and #NULL!. */
bool bd_cell_is_marker (const char *text);

/* A comma counts as a decimal mark; yes, true and positive are 1, and their opposites 0. */
BdSpelling bd_cell_read (const char *text, double *value);

/* Takes no words, but does take thousands separators. @decimal settles 1.234 and 1,234, which
 * otherwise have decimals. A number such as 1.234.567 is spelt with the mark that it implies. */
BdSpelling bd_cell_read_number (const char *text, BdDecimal decimal, double *value);

/* The same for a detection limit, such as <5 or ≥ 1000. */
BdSpelling bd_cell_read_limit (const char *text, BdDecimal decimal, BdLimit *limit);

/* The same for a cut-off: ∞, one of @grades, which may be NULL, a detection limit or a number. */
BdSpelling bd_cell_read_cutoff (const char *text, GStrv grades, BdDecimal decimal, double *cutoff);

/* As bd_label_key(), but it also takes 1.0 for 1, which would merge codes such as 3.1 and 3.10. */
char *bd_cell_value_key (const char *text);
