/* The file, and which of its columns hold what. */
#pragma once

#include "ui/data/bd-data-view.h"

#define BD_TYPE_DATA_CHOICES (bd_data_choices_get_type ())
G_DECLARE_FINAL_TYPE (BdDataChoices, bd_data_choices, BD, DATA_CHOICES, BdDataView)
