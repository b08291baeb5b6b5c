/* Bands of a score, from and to text. Free what is returned. */
#pragma once

#include "core/data/bd-cohort.h"

typedef enum {
  BD_EDGES_POINT,    /* typed in a language with a decimal point */
  BD_EDGES_COMMA,    /* or with a decimal comma */
  BD_EDGES_ARGUMENT, /* as the first, but a bare "50,500" is two edges */
} BdEdgesStyle;

/* Reads edges such as "5,20", "5, 20" or "0,5; 1,5" into rising doubles; none for a blank @text.
 * A comma parts them, unless there is a semicolon or, with BD_EDGES_COMMA, a digit follows. What
 * may have a thousands separator is refused. */
GArray *bd_parse_band_edges (const char *text, BdEdgesStyle style, GError **error);

/* "< 5", "5 to < 20" or "≥ 20"; or if there are @grades, its own. */
char *bd_score_band_name (const GArray *bands, guint index, const char *const *grades);

/* "2.5 (95% interval 1.8 to 3.4)" */
char *bd_band_ratio_phrase (const BdBand *band);

/* A line for each band, for the command line. */
char *bd_bands_text (const GArray *bands, const char *const *grades);

/* Adds to @warnings, which owns its strings. */
void bd_bands_warn (const BdCohort *cohort, GPtrArray *warnings);

/* The same as one text, which may be empty. */
char *bd_bands_cautions (const BdCohort *cohort);

/* Edges, which may be NULL, as bd_parse_band_edges() reads them back. */
char *bd_band_edges_text (const GArray *edges);
