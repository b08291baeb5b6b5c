#include "cli/common/bd-command.h"

#include "store/common/bd-save.h"
#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"
#include "text/common/bd-parse.h"

#include <glib/gi18n.h>

GStrv
bd_cli_parse (GStrv arguments, const char *synopsis, const GOptionEntry *options, guint least,
              guint most, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  g_auto (GStrv) unread = g_strdupv (arguments);
  g_auto (GStrv) rest = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest }, { NULL }
  };

  g_option_context_add_main_entries (context, options, textdomain (NULL));
  g_option_context_add_main_entries (context, remaining, NULL);
  if (!g_option_context_parse_strv (context, &unread, error))
    return NULL;

  const guint count = rest != NULL ? g_strv_length (rest) : 0;
  if (count < least || count > most) {
    bd_cli_misused (error, _ ("Usage: %s %s"), g_get_prgname (), synopsis);
    return NULL;
  }
  return rest != NULL ? g_steal_pointer (&rest) : g_new0 (char *, 1);
}

bool
bd_cli_misused (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return false;
}

bool
bd_cli_number (const char *option, const char *text, BdKind kind, double *value, GError **error)
{
  if (text == NULL || bd_parse_number (text, kind, BD_SYNTAX_COMMAND_LINE, value, error))
    return true;

  g_autofree char *readable = g_utf8_make_valid (text, -1);
  g_prefix_error (error, "%s “%s”: ", option, bd_name (readable, "").text);
  return false;
}

bool
bd_cli_whole (const char *option, const char *text, BdRange limits, double *value, GError **error)
{
  if (text == NULL || (bd_cli_number (option, text, BD_KIND_COUNT, value, NULL) &&
                       *value >= limits.low && *value <= limits.high))
    return true;
  g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
               _ ("%s: Give a whole number from %s up to the limit of %s."), option,
               bd_count (limits.low).text, bd_count (limits.high).text);
  return false;
}

bool
bd_cli_output_format (const char *output, BdFormat *format, GError **error)
{
  g_autoptr (GError) unknown = NULL;

  if (output == NULL)
    return bd_cli_misused (error, "%s", _ ("Name the file to write with --output."));
  return bd_format_from_name (output, format, &unknown) ||
         bd_cli_misused (error, "--output: %s", unknown->message);
}

bool
bd_cli_paper (const char *name, BdPaper *paper, GError **error)
{
  if (name != NULL && g_ascii_strcasecmp (name, "letter") == 0)
    *paper = BD_PAPER_LETTER;
  else if (name != NULL && g_ascii_strcasecmp (name, "a4") != 0)
    return bd_cli_misused (error, "%s", _ ("--paper must be a4 or letter."));
  return true;
}

bool
bd_cli_write (const char *output, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) owned = contents;
  g_autoptr (GFile) file = g_file_new_for_path (output);

  return owned != NULL && bd_save_bytes (file, owned, error);
}

/* Always UTF-8: g_print() would turn a name into question marks in the C locale. */
void
bd_cli_print (const char *text)
{
  (void) fputs (text, stdout);
}

void
bd_cli_print_json (json_t *value)
{
  g_autofree char *text = bd_json_dump_rounded (value);

  bd_cli_print (text);
  json_decref (value);
}

void
bd_cli_warn (const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    (void) fprintf (stderr, "%s: %s\n", g_get_prgname (), (const char *) warnings->pdata[i]);
}
