/* The questions and answers that lead to r. Free returned strings that are not const. */
#pragma once

#include "core/case/bd-case.h"
#include "core/case/bd-judge.h"

/* To be shown wherever r is asked for. */
const char *bd_ratio_definition (void);

/* "The harm that treating now would prevent in one case equals that of 3 needless actions." */
char *bd_ratio_meaning (const BdCase *inputs, double ratio);

char *bd_judge_question (BdRange edges);

/* For the one at @index of what bd_judge_answers() gave. */
char *bd_answer_label (const BdRange *answers, guint count, guint index, BdRange edges);

/* The two sides of a trade-off at @ratio. */
char *bd_trade_off_missed (double ratio);
char *bd_trade_off_needless (double ratio);

/* Says why there is none if the ratio is undefined. */
char *bd_implied_sentence (double stated, double actual);

const char *bd_scenario_name (BdScenarioId id);
