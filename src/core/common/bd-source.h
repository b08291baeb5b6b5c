/* Where some figures come from. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* It owns its strings, any of which may be NULL. */
typedef struct {
  char *id;
  char *citation;
  char *link;
  bool adapted; /* The figures were changed after they were taken from this source. */
} BdSource;

BdSource bd_source_copy (const BdSource *self);
void bd_source_clear (BdSource *self);

static inline bool
bd_source_is_set (const BdSource *self)
{
  return self->id != NULL || self->citation != NULL;
}

static inline void
bd_source_mark_adapted (BdSource *self)
{
  self->adapted = bd_source_is_set (self);
}
