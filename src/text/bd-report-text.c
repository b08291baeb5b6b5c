#include "text/bd-report-text.h"

#include "text/bd-caution-text.h"
#include "text/bd-headline-text.h"
#include "text/bd-names.h"
#include "text/bd-people-text.h"
#include "text/bd-verdict-text.h"

#include <glib/gi18n.h>

const char *
bd_disclaimer (void)
{
  return _ ("BayesDecide is a calculation and teaching aid, not a medical device.");
}

static BdNumeral
given_ratio (double ratio)
{
  return bd_ratio_given (ratio, 0);
}

static void
say_estimate (GString *text, BdEstimate estimate, BdNumeral (*spell) (double))
{
  bd_say (text, "%s", spell (estimate.value).text);
  if (bd_has_interval (estimate))
    bd_say (text, _ ("(95%% interval %s to %s)"), spell (estimate.low).text,
            spell (estimate.high).text);
}

char *
bd_pretest_phrase (const BdCase *source)
{
  GString *text = g_string_new (NULL);

  if (source->pretest_form == BD_PRETEST_COUNTS)
    bd_say (text, _ ("%s of %s, or"), bd_count (source->pretest_cases).text,
            bd_count (source->pretest_total).text);
  say_estimate (text, bd_case_pretest (source), bd_percent_given);
  return g_string_free (text, FALSE);
}

static void
say_figure (GString *text, const char *name, BdEstimate estimate, BdNumeral (*spell) (double))
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", name);
  say_estimate (text, estimate, spell);
}

char *
bd_accuracy_phrase (const BdTest *test)
{
  const BdAccuracy accuracy = bd_test_accuracy (test);
  GString *text = g_string_new (NULL);

  if (test->form == BD_TEST_LEVELS) {
    for (guint i = 0; i < test->levels->len; i++) {
      g_autofree char *name = g_strdup_printf (_ ("%s: LR"), bd_result_name (test, (int) i).text);

      if (test->result == BD_PENDING || test->result == (int) i)
        say_figure (text, name, bd_test_level (test, i)->ratio, given_ratio);
    }
  } else if (test->form == BD_TEST_RATIOS) {
    say_figure (text, _ ("LR+"), test->lr_positive, given_ratio);
    say_figure (text, _ ("LR−"), test->lr_negative, given_ratio);
  } else {
    if (test->form == BD_TEST_COUNTS)
      bd_say (text, _ ("positive in %s of %s with the condition and %s of %s without"),
              bd_count (test->counts.tp).text, bd_count (test->counts.tp + test->counts.fn).text,
              bd_count (test->counts.fp).text, bd_count (test->counts.fp + test->counts.tn).text);
    say_figure (text, _ ("sensitivity"), bd_sensitivity (&accuracy), bd_percent_given);
    say_figure (text, _ ("specificity"), bd_specificity (&accuracy), bd_percent_given);
  }
  if (test->result == BD_PENDING && test->harm > 0)
    say_figure (text, _ ("harm"), bd_exact (test->harm), bd_decimal);
  return g_string_free (text, FALSE);
}

char *
bd_level_phrase (const BdTest *test, guint index)
{
  const BdLevel *level = bd_test_level (test, index);
  const bool shortened =
      level->name != NULL && g_utf8_strlen (level->name, -1) > BD_NAME_CHARACTERS;
  g_autofree char *name = g_strdup_printf (
      _ ("%s: LR"), shortened ? level->name : bd_result_name (test, (int) index).text);
  GString *text = g_string_new (NULL);

  say_figure (text, name, level->ratio, given_ratio);
  return g_string_free (text, FALSE);
}

char *
bd_ratios_phrase (const BdAccuracy *accuracy)
{
  return g_strdup_printf ("%s %s · %s %s", _ ("LR+"),
                          bd_ratio (accuracy->ratio[BD_POSITIVE].value).text, _ ("LR−"),
                          bd_ratio (accuracy->ratio[BD_NEGATIVE].value).text);
}

char *
bd_source_phrase (const BdSource *source)
{
  if (bd_is_blank (source->citation))
    return NULL;
  return g_strdup_printf (
      source->adapted ? _ ("Changed from the figures in: %s") : _ ("Source: %s"), source->citation);
}

char *
bd_step_line (const BdAssessment *assessment, guint index)
{
  const BdStep *step = &assessment->steps[index];
  g_autofree char *accuracy = bd_accuracy_phrase (step->test);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s, %s", bd_capitalized (bd_test_name (assessment->source, index).text).text,
          bd_result_name (step->test, step->test->result).text);
  if (step->test->result != BD_PENDING)
    g_string_append_printf (text, ": %s → %s", bd_percent_given (step->before.value).text,
                            bd_percent_hedged (step->after).text);
  g_string_append_printf (text, "; %s", accuracy);
  return g_string_free (text, FALSE);
}

char *
bd_expected_costs_sentence (const BdWeighing *weighing)
{
  const BdExpectedCosts expected = weighing->expected;

  if (isnan (expected.act))
    return NULL;
  return g_strdup_printf (_ ("Expected cost of acting %s, of waiting %s."),
                          bd_decimal (expected.act).text, bd_decimal (expected.wait).text);
}

char *
bd_weighing_phrase (const BdAssessment *assessment, guint index)
{
  const BdWeighing *weighing = &assessment->weighings[index];
  g_autofree char *ratio = bd_ratio_phrase (weighing->ratio, bd_verdict_digits (assessment));
  g_autofree char *expected = bd_expected_costs_sentence (weighing);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s → %s.", ratio, bd_verdict_name (assessment->source, weighing->verdict).text);
  if (expected != NULL)
    bd_say (text, "%s", expected);
  return g_string_free (text, FALSE);
}

char *
bd_weighing_line (const BdAssessment *assessment, guint index)
{
  g_autofree char *phrase = bd_weighing_phrase (assessment, index);

  return g_strdup_printf ("%s: %s", bd_cost_name (assessment->source, index).text, phrase);
}

/* Takes @line, which may be NULL. */
static void
add_line (GString *text, const char *indent, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s\n", indent, line);
  g_free (line);
}

static void
add_evidence (GString *text, const BdAssessment *assessment, bool detailed)
{
  const BdCase *source = assessment->source;
  g_autofree char *pretest = bd_pretest_phrase (source);

  if (bd_is_blank (source->setting))
    add_line (text, "", g_strdup_printf (_ ("Pre-test probability: %s"), pretest));
  else
    add_line (text, "",
              g_strdup_printf (_ ("Pre-test probability (%s): %s"),
                               bd_name (source->setting, "").text, pretest));

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    add_line (text, "", bd_step_line (assessment, i));
    add_line (text, "  ", bd_source_phrase (&step->test->source));
    if (detailed && bd_test_is_binary (step->test)) {
      add_line (text, "  ", bd_ratios_phrase (&step->accuracy));
      add_line (
          text, "  ",
          g_strdup_printf (_ ("Of %s people: %s found, %s missed, %s false alarms, %s cleared"),
                           bd_count (step->frequencies.population).text,
                           bd_people_count (&step->frequencies, BD_CELLS_TP).text,
                           bd_people_count (&step->frequencies, BD_CELLS_FN).text,
                           bd_people_count (&step->frequencies, BD_CELLS_FP).text,
                           bd_people_count (&step->frequencies, BD_CELLS_TN).text));
      add_line (text, "  ",
                g_strdup_printf ("%s %s · %s %s", _ ("PPV"),
                                 bd_percent_hedged (step->predictive[BD_POSITIVE]).text, _ ("NPV"),
                                 bd_percent_hedged (step->predictive[BD_NEGATIVE]).text));
    }
  }
}

char *
bd_report_text (const BdAssessment *assessment, const GPtrArray *warnings, bool detailed)
{
  g_autofree char *title = bd_headline_title (assessment);
  g_autofree char *verdict = bd_verdict_title (assessment);
  const char *gap = detailed ? "\n" : "";
  GString *text = g_string_new (NULL);

  add_line (
      text, "",
      g_strdup_printf ("%s %s.", bd_capitalized (bd_headline_value (assessment).text).text, title));
  add_line (text, "", bd_headline_detail (assessment));
  g_string_append (text, gap);
  add_evidence (text, assessment, detailed);
  g_string_append (text, gap);
  if (assessment->verdict != BD_VERDICT_NONE)
    add_line (text, "", g_strconcat (verdict, ".", NULL));
  add_line (text, "", bd_verdict_detail (assessment));
  for (guint i = 0; i < assessment->n_weighings; i++)
    if (assessment->n_weighings > 1 || assessment->weighings[i].cost->form == BD_COST_OUTCOMES)
      add_line (text, "  ", bd_weighing_line (assessment, i));
  add_line (text, "", bd_exact_inputs (assessment));
  for (guint i = 0; i < warnings->len; i++)
    add_line (text, "", g_strdup_printf (_ ("Note: %s"), (const char *) warnings->pdata[i]));
  if (detailed && !bd_is_blank (assessment->source->notes))
    add_line (text, gap, g_strdup (assessment->source->notes));
  return g_string_free (text, FALSE);
}
