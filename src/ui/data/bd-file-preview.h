/* The first rows of the file, as they were read. */
#pragma once

#include "ui/data/bd-data-view.h"

#define BD_TYPE_FILE_PREVIEW (bd_file_preview_get_type ())
G_DECLARE_FINAL_TYPE (BdFilePreview, bd_file_preview, BD, FILE_PREVIEW, BdDataView)
