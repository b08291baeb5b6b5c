#include "core/case/forms/bd-test.h"

static void
clear_level (gpointer data)
{
  BdLevel *level = data;

  g_free (level->name);
  bd_values_clear (&level->values);
  g_free (level->unknown);
}

BdTest
bd_test_blank (void)
{
  GArray *levels = g_array_new (FALSE, TRUE, sizeof (BdLevel));

  g_array_set_clear_func (levels, clear_level);
  return (
      BdTest){ .form = &bd_test_form_rates, .levels = levels, .result = BD_PENDING, .harm = NAN };
}

BdTest
bd_test_copy (const BdTest *test)
{
  BdTest copy = *test;

  copy.name = g_strdup (test->name);
  copy.values = bd_values_copy (&test->values);
  copy.levels = bd_test_blank ().levels;
  copy.source = bd_source_copy (&test->source);
  copy.related = g_strdup (test->related);
  copy.unknown = g_strdup (test->unknown);
  for (guint i = 0; i < test->levels->len; i++) {
    const BdLevel *level = bd_test_level (test, i);

    *bd_test_add_level (&copy) = (BdLevel){ g_strdup (level->name), bd_values_copy (&level->values),
                                            g_strdup (level->unknown) };
  }
  return copy;
}

void
bd_test_clear (BdTest *test)
{
  g_free (test->name);
  bd_values_clear (&test->values);
  g_array_unref (test->levels);
  g_free (test->related);
  bd_source_clear (&test->source);
  g_free (test->unknown);
}

const BdLevel *
bd_test_level (const BdTest *test, guint index)
{
  g_assert (index < test->levels->len);
  return &g_array_index (test->levels, BdLevel, index);
}

BdLevel *
bd_test_edit_level (BdTest *test, guint index)
{
  return (BdLevel *) bd_test_level (test, index);
}

BdLevel *
bd_test_add_level (BdTest *test)
{
  g_array_set_size (test->levels, test->levels->len + 1);
  return bd_test_edit_level (test, test->levels->len - 1);
}

void
bd_test_remove_level (BdTest *test, guint index)
{
  g_array_remove_index (test->levels, index);
  bd_source_mark_adapted (&test->source);
  if (test->result == (int) index)
    test->result = BD_PENDING;
  else if (test->result > (int) index)
    test->result--;
}

guint
bd_test_count_results (const BdTest *test)
{
  return bd_test_is_binary (test) ? 2 : test->levels->len;
}

const char *
bd_result_key (const BdTest *test, int result)
{
  if (result == BD_PENDING)
    return "pending";
  if (bd_test_is_binary (test))
    return result == BD_POSITIVE ? "positive" : "negative";
  return bd_test_level (test, (guint) result)->name;
}

BdResultFigures
bd_test_result (const BdTest *test, int result)
{
  g_assert (result >= 0 && (guint) result < bd_test_count_results (test));
  return test->form->get_result (test, result);
}

BdEstimate
bd_test_ratio (const BdTest *test, int result)
{
  return bd_test_result (test, result).ratio;
}

BdAccuracy
bd_test_accuracy (const BdTest *test)
{
  BdAccuracy accuracy;

  for (int result = BD_POSITIVE; result <= BD_NEGATIVE; result++) {
    const BdResultFigures figures = bd_test_is_binary (test)
                                        ? bd_test_result (test, result)
                                        : bd_result_from_ratios (bd_exact (NAN), NAN);

    accuracy.in_sick[result] = figures.in_sick;
    accuracy.in_well[result] = figures.in_well;
    accuracy.ratio[result] = figures.ratio;
  }
  return accuracy;
}

BdCounts
bd_test_counts (const BdTest *test)
{
  if (!bd_test_is_binary (test))
    return (BdCounts){ NAN, NAN, NAN, NAN };

  const BdResultFigures positive = bd_test_result (test, BD_POSITIVE);
  const BdResultFigures negative = bd_test_result (test, BD_NEGATIVE);
  return (BdCounts){ positive.sick, negative.sick, positive.well, negative.well };
}

void
bd_test_weigh (const BdTest *test, int result, BdLogSum *sum)
{
  const BdResultFigures figures = bd_test_result (test, result);

  if (test->form->basis == BD_BASIS_CHANCES) {
    bd_log_sum_multiply (sum, figures.in_sick);
    bd_log_sum_divide (sum, figures.in_well);
  } else {
    bd_log_sum_multiply (sum, figures.ratio);
  }
}

bool
bd_test_has_empty_cell (const BdTest *test)
{
  for (int result = 0; result < (int) bd_test_count_results (test); result++) {
    const BdResultFigures figures = bd_test_result (test, result);

    if (figures.sick == 0 || figures.well == 0)
      return true;
  }
  return false;
}

bool
bd_ratios_straddle_one (double a, double b)
{
  return (a > 1 && b < 1) || (a < 1 && b > 1);
}

BdResultFigures
bd_result_from_ratios (BdEstimate own, double other)
{
  if (!bd_ratios_straddle_one (own.value, other))
    return (BdResultFigures){ bd_exact (NAN), bd_exact (NAN), own, NAN, NAN };

  const double in_well = isinf (other) ? 1 : fabs (bd_complement (other) / (own.value - other));
  const double in_sick = isinf (own.value) ? bd_complement (other) : fmin (own.value * in_well, 1);
  return (BdResultFigures){ bd_exact (in_sick), bd_exact (in_well), own, NAN, NAN };
}

BdResultFigures
bd_result_from_counts (double sick, double all_sick, double well, double all_well)
{
  return (BdResultFigures){ bd_wilson (sick, all_sick), bd_wilson (well, all_well),
                            bd_ratio_from_counts (sick, all_sick, well, all_well), sick, well };
}

/* Returns a new array of the figures of each result. Two levels fix their chances as two outcomes
 * do. */
static GArray *
list_results (const BdTest *test)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (BdResultFigures));

  for (int result = 0; result < (int) bd_test_count_results (test); result++) {
    BdResultFigures figures = bd_test_result (test, result);

    if (!bd_test_has_chances (test) && test->levels->len == 2)
      figures = bd_result_from_ratios (figures.ratio, bd_test_ratio (test, !result).value);
    g_array_append_val (list, figures);
  }
  return list;
}

static bool
says_the_same (BdEstimate earlier, BdEstimate current, bool with_limits)
{
  return bd_ties (earlier.value, current.value) &&
         (!with_limits || !bd_has_interval (current) ||
          (bd_ties (earlier.low, current.low) && bd_ties (earlier.high, current.high)));
}

/* Figures left from an earlier form come back whole, intervals too, if they still say the same.
 * Counts cannot be made again, and have their own way to an interval, so only their ratios count.
 */
static bool
still_holds (const BdTest *test, const BdResultFigures *results, guint count)
{
  bool holds = bd_test_count_results (test) == count;

  for (guint i = 0; holds && i < count; i++)
    holds = says_the_same (bd_test_ratio (test, (int) i), results[i].ratio,
                           test->form->basis != BD_BASIS_COUNTS);
  return holds;
}

void
bd_test_set_form (BdTest *test, const BdTestForm *form, const char *positive, const char *negative)
{
  if (form == test->form)
    return;

  g_autoptr (GArray) list = list_results (test);
  const BdResultFigures *results = (const BdResultFigures *) list->data;
  const bool had_levels = !bd_test_is_binary (test);
  const bool has_levels = bd_form_has_levels (&form->parent);
  const bool known =
      had_levels && has_levels
          ? list->len > 0 && !isnan (results[0].ratio.value)
          : list->len == 2 && !isnan (results[0].in_sick.value + results[0].in_well.value);

  test->form = form;
  if (known ? !still_holds (test, results, list->len)
            : has_levels && !had_levels && test->levels->len == 0) {
    if (has_levels && !had_levels) {
      g_array_set_size (test->levels, 0);
      bd_test_add_level (test)->name = g_strdup (positive);
      bd_test_add_level (test)->name = g_strdup (negative);
    }
    form->restate (test, results);
  }
  if (had_levels != has_levels && (had_levels ? !known : test->levels->len != 2))
    test->result = BD_PENDING;
  if (!bd_test_has_chances (test))
    test->harm = NAN;
}

void
bd_test_set_rates (BdTest *test, double sensitivity, double specificity)
{
  test->form = &bd_test_form_rates;
  bd_values_set_number (&test->values, &bd_field_sensitivity, sensitivity);
  bd_values_set_number (&test->values, &bd_field_specificity, specificity);
}
