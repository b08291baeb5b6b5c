/* The library: the shipped entries, and the user's own, which are in one private file.
 *
 * Each change locks that file and reads it afresh, so that other windows and processes lose
 * nothing. A file that is damaged or newer is an error, and is never written to. */
#pragma once

#include "store/library/bd-library-entry.h"

enum {
  BD_LIBRARY_FORMAT = 2, /* the newest; a file has the lowest that its entries allow */
  BD_MAX_OWN_ENTRIES = 1000,
};

/* An array of BdLibraryEntry that is read on first use and kept. */
const GPtrArray *bd_library_shipped (void);

/* Returns a new array of BdLibraryEntry, the user's own first. If their file cannot be read it sets
 * @error, and still holds the shipped entries. */
GPtrArray *bd_library_load (GError **error);

/* NULL if there is none. */
const BdLibraryEntry *bd_library_find (const GPtrArray *entries, const char *id);

/* Returns a new array, which borrows the entries that all of @words find. */
GPtrArray *bd_library_search (const GPtrArray *entries, const char *words);

/* Of the user's file. Free with g_free(). */
char *bd_library_path (void);

/* Adds @entry. If it is an edit of @old, which may be NULL, only what differs from that is written,
 * since the library's own copy may have changed since. */
bool bd_library_keep (const BdLibraryEntry *entry, const BdLibraryEntry *old, GError **error);
bool bd_library_delete (const char *id, GError **error);

/* Adds the entries that are new, all or none, and changes no other. */
bool bd_library_import (GFile *file, guint *added, GError **error);
/* The user's own entries, as the contents of a file to import. Returns new bytes, or NULL. */
GBytes *bd_library_export (GError **error);
