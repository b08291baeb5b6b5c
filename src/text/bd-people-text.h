/* Natural frequencies in words. Free returned strings with g_free(). */
#pragma once

#include "core/bd-assessment.h"
#include "text/bd-numeral.h"

/* The number of people in @cells, or "fewer than 1" where rounding left none of some. */
BdNumeral bd_people_count (const BdFrequencies *frequencies, BdCells cells);

/* "=" if the rounded counts give the same percentage as @exact, otherwise "≈". */
const char *bd_people_relation (const BdFrequencies *frequencies, BdCells part, BdCells whole,
                                double exact);

/* "found", "missed", "false alarm" or "cleared", for a single cell. */
const char *bd_cell_name (BdCells cell);

/* "91 of the 269 who test positive have depression: 34%" */
char *bd_people_fraction (const BdCase *source, const BdStep *step, int result, bool with_answer);

/* "60 of 1,000 people like this patient have depression" */
char *bd_people_share (const BdCase *source, const BdFrequencies *frequencies);

/* One sentence on who the people in @cells are. */
char *bd_people_explain (const BdCase *source, const BdFrequencies *frequencies, BdCells cells);

/* The whole tree, for a reader who cannot see it. */
char *bd_people_describe (const BdCase *source, const BdStep *step);
