/* The causes of a complaint in words. Free returned strings that are not const. */
#pragma once

#include "text/common/bd-names.h"

/* "Primary care: causes from one publication" */
char *bd_causes_title (const char *setting, bool is_one_study);

/* bd_mixed_populations_warning(), short enough for a toast. */
const char *bd_mixed_populations_notice (void);

char *bd_overlapping_causes_error (const char *a, const char *b);
