#include "text/bd-locale.h"
#include "ui/bd-application.h"
#include "ui/start/bd-heap.h"

int
main (int argc, char **argv)
{
  bd_heap_prepare ();
  bd_locale_init ();

  g_autoptr (GtkApplication) application = bd_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
