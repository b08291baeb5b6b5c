/* Draws figures until they make a fair problem. Lecturers keep their seeds, so a change to a table
 * or to the order of the draws changes their worksheets; a test pins them. */
#include "core/practice/bd-generator.h"

#include "core/common/bd-odds.h"
#include "core/practice/bd-exercise-questions.h"
#include "core/practice/bd-stories.h"

enum {
  MOST_DRAWS = 100000,
  DRAWS_FOR_A_NEW_PROBLEM = 60
};

/* The least factor between r and an r*, so that rounding never decides a verdict. */
#define CLEAR_MARGIN 1.25
/* The most that two right answers may differ by. */
#define WIDEST_ALLOWANCE 1.12
/* In edition 2, r* may rest on a handful of people who are rounded either way. */
#define WIDEST_BOUNDARY_ALLOWANCE 1.2

static const double cost_ratios[] = { 0.2, 0.25, 0.5, 1.5, 2,  3,  4,   5,
                                      8,   10,   15,  20,  30, 50, 100, 200 };

/* SplitMix64 (Steele, Lea and Flood, 2014). GRand's sequence depends on the environment. */
static guint64
next (guint64 *state)
{
  guint64 bits = *state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

static guint
below (guint64 *state, guint limit)
{
  return (guint) (next (state) % limit);
}

static int
draw_result (BdTopic topic, guint64 *state)
{
  if (topic == BD_TOPIC_TESTING)
    return BD_PENDING;
  if (topic == BD_TOPIC_POSITIVE || topic == BD_TOPIC_NEGATIVE)
    return topic == BD_TOPIC_POSITIVE ? BD_POSITIVE : BD_NEGATIVE;
  return below (state, 3) == 0 ? BD_NEGATIVE : BD_POSITIVE;
}

static bool
has_verdict (BdTopic topic)
{
  return topic == BD_TOPIC_BOUNDARY || topic == BD_TOPIC_TESTING;
}

/* What a problem must come to. It is drawn once, so that each is as common as the others. */
typedef struct {
  BdEdition edition;
  BdTopic topic;
  BdVerdict verdict;
  int result; /* only where the edition deals results with verdicts */
} Brief;

static bool
deals_results (BdEdition edition, BdTopic topic)
{
  return edition == BD_EDITION_2 && topic == BD_TOPIC_BOUNDARY;
}

static guint
count_briefs (BdEdition edition, BdTopic topic)
{
  return deals_results (edition, topic) ? 4 : topic == BD_TOPIC_TESTING ? 3 : 2;
}

/* Each result goes with each verdict, so the result alone says nothing about the verdict. */
static Brief
nth_brief (BdEdition edition, BdTopic topic, guint index)
{
  static const BdVerdict verdicts[] = { BD_VERDICT_WAIT, BD_VERDICT_ACT, BD_VERDICT_TEST };

  if (deals_results (edition, topic))
    return (Brief){ edition, topic, verdicts[index % 2], index < 2 ? BD_POSITIVE : BD_NEGATIVE };
  return (Brief){ edition, topic, verdicts[index] };
}

static Brief
draw_brief (BdEdition edition, BdTopic topic, guint64 *state)
{
  if (!has_verdict (topic))
    return (Brief){ edition, topic, BD_VERDICT_NONE };
  return nth_brief (edition, topic, below (state, count_briefs (edition, topic)));
}

static void
draw_pretest (BdExercise *exercise, const BdStoryRules *rules, guint64 *state, BdLookUpTest look_up)
{
  const BdTestFacts study = rules->pretest != NULL ? look_up (rules->pretest) : exercise->tests[0];

  exercise->pretest_is_published = below (state, 4) == 0 && !isnan (study.prevalence);
  exercise->pretest_citation =
      exercise->pretest_is_published && rules->pretest != NULL ? study.citation : NULL;
  exercise->pretest =
      exercise->pretest_is_published
          ? study.prevalence
          : (rules->lowest +
             rules->step * below (state, (rules->highest - rules->lowest) / rules->step + 1)) /
                1000.0;
}

/* Round figures that give exactly @ratio, or none if the draw finds none. */
static BdTradeOff
draw_trade_off (double ratio, guint64 *state)
{
  static const guint needed[] = { 4, 5, 6, 8, 10, 12 };
  static const guint harms[] = { 4, 5, 8, 10 };
  const bool as_risks = below (state, 2) == 0;
  const guint small = as_risks ? harms[below (state, G_N_ELEMENTS (harms))]
                               : needed[below (state, G_N_ELEMENTS (needed))];
  const double large = small * (1 + ratio);
  const double risk_with = 10 * (1 + below (state, 3));

  if (!bd_ties (large, bd_round (large)))
    return (BdTradeOff){ BD_GIVEN_AS_R };
  if (as_risks)
    return (BdTradeOff){ BD_GIVEN_AS_RISKS, bd_round (large) / 100, small / 100.0,
                         risk_with / 100 };
  return (BdTradeOff){ BD_GIVEN_AS_NNT, 1.0 / small, 1 / bd_round (large) };
}

static void
draw_figures (BdExercise *exercise, Brief brief, guint64 *state, BdLookUpTest look_up)
{
  const BdStoryRules *rules = bd_story_rules (brief.edition, exercise->story);

  for (guint i = 0; i < exercise->n_tests; i++)
    exercise->tests[i] =
        bd_story_is_made_up (rules) ? rules->made_up_test : look_up (rules->tests[i]);
  exercise->result =
      deals_results (brief.edition, brief.topic) ? brief.result : draw_result (brief.topic, state);
  draw_pretest (exercise, rules, state, look_up);
  exercise->cost_ratio =
      has_verdict (exercise->topic) ? cost_ratios[below (state, G_N_ELEMENTS (cost_ratios))] : NAN;
  exercise->trade_off = brief.edition == BD_EDITION_2 && has_verdict (brief.topic) &&
                                rules->action <= BD_ACTION_LAST_TREATMENT && below (state, 3) > 0
                            ? draw_trade_off (exercise->cost_ratio, state)
                            : (BdTradeOff){ BD_GIVEN_AS_R };
}

static bool
is_defensible (const BdExercise *exercise, BdVerdict verdict)
{
  const BdStoryRules *rules = bd_story_rules (exercise->edition, exercise->story);

  return verdict == BD_VERDICT_NONE || (exercise->cost_ratio >= rules->cost_ratios.low &&
                                        exercise->cost_ratio <= rules->cost_ratios.high &&
                                        bd_story_allows (rules, exercise->result, verdict));
}

static bool
is_fair (const BdExercise *exercise)
{
  const double answer = bd_exercise_answer (exercise);
  const BdCells cells = bd_cells_with_result (exercise->result);
  const BdCounts people = exercise->people[exercise->n_tests - 1];
  const double counted =
      bd_counts_sum (people, cells & BD_CELLS_SICK) / bd_counts_sum (people, cells);

  if (answer < 0.005 || answer > 0.97)
    return false;
  /* Counts and odds must be seen to agree. */
  if (bd_round_finely (BD_ASK_PROBABILITY, counted) != bd_round_finely (BD_ASK_PROBABILITY, answer))
    return false;
  for (guint i = 0; i < exercise->n_questions; i++) {
    const BdQuestion *question = &exercise->questions[i];
    const BdRange right = question->right.range;
    const double allowance = exercise->edition == BD_EDITION_2 && question->ask == BD_ASK_BOUNDARY
                                 ? WIDEST_BOUNDARY_ALLOWANCE
                                 : WIDEST_ALLOWANCE;

    if (!bd_question_is_clear (question))
      return false;
    if (question->ask != BD_ASK_PEOPLE && right.high > right.low * allowance)
      return false;
    if (question->ask == BD_ASK_BOUNDARY && exercise->cost_ratio > right.low / CLEAR_MARGIN &&
        exercise->cost_ratio < right.high * CLEAR_MARGIN)
      return false;
  }
  if (exercise->n_tests == 1)
    return true;

  /* A second tree is drawn from the exact probability, which must give the same people. */
  const double odds = bd_exercise_odds_before (exercise, 1);
  return fabs (bd_counts_sum (exercise->people[1], BD_CELLS_ALL) * odds / (1 + odds) -
               exercise->people[0].tp) < 0.49;
}

/* Made-up conditions are there for the verdicts that no real one could defend. */
static bool
story_suits (const BdExercise *exercise)
{
  const BdStoryRules *rules = bd_story_rules (exercise->edition, exercise->story);

  return bd_story_is_made_up (rules) ? has_verdict (exercise->topic)
                                     : rules->tests[exercise->n_tests - 1] != NULL;
}

static BdExercise
draw_problem (Brief brief, guint64 *state, BdStory avoided, BdLookUpTest look_up)
{
  BdExercise exercise = { brief.topic, .edition = brief.edition,
                          .n_tests = brief.topic == BD_TOPIC_TWO_TESTS ? 2 : 1 };

  for (int draw = 0; draw < MOST_DRAWS; draw++) {
    exercise.story = below (state, bd_count_stories (brief.edition));
    if (exercise.story == avoided || !story_suits (&exercise))
      continue;
    draw_figures (&exercise, brief, state, look_up);
    if (bd_exercise_verdict (&exercise) != brief.verdict ||
        !is_defensible (&exercise, brief.verdict))
      continue;
    bd_exercise_pose (&exercise);
    if (!is_fair (&exercise))
      continue;
    return exercise;
  }
  g_error ("The library's figures allow no fair problem at level %d", brief.topic + 1);
}

BdExercise
bd_generate (BdEdition edition, BdTopic topic, guint64 seed, BdStory avoided, BdLookUpTest look_up)
{
  const Brief brief = draw_brief (edition, topic, &seed);

  return draw_problem (brief, &seed, avoided, look_up);
}

/* How much @exercise, at @place, would repeat the problems so far. The same figures are worst, and
 * then the same story twice running. */
static guint
staleness (const GArray *set, guint place, const BdExercise *exercise)
{
  guint sum = 0;

  for (guint i = 0; i < set->len; i++) {
    const BdExercise *other = &g_array_index (set, BdExercise, i);

    if (other->n_questions == 0 || other->story != exercise->story)
      continue;
    if (other->pretest == exercise->pretest && other->result == exercise->result)
      sum += set->len * set->len;
    else
      sum += i + 1 == place || i == place + 1 ? set->len : 1;
  }
  return sum;
}

static void
fill_place (GArray *set, guint place, Brief brief, guint64 *state, BdLookUpTest look_up)
{
  BdExercise freshest = { 0 };
  guint least = G_MAXUINT;

  for (int draw = 0; draw < DRAWS_FOR_A_NEW_PROBLEM && least > 0; draw++) {
    const BdExercise exercise = draw_problem (brief, state, BD_N_STORIES, look_up);
    const guint stale = staleness (set, place, &exercise);

    if (stale < least) {
      least = stale;
      freshest = exercise;
    }
  }
  g_array_index (set, BdExercise, place) = freshest;
}

/* Deals the briefs evenly over @count problems and shuffles them, since by chance alone a hundred
 * draws would often favour one. */
static void
deal (guint *hand, guint count, guint kinds, guint64 *state)
{
  const guint first = below (state, kinds);

  for (guint i = 0; i < count; i++) {
    const guint other = below (state, i + 1);

    hand[i] = hand[other];
    hand[other] = (first + i) % kinds;
  }
}

static void
fill_level (GArray *set, const GArray *places, BdEdition edition, BdTopic topic, guint64 *state,
            BdLookUpTest look_up)
{
  const bool dealt = edition == BD_EDITION_2 && has_verdict (topic);
  g_autofree guint *hand = g_new0 (guint, places->len);

  if (dealt)
    deal (hand, places->len, count_briefs (edition, topic), state);
  for (guint i = 0; i < places->len; i++)
    fill_place (set, g_array_index (places, guint, i),
                dealt ? nth_brief (edition, topic, hand[i]) : draw_brief (edition, topic, state),
                state, look_up);
}

GArray *
bd_generate_set (BdEdition edition, int topic, guint64 seed, guint count, BdLookUpTest look_up)
{
  /* The levels that few stories suit choose first. */
  static const BdTopic turns[BD_N_TOPICS] = { BD_TOPIC_TWO_TESTS, BD_TOPIC_TESTING,
                                              BD_TOPIC_NEGATIVE,  BD_TOPIC_RATIOS,
                                              BD_TOPIC_BOUNDARY,  BD_TOPIC_POSITIVE };
  GArray *set = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (BdExercise)), count);

  for (guint turn = 0; turn < BD_N_TOPICS; turn++) {
    g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));

    for (guint i = 0; i < count; i++) {
      const BdTopic level =
          topic == BD_RISING_TOPICS ? i * BD_N_TOPICS / MAX (count, BD_N_TOPICS) : (guint) topic;

      if (level == turns[turn])
        g_array_append_val (places, i);
    }
    fill_level (set, places, edition, turns[turn], &seed, look_up);
  }
  return set;
}
