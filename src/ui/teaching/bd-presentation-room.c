/* Takes in what the room answers: hands, a pasted column and votes. */
#include "text/teaching/bd-poll-text.h"
#include "ui/common/bd-dialogs.h"
#include "ui/teaching/bd-presentation-private.h"

#include <glib/gi18n.h>

static bool
accepts (BdPresentation *self, BdPollKind kind)
{
  if (bd_deck_takes_poll (self->deck, self->position, kind))
    return true;
  bd_presentation_tell (self, kind == BD_POLL_VOTES
                                  ? _ ("This slide has no decision to vote on.")
                                  : _ ("This slide has no probability to guess."));
  return false;
}

static const BdPoll *
poll_of (BdPresentation *self, BdPollKind kind)
{
  return bd_deck_poll (self->deck, self->position, kind);
}

static void
tell_count (BdPresentation *self)
{
  const BdPoll *poll = poll_of (self, self->last_poll);
  g_autofree char *text = poll == NULL                       ? NULL
                          : self->last_poll == BD_POLL_VOTES ? bd_votes_sentence (poll)
                                                             : bd_guesses_sentence (poll);

  bd_presentation_tell (self, self->counts_hands
                                  /* xgettext:no-c-format */
                                  ? _ ("Press a digit for each hand: 0 for 0–10%, up to 9 for "
                                       "90–100%. Ctrl+Z takes one back, and H stops.")
                                  : text);
}

/* Takes @poll. */
static void
set_poll (BdPresentation *self, BdPollKind kind, const BdPoll *poll)
{
  self->position = bd_deck_set_poll (self->deck, self->position, kind, poll);
  self->last_poll = kind;
  self->turned_last = false;
  bd_poll_unref (poll);
  tell_count (self);
}

static void
use_pasted (BdPresentation *self, BdScale scale)
{
  g_autoptr (BdGuessColumn) column = g_steal_pointer (&self->pasted);

  /* The slide may have changed in the meantime. */
  if (column == NULL || !accepts (self, BD_POLL_GUESSES))
    return;

  g_autoptr (GArray) guesses = bd_guess_column_read (column, scale);
  g_autofree char *summary = bd_guess_column_summary (column, scale);
  self->counts_hands = false;
  if (guesses->len > 0)
    set_poll (self, BD_POLL_GUESSES,
              bd_poll_with_column (poll_of (self, BD_POLL_GUESSES), guesses));
  bd_presentation_tell (self, summary);
}

static void
on_scale_chosen (GtkWidget *widget, guint choice)
{
  use_pasted (BD_PRESENTATION (widget), choice == 0 ? BD_SCALE_PERCENT : BD_SCALE_FRACTION);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (BdPresentation) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->pasted, bd_guess_column_free);
  self->pasted = bd_guess_column_parse (text != NULL ? text : "", &error);
  if (self->pasted == NULL)
    bd_presentation_tell (self, error->message);
  else if (bd_guess_column_scale (self->pasted) != BD_SCALE_UNCLEAR)
    use_pasted (self, bd_guess_column_scale (self->pasted));
  else
    bd_ask (GTK_WIDGET (self), _ ("Percentages or Fractions?"),
            /* xgettext:no-c-format */
            _ ("In this column, 0.5 could mean 0.5% or 50%. Your choice holds for every number "
               "without a percent sign."),
            (const BdChoice[]){ { _ ("_Percentages") }, { _ ("_Fractions of 1") }, { NULL } },
            on_scale_chosen);
}

static bool
can_test (BdPresentation *self)
{
  return bd_deck_slide (self->deck, self->position)->scene.assessment->next_pending != NULL;
}

static void
vote (BdPresentation *self, BdVote choice)
{
  if (!accepts (self, BD_POLL_VOTES) || (choice == BD_VOTE_TEST && !can_test (self)))
    return;
  self->counts_hands = false;
  set_poll (self, BD_POLL_VOTES, bd_poll_with_hand (poll_of (self, BD_POLL_VOTES), choice));
}

/* Takes back changed numbers or an answer, whichever came later. The answer is of the poll that the
 * slide shows, or else of the one that changed last. */
static void
undo (BdPresentation *self)
{
  const BdRoomView view = bd_deck_slide (self->deck, self->position)->lecture.room;
  const BdPollKind shown = view >= BD_ROOM_VOTES ? BD_POLL_VOTES : BD_POLL_GUESSES;
  const BdPollKind kind = view != BD_ROOM_NONE ? shown : self->last_poll;
  const bool has_answer =
      bd_deck_takes_poll (self->deck, self->position, kind) && poll_of (self, kind) != NULL;

  if (bd_deck_is_what_if (self->deck, self->position) && (self->turned_last || !has_answer))
    bd_presentation_restore (self);
  else if (has_answer)
    set_poll (self, kind, bd_poll_undone (poll_of (self, kind)));
}

const char *
bd_presentation_vote_hint (BdPresentation *self)
{
  if (!bd_deck_takes_poll (self->deck, self->position, BD_POLL_VOTES) ||
      bd_deck_slide (self->deck, self->position)->lecture.slide != BD_SLIDE_BOUNDARY)
    return NULL;
  /* Translators: the keys W, T and A are the same in every language. */
  return can_test (self) ? _ ("Vote: W wait, T test, A act") : _ ("Vote: W wait, A act");
}

/* The item does what @accel does, whose last character is the key. */
static void
append_key (GMenu *menu, const char *label, const char *accel)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "slides.room", "s", accel + strlen (accel) - 1);
  g_menu_item_set_attribute (item, "accel", "s", accel);
  g_menu_append_item (menu, item);
}

GMenuModel *
bd_presentation_room_menu (BdPresentation *self)
{
  GMenu *menu = g_menu_new ();

  append_key (menu, _ ("Count _Hands"), "h");
  append_key (menu, _ ("_Paste Guesses"), "<Control>v");
  if (bd_deck_takes_poll (self->deck, self->position, BD_POLL_VOTES)) {
    append_key (menu, _ ("Count a Vote to Wait"), "w");
    if (can_test (self))
      append_key (menu, _ ("Count a Vote to Test"), "t");
    append_key (menu, _ ("Count a Vote to Act"), "a");
  }
  return G_MENU_MODEL (menu);
}

bool
bd_presentation_press_for_room (BdPresentation *self, gunichar character, bool control)
{
  if (control && character == 'v') {
    if (accepts (self, BD_POLL_GUESSES))
      gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                     on_clipboard_read, g_object_ref (self));
  } else if (control && character == 'z') {
    undo (self);
  } else if (!control && character == 'h') {
    if (accepts (self, BD_POLL_GUESSES)) {
      self->counts_hands = !self->counts_hands;
      self->last_poll = BD_POLL_GUESSES;
      tell_count (self);
    }
  } else if (!control && self->counts_hands && character >= '0' && character <= '9') {
    set_poll (self, BD_POLL_GUESSES,
              bd_poll_with_hand (poll_of (self, BD_POLL_GUESSES), character - '0'));
  } else if (!control && (character == 'w' || character == 't' || character == 'a')) {
    vote (self, character == 'w' ? BD_VOTE_WAIT : character == 't' ? BD_VOTE_TEST : BD_VOTE_ACT);
  } else {
    return false;
  }
  return true;
}
