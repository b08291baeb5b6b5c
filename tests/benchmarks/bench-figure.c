/* A whole `bayesdecide-cli figure KIND CASE --output x.svg` process, or x.png, by the clock.
 * Its arguments are that program, a plain case file, and one for the figures that only some cases
 * have. */
#include "bd-benchmark.h"
#include "figures/case/bd-case-figures.h"

#include <glib/gstdio.h>

enum {
  RUNS = 21,
  TARGET = 50,
  PNG_TARGET = 30
};

static bool
measure (const char *program, const char *kind, const char *inputs, const char *output)
{
  const char *arguments[] = { program, "figure", kind, inputs, "--output", output, NULL };
  const bool is_png = g_str_has_suffix (output, ".png");
  g_autofree char *name =
      g_strdup_printf ("figure %s%s, whole process", kind, is_png ? " as PNG" : "");
  double times[RUNS];

  for (int run = 0; run < RUNS; run++) {
    const gint64 start = g_get_monotonic_time ();
    int status = -1;

    if (!g_spawn_sync (NULL, (char **) arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL,
                       &status, NULL) ||
        status != 0)
      g_error ("%s failed", name);
    times[run] = (double) (g_get_monotonic_time () - start) / 1e3;
    (void) g_remove (output);
  }
  return bd_benchmark_report (name, bd_benchmark_median (times, RUNS), is_png ? PNG_TARGET : TARGET,
                              "ms");
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 4, EXIT_FAILURE);

  g_autofree char *folder = g_dir_make_tmp ("bayesdecide-XXXXXX", NULL);
  g_autofree char *output = g_build_filename (folder, "x.svg", NULL);
  g_autofree char *picture = g_build_filename (folder, "x.png", NULL);
  bool met = true;

  for (const BdFigure *const *figure = bd_case_figures; *figure != NULL; figure++)
    met &= measure (argv[1], (*figure)->id, argv[(*figure)->has_tab != NULL ? 3 : 2], output);
  met &= measure (argv[1], "patient", argv[2], output);
  met &= measure (argv[1], "report", argv[2], output);
  met &= measure (argv[1], "tree", argv[2], picture);
  (void) g_rmdir (folder);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
