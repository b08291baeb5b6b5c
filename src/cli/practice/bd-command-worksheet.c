#include "cli/common/bd-command.h"
#include "core/practice/bd-generator.h"
#include "figures/practice/bd-worksheet.h"
#include "store/library/bd-library-review.h"
#include "store/practice/bd-test-facts.h"
#include "store/practice/bd-worksheet-file.h"
#include "store/teaching/bd-lesson-file.h"
#include "text/app/bd-lesson-homework.h"
#include "text/practice/bd-moodle.h"

#include <glib/gi18n.h>

typedef struct {
  char *output;
  char *seed;
  char *count;
  char *level;
  char *edition;
  char *lesson;
  char *key;
  char *paper;
} Flags;

static void
clear_flags (Flags *flags)
{
  g_free (flags->output);
  g_free (flags->seed);
  g_free (flags->count);
  g_free (flags->level);
  g_free (flags->edition);
  g_free (flags->lesson);
  g_free (flags->key);
  g_free (flags->paper);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static bool
read_key (const char *name, BdKeyPlace *place, GError **error)
{
  if (g_strcmp0 (name, "none") == 0)
    *place = BD_KEY_NONE;
  else if (g_strcmp0 (name, "separate") == 0)
    *place = BD_KEY_SEPARATE;
  else if (name != NULL && !g_str_equal (name, "attached"))
    return bd_cli_misused (error, "%s", _ ("--key must be none, separate or attached."));
  return true;
}

static bool
check_usage (const Flags *flags, bool for_moodle, GError **error)
{
  if (flags->lesson == NULL && (flags->seed == NULL || flags->count == NULL))
    return bd_cli_misused (error, "%s",
                           _ ("Give both --seed and --count, such as --seed 1 --count 12."));
  if (flags->lesson != NULL && (flags->seed != NULL || flags->count != NULL ||
                                flags->level != NULL || flags->edition != NULL))
    return bd_cli_misused (error, "%s",
                           _ ("--lesson does not go with --seed, --count, --level or --edition."));
  if (for_moodle && (flags->key != NULL || flags->paper != NULL))
    return bd_cli_misused (
        error, "%s",
        _ ("--key and --paper are for paper. A Moodle file always holds its answers."));
  return true;
}

static BdHomework *
generate (const Flags *flags, GError **error)
{
  double seed = 0;
  double count = 0;
  double level = 0;
  double edition = BD_EDITION_1;

  if (!bd_cli_whole ("--seed", flags->seed, (BdRange){ 0, BD_MAX_SEED }, &seed, error) ||
      !bd_cli_whole ("--count", flags->count, (BdRange){ 1, BD_MAX_WORKSHEET_PROBLEMS }, &count,
                     error) ||
      !bd_cli_whole ("--edition", flags->edition, (BdRange){ BD_EDITION_1, BD_EDITION_LATEST },
                     &edition, error) ||
      !bd_cli_whole ("--level", flags->level, (BdRange){ 1, BD_N_TOPICS }, &level, error))
    return NULL;
  return bd_homework_from_exercises (
      bd_generate_set ((BdEdition) edition, level > 0 ? (int) level - 1 : BD_RISING_TOPICS,
                       (guint) seed, (guint) count, bd_shipped_test_facts),
      (guint) seed);
}

static BdHomework *
from_lesson (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (BdLesson) lesson = bd_lesson_load (file, warnings, NULL, error);

  if (lesson == NULL)
    return NULL;

  g_autoptr (BdHomework) homework = bd_homework_from_lesson (lesson, bd_library_review);
  g_autofree char *omissions = bd_homework_omissions (homework);
  if (homework->problems->len == 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, omissions);
    return NULL;
  }
  bd_cli_warn (warnings);
  bd_cli_warn (homework->left_out);
  return g_steal_pointer (&homework);
}

bool
bd_command_worksheet (GStrv arguments, GError **error)
{
  g_auto (Flags) flags = { NULL };
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &flags.seed,
      N_ ("The same seed gives the same problems"), "0…999999999" },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &flags.count, N_ ("The number of problems"), "1…100" },
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &flags.level,
      N_ ("One level only, instead of rising levels"), "1…6" },
    { "edition", 0, 0, G_OPTION_ARG_FILENAME, &flags.edition,
      N_ ("The edition of the problems; 1 unless given"), "1|2" },
    { "lesson", 0, 0, G_OPTION_ARG_FILENAME, &flags.lesson,
      N_ ("Set the cases of a lesson, instead of problems from a seed"), "FILE" },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &flags.key,
      N_ ("Where the answer key goes; attached unless given"), "none|separate|attached" },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &flags.paper, N_ ("The paper; A4 unless given"),
      "a4|letter" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output, N_ ("The file to write"),
      "FILE.pdf|FILE.xml" },
    { NULL },
  };
  g_auto (GStrv) rest = bd_cli_parse (arguments, "worksheet --seed N --count N --output FILE.pdf",
                                      options, 0, 0, error);
  const bool for_moodle = flags.output != NULL && bd_is_moodle_name (flags.output);
  BdFormat format = BD_FORMAT_PDF;
  BdPaper paper = BD_PAPER_A4;
  BdKeyPlace place = BD_KEY_ATTACHED;

  if (rest == NULL || !check_usage (&flags, for_moodle, error))
    return false;
  if (!for_moodle && flags.output != NULL && !bd_format_from_name (flags.output, &format, NULL))
    return bd_cli_misused (error, "%s", _ ("--output must end in .pdf, or in .xml for Moodle."));
  if ((!for_moodle && !bd_cli_output_format (flags.output, &format, error)) ||
      !bd_cli_paper (flags.paper, &paper, error) || !read_key (flags.key, &place, error))
    return false;

  g_autoptr (BdHomework) homework =
      flags.lesson != NULL ? from_lesson (flags.lesson, error) : generate (&flags, error);
  if (homework == NULL)
    return false;

  g_autoptr (GFile) file = g_file_new_for_path (flags.output);
  g_autoptr (GBytes) key = NULL;
  g_autoptr (GBytes) contents =
      for_moodle ? bd_moodle_export (homework)
                 : bd_worksheet_export (homework, place, paper, format, &key, error);
  return contents != NULL && bd_worksheet_save (file, contents, key, error);
}
