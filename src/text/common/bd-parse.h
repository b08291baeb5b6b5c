/* Numbers as people type them. The forms are listed in docs/reference.md. */
#pragma once

#include "core/common/bd-kind.h"

#define BD_PARSE_ERROR (bd_parse_error_quark ())

typedef enum {
  BD_PARSE_ERROR_EMPTY,
  BD_PARSE_ERROR_INVALID,
  BD_PARSE_ERROR_AMBIGUOUS,
} BdParseError;

typedef enum {
  BD_SYNTAX_WINDOW,       /* A bare probability is a percentage, and 1,500 follows the locale. */
  BD_SYNTAX_COMMAND_LINE, /* A bare probability is a fraction, and 1,500 is refused. */
} BdNumberSyntax;

GQuark bd_parse_error_quark (void);

bool bd_parse_number (const char *text, BdKind kind, BdNumberSyntax syntax, double *value,
                      GError **error);

/* Reads "37 of 323" into its two numbers, either of which may be NAN. False for any other form. */
bool bd_parse_proportion (const char *text, double parts[2]);

/* Reads "35 to 65" as odds, or returns NAN. Only for a field that asks for odds: anywhere else
 * these words are a range. */
double bd_parse_odds_in_words (const char *text);

/* Whether @text is written as a range, even a wrong or unfinished one such as "10 to". */
bool bd_is_range (const char *text);

/* Reads a range of probabilities, such as "10 to 30%". bd_range_rule() says what that takes. */
bool bd_parse_range (const char *text, BdNumberSyntax syntax, BdRange *range);
const char *bd_range_rule (void);

/* Whether @text is a number alone, without a % sign, "in" or the like. */
bool bd_is_bare_number (const char *text);

/* Whether @text is a sum that can be worked out, such as "91/(91+178)". */
bool bd_is_sum (const char *text);

/* What a field of this kind takes, as a sentence. */
const char *bd_kind_rule (BdKind kind);
