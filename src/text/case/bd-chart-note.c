#include "text/case/bd-chart-note.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-effects-text.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-report-text.h"
#include "text/case/bd-score-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-locale.h"

#include <glib/gi18n.h>

/* Adds @text, which may be NULL, on one line and only once. */
static void
collect (GPtrArray *parts, const char *text)
{
  g_autofree char *line = bd_one_line (text);

  if (*line != '\0' && !g_ptr_array_find_with_equal_func (parts, line, g_str_equal, NULL))
    g_ptr_array_add (parts, g_steal_pointer (&line));
}

/* NULL without parts. */
static char *
join (GPtrArray *parts, const char *separator)
{
  return parts->len > 0 ? g_strjoinv (separator, (GStrv) parts->pdata) : NULL;
}

static GPtrArray *
new_parts (void)
{
  return g_ptr_array_new_null_terminated (0, g_free, TRUE);
}

static void
cite (GPtrArray *parts, const BdSource *source, const char *adapted)
{
  if (bd_is_blank (source->citation))
    return;

  g_autofree char *changed = g_strdup_printf ("%s (%s)", source->citation, adapted);
  collect (parts, source->adapted ? changed : source->citation);
}

static void
cite_case (GPtrArray *parts, const BdCase *inputs, const char *adapted)
{
  cite (parts, &inputs->pretest.source, adapted);
  for (guint i = 0; i < inputs->tests->len; i++)
    cite (parts, &bd_case_test (inputs, i)->source, adapted);
  for (guint i = 0; i < inputs->costs->len; i++)
    if (bd_cost_has_effects (bd_case_cost (inputs, i)))
      cite (parts, &bd_case_cost (inputs, i)->source, adapted);
}

char *
bd_citations (const BdCase *inputs, const char *adapted)
{
  g_autoptr (GPtrArray) parts = new_parts ();

  cite_case (parts, inputs, adapted);
  return join (parts, "; ");
}

/* Returns @typed in full, where @name is what is left of it on screen. */
static char *
in_full (const char *typed, BdName name)
{
  g_autofree char *line = bd_one_line (typed);

  return bd_name_is_too_long (line) ? g_steal_pointer (&line) : g_strdup (name.text);
}

/* Unlike bd_capitalized(), for any length. */
static char *
capitalized (const char *text)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (2, g_utf8_strlen (text, -1)));

  return g_strconcat (bd_capitalized (start).text, text + strlen (start), NULL);
}

char *
bd_chart_test_name (const BdCase *inputs, guint index)
{
  g_autofree char *name =
      in_full (bd_case_test (inputs, index)->name, bd_test_name (inputs, index));

  return capitalized (name);
}

char *
bd_chart_result (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  const bool is_level = test->result != BD_PENDING && !bd_test_is_binary (test);
  g_autofree char *name = bd_chart_test_name (inputs, index);
  g_autofree char *result =
      in_full (is_level ? bd_test_level (test, (guint) test->result)->name : NULL,
               bd_result_name (test, test->result));

  return g_strdup_printf ("%s: %s", name, result);
}

/* Whether a test with another name is shortened as test @index is. */
static bool
has_lookalike (const BdCase *inputs, guint index)
{
  for (guint i = 0; i < inputs->tests->len; i++)
    if (g_strcmp0 (bd_case_test (inputs, i)->name, bd_case_test (inputs, index)->name) != 0 &&
        g_ascii_strcasecmp (bd_test_name (inputs, i).text, bd_test_name (inputs, index).text) == 0)
      return true;
  return false;
}

char *
bd_chart_warning (const BdCase *inputs, const char *warning)
{
  g_autofree char *line = bd_one_line (warning);
  GString *text = g_string_new (line);

  for (guint i = 0; i < inputs->tests->len; i++) {
    const BdName name = bd_test_name (inputs, i);
    g_autofree char *whole = in_full (bd_case_test (inputs, i)->name, name);
    g_autofree char *title = capitalized (whole);

    if (g_str_equal (whole, name.text) || has_lookalike (inputs, i))
      continue;
    g_string_replace (text, name.text, whole, 0);
    g_string_replace (text, bd_capitalized (name.text).text, title, 0);
  }
  return g_string_free (text, FALSE);
}

static void
say_evidence (GString *text, const BdAssessment *assessment)
{
  const BdCase *inputs = assessment->inputs;
  const BdScore *score = inputs->pretest.score;
  g_autofree char *pretest = bd_pretest_phrase (inputs);
  g_autofree char *start = bd_start_sentence (assessment);

  if (score != NULL)
    bd_say (text, "%s: %s.", bd_name (score->name, _ ("Score")).text,
            bd_decimal (bd_score_total (score, &inputs->pretest.answers)).text);
  bd_say_take (text, bd_score_answers_line (&inputs->pretest));
  bd_say (text, _ ("Pre-test probability: %s"), pretest);
  g_string_append_c (text, '.');
  if (start != NULL)
    bd_say (text, "%s", start);
  for (guint i = 0; i < assessment->n_steps; i++) {
    g_autofree char *result = bd_chart_result (inputs, i);

    bd_say (text, "%s.", result);
  }
  if (assessment->n_finished == 0 || bd_headline_is_in_doubt (assessment))
    return;
  bd_say (text, _ ("Probability of %s: %s"), bd_condition_name (inputs).text,
          bd_headline_value (assessment).text);
  if (bd_has_interval (assessment->probability) &&
      !bd_overstates_certainty (assessment->probability))
    bd_say (text,
            bd_pretest_is_range (&inputs->pretest) || start != NULL
                ? _ ("(from %s to %s)")
                : _ ("(95%% interval %s to %s)"),
            bd_percent_beside (assessment->probability.low, assessment->probability.high).text,
            bd_percent_beside (assessment->probability.high, assessment->probability.low).text);
  g_string_append_c (text, '.');
}

static void
say_decision (GString *text, const BdAssessment *assessment)
{
  g_autofree char *verdict = bd_verdict_title (assessment);

  if (assessment->verdict != BD_VERDICT_NONE || assessment->withheld)
    bd_say (text, "%s.", verdict);
  if (assessment->withheld)
    return;

  g_autofree char *reason =
      assessment->verdict == BD_VERDICT_TEST ? bd_plan_sentences (assessment) : NULL;
  if (reason == NULL && assessment->n_weighings == 0)
    reason = bd_boundary_sentence (assessment);

  g_autofree char *line = bd_one_line (reason);
  if (*line != '\0')
    bd_say (text, "%s", line);
  for (guint i = 0; i < assessment->n_weighings; i++) {
    g_autofree char *weighing = bd_is_blank (assessment->weighings[i].cost->name)
                                    ? bd_weighing_phrase (assessment, i)
                                    : bd_weighing_line (assessment, i);
    g_autofree char *in_words = bd_outcomes_boundary_sentence (assessment, i);

    bd_say (text, "%s", in_words != NULL ? in_words : weighing);
    if (bd_outcomes_count_equally (assessment->weighings[i].cost))
      bd_say (text, "%s", bd_equal_outcomes_sentence ());
  }
  if (assessment->robustness == BD_ROBUSTNESS_FAILS)
    bd_say (text, "%s", _ ("The verdict changes within the probability’s interval."));
}

/* The subject takes the place of the word that a @caveat, which may be NULL, has beside its field.
 */
static void
collect_about (GPtrArray *parts, const char *subject, const char *caveat)
{
  if (caveat == NULL)
    return;

  g_autofree char *lead = g_strdup_printf (_ ("Caveat: %s"), "");
  g_autofree char *title = capitalized (subject);
  g_autofree char *named = g_strdup_printf (
      "%s: %s", title, caveat + (g_str_has_prefix (caveat, lead) ? strlen (lead) : 0));
  collect (parts, named);
}

static void
collect_caveats (GPtrArray *parts, const BdAssessment *assessment, const BdReview *review)
{
  const BdCase *inputs = assessment->inputs;

  for (guint i = review->n_conflicts; i < review->warnings->len; i++) {
    g_autofree char *warning = bd_chart_warning (inputs, review->warnings->pdata[i]);

    collect (parts, warning);
  }
  collect_about (parts, _ ("Pre-test probability"), review->pretest_caveat);
  for (guint i = 0; i < assessment->n_steps; i++) {
    g_autofree char *name = bd_chart_test_name (inputs, i);

    collect_about (parts, name, review->caveats[i]);
  }
  for (guint i = 0; i < assessment->n_weighings; i++)
    collect_about (parts, bd_name (bd_case_cost (inputs, i)->name, _ ("Benefits and harms")).text,
                   review->cost_caveats[i]);
}

static void
collect_file_warnings (GPtrArray *parts, const BdReview *review)
{
  for (guint i = 0; i < review->file_warnings->len; i++)
    collect (parts, review->file_warnings->pdata[i]);
}

static char *
caveats (const BdAssessment *assessment, const BdReview *review)
{
  g_autoptr (GPtrArray) parts = new_parts ();

  collect_caveats (parts, assessment, review);
  collect_file_warnings (parts, review);
  return join (parts, " · ");
}

const char *
bd_short_provenance (void)
{
  return _ ("An AI model took figures from published studies, and no clinician has checked them.");
}

static void
say_sources (GString *text, GPtrArray *citations, bool from_library)
{
  g_autofree char *sources = join (citations, "; ");

  if (sources != NULL)
    bd_say (text, _ ("Sources: %s."), sources);
  if (from_library)
    bd_say (text, "%s", bd_short_provenance ());
}

char *
bd_chart_sources (const BdAssessment *const *assessments, const GPtrArray *reviews)
{
  g_autoptr (GPtrArray) citations = new_parts ();
  GString *text = g_string_new (NULL);
  bool from_library = false;

  for (guint i = 0; i < reviews->len; i++) {
    cite_case (citations, assessments[i]->inputs, _ ("adapted"));
    from_library = from_library || ((const BdReview *) reviews->pdata[i])->provenance != NULL;
  }
  say_sources (text, citations, from_library);
  return g_string_free (text, text->len == 0);
}

char *
bd_chart_caveats (const BdAssessment *const *assessments, const GPtrArray *reviews,
                  const BdName *names)
{
  g_autoptr (GPtrArray) parts = new_parts ();
  g_autoptr (GPtrArray) all = new_parts ();
  g_autoptr (GPtrArray) by_row =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < reviews->len; i++) {
    g_ptr_array_add (by_row, new_parts ());
    collect_caveats (by_row->pdata[i], assessments[i], reviews->pdata[i]);
    collect_caveats (all, assessments[i], reviews->pdata[i]);
  }
  collect_file_warnings (parts, reviews->pdata[0]);
  for (guint k = 0; k < all->len; k++) {
    g_autoptr (GPtrArray) subjects = new_parts ();

    for (guint i = 0; i < reviews->len; i++)
      if (g_ptr_array_find_with_equal_func (by_row->pdata[i], all->pdata[k], g_str_equal, NULL))
        collect (subjects, names[i].text);

    g_autofree char *about = join (subjects, ", ");
    g_ptr_array_add (parts, g_strdup_printf ("%s – %s", about, (const char *) all->pdata[k]));
  }

  g_autofree char *cautions = join (parts, " · ");
  return cautions != NULL ? g_strdup_printf (_ ("Caveats: %s"), cautions) : NULL;
}

static void
end_line (GString *text)
{
  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');
}

char *
bd_chart_note (const BdAssessment *assessment, const BdReview *review)
{
  const BdCase *inputs = assessment->inputs;
  g_autofree char *date = bd_today ();
  g_autoptr (GPtrArray) citations = new_parts ();
  g_autofree char *cautions = caveats (assessment, review);
  const BdName name = bd_is_blank (inputs->title) && bd_is_blank (inputs->condition)
                          ? bd_name (NULL, "BayesDecide")
                          : bd_case_name (inputs);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < review->n_conflicts; i++) {
    g_autofree char *warning = bd_chart_warning (inputs, review->warnings->pdata[i]);

    bd_say (text, _ ("Warning: %s"), warning);
  }
  end_line (text);
  if (bd_is_blank (inputs->title) && !bd_is_blank (inputs->condition))
    /* Translators: a date, and a condition, which must not read as a diagnosis. */
    g_string_append_printf (text, _ ("%s · Considered: %s"), date, name.text);
  else
    g_string_append_printf (text, "%s · %s", date, name.text);
  end_line (text);
  say_evidence (text, assessment);
  end_line (text);
  say_decision (text, assessment);
  end_line (text);
  cite_case (citations, inputs, _ ("adapted"));
  say_sources (text, citations, review->provenance != NULL);
  /* A warning has taken one of the five lines. */
  if (review->n_conflicts == 0)
    end_line (text);
  if (cautions != NULL)
    bd_say (text, _ ("Caveats: %s"), cautions);
  end_line (text);
  return g_string_free (text, FALSE);
}
