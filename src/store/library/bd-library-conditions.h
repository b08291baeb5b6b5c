/* Whether the condition of an entry is that of another entry or of a case, or competes with it. */
#pragma once

#include "core/case/differential/bd-differential.h"
#include "store/library/bd-library-entry.h"

/* From the farthest to the nearest. */
typedef enum {
  BD_KINSHIP_NONE,    /* They can be competing diagnoses. */
  BD_KINSHIP_UNKNOWN, /* The case has no condition yet. */
  BD_KINSHIP_NESTED,  /* One holds the other, as acute coronary syndrome holds infarction. */
  BD_KINSHIP_SAME,
} BdKinship;

BdKinship bd_kinship_of_entries (const BdLibraryEntry *a, const BdLibraryEntry *b);

/* @typed is a condition in the user's own words, and may be NULL. */
BdKinship bd_kinship_of_typed (const BdLibraryEntry *entry, const char *typed);

/* The diagnosis that is nearest to @entry, or -1 if all are for other conditions. Of equally near
 * ones it is @preferred. The diagnoses' own sources are looked up in @library. */
int bd_diagnosis_for_entry (const BdLibraryEntry *entry, const BdDifferential *inputs,
                            guint preferred, const GPtrArray *library);

/* An entry of @library with the condition of @inputs, or NULL if it does not know that. */
const BdLibraryEntry *bd_entry_for_case (const BdCase *inputs, const GPtrArray *library);

/* As it goes into a case. Free with g_free(). */
char *bd_entry_condition_for_case (const BdLibraryEntry *entry);
