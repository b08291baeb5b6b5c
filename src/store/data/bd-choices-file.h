/* The choices that were last made about each data file, kept between runs. They hold a file's
 * address, the names of its chosen columns and a few marked values, but never a row. A stored file
 * that is damaged or newer gives an error and is left alone. */
#pragma once

#include "core/data/bd-query.h"

#include <gio/gio.h>

enum {
  BD_CHOICES_FORMAT = 1,
  BD_MAX_KEPT_FILES = 20,
  BD_MAX_KEPT_MARKS = 20, /* in each list of a column; a longer list is not kept at all */
};

typedef struct {
  GFile *file;
  char *header; /* see bd_header_digest(); NULL until the file is read */
  char *encoding;
  char *sheet;
  bool no_header;
  BdQuery *query;
} BdFileChoices;

BdFileChoices *bd_file_choices_new (GFile *file);
BdFileChoices *bd_file_choices_copy (const BdFileChoices *self);
void bd_file_choices_free (BdFileChoices *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdFileChoices, bd_file_choices_free)

/* Equal for equal names. The names themselves might be a patient's row. Free each with g_free(). */
char *bd_header_digest (const char *const *columns);
char *bd_choices_path (void);

/* Returns a new array of BdFileChoices, the latest first, which is empty after an error. */
GPtrArray *bd_choices_load (GError **error);

/* Returns a copy of the latest for @file, or if that is NULL for @header; or NULL. */
BdFileChoices *bd_choices_find (GFile *file, const char *header);
/* The query's `others` is not kept, and a column with results comes back closed, so that
 * a new value is asked about. */
bool bd_choices_keep (const BdFileChoices *choices, GError **error);

/* @file is NULL for all of them. */
bool bd_choices_forget (GFile *file, GError **error);
