/* A search over 2,000 entries answers within a frame of each key, and start-up reads none. */
#include "bd-benchmark.h"
#include "ui/bd-driver.h"

#include "store/library/bd-library.h"
#include "ui/library/bd-library-list.h"
#include "ui/library/bd-library-window.h"

#include <time.h>

enum {
  ENTRIES = 2000,
  ROUNDS = 5,
  FRAME_MS = 16,
};

static guint files_read;

/* The linker's --wrap puts the second in the place of the first. */
json_t *real_load (const char *path) __asm__("__real_bd_shipped_load");
json_t *counted_load (const char *path) __asm__("__wrap_bd_shipped_load");

json_t *
counted_load (const char *path)
{
  files_read += g_str_has_prefix (path, "library/");
  return real_load (path);
}

/* The shipped entries, and copies of them as the user's own, so that real words have many hits. */
static GPtrArray *
make_entries (void)
{
  const GPtrArray *shipped = bd_library_shipped ();
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) bd_library_entry_unref);

  for (guint i = 0; i < ENTRIES; i++) {
    const BdLibraryEntry *entry = shipped->pdata[i % shipped->len];
    g_autoptr (json_t) copy = json_deep_copy (entry->stored);

    bd_library_entry_assign_id (copy);
    g_ptr_array_add (entries, i < shipped->len
                                  ? bd_library_entry_ref (entry)
                                  : bd_library_entry_from_json (copy, BD_ORIGIN_OWN, NULL));
  }
  return entries;
}

static void
note_time (GdkFrameClock *frames, clock_t *end)
{
  *end = clock ();
}

/* Processor time to search and to lay the window out. Painting is left out: without a graphics card
 * it would be measured in software, and it does not grow with the library. */
static double
time_key (GtkWidget *window, GtkEditable *search, const char *key)
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (window);
  const clock_t start = clock ();
  clock_t end = 0;
  const gulong handler = g_signal_connect_after (frames, "layout", G_CALLBACK (note_time), &end);
  int position = (int) strlen (gtk_editable_get_text (search));

  if (*key != '\0')
    gtk_editable_insert_text (search, key, 1, &position);
  else
    gtk_editable_delete_text (search, 0, -1);
  gdk_frame_clock_request_phase (frames, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  while (end == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (frames, handler);
  bd_settle (window);
  return 1000.0 * (double) (end - start) / CLOCKS_PER_SEC;
}

/* Of each key's median, with the field emptied as the last key. */
static double
slowest_key (GtkWidget *window, const char *words)
{
  GtkEditable *search = bd_find (window, GTK_TYPE_SEARCH_ENTRY, "Search the library");
  const gsize n_keys = strlen (words) + 1;
  g_autofree double *times = g_new (double, n_keys *ROUNDS);
  double slowest = 0;

  for (gsize i = 0; i < n_keys * ROUNDS; i++)
    times[i % n_keys * ROUNDS + i / n_keys] = time_key (window, search, words + i % n_keys);
  for (gsize key = 0; key < n_keys; key++)
    slowest = fmax (slowest, bd_benchmark_median (times + key * ROUNDS, ROUNDS));
  return slowest;
}

static BdLibraryList *
list_of (GtkWidget *library)
{
  return BD_LIBRARY_LIST (gtk_widget_get_ancestor (
      bd_find (library, GTK_TYPE_SEARCH_ENTRY, "Search the library"), BD_TYPE_LIBRARY_LIST));
}

int
main (int argc, char **argv)
{
  static const char *const searches[] = { "sore throat", "troponin", "d-dimer" };

  bd_driver_init (&argc, &argv);

  BdWindow *window = bd_open_window (NULL);
  bd_settle (window);

  bool met = bd_benchmark_report ("library files read at start-up", files_read, 0, "files");
  GtkWidget *library = GTK_WIDGET (bd_library_window_show (GTK_WINDOW (window)));
  g_autoptr (GPtrArray) entries = make_entries ();

  g_assert_cmpuint (files_read, >, 0);
  bd_settle (library);
  bd_library_list_set_entries (list_of (library), entries, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++) {
    g_autofree char *name = g_strdup_printf ("slowest key of \"%s\"", searches[i]);

    met = bd_benchmark_report (name, slowest_key (library, searches[i]), FRAME_MS, "ms") && met;
  }
  bd_close_window (library);
  bd_close_window (window);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
