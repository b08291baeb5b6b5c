/* The commands of bayesdecide-cli, and what they share. */
#pragma once

#include "core/common/bd-kind.h"
#include "figures/common/bd-export.h"
#include "store/common/bd-json.h"

/* Each gets its own arguments, with its name first. It prints only once nothing can fail any more.
 * An error in the G_OPTION_ERROR domain is bad usage; any other is bad input. */
typedef bool (*BdCommand) (GStrv arguments, GError **error);

#define BD_COMMANDS(ROW)                                                                           \
  ROW (report, N_ ("Work out a case, as text or JSON"))                                            \
  ROW (figure, N_ ("Draw a figure of a case as SVG, PDF or PNG"))                                  \
  ROW (slides, N_ ("Write the slides of a lesson or a case as PDF"))                               \
  ROW (data, N_ ("Find prevalence, accuracy and a cut-off in a data file"))                        \
  ROW (implied, N_ ("Find the cost ratio that a stated probability implies"))                      \
  ROW (library, N_ ("Search the library of tests"))                                                \
  ROW (worksheet, N_ ("Write practice problems and their key, as PDF or for Moodle"))

#define BD_DECLARE_COMMAND(name, summary) bool bd_command_##name (GStrv arguments, GError **error);
BD_COMMANDS (BD_DECLARE_COMMAND)

/* Reads the options, and returns the @least to @most other arguments, or NULL. Free with
 * g_strfreev(). */
GStrv bd_cli_parse (GStrv arguments, const char *synopsis, const GOptionEntry *options, guint least,
                    guint most, GError **error);

/* Sets a usage error, and returns false. */
bool bd_cli_misused (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Leaves @value alone if @text is NULL. An error names @option. */
bool bd_cli_number (const char *option, const char *text, BdKind kind, double *value,
                    GError **error);

/* The same for a whole number within limits. */
bool bd_cli_whole (const char *option, const char *text, BdRange limits, double *value,
                   GError **error);

bool bd_cli_output_format (const char *output, BdFormat *format, GError **error);

/* Leaves @paper alone if @name is NULL. */
bool bd_cli_paper (const char *name, BdPaper *paper, GError **error);

/* Takes @contents, which is NULL if @error is already set. */
bool bd_cli_write (const char *output, GBytes *contents, GError **error);

void bd_cli_print (const char *text);

/* Takes @value. */
void bd_cli_print_json (json_t *value);

/* Prints each string on standard error, after the program's name. */
void bd_cli_warn (const GPtrArray *warnings);
