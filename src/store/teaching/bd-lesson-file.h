/* A lesson, from and to its file. The format is in docs/reference.md. */
#pragma once

#include "core/teaching/bd-lesson.h"
#include "store/case/bd-case-format.h"
#include "store/common/bd-contents.h"

#define BD_LESSON_KIND "lesson"

/* Like bd_differential_from_json() and bd_differential_load(). An error names a part by its number,
 * from 1. */
BdLesson *bd_lesson_from_json (const json_t *root, BdReadMode mode, GPtrArray *warnings,
                               GError **error);
BdLesson *bd_lesson_load (GFile *file, GPtrArray *warnings, char **etag, GError **error);

/* Returns a new reference. */
json_t *bd_lesson_to_json (const BdLesson *lesson, BdReadMode mode);

extern const BdValueType bd_lesson_type;
