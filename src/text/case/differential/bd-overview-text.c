#include "text/case/differential/bd-overview-text.h"

#include "text/case/bd-chart-note.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-plan-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/case/differential/bd-differential-text.h"

#include <glib/gi18n.h>

enum {
  NAMED_IN_A_TIE = 3,
  /* Longer lists of names would push the figure out of a small window. */
  TIE_CHARACTERS = 50,
  LIST_CHARACTERS = 100,
  MOST_SENTENCES = 2,
};

/* How a step names its test or action. */
typedef enum {
  NAMING_NONE,
  NAMING_SHORT,
  NAMING_WHOLE,
} Naming;

static char *next_step (const BdOverview *overview, guint index, Naming naming);

static bool
any_is_in_doubt (const BdOverview *overview)
{
  for (guint i = 0; i < overview->n_rows; i++)
    if (bd_headline_is_in_doubt (overview->rows[i].assessment))
      return true;
  return false;
}

guint
bd_overview_count_entries (const BdOverview *overview)
{
  return overview->n_rows + (overview->inputs->exclusive ? 1 : 0);
}

/* It has no interval of its own, so it must not claim a certainty that a diagnosis's doubts. */
static BdNumeral
other_value (const BdOverview *overview)
{
  const BdNumeral value = bd_percent_beside (overview->other, overview->other_before);

  for (guint i = 0; i < overview->n_rows; i++)
    if (bd_overstates_certainty (overview->rows[i].assessment->probability))
      return bd_after_sign ("≈", value);
  return value;
}

BdOverviewEntry
bd_overview_entry (const BdOverview *overview, guint index)
{
  BdOverviewEntry entry;
  bool is_hedged = false;

  if (index < overview->n_rows) {
    const BdAssessment *assessment = overview->rows[index].assessment;

    is_hedged = bd_overstates_certainty (assessment->probability);
    entry = (BdOverviewEntry){ bd_diagnosis_name (overview->inputs, index),
                               overview->rows[index].before,
                               bd_headline_is_in_doubt (assessment) ? NAN
                                                                    : assessment->probability.value,
                               .after_text = bd_headline_value (assessment) };
  } else {
    entry = (BdOverviewEntry){ bd_name (NULL, _ ("Something else")), overview->other_before,
                               any_is_in_doubt (overview) ? NAN : overview->other,
                               .after_text = other_value (overview) };
  }
  entry.before_text = bd_percent_given (entry.before);
  entry.has_moved = isnan (entry.after) || !bd_ties (entry.before, entry.after);
  entry.from_text =
      isnan (entry.after) ? entry.before_text : bd_percent_beside (entry.before, entry.after);
  if (isnan (entry.after))
    entry.after_text = (BdNumeral){ "?" };
  else if (!entry.has_moved && !is_hedged)
    entry.after_text = entry.before_text;
  else if (index < overview->n_rows && !is_hedged)
    entry.after_text = bd_percent_beside (entry.after, entry.before);
  return entry;
}

/* Lists the first of @names, and more while they are within @most and @characters. The rest are
 * counted. */
static char *
short_list (const GPtrArray *names, guint most, glong characters)
{
  GString *list = g_string_new (names->pdata[0]);
  guint named = 1;

  while (named < MIN (names->len, most) &&
         g_utf8_strlen (list->str, -1) + g_utf8_strlen (names->pdata[named], -1) <= characters)
    bd_append_item (list, ", ", names->pdata[named++]);
  if (named < names->len)
    bd_say (list, _ ("plus %u more"), names->len - named);
  return g_string_free (list, FALSE);
}

/* The likeliest of the first @count entries, with any that tie: "Reflux, Angina (30% each)". */
static char *
likeliest_phrase (const BdOverview *overview, guint count)
{
  BdOverviewEntry top = bd_overview_entry (overview, 0);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 1; i < count; i++) {
    const BdOverviewEntry entry = bd_overview_entry (overview, i);

    if (entry.after > top.after)
      top = entry;
  }
  for (guint i = 0; i < count; i++) {
    const BdOverviewEntry entry = bd_overview_entry (overview, i);

    if (bd_ties (entry.after, top.after))
      g_ptr_array_add (names,
                       g_strdup (i < overview->n_rows ? entry.name.text : _ ("something else")));
  }

  g_autofree char *tied = short_list (names, NAMED_IN_A_TIE, TIE_CHARACTERS);
  /* Translators: several diagnoses, and the probability that each of them has. */
  return g_strdup_printf (names->len > 1 ? _ ("%s (%s each)") : "%s (%s)", tied,
                          top.after_text.text);
}

static bool
other_leads (const BdOverview *overview)
{
  for (guint i = 0; i < overview->n_rows; i++) {
    const double probability = overview->rows[i].assessment->probability.value;

    if (probability > overview->other || bd_ties (probability, overview->other))
      return false;
  }
  return overview->inputs->exclusive;
}

char *
bd_overview_headline (const BdOverview *overview)
{
  if (any_is_in_doubt (overview))
    return g_strdup (_ ("No ranking: the evidence cannot be used as it stands"));

  const bool is_other = other_leads (overview);
  g_autofree char *likeliest = likeliest_phrase (
      overview, is_other ? overview->n_rows : bd_overview_count_entries (overview));

  if (is_other)
    return g_strdup_printf (_ ("Likeliest: something else (%s), then %s"),
                            bd_overview_entry (overview, overview->n_rows).after_text.text,
                            likeliest);
  return g_strdup_printf (_ ("Likeliest: %s"), likeliest);
}

typedef enum {
  STANDING_OPEN,
  STANDING_FRAGILE,
  STANDING_RULED_OUT,
  STANDING_NO_COSTS,
  STANDING_WITHHELD,
  N_STANDINGS,
} Standing;

static bool
is_fragile (const BdAssessment *assessment)
{
  return bd_verdict_is_definite (assessment->verdict) &&
         assessment->robustness == BD_ROBUSTNESS_FAILS;
}

static Standing
standing_of (const BdAssessment *assessment)
{
  if (assessment->withheld)
    return STANDING_WITHHELD;
  if (assessment->verdict == BD_VERDICT_NONE)
    return STANDING_NO_COSTS;
  if (assessment->verdict != BD_VERDICT_WAIT)
    return STANDING_OPEN;
  return is_fragile (assessment) ? STANDING_FRAGILE : STANDING_RULED_OUT;
}

static int
urgency_of (const BdAssessment *assessment)
{
  return assessment->verdict == BD_VERDICT_ACT ? 2 : assessment->verdict == BD_VERDICT_TEST ? 1 : 0;
}

/* The one not to miss is the one that costs most to miss, however likely or urgent another is. */
static bool
presses_more (const BdAssessment *a, const BdAssessment *b)
{
  if (a->weighings[0].ratio.high != b->weighings[0].ratio.high)
    return a->weighings[0].ratio.high > b->weighings[0].ratio.high;
  if (urgency_of (a) != urgency_of (b))
    return urgency_of (a) > urgency_of (b);
  return a->log_odds > b->log_odds;
}

/* Fills @rows with those of one @standing, open ones with the most pressing first. Returns how many
 * there are. */
static guint
find_rows (const BdOverview *overview, Standing standing, guint rows[BD_MAX_DIAGNOSES])
{
  guint count = 0;

  for (guint i = 0; i < overview->n_rows; i++) {
    const BdAssessment *assessment = overview->rows[i].assessment;

    if (standing_of (assessment) != standing)
      continue;

    guint at = count++;
    for (; standing == STANDING_OPEN && at > 0 &&
           presses_more (assessment, overview->rows[rows[at - 1]].assessment);
         at--)
      rows[at] = rows[at - 1];
    rows[at] = i;
  }
  return count;
}

static char *
pressing (const BdOverview *overview, Naming naming)
{
  guint rows[BD_MAX_DIAGNOSES];

  if (find_rows (overview, STANDING_OPEN, rows) == 0)
    return NULL;

  const BdOverviewEntry entry = bd_overview_entry (overview, rows[0]);
  g_autofree char *step = next_step (overview, rows[0], naming);
  /* Translators: a diagnosis, its probability and its next step. */
  return g_strdup_printf (_ ("Not to be missed: %s (%s) · %s"), entry.name.text,
                          entry.after_text.text, step);
}

char *
bd_overview_pressing (const BdOverview *overview)
{
  return pressing (overview, NAMING_SHORT);
}

/* Says @label with the diagnoses of one @standing, but for the most pressing. Returns how many
 * sentences that took. */
static guint
say_names (GString *text, const char *label, const BdOverview *overview, Standing standing)
{
  const bool is_open = standing == STANDING_OPEN;
  guint rows[BD_MAX_DIAGNOSES];
  const guint count = find_rows (overview, standing, rows);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = is_open ? 1 : 0; i < count; i++) {
    const BdName name = bd_diagnosis_name (overview->inputs, rows[i]);
    g_autofree char *step = bd_overview_brief_step (overview, rows[i]);

    g_ptr_array_add (names,
                     is_open ? g_strdup_printf ("%s (%s)", name.text, step) : g_strdup (name.text));
  }
  if (names->len == 0)
    return 0;

  g_autofree char *list = short_list (names, BD_MAX_DIAGNOSES, LIST_CHARACTERS);
  bd_say (text, "%s: %s.", label, list);
  return 1;
}

char *
bd_overview_detail (const BdOverview *overview)
{
  guint counts[N_STANDINGS] = { 0 };

  for (guint i = 0; i < overview->n_rows; i++)
    counts[standing_of (overview->rows[i].assessment)]++;

  const guint n_costless = counts[STANDING_NO_COSTS];
  if (n_costless == overview->n_rows)
    return g_strdup (_ ("No costs needed: each row gives its r*, the cost ratio above which "
                        "acting pays."));
  if (counts[STANDING_RULED_OUT] == overview->n_rows)
    return g_strdup (_ ("Your costs favour waiting for every diagnosis listed."));

  /* The gravest come first, and the rows tell the rest. */
  GString *text = g_string_new (NULL);
  guint said = say_names (text, _ ("Also not to be missed"), overview, STANDING_OPEN);

  said += say_names (text, _ ("Waiting is favoured, but not across the whole interval"), overview,
                     STANDING_FRAGILE);
  if (said < MOST_SENTENCES)
    said += say_names (text, _ ("No verdict"), overview, STANDING_WITHHELD);
  if (said == 0 && counts[STANDING_OPEN] == 0)
    said += say_names (text, _ ("Your costs favour waiting"), overview, STANDING_RULED_OUT);
  if (said < MOST_SENTENCES && n_costless > 0)
    bd_say (text,
            ngettext ("%u diagnosis has no costs, so it is not ruled out.",
                      "%u diagnoses have no costs, so they are not ruled out.", n_costless),
            n_costless);
  return g_string_free (text, FALSE);
}

static char *
boundary_phrase (const BdAssessment *assessment)
{
  const BdEstimate boundary = assessment->boundary;

  if (bd_overstates_certainty (assessment->probability))
    return isinf (boundary.value)
               ? g_strdup_printf ("r* %s", bd_after_sign ("≥", bd_ratio (boundary.low)).text)
               : g_strdup_printf ("r* %s", bd_after_sign ("≤", bd_ratio (boundary.high)).text);
  return g_strdup_printf (
      "r* %s",
      bd_after_sign ("=", bd_ratio_finer (boundary.value, bd_verdict_digits (assessment))).text);
}

/* Without costs, the step depends on r. */
static char *
conditional_step (const BdAssessment *assessment)
{
  const BdRange edges = assessment->edges;
  const int digits = bd_verdict_digits (assessment);
  const BdNumeral low = bd_ratio_in_prose (edges.low, digits);

  if (bd_overstates_certainty (assessment->probability) || !isfinite (edges.low))
    return boundary_phrase (assessment);
  if (!bd_edges_have_test_zone (edges))
    return g_strdup_printf (_ ("Act if r is over %s"), low.text);
  if (isinf (edges.high))
    return g_strdup_printf (_ ("Test if r is over %s"), low.text);
  return g_strdup_printf (_ ("Test if r is over %s, act if over %s"), low.text,
                          bd_ratio_in_prose (edges.high, digits).text);
}

static char *
test_step (const BdCase *inputs, int test, Naming naming)
{
  if (naming == NAMING_NONE || test == BD_NO_TEST || bd_test_goes_unnamed (inputs, (guint) test))
    return g_strdup (_ ("Test first"));

  GString *step =
      g_string_new (bd_capitalized (bd_first_test_name (inputs, (guint) test).text).text);
  g_autofree char *whole = bd_chart_test_name (inputs, (guint) test);

  if (naming == NAMING_WHOLE && bd_name_is_too_long (whole))
    g_string_printf (step, _ ("%s first"), whole);
  return g_string_free (step, FALSE);
}

static char *
step_of (const BdAssessment *assessment, Naming naming)
{
  const bool named = naming != NAMING_NONE;
  const BdCase *inputs = assessment->inputs;
  const int test = bd_assessment_has_choice (assessment) || assessment->next_pending == NULL
                       ? assessment->first_test
                       : (int) bd_assessment_step_index (assessment, assessment->next_pending);

  switch (assessment->verdict) {
  case BD_VERDICT_NONE:
    if (assessment->withheld)
      return g_strdup (_ ("No verdict"));
    return named ? conditional_step (assessment) : boundary_phrase (assessment);
  case BD_VERDICT_WAIT:
    return g_strdup (_ ("Wait"));
  case BD_VERDICT_TEST:
    return test_step (inputs, test, naming);
  case BD_VERDICT_ACT:
    return named && !bd_is_blank (inputs->action)
               ? g_strdup_printf ("%s: %s", _ ("Act"), bd_action_name (inputs).text)
               : g_strdup (_ ("Act"));
  case BD_VERDICT_TIE:
  case BD_VERDICT_OPEN:
  case BD_VERDICT_SPLIT:
    break;
  }
  return named
             ? bd_verdict_title (assessment)
             : g_strdup (bd_capitalized (bd_verdict_name (inputs, assessment->verdict).text).text);
}

static char *
next_step (const BdOverview *overview, guint index, Naming naming)
{
  const BdAssessment *assessment = overview->rows[index].assessment;
  g_autofree char *step = step_of (assessment, naming);

  return is_fragile (assessment) ? g_strdup_printf (_ ("%s (not robust)"), step)
                                 : g_steal_pointer (&step);
}

char *
bd_overview_next_step (const BdOverview *overview, guint index)
{
  return next_step (overview, index, NAMING_SHORT);
}

char *
bd_overview_brief_step (const BdOverview *overview, guint index)
{
  const BdAssessment *assessment = overview->rows[index].assessment;
  g_autofree char *step = step_of (assessment, NAMING_NONE);

  return g_strconcat (step, is_fragile (assessment) ? " (?)" : NULL, NULL);
}

char *
bd_overview_assumptions (const BdDifferential *inputs)
{
  return g_strdup (
      inputs->exclusive
          ? _ ("The patient is taken to have only one of these diagnoses, or something else. A "
               "test for one is taken to behave in the others as in people without its own "
               "condition.")
          : _ ("The patient may have several of these diagnoses, so each stands alone. A result "
               "for one is taken to say nothing about the others."));
}

char *
bd_overview_scaling_note (const BdDifferential *inputs)
{
  if (!inputs->scaled || !bd_differential_is_overfull (inputs))
    return NULL;
  return g_strdup_printf (
      _ ("The pre-test probabilities add up to %s, and are scaled in proportion to make %s."),
      bd_percent_of_sum (bd_differential_total (inputs)).text, bd_percent (1).text);
}

char *
bd_diagnosis_start_sentence (const BdOverview *overview, guint index)
{
  const BdAssessment *assessment = overview->rows[index].assessment;

  if (assessment == NULL)
    return NULL;

  char *moved = bd_start_sentence (assessment);
  if (moved != NULL)
    return moved;
  return g_strdup_printf (
      overview->inputs->exclusive && overview->n_rows > 1
          ? _ ("Starts from %s; no result for another diagnosis has moved it.")
          : _ ("Starts from %s, and stands alone: no other diagnosis moves it."),
      bd_percent_given (assessment->pretest.value).text);
}

char *
bd_diagnosis_results (const BdOverview *overview, guint index, guint most, bool with_ratios)
{
  const BdCase *inputs = overview->inputs->diagnoses[index];
  const guint count = inputs->tests->len;

  if (count == 0)
    return g_strdup (_ ("No tests"));
  if (most == 0)
    return g_strdup_printf (ngettext ("%u test", "%u tests", count), count);

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (count, most); i++) {
    const BdTest *test = bd_case_test (inputs, i);

    g_string_append_printf (text, "%s%s: %s", i > 0 ? " · " : "",
                            bd_capitalized (bd_test_name (inputs, i).text).text,
                            bd_result_name (test, test->result).text);
    if (with_ratios && test->result != BD_PENDING) {
      /* The ratio that counts, which an overlap makes other than the one entered. */
      const BdTest *weighed = overview->rows[index].assessment->steps[i].test;

      g_string_append (text, " (");
      g_string_append_printf (text, _ ("LR %s"),
                              bd_ratio_given (bd_test_ratio (weighed, test->result).value, 0).text);
      g_string_append_c (text, ')');
    }
  }
  if (count > most)
    bd_say (text, _ ("plus %u more"), count - most);
  return g_string_free (text, FALSE);
}

static char *
line_of (const BdOverview *overview, guint index, Naming naming)
{
  const BdOverviewEntry entry = bd_overview_entry (overview, index);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s:", entry.name.text);
  if (entry.has_moved)
    bd_say (text, "%s →", entry.from_text.text);
  bd_say (text, "%s%s", entry.after_text.text, isnan (entry.after) ? "" : ".");
  if (index < overview->n_rows) {
    g_autofree char *step = next_step (overview, index, naming);

    bd_say (text, "%s.", step);
  }
  return g_string_free (text, FALSE);
}

char *
bd_overview_line (const BdOverview *overview, guint index)
{
  return line_of (overview, index, NAMING_SHORT);
}

char *
bd_overview_chart_line (const BdOverview *overview, guint index)
{
  return line_of (overview, index, NAMING_WHOLE);
}

char *
bd_overview_chart_summary (const BdOverview *overview)
{
  guint rows[BD_MAX_DIAGNOSES];
  g_autofree char *first = pressing (overview, NAMING_WHOLE);
  GString *text = g_string_new (NULL);

  if (first != NULL)
    bd_say (text, "%s.", first);
  /* Without any costs, the detail only explains the rows on screen. */
  if (find_rows (overview, STANDING_NO_COSTS, rows) < overview->n_rows)
    bd_say_take (text, bd_overview_detail (overview));
  return g_strchomp (g_string_free (text, FALSE));
}
