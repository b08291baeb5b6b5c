/* What the readers of a case file's parts share.
 *
 * Known keys are taken out of a copy of the JSON as they are read, so what is left is unknown. The
 * first error is kept, and reading goes on harmlessly after it. */
#pragma once

#include "store/case/bd-case-format.h"

typedef struct {
  BdCase *result;
  BdReadMode mode;
  int format;
  GPtrArray *warnings;
  GError *error;
  gpointer holder; /* what is being read instead of the result, in a file that holds cases */
} BdReader;

typedef struct {
  json_t *object;
  guint item;
  guint level;
  char path[64];
} BdPlace;

void bd_reader_fail (BdReader *reader, const BdPlace *place, const char *key, const char *format,
                     ...) G_GNUC_PRINTF (4, 5);

/* Fails because @place has none of the @choices of keys, or @several. */
void bd_reader_fail_choice (BdReader *reader, const BdPlace *place, const char *choices,
                            bool several);

/* Hands over the error, if there is one, and returns whether there was none. */
bool bd_reader_finish (BdReader *reader, GError **error);

/* Takes @warning. */
void bd_reader_warn (BdReader *reader, char *warning);

bool bd_place_has (const BdPlace *place, const char *key);

/* A new reference, and a new string; NULL for a key that is absent or null. */
json_t *bd_place_take (const BdPlace *place, const char *key);
char *bd_reader_take_text (BdReader *reader, const BdPlace *place, const char *key);
bool bd_reader_take_flag (BdReader *reader, const BdPlace *place, const char *key, bool otherwise);

/* What the value of @field must be, as a sentence. */
const char *bd_rule_in_a_file (const BdField *field);

void bd_reader_read_field (BdReader *reader, const BdPlace *place, const BdField *field);
void bd_reader_read_list (BdReader *reader, const BdPlace *parent, const char *key, guint limit,
                          void (*read_item) (BdReader *, BdPlace *, guint));
void bd_reader_read_source (BdReader *reader, const BdPlace *parent, const char *key,
                            BdSource *source, json_t *nested);

/* Leaving an object puts its unknown keys into @nested. */
BdPlace bd_reader_enter (BdReader *reader, const BdPlace *parent, const char *key, json_t *object);
void bd_reader_leave (BdReader *reader, const BdPlace *place, const char *key, json_t *nested);

/* The unknown keys of @place, with those of its @nested objects, as JSON; NULL if none. */
char *bd_reader_keep_unknown (BdReader *reader, const BdPlace *place, json_t *nested);
