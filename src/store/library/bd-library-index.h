/* The words that find an entry, and the names that a condition goes by. */
#pragma once

#include "store/common/bd-json.h"

/* Returns a new index for bd_words_match(), from an entry's JSON as it is @stored and as it is
 * @translated. A complaint, condition or test that the library knows brings its other names. */
char *bd_library_index (const json_t *stored, const json_t *translated, bool is_shipped);

/* What the library calls the condition @name, such as “strep throat”, in the user's language; or
 * @name itself if it knows no such condition. */
const char *bd_usual_condition_name (const char *name);
