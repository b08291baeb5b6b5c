/* Preloaded into a GTK program, this prints the monotonic time at which its first frame is done. */
#include <gtk/gtk.h>

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  return FALSE;
}

__attribute__ ((constructor)) static void
watch_every_frame_clock (void)
{
  /* The class has to exist for its signals to, and it stays for the life of the program. */
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0,
                              on_after_paint, NULL, NULL);
}
