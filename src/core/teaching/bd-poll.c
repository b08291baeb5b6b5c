#include "core/teaching/bd-poll.h"

#include "core/common/bd-odds.h"
#include "core/common/bd-sort.h"

#include <math.h>

const BdPoll *
bd_poll_ref (const BdPoll *self)
{
  return self != NULL ? g_rc_box_acquire ((gpointer) self) : NULL;
}

static void
clear (gpointer data)
{
  BdPoll *self = data;

  g_clear_pointer (&self->column, g_array_unref);
  bd_poll_unref (self->earlier);
}

void
bd_poll_unref (const BdPoll *self)
{
  if (self != NULL)
    g_rc_box_release_full ((gpointer) self, clear);
}

const BdPoll *
bd_poll_with_hand (const BdPoll *self, guint choice)
{
  g_assert (choice < BD_N_BANDS);
  if (bd_poll_hands (self) >= BD_MAX_GUESSES)
    return bd_poll_ref (self);

  BdPoll *next = g_rc_box_new0 (BdPoll);
  if (self != NULL)
    *next = *self;
  next->hands[choice]++;
  next->earlier = bd_poll_ref (self);
  if (next->column != NULL)
    g_array_ref (next->column);
  return next;
}

const BdPoll *
bd_poll_with_column (const BdPoll *self, const GArray *guesses)
{
  BdPoll *next = g_rc_box_new0 (BdPoll);

  next->column = g_array_copy ((GArray *) guesses);
  next->earlier = bd_poll_ref (self);
  return next;
}

const BdPoll *
bd_poll_undone (const BdPoll *self)
{
  return self != NULL ? bd_poll_ref (self->earlier) : NULL;
}

guint
bd_poll_hands (const BdPoll *self)
{
  guint count = 0;

  for (guint i = 0; self != NULL && i < BD_N_BANDS; i++)
    count += self->hands[i];
  return count;
}

guint
bd_poll_count (const BdPoll *self)
{
  return bd_poll_hands (self) + (self != NULL && self->column != NULL ? self->column->len : 0);
}

GArray *
bd_poll_guesses (const BdPoll *self)
{
  GArray *guesses = self->column != NULL ? g_array_copy (self->column)
                                         : g_array_new (FALSE, FALSE, sizeof (double));

  for (guint band = 0; band < BD_N_BANDS; band++) {
    const double middle = (band + 0.5) / BD_N_BANDS;

    for (guint i = 0; i < self->hands[band]; i++)
      g_array_append_val (guesses, middle);
  }
  return guesses;
}

void
bd_poll_bands (const BdPoll *self, guint counts[BD_N_BANDS])
{
  g_autoptr (GArray) guesses = bd_poll_guesses (self);

  memset (counts, 0, BD_N_BANDS * sizeof *counts);
  for (guint i = 0; i < guesses->len; i++) {
    /* The slack keeps a guess of 70% out of the band below. */
    const guint band = (guint) (g_array_index (guesses, double, i) * BD_N_BANDS + 1e-9);

    counts[MIN (band, BD_N_BANDS - 1)]++;
  }
}

GArray *
bd_implied_ratios (const GArray *guesses, double actual)
{
  GArray *ratios = g_array_copy ((GArray *) guesses);

  for (guint i = 0; i < ratios->len; i++)
    g_array_index (ratios, double, i) =
        bd_implied_ratio (g_array_index (guesses, double, i), actual);
  return ratios;
}

static double
quantile (const GArray *sorted, double share)
{
  const double place = share * (sorted->len - 1);
  const double below = g_array_index (sorted, double, (guint) floor (place));
  const double above = g_array_index (sorted, double, (guint) ceil (place));
  const double weight = place - floor (place);

  return below == above ? below : (1 - weight) * below + weight * above;
}

BdQuartiles
bd_quartiles (GArray *values)
{
  bool defined = values->len > 0;

  for (guint i = 0; i < values->len; i++)
    defined = defined && !isnan (g_array_index (values, double, i));
  if (!defined)
    return (BdQuartiles){ NAN, NAN, NAN };
  bd_sort_numbers (&g_array_index (values, double, 0), values->len);
  return (BdQuartiles){ quantile (values, 0.25), quantile (values, 0.5), quantile (values, 0.75) };
}
