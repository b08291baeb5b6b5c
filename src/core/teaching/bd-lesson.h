/* A lesson: parts in order, each of any of words, a case and a cut-off to explore.
 *
 * Like a case, it is shared as a const, reference-counted value, and edited as a fresh copy. Any
 * text may be NULL. */
#pragma once

#include "core/case/differential/bd-differential.h"
#include "core/teaching/bd-bells.h"
#include "core/teaching/bd-lecture.h"

enum {
  BD_MAX_LESSON_PARTS = 200,
  BD_MAX_PRACTICE_LEVEL = 99,
  BD_MAX_HEADING_CHARACTERS = 200,
  BD_MAX_PART_CHARACTERS = 5000, /* of its text, and of its notes */
};

typedef struct {
  char *heading;
  char *text; /* with a case, its vignette */
  char *speaker_notes;
  const BdDifferential *inputs; /* a reference to its case, or NULL */
  BdSections sections;          /* of a plain case */
  guint practice_level;         /* from 1, that the course leads on to; 0 for none */
  bool has_cutoff;
  BdBells cutoff; /* BD_USUAL_BELLS in a blank part */
  char *unknown;
} BdLessonPart;

typedef struct {
  char *title;
  GArray *parts; /* of BdLessonPart */
  char *unknown;
} BdLesson;

BdLesson *bd_lesson_new (void);
BdLesson *bd_lesson_copy (const BdLesson *self);
const BdLesson *bd_lesson_ref (const BdLesson *self);
void bd_lesson_unref (const BdLesson *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdLesson, bd_lesson_unref)

const BdLessonPart *bd_lesson_part (const BdLesson *self, guint index);
BdLessonPart *bd_lesson_edit_part (BdLesson *self, guint index);

/* Puts a copy of @part, or a blank for NULL, at @index. The result is owned by the lesson, and is
 * valid until its parts next change. */
BdLessonPart *bd_lesson_insert (BdLesson *self, guint index, const BdLessonPart *part);
void bd_lesson_remove (BdLesson *self, guint index);
void bd_lesson_move (BdLesson *self, guint from, guint to);

/* Keeps a reference to @inputs, which may be NULL. */
void bd_lesson_part_set_case (BdLessonPart *self, const BdDifferential *inputs);
