#include "text/case/bd-report-text.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-caution-text.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-people-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-related-text.h"
#include "text/case/bd-score-text.h"
#include "text/case/bd-verdict-text.h"

#include <glib/gi18n.h>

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
bd_pretest_phrase (const BdCase *inputs)
{
  GString *text = g_string_new (NULL);
  const BdPrevalence given = bd_pretest_prevalence (&inputs->pretest);

  if (!isnan (given.total))
    bd_say (text, _ ("%s of %s, or"), bd_count (given.cases).text, bd_count (given.total).text);
  if (bd_pretest_is_range (&inputs->pretest))
    bd_say (text, _ ("%s to %s, of which the middle is used: %s"),
            bd_percent_given (given.probability.low).text,
            bd_percent_given (given.probability.high).text,
            bd_percent_given (given.probability.value).text);
  else
    say_estimate (text, given.probability, bd_percent_given);
  return g_string_free (text, FALSE);
}

static void
say_figure (GString *text, const char *name, BdEstimate estimate, BdNumeral (*spell) (double))
{
  bd_append_item (text, ", ", name);
  say_estimate (text, estimate, spell);
}

/* A report has room for the whole of a name. Free with g_free(). */
static char *
in_full (const char *name, BdName otherwise)
{
  return bd_one_line (*bd_name (name, "").text != '\0' ? name : otherwise.text);
}

static char *
result_in_full (const BdTest *test, int result)
{
  const bool is_level = !bd_test_is_binary (test) && result != BD_PENDING;

  return in_full (is_level ? bd_test_level (test, (guint) result)->name : NULL,
                  bd_result_name (test, result));
}

static void
say_level (GString *text, const BdTest *test, guint index)
{
  g_autofree char *level = result_in_full (test, (int) index);
  g_autofree char *name = g_strdup_printf (_ ("%s: LR"), level);
  const BdResultFigures figures = bd_test_result (test, (int) index);

  say_figure (text, name, figures.ratio, given_ratio);
  if (!isnan (figures.sick))
    bd_say (text, _ ("in %s with the condition and %s without"), bd_count (figures.sick).text,
            bd_count (figures.well).text);
}

char *
bd_accuracy_phrase (const BdTest *test)
{
  const BdAccuracy accuracy = bd_test_accuracy (test);
  const BdCounts counts = bd_test_counts (test);
  GString *text = g_string_new (NULL);

  if (!bd_test_is_binary (test) && test->result != BD_PENDING) {
    say_figure (text, _ ("likelihood ratio"), bd_test_ratio (test, test->result), given_ratio);
  } else if (!bd_test_is_binary (test)) {
    for (guint i = 0; i < test->levels->len; i++)
      say_level (text, test, i);
  } else if (test->form->basis == BD_BASIS_RATIOS) {
    say_figure (text, _ ("LR+"), bd_test_ratio (test, BD_POSITIVE), given_ratio);
    say_figure (text, _ ("LR−"), bd_test_ratio (test, BD_NEGATIVE), given_ratio);
  } else {
    if (test->form->basis == BD_BASIS_COUNTS)
      bd_say (text, _ ("positive in %s of %s with the condition and %s of %s without"),
              bd_count (counts.tp).text, bd_count (counts.tp + counts.fn).text,
              bd_count (counts.fp).text, bd_count (counts.fp + counts.tn).text);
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
  GString *text = g_string_new (NULL);

  say_level (text, test, index);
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

  g_autofree char *citation = bd_one_line (source->citation);
  return g_strdup_printf (
      source->adapted ? _ ("Changed from the figures in: %s") : _ ("Source: %s"), citation);
}

static char *
step_label (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  const BdName name = bd_capitalized (bd_test_name (inputs, index).text);

  if (bd_is_blank (test->name) && bd_test_is_finding (test))
    return inputs->tests->len > 1 ? g_strdup_printf (_ ("Finding %u"), index + 1)
                                  : g_strdup (_ ("Finding"));
  if (bd_is_blank (test->name))
    return inputs->tests->len > 1 ? g_strdup_printf (_ ("Test %u"), index + 1)
                                  : g_strdup (_ ("Test"));
  return bd_name_is_too_long (test->name) ? bd_one_line (test->name) : g_strdup (name.text);
}

char *
bd_step_line (const BdAssessment *assessment, guint index)
{
  const BdStep *step = &assessment->steps[index];
  g_autofree char *accuracy = bd_accuracy_phrase (step->entered);
  g_autofree char *label = step_label (assessment->inputs, index);
  g_autofree char *result = result_in_full (step->test, step->test->result);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s, %s", label, result);
  if (step->test->result != BD_PENDING)
    g_string_append_printf (text, ": %s → %s", bd_percent_given (step->before.value).text,
                            bd_percent_hedged (step->after).text);
  g_string_append_printf (text, "; %s", accuracy);
  return g_string_free (text, FALSE);
}

char *
bd_overlap_line (const BdAssessment *assessment, guint index)
{
  g_autofree char *others = bd_related_phrase (assessment->inputs, index);
  g_autofree char *effect = bd_overlap_effect_sentence (&assessment->steps[index]);
  g_autofree char *ends = effect != NULL ? bd_overlap_ends_sentence (assessment, index) : NULL;
  g_autofree char *overlap =
      others != NULL
          ? g_strdup_printf (
                "%s: %s.", others,
                bd_percent_given (bd_case_group_of (assessment->inputs, index)->overlap).text)
          : NULL;

  return overlap != NULL ? g_strjoin (" ", overlap, effect, ends, NULL) : NULL;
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
  g_autofree char *ratio = bd_weighed_ratio_phrase (weighing, bd_verdict_digits (assessment));
  g_autofree char *expected = bd_expected_costs_sentence (weighing);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s → %s.", ratio,
          bd_choice_name (assessment, weighing->verdict, weighing->first_test).text);
  if (expected != NULL)
    bd_say (text, "%s", expected);
  return g_string_free (text, FALSE);
}

char *
bd_weighing_line (const BdAssessment *assessment, guint index)
{
  g_autofree char *phrase = bd_weighing_phrase (assessment, index);
  g_autofree char *name =
      in_full (assessment->weighings[index].cost->name, bd_cost_name (assessment->inputs, index));

  return g_strdup_printf ("%s: %s", name, phrase);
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
add_note (GString *text, const char *note)
{
  add_line (text, "", note != NULL ? g_strdup_printf (_ ("Note: %s"), note) : NULL);
}

static void
add_evidence (GString *text, const BdAssessment *assessment, const BdReview *review, bool detailed)
{
  const BdCase *inputs = assessment->inputs;
  g_autofree char *pretest = bd_pretest_phrase (inputs);
  g_autofree char *setting = bd_one_line (inputs->setting);

  if (*setting == '\0')
    add_line (text, "", g_strdup_printf (_ ("Pre-test probability: %s"), pretest));
  else
    add_line (text, "", g_strdup_printf (_ ("Pre-test probability (%s): %s"), setting, pretest));
  add_line (text, "  ", bd_score_line (&inputs->pretest));
  add_line (text, "  ", bd_score_answers_line (&inputs->pretest));
  add_line (text, "  ", bd_source_phrase (&inputs->pretest.source));
  add_line (text, "  ", g_strdup (review->pretest_caveat));
  add_line (text, "  ", bd_start_sentence (assessment));

  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    add_line (text, "", bd_step_line (assessment, i));
    add_line (text, "  ", bd_source_phrase (&step->test->source));
    add_line (text, "  ", g_strdup (review->caveats[i]));
    add_line (text, "  ", bd_overlap_line (assessment, i));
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

static void
add_consideration (GString *text, const BdAssessment *assessment, const BdReview *review,
                   guint index)
{
  const BdCost *cost = assessment->weighings[index].cost;
  const char *indent = assessment->n_weighings > 1 ? "    " : "  ";

  if (assessment->n_weighings > 1 || !isnan (assessment->weighings[index].expected.act))
    add_line (text, "  ", bd_weighing_line (assessment, index));
  if (!bd_cost_has_effects (cost))
    return;

  for (guint i = 0; i < cost->effects->len; i++)
    add_line (text, indent, bd_effect_line (cost, i));
  add_line (text, indent, bd_source_phrase (&cost->source));
  add_line (text, indent, g_strdup (review->cost_caveats[index]));
}

char *
bd_report_text (const BdAssessment *assessment, const BdReview *review, bool detailed)
{
  g_autofree char *title = bd_headline_title (assessment);
  g_autofree char *verdict = bd_verdict_title (assessment);
  const char *gap = detailed ? "\n" : "";
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < review->n_conflicts; i++)
    add_line (text, "",
              g_strdup_printf (_ ("Warning: %s"), (const char *) review->warnings->pdata[i]));
  add_line (text, "",
            /* Translators: “34%” and “probability of depression after a positive test”. */
            g_strdup_printf (C_ ("headline", "%s %s."),
                             bd_capitalized (bd_headline_value (assessment).text).text, title));
  add_line (text, "", bd_headline_detail (assessment));
  g_string_append (text, gap);
  add_evidence (text, assessment, review, detailed);
  g_string_append (text, gap);
  if (assessment->verdict != BD_VERDICT_NONE || assessment->withheld)
    add_line (text, "", g_strconcat (verdict, ".", NULL));
  if (!assessment->withheld)
    add_line (text, "", bd_verdict_detail (assessment));
  if (detailed && bd_assessment_has_choice (assessment))
    add_line (text, "", bd_plan_outline (assessment));
  for (guint i = 0; i < assessment->n_weighings; i++)
    add_consideration (text, assessment, review, i);
  add_line (text, "", bd_exact_inputs (assessment));
  for (guint i = review->n_conflicts; i < review->warnings->len; i++)
    add_note (text, review->warnings->pdata[i]);
  for (guint i = 0; i < review->file_warnings->len; i++)
    add_note (text, review->file_warnings->pdata[i]);
  add_note (text, review->provenance);
  if (detailed && !bd_is_blank (assessment->inputs->notes))
    add_line (text, gap, bd_plain_lines (assessment->inputs->notes));
  return g_string_free (text, FALSE);
}
