#include "text/practice/bd-progress-text.h"

#include "core/common/bd-odds.h"
#include "text/common/bd-names.h"

#include <glib/gi18n.h>

enum {
  COMPARED_GUESSES = 5
};

static gulong
points_off (const BdProgress *progress, guint first, guint count)
{
  return (gulong) bd_round (100 * bd_progress_mean_miss (progress, first, count));
}

char *
bd_progress_sentence (const BdProgress *progress)
{
  const guint count = MIN (progress->n_guesses, COMPARED_GUESSES);

  if (count == 0)
    return g_strdup (_ ("Each problem adds a dot. The nearer the line, the better the guess."));

  const gulong lately = points_off (progress, progress->n_guesses - count, count);
  const gulong earlier = points_off (progress, 0, count);
  GString *text = g_string_new (NULL);
  bd_say (text,
          ngettext ("Lately your guesses are off by about %lu percentage point.",
                    "Lately your guesses are off by about %lu percentage points.", lately),
          lately);
  if (progress->n_guesses >= 2 * COMPARED_GUESSES && earlier > lately)
    bd_say (text, _ ("That is down from %lu."), earlier);
  return g_string_free (text, FALSE);
}

char *
bd_topic_progress_phrase (const BdProgress *progress, BdTopic topic, gint64 now)
{
  const BdTopicProgress *standing = &progress->topics[topic];

  if (bd_progress_is_due (progress, topic, now))
    return g_strdup (_ ("Due for review"));
  if (bd_progress_is_learnt (progress, topic))
    return g_strdup_printf (ngettext ("%u solved", "%u solved", standing->solved),
                            standing->solved);
  if (standing->solved == 0 && standing->review == 0)
    return g_strdup (_ ("Not started"));
  /* Translators: problems solved with no mistake and no help, and how many earn the level's tick.
   */
  return g_strdup_printf (_ ("%u of %d right first time"), standing->clean, BD_CLEAN_TO_ADVANCE);
}

const char *
bd_topic_reason (const BdProgress *progress, BdTopic previous, BdTopic topic, gint64 now)
{
  if (bd_progress_is_due (progress, topic, now))
    return _ ("Back for review");
  if (topic == previous)
    return NULL;
  if (bd_progress_is_learnt (progress, topic))
    return _ ("Your least practised level");
  return topic > previous ? _ ("You have moved up") : _ ("This level has no tick yet");
}
