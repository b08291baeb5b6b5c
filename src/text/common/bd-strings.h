/* String fields that their struct owns. */
#pragma once

#include <glib.h>

/* Like g_set_str(), which needs GLib 2.76. @text may be NULL, or point into the old string. */
static inline void
bd_set_str (char **place, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*place);
  *place = copy;
}
