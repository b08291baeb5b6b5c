/* Only +, −, × and ÷ are used, which give the same bits on every machine. */
#include "core/practice/bd-exercise-questions.h"

#include "core/common/bd-odds.h"

#define SMALLEST_POPULATION 1e3
#define LARGEST_POPULATION 1e5
#define FEWEST_IN_A_BOX 5

static const BdCells boxes[] = { BD_CELLS_SICK, BD_CELLS_WELL, BD_CELLS_TP,
                                 BD_CELLS_FN,   BD_CELLS_FP,   BD_CELLS_TN };

static double
probability_of (double odds)
{
  return odds / (1 + odds);
}

static BdCounts
split (const BdTestFacts *test, double sick, double well)
{
  const double tp = bd_round (sick * test->sensitivity);
  const double fp = bd_round (well * bd_complement (test->specificity));

  return (BdCounts){ tp, sick - tp, fp, well - fp };
}

bool
bd_exercise_has_enough_people (const BdExercise *self)
{
  const BdCounts last = self->people[self->n_tests - 1];

  return fmin (fmin (last.tp, last.fn), fmin (last.fp, last.tn)) >= FEWEST_IN_A_BOX;
}

static void
count_people (BdExercise *self)
{
  /* With few who are ill, whole people seldom give the same digits as the odds. */
  double population = self->edition == BD_EDITION_2 && self->pretest < 0.01 ? LARGEST_POPULATION
                                                                            : SMALLEST_POPULATION;

  while (true) {
    const double sick = bd_round (population * self->pretest);

    self->people[0] = split (&self->tests[0], sick, population - sick);
    if (self->n_tests > 1)
      self->people[1] = split (&self->tests[1], self->people[0].tp, self->people[0].fp);
    if (population >= LARGEST_POPULATION || bd_exercise_has_enough_people (self))
      return;
    population *= 10;
  }
}

static BdRoute
exactly (double value)
{
  return (BdRoute){ .value = value, .range = { value, value } };
}

static BdRoute
or_else (BdRoute route, double other)
{
  route.range = (BdRange){ fmin (route.range.low, other), fmax (route.range.high, other) };
  return route;
}

static BdRoute
roughly (double value)
{
  return or_else (or_else (exactly (value), value * BD_ROUNDING_SLACK), value / BD_ROUNDING_SLACK);
}

static BdRoute
as_probability (BdRoute odds)
{
  return (
      BdRoute){ .value = probability_of (odds.value),
                .range = { probability_of (odds.range.low), probability_of (odds.range.high) } };
}

static BdRoute
inverted (BdRoute route)
{
  return (BdRoute){ .value = 1 / route.value,
                    .range = { 1 / route.range.high, 1 / route.range.low } };
}

/* By the formula, or from whole people. */
static BdRoute
odds_after (const BdExercise *self, guint test, int result)
{
  const BdCells cells = bd_cells_with_result (result);

  return or_else (roughly (bd_exercise_odds_after (self, test, result)),
                  bd_counts_sum (self->people[test], cells & BD_CELLS_SICK) /
                      bd_counts_sum (self->people[test], cells & BD_CELLS_WELL));
}

static BdQuestion *
ask (BdExercise *self, BdAsk what, guint test, int result, BdRoute right)
{
  BdQuestion *question = &self->questions[self->n_questions++];

  *question = (BdQuestion){ what, test, result, .right = right };
  return question;
}

static void
add_trap (BdQuestion *question, BdMistake mistake, BdRoute route)
{
  route.mistake = mistake;
  question->traps[question->n_traps++] = route;
}

static void
add_yielding_trap (BdQuestion *question, BdMistake mistake, BdRoute route)
{
  route.yields = true;
  add_trap (question, mistake, route);
}

/* Edition 1 was drawn without regard to these. */
static void
add_later_trap (const BdExercise *self, BdQuestion *question, BdMistake mistake, BdRoute route)
{
  route.yields = self->edition != BD_EDITION_2;
  add_trap (question, mistake, route);
}

static void
add_rates_trap (const BdExercise *self, BdQuestion *question)
{
  const BdTestFacts *test = &self->tests[question->test];

  add_later_trap (self, question, BD_MISTAKE_RATES_DIVIDED,
                  exactly (test->sensitivity / test->specificity));
}

/* Found ÷ false alarms is the odds, so the way that the student is working chooses the name. For a
 * small probability the odds are nearly right. */
static void
add_odds_trap (const BdExercise *self, BdQuestion *question, BdRoute odds)
{
  const BdMistake mistake = self->topic != BD_TOPIC_RATIOS && question->result == BD_POSITIVE
                                ? BD_MISTAKE_FOUND_OVER_ALARMS
                                : BD_MISTAKE_ODDS_AS_PROBABILITY;

  add_yielding_trap (question, mistake, odds);
}

static void
ask_probability (BdExercise *self, BdAsk what, BdRoute odds)
{
  const guint last = self->n_tests - 1;
  const int result = MAX (self->result, BD_POSITIVE);
  const BdCells sick = bd_cells_with_result (result) & BD_CELLS_SICK;
  const double ratio = bd_exercise_ratio (self, last, result);
  const double all_ratios = ratio * (last > 0 ? bd_exercise_ratio (self, 0, BD_POSITIVE) : 1);
  const double joint = self->pretest * bd_exercise_share (self, last, sick) *
                       (last > 0 ? self->tests[0].sensitivity : 1);
  BdQuestion *question = ask (self, what, last, result, as_probability (odds));

  add_trap (question, BD_MISTAKE_SENSITIVITY, exactly (self->tests[last].sensitivity));
  if (result == BD_NEGATIVE)
    add_trap (question, BD_MISTAKE_MISS_RATE, exactly (bd_exercise_share (self, last, sick)));
  add_trap (question, BD_MISTAKE_BASE_RATE, as_probability (roughly (all_ratios)));
  add_trap (question, BD_MISTAKE_JOINT,
            or_else (exactly (joint), bd_counts_sum (self->people[last], sick) /
                                          bd_counts_sum (self->people[0], BD_CELLS_ALL)));
  add_trap (question, BD_MISTAKE_COMPLEMENT, as_probability (inverted (odds)));
  if (last > 0)
    add_trap (question, BD_MISTAKE_FIRST_TEST_DROPPED,
              as_probability (roughly (bd_exercise_odds_before (self, 0) * ratio)));
  else
    add_trap (question, BD_MISTAKE_SWAPPED,
              as_probability (result == BD_POSITIVE ? inverted (odds_after (self, 0, BD_NEGATIVE))
                                                    : odds_after (self, 0, BD_POSITIVE)));
  const BdRoute multiplied = or_else (roughly (self->pretest * all_ratios),
                                      self->pretest * bd_round_fairly (BD_ASK_RATIO, all_ratios));
  /* For a rare condition this is nearly right, so it must stand apart only where it is taught. */
  if (self->topic == BD_TOPIC_RATIOS && multiplied.value < 1)
    add_trap (question, BD_MISTAKE_MULTIPLIED, multiplied);
  else if (what != BD_ASK_GUESS)
    add_yielding_trap (question, BD_MISTAKE_MULTIPLIED, multiplied);
  add_later_trap (self, question, BD_MISTAKE_PRETEST, exactly (self->pretest));
  if (what == BD_ASK_GUESS)
    return;
  add_yielding_trap (question, BD_MISTAKE_INVERTED_RATIO,
                     as_probability (roughly (bd_exercise_odds_before (self, last) / ratio)));
  add_odds_trap (self, question, odds);
  add_rates_trap (self, question);
}

static BdRange
whole_people (BdRange people, double share)
{
  return (BdRange){ floor (people.low * share + 1e-6), ceil (people.high * share - 1e-6) };
}

static void
ask_tree (BdExercise *self, guint test)
{
  const BdCounts people = self->people[test];

  /* The first tree has already given the top half of the second. */
  for (gsize i = test == 0 ? 0 : 2; i < G_N_ELEMENTS (boxes); i++) {
    const BdCells parent = bd_cells_parent (boxes[i]);
    const double share = bd_exercise_share (self, test, boxes[i]);
    const double unrounded = bd_counts_sum (people, parent) * share;
    const BdRoute right = exactly (bd_counts_sum (people, boxes[i]));
    const BdRange whole = whole_people (exactly (bd_counts_sum (people, parent)).range, share);
    BdQuestion *question = ask (self, BD_ASK_PEOPLE, test, BD_PENDING,
                                or_else (or_else (right, whole.low), whole.high));

    question->cells = boxes[i];
    add_trap (question, BD_MISTAKE_OTHER_BRANCH,
              or_else (exactly (bd_counts_sum (people, parent & ~boxes[i])),
                       bd_counts_sum (people, parent) - unrounded));
    /* Of the many who are well, a share of everyone is too near the truth to tell apart. */
    if (parent == BD_CELLS_SICK)
      add_trap (question, BD_MISTAKE_OF_EVERYONE,
                exactly (bd_counts_sum (people, BD_CELLS_ALL) * share));
  }
}

static void
ask_by_odds (BdExercise *self)
{
  const int result = self->result;
  const double ratio = bd_exercise_ratio (self, 0, result);
  const double before = bd_exercise_odds_before (self, 0);
  const double rounded_ratio = bd_round_fairly (BD_ASK_RATIO, ratio);
  const double rounded_before = bd_round_fairly (BD_ASK_ODDS_BEFORE, before);
  const BdRoute after =
      or_else (or_else (or_else (odds_after (self, 0, result), rounded_before * rounded_ratio),
                        before * rounded_ratio),
               rounded_before * ratio);
  BdQuestion *question = ask (self, BD_ASK_RATIO, 0, result, roughly (ratio));

  add_trap (
      question, BD_MISTAKE_OTHER_RATIO,
      roughly (bd_exercise_ratio (self, 0, result == BD_POSITIVE ? BD_NEGATIVE : BD_POSITIVE)));
  add_yielding_trap (question, BD_MISTAKE_INVERTED_RATIO, roughly (1 / ratio));
  add_rates_trap (self, question);
  question = ask (self, BD_ASK_ODDS_BEFORE, 0, result, roughly (before));
  add_trap (question, BD_MISTAKE_NOT_ODDS, exactly (self->pretest));
  add_trap (question, BD_MISTAKE_INVERTED_ODDS, roughly (1 / before));
  question = ask (self, BD_ASK_ODDS_AFTER, 0, result, after);
  add_trap (question, BD_MISTAKE_MULTIPLIED,
            or_else (roughly (self->pretest * ratio), self->pretest * rounded_ratio));
  add_trap (question, BD_MISTAKE_INVERTED_ODDS, inverted (after));
  add_yielding_trap (question, BD_MISTAKE_INVERTED_RATIO, roughly (before / ratio));
  ask_probability (self, BD_ASK_PROBABILITY,
                   or_else (after, bd_round_fairly (BD_ASK_ODDS_AFTER, after.value)));
}

static void
ask_boundary (BdExercise *self, int result)
{
  const BdRoute odds = odds_after (self, 0, result);
  const double rounded = bd_round_finely (BD_ASK_PROBABILITY, probability_of (odds.value));
  const BdRoute as_typed = or_else (odds, rounded / (1 - rounded));

  add_trap (ask (self, BD_ASK_BOUNDARY, 0, result, inverted (as_typed)),
            BD_MISTAKE_INVERTED_BOUNDARY, as_typed);
}

static void
ask_decision (BdExercise *self)
{
  ask_boundary (self, MAX (self->result, BD_POSITIVE));
  if (self->result == BD_PENDING)
    ask_boundary (self, BD_NEGATIVE);
  if (self->trade_off.given != BD_GIVEN_AS_R)
    add_trap (ask (self, BD_ASK_COST_RATIO, 0, self->result, roughly (self->cost_ratio)),
              BD_MISTAKE_HARM_LEFT_OUT, roughly (self->cost_ratio + 1));
  ask (self, BD_ASK_VERDICT, 0, self->result, exactly (bd_exercise_verdict (self)));
}

/* The fewest and the most on one @side of the trees who have the result that @question is about. */
static BdRange
accepted_people (const BdExercise *self, const BdQuestion *question, BdCells side)
{
  BdRange people = whole_people (exactly (bd_counts_sum (self->people[0], BD_CELLS_ALL)).range,
                                 bd_exercise_share (self, 0, side));

  for (guint test = 0; test <= question->test; test++) {
    const int result = test < question->test ? BD_POSITIVE : question->result;

    people =
        whole_people (people, bd_exercise_share (self, test, bd_cells_with_result (result) & side));
  }
  return people;
}

/* Edition 1 may rest on so few people that this would let a clearly wrong answer pass. */
static void
accept_rounded_counts (BdExercise *self)
{
  for (guint i = 0; i < self->n_questions; i++) {
    BdQuestion *question = &self->questions[i];

    if (question->ask != BD_ASK_PROBABILITY && question->ask != BD_ASK_ODDS_AFTER &&
        question->ask != BD_ASK_BOUNDARY)
      continue;

    const BdRange sick = accepted_people (self, question, BD_CELLS_SICK);
    const BdRange well = accepted_people (self, question, BD_CELLS_WELL);
    if (sick.low == 0 || well.low == 0)
      continue;

    const BdRoute odds = or_else (exactly (sick.low / well.high), sick.high / well.low);
    const BdRoute counted = question->ask == BD_ASK_PROBABILITY ? as_probability (odds)
                            : question->ask == BD_ASK_BOUNDARY  ? inverted (odds)
                                                                : odds;
    question->right = or_else (or_else (question->right, counted.range.low), counted.range.high);
  }
}

static bool
is_named_by_odds (BdMistake mistake)
{
  return mistake == BD_MISTAKE_MULTIPLIED || mistake == BD_MISTAKE_INVERTED_RATIO ||
         mistake == BD_MISTAKE_ODDS_AS_PROBABILITY;
}

BdMistake
bd_exercise_mark (const BdExercise *self, const BdQuestion *question, double answer)
{
  if (self->edition != BD_EDITION_2 ||
      (question->ask != BD_ASK_GUESS && question->ask != BD_ASK_PROBABILITY))
    return bd_mark (question, answer);

  const double specificity = self->tests[question->test].specificity;
  BdQuestion taught = *question;

  taught.n_traps = 0;
  for (guint i = 0; i < question->n_traps; i++) {
    const BdRoute trap = question->traps[i];

    if (bd_exercise_knows_odds (self) || !is_named_by_odds (trap.mistake))
      add_trap (&taught, trap.mistake, trap);
    else if (trap.mistake == BD_MISTAKE_ODDS_AS_PROBABILITY)
      add_trap (&taught, BD_MISTAKE_MISSED_OVER_CLEARED, trap);
  }
  add_trap (&taught, BD_MISTAKE_SPECIFICITY, exactly (specificity));
  add_trap (&taught, BD_MISTAKE_ALARM_RATE, exactly (bd_complement (specificity)));
  if (question->test > 0)
    add_trap (&taught, BD_MISTAKE_SECOND_TEST_DROPPED,
              as_probability (odds_after (self, 0, BD_POSITIVE)));
  return bd_mark (&taught, answer);
}

void
bd_exercise_pose (BdExercise *self)
{
  count_people (self);

  const BdRoute odds = odds_after (self, self->n_tests - 1, MAX (self->result, BD_POSITIVE));
  self->n_questions = 0;
  ask_probability (self, BD_ASK_GUESS, odds);
  ask_tree (self, 0);
  if (self->n_tests > 1) {
    ask (self, BD_ASK_POSITIVES, 0, BD_POSITIVE,
         exactly (bd_counts_sum (self->people[0], BD_CELLS_POSITIVE)));
    ask_tree (self, 1);
  }

  if (self->topic == BD_TOPIC_RATIOS)
    ask_by_odds (self);
  else
    ask_probability (self, BD_ASK_PROBABILITY, odds);

  if (!isnan (self->cost_ratio))
    ask_decision (self);
  if (self->edition != BD_EDITION_2)
    return;
  accept_rounded_counts (self);
  for (guint i = 0; i < self->n_questions; i++)
    bd_question_make_strict (&self->questions[i]);
}
