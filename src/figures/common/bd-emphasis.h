/* Finds the numbers and symbols in plain text, and says how Pango is to set them. */
#pragma once

#include <pango/pango.h>

/* Numbers in bold, unless they are in brackets, name an interval's level or are part of one of
 * @names, which may be NULL; and the symbols r, r* and p* in italics. Returns a new list. */
PangoAttrList *bd_emphasis (const char *text, const char *const *names);

/* Keeps "r = 3" and "D-dimer" on one line, as bd_emphasis() also does. Returns a new list. */
PangoAttrList *bd_unbroken (const char *text);
