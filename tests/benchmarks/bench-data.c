/* Whole runs of `bayesdecide-cli data` on made-up rows, beside R with pROC on the same file.
 * Usage: bench-data CLI */
#include "bd-benchmark.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum {
  MILLION = 1000000,
  RUNS = 3,
  SKIPPED = 77
};

static const char script[] =
    "suppressMessages(library(pROC));"
    "d <- read.csv(commandArgs(TRUE)[1], colClasses = c('integer', 'integer', 'numeric'));"
    "print(ci.auc(roc(d$ill, d$score, direction = '<', quiet = TRUE)), digits = 10)";

typedef struct {
  double seconds;
  double mebibytes;
} Cost;

static void
write_rows (const char *path, int rows)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FILE *file = g_fopen (path, "w");

  g_assert_nonnull (file);
  (void) fputs ("id,ill,score\n", file);
  for (int i = 0; i < rows; i++) {
    const int ill = g_rand_double (random) < 0.15;

    (void) fprintf (file, "%d,%d,%.6f\n", i, ill,
                    10 * (g_rand_double (random) + g_rand_double (random)) + 4 * ill);
  }
  g_assert_cmpint (fclose (file), ==, 0);
}

/* Runs @command once, and keeps in @best the quickest time by the clock. */
static void
run (const char *const *command, Cost *best)
{
  const gint64 begun = g_get_monotonic_time ();
  struct rusage usage;
  int status;
  GPid child;

  g_assert_true (
      g_spawn_async (NULL, (char **) command, NULL,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                     NULL, NULL, &child, NULL));
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);
  *best = (Cost){ MIN (best->seconds, (double) (g_get_monotonic_time () - begun) / 1e6),
                  (double) usage.ru_maxrss / 1024 };
}

int
main (int argc, char **argv)
{
  g_autofree char *rscript = g_find_program_in_path ("Rscript");
  g_autofree char *path = g_strconcat (argv[0], ".csv", NULL);
  const char *const own[] = { argv[argc - 1],  "data",      path,     "--truth=ill",
                              "--score=score", "--ratio=4", "--json", NULL };
  Cost one = { G_MAXDOUBLE };
  Cost in_r = one;
  Cost ten = one;

  if (rscript == NULL) {
    g_print ("This benchmark needs R with pROC: Debian's r-cran-proc.\n");
    return SKIPPED;
  }
  g_unsetenv ("MALLOC_PERTURB_");
  write_rows (path, MILLION);
  /* Taking turns gives both programs the same share of whatever else is running. */
  for (int i = 0; i < RUNS; i++) {
    run (own, &one);
    run ((const char *const[]){ rscript, "-e", script, path, NULL }, &in_r);
  }
  write_rows (path, 10 * MILLION);
  for (int i = 0; i < RUNS; i++)
    run (own, &ten);
  (void) g_unlink (path);
  g_print ("A million rows in %.2f s, R in %.2f s; ten million in %.2f s\n", one.seconds,
           in_r.seconds, ten.seconds);

  bool met =
      bd_benchmark_report ("a million rows, against R", one.seconds / in_r.seconds, 0.25, "times");
  met &= bd_benchmark_report ("a million rows, peak memory", one.mebibytes, 100, "MiB");
  met &=
      bd_benchmark_report ("ten million rows, against one", ten.seconds / one.seconds, 12, "times");
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
