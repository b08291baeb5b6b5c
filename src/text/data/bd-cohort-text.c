#include "text/data/bd-cohort-text.h"

#include "core/common/bd-interval.h"
#include "text/common/bd-names.h"

#include <float.h>
#include <glib/gi18n.h>

enum {
  NAMED_LIMITS = 3
};

int
bd_score_digits (double score)
{
  for (int digits = DBL_DIG; digits < DBL_DECIMAL_DIG; digits++) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    g_snprintf (text, sizeof text, "%.*g", digits, score);
    if (strtod (text, NULL) == score)
      return digits;
  }
  return DBL_DECIMAL_DIG;
}

static BdNumeral
score_with (int digits, double score)
{
  BdNumeral numeral = { "∞" };

  if (isfinite (score))
    g_snprintf (numeral.text, sizeof numeral.text, "%.*g", digits, score);
  return numeral;
}

BdNumeral
bd_score_numeral (double score)
{
  return score_with (bd_score_digits (score), score);
}

BdNumeral
bd_score_tick (double score)
{
  return score_with (DBL_DIG, score);
}

static char *
skip_sentence (const BdCohort *cohort, const BdSkip *skip)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  const gulong rows = (gulong) skip->rows;

  for (gsize i = 0; i < BD_SKIP_LINES && skip->lines[i] > 0; i++)
    g_string_append_printf (lines, "%s%u", i > 0 ? ", " : "", skip->lines[i]);
  if (rows > BD_SKIP_LINES)
    g_string_append (lines, ", …");
  return g_strdup_printf (
      cohort->in_lines
          ? ngettext ("%s row skipped: %s (line %s).", "%s rows skipped: %s (lines %s).", rows)
          : ngettext ("%s row skipped: %s (row %s).", "%s rows skipped: %s (rows %s).", rows),
      bd_count (skip->rows).text, skip->reason, lines->str);
}

char *
bd_cohort_rows_sentence (const BdCohort *cohort)
{
  GString *text = g_string_new (NULL);

  bd_say (text, ngettext ("%s row used.", "%s rows used.", (gulong) cohort->rows_used),
          bd_count (cohort->rows_used).text);
  if (cohort->counted)
    bd_say (text, ngettext ("That is %s person.", "That is %s people.", (gulong) cohort->used),
            bd_count (cohort->used).text);
  for (guint i = 0; i < cohort->skips->len; i++) {
    g_autofree char *skip = skip_sentence (cohort, &g_array_index (cohort->skips, BdSkip, i));

    g_string_append_printf (text, "\n%s", skip);
  }
  if (cohort->skips->len == 0)
    bd_say (text, "%s", _ ("None skipped."));
  return g_string_free (text, FALSE);
}

char *
bd_share_phrase (double cases, double total)
{
  const BdEstimate share = bd_wilson (cases, total);

  return g_strdup_printf (_ ("%s of %s: %s (95%% interval %s to %s)"), bd_count (cases).text,
                          bd_count (total).text, bd_percent (share.value).text,
                          bd_percent_beside (share.low, share.high).text,
                          bd_percent_beside (share.high, share.low).text);
}

const char *
bd_undercount_caution (void)
{
  return _ ("Routine records tend to undercount, since a condition that nobody looked for is not "
            "written down (Tiemens and colleagues, 2020).");
}

BdNumeral
bd_area_numeral (double area)
{
  return bd_fixed (area, area > 0.9995 && area < 1 ? (int) ceil (-log10 (1 - area)) + 1 : 3);
}

char *
bd_area_sentence (const BdRoc *roc)
{
  if (!bd_has_interval (roc->area))
    return g_strdup_printf (
        _ ("Area under the ROC curve: %s, with too few people for an interval."),
        bd_area_numeral (roc->area.value).text);
  return g_strdup_printf (_ ("Area under the ROC curve: %s (95%% interval %s to %s)."),
                          bd_area_numeral (roc->area.value).text,
                          bd_area_numeral (roc->area.low).text,
                          bd_area_numeral (roc->area.high).text);
}

/* The grade at which a cut-off starts to call people positive, or NULL. */
static const char *
grade_at (const BdCohort *cohort, double cutoff)
{
  const double grade =
      cohort->roc->direction == BD_DIRECTION_HIGHER ? ceil (cutoff) : floor (cutoff);

  return cohort->grades != NULL && grade >= 1 && grade <= g_strv_length (cohort->grades)
             ? cohort->grades[(guint) grade - 1]
             : NULL;
}

static char *
limit_text (BdLimit limit)
{
  static const char *const signs[2][2] = { { "<", "≤" }, { ">", "≥" } };

  return g_strconcat (signs[limit.above][limit.or_equal], bd_score_numeral (limit.number).text,
                      NULL);
}

char *
bd_cohort_score_text (const BdCohort *cohort, double score)
{
  const BdLimit *limit = bd_cohort_limit_at (cohort, score);
  const char *grade = grade_at (cohort, score);

  if (limit != NULL)
    return limit_text ((BdLimit){ limit->number, limit->above });
  return g_strdup (grade != NULL ? bd_name (grade, "").text : bd_score_numeral (score).text);
}

char *
bd_cut_bound (const BdCut *cut)
{
  const bool higher = cut->cohort->roc->direction == BD_DIRECTION_HIGHER;
  const BdLimit *limit = bd_cohort_limit_at (cut->cohort, cut->cutoff);
  g_autofree char *score = bd_cohort_score_text (cut->cohort, cut->cutoff);

  if (limit != NULL && limit->above == higher)
    return g_strconcat (higher ? "> " : "< ", bd_score_numeral (limit->number).text, NULL);
  return g_strdup_printf (limit != NULL ? "%s (%s)" : "%s %s", higher ? "≥" : "≤", score);
}

char *
bd_cut_name (const BdCut *cut)
{
  const BdName name = bd_name (cut->cohort->score_name, "");
  const bool higher = cut->cohort->roc->direction == BD_DIRECTION_HIGHER;

  if (isinf (cut->cutoff) || (cut->rule == BD_CUT_YES_NO && higher))
    return g_strdup (name.text);
  if (cut->rule == BD_CUT_YES_NO)
    return g_strdup_printf (_ ("%s, reversed"), name.text);

  g_autofree char *bound = bd_cut_bound (cut);
  return g_strconcat (name.text, " ", bound, NULL);
}

char *
bd_cut_sentence (const BdCut *cut)
{
  g_autofree char *name = bd_cut_name (cut);
  const BdNumeral ratio = bd_ratio_given (cut->ratio, 0);
  const bool nobody = isinf (cut->cutoff);

  if (cut->rule == BD_CUT_BY_RATIO && nobody)
    return g_strdup_printf (_ ("At r = %s it is best to call nobody positive."), ratio.text);
  if (cut->rule == BD_CUT_BY_RATIO && cut->counts.fn + cut->counts.tn == 0)
    return g_strdup_printf (_ ("At r = %s it is best to call everybody positive (%s)."), ratio.text,
                            name);
  if (cut->rule == BD_CUT_BY_RATIO)
    return g_strdup_printf (_ ("At r = %s the cut-off with the lowest cost is %s."), ratio.text,
                            name);
  if (cut->rule == BD_CUT_BY_YOUDEN && nobody)
    return g_strdup (_ ("With no cost ratio (r) given, the cut-off is chosen by Youden’s index, "
                        "and none does better than chance."));
  if (cut->rule == BD_CUT_BY_YOUDEN)
    return g_strdup_printf (
        _ ("With no cost ratio (r) given, the cut-off is chosen by Youden’s index, which weighs "
           "sensitivity and specificity alike: %s."),
        name);
  if (cut->rule == BD_CUT_YES_NO)
    return g_strdup_printf (_ ("“%s” is a yes/no test."), name);
  return nobody ? g_strdup (_ ("Your cut-off calls nobody positive."))
                : g_strdup_printf (_ ("Your cut-off is %s."), name);
}

char *
bd_cut_counts_sentence (const BdCut *cut)
{
  const BdCounts counts = cut->counts;
  g_autofree char *sensitivity = bd_share_phrase (counts.tp, counts.tp + counts.fn);
  g_autofree char *specificity = bd_share_phrase (counts.tn, counts.fp + counts.tn);

  return g_strdup_printf (
      _ ("Found: %s. Missed: %s. False alarms: %s. Cleared: %s.\nSensitivity %s.\nSpecificity %s."),
      bd_count (counts.tp).text, bd_count (counts.fn).text, bd_count (counts.fp).text,
      bd_count (counts.tn).text, sensitivity, specificity);
}

/* Whether a result of ≤5 is on the other side of @bound if it is exactly 5. */
static bool
parts_from_its_number (BdLimit limit, double bound, BdDirection direction)
{
  const double score = bd_limit_score (limit);

  return limit.or_equal &&
         (direction == BD_DIRECTION_HIGHER ? (score >= bound) != (limit.number >= bound)
                                           : (score <= bound) != (limit.number <= bound));
}

/* A result of <5 may lie on either side of 3. NULL if @bound leaves no doubt about @limit. */
static char *
limit_warning (const BdCohort *cohort, BdLimit limit, double bound, bool is_edge)
{
  const double score = bd_limit_score (limit);
  g_autofree char *result = limit_text (limit);

  if (isfinite (bound) && (limit.above ? bound > score : bound < score)) {
    g_autofree char *place = bd_cohort_score_text (cohort, bound);

    return g_strdup_printf (is_edge ? _ ("The edge %s lies beyond the detection limit "
                                         "“%s”, so the band of those rows is a guess.")
                                    : _ ("The cut-off %s lies beyond the detection limit "
                                         "“%s”, so the result of those rows is a guess."),
                            place, result);
  }
  if (!parts_from_its_number (limit, bound, is_edge ? BD_DIRECTION_HIGHER : cohort->roc->direction))
    return NULL;
  return g_strdup_printf (
      is_edge
          ? _ ("“%s” may be exactly %s, which is an edge, so the band of those rows is a guess.")
          : _ ("“%s” may be exactly %s, so at this cut-off the result of those rows is a guess."),
      result, bd_score_numeral (limit.number).text);
}

/* Once for each limit that one of @bounds puts in doubt. */
static void
warn_of_limits (const BdCohort *cohort, const double *bounds, guint n_bounds, bool are_edges,
                GPtrArray *warnings)
{
  const guint most = warnings->len + NAMED_LIMITS;

  for (guint i = 0; i < cohort->limits->len && warnings->len < most; i++) {
    char *warning = NULL;

    for (guint at = 0; at < n_bounds && warning == NULL; at++)
      warning =
          limit_warning (cohort, g_array_index (cohort->limits, BdLimit, i), bounds[at], are_edges);
    if (warning != NULL)
      g_ptr_array_add (warnings, warning);
  }
}

void
bd_edges_warn_of_limits (const BdCohort *cohort, GPtrArray *warnings)
{
  if (cohort->bands->len > 0)
    warn_of_limits (cohort, &g_array_index (cohort->bands, double, 0), cohort->bands->len, true,
                    warnings);
}

void
bd_cut_warn_of_limits (const BdCut *cut, GPtrArray *warnings)
{
  warn_of_limits (cut->cohort, &cut->cutoff, 1, false, warnings);
}

void
bd_cohort_warn (const BdCohort *cohort, GPtrArray *warnings)
{
  for (guint i = 0; i < cohort->warnings->len; i++)
    g_ptr_array_add (warnings, g_strdup (cohort->warnings->pdata[i]));
  if (cohort->cases == 0 || cohort->cases == cohort->used)
    g_ptr_array_add (
        warnings,
        g_strdup (
            cohort->cases == 0
                ? _ ("Only one class is present: nobody has the condition. Go by the interval.")
                : _ ("Only one class is present: everybody has the condition. Go by the "
                     "interval.")));
  if (cohort->skipped_with_truth > 0)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (
            cohort->counted
                ? ngettext (
                      "The prevalence leaves out %s person with a truth but no test or group.",
                      "The prevalence leaves out %s people with a truth but no test or group.",
                      (gulong) cohort->skipped_with_truth)
                : ngettext (
                      "The prevalence leaves out %s row that has a truth but no test or group.",
                      "The prevalence leaves out %s rows that have a truth but no test or group.",
                      (gulong) cohort->skipped_with_truth),
            bd_count (cohort->skipped_with_truth).text));
}

void
bd_cut_warn (const BdCut *cut, GPtrArray *warnings)
{
  const BdCohort *cohort = cut->cohort;
  const BdEstimate area = cohort->roc->area;

  bd_cut_warn_of_limits (cut, warnings);
  if (area.value < 0.5)
    g_ptr_array_add (
        warnings,
        g_strdup (cohort->roc->direction == BD_DIRECTION_HIGHER
                      ? _ ("The area is under 0.5: people with the condition tend to score lower. "
                           "Check the direction, and which value means “has the condition”.")
                      : _ ("The area is under 0.5: people with the condition tend to score higher. "
                           "Check the direction, and which value means “has the condition”.")));
  if (area.low == area.high)
    g_ptr_array_add (
        warnings,
        g_strdup (
            _ ("The area’s interval has no width for these scores, which is not certainty.")));
  if (cut->rule == BD_CUT_BY_RATIO && cohort->measure == BD_MEASURE_RISK)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("This cut-off is the best in these rows. The decision curve "
                                  "takes the risks at their word, so its threshold can differ.")));
  if (cut->rule == BD_CUT_BY_RATIO || cut->rule == BD_CUT_BY_YOUDEN)
    g_ptr_array_add (warnings, g_strdup (_ ("A cut-off chosen on the same data flatters the test: "
                                            "expect it to do less well on new patients.")));
}

char *
bd_warnings_paragraph (const GPtrArray *warnings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    bd_say (text, "%s", (const char *) warnings->pdata[i]);
  return g_string_free (text, FALSE);
}
