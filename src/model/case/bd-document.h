/* The case that a window shows, with its assessment, its selection and its history. In a
 * differential, "the case" is the selected diagnosis.
 *
 * "changed" is emitted after anything here has changed. The boolean property "valid" notifies only
 * when its value does. */
#pragma once

#include "core/case/differential/bd-overview.h"
#include "model/common/bd-history.h"
#include "text/case/bd-review.h"

#define BD_TYPE_DOCUMENT (bd_document_get_type ())
G_DECLARE_FINAL_TYPE (BdDocument, bd_document, BD, DOCUMENT, GObject)

/* Takes @inputs. */
BdDocument *bd_document_new (BdCase *inputs, BdReviewFunc reviewer);

/* Takes @inputs, and starts its history afresh. @warnings, about its file, may be NULL. */
void bd_document_load (BdDocument *self, BdCase *inputs, GPtrArray *warnings);

BdHistory *bd_document_history (BdDocument *self);
const BdCase *bd_document_case (BdDocument *self);

/* The last one that could be made, or NULL. It is that of the case only while the document is
 * valid. */
const BdAssessment *bd_document_assessment (BdDocument *self);

/* Whether what is shown can be worked out: the case, or the whole overview. */
bool bd_document_is_valid (BdDocument *self);
BdInputError bd_document_input_error (BdDocument *self);

/* Returns a new reference to an assessment, which leaves out the costs if the case is not valid
 * with them; NULL if the evidence is unfinished or does not fit together. */
BdAssessment *bd_document_assess_evidence (BdDocument *self);

/* Why the document is not valid; NULL if it is. Free with g_free(). */
char *bd_document_error_message (BdDocument *self);

/* The same for all the diagnoses, whichever is shown. */
char *bd_document_whole_error_message (BdDocument *self);

const BdReview *bd_document_review (BdDocument *self);

/* The clash that keeps the assessment from having a verdict, or NULL. */
const BdClash *bd_document_withheld_for (BdDocument *self);

/* An edit changes a copy and commits it, which takes the copy. Commits in a row with the same
 * @gesture, unless that is NULL, are one step to undo. */
BdCase *bd_document_copy (BdDocument *self);
void bd_document_commit (BdDocument *self, BdCase *edited, gconstpointer gesture);
void bd_document_end_gesture (BdDocument *self);

/* Commits, and selects an item of the edited case in the same step. */
void bd_document_commit_selecting (BdDocument *self, BdCase *edited, BdList list, guint index);

/* Text in a field that is no number keeps the document from being valid, until its @reason is set
 * to NULL. */
void bd_document_set_unreadable (BdDocument *self, gconstpointer field, const char *reason);

/* Holds "changed" back until the thaw, which emits it once. */
void bd_document_freeze (BdDocument *self);
void bd_document_thaw (BdDocument *self);

/* For a caller in whose midst views must not change, such as a widget that is being unmapped. */
void bd_document_thaw_later (BdDocument *self);

/* Goes up whenever the whole case is exchanged, so that fields know to drop half-typed text. */
guint bd_document_generation (BdDocument *self);

/* How many cases it has been given, or has turned to. */
guint bd_document_loads (BdDocument *self);

/* Tells each assessment from all others; 0 while the document is not valid. */
guint bd_document_revision (BdDocument *self);

/* 0 for an empty list. */
guint bd_document_selected (BdDocument *self, BdList list);
void bd_document_select (BdDocument *self, BdList list, guint index);

/* Where @field is in the selected test, consideration or setting. */
BdAddress bd_document_address (BdDocument *self, const BdField *field, guint level);

bool bd_document_is_modified (BdDocument *self);

const BdDifferential *bd_document_differential (BdDocument *self);

/* That of the differential as it is now, and a BdReview for each of its rows. */
const BdOverview *bd_document_overview (BdDocument *self);
const GPtrArray *bd_document_reviews (BdDocument *self);

guint bd_document_diagnosis (BdDocument *self);

/* Whether the overview is shown in place of the case. It never is for a plain case. */
bool bd_document_shows_overview (BdDocument *self);

typedef struct {
  guint diagnosis;
  bool overview;
} BdFocus;

void bd_document_turn_to (BdDocument *self, BdFocus focus);

/* Takes @edited, and turns to @focus in the same step. */
void bd_document_commit_differential (BdDocument *self, BdDifferential *edited, BdFocus focus,
                                      gconstpointer gesture);
