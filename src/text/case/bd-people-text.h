/* Natural frequencies in words. Free returned strings with g_free(). */
#pragma once

#include "core/case/bd-level-split.h"
#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"

/* The number of people in @cells, or "fewer than 1" where rounding left none of some. */
BdNumeral bd_people_count (const BdFrequencies *frequencies, BdCells cells);

/* The same with "< 1", for a small box. */
BdNumeral bd_people_briefly (const BdFrequencies *frequencies, BdCells cells);

/* The same for a @part of @whole, but "more than 999" where the rest of 1,000 is "fewer than 1". */
BdNumeral bd_people_part (const BdFrequencies *frequencies, BdCells part, BdCells whole);

/* The percentage that @part of @whole comes to in whole people. Empty where rounding has left
 * nobody in a possible group: 0% or 100% would claim a certainty. */
BdNumeral bd_people_percent (const BdFrequencies *frequencies, BdCells part, BdCells whole);

/* Whether a reader who divides those counts gets the percentage @exact, as it is @written. */
bool bd_people_agree (const BdFrequencies *frequencies, BdCells part, BdCells whole, double exact,
                      BdNumeral written);

/* "1.3% without rounding to whole people" */
char *bd_people_unrounded (BdNumeral exact);

/* "found", "missed", "false alarm" or "cleared", for a single cell. */
const char *bd_cell_name (BdCells cell);

/* "91 of the 269 who test positive have depression: 34%". Where the counts give
 * another percentage than the exact one, theirs is in brackets and the exact one has a second line.
 * For levels from counts, @step is bd_level_split_step(). */
char *bd_people_fraction (const BdCase *inputs, const BdStep *step, int result, bool with_answer);

/* "44 of every 1,000 who test positive have breast cancer: 4.4%", for a @sample that holds its
 * whole population with each result. */
char *bd_people_rate (const BdCase *inputs, const BdFrequencies *sample, int result,
                      BdEstimate answer);

/* "60 of 1,000 people like this patient have depression" */
char *bd_people_share (const BdCase *inputs, const BdFrequencies *frequencies);

/* The same with its percentage, which is the probability of @assessment. */
char *bd_people_share_answered (const BdAssessment *assessment, const BdFrequencies *frequencies);

/* One sentence on who the people in @cells are. */
char *bd_people_explain (const BdCase *inputs, const BdFrequencies *frequencies, BdCells cells);

/* A level's name, or "3 levels". */
BdName bd_level_run_name (const BdTest *test, BdLevelRun run);

/* "After 2 of 3 results", for a @step that later results follow; NULL for any other, or none. */
char *bd_people_stage (const BdAssessment *assessment, const BdStep *step);

/* Takes @sentence and puts that before it, lest its probability pass for the patient's. */
char *bd_people_staged (const BdAssessment *assessment, const BdStep *step, char *sentence);

/* For a test that is weighed after results that it overlaps with; NULL for any other, or none. */
const char *bd_people_overlap_note (const BdStep *step);

/* The whole tree, for a reader who cannot see it. */
char *bd_people_describe (const BdCase *inputs, const BdStep *step);
char *bd_people_describe_levels (const BdCase *inputs, const BdLevelSplit *split);

/* Appends "(95% interval: at least 28%)" where limits doubt an estimate of 0% or 100%. */
void bd_say_doubt (GString *text, const BdCase *inputs, BdEstimate probability);
