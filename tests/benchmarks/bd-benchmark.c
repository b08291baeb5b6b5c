#include "bd-benchmark.h"

#include <stdlib.h>
#include <time.h>

static int
compare (const void *left, const void *right)
{
  const double a = *(const double *) left;
  const double b = *(const double *) right;

  return (a > b) - (a < b);
}

double
bd_benchmark_median (double *values, guint count)
{
  qsort (values, count, sizeof *values, compare);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double
processor_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

double
bd_benchmark_time (void (*work) (guint run, gpointer data), gpointer data, guint runs)
{
  g_autofree double *times = g_new (double, runs);

  for (guint run = 0; run < runs; run++) {
    const double start = processor_milliseconds ();

    work (run, data);
    times[run] = processor_milliseconds () - start;
  }
  return bd_benchmark_median (times, runs);
}

bool
bd_benchmark_report (const char *name, double measured, double target, const char *unit)
{
  const bool met = measured <= target;

  g_print ("%-40s %8.2f %-5s target %g%s\n", name, measured, unit, target, met ? "" : "  MISSED");
  return met;
}
