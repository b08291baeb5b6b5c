/* Case files, from JSON. */
#pragma once

#include "store/case/bd-case-format.h"

/* Returns a new case. A warning for each unknown key is added to @warnings, which owns its strings
 * and may be NULL. */
BdCase *bd_case_from_json (const json_t *root, BdReadMode mode, GPtrArray *warnings,
                           GError **error);
