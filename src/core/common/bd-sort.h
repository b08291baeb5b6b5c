#pragma once

#include <glib.h>

/* Sorts numbers, none of them NAN, into rising order in linear time. */
void bd_sort_numbers (double *numbers, gsize count);
