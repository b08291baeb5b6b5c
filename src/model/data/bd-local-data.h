/* A data file, the choices about it, and the cohort that they give. Each choice reads the file
 * again on another thread, in place of any reading under way. "changed" is emitted after any
 * change. Choices that give a result are kept for the next time that the file is opened. */
#pragma once

#include "model/data/bd-data-state.h"
#include "model/data/bd-marks.h"

#define BD_TYPE_LOCAL_DATA (bd_local_data_get_type ())
G_DECLARE_FINAL_TYPE (BdLocalData, bd_local_data, BD, LOCAL_DATA, GObject)

BdLocalData *bd_local_data_new (void);
const BdDataState *bd_local_data_state (BdLocalData *self);

/* The names by which columns are chosen; NULL if it could not be read. */
const char *const *bd_local_data_columns (BdLocalData *self);

/* A file starts from the choices that were kept for it. The made-up sample comes with its own. */
void bd_local_data_open (BdLocalData *self, GFile *file);
void bd_local_data_open_sample (BdLocalData *self);

void bd_local_data_read_again (BdLocalData *self);
void bd_local_data_cancel (BdLocalData *self);

/* The first takes the state's `similar` choices. The second also drops those that are stored. */
void bd_local_data_use_similar (BdLocalData *self);
void bd_local_data_forget (BdLocalData *self);

/* Each name may be NULL. */
void bd_local_data_set_encoding (BdLocalData *self, const char *name);
void bd_local_data_set_sheet (BdLocalData *self, const char *name);
void bd_local_data_set_column (BdLocalData *self, BdColumnRole role, const char *name);

void bd_local_data_set_no_header (BdLocalData *self, bool no_header);
void bd_local_data_set_decimal (BdLocalData *self, BdDecimal decimal);
void bd_local_data_mark (BdLocalData *self, BdColumnRole role, const char *value, BdMark mark);
void bd_local_data_mark_rest (BdLocalData *self, BdColumnRole role, BdMeaning meaning);
void bd_local_data_set_direction (BdLocalData *self, BdColumnRole role, BdDirection direction);

/* Copies the rising @edges of the first test's bands, which are NULL for none. */
void bd_local_data_set_bands (BdLocalData *self, GArray *edges);
void bd_local_data_set_risk (BdLocalData *self, bool risk);

/* A new r also drops a cut-off that was set by hand. Each takes NAN for none. */
void bd_local_data_set_ratio (BdLocalData *self, double ratio);
void bd_local_data_set_cutoff (BdLocalData *self, double cutoff);

/* Returns whether @text is a score, ∞ or blank. Anything else drops the cut-off, as blank does. */
bool bd_local_data_type_cutoff (BdLocalData *self, const char *text);

/* Its cohort is NULL without a test, and lasts until the next change. */
BdCut bd_local_data_cut (BdLocalData *self);
