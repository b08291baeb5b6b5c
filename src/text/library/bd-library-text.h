/* The library in words. Free returned strings that are not const. */
#pragma once

#include "core/case/bd-case.h"

/* "2 settings · 1 score · 5 tests" */
char *bd_entry_counts_phrase (guint pretests, guint scores, guint tests, guint treatments);

char *bd_more_matches_sentence (guint count);

/* Where the shipped figures come from, and how far to trust them. */
const char *bd_library_provenance (void);

/* "PHQ-9 (10 or more)"; @cutoff may be NULL. */
char *bd_name_with_cutoff (const char *name, const char *cutoff);

/* @citation, with that of the harms if they have their own. Either may be NULL. */
char *bd_treatment_citation (const char *citation, const char *of_harms);

/* "66%, as in that study’s setting: Women with suspected UTI, primary care" */
char *bd_study_prevalence_phrase (const BdSetting *study);

/* Each is NULL for NULL. */
char *bd_studied_in_phrase (const char *people);
char *bd_caveat_phrase (const char *caveat);

/* The @caveat phrase, which may be NULL, of a finding that has a ratio only for being present. */
char *bd_finding_caveat (const char *caveat);

char *bd_imported_sentence (guint added);

/* @reason is why their file could not be read. */
char *bd_unreadable_library_sentence (const char *reason);
