/* The prevalence in each group. */
#pragma once

#include "ui/data/bd-data-view.h"

#define BD_TYPE_GROUP_TABLE (bd_group_table_get_type ())
G_DECLARE_FINAL_TYPE (BdGroupTable, bd_group_table, BD, GROUP_TABLE, BdDataView)
