#include "text/library/bd-figure-lines.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-input-error-text.h"
#include "text/library/bd-library-text.h"

#include <glib/gi18n.h>

static BdNumeral
given_ratio (double ratio)
{
  return bd_ratio_given (ratio, 0);
}

static void
add_line (GArray *lines, const char *name, BdEstimate figure, BdNumeral (*spell) (double))
{
  BdFigureLine line = { bd_one_line (name), spell (figure.value) };

  if (bd_has_interval (figure))
    g_snprintf (line.interval.text, sizeof line.interval.text, _ ("95%% interval %s to %s"),
                spell (figure.low).text, spell (figure.high).text);
  g_array_append_val (lines, line);
}

static BdNumeral
spell_range (BdRange range, BdNumeral (*spell) (double))
{
  BdNumeral ends = spell (range.low);

  if (range.high > range.low)
    g_snprintf (ends.text, sizeof ends.text, _ ("%s to %s"), spell (range.low).text,
                spell (range.high).text);
  return ends;
}

static void
add_range (GArray *lines, const char *name, BdRange range, BdNumeral (*spell) (double))
{
  const BdFigureLine line = { bd_one_line (name), spell_range (range, spell) };

  g_array_append_val (lines, line);
}

static void
add_text (GArray *lines, const char *text, BdLineStyle style)
{
  const BdFigureLine line = { bd_one_line (text), .style = style };

  g_array_append_val (lines, line);
}

static void
add_part (GArray *lines, const char *name, BdEstimate figure, BdNumeral (*spell) (double))
{
  add_line (lines, name, figure, spell);
  g_array_index (lines, BdFigureLine, lines->len - 1).is_part = true;
}

static void
add_level_counts (GArray *lines, const BdTest *test)
{
  for (guint i = 0; i < test->levels->len; i++) {
    add_text (lines, bd_test_level (test, i)->name, BD_LINE_TEXT);
    add_part (lines, bd_field_label (&bd_field_level_ratio), bd_test_ratio (test, (int) i),
              given_ratio);
    for (const BdField *const *field = test->form->parent.fields; *field != NULL; field++)
      add_part (lines, bd_field_label (*field),
                bd_values_get (&bd_test_level (test, i)->values, *field), bd_count);
  }
}

static void
add_effect (GArray *lines, const BdCost *cost, guint index)
{
  const BdEffect *effect = bd_cost_effect (cost, index);
  const BdEffectFields of_effect = bd_effect_fields (effect);

  add_text (lines,
            bd_is_blank (effect->outcome) ? bd_effect_name (cost, index).text : effect->outcome,
            BD_LINE_TEXT);
  for (const BdField *const *field = of_effect.fields; *field != NULL; field++) {
    const BdEstimate figure = bd_values_get (&effect->values, *field);

    if (*field == &bd_field_weight_range)
      add_range (lines, bd_field_label (*field), bd_effect_weight (effect), given_ratio);
    else if (!isnan (figure.value))
      add_part (lines, bd_field_label (*field), figure,
                (*field)->kind == BD_KIND_PROBABILITY ? bd_percent_given : given_ratio);
  }
}

static void
add_effects (GArray *lines, const BdCost *cost, BdEffectSide side)
{
  add_text (lines, side == BD_BENEFIT ? _ ("Benefits") : _ ("Harms"), BD_LINE_HEADING);
  for (guint i = 0; i < cost->effects->len; i++)
    if (bd_cost_effect (cost, i)->side == side)
      add_effect (lines, cost, i);
  if (bd_cost_count_effects (cost, side) == 0)
    add_text (
        lines,
        _ ("Unknown: this entry has no figures for them, which does not mean that there are none."),
        BD_LINE_TEXT);
}

static BdNumeral
points (double value)
{
  return bd_fixed (value, value == round (value) ? 0 : 1);
}

static void
add_score (GArray *lines, const BdScore *score)
{
  add_text (lines, _ ("Points"), BD_LINE_HEADING);
  for (const BdScoreItem *item = score->items; item < score->items + score->n_items; item++) {
    if (item->is_tick_box) {
      add_line (lines, item->name, (BdEstimate){ item->choices[1].points, NAN, NAN }, points);
      continue;
    }
    add_text (lines, item->name, BD_LINE_TEXT);
    for (guint i = 0; i < item->n_choices; i++)
      add_part (lines, item->choices[i].name, (BdEstimate){ item->choices[i].points, NAN, NAN },
                points);
  }
  add_text (lines, _ ("Pre-test probability by total"), BD_LINE_HEADING);
  for (const BdScoreBand *band = score->bands; band < score->bands + score->n_bands; band++) {
    const BdNumeral totals = spell_range ((BdRange){ band->from, band->to }, points);
    /* A name such as “2 points” gives the totals already. */
    g_autofree char *name =
        bd_is_blank (band->name)
            ? g_strdup (totals.text)
            : bd_name_with_cutoff (band->name,
                                   g_ascii_isdigit (band->name[0]) ? NULL : totals.text);

    add_line (lines, name, band->pretest, bd_percent_given);
  }
}

/* A range was published as such, so its middle is not shown. */
static BdNumeral
spell_pretest (const BdCase *inputs)
{
  const BdEstimate pretest = bd_case_pretest (inputs);

  return bd_pretest_is_range (&inputs->pretest)
             ? spell_range ((BdRange){ pretest.low, pretest.high }, bd_percent_given)
             : bd_percent_given (pretest.value);
}

static void
add_pretest (GArray *lines, const BdCase *inputs)
{
  const BdPrevalence prevalence = bd_pretest_prevalence (&inputs->pretest);
  const BdEstimate pretest = prevalence.probability;

  if (bd_pretest_is_range (&inputs->pretest))
    add_range (lines, _ ("Prevalence"), (BdRange){ pretest.low, pretest.high }, bd_percent_given);
  else
    add_line (lines, _ ("Prevalence"), pretest, bd_percent_given);
  if (!isnan (prevalence.total)) {
    g_autofree char *counts = g_strdup_printf (
        _ ("%s of %s people"), bd_count (prevalence.cases).text, bd_count (prevalence.total).text);

    add_text (lines, counts, BD_LINE_TEXT);
  }
}

static void
add_levels (GArray *lines, const BdTest *test)
{
  for (guint i = 0; i < test->levels->len; i++) {
    /* Translators: %s is a level of a test’s result, such as “7 or more”. */
    g_autofree char *name =
        g_strdup_printf (_ ("Likelihood ratio of “%s”"), bd_result_name (test, (int) i).text);

    add_line (lines, name, bd_test_ratio (test, (int) i), given_ratio);
  }
}

static void
clear_line (gpointer line)
{
  g_free (((BdFigureLine *) line)->name);
}

GArray *
bd_figure_lines (const BdCase *inputs)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (BdFigureLine));
  const BdTest *test = inputs->tests->len > 0 ? bd_case_test (inputs, 0) : NULL;

  g_array_set_clear_func (lines, clear_line);
  if (test == NULL && inputs->costs->len > 0) {
    add_effects (lines, bd_case_cost (inputs, 0), BD_BENEFIT);
    add_effects (lines, bd_case_cost (inputs, 0), BD_HARM);
  } else if (inputs->pretest.score != NULL) {
    add_score (lines, inputs->pretest.score);
  } else if (test == NULL) {
    add_pretest (lines, inputs);
  } else if (test->form == &bd_test_form_level_counts) {
    add_level_counts (lines, test);
  } else if (!bd_test_is_binary (test)) {
    add_levels (lines, test);
  } else if (test->form->basis == BD_BASIS_RATIOS) {
    add_line (lines, bd_field_label (&bd_field_lr_positive), bd_test_ratio (test, BD_POSITIVE),
              given_ratio);
    add_line (lines, bd_field_label (&bd_field_lr_negative), bd_test_ratio (test, BD_NEGATIVE),
              given_ratio);
  } else {
    const BdAccuracy accuracy = bd_test_accuracy (test);

    add_line (lines, bd_field_label (&bd_field_sensitivity), bd_sensitivity (&accuracy),
              bd_percent_given);
    add_line (lines, bd_field_label (&bd_field_specificity), bd_specificity (&accuracy),
              bd_percent_given);
  }
  return lines;
}

static BdRange
score_range (const BdScore *score)
{
  BdRange range = { 1, 0 };

  for (guint i = 0; i < score->n_bands; i++)
    range = (BdRange){ fmin (range.low, score->bands[i].pretest.value),
                       fmax (range.high, score->bands[i].pretest.value) };
  return range;
}

static void
summarize_test (GString *text, const BdTest *test)
{
  BdNumeral (*spell) (double) = test->form->basis == BD_BASIS_RATIOS ? given_ratio : bd_ratio;

  if (bd_test_is_binary (test)) {
    g_string_append_printf (text, "%s %s · %s %s", _ ("LR+"),
                            spell (bd_test_ratio (test, BD_POSITIVE).value).text, _ ("LR−"),
                            spell (bd_test_ratio (test, BD_NEGATIVE).value).text);
    return;
  }
  for (guint i = 0; i < test->levels->len; i++) {
    bd_append_item (text, " · ", C_ ("likelihood ratio", "LR"));
    bd_say (text, "%s", spell (bd_test_ratio (test, (int) i).value).text);
  }
}

char *
bd_entry_summary (const BdCase *inputs, const char *setting)
{
  GString *text = g_string_new (NULL);

  if (inputs->tests->len > 0)
    summarize_test (text, bd_case_test (inputs, 0));
  else if (inputs->costs->len > 0)
    g_string_append (text, bd_cost_count_effects (bd_case_cost (inputs, 0), BD_HARM) > 0
                               ? _ ("Benefits and harms")
                               : _ ("Harms unknown"));
  else if (inputs->pretest.score != NULL)
    g_string_append (text,
                     spell_range (score_range (inputs->pretest.score), bd_percent_given).text);
  else
    g_string_append (text, spell_pretest (inputs).text);
  if (setting != NULL) {
    g_autofree char *line = bd_one_line (setting);

    bd_append_item (text, " · ", line);
  }
  return g_string_free (text, FALSE);
}

char *
bd_prevalence_phrase (const BdCase *inputs)
{
  /* Translators: a percentage, then a condition. */
  return g_strdup_printf (_ ("Prevalence of %s · %s"), spell_pretest (inputs).text,
                          bd_name (inputs->condition, "").text);
}
