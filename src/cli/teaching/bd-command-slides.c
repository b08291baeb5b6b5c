#include "cli/case/bd-cli-overview.h"
#include "cli/common/bd-command.h"
#include "figures/teaching/bd-deck.h"
#include "store/case/bd-differential-file.h"
#include "store/library/bd-library-review.h"
#include "store/teaching/bd-lesson-file.h"

#include <glib/gi18n.h>

static BdDeck *
deck_from_json (const json_t *root, GPtrArray *warnings, GError **error)
{
  if (bd_file_is_of_kind (root, BD_LESSON_KIND)) {
    g_autoptr (BdLesson) lesson = bd_lesson_from_json (root, BD_READ_COMPLETE, warnings, error);

    return lesson != NULL ? bd_deck_new (lesson, bd_library_review) : NULL;
  }

  g_autoptr (BdDifferential) inputs =
      bd_differential_from_json (root, BD_READ_COMPLETE, warnings, error);
  g_autoptr (BdOverview) overview = inputs != NULL ? bd_cli_work_out (inputs, error) : NULL;

  return overview != NULL ? bd_deck_new_for_case (inputs, -1, bd_library_review) : NULL;
}

bool
bd_command_slides (GStrv arguments, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *shape = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), "FILE.pdf" },
    { "aspect", 0, 0, G_OPTION_ARG_FILENAME, &shape, N_ ("The shape of a slide; 16:9 unless given"),
      "16:9|4:3" },
    { NULL },
  };
  g_auto (GStrv) rest =
      bd_cli_parse (arguments, "slides FILE --output FILE.pdf", options, 1, 1, error);
  const BdAspect aspect = g_strcmp0 (shape, "4:3") == 0 ? BD_ASPECT_4_3 : BD_ASPECT_16_9;
  BdFormat format = BD_FORMAT_PDF;

  if (rest == NULL || !bd_cli_output_format (output, &format, error))
    return false;
  if (shape != NULL && aspect == BD_ASPECT_16_9 && !g_str_equal (shape, "16:9"))
    return bd_cli_misused (error, "%s", _ ("--aspect must be 16:9 or 4:3."));

  g_autoptr (GFile) file = g_file_new_for_path (rest[0]);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (json_t) root = bd_json_load (file, NULL, error);
  g_autoptr (BdDeck) deck = root != NULL ? deck_from_json (root, warnings, error) : NULL;
  if (deck == NULL) {
    bd_name_file_in_error (file, error);
    return false;
  }

  const BdPages pages = bd_deck_pages (deck, aspect);
  if (!bd_cli_write (output, bd_export_paper (&pages, format, BD_EXPORT_WIDTH, error), error))
    return false;
  bd_cli_warn (warnings);
  return true;
}
