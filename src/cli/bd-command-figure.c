#include "cli/bd-command.h"
#include "store/bd-case-reader.h"

#include <glib/gi18n.h>

enum {
  SMALLEST_SIDE = 16
};

static bool
name_the_kinds (const char *kind, GError **error)
{
  g_autoptr (GString) kinds = g_string_new (NULL);

  for (const BdFigure *const *figure = bd_figures (); *figure != NULL; figure++)
    g_string_append_printf (kinds, "%s%s", kinds->len > 0 ? ", " : "", (*figure)->id);
  return bd_cli_misused (error, _ ("“%s” is not a kind of figure. Choose from: %s."), kind,
                         kinds->str);
}

bool
bd_command_figure (GStrv arguments, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *width_text = NULL;
  g_autofree char *height_text = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"),
      "FILE.svg|.pdf|.png" },
    { "width", 0, 0, G_OPTION_ARG_FILENAME, &width_text, N_ ("Width in pixels"), "1280" },
    { "height", 0, 0, G_OPTION_ARG_FILENAME, &height_text, N_ ("Height in pixels"), "720" },
    { NULL },
  };
  g_auto (GStrv) rest =
      bd_cli_parse (arguments, "figure KIND CASE --output FILE", options, 2, 2, error);
  const BdRange sides = { SMALLEST_SIDE, BD_MAX_IMAGE_SIDE };
  double width = BD_EXPORT_WIDTH;
  double height = BD_EXPORT_HEIGHT;
  BdFormat format = BD_FORMAT_SVG;

  if (rest == NULL)
    return false;

  const BdFigure *figure = bd_figure_find (rest[0]);
  if (figure == NULL)
    return name_the_kinds (rest[0], error);
  if (!bd_cli_output_format (output, &format, error) ||
      !bd_cli_whole ("--width", width_text, sides, &width, error) ||
      !bd_cli_whole ("--height", height_text, sides, &height, error))
    return false;

  g_autoptr (GFile) file = g_file_new_for_path (rest[1]);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdCase) source = bd_case_load (file, warnings, NULL, error);
  if (source == NULL)
    return false;

  g_autoptr (BdAssessment) assessment = bd_assess (source, NULL);
  const BdScene scene = bd_scene_of (assessment);
  if (!bd_cli_write (output, bd_export_figure (figure, &scene, format, width, height, error),
                     error))
    return false;
  for (guint i = 0; i < warnings->len; i++)
    (void) fprintf (stderr, "%s: %s\n", g_get_prgname (), (const char *) warnings->pdata[i]);
  return true;
}
