/* The example cases in data/examples, compiled into the program. */
#pragma once

#include "core/case/differential/bd-differential.h"

/* The plain cases' names in menu order, ending in NULL. The first opens on the first start. */
const char *const *bd_example_names (void);

/* Returns a new case in the user's language, or NULL if there is no such example. */
BdCase *bd_example_load (const char *name);

/* The same for the differentials, which follow them in the menu. */
const char *const *bd_differential_example_names (void);

/* Like bd_example_load(), for an example of either kind. */
BdDifferential *bd_example_load_any (const char *name);

/* An example's notes and settings are about its own condition. Before that is changed, this drops
 * those of them that the user has left as they were. */
void bd_example_leave (BdCase *inputs);

/* Whether @inputs began as an example, and is still about its condition. */
bool bd_has_example_notes (const BdDifferential *inputs);
