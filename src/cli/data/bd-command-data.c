#include "cli/common/bd-command.h"
#include "cli/data/bd-data-options.h"
#include "figures/data/bd-data-figures.h"
#include "store/data/bd-cohort-json.h"
#include "store/data/bd-csv-cell.h"
#include "text/data/bd-bands-text.h"
#include "text/data/bd-cohort-text.h"
#include "text/data/bd-findings-text.h"
#include "text/data/bd-pair-text.h"

#include <float.h>
#include <glib/gi18n.h>

typedef struct {
  const BdFigure *figure; /* NULL if none is wanted */
  BdFormat format;
  double width;
  double height;
} Picture;

static bool
read_picture (const BdDataOptions *options, Picture *picture, GError **error)
{
  const BdRange sides = { BD_MIN_IMAGE_SIDE, BD_MAX_IMAGE_SIDE };

  if (options->figure == NULL)
    return (options->output == NULL && options->width == NULL && options->height == NULL) ||
           bd_cli_misused (error, "%s", _ ("Say which figure to draw with --figure."));

  picture->figure = bd_figure_find (bd_data_figures, options->figure);
  if (picture->figure == NULL)
    return bd_cli_misused (
        error, "%s", _ ("--figure is roc, distribution, decision-curve, bands or two-tests."));
  if (picture->figure == &bd_decision_curve_figure && !options->risk)
    return bd_cli_misused (
        error, "%s", _ ("A decision curve needs predicted risks. If the scores are, add --risk."));
  if (picture->figure == &bd_two_tests_figure &&
      options->query.columns[BD_COLUMN_COMPARE].name == NULL)
    return bd_cli_misused (error, "%s", _ ("Name the second test with --compare."));
  if (picture->figure == &bd_bands_figure && options->bands == NULL &&
      options->query.columns[BD_COLUMN_SCORE].grades == NULL)
    return bd_cli_misused (error, "%s", _ ("Give the bands with --bands or --grade."));
  return bd_cli_output_format (options->output, &picture->format, error) &&
         bd_cli_whole ("--width", options->width, sides, &picture->width, error) &&
         bd_cli_whole ("--height", options->height, sides, &picture->height, error);
}

static bool
write_picture (const Picture *picture, const BdCut *cut, const char *output, GError **error)
{
  const BdScene scene = { .cut = cut, .captioned = true };

  return bd_cli_write (output,
                       bd_export_figure (picture->figure, &scene, picture->format, picture->width,
                                         picture->height, error),
                       error);
}

/* A cut-off is spelt as the scores in a file are. */
static bool
read_cutoff (const char *text, const BdQuery *query, double *cutoff, GError **error)
{
  if (text == NULL)
    return true;

  const BdSpelling spelling =
      bd_cell_read_cutoff (text, query->columns[BD_COLUMN_SCORE].grades, query->decimal, cutoff);
  if (!bd_spelling_is_number (spelling) ||
      (spelling == BD_SPELT_COMMA_OR_THOUSANDS && query->decimal != BD_DECIMAL_COMMA)) {
    g_set_error (
        error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID, "--cutoff: %s",
        _ ("Enter a number with a decimal point and no thousands separator, such as 1.5 or 1500."));
    return false;
  }
  return true;
}

static void
print (const BdCohort *cohort, const BdCut *cut, double ratio, bool as_json)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);
  const BdPair *pair = cohort->pair;
  const BdPairCut pair_cut = pair != NULL ? bd_pair_cut (pair, ratio) : (BdPairCut){ 0 };
  const BdFindings findings = { cohort, warnings, cut, bands->len > 0 ? bands : NULL,
                                pair != NULL ? &pair_cut : NULL };

  bd_cohort_warn (cohort, warnings);
  if (cut != NULL)
    bd_cut_warn (cut, warnings);
  bd_bands_warn (cohort, warnings);
  if (pair != NULL)
    bd_pair_warn (&pair_cut, warnings);
  if (as_json) {
    g_autoptr (json_t) json = bd_cohort_to_json (&findings);
    /* A rounded cut-off would give other counts. */
    g_autofree char *text = cut != NULL && bd_score_digits (cut->cutoff) > DBL_DIG
                                ? bd_json_dump (json)
                                : bd_json_dump_rounded (json);

    bd_cli_print (text);
  } else {
    g_autofree char *text = bd_findings_text (&findings);

    bd_cli_print (text);
  }
}

bool
bd_command_data (GStrv arguments, GError **error)
{
  g_auto (BdDataOptions) options = { 0 };
  g_auto (GStrv) rest = bd_data_options_parse (&options, arguments, error);
  double ratio = NAN;
  double cutoff = NAN;
  Picture picture = { .width = BD_EXPORT_WIDTH, .height = BD_EXPORT_HEIGHT };

  if (rest == NULL || !read_picture (&options, &picture, error) ||
      !bd_cli_number ("--ratio", options.ratio, BD_KIND_RATIO, &ratio, error) ||
      !read_cutoff (options.cutoff, &options.query, &cutoff, error))
    return false;

  g_autoptr (BdCohort) cohort = bd_data_options_load (&options, rest[0], error);
  if (cohort == NULL)
    return false;

  const BdCut cut = cohort->roc != NULL ? bd_cohort_cut (cohort, ratio, cutoff) : (BdCut){ 0 };
  if (picture.figure != NULL && !write_picture (&picture, &cut, options.output, error))
    return false;
  print (cohort, cohort->roc != NULL ? &cut : NULL, ratio, options.json);
  return true;
}
