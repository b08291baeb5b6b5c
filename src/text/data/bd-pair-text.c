#include "text/data/bd-pair-text.h"

#include "text/common/bd-names.h"
#include "text/data/bd-data-text.h"

#include <glib/gi18n.h>

enum {
  FEW_PEOPLE = 30
};

/* Overlaps in the two classes that are further apart than this are both told. */
static const double UNLIKE_OVERLAPS = 0.25;

static BdName
name_of (const BdPair *pair, int index)
{
  return bd_name (pair->tests[index].name, "");
}

/* As much of a cohort as it takes to speak of one test's cut-off. It borrows from @test. */
static BdCohort
cohort_of (const BdPairedTest *test)
{
  return (BdCohort){
    .score_name = test->name, .roc = test->roc, .grades = test->grades, .limits = test->limits
  };
}

char *
bd_pair_cut_name (const BdPairCut *cut, int index)
{
  const BdPairedTest *test = &cut->pair->tests[index];
  const BdCohort alone = cohort_of (test);

  return bd_cut_name (&(BdCut){ &alone, test->is_yes_no ? BD_CUT_YES_NO : BD_CUT_BY_RATIO,
                                cut->ratio, cut->cutoffs[index] });
}

static char *
areas_sentence (const BdPair *pair)
{
  const BdRoc *first = pair->tests[0].roc;

  return g_strdup_printf (
      _ ("In the %s people with both results, the area is %s for “%s” and %s for “%s”."),
      bd_count (first->sick->len + first->well->len).text, bd_area_numeral (first->area.value).text,
      name_of (pair, 0).text, bd_area_numeral (pair->tests[1].roc->area.value).text,
      name_of (pair, 1).text);
}

BdNumeral
bd_area_gap_numeral (double gap)
{
  return bd_fixed (gap, gap != 0 && fabs (gap) < 0.001 ? (int) ceil (-log10 (fabs (gap))) : 3);
}

/* Never rounded onto the 0.05 that decides the verdict. */
static BdNumeral
p_numeral (double p)
{
  int decimals = p < 0.1 ? 3 : 2;

  while (decimals < 9 && fabs (p - 0.05) < pow (10, -decimals))
    decimals++;
  return bd_fixed (fmax (p, 0.001), decimals);
}

char *
bd_pair_doubt_phrase (const BdPair *pair)
{
  const BdEstimate gap = pair->difference;

  if (!bd_has_interval (gap))
    return g_strdup (_ ("no interval"));

  g_autofree char *interval =
      bd_interval_phrase (bd_area_gap_numeral (gap.low), bd_area_gap_numeral (gap.high));
  return g_strdup_printf ("%s; p\u00a0%s\u00a0%s", interval, pair->p < 0.001 ? "<" : "=",
                          p_numeral (pair->p).text);
}

char *
bd_pair_verdict_sentence (const BdPair *pair)
{
  const int better = pair->difference.value < 0;

  if (isnan (pair->p))
    return g_strdup (_ ("These rows are too few or too alike to test the difference."));
  if (!bd_has_interval (pair->difference))
    return g_strdup (_ ("The two tests rank these people equally well, person by person."));
  if (pair->p >= 0.05)
    return g_strdup (_ ("These rows do not show which test ranks people better."));
  return g_strdup_printf (_ ("“%s” ranks people better than “%s”."), name_of (pair, better).text,
                          name_of (pair, !better).text);
}

static void
say_errors (GString *text, const BdPairCut *cut, int index)
{
  const BdCounts counts = cut->counts[index];
  g_autofree char *name = bd_pair_cut_name (cut, index);
  const bool has_choice = !cut->pair->tests[index].is_yes_no;

  if (has_choice && counts.tp + counts.fp == 0)
    bd_say (text, _ ("“%s” does best by calling nobody positive."),
            name_of (cut->pair, index).text);
  else if (has_choice && counts.fn + counts.tn == 0)
    bd_say (text, _ ("“%s” does best by calling everybody positive."),
            name_of (cut->pair, index).text);
  else
    bd_say (text, _ ("%s: missed %s, false alarms %s."), name, bd_count (counts.fn).text,
            bd_count (counts.fp).text);
}

char *
bd_pair_cost_sentence (const BdPairCut *cut)
{
  const int cheaper = cut->costs[1] < cut->costs[0];
  const int digits = bd_ratio_digits_apart (cut->costs[0], cut->costs[1]);
  const BdNumeral ratio = bd_ratio_given (cut->ratio, 0);
  const BdNumeral low = bd_ratio_in_prose (cut->costs[cheaper], digits);
  const BdNumeral high = bd_ratio_in_prose (cut->costs[!cheaper], digits);
  GString *text = g_string_new (NULL);

  if (isnan (cut->ratio))
    bd_say (text, "%s", _ ("Give an r to see which is cheaper."));
  else if (isinf (cut->costs[!cheaper]))
    bd_say (text, _ ("At r = %s one missed case outweighs any number of false alarms."),
            ratio.text);
  else if (strcmp (low.text, high.text) == 0)
    bd_say (text, _ ("At r = %s they cost the same: %s, counted in false alarms."), ratio.text,
            low.text);
  else if (cut->is_toss_up)
    bd_say (text,
            _ ("At r = %s it is a toss-up: “%s” costs %s against %s, counted in false alarms, "
               "which chance could explain."),
            ratio.text, name_of (cut->pair, cheaper).text, low.text, high.text);
  else
    bd_say (text, _ ("At r = %s, “%s” is cheaper: %s against %s, counted in false alarms."),
            ratio.text, name_of (cut->pair, cheaper).text, low.text, high.text);
  say_errors (g_string_append_c (text, '\n'), cut, 0);
  say_errors (g_string_append_c (text, '\n'), cut, 1);
  return g_string_free (text, FALSE);
}

char *
bd_pair_overlap_sentence (const BdPairCut *cut)
{
  const BdOverlap overlap = cut->overlap;
  const double in_sick = overlap.in_sick < 0 ? 0 : overlap.in_sick;
  const double in_well = overlap.in_well < 0 ? 0 : overlap.in_well;
  GString *text = g_string_new (NULL);

  if (isnan (overlap.value))
    bd_say (text, "%s", _ ("Their overlap cannot be seen at these cut-offs."));
  else if (overlap.is_below_chance)
    bd_say (text, "%s",
            _ ("At these cut-offs they disagree more often than independent tests would, so their "
               "overlap is taken as 0."));
  else
    bd_say (text, _ ("At these cut-offs their overlap is %s."), bd_percent (overlap.value).text);
  if (isnan (in_sick) != isnan (in_well))
    bd_say (text, "%s",
            isnan (in_sick) ? _ ("It rests only on the people without the condition.")
                            : _ ("It rests only on the people with the condition."));
  if (fabs (in_sick - in_well) > UNLIKE_OVERLAPS)
    bd_say (text,
            _ ("It is %s with the condition and %s without, so one figure fits them only roughly."),
            bd_percent (in_sick).text, bd_percent (in_well).text);
  return g_string_free (text, FALSE);
}

char *
bd_pair_text (const BdPairCut *cut)
{
  g_autofree char *areas = areas_sentence (cut->pair);
  g_autofree char *doubt = bd_pair_doubt_phrase (cut->pair);
  g_autofree char *verdict = bd_pair_verdict_sentence (cut->pair);
  g_autofree char *cost = bd_pair_cost_sentence (cut);
  g_autofree char *overlap = bd_pair_overlap_sentence (cut);

  return g_strdup_printf ("%s\n%s: %s (%s). %s\n%s\n%s\n", areas, _ ("First area minus second"),
                          bd_area_gap_numeral (cut->pair->difference.value).text, doubt, verdict,
                          cost, overlap);
}

/* A report may have said the same of the first test already, at its own cut-off. */
static void
warn_of_limits (const BdPairCut *cut, int index, GPtrArray *warnings)
{
  const BdCohort alone = cohort_of (&cut->pair->tests[index]);
  g_autoptr (GPtrArray) doubts = g_ptr_array_new_with_free_func (g_free);

  bd_cut_warn_of_limits (&(BdCut){ &alone, .cutoff = cut->cutoffs[index] }, doubts);
  for (guint i = 0; i < doubts->len; i++)
    if (index > 0 ||
        !g_ptr_array_find_with_equal_func (warnings, doubts->pdata[i], g_str_equal, NULL))
      g_ptr_array_add (warnings, g_strdup_printf ("%s: %s", name_of (cut->pair, index).text,
                                                  (const char *) doubts->pdata[i]));
}

void
bd_pair_warn (const BdPairCut *cut, GPtrArray *warnings)
{
  const BdPairedTest *tests = cut->pair->tests;

  for (int i = 0; i < 2; i++)
    warn_of_limits (cut, i, warnings);
  for (int i = 0; i < 2; i++)
    if (tests[i].roc->area.value < 0.5)
      g_ptr_array_add (warnings,
                       g_strdup_printf (_ ("“%s” may be read in the wrong direction, which would "
                                           "make the comparison unfair to it."),
                                        name_of (cut->pair, i).text));
  if (MIN (tests[0].sick->len, tests[0].well->len) < FEW_PEOPLE)
    g_ptr_array_add (warnings, g_strdup (_ ("With fewer than 30 people in a class, the comparison "
                                            "and the overlap are rough.")));
  if (!tests[0].is_yes_no || !tests[1].is_yes_no)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("Each test is at its own best cut-off in these rows, which "
                                  "flatters it, the more so the more values it has.")));
}

char *
bd_pair_cautions (const BdPairCut *cut)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  bd_pair_warn (cut, warnings);
  return bd_warnings_paragraph (warnings);
}
