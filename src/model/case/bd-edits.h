/* The edits that more than one view makes. Each is one step to undo, or part of a @gesture. */
#pragma once

#include "model/case/bd-document.h"

#define BD_UNSURE ((BdRange){ 0, INFINITY })

/* Returns a new case with blanks for the three numbers. */
BdCase *bd_blank_case (void);

/* Each does nothing if the value is already there. */
void bd_edit_number (BdDocument *document, BdAddress address, double value, gconstpointer gesture);
void bd_edit_text (BdDocument *document, BdAddress address, const char *text,
                   gconstpointer gesture);

/* Sets the number, and whether the text of @field is unreadable, in one change. */
void bd_edit_typed_number (BdDocument *document, BdAddress address, double value,
                           gconstpointer field, const char *unreadable);

void bd_edit_pretest_counts (BdDocument *document, double cases, double total);

/* Sets a probability, and drops an interval that no longer holds it. */
void bd_edit_slide_probability (BdDocument *document, BdAddress address, double value,
                                gconstpointer gesture);

/* The selected consideration; NULL if the case has none. */
const BdCost *bd_selected_cost (BdDocument *document);

/* The same in a @copy of the case, for editing. A copy that has none is given its first. */
BdCost *bd_selected_cost_in (BdDocument *document, BdCase *copy);

/* See bd_cost_slide(). It is for the selected consideration, or makes the first. Benefits and harms
 * that no weight can bring to @ratio stay as they are, and then it returns false. */
bool bd_edit_slide_ratio (BdDocument *document, double ratio, bool upper, gconstpointer gesture);

/* Sets r for the selected consideration, or adds one; @name may be NULL. */
void bd_edit_ratio (BdDocument *document, BdRange ratio);
void bd_edit_add_ratio (BdDocument *document, const char *name, BdRange ratio);

/* 0 for the case itself. */
guint bd_selected_item (BdDocument *document, BdOwner owner);

/* The limits of the intervals in the selected item's form. Levels count all together. */
bool bd_has_limits (BdDocument *document, BdOwner owner);
void bd_edit_clear_limits (BdDocument *document, BdOwner owner);

/* These act on the selected item of @list, and leave the right one selected. An added test is not
 * done yet, so that no verdict rests on a result that nobody entered. */
bool bd_can_add (BdDocument *document, BdList list);
void bd_edit_add (BdDocument *document, BdList list);
void bd_edit_move (BdDocument *document, BdList list, int places);

void bd_edit_remove (BdDocument *document, BdList list, guint index);

/* For the selected test. */
void bd_edit_add_level (BdDocument *document);

/* Gives a case with at most one consideration the three usual ones, each unsure. A judgement that
 * it has already stays above them. */
bool bd_can_split_costs (BdDocument *document);
void bd_edit_split_costs (BdDocument *document);

/* Gives the case the name and the prevalence of the selected setting. */
bool bd_can_use_setting (BdDocument *document);
void bd_edit_use_setting (BdDocument *document);
