#include "text/data/bd-bands-text.h"

#include "core/case/bd-case.h"
#include "core/common/bd-sort.h"
#include "text/common/bd-names.h"
#include "text/common/bd-parse.h"
#include "text/data/bd-cohort-text.h"

#include <glib/gi18n.h>

static bool
parse_edge (const char *text, double *edge)
{
  g_autoptr (GString) plain = g_string_new (text);

  g_string_replace (plain, ",", ".", 0);
  g_string_replace (plain, "−", "-", 0);

  char *end;
  *edge = g_ascii_strtod (plain->str, &end) + 0.0; /* never −0 */
  return strspn (plain->str, "0123456789.eE+-") == plain->len && *end == '\0' && isfinite (*edge);
}

/* No edge is written as 000 or 050, so that is part of a larger number wherever it stands. */
static bool
check_thousands (const char *text, BdEdgesStyle style, bool keeps_commas, GError **error)
{
  const bool has_semicolon = strchr (text, ';') != NULL;
  const bool is_bare_list = style == BD_EDGES_ARGUMENT && strpbrk (text, "; ") == NULL;
  g_autofree char *pattern =
      g_strdup_printf ("(?|(?<![0-9.,])([1-9][0-9]{0,2})(%s%s)([0-9]{3})(?![0-9]|,[0-9])|"
                       "(?<![0-9.])([0-9]+)(\\s%s)(0[0-9]{2})(?![0-9]))",
                       is_bare_list              ? "(?!)"
                       : style == BD_EDGES_COMMA ? "\\."
                                                 : ",",
                       has_semicolon ? "|\\s" : "", keeps_commas ? "" : "|,");
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match))
    return true;

  g_auto (GStrv) found = g_match_info_fetch_all (match);
  const bool may_be_decimal = *found[2] == '.' || (*found[2] == ',' && keeps_commas);
  g_autofree char *whole = g_strconcat (found[1], found[3], NULL);
  const double number = g_ascii_strtod (whole, NULL);
  g_autofree char *other = may_be_decimal
                               ? g_strdup (bd_score_numeral (number / 1000).text)
                               : g_strdup_printf ("%s; %g", found[1], fmod (number, 1000));

  g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
               _ ("“%s” could mean “%s” or “%s”. Write the one that you mean."),
               bd_name (found[0], "").text, bd_name (whole, "").text, bd_name (other, "").text);
  return false;
}

/* Edges may come in any order, but a fall in "500,1,200" or "1,5,2,7" betrays a split number. */
static bool
check_order (const char *text, const GArray *edges, bool keeps_commas, GError **error)
{
  if (!g_regex_match_simple (keeps_commas ? "[0-9]\\s[0-9]{3}" : "[0-9](\\s[0-9]{3}|,[0-9])", text,
                             G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    return true;
  for (guint i = 1; i < edges->len; i++) {
    const double *edge = &g_array_index (edges, double, i);

    if (edge[0] < edge[-1]) {
      g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
                   _ ("The edge %s follows %s, so a number may have been split. Put semicolons "
                      "between the edges, and leave out thousands separators."),
                   bd_score_numeral (edge[0]).text, bd_score_numeral (edge[-1]).text);
      return false;
    }
  }
  return true;
}

GArray *
bd_parse_band_edges (const char *text, BdEdgesStyle style, GError **error)
{
  const bool keeps_commas = style == BD_EDGES_COMMA || strchr (text, ';') != NULL;
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) parts = g_regex_split_simple (keeps_commas ? "[;\\s]|,(?![0-9])" : "[,\\s]", valid,
                                               G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (double));

  if (!check_thousands (valid, style, keeps_commas, error))
    return NULL;
  for (char **part = parts; *part != NULL; part++) {
    double edge;

    if (**part == '\0')
      continue;
    if (!parse_edge (*part, &edge)) {
      g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
                   _ ("“%s” is not a number. Give the edges of the bands, such as 5; 20."),
                   bd_name (*part, "").text);
      return NULL;
    }
    g_array_append_val (edges, edge);
  }
  if (edges->len >= BD_MAX_LEVELS) {
    g_set_error_literal (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
                         _ ("There can be at most 50 bands."));
    return NULL;
  }
  if (!check_order (valid, edges, keeps_commas, error))
    return NULL;
  if (edges->len > 1)
    bd_sort_numbers (&g_array_index (edges, double, 0), edges->len);
  for (guint i = 1; i < edges->len; i++)
    if (g_array_index (edges, double, i) == g_array_index (edges, double, i - 1)) {
      g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID, _ ("The edge %s is given twice."),
                   bd_score_numeral (g_array_index (edges, double, i)).text);
      return NULL;
    }
  return g_steal_pointer (&edges);
}

char *
bd_score_band_name (const GArray *bands, guint index, const char *const *grades)
{
  const BdBand *band = &g_array_index (bands, BdBand, index);

  if (grades != NULL)
    return bd_one_line (grades[index]);
  if (isinf (band->from))
    return g_strconcat ("< ", bd_score_numeral (band->to).text, NULL);
  if (isinf (band->to))
    return g_strconcat ("≥ ", bd_score_numeral (band->from).text, NULL);
  /* Translators: a band of scores, as in “5 to < 20”. */
  return g_strdup_printf (_ ("%s to < %s"), bd_score_numeral (band->from).text,
                          bd_score_numeral (band->to).text);
}

char *
bd_band_ratio_phrase (const BdBand *band)
{
  if (!bd_has_interval (band->ratio))
    return g_strdup (bd_ratio (band->ratio.value).text);
  return g_strdup_printf (_ ("%s (95%% interval %s to %s)"), bd_ratio (band->ratio.value).text,
                          bd_ratio (band->ratio.low).text, bd_ratio (band->ratio.high).text);
}

char *
bd_bands_text (const GArray *bands, const char *const *grades)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < bands->len; i++) {
    const BdBand *band = &g_array_index (bands, BdBand, i);
    g_autofree char *name = bd_score_band_name (bands, i, grades);
    g_autofree char *ratio = bd_band_ratio_phrase (band);

    g_string_append_printf (text, _ ("%s: %s with the condition, %s without, likelihood ratio %s"),
                            name, bd_count (band->with).text, bd_count (band->without).text, ratio);
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

void
bd_bands_warn (const BdCohort *cohort, GPtrArray *warnings)
{
  g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);
  bool has_empty = false;
  bool has_one_class = false;

  for (guint i = 0; i < bands->len; i++) {
    const BdBand *band = &g_array_index (bands, BdBand, i);

    has_empty |= bd_band_is_empty (band);
    has_one_class |= (band->with == 0) != (band->without == 0);
  }
  bd_edges_warn_of_limits (cohort, warnings);
  if (has_empty)
    g_ptr_array_add (warnings, g_strdup (_ ("A level that nobody is in has no likelihood ratio.")));
  if (has_one_class)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("A likelihood ratio of 0 or ∞ comes from an empty cell, and is "
                                  "not certainty. Go by its interval, or use wider bands.")));
}

char *
bd_bands_cautions (const BdCohort *cohort)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  bd_bands_warn (cohort, warnings);
  return bd_warnings_paragraph (warnings);
}

char *
bd_band_edges_text (const GArray *edges)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; edges != NULL && i < edges->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "",
                            bd_score_numeral (g_array_index (edges, double, i)).text);
  return g_string_free (text, FALSE);
}
