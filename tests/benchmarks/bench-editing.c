/* 10,000 edits with undo and changes of view, in the real window, must leave memory flat. */
#include "bd-benchmark.h"
#include "ui/bd-driver.h"

#include <malloc.h>

enum {
  EDITS = 10000,
  WARM_UP = 3000,
  EDITS_TO_A_VIEW = 20
};

static double
mebibytes_in_use (void)
{
  const struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / (1 << 20);
}

static void
edit (BdWindow *window, int count)
{
  static const char *const fields[] = { "Pre-test probability", "Sensitivity", "Specificity",
                                        "Cost ratio" };
  static const char *const views[] = { "Tree",     "Formula",    "People",
                                       "Nomogram", "By Setting", "Costs" };

  for (int i = 0; i < count; i++) {
    g_autofree char *text = g_strdup_printf ("%d", 2 + i * 37 % 97);

    bd_type (window, fields[i % G_N_ELEMENTS (fields)], text);
    if (i % 7 == 0)
      bd_history_undo (bd_document_history (bd_document_of (GTK_WIDGET (window))));
    if (i % EDITS_TO_A_VIEW == 0) {
      bd_click (window, views[i / EDITS_TO_A_VIEW % G_N_ELEMENTS (views)]);
      bd_settle (window);
    }
  }
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);

  BdWindow *window = bd_open_window ("depression-general-practice");

  /* The undo history and the font caches fill up first. */
  edit (window, WARM_UP);

  const double before = mebibytes_in_use ();
  edit (window, EDITS);

  const bool met =
      bd_benchmark_report ("heap growth over 10,000 edits", mebibytes_in_use () - before, 1, "MiB");
  bd_close_window (window);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
