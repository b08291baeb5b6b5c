/* The flowchart in probabilities beside Bayes' rule, after Tiemens et al. (2020), figure 1, and
 * the same step as odds × likelihood ratio. */
#include "figures/case/bd-flowchart.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-people-text.h"
#include "text/common/bd-sums.h"

#include <glib/gi18n.h>

#define SIGN_WIDTH 22.0
#define PLUS_WIDTH 16.0
#define GUTTER 20.0

/* A product in the rule, which is also one box of the flowchart. */
typedef struct {
  char text[192];
  BdCells cells;
} Term;

typedef struct {
  const char *name;
  BdNumeral value;
  const char *sign;
} Stop;

static Term
product (const char *left, const char *right, BdCells cells)
{
  Term term = { .cells = cells };

  g_snprintf (term.text, sizeof term.text, "%s × %s", left, right);
  return term;
}

/* "=" only where a reader with a calculator would find the two sides equal. */
static const char *
relation (bool holds)
{
  return holds ? "=" : "≈";
}

static double
term_width (BdCanvas *canvas, const Term *term, double size)
{
  return bd_text_width (canvas, (BdTextStyle){ size }, term->text) + 12;
}

static void
draw_term (BdCanvas *canvas, BdBox box, const BdScene *scene, const Term *term, double size)
{
  const BdInk ink = bd_cells_ink (term->cells);
  const BdBox chip =
      bd_box_inset (box, fmax (0, box.width - term_width (canvas, term, size)) / 2, 0);

  bd_canvas_fill (canvas, chip, 6, bd_wash_of (ink));
  bd_cells_mark (canvas, chip, scene, term->cells);
  bd_text_fit (canvas, bd_box_inset (chip, 3, 0), (BdTextStyle){ size, ink }, term->text);
}

/* sick / (sick + well), led by @sign. */
static void
draw_fraction (BdCanvas *canvas, BdBox box, const BdScene *scene, const char *sign,
               const Term terms[2], double size)
{
  bd_text_fit (canvas, bd_box_take_left (&box, SIGN_WIDTH), (BdTextStyle){ 16 }, sign);

  const double widths[] = { term_width (canvas, &terms[0], size),
                            term_width (canvas, &terms[1], size) };
  const double squeeze = fmin (1, (box.width - PLUS_WIDTH) / (widths[0] + widths[1]));

  box.width = squeeze * (widths[0] + widths[1]) + PLUS_WIDTH;
  bd_canvas_line (canvas, box.x, bd_box_middle (box), bd_box_right (box), bd_box_middle (box),
                  BD_INK_TEXT, 1.2);

  const double height = fmin (box.height / 2 - 6, 24);
  BdBox below = { box.x, bd_box_middle (box) + 4, box.width, height };

  draw_term (canvas,
             (BdBox){ bd_box_centre (box) - squeeze * widths[0] / 2,
                      bd_box_middle (box) - 4 - height, squeeze * widths[0], height },
             scene, &terms[0], size);
  draw_term (canvas, bd_box_take_left (&below, squeeze * widths[0]), scene, &terms[0], size);
  bd_text_fit (canvas, bd_box_take_left (&below, PLUS_WIDTH), (BdTextStyle){ size }, "+");
  draw_term (canvas, below, scene, &terms[1], size);
}

static BdQuotient
quotient_of (const BdStep *step)
{
  const int result = bd_shown_result (step);
  const BdCells shown = bd_cells_with_result (result);
  const BdCounts shares = step->frequencies.shares;

  return bd_quotient (bd_counts_sum (shares, shown & BD_CELLS_SICK), bd_counts_sum (shares, shown),
                      100, bd_percent (step->given[result].value));
}

static char *
answer_text (const BdScene *scene, const BdStep *step)
{
  const int result = bd_shown_result (step);

  if (isnan (step->given[result].value))
    return g_strdup (_ ("This result cannot occur."));

  const BdQuotient terms = quotient_of (step);
  const BdNumeral answer = bd_percent (step->given[result].value);
  const char *sign =
      bd_sign_for (100 * bd_as_read (terms.above) / bd_as_read (terms.below), answer);
  GString *text = g_string_new (NULL);

  bd_say (text, "%s / %s %s", terms.above.text, terms.below.text,
          bd_after_sign (sign, answer).text);
  bd_say_doubt (text, scene->assessment->inputs, step->given[result]);
  return g_string_free (text, FALSE);
}

/* The chance of the shown result in some people, and the chance of being one of them. */
typedef struct {
  BdNumeral result;
  BdNumeral people;
  BdCells cells;
  const char *symbol; /* of the result */
} Factors;

static const char *
result_symbol (const BdStep *step)
{
  if (!bd_test_is_binary (step->test))
    return "T";
  return bd_shown_result (step) == BD_POSITIVE ? "T+" : "T−";
}

static Factors
factors_with (const BdStep *step, BdCells people, int extra_digits)
{
  const int result = bd_shown_result (step);
  const bool sick = people == BD_CELLS_SICK;

  return (Factors){
    bd_term ((sick ? step->accuracy.in_sick : step->accuracy.in_well)[result].value, extra_digits),
    bd_term (sick ? step->before.value : bd_probability (-step->log_odds_before), extra_digits),
    bd_cells_with_result (result) & people, result_symbol (step)
  };
}

static double
multiplied (Factors factors)
{
  return bd_as_read (factors.result) * bd_as_read (factors.people);
}

/* With the digits that it takes to reach the quotient on the next line. */
static Factors
factors_of (const BdStep *step, BdCells people)
{
  const BdQuotient terms = quotient_of (step);

  for (int extra = 0; extra <= BD_MOST_EXTRA_DIGITS; extra++) {
    const double sick = multiplied (factors_with (step, BD_CELLS_SICK, extra));
    const double well = multiplied (factors_with (step, BD_CELLS_WELL, extra));

    if (bd_rounds_to (sick, terms.above) && bd_rounds_to (sick + well, terms.below))
      return factors_with (step, people, extra);
  }
  return factors_with (step, people, 0);
}

static Term
in_numbers (Factors factors)
{
  return product (factors.result.text, factors.people.text, factors.cells);
}

static Term
in_symbols (Factors factors)
{
  const bool sick = (factors.cells & BD_CELLS_SICK) != 0;
  g_autofree char *given = g_strdup_printf ("P(%s|%s)", factors.symbol, sick ? "D+" : "D−");

  return product (given, sick ? "P(D+)" : "P(D−)", factors.cells);
}

static double
narrowest_fraction (BdCanvas *canvas, const BdStep *step, Term (*written) (Factors factors))
{
  const Term sick = written (factors_of (step, BD_CELLS_SICK));
  const Term well = written (factors_of (step, BD_CELLS_WELL));

  return SIGN_WIDTH + term_width (canvas, &sick, BD_SMALLEST_TEXT) + PLUS_WIDTH +
         term_width (canvas, &well, BD_SMALLEST_TEXT);
}

static char *
legend_of (const BdStep *step)
{
  if (bd_test_is_binary (step->test))
    return g_strdup (
        _ ("D+ has the condition, D− does not.\nT+ tests positive, T− negative. | means “given”."));
  /* Translators: the name of a level. */
  return g_strdup_printf (
      _ ("D+ has the condition, D− does not.\n| means “given”. T is the result “%s”."),
      bd_result_name (step->test, (int) bd_shown_level (step->test)).text);
}

static void
draw_rule (BdCanvas *canvas, BdBox box, const BdScene *scene, const BdStep *step)
{
  g_autofree char *wanted = g_strdup_printf ("P(D+|%s)", result_symbol (step));
  g_autofree char *legend = legend_of (step);
  const Factors sick = factors_of (step, BD_CELLS_SICK);
  const Factors well = factors_of (step, BD_CELLS_WELL);
  const Term symbols[] = { in_symbols (sick), in_symbols (well) };
  const Term numbers[] = { in_numbers (sick), in_numbers (well) };
  const double above = multiplied (sick);
  const double below = above + multiplied (well);
  const BdQuotient terms = quotient_of (step);
  const double part = bd_counts_sum (step->frequencies.shares, sick.cells);
  const double whole = bd_counts_sum (step->frequencies.shares, sick.cells | well.cells);
  g_autofree char *answer = answer_text (scene, step);
  BdBox rest = bd_box_limit_height (box, 232);
  const double unit = rest.height / 232;
  BdBox head = bd_box_take_top (&rest, 26 * unit);
  const BdBox name = bd_text_fit (
      canvas, head, (BdTextStyle){ 16, .align = BD_ALIGN_START, .bold = true }, wanted);

  bd_box_take_left (&head, name.width + 10);
  bd_text_fit (canvas, head, (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, _ ("Bayes’ rule"));
  draw_fraction (canvas, bd_box_take_top (&rest, 66 * unit), scene, "=", symbols, 13);
  draw_fraction (canvas, bd_box_take_top (&rest, 66 * unit), scene,
                 relation (bd_ties (above, part) && bd_ties (below, whole)), numbers, 15);

  BdBox last = bd_box_take_top (&rest, 34 * unit);
  bd_text_fit (canvas, bd_box_take_left (&last, SIGN_WIDTH), (BdTextStyle){ 16 },
               relation (bd_ties (above, bd_as_read (terms.above)) &&
                         bd_ties (below, bd_as_read (terms.below))));
  bd_text_fit (canvas, last, (BdTextStyle){ 18, .align = BD_ALIGN_START, .bold = true }, answer);
  bd_text_fit (canvas, rest, (BdTextStyle){ 11, BD_INK_MUTED, BD_ALIGN_START, .wrap = true },
               legend);
}

static const BdTextStyle stop_type = { 16, .bold = true };

static double
stop_width (BdCanvas *canvas, const Stop *stop)
{
  return fmax (100, bd_text_width (canvas, stop_type, stop->value.text) + 12);
}

static void
draw_route (BdCanvas *canvas, BdBox box, const Stop *stops, int count)
{
  double wanted = 0;

  for (int i = 0; i < count; i++)
    wanted += stop_width (canvas, &stops[i]);
  /* Short of space, the route starts from the odds. */
  if (box.width - SIGN_WIDTH * (count - 1) < 0.68 * wanted) {
    wanted -= stop_width (canvas, stops++);
    count--;
  }

  const double room = box.width - SIGN_WIDTH * (count - 1);
  for (int i = 0; i < count; i++) {
    BdBox stop = bd_box_take_left (&box, room * stop_width (canvas, &stops[i]) / wanted);
    const bool is_end = i == count - 1;

    bd_canvas_fill (canvas, stop, 8, BD_INK_WASH);
    if (is_end)
      bd_canvas_outline (canvas, stop, 8, BD_INK_TEXT, 1.4);
    stop = bd_box_inset (stop, 3, 2);
    bd_text_fit (canvas, bd_box_take_top (&stop, 23), stop_type, stops[i].value.text);
    bd_text_fit (canvas, stop, (BdTextStyle){ 11, BD_INK_MUTED, .wrap = true }, stops[i].name);
    if (!is_end)
      bd_text_fit (canvas, bd_box_take_left (&box, SIGN_WIDTH), (BdTextStyle){ 15, BD_INK_MUTED },
                   stops[i].sign);
  }
}

static BdOddsProduct
odds_product_of (const BdStep *step)
{
  const double ratio = step->accuracy.ratio[bd_shown_result (step)].value;

  return bd_odds_product (bd_boundary (-step->log_odds_before), &ratio, 1,
                          bd_boundary (-step->log_odds_before - logl (ratio)));
}

static void
draw_odds_route (BdCanvas *canvas, BdBox box, const BdStep *step)
{
  const int result = bd_shown_result (step);
  const BdOddsProduct odds = odds_product_of (step);
  const Stop stops[] = {
    { _ ("probability before"), bd_percent_given (step->before.value), "→" },
    { _ ("odds before"), odds.before, "×" },
    { !bd_test_is_binary (step->test) ? _ ("likelihood ratio")
      : result == BD_POSITIVE         ? _ ("LR+")
                                      : _ ("LR−"),
      odds.ratios[0],
      bd_sign_for (bd_as_read (odds.before) * bd_as_read (odds.ratios[0]), odds.after) },
    { _ ("odds after"), odds.after, "→" },
    { _ ("probability after"), bd_percent_hedged (step->given[result]), NULL },
  };

  draw_route (canvas, box, stops, G_N_ELEMENTS (stops));
}

static void
draw_untested (BdCanvas *canvas, const BdScene *scene)
{
  const BdAssessment *assessment = scene->assessment;
  BdBox area = bd_box_limit_height (bd_canvas_area (canvas, 10), 290);
  const Stop stops[] = {
    { _ ("probability p"), bd_percent_given (assessment->probability.value), "→" },
    { _ ("odds, p / (1 − p)"), bd_decimal (bd_boundary (-assessment->log_odds)), "→" },
    { _ ("boundary r*, (1 − p) / p"), bd_ratio (assessment->boundary.value), NULL },
  };

  area = bd_box_inset (area, fmax (0, area.width - 620) / 2, 0);
  draw_route (canvas, bd_box_take_bottom (&area, 56), stops, G_N_ELEMENTS (stops));
  bd_text_fit (canvas, bd_box_take_bottom (&area, 46),
               (BdTextStyle){ 13, BD_INK_MUTED, .wrap = true },
               _ ("Without a test there is nothing to update: the probability gives the boundary "
                  "directly."));
  bd_flowchart_draw (canvas, area, scene, BD_FLOWCHART_PROBABILITIES);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  BdBox area = bd_box_limit_height (bd_box_inset (bd_canvas_area (canvas, 6), 6, 0), 400);

  if (bd_flowchart_stand_in (canvas, scene))
    return;
  if (bd_scene_step (scene) == NULL) {
    draw_untested (canvas, scene);
    return;
  }

  const BdStep worked = bd_scene_worked_step (scene);
  const BdStep *step = &worked;
  g_autofree char *stage = bd_people_stage (scene->assessment, bd_scene_step (scene));

  if (stage != NULL)
    bd_text_fit (canvas, bd_box_take_top (&area, 18),
                 (BdTextStyle){ 13, .align = BD_ALIGN_START, .bold = true }, stage);
  bd_flowchart_note_overlap (canvas, &area, scene);
  draw_odds_route (canvas, bd_box_take_bottom (&area, 54), step);
  bd_box_take_bottom (&area, area.height > 230 ? 16 : 8);

  /* Long decimals shift the division, or leave the rule alone, before a digit is cut. */
  const double least = bd_flowchart_narrowest_in_probabilities (canvas, step);
  const double most = area.width - GUTTER -
                      fmax (narrowest_fraction (canvas, step, in_symbols),
                            narrowest_fraction (canvas, step, in_numbers));

  if (area.width >= 610 && least <= most) {
    bd_flowchart_draw (canvas, bd_box_take_left (&area, CLAMP (area.width * 0.53, least, most)),
                       scene, BD_FLOWCHART_PROBABILITIES);
    bd_box_take_left (&area, GUTTER);
  }
  draw_rule (canvas, area, scene, step);
}

static char *
describe (const BdScene *scene)
{
  if (bd_scene_step (scene) == NULL || !bd_scene_counts_people (scene))
    return bd_tree_figure.describe (scene);

  const BdStep step = bd_scene_worked_step (scene);
  const BdOddsProduct odds = odds_product_of (&step);
  g_autofree char *answer = answer_text (scene, &step);
  GString *text = g_string_new (bd_people_overlap_note (&step));

  if (!bd_test_is_binary (step.test))
    bd_say (
        text, "%s:",
        bd_capitalized (bd_result_name (step.test, (int) bd_shown_level (step.test)).text).text);
  bd_say (text, _ ("Bayes’ rule: %s. By odds: %s times a likelihood ratio of %s gives the same."),
          answer, odds.before.text, odds.ratios[0].text);
  return bd_people_staged (scene->assessment, bd_scene_step (scene), g_string_free (text, FALSE));
}

const BdFigure bd_formula_figure = { "formula", N_ ("Formula"), 760, 330, draw, describe };
