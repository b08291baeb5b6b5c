#include "cli/common/bd-command.h"
#include "store/library/bd-library.h"
#include "text/case/bd-report-text.h"
#include "text/library/bd-figure-lines.h"
#include "text/library/bd-library-text.h"

#include <glib/gi18n.h>

static void
print_line (const char *text)
{
  g_autofree char *line = bd_one_line (text);

  if (text != NULL)
    (void) printf ("  %s\n", line);
}

static void
print_table (const BdCase *figures)
{
  g_autoptr (GArray) lines = bd_figure_lines (figures);

  for (guint i = 0; i < lines->len; i++) {
    const BdFigureLine *line = &g_array_index (lines, BdFigureLine, i);
    g_autofree char *name = bd_one_line (line->name);

    (void) printf ("%*s%s", 2 + 2 * (line->style != BD_LINE_HEADING) + 2 * line->is_part, "", name);
    if (*line->value.text != '\0')
      (void) printf (": %s", line->value.text);
    if (*line->interval.text != '\0')
      (void) printf (" (%s)", line->interval.text);
    bd_cli_print ("\n");
  }
}

static void
print_figures (const BdLibraryEntry *entry)
{
  if (entry->kind == BD_ENTRY_SCORE || entry->kind == BD_ENTRY_TREATMENT) {
    print_table (entry->figures);
    return;
  }

  const BdTest *test = bd_library_entry_test (entry);
  g_autofree char *phrase =
      test != NULL ? bd_accuracy_phrase (test) : bd_pretest_phrase (entry->figures);
  print_line (phrase);
}

static void
print_entry (const BdLibraryEntry *entry)
{
  g_autofree char *condition = bd_one_line (entry->figures->condition);
  g_autofree char *title = bd_one_line (entry->title);
  g_autofree char *id = bd_one_line (entry->id);

  (void) printf ("%s: %s [%s]\n", condition, title, id);
  print_figures (entry);
  for (BdDetail detail = BD_DETAIL_STUDIED_IN; detail < BD_N_DETAILS; detail++)
    print_line (entry->details[detail]);
  print_line (entry->harms_source.citation);
  print_line (entry->harms_source.link);
  for (guint i = 0; i < entry->figures->settings->len; i++) {
    g_autofree char *phrase = bd_study_prevalence_phrase (bd_case_setting (entry->figures, i));

    (void) printf ("  %s: %s\n", _ ("Prevalence"), phrase);
  }
  bd_cli_print ("\n");
}

/* Sets a bit for each kind to list. */
static bool
choose_kinds (const char *key, guint *kinds, GError **error)
{
  *kinds = key == NULL ? 1U << BD_ENTRY_TEST | 1U << BD_ENTRY_PRETEST : 0;
  for (BdEntryKind kind = 0; kind < BD_N_ENTRY_KINDS; kind++)
    if (g_strcmp0 (key, bd_entry_kind_key (kind)) == 0)
      *kinds = 1U << kind;
  if (*kinds == 0)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--kind: “%s” is not a kind of entry. Choose from: %s."),
                 bd_name (key, "").text, "test, pretest, score, treatment");
  return *kinds != 0;
}

static json_t *
entry_to_json (const BdLibraryEntry *entry)
{
  json_t *object = json_copy (entry->stored);

  json_object_set_new (object, "kind", json_string (bd_entry_kind_key (entry->kind)));
  return object;
}

bool
bd_command_library (GStrv arguments, GError **error)
{
  gboolean json = FALSE;
  g_autofree char *kind = NULL;
  guint kinds;
  const GOptionEntry options[] = {
    { "kind", 0, 0, G_OPTION_ARG_STRING, &kind,
      N_ ("List one kind: test, pretest, score or treatment"), N_ ("KIND") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON") },
    { NULL },
  };
  g_auto (GStrv) words = bd_cli_parse (arguments, "library [WORDS]", options, 0, G_MAXUINT, error);

  if (words == NULL || !choose_kinds (kind, &kinds, error))
    return false;

  g_autoptr (GError) fault = NULL;
  g_autoptr (GPtrArray) entries = bd_library_load (&fault);
  g_autofree char *query = g_strjoinv (" ", words);
  g_autoptr (GPtrArray) found = bd_library_search (entries, query);
  const guint n_of_any_kind = found->len;

  for (guint i = found->len; i-- > 0;)
    if ((kinds & 1U << ((const BdLibraryEntry *) found->pdata[i])->kind) == 0)
      g_ptr_array_remove_index (found, i);
  if (fault != NULL) {
    g_autofree char *sentence = bd_unreadable_library_sentence (fault->message);

    (void) fprintf (stderr, "%s: %s\n", g_get_prgname (), sentence);
  }
  if (json) {
    json_t *list = json_array ();

    for (guint i = 0; i < found->len; i++)
      json_array_append_new (list, entry_to_json (found->pdata[i]));
    bd_cli_print_json (list);
  } else {
    for (guint i = 0; i < found->len; i++)
      print_entry (found->pdata[i]);
    (void) printf ("%s\n", found->len > 0 ? bd_library_provenance ()
                           : n_of_any_kind > 0
                               ? _ ("Only entries of another kind have these words. Choose it with "
                                    "--kind: test, pretest, score or treatment.")
                               : _ ("No entry has all of these words."));
  }
  return true;
}
