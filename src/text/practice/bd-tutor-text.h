/* What a tutor would say during and after a practice problem. Free returned strings that are not
 * const. */
#pragma once

#include "core/practice/bd-attempt.h"
#include "text/common/bd-numeral.h"

const char *bd_boundary_prompt (int result);
const char *bd_verdict_prompt (void);
char *bd_question_prompt (const BdExercise *exercise, const BdQuestion *question);

/* How to work it out, without the answer. */
char *bd_question_hint (const BdExercise *exercise, const BdQuestion *question);

/* The guess, and the answers that later steps build on. */
char *bd_answers_so_far (const BdAttempt *attempt);

/* What went wrong, without the answer. */
const char *bd_mistake_sentence (BdMistake mistake);

/* What leads up to the working, for an @answer that was marked right. */
const char *bd_acceptance (const BdQuestion *question, double answer);

/* "Did you mean 28.9%?", for the @answer 0.289%. */
char *bd_fraction_query (double answer);

/* The same for a @guess that may have been @typed as a fraction; otherwise NULL. */
char *bd_guess_query (const char *typed, double guess);

/* An answer that an entry refuses: odds in words, or a probability above 100% that a known mistake
 * leads to. Otherwise NAN. */
double bd_read_refused (const BdExercise *exercise, const BdQuestion *question, const char *typed);

/* What a sum that is being typed comes to: "= 1,098.9". NULL if @typed is no sum. */
char *bd_sum_reading (const char *typed, bool is_probability, double value);

/* "probability of influenza after a positive result" */
char *bd_answer_caption (const BdExercise *exercise);

/* How @guess compares with the answer, and the mistake that it may come from. */
char *bd_guess_sentence (const BdExercise *exercise, double guess);
