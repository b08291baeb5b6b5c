/* The tree of a practice problem, with an entry that stands in the box to be filled in. */
#pragma once

#include "core/practice/bd-attempt.h"
#include "ui/common/bd-number-entry.h"

#define BD_TYPE_TREE_INPUT (bd_tree_input_get_type ())
G_DECLARE_FINAL_TYPE (BdTreeInput, bd_tree_input, BD, TREE_INPUT, AdwBin)

void bd_tree_input_show (BdTreeInput *self, const BdAttempt *attempt);

/* Visible only while the open question is about a box. */
BdNumberEntry *bd_tree_input_entry (BdTreeInput *self);
void bd_tree_input_scroll_to_entry (BdTreeInput *self);
