/* What the files of BdPresentation share. */
#pragma once

#include "text/teaching/bd-guess-column.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-number-entry.h"
#include "ui/teaching/bd-presentation-type.h"
#include "ui/teaching/bd-speaker-window.h"
#include "ui/teaching/cutoff/bd-cutoff-bar.h"
#include "ui/teaching/dials/bd-dial-bar.h"

struct _BdPresentation {
  AdwWindow parent_instance;
  GtkWidget *content;
  BdFigureView *view;
  BdDialBar *dials;
  BdCutoffBar *cutoff;
  GtkLabel *notice;
  GtkLabel *guess_label;
  BdNumberEntry *guess;
  GtkMenuButton *more;
  BdSpeakerWindow *speaker; /* or NULL */
  BdAssessment *original;   /* of the window's case as the lecture began; otherwise NULL */
  BdDeck *deck;
  guint position;
  guint screen;
  gint64 started;        /* monotonic time */
  bool counts_hands;     /* Digits are bands. */
  BdPollKind last_poll;  /* for undo */
  bool turned_last;      /* A number changed after that poll. */
  BdGuessColumn *pasted; /* while its scale is asked for; otherwise NULL */
};

void bd_presentation_update (BdPresentation *self);
void bd_presentation_go (BdPresentation *self, int steps);
bool bd_presentation_is_blank (BdPresentation *self);
void bd_presentation_set_blank (BdPresentation *self, bool blank);

/* Brings back the prepared numbers of the part on show, which must be a what-if. */
void bd_presentation_restore (BdPresentation *self);

/* Tells the lecturer something, until the slide changes. */
void bd_presentation_tell (BdPresentation *self, const char *text);

/* bd-presentation-keys.c: for "key-pressed" in the slides' window, and in the speaker's. */
gboolean bd_presentation_on_key (BdPresentation *self, guint key, guint code,
                                 GdkModifierType modifiers);
gboolean bd_presentation_on_speaker_key (BdPresentation *self, guint key, guint code,
                                         GdkModifierType modifiers);

/* bd-presentation-room.c: whether @character, with or without Control, was for the room. */
bool bd_presentation_press_for_room (BdPresentation *self, gunichar character, bool control);
GMenuModel *bd_presentation_room_menu (BdPresentation *self);

/* The keys to vote with, on a slide that asks for votes; otherwise NULL. */
const char *bd_presentation_vote_hint (BdPresentation *self);

/* bd-presentation-screens.c */
void bd_presentation_take_screens (BdPresentation *self);
void bd_presentation_choose_screen (BdPresentation *self, guint index);
void bd_presentation_next_screen (BdPresentation *self);
void bd_presentation_toggle_speaker (BdPresentation *self);
void bd_presentation_close_speaker (BdPresentation *self);
GMenuModel *bd_presentation_screen_menu (BdPresentation *self);
