/* The practice page: one problem after another, beside the student's progress.
 * "case-chosen" carries a const BdCase to start on. */
#pragma once

#include <adwaita.h>

#define BD_TYPE_PRACTICE_PAGE (bd_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (BdPracticePage, bd_practice_page, BD, PRACTICE_PAGE, AdwBin)
