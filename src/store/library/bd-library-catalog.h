/* The library as it is browsed: from a complaint to its conditions, and on to their entries. */
#pragma once

#include "store/library/bd-library-entry.h"

enum {
  BD_MAX_MATCHES = 16 /* rows for a search: a screenful, which can be laid out within a frame */
};

typedef enum {
  BD_ROW_OWN, /* leads to the user's own entries */
  BD_ROW_COMPLAINT,
  BD_ROW_CONDITION,
  BD_ROW_ENTRY,
} BdRowKind;

/* It borrows from the catalog. */
typedef struct {
  BdRowKind kind;
  const char *heading; /* of its section, or NULL */
  const char *name;
  const char *complaint;       /* by which a condition was reached, or NULL */
  const BdLibraryEntry *entry; /* of an entry's row */
  const GPtrArray *entries;    /* behind any other row */
} BdLibraryRow;

typedef struct BdCatalog BdCatalog;

/* Keeps a reference to @entries. */
BdCatalog *bd_catalog_new (GPtrArray *entries);
void bd_catalog_free (BdCatalog *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdCatalog, bd_catalog_free)

/* Searches then put the entries for the condition of @kin, or a related one, before the others. */
void bd_catalog_prefer (BdCatalog *self, const BdLibraryEntry *kin);

/* Each returns a new array of BdLibraryRow. A search has the best match first, and without @words
 * it offers the complaints. */
GArray *bd_catalog_search (const BdCatalog *self, const char *words, guint *left_out);
GArray *bd_catalog_own (const BdCatalog *self);
GArray *bd_catalog_complaint (const BdCatalog *self, const char *complaint);

/* In the order of a work-up, and within a kind those of @complaint first, which may be NULL. */
GArray *bd_catalog_condition (const BdCatalog *self, const char *condition, const char *complaint);

/* Whether @condition has a pre-test probability or a score. */
bool bd_catalog_has_pretest (const BdCatalog *self, const char *condition);
