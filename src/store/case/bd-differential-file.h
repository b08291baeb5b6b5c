/* A differential or a plain case, from and to its file. The format is in docs/reference.md. */
#pragma once

#include "core/case/differential/bd-differential.h"
#include "store/case/bd-case-format.h"
#include "store/common/bd-contents.h"

/* Like bd_case_from_json(). Each diagnosis is complete by itself, but together
 * they may still have no overview, as when they exceed 100%. */
BdDifferential *bd_differential_from_json (const json_t *root, BdReadMode mode, GPtrArray *warnings,
                                           GError **error);

/* The same for a complete file, which an error names. @etag may be NULL. */
BdDifferential *bd_differential_load (GFile *file, GPtrArray *warnings, char **etag,
                                      GError **error);

/* Each returns a new reference. The second is for a place in a file of another kind. */
json_t *bd_differential_to_json (const BdDifferential *inputs, BdReadMode mode);
json_t *bd_differential_to_nested_json (const BdDifferential *inputs, BdReadMode mode);

extern const BdValueType bd_differential_type;
