/* How a student is getting on, in words. Free each string with g_free(). */
#pragma once

#include "core/practice/bd-progress.h"

/* How far off the guesses have been, at first and lately. */
char *bd_progress_sentence (const BdProgress *progress);

/* "3 solved · review in 3 days" */
char *bd_topic_progress_phrase (const BdProgress *progress, BdTopic topic, gint64 now);
