#include "cli/case/bd-cli-overview.h"
#include "cli/common/bd-command.h"
#include "figures/case/bd-case-figures.h"
#include "figures/case/bd-report.h"
#include "figures/case/differential/bd-overview-figure.h"
#include "figures/case/differential/bd-overview-report.h"
#include "figures/case/patient/bd-patient-sheet.h"
#include "text/case/differential/bd-differential-text.h"

#include <glib/gi18n.h>

#define REPORT "report"
#define PATIENT "patient"

static bool
name_the_kinds (const char *kind, GError **error)
{
  g_autoptr (GString) kinds = g_string_new (NULL);

  for (const BdFigure *const *figure = bd_case_figures; *figure != NULL; figure++)
    g_string_append_printf (kinds, "%s, ", (*figure)->id);
  g_string_append_printf (kinds, "%s, " PATIENT ", " REPORT, bd_overview_figure.id);
  return bd_cli_misused (error, _ ("“%s” is not a kind of figure. Choose from: %s."), kind,
                         kinds->str);
}

static bool
read_paper (const char *name, bool is_page, BdPaper *paper, GError **error)
{
  if (name != NULL && !is_page)
    return bd_cli_misused (error, "%s",
                           _ ("--paper is only for a report or a sheet for the patient; size a "
                              "figure with --width and --height."));
  return bd_cli_paper (name, paper, error);
}

/* Takes @report. */
static GBytes *
export_report (BdReport *report, BdFormat format, double width, GError **error)
{
  const BdPages pages = bd_report_pages (report);
  GBytes *contents = bd_export_paper (&pages, format, width, error);

  bd_report_free (report);
  return contents;
}

static bool
read_language (const char *code, bool is_sheet, BdLanguage *language, GError **error)
{
  if (code == NULL)
    return true;
  if (!is_sheet)
    return bd_cli_misused (error, "%s", _ ("--language is only for the figure “patient”."));
  for (*language = 0; *language < BD_N_LANGUAGES; (*language)++)
    if (g_str_equal (code, bd_language_code (*language)))
      return true;
  return bd_cli_misused (error, "%s", _ ("--language must be en, nl, de or es."));
}

static GBytes *
export_sheet (const BdAssessment *assessment, const BdReview *review, BdLanguage language,
              BdPaper paper, BdFormat format, double width, GError **error)
{
  g_autoptr (BdPatientSheet) sheet =
      bd_patient_sheet_new (assessment, review, language, paper, error);

  if (sheet == NULL)
    return NULL;

  const BdPages pages = bd_patient_sheet_pages (sheet);
  return bd_export_paper (&pages, format, width, error);
}

static bool
name_the_diagnoses (const BdDifferential *inputs, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < inputs->count; i++)
    g_string_append_printf (names, "%s%u (%s)", i > 0 ? ", " : "", i + 1,
                            bd_diagnosis_name (inputs, i).text);
  return bd_cli_misused (
      error, _ ("This figure shows one diagnosis. Choose it with --diagnosis: %s."), names->str);
}

/* Leaves @number alone if none is given, which is right only for a figure of the whole file. */
static bool
read_diagnosis (const char *text, const BdDifferential *inputs, const char *kind, double *number,
                GError **error)
{
  const bool is_overview = g_str_equal (kind, bd_overview_figure.id);

  if (inputs->is_plain_case && (is_overview || text != NULL)) {
    g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID,
                         _ ("This file is a single case. The figure “differential” and --diagnosis "
                            "need one with competing diagnoses."));
    return false;
  }
  if (text != NULL && is_overview)
    return bd_cli_misused (
        error, "%s",
        _ ("The figure “differential” shows every diagnosis, so leave out --diagnosis."));
  if (text == NULL && !inputs->is_plain_case && !is_overview && !g_str_equal (kind, REPORT))
    return name_the_diagnoses (inputs, error);
  return bd_cli_whole ("--diagnosis", text, (BdRange){ 1, inputs->count }, number, error);
}

/* Scripts rely on a file from the nomogram and the costs of a plain case, if only with a notice. */
static GBytes *
export_figure (const BdFigure *figure, const BdScene *scene, BdFormat format, double width,
               double height, GError **error)
{
  const bool may_be_notice = scene->overview->inputs->is_plain_case &&
                             (figure == &bd_nomogram_figure || figure == &bd_cost_figure);
  const char *reason =
      figure->error_message != NULL && !may_be_notice ? figure->error_message (scene) : NULL;

  if (reason == NULL)
    return bd_export_figure (figure, scene, format, width, height, error);
  g_set_error_literal (error, BD_STORE_ERROR, BD_STORE_ERROR_INVALID, reason);
  return NULL;
}

bool
bd_command_figure (GStrv arguments, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *width_text = NULL;
  g_autofree char *height_text = NULL;
  g_autofree char *paper_name = NULL;
  g_autofree char *language_code = NULL;
  g_autofree char *diagnosis_text = NULL;
  gboolean logarithmic = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"),
      "FILE.svg|.pdf|.png" },
    { "width", 0, 0, G_OPTION_ARG_FILENAME, &width_text, N_ ("Width in pixels"), "1280" },
    { "height", 0, 0, G_OPTION_ARG_FILENAME, &height_text, N_ ("Height in pixels"), "720" },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_name,
      N_ ("The paper of a report; A4 unless given"), "a4|letter" },
    { "language", 0, 0, G_OPTION_ARG_FILENAME, &language_code, N_ ("Language of the sheet"),
      "en|nl|de|es" },
    { "diagnosis", 0, 0, G_OPTION_ARG_FILENAME, &diagnosis_text,
      N_ ("Which diagnosis of a differential, from 1"), "N" },
    { "log", 0, 0, G_OPTION_ARG_NONE, &logarithmic,
      N_ ("A logarithmic axis of prevalence, for settings"), NULL },
    { NULL },
  };
  g_auto (GStrv) rest =
      bd_cli_parse (arguments, "figure KIND CASE --output FILE", options, 2, 2, error);
  const BdRange sides = { BD_MIN_IMAGE_SIDE, BD_MAX_IMAGE_SIDE };
  double width = BD_EXPORT_WIDTH;
  double height = BD_EXPORT_HEIGHT;
  BdFormat format = BD_FORMAT_SVG;
  BdPaper paper = BD_PAPER_A4;
  BdLanguage language = bd_language_of_program ();

  if (rest == NULL)
    return false;

  const BdFigure *figure = g_str_equal (rest[0], bd_overview_figure.id)
                               ? &bd_overview_figure
                               : bd_figure_find (bd_case_figures, rest[0]);
  const bool is_report = g_str_equal (rest[0], REPORT);
  const bool is_sheet = g_str_equal (rest[0], PATIENT);
  if (figure == NULL && !is_report && !is_sheet)
    return name_the_kinds (rest[0], error);
  if (logarithmic &&
      (figure == NULL || figure->toggle == NULL || !g_str_equal (figure->toggle->id, "log")))
    return bd_cli_misused (error, "%s", _ ("--log is only for the figure “settings”."));
  if (!bd_cli_output_format (output, &format, error) ||
      !read_paper (paper_name, figure == NULL, &paper, error) ||
      !read_language (language_code, is_sheet, &language, error) ||
      !bd_cli_whole ("--width", width_text, sides, &width, error) ||
      !bd_cli_whole ("--height", height_text, sides, &height, error))
    return false;

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdOverview) overview = bd_cli_load_overview (rest[1], warnings, error);
  double number = 1;
  if (overview == NULL ||
      !read_diagnosis (diagnosis_text, overview->inputs, rest[0], &number, error))
    return false;

  /* A plan, or counts of people helped, would lend weight to a probability that is in doubt. */
  const bool withholds =
      !overview->inputs->is_plain_case || figure == &bd_effects_figure || figure == &bd_plan_figure;
  g_autoptr (GPtrArray) reviews =
      withholds || is_report || is_sheet
          ? bd_cli_review (overview, withholds, is_report ? warnings : NULL)
          : NULL;
  const guint index = (guint) number - 1;
  const BdAssessment *assessment = overview->rows[index].assessment;
  BdScene scene = bd_scene_of (assessment);
  scene.toggled = logarithmic;
  scene.overview = overview;
  scene.reviews = reviews;

  GBytes *contents;
  if (is_report)
    contents = export_report (diagnosis_text != NULL
                                  ? bd_report_new (assessment, reviews->pdata[index], paper)
                                  : bd_overview_report_new (overview, reviews, paper),
                              format, width, error);
  else if (is_sheet)
    contents =
        export_sheet (assessment, reviews->pdata[index], language, paper, format, width, error);
  else
    contents = export_figure (figure, &scene, format, width, height, error);
  if (!bd_cli_write (output, contents, error))
    return false;
  bd_cli_warn (warnings);
  return true;
}
