#include "text/case/bd-form-text.h"

#include "core/case/bd-judge.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-input-error-text.h"
#include "text/case/bd-judge-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-ratio-text.h"
#include "text/case/bd-report-text.h"
#include "text/common/bd-numeral.h"
#include "text/common/bd-parse.h"

#include <glib/gi18n.h>

static BdNumeral
text_with_sign (double probability)
{
  BdNumeral numeral = bd_editable_numeral (BD_KIND_PROBABILITY, probability);

  g_strlcat (numeral.text, "%", sizeof numeral.text);
  return numeral;
}

char *
bd_echo (const char *typed, BdKind kind, double value)
{
  const bool is_probability = kind == BD_KIND_PROBABILITY;
  const BdNumeral reading = bd_reading (is_probability ? 100 * value : value);
  g_autofree char *whole = g_strconcat (reading.text, is_probability ? "%" : "", NULL);
  g_autoptr (GString) given = g_string_new (typed);

  g_string_replace (given, "-", "−", 0);
  if (isnan (value) || g_str_equal (given->str, reading.text) || g_str_equal (given->str, whole))
    return NULL;

  /* A proportion such as 1 in 3 has digits that nobody typed. */
  const bool is_proportion = !bd_is_bare_number (typed) && strchr (typed, '%') == NULL;
  const bool looks_certain = value < 1 && g_str_equal (reading.text, "100");

  if (is_probability && (is_proportion || looks_certain))
    return g_strdup_printf (_ ("Read as %s"), text_with_sign (value).text);
  return g_strdup_printf (_ ("Read as %s"), whole);
}

double
bd_likely_meant (const char *typed, const BdField *field, double value)
{
  const bool is_accuracy = field == &bd_field_sensitivity || field == &bd_field_specificity;
  const bool in_doubt =
      is_accuracy ? value > 0 : field == &bd_field_pretest && value >= 0.0001 && value < 0.01;
  double meant = NAN;

  /* On the command line a bare number is a fraction, which is the reading in question. */
  if (in_doubt && value <= 0.01 && bd_is_bare_number (typed))
    bd_parse_number (typed, BD_KIND_PROBABILITY, BD_SYNTAX_COMMAND_LINE, &meant, NULL);
  return meant;
}

bool
bd_typed_counts (const char *typed, double *cases, double *total)
{
  double parts[2];

  if (!bd_parse_proportion (typed, parts))
    return false;

  *cases = parts[0];
  *total = parts[1];
  /* "1 in 1000" and "3 per 100,000" are rates, not records. */
  return *cases > 1 && *cases <= *total && bd_kind_allows (BD_KIND_COUNT, *cases) &&
         bd_kind_allows (BD_KIND_COUNT, *total) &&
         !bd_ties (*total, pow (10, round (log10 (*total))));
}

char *
bd_pretest_note (const BdCase *inputs)
{
  const BdPrevalence given = bd_pretest_prevalence (&inputs->pretest);
  const double pretest = given.probability.value;

  if (!isnan (given.total))
    return given.total > 0 && given.cases <= given.total ? bd_pretest_phrase (inputs) : NULL;
  if (isnan (pretest) || given.probability.low > given.probability.high)
    return NULL;
  if (bd_pretest_is_range (&inputs->pretest))
    return g_strdup_printf (_ ("The middle is used: %s"), bd_percent_given (pretest).text);
  /* Translators: "About 1 in 9 · odds 1 : 8.1" */
  return g_strdup_printf (_ ("%s · odds %s"),
                          bd_capitalized (bd_chance_in_words (pretest).text).text,
                          bd_odds (pretest).text);
}

char *
bd_pretest_help (double pretest)
{
  GString *text = g_string_new (_ (
      "It is the share of people like this one, in this setting, who have the condition. The best "
      "source is your own organisation’s records; the next best is a study in a similar setting."));

  if (!isnan (bd_general_practice_guess (pretest))) {
    g_string_append (text, "\n\n");
    bd_say (text,
            _ ("Is %s a figure for the general population? People who visit their doctor have more "
               "of most conditions, and as a rough rule for general practice Tiemens and "
               "colleagues double it."),
            bd_percent_given (pretest).text);
  }
  return g_string_free (text, FALSE);
}

char *
bd_test_note (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);

  if (!bd_test_is_binary (test) || bd_case_check_test (inputs, index).kind != BD_INPUT_VALID)
    return NULL;

  const BdAccuracy accuracy = bd_test_accuracy (test);
  g_autofree char *ratios = bd_ratios_phrase (&accuracy);
  g_autofree char *rates = g_strdup_printf (_ ("Sensitivity %s · specificity %s"),
                                            bd_percent_hedged (bd_sensitivity (&accuracy)).text,
                                            bd_percent_hedged (bd_specificity (&accuracy)).text);

  if (test->form->basis == BD_BASIS_COUNTS)
    return g_strjoin ("\n", rates, ratios, NULL);
  return test->form->basis == BD_BASIS_CHANCES ? g_steal_pointer (&ratios)
                                               : g_steal_pointer (&rates);
}

BdName
bd_number_prompt (BdAddress address)
{
  BdName prompt = bd_address_label (address);

  if (address.field == &bd_field_harm)
    g_strlcpy (prompt.text, _ ("How many of these tests are as bad as one needless action?"),
               sizeof prompt.text);
  return prompt;
}

char *
bd_harm_note (double harm)
{
  if (!(harm > 0))
    return g_strdup (
        isnan (harm) ? _ ("Think of its risk, cost and delay. Left blank, its harm counts as zero.")
                     : _ ("Its harm counts as zero."));
  return g_strdup_printf (_ ("Its harm counts as %s, where one needless action is 1."),
                          bd_ratio_given (harm, 0).text);
}

char *
bd_cost_note (const BdCase *inputs, guint index)
{
  const BdCost *cost = index < inputs->costs->len ? bd_case_cost (inputs, index) : NULL;
  const BdRange ratio = cost != NULL ? bd_cost_ratio (cost) : (BdRange){ NAN, NAN };
  GString *text = g_string_new (NULL);

  if (cost != NULL && bd_cost_is_derived (cost) && ratio.low >= 0 &&
      bd_missing_side_phrase (cost) == NULL) {
    g_autofree char *phrase = bd_cost_ratio_phrase (cost, ratio, 0);

    bd_say (text, "%s.", phrase);
  }

  if (cost != NULL && bd_cost_has_effects (cost)) {
    bd_say (text, "%s", bd_weights_note ());
    return g_string_free (text, FALSE);
  }

  bd_say_take (text, bd_ratio_meaning (inputs, ratio.low == ratio.high ? ratio.low : NAN));
  return g_string_free (text, FALSE);
}

char *
bd_step_summary (const BdAssessment *assessment, guint index)
{
  const BdStep *step = &assessment->steps[index];
  const BdName result = bd_result_name (step->test, step->test->result);

  if (bd_assessment_has_choice (assessment) && assessment->first_test == (int) index)
    /* Translators: the state of a test, which is “not done”. */
    return g_strdup_printf (_ ("%s · comes first"), result.text);
  if (step->test->result == BD_PENDING || assessment->withheld)
    return g_strdup (result.text);
  return g_strdup_printf ("%s: %s → %s", result.text, bd_percent_hedged (step->before).text,
                          bd_percent_hedged (step->after).text);
}

char *
bd_weighing_summary (const BdAssessment *assessment, guint index)
{
  const BdWeighing *weighing = &assessment->weighings[index];
  g_autofree char *ratio = bd_weighed_ratio_phrase (weighing, bd_verdict_digits (assessment));

  if (bd_missing_side_phrase (weighing->cost) != NULL)
    return g_steal_pointer (&ratio);
  if (weighing->ratio.low == 0 && isinf (weighing->ratio.high))
    return g_strdup (_ ("not judged yet"));
  if (assessment->withheld)
    return g_steal_pointer (&ratio);
  return g_strdup_printf (
      "%s: %s", ratio, bd_choice_name (assessment, weighing->verdict, weighing->first_test).text);
}
