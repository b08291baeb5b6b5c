#include "text/bd-people-text.h"

#include "text/bd-names.h"

#include <glib/gi18n.h>

BdNumeral
bd_people_count (const BdFrequencies *frequencies, BdCells cells)
{
  const double people = bd_counts_sum (frequencies->people, cells);
  BdNumeral count = bd_count (people);

  if (people == 0 && bd_counts_sum (frequencies->shares, cells) > 0)
    g_strlcpy (count.text, _ ("fewer than 1"), sizeof count.text);
  return count;
}

const char *
bd_people_relation (const BdFrequencies *frequencies, BdCells part, BdCells whole, double exact)
{
  const double counted =
      bd_counts_sum (frequencies->people, part) / bd_counts_sum (frequencies->people, whole);

  return g_str_equal (bd_percent (counted).text, bd_percent (exact).text) ? "=" : "≈";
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

char *
bd_people_fraction (const BdCase *source, const BdStep *step, int result, bool with_answer)
{
  const BdFrequencies *frequencies = &step->frequencies;
  const BdCells whole = bd_cells_with_result (result);
  const BdCells part = whole & BD_CELLS_SICK;
  const BdEstimate answer = step->given[result];
  const gulong n = plural_of (frequencies, part);
  GString *text = g_string_new (NULL);

  if (isnan (answer.value)) {
    bd_say (text, "%s",
            result == BD_POSITIVE ? _ ("Nobody can test positive")
                                  : _ ("Nobody can test negative"));
    return g_string_free (text, FALSE);
  }
  if (plural_of (frequencies, whole) == 0)
    bd_say (text, _ ("Too few get this result to count among %s people"),
            bd_count (frequencies->population).text);
  else
    bd_say (text,
            result == BD_POSITIVE ? ngettext ("%s of the %s who test positive has %s",
                                              "%s of the %s who test positive have %s", n)
                                  : ngettext ("%s of the %s who test negative has %s",
                                              "%s of the %s who test negative have %s", n),
            bd_capitalized (bd_people_count (frequencies, part).text).text,
            bd_people_count (frequencies, whole).text, bd_condition_name (source).text);
  if (with_answer) {
    const BdNumeral value = bd_percent (answer.value);
    const bool rounded =
        !bd_numeral_is_bound (value) &&
        !g_str_equal (bd_people_relation (frequencies, part, whole, answer.value), "=");

    g_string_append_printf (text, rounded ? ": ≈\u00a0%s" : ": %s", value.text);
    if (bd_overstates_certainty (answer))
      bd_say (text, _ ("(95%% interval: %s)"), bd_percent_hedged (answer).text);
  }
  return g_string_free (text, FALSE);
}

char *
bd_people_share (const BdCase *source, const BdFrequencies *frequencies)
{
  return g_strdup_printf (ngettext ("%s of %s people like this patient has %s",
                                    "%s of %s people like this patient have %s",
                                    plural_of (frequencies, BD_CELLS_SICK)),
                          bd_capitalized (bd_people_count (frequencies, BD_CELLS_SICK).text).text,
                          bd_count (frequencies->population).text, bd_condition_name (source).text);
}

char *
bd_people_explain (const BdCase *source, const BdFrequencies *frequencies, BdCells cells)
{
  const BdNumeral count = bd_people_count (frequencies, cells);
  const BdName condition = bd_condition_name (source);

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

char *
bd_people_describe (const BdCase *source, const BdStep *step)
{
  static const BdCells told[] = { BD_CELLS_ALL, BD_CELLS_TP, BD_CELLS_FN, BD_CELLS_FP,
                                  BD_CELLS_TN };
  g_autofree char *fraction =
      bd_people_fraction (source, step, MAX (step->test->result, BD_POSITIVE), true);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (told); i++) {
    g_autofree char *sentence = bd_people_explain (source, &step->frequencies, told[i]);

    bd_say (text, "%s", sentence);
  }
  bd_say (text, "%s.", fraction);
  return g_string_free (text, FALSE);
}
