/* How a student is getting on, in words. Free returned strings that are not const. */
#pragma once

#include "core/practice/bd-progress.h"

/* How far off the guesses have been, at first and lately. */
char *bd_progress_sentence (const BdProgress *progress);

/* That a review is due, or else how far off the tick is: "1 of 2 right first time". */
char *bd_topic_progress_phrase (const BdProgress *progress, BdTopic topic, gint64 now);

/* Why bd_progress_next_topic() went from @previous to @topic. NULL if that needs no words. */
const char *bd_topic_reason (const BdProgress *progress, BdTopic previous, BdTopic topic,
                             gint64 now);
