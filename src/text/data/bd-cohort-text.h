/* Local data in words. Free returned strings that are not const. */
#pragma once

#include "core/data/bd-cohort.h"
#include "text/common/bd-numeral.h"

/* The significant digits, from 15 to 17, with which @score reads back exactly. */
int bd_score_digits (double score);

/* Every digit, since a rounded cut-off would give other counts. */
BdNumeral bd_score_numeral (double score);

/* For an axis, where 3 × 0.1 is to read 0.3. */
BdNumeral bd_score_tick (double score);

/* As the file has it: a number, a grade such as "++", or a detection limit such as ">1000". */
char *bd_cohort_score_text (const BdCohort *cohort, double score);

/* "750 rows used.", and then a line for each skip. */
char *bd_cohort_rows_sentence (const BdCohort *cohort);

/* "105 of 750: 14% (95% interval 12% to 17%)" */
char *bd_share_phrase (double cases, double total);

const char *bd_undercount_caution (void);

/* Three decimals, and more rather than a perfect 1 that is not. */
BdNumeral bd_area_numeral (double area);
char *bd_area_sentence (const BdRoc *roc);

/* "≥ 1.236509", "≥ ++" or "> 1000" */
char *bd_cut_bound (const BdCut *cut);

/* "marker ≥ 1.236509", which is also the test's name in a case. */
char *bd_cut_name (const BdCut *cut);

/* The cut-off and why it is that one. */
char *bd_cut_sentence (const BdCut *cut);

/* Its counts, sensitivity and specificity. */
char *bd_cut_counts_sentence (const BdCut *cut);

/* Each adds to @warnings, which owns its strings: about the prevalence, or about the test. */
void bd_cohort_warn (const BdCohort *cohort, GPtrArray *warnings);
void bd_cut_warn (const BdCut *cut, GPtrArray *warnings);
/* The same for results such as <5, which may lie on either side of a band's edge or the cut-off. */
void bd_edges_warn_of_limits (const BdCohort *cohort, GPtrArray *warnings);
void bd_cut_warn_of_limits (const BdCut *cut, GPtrArray *warnings);
/* Any such @warnings as one text, which may be empty. */
char *bd_warnings_paragraph (const GPtrArray *warnings);
