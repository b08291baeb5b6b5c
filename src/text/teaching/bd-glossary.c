#include "text/teaching/bd-glossary.h"

#include "core/common/bd-odds.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-judge-text.h"
#include "text/case/bd-people-text.h"
#include "text/case/bd-verdict-text.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  const char *definition;
} terms[BD_N_TERMS] = {
  [BD_TERM_PRETEST] = { N_ ("Pre-test probability (prevalence)"),
                        N_ ("How likely the condition is before any result is known: the share of "
                            "similar people in this setting who have it. Also called the base rate "
                            "or the prior.") },
  [BD_TERM_SENSITIVITY] = { N_ ("Sensitivity"), N_ ("Of the people who have the condition, the "
                                                    "share who test positive. It does not say how "
                                                    "likely a positive result is to be right.") },
  [BD_TERM_SPECIFICITY] = { N_ ("Specificity"),
                            N_ ("Of the people who do not have the condition, the share who test "
                                "negative. The rest get a false alarm.") },
  [BD_TERM_FALSE_POSITIVE_RATE] = { N_ ("False positive rate"),
                                    N_ ("Of the people who do not have the condition, the share "
                                        "who test positive: 1 − specificity. It is not the share "
                                        "of positive results that are wrong.") },
  [BD_TERM_CUT_OFF] = { N_ ("Cut-off"), N_ ("The score or measurement from which a result counts "
                                            "as positive. Moving it to find more people with the "
                                            "condition also raises more false alarms.") },
  [BD_TERM_ROC] = { N_ ("ROC curve"), N_ ("Sensitivity against the false positive rate, at every "
                                          "cut-off. The area under it is 0.5 for a test that is no "
                                          "better than chance, and 1 for a perfect one.") },
  [BD_TERM_FREQUENCIES] = { N_ ("Natural frequencies"),
                            N_ ("Probabilities told as whole people out of one crowd, as in the "
                                "tree, so that the answer is one count divided by another.") },
  [BD_TERM_TP] = { N_ ("True positive"),
                   N_ ("Someone who has the condition and tests positive: found.") },
  [BD_TERM_FN] = { N_ ("False negative"),
                   N_ ("Someone who has the condition but tests negative: missed.") },
  [BD_TERM_FP] = { N_ ("False positive"), N_ ("Someone who does not have the condition but tests "
                                              "positive: a false alarm.") },
  [BD_TERM_TN] = { N_ ("True negative"),
                   N_ ("Someone who does not have the condition and tests negative: cleared.") },
  [BD_TERM_PPV] = { N_ ("Positive predictive value (PPV)"),
                    N_ ("Of the people who test positive, the share who have the condition. It "
                        "falls as the condition gets rarer.") },
  [BD_TERM_NPV] = { N_ ("Negative predictive value (NPV)"),
                    N_ ("Of the people who test negative, the share who do not have the condition. "
                        "It falls as the condition gets more common.") },
  [BD_TERM_ODDS] = { N_ ("Odds"),
                     N_ ("The people who have the condition set against those who do not, rather "
                         "than against everybody. A probability of 1 in 5 is odds of 1 : 4.") },
  [BD_TERM_LR_POSITIVE] = { N_ ("Positive likelihood ratio (LR+)"),
                            N_ ("How many times as common a positive result is with the condition "
                                "as without it: sensitivity ÷ (1 − specificity). It multiplies the "
                                "odds, not the probability.") },
  [BD_TERM_LR_NEGATIVE] = { N_ ("Negative likelihood ratio (LR−)"),
                            N_ ("How many times as common a negative result is with the condition "
                                "as without it: (1 − sensitivity) ÷ specificity. The nearer to 0, "
                                "the better it rules the condition out.") },
  [BD_TERM_BAYES] = { N_ ("Bayes’ rule"),
                      N_ ("How a result changes a probability: the odds after it are the odds "
                          "before it times its likelihood ratio. Counting people in the tree gives "
                          "the same answer.") },
  [BD_TERM_POSTTEST] = { N_ ("Post-test probability"),
                         N_ ("How likely the condition is once the results are known. Also called "
                             "the posterior.") },
  /* xgettext:no-c-format */
  [BD_TERM_INTERVAL] = { N_ ("95% interval"),
                         N_ ("The range of values that fit the studies behind a figure; smaller "
                             "studies give a wider one. This confidence interval allows for "
                             "chance, but not for a biased study or a different kind of "
                             "patient.") },
  [BD_TERM_RATIO] = { N_ ("Cost ratio (r)"), NULL },
  [BD_TERM_NNT] = { N_ ("Number needed to treat (NNT)"),
                    N_ ("How many people with the condition must be treated for one to be helped. "
                        "The benefit B is 1 ÷ NNT.") },
  [BD_TERM_NNH] = { N_ ("Number needed to harm (NNH)"),
                    N_ ("How many people are treated for each one who is harmed. The harm H is 1 ÷ "
                        "NNH. If one person harmed weighs as much as one helped, r = (B − H) ÷ "
                        "H.") },
  [BD_TERM_BOUNDARY] = { N_ ("Boundary (r*)"),
                         N_ ("The cost ratio at which acting and waiting cost the same: (1 − p) ÷ "
                             "p, where p is the probability. Above it acting costs less than "
                             "waiting, and below it more.") },
  [BD_TERM_THRESHOLD] = { N_ ("Threshold probability (p*)"),
                          N_ ("The probability at which acting and waiting cost the same: 1 ÷ (1 + "
                              "r). Above it acting costs less than waiting.") },
  [BD_TERM_EXPECTED_COST] = { N_ ("Expected cost"),
                              N_ ("What a choice would cost on average over many people like this "
                                  "one: the cost of each mistake times its probability. A cost is "
                                  "any harm, not only money.") },
  [BD_TERM_NET_BENEFIT] = { N_ ("Net benefit"),
                            N_ ("What acting on a test gains for each person tested: the share who "
                                "are true positives, less the share who are false positives "
                                "divided by r. Compare it with acting on everyone, and with acting "
                                "on no one, which scores 0.") },
  [BD_TERM_TEST_ZONE] = { N_ ("Test zone"),
                          N_ ("The cost ratios for which a test that is not done yet is worth "
                              "doing, because its result could change the decision by enough to "
                              "outweigh any harm of testing.") },
  [BD_TERM_ROBUST] = { N_ ("Robust"),
                       /* xgettext:no-c-format */
                       N_ ("A verdict is robust if it is to wait, test or act, and stays the same "
                           "at both ends of the probability’s 95% interval.") },
};

const char *
bd_term_name (BdTerm term)
{
  return _ (terms[term].name);
}

const char *
bd_term_definition (BdTerm term)
{
  return term == BD_TERM_RATIO ? bd_ratio_definition () : _ (terms[term].definition);
}

static char *
ratio_example (const BdStep *step, int result)
{
  const double ratio = step->accuracy.ratio[result].value;

  if (isnan (ratio))
    return NULL;
  return g_strdup_printf (result == BD_POSITIVE
                              ? _ ("A positive result multiplies the odds by %s.")
                              : _ ("A negative result multiplies the odds by %s."),
                          bd_ratio_given (ratio, 0).text);
}

static char *
predictive_example (const BdStep *step, int result)
{
  if (isnan (step->predictive[result].value))
    return NULL;
  /* Translators: a percentage, or "at least 28%". */
  return g_strdup_printf (result == BD_POSITIVE
                              ? _ ("A positive result is right in %s of those who get one.")
                              : _ ("A negative result is right in %s of those who get one."),
                          bd_percent_hedged (step->predictive[result]).text);
}

static char *
frequencies_example (const BdCase *inputs, const BdStep *step)
{
  g_autofree char *crowd = bd_people_explain (inputs, &step->frequencies, BD_CELLS_ALL);
  g_autofree char *fraction =
      bd_people_fraction (inputs, step, MAX (step->test->result, BD_POSITIVE), true);

  return g_strdup_printf ("%s %s.", crowd, fraction);
}

/* For a test with two outcomes. */
static char *
test_example (BdTerm term, const BdCase *inputs, const BdStep *step)
{
  static const BdCells cells[] = { [BD_TERM_TP] = BD_CELLS_TP,
                                   [BD_TERM_FN] = BD_CELLS_FN,
                                   [BD_TERM_FP] = BD_CELLS_FP,
                                   [BD_TERM_TN] = BD_CELLS_TN };
  const BdFrequencies *people = &step->frequencies;

  if (term == BD_TERM_SENSITIVITY)
    /* Translators: a percentage, and a condition. */
    return g_strdup_printf (_ ("%s of those with %s test positive."),
                            bd_percent_given (bd_sensitivity (&step->accuracy).value).text,
                            bd_condition_name (inputs).text);
  if (term == BD_TERM_SPECIFICITY)
    /* Translators: a percentage, and a condition. */
    return g_strdup_printf (_ ("%s of those without %s test negative."),
                            bd_percent_given (bd_specificity (&step->accuracy).value).text,
                            bd_condition_name (inputs).text);
  if (term == BD_TERM_FALSE_POSITIVE_RATE)
    /* Translators: a percentage, and a condition. */
    return g_strdup_printf (
        _ ("%s of those without %s test positive."),
        bd_percent_given (bd_complement (bd_specificity (&step->accuracy).value)).text,
        bd_condition_name (inputs).text);
  if (term == BD_TERM_FREQUENCIES)
    return frequencies_example (inputs, step);
  if (term == BD_TERM_TP || term == BD_TERM_FN || term == BD_TERM_FP || term == BD_TERM_TN)
    return bd_people_explain (inputs, people, cells[term]);
  if (term == BD_TERM_PPV || term == BD_TERM_NPV)
    return predictive_example (step, term == BD_TERM_PPV ? BD_POSITIVE : BD_NEGATIVE);
  if (term == BD_TERM_LR_POSITIVE || term == BD_TERM_LR_NEGATIVE)
    return ratio_example (step, term == BD_TERM_LR_POSITIVE ? BD_POSITIVE : BD_NEGATIVE);
  return NULL;
}

static char *
expected_cost_example (const BdAssessment *assessment, double ratio)
{
  const BdChoices costs = bd_choices (assessment->probability.value, ratio, NULL);
  const int digits = bd_ratio_digits_apart (costs.wait, costs.act);

  if (!isfinite (costs.wait))
    return NULL;
  return g_strdup_printf (_ ("Waiting costs %s and acting %s, counted in needless actions."),
                          bd_ratio_finer (costs.wait, digits).text,
                          bd_ratio_finer (costs.act, digits).text);
}

static char *
cost_example (BdTerm term, const BdAssessment *assessment, BdRange ratio)
{
  g_autofree char *phrase = bd_ratio_phrase (ratio, bd_verdict_digits (assessment));
  const double threshold = bd_threshold_from_ratio (ratio.low);
  const double probability = assessment->probability.value;

  if (term == BD_TERM_RATIO)
    /* Translators: "r = 3" or "r from 1 to 15". */
    return ratio.low == 0 && isinf (ratio.high)
               ? NULL
               : g_strdup_printf (_ ("You have given %s."), phrase);
  if (ratio.low != ratio.high)
    return NULL;
  if (term == BD_TERM_THRESHOLD)
    /* Translators: "With r = 3, p* is 25%; the probability is 34%." */
    return g_strdup_printf (_ ("With %s, p* is %s; the probability is %s."), phrase,
                            bd_percent_beside (threshold, probability).text,
                            bd_percent_beside (probability, threshold).text);
  return term == BD_TERM_EXPECTED_COST ? expected_cost_example (assessment, ratio.low) : NULL;
}

static char *
interval_example (BdTerm term, const BdAssessment *assessment)
{
  const BdEstimate probability = assessment->probability;

  if (!bd_has_interval (probability) ||
      (term == BD_TERM_INTERVAL && bd_pretest_is_range (&assessment->inputs->pretest)) ||
      (term == BD_TERM_ROBUST && assessment->robustness == BD_ROBUSTNESS_UNKNOWN))
    return NULL;
  return g_strdup_printf (term == BD_TERM_INTERVAL
                              ? _ ("The probability’s interval runs from %s to %s.")
                          : assessment->robustness == BD_ROBUSTNESS_HOLDS
                              ? _ ("This verdict is robust from %s to %s.")
                              : _ ("This verdict is not robust from %s to %s."),
                          bd_percent_beside (probability.low, probability.high).text,
                          bd_percent_beside (probability.high, probability.low).text);
}

static char *
case_example (BdTerm term, const BdAssessment *assessment)
{
  const BdName condition = bd_condition_name (assessment->inputs);
  const double pretest = assessment->pretest.value;

  if (term == BD_TERM_PRETEST && bd_start_is_shared (assessment->inputs))
    return bd_start_sentence (assessment);
  if (term == BD_TERM_PRETEST)
    return g_strdup_printf (_ ("Before testing, the probability of %s is %s."), condition.text,
                            bd_percent_given (pretest).text);
  if (term == BD_TERM_ODDS)
    return g_strdup_printf (_ ("The pre-test probability of %s is odds of %s."),
                            bd_percent_given (pretest).text, bd_odds (pretest).text);
  if (term == BD_TERM_POSTTEST)
    return assessment->n_finished == 0
               ? NULL
               : g_strdup_printf (_ ("The probability of %s was %s, and is now %s."),
                                  condition.text, bd_percent_given (pretest).text,
                                  bd_headline_value (assessment).text);
  if (term == BD_TERM_BOUNDARY)
    return g_strdup_printf (
        _ ("At a probability of %s, r* is %s."), bd_percent (assessment->probability.value).text,
        bd_ratio_finer (assessment->boundary.value, bd_verdict_digits (assessment)).text);
  if (term == BD_TERM_TEST_ZONE)
    return bd_edges_have_test_zone (assessment->edges) ? bd_boundary_sentence (assessment) : NULL;
  if (term == BD_TERM_INTERVAL || term == BD_TERM_ROBUST)
    return interval_example (term, assessment);
  return NULL;
}

/* Takes @example, and says whose it is if there are several that it could be about. */
static char *
attribute (char *example, BdName name, guint count)
{
  if (example == NULL || count == 1)
    return example;

  g_autofree char *bare = example;
  /* Translators: the name of a test or of a consideration, and a sentence about it. */
  return g_strdup_printf (C_ ("glossary", "%s: %s"), bd_capitalized (name.text).text, bare);
}

/* Whether the example would state what the case's page withholds or doubts. */
static bool
is_withheld (BdTerm term, const BdAssessment *assessment)
{
  if (term == BD_TERM_POSTTEST || term == BD_TERM_INTERVAL)
    return bd_headline_is_in_doubt (assessment);
  return assessment->withheld && (term == BD_TERM_BOUNDARY || term == BD_TERM_THRESHOLD ||
                                  term == BD_TERM_EXPECTED_COST || term == BD_TERM_TEST_ZONE);
}

char *
bd_term_example (BdTerm term, const BdAssessment *assessment, guint test, guint cost)
{
  if (is_withheld (term, assessment))
    return NULL;

  const BdCase *inputs = assessment->inputs;
  char *example = case_example (term, assessment);

  if (example == NULL && test < assessment->n_steps &&
      bd_test_is_binary (assessment->steps[test].test))
    example = attribute (test_example (term, inputs, &assessment->steps[test]),
                         bd_test_name (inputs, test), assessment->n_steps);
  if (example == NULL && cost < assessment->n_weighings)
    example = attribute (cost_example (term, assessment, assessment->weighings[cost].ratio),
                         bd_cost_name (inputs, cost), assessment->n_weighings);
  return example;
}

char *
bd_term_examples_source (const BdCase *inputs)
{
  /* Translators: the name of a case. */
  return g_strdup_printf (_ ("Examples from your case: %s"), bd_case_name (inputs).text);
}
