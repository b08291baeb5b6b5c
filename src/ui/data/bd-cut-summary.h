/* The cut-off in words, with what it finds and misses, and the way into the case. */
#pragma once

#include "ui/data/bd-data-view.h"

#define BD_TYPE_CUT_SUMMARY (bd_cut_summary_get_type ())
G_DECLARE_FINAL_TYPE (BdCutSummary, bd_cut_summary, BD, CUT_SUMMARY, BdDataView)
