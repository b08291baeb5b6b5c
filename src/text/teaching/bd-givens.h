/* The figures that a lecture starts from, with the digits that lead to what it then shows. */
#pragma once

#include "core/teaching/bd-lecture.h"
#include "text/common/bd-numeral.h"

/* The extra digits that computed givens need, so that a student who works from them reaches the
 * people in the tree and the answer. */
int bd_givens_digits (const BdAssessment *assessment);

/* The probability before the lecture's test, or the only one of a case without tests. */
BdNumeral bd_given_probability (const BdAssessment *assessment, int digits);

/* Only for a case with a test. */
BdNumeral bd_slide_answer (const BdAssessment *assessment);
