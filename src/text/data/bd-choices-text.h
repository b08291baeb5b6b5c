/* The Local Data page's words about a file's values and kept choices. Free returned strings
 * that are not const. */
#pragma once

#include "core/data/bd-census.h"
#include "text/common/bd-names.h"

const char *bd_column_role_name (BdColumnRole role);

/* "1 (malignant)" */
BdName bd_census_value_name (const BdCensusValue *value);

/* The label of a mark on a value, or NULL for a meaning that is no mark. */
char *bd_meaning_name (BdColumnRole role, BdMeaning meaning, guint grade);

/* "400 numbers, from 0 to 38." NULL without any. */
char *bd_census_range_sentence (const BdColumnCensus *column);

/* Names the values that have no mark; NULL without any. With @is_recalled, the others have theirs
 * from an earlier time. */
char *bd_unmarked_sentence (const BdColumnCensus *column, bool is_recalled);

/* What was chosen earlier but is no longer in the file. Either may be NULL. */
char *bd_losses_sentence (const char *sheet, const char *const *columns);

/* NULL without an @error. */
char *bd_not_kept_sentence (const GError *error);
