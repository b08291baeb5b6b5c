#include "text/case/bd-people-text.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-headline-text.h"
#include "text/common/bd-sums.h"

#include <glib/gi18n.h>

enum {
  LONGEST_LEVEL_IN_A_SENTENCE = 20
};

static bool
is_rounded_away (const BdFrequencies *frequencies, BdCells cells)
{
  return bd_counts_sum (frequencies->people, cells) == 0 &&
         bd_counts_sum (frequencies->shares, cells) > 0;
}

BdNumeral
bd_people_count (const BdFrequencies *frequencies, BdCells cells)
{
  BdNumeral count = bd_count (bd_counts_sum (frequencies->people, cells));

  if (is_rounded_away (frequencies, cells))
    g_strlcpy (count.text, _ ("fewer than 1"), sizeof count.text);
  return count;
}

BdNumeral
bd_people_briefly (const BdFrequencies *frequencies, BdCells cells)
{
  return is_rounded_away (frequencies, cells) ? (BdNumeral){ "<\u00a01" }
                                              : bd_people_count (frequencies, cells);
}

static bool
is_nearly_all (const BdFrequencies *frequencies, BdCells part, BdCells whole)
{
  return bd_counts_sum (frequencies->people, part) > 1 &&
         is_rounded_away (frequencies, whole & ~part);
}

BdNumeral
bd_people_part (const BdFrequencies *frequencies, BdCells part, BdCells whole)
{
  BdNumeral count = bd_people_count (frequencies, part);

  if (is_nearly_all (frequencies, part, whole))
    /* Translators: a number of people. */
    g_snprintf (count.text, sizeof count.text, _ ("more than %s"),
                bd_count (bd_counts_sum (frequencies->people, part) - 1).text);
  return count;
}

/* The same to begin a sentence with, but in a small group "More than 2 of the 3" would puzzle. */
static BdName
opening_part (const BdFrequencies *frequencies, BdCells part, BdCells whole)
{
  if (is_nearly_all (frequencies, part, whole) && bd_counts_sum (frequencies->people, whole) < 100)
    /* Translators: this goes on "of the 3 who test positive". */
    return bd_capitalized (_ ("Nearly all"));
  return bd_capitalized (bd_people_part (frequencies, part, whole).text);
}

static double
counted_share (const BdFrequencies *frequencies, BdCells part, BdCells whole)
{
  return bd_counts_sum (frequencies->people, part) / bd_counts_sum (frequencies->people, whole);
}

BdNumeral
bd_people_percent (const BdFrequencies *frequencies, BdCells part, BdCells whole)
{
  if (is_rounded_away (frequencies, part) || is_rounded_away (frequencies, whole & ~part))
    return (BdNumeral){ "" };
  return bd_percent (counted_share (frequencies, part, whole));
}

bool
bd_people_agree (const BdFrequencies *frequencies, BdCells part, BdCells whole, double exact,
                 BdNumeral written)
{
  const double counted = counted_share (frequencies, part, whole);

  return g_str_equal (bd_percent (counted).text, bd_percent (exact).text) &&
         bd_rounds_to (100 * counted, written);
}

char *
bd_people_unrounded (BdNumeral exact)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%s without rounding to whole people"), exact.text);
}

/* Whether the counts of those in @whole with the condition may be followed by @written. “Fewer than
 * 1” and “more than 999” are no numbers to divide. */
static bool
leads_to (const BdFrequencies *frequencies, BdCells whole, double exact, BdNumeral written)
{
  const BdCells part = whole & BD_CELLS_SICK;

  return bd_counts_sum (frequencies->people, part) == 0 ||
         is_nearly_all (frequencies, part, whole) ||
         bd_people_agree (frequencies, part, whole, exact, written);
}

void
bd_say_doubt (GString *text, const BdCase *inputs, BdEstimate probability)
{
  if (bd_overstates_certainty (probability))
    bd_say (text,
            bd_pretest_is_range (&inputs->pretest) ? _ ("(allowing for uncertainty: %s)")
                                                   : _ ("(95%% interval: %s)"),
            bd_percent_hedged (probability).text);
}

/* Ends a sentence on how many of @whole have the condition. */
static void
say_answer (GString *text, const BdCase *inputs, const BdFrequencies *frequencies, BdCells whole,
            BdEstimate exact, BdNumeral written, bool is_rate)
{
  const BdNumeral counted = bd_people_percent (frequencies, whole & BD_CELLS_SICK, whole);

  if (!is_rate && !leads_to (frequencies, whole, exact.value, written)) {
    if (*counted.text != '\0')
      bd_say (text, "(%s)", counted.text);
    /* Translators: a colon and a percentage follow. */
    g_string_append_printf (text, ".\n%s", _ ("Without rounding to whole people"));
  }
  g_string_append_printf (text, ": %s", written.text);
  bd_say_doubt (text, inputs, exact);
}

const char *
bd_cell_name (BdCells cell)
{
  if (cell == BD_CELLS_TP)
    return _ ("found");
  if (cell == BD_CELLS_FN)
    return _ ("missed");
  return cell == BD_CELLS_FP ? _ ("false alarm") : _ ("cleared");
}

static gulong
plural_of (const BdFrequencies *frequencies, BdCells cells)
{
  return (gulong) bd_counts_sum (frequencies->people, cells);
}

static void
say_share_of_level (GString *text, const BdCase *inputs, const BdStep *step)
{
  const BdFrequencies *frequencies = &step->frequencies;
  const BdName level = bd_result_name (step->test, (int) bd_shown_level (step->test));
  const BdName part = opening_part (frequencies, BD_CELLS_TP, BD_CELLS_POSITIVE);
  const BdNumeral whole = bd_people_count (frequencies, BD_CELLS_POSITIVE);
  const gulong n = plural_of (frequencies, BD_CELLS_TP);

  if (g_utf8_strlen (level.text, -1) <= LONGEST_LEVEL_IN_A_SENTENCE)
    /* Translators: two numbers of people, the name of a level, and a condition. */
    bd_say (text,
            ngettext ("%s of the %s with the result “%s” has %s",
                      "%s of the %s with the result “%s” have %s", n),
            part.text, whole.text, level.text, bd_condition_name (inputs).text);
  else
    bd_say (text,
            ngettext ("%s of the %s with this result has %s",
                      "%s of the %s with this result have %s", n),
            part.text, whole.text, bd_condition_name (inputs).text);
}

char *
bd_people_fraction (const BdCase *inputs, const BdStep *step, int result, bool with_answer)
{
  const BdFrequencies *frequencies = &step->frequencies;
  const BdCells whole = bd_cells_with_result (result);
  const BdCells part = whole & BD_CELLS_SICK;
  const BdEstimate answer = step->given[result];
  const gulong n = plural_of (frequencies, part);
  GString *text = g_string_new (NULL);

  if (isnan (answer.value)) {
    bd_say (text, "%s",
            !bd_test_is_binary (step->test) ? _ ("Nobody can get this result")
            : result == BD_POSITIVE         ? _ ("Nobody can test positive")
                                            : _ ("Nobody can test negative"));
    return g_string_free (text, FALSE);
  }
  if (plural_of (frequencies, whole) == 0)
    bd_say (text, _ ("Too few get this result to count among %s people"),
            bd_count (frequencies->population).text);
  else if (!bd_test_is_binary (step->test))
    say_share_of_level (text, inputs, step);
  else
    bd_say (text,
            result == BD_POSITIVE ? ngettext ("%s of the %s who test positive has %s",
                                              "%s of the %s who test positive have %s", n)
                                  : ngettext ("%s of the %s who test negative has %s",
                                              "%s of the %s who test negative have %s", n),
            opening_part (frequencies, part, whole).text, bd_people_count (frequencies, whole).text,
            bd_condition_name (inputs).text);
  if (with_answer)
    say_answer (text, inputs, frequencies, whole, answer, bd_percent (answer.value), false);
  return g_string_free (text, FALSE);
}

char *
bd_people_rate (const BdCase *inputs, const BdFrequencies *sample, int result, BdEstimate answer)
{
  const BdCells whole = bd_cells_with_result (result);
  const gulong n = plural_of (sample, whole & BD_CELLS_SICK);
  const BdNumeral written = bd_percent (answer.value);
  const BdNumeral count = bd_people_part (sample, whole & BD_CELLS_SICK, whole);
  /* Translators: a number of people, which begins a sentence. */
  g_autofree char *about = g_strdup_printf (_ ("About %s"), count.text);
  GString *text = g_string_new (NULL);

  bd_say (text,
          result == BD_POSITIVE ? ngettext ("%s of every %s who test positive has %s",
                                            "%s of every %s who test positive have %s", n)
                                : ngettext ("%s of every %s who test negative has %s",
                                            "%s of every %s who test negative have %s", n),
          leads_to (sample, whole, answer.value, written) ? bd_capitalized (count.text).text
                                                          : about,
          bd_count (sample->population).text, bd_condition_name (inputs).text);
  say_answer (text, inputs, sample, whole, answer, written, true);
  return g_string_free (text, FALSE);
}

char *
bd_people_share (const BdCase *inputs, const BdFrequencies *frequencies)
{
  return g_strdup_printf (
      ngettext ("%s of %s people like this patient has %s",
                "%s of %s people like this patient have %s",
                plural_of (frequencies, BD_CELLS_SICK)),
      bd_capitalized (bd_people_part (frequencies, BD_CELLS_SICK, BD_CELLS_ALL).text).text,
      bd_count (frequencies->population).text, bd_condition_name (inputs).text);
}

char *
bd_people_share_answered (const BdAssessment *assessment, const BdFrequencies *frequencies)
{
  const BdEstimate answer = assessment->probability;
  g_autofree char *share = bd_people_share (assessment->inputs, frequencies);
  GString *text = g_string_new (share);

  say_answer (text, assessment->inputs, frequencies, BD_CELLS_ALL, answer,
              bd_overstates_certainty (answer) ? bd_percent (answer.value)
                                               : bd_headline_value (assessment),
              false);
  return g_string_free (text, FALSE);
}

char *
bd_people_explain (const BdCase *inputs, const BdFrequencies *frequencies, BdCells cells)
{
  const BdNumeral count = bd_people_count (frequencies, cells);
  const BdName condition = bd_condition_name (inputs);

  switch (cells) {
  case BD_CELLS_TP:
    return g_strdup_printf (_ ("Found (true positives): %s with %s and a positive result."),
                            count.text, condition.text);
  case BD_CELLS_FN:
    return g_strdup_printf (_ ("Missed (false negatives): %s with %s but a negative result."),
                            count.text, condition.text);
  case BD_CELLS_FP:
    return g_strdup_printf (
        _ ("False alarms (false positives): %s without %s but with a positive result."), count.text,
        condition.text);
  case BD_CELLS_TN:
    return g_strdup_printf (
        _ ("Cleared (true negatives): %s without %s and with a negative result."), count.text,
        condition.text);
  case BD_CELLS_SICK:
    return g_strdup_printf (_ ("With %2$s, whatever a test says: %1$s."), count.text,
                            condition.text);
  case BD_CELLS_WELL:
    return g_strdup_printf (_ ("Without %2$s, whatever a test says: %1$s."), count.text,
                            condition.text);
  case BD_CELLS_POSITIVE:
    return g_strdup_printf (_ ("Everyone with a positive result, rightly or not: %s."), count.text);
  case BD_CELLS_NEGATIVE:
    return g_strdup_printf (_ ("Everyone with a negative result, rightly or not: %s."), count.text);
  case BD_CELLS_NONE:
  case BD_CELLS_ALL:
    break;
  }
  return g_strdup_printf (_ ("Imagine %s people like this patient."), count.text);
}

BdName
bd_level_run_name (const BdTest *test, BdLevelRun run)
{
  BdName name = bd_result_name (test, (int) run.first);

  if (run.count > 1)
    g_snprintf (name.text, sizeof name.text, ngettext ("%u level", "%u levels", run.count),
                run.count);
  return name;
}

char *
bd_people_stage (const BdAssessment *assessment, const BdStep *step)
{
  guint place = 0;

  if (step == NULL || step->test->result == BD_PENDING || step == assessment->last_finished)
    return NULL;
  for (const BdStep *earlier = assessment->steps; earlier <= step; earlier++)
    place += earlier->test->result != BD_PENDING;
  return g_strdup_printf (
      ngettext ("After %u of %u result", "After %u of %u results", assessment->n_finished), place,
      assessment->n_finished);
}

char *
bd_people_staged (const BdAssessment *assessment, const BdStep *step, char *sentence)
{
  g_autofree char *taken = sentence;
  g_autofree char *stage = bd_people_stage (assessment, step);

  return stage != NULL ? g_strconcat (stage, " · ", taken, NULL) : g_steal_pointer (&taken);
}

const char *
bd_people_overlap_note (const BdStep *step)
{
  return step != NULL && step->test != step->entered
             ? _ ("Sensitivity and specificity are adjusted for the overlap with earlier results.")
             : NULL;
}

char *
bd_people_describe_levels (const BdCase *inputs, const BdLevelSplit *split)
{
  const BdStep step = bd_level_split_step (split);
  g_autofree char *everyone = bd_people_explain (inputs, &step.frequencies, BD_CELLS_ALL);
  g_autofree char *fraction = bd_people_fraction (inputs, &step, BD_POSITIVE, true);
  GString *text = g_string_new (everyone);

  for (guint i = 0; i < split->n_levels; i++) {
    const BdFrequencies level = bd_level_split_cut (split, (BdLevelRun){ i, 1 });

    /* Translators: the name of a level, a number of people, a condition, and another number. */
    bd_say (text, _ ("Result “%s”: %s with %s and %s without."),
            bd_result_name (step.test, (int) i).text, bd_people_count (&level, BD_CELLS_TP).text,
            bd_condition_name (inputs).text, bd_people_count (&level, BD_CELLS_FP).text);
  }
  bd_say (text, "%s.", fraction);
  return g_string_free (text, FALSE);
}

char *
bd_people_describe (const BdCase *inputs, const BdStep *step)
{
  static const BdCells told[] = { BD_CELLS_ALL, BD_CELLS_TP, BD_CELLS_FN, BD_CELLS_FP,
                                  BD_CELLS_TN };
  g_autofree char *fraction =
      bd_people_fraction (inputs, step, MAX (step->test->result, BD_POSITIVE), true);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (told); i++)
    bd_say_take (text, bd_people_explain (inputs, &step->frequencies, told[i]));
  if (bd_people_overlap_note (step) != NULL)
    bd_say (text, "%s", bd_people_overlap_note (step));
  bd_say (text, "%s.", fraction);
  return g_string_free (text, FALSE);
}
