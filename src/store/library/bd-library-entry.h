/* One entry of the library: a test, a pre-test probability, a score or a treatment. Immutable and
 * reference-counted. Its keys are in docs/library.md. */
#pragma once

#include "core/case/bd-case.h"
#include "store/common/bd-json.h"

/* A test can be assessed only from some pre-test probability. This one is never shown. */
#define BD_ANY_PRETEST 0.5

typedef enum {
  BD_DETAIL_CUTOFF,
  BD_DETAIL_STUDIED_IN,
  BD_DETAIL_CAVEAT,
  BD_DETAIL_CITATION,
  BD_DETAIL_LINK,
  BD_N_DETAILS,
} BdDetail;

/* In the order of a work-up. */
typedef enum {
  BD_ENTRY_PRETEST,
  BD_ENTRY_SCORE,
  BD_ENTRY_TEST,
  BD_ENTRY_TREATMENT,
  BD_N_ENTRY_KINDS,
} BdEntryKind;

/* "pretest", "score", "test" or "treatment", as on the command line. */
const char *bd_entry_kind_key (BdEntryKind kind);

typedef enum {
  BD_ORIGIN_SHIPPED,
  BD_ORIGIN_OWN,
} BdLibraryEntryOrigin;

/* All but `stored` is in the user's language. */
typedef struct {
  BdLibraryEntryOrigin origin;
  json_t *stored;
  char *id;
  char *title;
  BdEntryKind kind;
  GStrv complaints;
  /* The condition, and by its kind: a setting with its pre-test probability; a score that is not
   * answered; one test, with its studies' prevalences as settings; or one consideration. */
  BdCase *figures;
  char *details[BD_N_DETAILS]; /* NULL where there is none */
  BdSource harms_source;       /* of a treatment whose harms come from another study */
  char *part_of;               /* the name of a test that holds this one, or NULL */
  double pretest_below;        /* The test is only for a lower one. NAN if it is for any. */
  char *index;                 /* see bd_words_match() */
} BdLibraryEntry;

/* Returns a new entry, or NULL with an error that starts with the key. */
BdLibraryEntry *bd_library_entry_from_json (const json_t *object, BdLibraryEntryOrigin origin,
                                            GError **error);

/* A new entry of the user's, of the kind that @figures show. It takes the place of @old, unless
 * that is NULL. */
BdLibraryEntry *bd_library_entry_new (const BdCase *figures,
                                      const char *const details[BD_N_DETAILS],
                                      const BdLibraryEntry *old, GError **error);

BdLibraryEntry *bd_library_entry_ref (const BdLibraryEntry *self);
void bd_library_entry_unref (BdLibraryEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdLibraryEntry, bd_library_entry_unref)

/* Gives @object an id that no other entry has. */
void bd_library_entry_assign_id (json_t *object);

/* The lowest format of a library that can hold it. */
int bd_library_entry_format (const BdLibraryEntry *self);

/* The name under which its condition is listed: see bd_usual_condition_name(). */
const char *bd_library_entry_condition (const BdLibraryEntry *self);

/* NULL for an entry of another kind. */
const BdTest *bd_library_entry_test (const BdLibraryEntry *self);

/* Where the pre-test probability @self was found, such as "Primary care". */
const char *bd_pretest_entry_setting (const BdLibraryEntry *self);

/* The same for any entry, but NULL unless its title names the people instead. */
const char *bd_entry_setting (const BdLibraryEntry *self);
