/* Whether two tests of a case can be multiplied, as far as their names and the library tell. */
#pragma once

#include "store/library/bd-library-entry.h"
#include "text/case/bd-review.h"

/* A test of a case, and its entry if the library has one. */
typedef struct {
  const BdTest *test;
  const BdLibraryEntry *entry;
} BdSourcedTest;

BdClashKind bd_clash_between (const BdSourcedTest *a, const BdSourcedTest *b);

bool bd_entries_share_condition (const BdLibraryEntry *a, const BdLibraryEntry *b);

/* Both must be tests. */
bool bd_entry_is_part_of (const BdLibraryEntry *part, const BdLibraryEntry *whole);

/* Whether @score has counted the evidence of @test already. @entry is the score's, or NULL. */
bool bd_score_counts_test (const BdScore *score, const BdLibraryEntry *entry,
                           const BdSourcedTest *test);
