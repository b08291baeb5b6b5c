/* A cohort as `bayesdecide-cli data --json` gives it. The keys are a contract. */
#pragma once

#include "core/bd-cohort.h"
#include "store/bd-json.h"

/* Returns a new reference. @cut is NULL without a test. */
json_t *bd_cohort_to_json (const BdCohort *cohort, const BdCut *cut, const GPtrArray *warnings);
