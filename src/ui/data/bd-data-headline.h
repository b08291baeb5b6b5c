/* The prevalence; or else how far the reading is, what is wrong, or what to choose next. */
#pragma once

#include "ui/data/bd-data-view.h"

#define BD_TYPE_DATA_HEADLINE (bd_data_headline_get_type ())
G_DECLARE_FINAL_TYPE (BdDataHeadline, bd_data_headline, BD, DATA_HEADLINE, BdDataView)
