/* The words that every figure of r and its zones uses. */
#pragma once

#include "core/case/bd-assessment.h"
#include "text/common/bd-numeral.h"

/* Of the zone in which waiting, testing or acting is the cheapest. */
const char *bd_zone_label (BdVerdict choice);

/* One word, for where that does not fit. */
const char *bd_zone_short_label (BdVerdict choice);

/* "r* = 1.9", or "r* < 10⁻⁹" for a bound. Free with g_free(). */
char *bd_boundary_label (BdNumeral boundary);

/* What r stands for, beside an axis of it. */
const char *bd_ratio_axis_label (void);
