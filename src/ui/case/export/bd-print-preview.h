/* A window that shows pages as they would be printed. */
#pragma once

#include "figures/common/bd-export.h"

#include <gtk/gtk.h>

/* Shows those of @pages that @preview selects. It has drawn them all when it returns. */
void bd_print_preview_show (GtkWindow *parent, const BdPages *pages,
                            GtkPrintOperationPreview *preview);
