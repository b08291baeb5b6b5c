/* The size that the window last had, and the reader's place in the course. They are a convenience:
 * a missing or damaged file gives the default, a failure to write is ignored, and a file of a newer
 * format is left alone. */
#pragma once

#include <stdbool.h>

typedef struct {
  int width;
  int height;
  bool maximized;
  bool is_default; /* No size was stored. */
} BdWindowState;

BdWindowState bd_window_state_load (void);
void bd_window_state_save (BdWindowState state);

/* Both count from 0. Either may lie past the end, since the course can change. */
typedef struct {
  unsigned lesson;
  unsigned slide;
} BdBookmark;

BdBookmark bd_bookmark_load (void);
void bd_bookmark_save (BdBookmark bookmark);
