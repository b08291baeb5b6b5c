#include "bd-pdf.h"

#include <gio/gio.h>

char *
bd_pdf_text (GBytes *pdf, const char *option)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                        "pdftotext", option, "-", "-", NULL);

  g_assert_no_error (error);
  g_subprocess_communicate (reader, pdf, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (reader));
  return g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output));
}
