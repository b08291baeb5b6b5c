/* A case or a lesson full screen, revealed step by step. It works on a copy. Of a case, it offers
 * to keep live changes when it is left. */
#pragma once

#include "figures/teaching/bd-deck.h"
#include "model/teaching/bd-lesson-document.h"
#include "ui/case/bd-view.h"
#include "ui/teaching/bd-presentation-type.h"

/* Presents what the document of @parent shows, which must be valid. */
void bd_presentation_start (GtkWindow *parent);

/* Takes @deck. */
void bd_presentation_start_deck (GtkWindow *parent, BdDeck *deck, guint position);

/* Leaving selects the part last shown, and @document keeps the room's answers for the next time. */
void bd_presentation_start_lesson (GtkWindow *parent, BdLessonDocument *document,
                                   bool from_selected_part);

/* Asks where to save the slides of what the document of @parent shows. */
void bd_presentation_export (GtkWindow *parent);
