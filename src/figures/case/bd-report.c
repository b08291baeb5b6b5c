/* What a report says, in order. Sentences shorten a long name, so each is also given in full. */
#include "figures/case/bd-report.h"

#include "core/case/bd-plan-people.h"
#include "figures/case/bd-gauge.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-caution-text.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-input-error-text.h"
#include "text/case/bd-people-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-report-text.h"
#include "text/case/bd-score-text.h"
#include "text/case/bd-verdict-text.h"

#include <glib/gi18n.h>

#define TWO_LINES 38.0
#define FIGURE_HEIGHT 280.0

static const BdTextStyle prose = { 13.5 };
static const BdTextStyle figures = { 13.5, .emphasis = true };
static const BdTextStyle strong = { 13.5, .bold = true };
static const BdTextStyle aside = { 12, BD_INK_MUTED };

/* Each of these two takes @text, which may be NULL. */
static void
say (BdReport *report, BdTextStyle style, char *text)
{
  bd_report_add_text (report, style, text);
  g_free (text);
}

static void
enter (BdReport *report, const char *label, BdTextStyle style, char *text)
{
  bd_report_add_entry (report, label, style, text);
  g_free (text);
}

static bool
is_shortened (const char *name)
{
  return name != NULL && g_utf8_strlen (name, -1) > BD_NAME_CHARACTERS;
}

static const char *
in_full (const char *name, const char *otherwise)
{
  return bd_is_blank (name) ? otherwise : name;
}

static bool
has_plan (const BdAssessment *assessment)
{
  return bd_plan_is_of_interest (assessment) && bd_plan_can_be_shown (assessment);
}

static void
add_answer (BdReport *report, const BdAssessment *assessment)
{
  g_autofree char *title = bd_headline_title (assessment);

  say (report, (BdTextStyle){ 19, BD_INK_SICK, .bold = true, .emphasis = true },
       bd_headline_is_in_doubt (assessment)
           ? bd_verdict_title (assessment)
           : g_strdup_printf (C_ ("heading", "%s %s"),
                              bd_capitalized (bd_headline_value (assessment).text).text, title));
  say (report, figures, bd_headline_detail (assessment));
}

static void
add_cautions (BdReport *report, const BdReview *review)
{
  if (review->warnings->len > 0 || review->provenance != NULL)
    bd_report_add_heading (report, _ ("Cautions"), TWO_LINES);
  for (guint i = 0; i < review->warnings->len; i++)
    bd_report_add_bullet (report, prose, review->warnings->pdata[i]);
  bd_report_add_bullet (report, prose, review->provenance);
}

static void
add_levels (BdReport *report, const BdTest *test)
{
  for (guint i = 0; i < test->levels->len; i++)
    enter (report, "", figures, bd_level_phrase (test, i));
}

static void
add_test (BdReport *report, const BdAssessment *assessment, const BdReview *review, guint index)
{
  const BdStep *step = &assessment->steps[index];
  const BdTest *test = step->entered;
  g_autofree char *label =
      assessment->n_steps > 1 ? g_strdup_printf (_ ("Test %u"), index + 1) : g_strdup (_ ("Test"));
  g_autoptr (GString) outcome = g_string_new (NULL);

  bd_say (outcome, "%s", bd_capitalized (bd_result_name (test, test->result).text).text);
  if (test->result != BD_PENDING)
    g_string_append_printf (outcome, ": %s → %s", bd_percent_given (step->before.value).text,
                            bd_percent_hedged (step->after).text);
  bd_report_add_space (report, 7);
  bd_report_keep_together (report, 2 * TWO_LINES);
  bd_report_add_entry (report, label, strong, test->name);
  bd_report_add_entry (report, bd_is_blank (test->name) ? label : "", figures, outcome->str);
  if (bd_test_is_binary (test)) {
    g_autofree char *accuracy = bd_accuracy_phrase (test);
    const BdAccuracy entered = bd_test_accuracy (test);
    g_autofree char *ratios =
        test->form->basis != BD_BASIS_RATIOS ? bd_ratios_phrase (&entered) : NULL;

    enter (report, "", figures, g_strjoin (" · ", accuracy, ratios, NULL));
    enter (report, "", figures, bd_overlap_line (assessment, index));
    if (assessment->n_steps > 1 && (test->result != BD_PENDING || !has_plan (assessment)))
      enter (report, "", figures,
             bd_people_fraction (assessment->inputs, step, bd_shown_result (step), true));
  } else {
    add_levels (report, test);
  }
  enter (report, "", aside, bd_source_phrase (&test->source));
  bd_report_add_entry (report, "", aside, test->source.link);
  bd_report_add_entry (report, "", aside, review->studied_in[index]);
  bd_report_add_entry (report, "", (BdTextStyle){ aside.size }, review->caveats[index]);
}

static void
add_settings (BdReport *report, const BdCase *inputs)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < inputs->settings->len; i++)
    g_string_append_printf (
        text, "%s%s %s", i > 0 ? " · " : "",
        in_full (bd_case_setting (inputs, i)->name, bd_setting_name (inputs, i).text),
        bd_percent_given (bd_case_setting (inputs, i)->pretest).text);
  bd_report_add_entry (report, _ ("Settings to compare"), figures, text->str);
}

static void
add_evidence (BdReport *report, const BdAssessment *assessment, const BdReview *review)
{
  const BdCase *inputs = assessment->inputs;
  const BdScene scene = bd_scene_of (assessment);
  const BdStep *step = bd_scene_step (&scene);
  /* A tree tells one test, and the nomogram a chain of them. */
  const bool as_tree =
      step == NULL || (assessment->n_steps == 1 && bd_test_has_chances (step->test));

  bd_report_add_heading (report, _ ("Evidence"), TWO_LINES);
  bd_report_add_entry (report, bd_field_label (&bd_field_condition), prose, inputs->condition);
  bd_report_add_entry (report, bd_field_label (&bd_field_setting), prose, inputs->setting);
  enter (report, bd_field_label (&bd_field_pretest), figures, bd_pretest_phrase (inputs));
  enter (report, "", figures, bd_score_line (&inputs->pretest));
  enter (report, "", prose, bd_score_answers_line (&inputs->pretest));
  enter (report, "", aside, bd_source_phrase (&inputs->pretest.source));
  bd_report_add_entry (report, "", aside, inputs->pretest.source.link);
  bd_report_add_entry (report, "", (BdTextStyle){ aside.size }, review->pretest_caveat);
  enter (report, "", figures, bd_start_sentence (assessment));
  add_settings (report, inputs);
  for (guint i = 0; i < assessment->n_steps; i++)
    add_test (report, assessment, review, i);
  /* Until there is a result, the plan is the picture of the tests. */
  if (has_plan (assessment) && assessment->n_finished == 0)
    return;
  bd_report_add_space (report, 10);
  bd_report_add_figure (report, as_tree ? &bd_tree_figure : &bd_nomogram_figure, scene,
                        step != NULL ? FIGURE_HEIGHT : 0.7 * FIGURE_HEIGHT);
}

/* The figures that r was worked out from; empty if it was given itself. */
static char *
cost_inputs (const BdCase *inputs, guint index)
{
  g_autoptr (GArray) numbers = bd_case_list_numbers (inputs, BD_OWNER_COST, index);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < numbers->len && bd_cost_is_derived (bd_case_cost (inputs, index)); i++) {
    const BdAddress at = g_array_index (numbers, BdAddress, i);
    const double value = bd_case_get_number (inputs, at);

    if (!isnan (value))
      g_string_append_printf (
          text, "%s%s: %s", text->len > 0 ? " · " : "", bd_address_label (at).text,
          at.field->kind == BD_KIND_PROBABILITY ? bd_percent_given (value).text
                                                : bd_editable_numeral (at.field->kind, value).text);
  }
  return g_string_free (text, FALSE);
}

static void
add_effects (BdReport *report, const BdCost *cost, const char *caveat)
{
  for (guint i = 0; i < cost->effects->len; i++)
    enter (report, "", figures, bd_effect_line (cost, i));
  enter (report, "", aside, bd_source_phrase (&cost->source));
  bd_report_add_entry (report, "", aside, cost->source.link);
  bd_report_add_entry (report, "", (BdTextStyle){ aside.size }, caveat);
}

static void
add_consideration (BdReport *report, const BdAssessment *assessment, const BdReview *review,
                   guint index)
{
  const BdCost *cost = assessment->weighings[index].cost;
  const char *name = cost->name;
  g_autofree char *label = assessment->n_weighings > 1
                               ? g_strdup_printf (_ ("Consideration %u"), index + 1)
                               : g_strdup (_ ("Consideration"));

  bd_report_keep_together (report, TWO_LINES);
  enter (report, label, figures,
         bd_is_blank (name) ? bd_weighing_phrase (assessment, index)
                            : bd_weighing_line (assessment, index));
  bd_report_add_entry (report, "", aside, is_shortened (name) ? name : NULL);
  if (bd_cost_has_effects (cost))
    add_effects (report, cost, review->cost_caveats[index]);
  else
    enter (report, "", aside, cost_inputs (assessment->inputs, index));
}

static void
add_decision (BdReport *report, const BdAssessment *assessment, const BdReview *review)
{
  const double gauge_height = bd_gauge_height (assessment);
  g_autofree char *boundary = bd_boundary_sentence (assessment);
  g_autofree char *detail = bd_verdict_detail (assessment);

  bd_report_add_heading (report, _ ("Decision"), 2 * TWO_LINES + gauge_height);
  if (assessment->verdict != BD_VERDICT_NONE)
    say (report,
         (BdTextStyle){ 16, bd_verdict_ink (assessment->verdict), .bold = true, .emphasis = true },
         bd_verdict_title (assessment));
  bd_report_add_text (report, figures, strstr (detail, boundary) == NULL ? boundary : NULL);
  bd_report_add_text (report, figures, detail);
  bd_report_add_space (report, 4);
  bd_report_add_figure (report, &bd_gauge_figure, (BdScene){ assessment }, gauge_height);
  bd_report_add_space (report, 6);
  if (is_shortened (assessment->inputs->action))
    bd_report_add_entry (report, bd_field_label (&bd_field_action), prose,
                         assessment->inputs->action);
  for (guint i = 0; i < assessment->n_weighings; i++)
    add_consideration (report, assessment, review, i);
}

static void
add_plan (BdReport *report, const BdAssessment *assessment)
{
  bd_report_add_heading (report, _ (bd_plan_figure.title), FIGURE_HEIGHT);
  bd_report_add_figure (report, &bd_plan_figure, (BdScene){ assessment }, FIGURE_HEIGHT);
  bd_report_add_space (report, 6);
  say (report, figures, bd_plan_outline (assessment));
}

static void
add_assumptions (BdReport *report, const BdAssessment *assessment)
{
  g_autofree char *exact = bd_exact_inputs (assessment);

  bd_report_add_heading (report, _ ("Assumptions"), TWO_LINES);
  bd_report_add_bullet (report, figures,
                        bd_has_interval (assessment->probability)
                            ? _ ("The figures entered are taken to hold for this patient.")
                            : _ ("The figures entered are taken to hold for this patient, and the "
                                 "probability counts them as exact."));
  bd_report_add_bullet (report, figures, exact);
  bd_report_add_bullet (report, figures,
                        _ ("In r, the cost of failing to act is only the harm that acting now "
                           "would have prevented."));
}

void
bd_report_add_case (BdReport *report, const char *title, const BdAssessment *assessment,
                    const BdReview *review)
{
  bd_report_set_names (report, bd_names_with_digits (assessment->inputs));
  bd_report_add_text (report, (BdTextStyle){ 25, .bold = true }, title);
  bd_report_add_space (report, 6);
  add_answer (report, assessment);
  add_cautions (report, review);
  add_evidence (report, assessment, review);
  if (assessment->withheld) {
    bd_report_add_heading (report, _ ("Decision"), TWO_LINES);
    say (report, strong, bd_verdict_title (assessment));
  } else {
    add_decision (report, assessment, review);
  }
  if (has_plan (assessment))
    add_plan (report, assessment);
  add_assumptions (report, assessment);
}

void
bd_report_add_notes (BdReport *report, const char *notes, const GPtrArray *file_warnings)
{
  if (!bd_is_blank (notes)) {
    bd_report_add_heading (report, bd_field_label (&bd_field_notes), TWO_LINES / 2);
    bd_report_add_text (report, prose, notes);
  }
  bd_report_add_space (report, 8);
  for (guint i = 0; file_warnings != NULL && i < file_warnings->len; i++)
    say (report, aside,
         g_strdup_printf (_ ("About the case’s file: %s"), (const char *) file_warnings->pdata[i]));
}

BdReport *
bd_report_new (const BdAssessment *assessment, const BdReview *review, BdPaper paper)
{
  const BdName name = bd_case_name (assessment->inputs);
  BdReport *report = bd_report_begin (name.text, bd_assessment_ref (assessment),
                                      (GDestroyNotify) bd_assessment_unref, paper);

  bd_report_add_case (report, in_full (assessment->inputs->title, name.text), assessment, review);
  bd_report_add_notes (report, assessment->inputs->notes, review->file_warnings);
  return report;
}
