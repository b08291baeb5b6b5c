/* All the slides of a lesson or a case, in order, for a screen or as pages. */
#pragma once

#include "core/teaching/bd-lesson.h"
#include "figures/common/bd-export.h"
#include "figures/teaching/bd-slide.h"
#include "text/case/bd-review.h"

typedef struct BdDeck BdDeck;

typedef enum {
  BD_ASPECT_16_9,
  BD_ASPECT_4_3,
} BdAspect;

/* It is the deck's, and lasts until that changes. */
typedef struct {
  const BdFigure *figure;
  BdScene scene;
  BdLecture lecture; /* the scene's */
  int part;          /* its index in the lesson, or −1 for the title */
  guint stage;       /* the results of a chain that are still to come */
} BdDeckSlide;

/* Nothing may be wrong with @lesson: see bd_lesson_error_message(). */
BdDeck *bd_deck_new (const BdLesson *lesson, BdReviewFunc reviewer);

/* The same, with what the room answered in @earlier, which may be NULL, to cases that have not been
 * edited since. */
BdDeck *bd_deck_new_after (const BdLesson *lesson, BdReviewFunc reviewer, const BdDeck *earlier);

/* Of one @diagnosis of @inputs, which must have an assessment, or for −1 of the whole. */
BdDeck *bd_deck_new_for_case (const BdDifferential *inputs, int diagnosis, BdReviewFunc reviewer);

BdDeck *bd_deck_copy (const BdDeck *self);
void bd_deck_free (BdDeck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdDeck, bd_deck_free)

/* With any cases that were changed since. */
const BdLesson *bd_deck_lesson (const BdDeck *self);

/* At least 1. */
guint bd_deck_count (const BdDeck *self);
const BdDeckSlide *bd_deck_slide (const BdDeck *self, guint position);

/* The position of the first slide of @part. */
guint bd_deck_start_of (const BdDeck *self, guint part);

/* The diagnosis that the case slides of a part are about. */
guint bd_deck_diagnosis (const BdDeck *self);

/* The test that the part at @position was prepared to be about: see bd_lecture_about(). */
guint bd_deck_test (const BdDeck *self, guint position);

/* For numbers that are changed live. The part may gain or lose slides, so this returns where the
 * slide at @position is now; if that is gone, the one before it. */
guint bd_deck_set_case (BdDeck *self, guint position, const BdDifferential *inputs);

/* Whether a number of the part at @position was changed live. The second then brings back the
 * prepared ones, and returns a position likewise. */
bool bd_deck_is_what_if (const BdDeck *self, guint position);
guint bd_deck_restore (BdDeck *self, guint position);

typedef enum {
  BD_POLL_GUESSES,
  BD_POLL_VOTES,
  BD_N_POLL_KINDS,
} BdPollKind;

/* Each is about the question that the slide at @position belongs to. The last returns a position as
 * bd_deck_set_case() does, but moves on from the slide that asks to the one with the answers. */
bool bd_deck_takes_poll (const BdDeck *self, guint position, BdPollKind kind);
const BdPoll *bd_deck_poll (const BdDeck *self, guint position, BdPollKind kind);
guint bd_deck_set_poll (BdDeck *self, guint position, BdPollKind kind, const BdPoll *poll);

/* The slide at @position must have a cut-off. Its whole part follows. */
void bd_deck_set_cutoff (BdDeck *self, guint position, BdBells bells);
bool bd_deck_slide_has_cutoff (const BdDeckSlide *slide);

/* It holds for the question that the slide at @position belongs to. */
void bd_deck_set_guess (BdDeck *self, guint position, double guess);

/* One slide to a page, without the speaker's notes. Their data is @self. */
BdPages bd_deck_pages (BdDeck *self, BdAspect aspect);
