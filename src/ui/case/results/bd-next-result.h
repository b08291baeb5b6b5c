/* Asks for the result of the test that comes next. */
#pragma once

#include "ui/case/bd-view.h"

#define BD_TYPE_NEXT_RESULT (bd_next_result_get_type ())
G_DECLARE_FINAL_TYPE (BdNextResult, bd_next_result, BD, NEXT_RESULT, BdView)

bool bd_asks_for_result (BdDocument *document);
