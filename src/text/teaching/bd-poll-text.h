/* What a room's answers come to, in words. Free returned strings that are not const. */
#pragma once

#include "core/teaching/bd-poll.h"
#include "text/common/bd-numeral.h"

/* "70–80%" */
BdNumeral bd_band_name (guint band);
const char *bd_vote_name (BdVote vote);

char *bd_guesses_sentence (const BdPoll *poll);

/* "Wait: 3. Act: 12." */
char *bd_votes_sentence (const BdPoll *poll);

char *bd_implied_quartiles_sentence (BdQuartiles ratios);

/* What the ratios mean. */
const char *bd_implied_explanation (void);
