#include "figures/case/people/bd-crowd.h"

#include "text/case/bd-people-text.h"
#include "text/common/bd-names.h"

#include <glib/gi18n.h>

#define MOST_ICONS 1500.0
#define MOST_DISTORTION 1.5 /* the factor by which whole people may miss a group's true share */

static double
people_in (const BdCrowd *crowd, BdCells cells)
{
  return bd_counts_sum (crowd->frequencies.people, cells);
}

double
bd_crowd_share (const BdCrowd *crowd, BdCells cells)
{
  return bd_counts_sum (crowd->frequencies.shares, cells);
}

bool
bd_crowd_is_observed (const BdCrowd *crowd)
{
  return crowd->step != NULL && crowd->step->test->result != BD_PENDING;
}

/* “Fewer than 1” is still somebody, and is a part of an icon. */
static BdCrowdGroup
group_of (const BdCrowd *crowd, BdCells cells, BdCells card)
{
  const double share = bd_crowd_share (crowd, cells);

  if (people_in (crowd, cells) > 0 || share == 0)
    return (BdCrowdGroup){ cells, people_in (crowd, cells) / crowd->unit };
  return (BdCrowdGroup){ cells, crowd->frequencies.population * share /
                                    (crowd->sampled ? bd_crowd_share (crowd, card) : 1) };
}

static void
add_card (BdCrowd *crowd, BdCells cells)
{
  const int result = crowd->step != NULL ? crowd->step->test->result : BD_PENDING;
  const bool quiet = result != BD_PENDING && cells != bd_cells_with_result (result);

  if (crowd->sampled && (quiet || (result == BD_PENDING && bd_crowd_share (crowd, cells) == 0)))
    return;
  crowd->cards[crowd->n_cards++] =
      (BdCrowdCard){ cells,
                     { group_of (crowd, cells & BD_CELLS_SICK, cells),
                       group_of (crowd, cells & BD_CELLS_WELL, cells) },
                     quiet };
}

static void
deal_cards (BdCrowd *crowd)
{
  crowd->n_cards = 0;
  add_card (crowd, crowd->step != NULL ? BD_CELLS_POSITIVE : BD_CELLS_ALL);
  if (crowd->step != NULL)
    add_card (crowd, BD_CELLS_NEGATIVE);
}

/* Whether whole people give a fair picture of the risk on @card. */
static bool
is_true_to_life (const BdCrowd *crowd, const BdCrowdCard *card)
{
  for (const BdCrowdGroup *group = card->groups; group < card->groups + 2; group++) {
    const double drawn = people_in (crowd, group->cells) / people_in (crowd, card->cells);
    const double exact = bd_crowd_share (crowd, group->cells) / bd_crowd_share (crowd, card->cells);

    if (exact > 0 && !(drawn <= exact * MOST_DISTORTION && exact <= drawn * MOST_DISTORTION))
      return false;
  }
  return true;
}

/* Divides @size people between two cells. The rarer is never rounded up from less than one. */
static void
divide (double size, double sick_share, double well_share, double *sick, double *well)
{
  if (sick_share + well_share == 0) {
    *sick = *well = 0;
    return;
  }

  const double expected = size * sick_share / (sick_share + well_share);
  *sick = expected < 1 && !bd_ties (expected, 1)                 ? 0
          : expected > size - 1 && !bd_ties (expected, size - 1) ? size
                                                                 : bd_round (expected);
  *well = size - *sick;
}

/* A hundred people do where they leave ten in each group, and so give two digits of the risk.
 * Two cards always hold a hundred: two thousand icons are too small to tell apart. */
static void
take_sample (BdCrowd *crowd)
{
  const BdCounts shares = crowd->frequencies.shares;
  BdCounts *people = &crowd->frequencies.people;
  double size = 100;

  for (const BdCrowdCard *card = crowd->cards; card < crowd->cards + crowd->n_cards; card++)
    for (const BdCrowdGroup *group = card->groups; group < card->groups + 2 && !card->quiet;
         group++)
      if (bd_crowd_share (crowd, group->cells) > 0 &&
          bd_crowd_share (crowd, group->cells) < 0.1 * bd_crowd_share (crowd, card->cells))
        size = crowd->step != NULL && !bd_crowd_is_observed (crowd) ? 100 : 1000;
  if (crowd->step != NULL) {
    divide (size, shares.tp, shares.fp, &people->tp, &people->fp);
    divide (size, shares.fn, shares.tn, &people->fn, &people->tn);
  } else {
    divide (size, shares.tp, shares.tn, &people->tp, &people->tn);
  }
  crowd->frequencies.population = size;
  crowd->unit = 1;
  crowd->sampled = true;
  deal_cards (crowd);
}

static double
smallest_group (const BdCrowd *crowd)
{
  const BdCells groups[] = { BD_CELLS_TP, BD_CELLS_FN, BD_CELLS_FP, BD_CELLS_TN };
  double smallest = INFINITY;

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    if (bd_counts_sum (crowd->frequencies.shares, groups[i]) > 0)
      smallest = fmin (smallest, people_in (crowd, groups[i]));
  return smallest;
}

BdCrowd
bd_crowd_of (const BdScene *scene)
{
  const BdStep *step = bd_scene_step (scene);
  const bool splits = step != NULL && bd_test_is_binary (step->test);
  BdCrowd crowd = { .scene = scene,
                    .step = splits ? step : NULL,
                    .frequencies =
                        splits ? step->frequencies
                               : bd_frequencies_untested (scene->assessment->log_odds,
                                                          scene->assessment->inputs->population),
                    .unit = 1 };

  while (crowd.frequencies.population / crowd.unit > MOST_ICONS &&
         smallest_group (&crowd) >= 10 * crowd.unit)
    crowd.unit *= 10;
  deal_cards (&crowd);

  /* The tree of a test with levels counts other people than these, who all have the same results.
   */
  bool suits =
      crowd.frequencies.population / crowd.unit <= MOST_ICONS && !bd_step_has_level_counts (step);
  for (const BdCrowdCard *card = crowd.cards; card < crowd.cards + crowd.n_cards; card++)
    suits = suits && (card->quiet || is_true_to_life (&crowd, card));
  if (!suits)
    take_sample (&crowd);
  return crowd;
}

char *
bd_crowd_heading (const BdCrowd *crowd, BdCells cells)
{
  const gulong n = (gulong) people_in (crowd, cells);

  if (crowd->sampled && crowd->step != NULL)
    /* Translators: 100 or 1,000. */
    return g_strdup_printf (cells == BD_CELLS_POSITIVE ? _ ("Of %s who test positive")
                                                       : _ ("Of %s who test negative"),
                            bd_count (crowd->frequencies.population).text);
  return g_strdup_printf (
      cells == BD_CELLS_POSITIVE   ? ngettext ("%s tests positive", "%s test positive", n)
      : cells == BD_CELLS_NEGATIVE ? ngettext ("%s tests negative", "%s test negative", n)
      : crowd->scene->assessment->n_finished > 0
          ? ngettext ("%s person with this patient’s results",
                      "%s people with this patient’s results", n)
          : ngettext ("%s person like this patient", "%s people like this patient", n),
      bd_capitalized (bd_people_count (&crowd->frequencies, cells).text).text);
}

char *
bd_crowd_scale_sentence (const BdCrowd *crowd)
{
  if (crowd->unit == 1)
    return NULL;
  return g_strdup_printf (
      ngettext ("Each icon is %s person.", "Each icon is %s people.", (gulong) crowd->unit),
      bd_count (crowd->unit).text);
}

char *
bd_crowd_fraction_sentence (const BdCrowd *crowd, int result)
{
  const BdCase *inputs = crowd->scene->assessment->inputs;
  const BdEstimate answer = crowd->step->given[result];

  return crowd->sampled && !isnan (answer.value)
             ? bd_people_rate (inputs, &crowd->frequencies, result, answer)
             : bd_people_fraction (inputs, crowd->step, result, true);
}

char *
bd_crowd_answer_sentence (const BdCrowd *crowd)
{
  if (crowd->step != NULL)
    return bd_people_staged (crowd->scene->assessment, crowd->step,
                             bd_crowd_fraction_sentence (crowd, bd_shown_result (crowd->step)));
  return bd_people_share_answered (crowd->scene->assessment, &crowd->frequencies);
}
