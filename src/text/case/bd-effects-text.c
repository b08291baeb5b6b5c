#include "text/case/bd-effects-text.h"

#include "text/case/bd-case-names.h"
#include "text/case/bd-input-error-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

static BdNumeral
number_needed (const BdEffect *effect)
{
  return bd_ratio_given (1 / bd_effect_change (effect), 0);
}

static char *
number_needed_phrase (const BdEffect *effect)
{
  if (bd_effect_change (effect) == 0)
    return g_strdup (_ ("no change"));
  return g_strdup_printf (effect->side == BD_BENEFIT ? _ ("NNT %s") : _ ("NNH %s"),
                          number_needed (effect).text);
}

static void
add_figure (GString *text, const BdEffect *effect, const BdField *field)
{
  const BdEstimate given = bd_values_get (&effect->values, field);
  const char *label = bd_field_label (field);

  if (field->role == BD_ROLE_RANGE) {
    g_string_append_printf (text, " · %s: %s", label, bd_decimal (given.low).text);
    bd_say (text, "%s %s", _ ("to"), bd_decimal (given.high).text);
  } else if (!isnan (given.value)) {
    g_string_append_printf (text, " · %s: %s", label,
                            field->kind == BD_KIND_PROBABILITY ? bd_percent_given (given.value).text
                                                               : bd_decimal (given.value).text);
  }
}

char *
bd_effect_line (const BdCost *cost, guint index)
{
  const BdEffect *effect = bd_cost_effect (cost, index);
  const BdEffectFields own = bd_effect_fields (effect);
  g_autofree char *outcome = bd_one_line (effect->outcome);
  g_autofree char *needed = number_needed_phrase (effect);
  GString *text = g_string_new (NULL);

  if (bd_is_blank (outcome))
    bd_say (text, "%s:", bd_capitalized (bd_effect_name (cost, index).text).text);
  else
    /* Translators: an outcome, such as “diarrhoea”. Its figures follow. */
    bd_say (text, effect->side == BD_BENEFIT ? _ ("Benefit, “%s”:") : _ ("Harm, “%s”:"), outcome);
  bd_say (text, "%s", needed);
  for (const BdField *const *field = own.fields; *field != NULL; field++)
    if (*field != bd_measure_field (BD_EFFECT_NUMBER_NEEDED, effect->side))
      add_figure (text, effect, *field);
  return g_string_free (text, FALSE);
}

static bool
lacks (const BdCost *cost, BdEffectSide side)
{
  return bd_cost_has_effects (cost) && bd_cost_count_effects (cost, side) == 0;
}

const char *
bd_missing_side_phrase (const BdCost *cost)
{
  return lacks (cost, BD_HARM)      ? _ ("harms unknown")
         : lacks (cost, BD_BENEFIT) ? _ ("benefits unknown")
                                    : NULL;
}

const char *
bd_missing_side_sentence (const BdCost *cost)
{
  if (lacks (cost, BD_HARM))
    return bd_side_caution (cost, BD_HARM);
  return lacks (cost, BD_BENEFIT) ? bd_side_caution (cost, BD_BENEFIT) : NULL;
}

const char *
bd_side_note (BdEffectSide side)
{
  return side == BD_BENEFIT ? _ ("Among people who have the condition, not among everybody with "
                                 "the complaint.")
                            : _ ("Among everybody who is treated.");
}

const char *
bd_side_caution (const BdCost *cost, BdEffectSide side)
{
  if (bd_cost_count_effects (cost, side) > 1)
    return _ ("Outcomes that overlap, such as pain on day 3 and pain on day 7, count twice. Keep "
              "only one of them.");
  if (!lacks (cost, side))
    return NULL;
  return side == BD_BENEFIT
             ? _ ("No benefit is given. Add one to get r.")
             : _ ("No harm is given, and unknown is not the same as none. Add one to get r.");
}

const char *
bd_weights_note (void)
{
  return _ ("How bad is each outcome? The patient can say: 2 is twice as bad as 1, and a blank "
            "counts as 1.");
}

bool
bd_outcomes_count_equally (const BdCost *cost)
{
  if (!bd_cost_has_effects (cost) || !bd_cost_has_both_sides (cost))
    return false;

  const double first = bd_effect_weight (bd_cost_effect (cost, 0)).low;
  for (guint i = 0; i < cost->effects->len; i++) {
    const BdRange weight = bd_effect_weight (bd_cost_effect (cost, i));

    if (!bd_ties (weight.low, first) || !bd_ties (weight.high, first))
      return false;
  }
  return true;
}

const char *
bd_equal_outcomes_sentence (void)
{
  return _ ("The outcomes were counted as equally bad.");
}

static char *
outcome_in_prose (const BdEffect *effect)
{
  const BdName name = bd_name (effect->outcome, "");

  if (*name.text != '\0')
    return g_strdup_printf (C_ ("an outcome", "“%s”"), name.text);
  return g_strdup (effect->side == BD_BENEFIT ? _ ("the outcome prevented") : _ ("the harm"));
}

/* With the digits to look different from 1, and from the ends of what the weights come to. */
static BdNumeral
times_as_bad (double limit, const BdEffect *worse, const BdEffect *other)
{
  const BdRange over = bd_effect_weight (worse);
  const BdRange under = bd_effect_weight (other);
  const double marks[] = { 1, over.low / under.high, over.high / under.low };
  int digits = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (marks[i] > 0 && isfinite (marks[i]))
      digits = MAX (digits, bd_ratio_digits_apart (limit, marks[i]));
  return bd_ratio_in_prose (limit, digits);
}

char *
bd_outcomes_boundary_sentence (const BdAssessment *assessment, guint index)
{
  const BdCost *cost = assessment->weighings[index].cost;
  const BdRange edges = assessment->edges;

  if (!bd_cost_has_effects (cost) || !bd_cost_has_both_sides (cost) || cost->effects->len != 2 ||
      assessment->withheld || bd_overstates_certainty (assessment->probability))
    return NULL;

  const BdEffect *benefit = bd_cost_effect (cost, 0);
  const BdEffect *harm = bd_cost_effect (cost, 1);
  /* r + 1 = B / H, so r reaches an edge when the harm weighs this many times the benefit. */
  const double gain = bd_effect_change (benefit) / bd_effect_change (harm);
  const double act_below = gain / (1 + edges.high);
  const double wait_above = gain / (1 + edges.low);

  if (!(wait_above > 0) || !isfinite (wait_above) || bd_ratio_is_capped (edges.low) ||
      bd_ratio_is_capped (edges.high))
    return NULL;

  const BdName action = bd_capitalized (bd_action_name (assessment->inputs).text);
  g_autofree char *caused = outcome_in_prose (harm);
  g_autofree char *prevented = outcome_in_prose (benefit);

  if (bd_edges_have_test_zone (edges))
    /* Translators: a harm, two numbers, and the outcome that acting prevents. */
    return g_strdup_printf (_ ("Testing first pays if %s is between %s and %s times as bad as %s."),
                            caused, times_as_bad (act_below, harm, benefit).text,
                            times_as_bad (wait_above, harm, benefit).text, prevented);
  if (bd_ties (act_below, 1))
    /* Translators: the action, a harm, and the outcome that acting prevents. */
    return g_strdup_printf (_ ("%s pays if %s is less bad than %s."), action.text, caused,
                            prevented);
  if (act_below > 1)
    /* Translators: the action, a harm, a number, and the outcome that acting prevents. */
    return g_strdup_printf (_ ("%s pays if %s is less than %s times as bad as %s."), action.text,
                            caused, times_as_bad (act_below, harm, benefit).text, prevented);
  /* Translators: the action, the outcome that acting prevents, a number, and a harm. */
  return g_strdup_printf (_ ("%s pays only if %s is more than %s times as bad as %s."), action.text,
                          prevented, times_as_bad (1 / act_below, benefit, harm).text, caused);
}
