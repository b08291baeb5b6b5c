#include "text/teaching/bd-lecture-text.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-people-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-sums.h"
#include "text/teaching/bd-decision-slide-text.h"

#include <glib/gi18n.h>

/* The test's name in brackets, where it needs no article. Empty for a lone test without a name. */
static BdName
test_aside (const BdAssessment *assessment)
{
  const guint index = bd_assessment_main_step (assessment);
  BdName aside = { "" };

  if (assessment->n_steps > 1 || !bd_is_blank (bd_case_test (assessment->inputs, index)->name))
    g_snprintf (aside.text, sizeof aside.text, " (%s)",
                bd_test_name (assessment->inputs, index).text);
  return aside;
}

static char *
after_earlier_results (const BdAssessment *assessment)
{
  const BdCase *inputs = assessment->inputs;
  const guint earlier = assessment->n_finished - 1;
  guint index = 0;

  while (bd_case_test (inputs, index)->result == BD_PENDING)
    index++;
  if (earlier > 1)
    return g_strdup_printf (_ ("of people with the same earlier results have %s"),
                            bd_condition_name (inputs).text);
  /* Translators: the name of a test, its result, and a condition. */
  return g_strdup_printf (
      _ ("of people with the first result (%s: %s) have %s"), bd_test_name (inputs, index).text,
      bd_result_name (bd_case_test (inputs, index), bd_case_test (inputs, index)->result).text,
      bd_condition_name (inputs).text);
}

static BdFact
ratio_fact (const BdTest *test, int result, int digits)
{
  return (BdFact){ bd_ratio_given (bd_test_ratio (test, result).value, digits),
                   g_strdup_printf (_ ("is the likelihood ratio of “%s”"),
                                    bd_result_name (test, result).text) };
}

guint
bd_lecture_facts (const BdAssessment *assessment, BdFact facts[BD_MAX_FACTS])
{
  const BdStep *step = bd_lecture_step (assessment);
  const BdName condition = bd_condition_name (assessment->inputs);
  const int digits = bd_givens_digits (assessment);
  guint count = 0;

  facts[count++] =
      (BdFact){ bd_given_probability (assessment, digits),
                assessment->n_finished > 1
                    ? after_earlier_results (assessment)
                    : g_strdup_printf (_ ("of people like this patient have %s"), condition.text) };

  if (step != NULL && bd_test_is_binary (step->test)) {
    const bool overlaps = step->test != step->entered;

    facts[count++] =
        (BdFact){ bd_percent_given_finer (bd_sensitivity (&step->accuracy).value, digits),
                  g_strdup (overlaps ? _ ("of those with it test positive, given the overlap")
                                     : _ ("of those with it test positive (sensitivity)")) };
    facts[count++] =
        (BdFact){ bd_percent_given_finer (bd_specificity (&step->accuracy).value, digits),
                  g_strdup (overlaps ? _ ("of those without it test negative, given the overlap")
                                     : _ ("of those without it test negative (specificity)")) };
  } else if (step != NULL && step->test->result != BD_PENDING) {
    facts[count++] = ratio_fact (step->test, step->test->result, digits);
  } else if (step != NULL) {
    /* These two bound the test zone. */
    const int alarming = bd_test_most_alarming (step->test);
    const int reassuring = bd_test_most_reassuring (step->test);

    facts[count++] = ratio_fact (step->test, alarming, digits);
    if (reassuring != alarming)
      facts[count++] = ratio_fact (step->test, reassuring, digits);
  }
  return count;
}

char *
bd_lecture_question (const BdAssessment *assessment)
{
  const BdStep *step = bd_lecture_step (assessment);
  const BdName condition = bd_condition_name (assessment->inputs);

  if (step == NULL)
    return g_strdup_printf (_ ("Is that enough for %s?"), bd_action_name (assessment->inputs).text);

  const BdName aside = test_aside (assessment);
  if (!bd_test_is_binary (step->test) && step->test->result == BD_PENDING) {
    g_autofree char *costs = bd_given_costs (assessment);

    if (costs != NULL)
      /* Translators: “ (name of the test)” or nothing, and then “r = 5” or “r from 1 to 3”. */
      return g_strdup_printf (_ ("Is the test%s worth doing, with %s?"), aside.text, costs);
    /* Translators: in these, a %s with no space before it is “ (name of the test)” or nothing. */
    return g_strdup_printf (_ ("Is the test%s worth doing?"), aside.text);
  }
  if (!bd_test_is_binary (step->test))
    return g_strdup_printf (_ ("The result is “%s”%s.\nHow likely is %s?"),
                            bd_result_name (step->test, step->test->result).text, aside.text,
                            condition.text);
  return g_strdup_printf (
      step->test->result == BD_NEGATIVE ? _ ("This patient tests negative%s.\nHow likely is %s?")
      : step->test->result == BD_POSITIVE
          ? _ ("This patient tests positive%s.\nHow likely is %s?")
          : _ ("Suppose that this patient tests positive%s.\nHow likely is %s?"),
      aside.text, condition.text);
}

static bool
supposes_a_result (const BdStep *step)
{
  return step != NULL && bd_test_is_binary (step->test) && step->test->result == BD_PENDING;
}

static char *
opening_title (const BdCase *inputs)
{
  if (!bd_is_blank (inputs->title) || bd_is_blank (inputs->setting))
    return g_strdup (bd_case_name (inputs).text);
  return g_strdup_printf ("%s · %s", bd_case_name (inputs).text,
                          bd_name (inputs->setting, "").text);
}

static char *
choice_title (const BdAssessment *assessment)
{
  const BdNumeral probability =
      assessment->n_finished == 0 ? bd_given_probability (assessment, bd_givens_digits (assessment))
                                  : bd_headline_value (assessment);
  g_autofree char *costs = bd_given_costs (assessment);
  g_autoptr (GString) givens = g_string_new (probability.text);

  if (costs != NULL)
    bd_say (givens, "(%s)", costs);
  return g_strdup_printf (supposes_a_result (bd_lecture_step (assessment))
                              ? _ ("Back at %s: wait, test or act?")
                              : _ ("At %s: wait, test or act?"),
                          givens->str);
}

char *
bd_slide_title (const BdAssessment *assessment, BdSlide slide)
{
  const BdStep *step = bd_lecture_step (assessment);
  const BdName condition = bd_condition_name (assessment->inputs);
  const double people = bd_lecture_people (assessment).population;

  switch (slide) {
  case BD_SLIDE_QUESTION:
    return opening_title (assessment->inputs);
  case BD_SLIDE_PEOPLE:
    if (assessment->n_finished > 1)
      return g_strdup_printf (assessment->n_finished > 2
                                  ? _ ("A new group: %s people who all had the earlier results")
                                  : _ ("A new group: %s people who all had the first result"),
                              bd_count (people).text);
    return g_strdup_printf (_ ("Imagine %s people like this patient"), bd_count (people).text);
  case BD_SLIDE_CONDITION:
    return g_strdup_printf (_ ("Who has %s?"), condition.text);
  case BD_SLIDE_RESULTS:
    return g_strdup (bd_step_has_level_counts (step)
                         ? _ ("All of them take the test. Who gets which result?")
                         : _ ("All of them take the test. Who tests positive?"));
  case BD_SLIDE_FRACTION:
    if (step != NULL && !bd_test_is_binary (step->test))
      return g_strdup_printf (_ ("This patient is one of those with the result “%s”"),
                              bd_result_name (step->test, step->test->result).text);
    if (supposes_a_result (step))
      return g_strdup (_ ("Suppose that this patient tests positive"));
    return g_strdup (step != NULL && step->test->result == BD_NEGATIVE
                         ? _ ("This patient is one of those who test negative")
                         : _ ("This patient is one of those who test positive"));
  case BD_SLIDE_TABLE:
    return g_strdup (_ ("The same people, in a cross table"));
  case BD_SLIDE_FORMULA:
    return g_strdup (_ ("The same answer, by Bayes’ rule"));
  case BD_SLIDE_NOMOGRAM:
    return g_strdup (_ ("The same answer, with a ruler"));
  case BD_SLIDE_ANSWER:
    return supposes_a_result (step)
               ? g_strdup_printf (_ ("probability of %s after a positive result%s"), condition.text,
                                  test_aside (assessment).text)
               : bd_headline_title (assessment);
  case BD_SLIDE_BOUNDARY:
    if (assessment->next_pending != NULL)
      return choice_title (assessment);
    /* Translators: %s is a sign and a percentage, such as "= 34%". */
    return g_strdup_printf (_ ("Is p %s enough to act on?"),
                            bd_after_sign ("=", bd_headline_value (assessment)).text);
  case BD_SLIDE_VERDICT:
    return assessment->verdict == BD_VERDICT_NONE && !assessment->withheld
               ? g_strdup (_ ("So it depends on what is at stake"))
               : bd_verdict_title (assessment);
  case BD_SLIDE_PLAN:
    return g_strdup (_ ("What happens to people like this patient?"));
  case BD_SLIDE_RIVALS:
    return g_strdup (_ ("Would another way do better?"));
  case BD_SLIDE_SETTINGS:
  case BD_N_SLIDES:
    break;
  }
  return g_strdup (_ ("The same test means something else elsewhere"));
}

/* The counts behind the answer, which stands above them. */
static char *
answer_text (const BdAssessment *assessment, const BdStep *step)
{
  const int result = step->test->result == BD_NEGATIVE ? BD_NEGATIVE : BD_POSITIVE;
  const BdCells whole = bd_cells_with_result (result);
  const BdEstimate answer = step->given[result];
  const BdNumeral counted = bd_people_percent (&step->frequencies, whole & BD_CELLS_SICK, whole);
  const bool is_hedged = bd_overstates_certainty (answer);
  g_autofree char *fraction = bd_people_fraction (assessment->inputs, step, result, is_hedged);
  GString *text = g_string_append_c (g_string_new (fraction), '.');

  if (!is_hedged && !isnan (bd_as_read (counted)) &&
      !bd_people_agree (&step->frequencies, whole & BD_CELLS_SICK, whole, answer.value,
                        bd_percent (answer.value)))
    bd_say (text, _ ("Rounding to whole people makes that %s."), counted.text);
  if (supposes_a_result (step) && !isnan (step->given[BD_NEGATIVE].value))
    bd_say (g_string_append_c (text, '\n'), _ ("A negative result would give %s."),
            bd_percent_hedged (step->given[BD_NEGATIVE]).text);
  return g_string_free (text, FALSE);
}

/* Tells no more of a tree with levels than the slide has revealed. */
static char *
level_tree_text (const BdAssessment *assessment, BdSlide slide)
{
  const BdCase *inputs = assessment->inputs;
  const BdLevelSplit split = bd_level_split (bd_lecture_step (assessment), inputs->population);
  const BdStep step = bd_level_split_step (&split);

  if (slide == BD_SLIDE_PEOPLE)
    return bd_people_explain (inputs, &step.frequencies, BD_CELLS_ALL);
  if (slide == BD_SLIDE_CONDITION)
    return bd_people_share (inputs, &step.frequencies);

  g_autofree char *whole = bd_people_describe_levels (inputs, &split);
  g_autofree char *answered = bd_people_fraction (inputs, &step, BD_POSITIVE, true);
  g_autofree char *fraction = bd_people_fraction (inputs, &step, BD_POSITIVE, false);
  GString *text = g_string_new (whole);

  g_string_replace (text, answered, fraction, 1);
  return g_string_free (text, FALSE);
}

char *
bd_slide_text (const BdAssessment *assessment, BdSlide slide)
{
  const BdStep *step = bd_lecture_step (assessment);

  if (slide >= BD_SLIDE_PEOPLE && slide <= BD_SLIDE_FRACTION && bd_step_has_level_counts (step))
    return level_tree_text (assessment, slide);
  if (slide == BD_SLIDE_ANSWER && bd_test_is_binary (step->test))
    return answer_text (assessment, step);
  if (slide == BD_SLIDE_ANSWER)
    return bd_headline_detail (assessment);
  if (slide == BD_SLIDE_BOUNDARY)
    return bd_boundary_slide_text (assessment);
  return slide == BD_SLIDE_VERDICT ? bd_verdict_slide_text (assessment) : NULL;
}

const char *
bd_dial_name (BdDial dial)
{
  static const char *const names[BD_N_DIALS] = {
    [BD_DIAL_PREVALENCE] = N_ ("Prevalence"),
    [BD_DIAL_SENSITIVITY] = N_ ("Sensitivity"),
    [BD_DIAL_SPECIFICITY] = N_ ("Specificity"),
    [BD_DIAL_RATIO] = N_ ("Cost ratio"),
  };

  return _ (names[dial]);
}

const char *
bd_dial_label (const BdAssessment *assessment, BdDial dial)
{
  /* Translators: the prevalence, where later slides start from the probability after a result. */
  return dial == BD_DIAL_PREVALENCE && assessment->n_finished > 1 ? _ ("Before any test")
                                                                  : bd_dial_name (dial);
}
