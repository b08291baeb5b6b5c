/* Reads a PDF back with Poppler's pdftotext. */
#pragma once

#include <glib.h>

/* With an @option such as "-raw", which ends each page in a form feed. Free with g_free(). */
char *bd_pdf_text (GBytes *pdf, const char *option);
