/* The figures of a library entry as text. Free returned strings with g_free(). */
#pragma once

#include "core/case/bd-case.h"
#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"

typedef enum {
  BD_LINE_FIGURE,
  BD_LINE_HEADING,
  BD_LINE_TEXT,
} BdLineStyle;

/* One figure of an entry, ready for a table. */
typedef struct {
  char *name;
  BdNumeral value;
  BdName interval;   /* empty if there is none */
  BdLineStyle style; /* Only a figure has more than a name. */
  bool is_part;      /* of the text above it */
} BdFigureLine;

/* Returns a new array of BdFigureLine: the figures of the first test in @inputs, or else of its
 * treatment, its score or its pre-test probability. */
GArray *bd_figure_lines (const BdCase *inputs);

/* The same in one short line. @setting, of a pre-test probability, may be NULL. */
char *bd_entry_summary (const BdCase *inputs, const char *setting);

/* "Prevalence of 11% · depression" */
char *bd_prevalence_phrase (const BdCase *inputs);
