#include "text/teaching/bd-poll-text.h"

#include "text/common/bd-names.h"

#include <glib/gi18n.h>

BdNumeral
bd_band_name (guint band)
{
  BdNumeral name;

  g_snprintf (name.text, sizeof name.text, "%u–%.20s", band * 100 / BD_N_BANDS,
              bd_percent_given ((band + 1.0) / BD_N_BANDS).text);
  return name;
}

const char *
bd_vote_name (BdVote vote)
{
  static const char *const names[BD_N_VOTES] = { NC_ ("vote", "Wait"), NC_ ("vote", "Test"),
                                                 NC_ ("vote", "Act") };

  return g_dpgettext2 (NULL, "vote", names[vote]);
}

char *
bd_guesses_sentence (const BdPoll *poll)
{
  g_autoptr (GArray) guesses = bd_poll_guesses (poll);
  const BdNumeral median = bd_percent (bd_quartiles (guesses).median);
  GString *text = g_string_new (NULL);

  bd_say (text, ngettext ("%s guess.", "%s guesses.", guesses->len), bd_count (guesses->len).text);
  bd_say (text,
          bd_poll_hands (poll) > 0 ? _ ("The median is roughly %s.") : _ ("The median is %s."),
          median.text);
  return g_string_free (text, FALSE);
}

char *
bd_votes_sentence (const BdPoll *poll)
{
  GString *text = g_string_new (NULL);

  for (BdVote vote = 0; vote < BD_N_VOTES; vote++) {
    const guint count = poll != NULL ? poll->hands[vote] : 0;

    if (vote != BD_VOTE_TEST || count > 0)
      bd_say (text, "%s: %s.", bd_vote_name (vote), bd_count (count).text);
  }
  return g_string_free (text, FALSE);
}

char *
bd_implied_quartiles_sentence (BdQuartiles ratios)
{
  return g_strdup_printf (_ ("The median implied cost ratio r is %s, with quartiles %s and %s."),
                          bd_ratio (ratios.median).text, bd_ratio (ratios.lower).text,
                          bd_ratio (ratios.upper).text);
}

const char *
bd_implied_explanation (void)
{
  return _ (
      "Perhaps a guess says how ready we are to act, rather than how likely the condition is. "
      "Then it counts failing to act as r times worse than acting needlessly.");
}
