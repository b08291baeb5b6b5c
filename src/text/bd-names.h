/* The user's own words as they go into sentences: one line, of bounded length, never empty.
 * Like a numeral, a name is returned by value. */
#pragma once

#include "core/bd-decision.h"

enum {
  BD_NAME_CHARACTERS = 60
};

typedef struct {
  char text[BD_NAME_CHARACTERS * 4 + 16];
} BdName;

BdName bd_name (const char *text, const char *fallback);

/* For the start of a sentence. Leaves words such as eGFR alone. */
BdName bd_capitalized (const char *text);

/* The reverse, for a heading that holds no one's name. */
BdName bd_in_mid_sentence (const char *text);

BdName bd_condition_name (const BdCase *source);
BdName bd_action_name (const BdCase *source);
BdName bd_test_name (const BdCase *source, guint index);
BdName bd_cost_name (const BdCase *source, guint index);
BdName bd_setting_name (const BdCase *source, guint index);
BdName bd_result_name (const BdTest *test, int result);
BdName bd_case_name (const BdCase *source);

/* "waiting", "testing first" or the action; "a toss-up" or "undecided" for the rest. */
BdName bd_verdict_name (const BdCase *source, BdVerdict verdict);

/* Appends to @text, after a space unless it is the first sentence on its line. */
void bd_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
