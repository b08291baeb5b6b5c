/* Numbers as text, in the user's locale.
 *
 * A numeral is returned by value, so `bd_percent (p).text` can be passed straight to a call; the
 * pointer lasts until the end of that statement. An undefined number reads as a dash. */
#pragma once

#include "core/common/bd-kind.h"

typedef struct {
  char text[80];
} BdNumeral;

/* Whether it is a bound such as "> 99.999999%", which brings its own sign and equals nothing. */
bool bd_numeral_is_bound (BdNumeral written);

/* The right side of an equation: @sign and @written, or a bound alone. */
BdNumeral bd_after_sign (const char *sign, BdNumeral written);

/* About two significant digits, and never 0% or 100% for what is not certain. */
BdNumeral bd_percent (double probability);

/* The same, with as many more digits as it takes to look different from @other. */
BdNumeral bd_percent_beside (double probability, double other);

typedef struct {
  BdNumeral probability;
  BdNumeral low;
  BdNumeral high;
} BdPercentsApart;

/* A probability and two thresholds, each with the digits to look different from the others. */
BdPercentsApart bd_percents_apart (double probability, BdRange thresholds);

/* Every digit of a figure that looks typed (86.9%); a computed one is rounded. */
BdNumeral bd_percent_given (double probability);
BdNumeral bd_percent_given_finer (double probability, int extra_digits);

/* A total that may exceed 100%, with the digits to show that it does. */
BdNumeral bd_percent_of_sum (double sum);

/* "at least 28%" where an interval doubts an estimate of 100%; otherwise the percentage. */
BdNumeral bd_percent_hedged (BdEstimate probability);

/* One decimal under 20, and two significant digits under 1. */
BdNumeral bd_ratio (double ratio);
BdNumeral bd_ratio_finer (double ratio, int extra_digits);

/* The same for a sentence such as "more than … times", where a bound would not read: "2.5×10¹³". */
BdNumeral bd_ratio_in_prose (double ratio, int extra_digits);

/* Every digit of a ratio that looks typed. It is never a bound, so it can follow "r =". */
BdNumeral bd_ratio_given (double ratio, int extra_digits);

/* The extra digits that make two ratios look different; 0 if they tie. */
int bd_ratio_digits_apart (double a, double b);

/* A term of a worked formula: a typed figure whole, a computed one to three or four digits. */
BdNumeral bd_decimal (double value);

BdNumeral bd_fixed (double value, int decimals);
BdNumeral bd_count (double count);

/* "about 1 in 3", "1 in 1,000" */
BdNumeral bd_chance_in_words (double probability);

/* "1 : 8.1" */
BdNumeral bd_odds (double probability);

/* What an entry shows, which bd_parse_number() reads back; empty for NAN. */
BdNumeral bd_editable_numeral (BdKind kind, double value);

/* A typed number said back, to ten digits. Ungrouped: a grouping mark may be the thing in doubt. */
BdNumeral bd_reading (double value);

const char *bd_decimal_point (void);
