/* The published causes of a complaint, from which a differential starts. */
#pragma once

#include "core/case/differential/bd-differential.h"
#include "store/library/bd-library-entry.h"

/* Pre-test probabilities of one complaint, with at least two conditions that can compete. */
typedef struct {
  const char *setting;
  bool is_one_study;  /* Otherwise they share only their setting. */
  GPtrArray *entries; /* borrowed from the library */
} BdCauses;

/* Returns a new array of BdCauses, those of one study first. */
GArray *bd_causes_of_complaint (const GPtrArray *library, const char *complaint);

/* The first of @entries that cannot compete with @entry, other than itself; NULL if all can. */
const BdLibraryEntry *bd_causes_find_overlap (const GPtrArray *entries,
                                              const BdLibraryEntry *entry);

/* Equal for entries that were measured in the same people. Free with g_free(). */
char *bd_entry_people_key (const BdLibraryEntry *entry);

/* Whether @entries were measured in different people. */
bool bd_causes_are_mixed (const GPtrArray *entries);

/* Returns a new differential of 1 to BD_MAX_DIAGNOSES @entries. */
BdDifferential *bd_differential_of_causes (const GPtrArray *entries, const char *complaint);

/* The complaint in @library that is the title of @inputs; NULL if none is, or for a plain case. */
const char *bd_complaint_of_differential (const BdDifferential *inputs, const GPtrArray *library);
