#include "text/teaching/bd-givens.h"

#include "core/common/bd-odds.h"
#include "text/case/bd-headline-text.h"
#include "text/common/bd-sums.h"

static BdEstimate
start_of (const BdAssessment *assessment)
{
  return assessment->n_finished > 1 ? bd_lecture_step (assessment)->before : assessment->pretest;
}

BdNumeral
bd_given_probability (const BdAssessment *assessment, int digits)
{
  const BdEstimate start = start_of (assessment);

  return assessment->n_finished > 1 && bd_overstates_certainty (start)
             ? bd_percent_hedged (start)
             : bd_percent_given_finer (start.value, digits);
}

BdNumeral
bd_slide_answer (const BdAssessment *assessment)
{
  return bd_lecture_step (assessment)->test->result == BD_PENDING
             ? bd_percent_hedged (bd_lecture_answer (assessment))
             : bd_headline_value (assessment);
}

/* A bound is no number to work from, so it is taken as exact. */
static double
as_read (double probability, int digits)
{
  const double read = bd_as_read (bd_percent_given_finer (probability, digits)) / 100;

  return isnan (read) ? probability : read;
}

static bool
gives_count (double people, double share, int digits)
{
  return bd_round (people * as_read (share, digits)) == bd_round (people * share);
}

/* @sick and @well are in proportion to those who get one result. No digits lead to a bound. */
static bool
gives_answer (double sick, double well, BdEstimate exact, BdNumeral written)
{
  const double worked = sick / (sick + well);

  return isnan (bd_as_read (written)) || bd_overstates_certainty (exact) ||
         (g_str_equal (bd_percent (worked).text, bd_percent (exact.value).text) &&
          bd_rounds_to (100 * worked, written));
}

static bool
are_enough (const BdAssessment *assessment, int digits)
{
  const BdStep *step = bd_lecture_step (assessment);
  const BdFrequencies tree = bd_lecture_people (assessment);
  const double p = as_read (start_of (assessment).value, digits);

  if (!gives_count (tree.population, start_of (assessment).value, digits))
    return false;
  if (step == NULL)
    return true;

  const int result = step->test->result;
  const BdEstimate answer = bd_lecture_answer (assessment);
  const BdNumeral written = bd_slide_answer (assessment);
  if (!bd_test_is_binary (step->test))
    return result == BD_PENDING ||
           gives_answer (
               p * bd_as_read (bd_ratio_given (bd_test_ratio (step->test, result).value, digits)),
               1 - p, answer, written);

  const double sensitivity = bd_sensitivity (&step->accuracy).value;
  const double specificity = bd_specificity (&step->accuracy).value;
  const double se = as_read (sensitivity, digits);
  const double sp = as_read (specificity, digits);
  const BdEstimate if_negative = step->given[BD_NEGATIVE];

  return gives_count (bd_counts_sum (tree.people, BD_CELLS_SICK), sensitivity, digits) &&
         gives_count (bd_counts_sum (tree.people, BD_CELLS_WELL), specificity, digits) &&
         (result == BD_NEGATIVE || gives_answer (p * se, (1 - p) * (1 - sp), answer, written)) &&
         (result == BD_POSITIVE ||
          gives_answer (p * (1 - se), (1 - p) * sp, if_negative,
                        result == BD_NEGATIVE ? written : bd_percent (if_negative.value)));
}

int
bd_givens_digits (const BdAssessment *assessment)
{
  for (int digits = 0; digits <= BD_MOST_EXTRA_DIGITS; digits++)
    if (are_enough (assessment, digits))
      return digits;
  /* A result that lies half way between two roundings is reached by none, but missed narrowly. */
  return 2;
}
