#include "figures/teaching/bd-slide.h"

#include "figures/case/bd-flowchart.h"
#include "figures/case/bd-gauge.h"
#include "figures/case/bd-plan-figure.h"
#include "text/case/bd-caution-text.h"
#include "text/common/bd-names.h"
#include "text/teaching/bd-lecture-text.h"

#include <glib/gi18n.h>

#define MOST_DOTS 1000
#define SPARSE_ZOOM 1.25 /* for figures of small type that have room to grow */

static void
draw_facts (BdCanvas *canvas, BdBox box, const BdAssessment *assessment)
{
  static const BdInk inks[BD_MAX_FACTS] = { BD_INK_TEXT, BD_INK_SICK, BD_INK_WELL };
  BdFact facts[BD_MAX_FACTS];
  const guint count = bd_lecture_facts (assessment, facts);
  const double height = fmin (box.height / count, 80);
  double values_width = 0;

  for (guint i = 0; i < count; i++)
    values_width =
        fmax (values_width,
              bd_text_width (canvas, (BdTextStyle){ 36, .bold = true }, facts[i].value.text) + 2);
  box = bd_box_limit_height (box, height * count);
  for (guint i = 0; i < count; i++) {
    BdBox row = bd_box_inset (bd_box_take_top (&box, height), 0, 3);

    bd_canvas_fill (canvas, row, 10, bd_wash_of (inks[i]));
    row = bd_box_inset (row, 16, 1);
    bd_text_fit (canvas, bd_box_take_left (&row, fmin (values_width, row.width * 0.45)),
                 (BdTextStyle){ 36, inks[i], BD_ALIGN_END, .bold = true }, facts[i].value.text);
    bd_box_take_left (&row, 16);
    bd_text_fit (canvas, row, (BdTextStyle){ 20, .align = BD_ALIGN_START, .wrap = true },
                 facts[i].meaning);
    g_free (facts[i].meaning);
  }
}

static char *
guess_label (double guess)
{
  return g_strdup_printf (_ ("the room’s guess %s"), bd_percent_given (guess).text);
}

static void
draw_question (BdCanvas *canvas, BdBox box, const BdAssessment *assessment, double guess)
{
  g_autofree char *question = bd_lecture_question (assessment);
  g_autofree char *label = guess_label (guess);

  box = bd_slide_column (box);

  const BdBox guess_line = bd_box_take_bottom (&box, 34);
  bd_text_fit (canvas, bd_box_take_bottom (&box, box.height * 0.3),
               (BdTextStyle){ 26, .bold = true, .emphasis = true, .wrap = true }, question);
  bd_box_take_bottom (&box, 18);
  draw_facts (canvas, box, assessment);
  if (!isnan (guess))
    bd_text_fit (canvas, guess_line, (BdTextStyle){ 22, BD_INK_MUTED, .emphasis = true }, label);
}

/* Centred on @x where that keeps it within the ends of @bar: projectors crop a screen's edges. */
static void
label_mark (BdCanvas *canvas, BdBox bar, double x, double y, BdTextStyle style, const char *text)
{
  const BdBox centres = bd_box_inset (bar, bd_text_width (canvas, style, text) / 2, 0);

  bd_text_try (canvas, CLAMP (x, centres.x, bd_box_right (centres)), y, style, text);
}

/* The answer on a line from 0% to 100%, with where it came from below and the room's guess above.
 */
static void
draw_comparison (BdCanvas *canvas, BdBox box, const BdScene *scene, double guess)
{
  const BdAssessment *now = scene->assessment;
  const double answer = bd_scene_blend (
      scene, bd_lecture_answer (scene->previous != NULL ? scene->previous : now).value,
      bd_lecture_answer (now).value);
  const double before = bd_lecture_step (now)->before.value;
  const BdBox bar = bd_box_limit_height (bd_box_inset (box, 6, 0), 22);
  const double before_x = bar.x + bar.width * before;
  g_autofree char *origin =
      g_strdup_printf (now->n_finished > 1 ? _ ("%s before this test") : _ ("%s before testing"),
                       bd_percent_given_finer (before, bd_givens_digits (now)).text);

  bd_canvas_fill (canvas, bar, 0, BD_INK_WELL_WASH);
  if (!isnan (answer))
    bd_canvas_fill (canvas, (BdBox){ bar.x, bar.y, bar.width * answer, bar.height }, 0,
                    BD_INK_SICK);
  bd_canvas_line (canvas, before_x, bd_box_bottom (bar), before_x, bd_box_bottom (bar) + 9,
                  BD_INK_MUTED, 2);
  label_mark (canvas, bar, before_x, bd_box_bottom (bar) + 22,
              (BdTextStyle){ 16, BD_INK_MUTED, .emphasis = true }, origin);
  bd_text_try (canvas, bd_box_right (bar), bd_box_bottom (bar) + 22,
               (BdTextStyle){ 14, BD_INK_MUTED, BD_ALIGN_END }, bd_percent (1).text);
  if (!isnan (guess)) {
    g_autofree char *label = guess_label (guess);
    const double x = bar.x + bar.width * guess;

    bd_canvas_line (canvas, x, bar.y - 9, x, bd_box_bottom (bar), BD_INK_TEXT, 3);
    label_mark (canvas, bar, x, bar.y - 25, (BdTextStyle){ 20, .emphasis = true }, label);
  }
}

static void
draw_answer (BdCanvas *canvas, BdBox box, const BdScene *scene, const char *title, const char *text)
{
  const BdNumeral value = bd_slide_answer (scene->assessment);
  const double whole = box.height;
  BdTextStyle style = { whole * 0.27, BD_INK_SICK, .bold = true };

  box = bd_slide_column (box);
  style.size =
      floor (style.size * fmin (1, 0.95 * box.width / bd_text_width (canvas, style, value.text)));
  draw_comparison (canvas, bd_box_take_bottom (&box, 104), scene, scene->lecture->guess);
  bd_text_fit (canvas, bd_box_take_top (&box, whole * 0.37), style, value.text);
  bd_text_fit (canvas, bd_box_take_top (&box, box.height * 0.52),
               (BdTextStyle){ 24, .bold = true, .wrap = true }, title);
  bd_text_fit (canvas, box, (BdTextStyle){ 19, .emphasis = true, .wrap = true }, text);
}

static BdAssessment *
without_costs (const BdAssessment *assessment)
{
  g_autoptr (BdCase) bare = bd_case_copy (assessment->inputs);

  g_array_set_size (bare->costs, 0);
  return bd_assess (bare, NULL);
}

/* A sum shrinks to stay on one line. */
static void
draw_lines (BdCanvas *canvas, BdBox box, const char *text, bool opens_with_sum)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", 2);

  if (lines[1] != NULL) {
    const BdBox panel = bd_box_inset (bd_box_take_top (&box, box.height * 0.5), 0, 4);

    bd_canvas_fill (canvas, panel, 10, BD_INK_WASH);
    bd_text_fit (canvas, bd_box_inset (panel, 12, 2),
                 (BdTextStyle){ 27, .emphasis = true, .wrap = !opens_with_sum }, lines[0]);
  }
  bd_text_fit (canvas, box,
               (BdTextStyle){ lines[1] != NULL ? 21 : 25, .emphasis = true, .wrap = true },
               lines[lines[1] != NULL]);
}

/* They stand in the gauge's place, whose zones would give the answer away. */
static void
draw_pending_tests (BdCanvas *canvas, BdBox box, const char *text)
{
  g_auto (GStrv) tests = g_strsplit (text, "\n\n", -1);
  const guint count = g_strv_length (tests);
  const double height = fmin (box.height / count, 140);

  box = bd_box_limit_height (bd_slide_column (box), height * count);
  for (guint i = 0; i < count; i++) {
    g_auto (GStrv) lines = g_strsplit (tests[i], "\n", 2);
    BdBox card = bd_box_inset (bd_box_take_top (&box, height), 0, height / 24);

    bd_canvas_fill (canvas, card, 10, BD_INK_WASH);
    card = bd_box_inset (card, 16, height / 24);
    bd_text_fit (canvas, bd_box_take_top (&card, card.height * (lines[1] != NULL ? 0.38 : 1)),
                 (BdTextStyle){ 24, BD_INK_TEST, .bold = true }, lines[0]);
    if (lines[1] != NULL)
      bd_text_fit (canvas, card, (BdTextStyle){ 22, .emphasis = true, .wrap = true }, lines[1]);
  }
}

static void
draw_decision (BdCanvas *canvas, BdBox box, BdScene scene, BdSlide slide, const char *text)
{
  const bool hides_costs = slide == BD_SLIDE_BOUNDARY && scene.assessment->n_weighings > 0;
  g_autoptr (BdAssessment) now = hides_costs ? without_costs (scene.assessment) : NULL;
  g_autoptr (BdAssessment) before =
      hides_costs && scene.previous != NULL ? without_costs (scene.previous) : NULL;

  if (hides_costs) {
    scene.assessment = now;
    scene.previous = before;
  }

  const double zoom = CLAMP (
      fmin (box.width / 500, box.height * 0.55 / bd_gauge_height (scene.assessment)), 1, 1.4);
  const BdBox gauge =
      bd_box_take_bottom (&box, bd_gauge_height (scene.assessment) * zoom + box.height * 0.08);

  draw_lines (canvas, bd_slide_column (box), text, slide == BD_SLIDE_BOUNDARY);
  bd_figure_place (&bd_gauge_figure, &scene, canvas, gauge, floor (zoom * 10) / 10);
}

static cairo_pattern_t *
row_of_dots (BdCanvas *canvas, BdBox row, int count)
{
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, row.x, row.y, row.width, row.height);
  cairo_clip (canvas->cr);
  cairo_push_group (canvas->cr);
  for (int i = 0; i < count; i++)
    bd_canvas_dot (canvas, row.x + row.height * (i + 0.5), bd_box_middle (row), row.height / 3,
                   BD_INK_LINE);

  cairo_pattern_t *dots = cairo_pop_group (canvas->cr);
  cairo_restore (canvas->cr);
  return dots;
}

/* Under the root of the tree, before it has branches: a dot a person, if they can be told apart. */
static void
draw_crowd (BdCanvas *canvas, BdBox box, const BdScene *scene)
{
  const double people = bd_scene_frequencies (scene).population;
  const int dots = (int) fmin (people, MOST_DOTS);
  const int columns = dots > 100 ? 50 : 10 * (dots > 50 ? 2 : 1);
  const int rows = (dots + columns - 1) / columns;
  g_autofree char *scale =
      g_strdup_printf (_ ("Each dot is %s people"), bd_ratio_given (people / dots, 0).text);

  bd_box_take_top (&box, box.height * 0.3);
  if (people > dots)
    bd_text_fit (canvas, bd_box_take_bottom (&box, 22), (BdTextStyle){ 14, BD_INK_MUTED }, scale);

  const double pitch = fmin (box.width / columns, (box.height - 12) / rows);
  const BdBox row = { bd_box_centre (box) - pitch * columns / 2, box.y, pitch * columns, pitch };
  cairo_pattern_t *full_row = row_of_dots (canvas, row, columns);

  /* One row is drawn, and copied: a thousand circles would take a whole frame. */
  for (int i = 0; i < rows; i++) {
    cairo_save (canvas->cr);
    cairo_translate (canvas->cr, 0, round (pitch * i * canvas->scale) / canvas->scale);
    cairo_set_source (canvas->cr, full_row);
    cairo_rectangle (canvas->cr, row.x, row.y, pitch * MIN (columns, dots - i * columns), pitch);
    cairo_fill (canvas->cr);
    cairo_restore (canvas->cr);
  }
  cairo_pattern_destroy (full_row);
}

/* The scene of the figure within a slide. */
static BdScene
inner_scene (const BdScene *scene)
{
  static const BdHiding hidings[BD_N_SLIDES] = {
    [BD_SLIDE_PEOPLE] = BD_HIDE_CONDITION, [BD_SLIDE_CONDITION] = BD_HIDE_RESULTS,
    [BD_SLIDE_RESULTS] = BD_HIDE_FRACTION, [BD_SLIDE_FRACTION] = BD_HIDE_ANSWER,
    [BD_SLIDE_TABLE] = BD_HIDE_ANSWER,     [BD_SLIDE_BOUNDARY] = BD_HIDE_ANSWER
  };

  return (BdScene){ scene->assessment,
                    scene->previous,
                    scene->remaining,
                    .test = bd_assessment_main_step (scene->assessment),
                    .without_table = true,
                    .hiding = hidings[scene->lecture->slide],
                    .extra_digits = bd_givens_digits (scene->assessment) };
}

static const BdFigure *
inner_figure (BdSlide slide)
{
  static const BdFigure *const figures[BD_N_SLIDES] = {
    [BD_SLIDE_PEOPLE] = &bd_tree_figure,       [BD_SLIDE_CONDITION] = &bd_tree_figure,
    [BD_SLIDE_RESULTS] = &bd_tree_figure,      [BD_SLIDE_FRACTION] = &bd_tree_figure,
    [BD_SLIDE_TABLE] = &bd_table_figure,       [BD_SLIDE_FORMULA] = &bd_formula_figure,
    [BD_SLIDE_NOMOGRAM] = &bd_nomogram_figure, [BD_SLIDE_PLAN] = &bd_plan_figure,
    [BD_SLIDE_RIVALS] = &bd_rivals_figure,     [BD_SLIDE_SETTINGS] = &bd_settings_figure,
  };

  return figures[slide];
}

static double
zoom_of (BdSlide slide)
{
  return slide == BD_SLIDE_PLAN || slide == BD_SLIDE_FORMULA || slide == BD_SLIDE_NOMOGRAM
             ? SPARSE_ZOOM
             : 1;
}

static char *
title_of (const BdScene *scene)
{
  const BdLecture *lecture = scene->lecture;

  return lecture->slide == BD_SLIDE_QUESTION && !bd_is_blank (lecture->heading)
             ? bd_one_line (lecture->heading)
             : bd_slide_title (scene->assessment, lecture->slide);
}

/* An interval on the gauge must not pass for the whole uncertainty. NULL for any other slide. */
static char *
footnote_of (const BdScene *scene)
{
  return scene->lecture->slide == BD_SLIDE_VERDICT &&
                 scene->assessment->robustness != BD_ROBUSTNESS_UNKNOWN &&
                 !scene->assessment->withheld
             ? bd_exact_inputs (scene->assessment)
             : NULL;
}

static void
draw_footnote (BdCanvas *canvas, BdBox *area, const BdScene *scene)
{
  const BdTextStyle style = { 12, BD_INK_MUTED, .wrap = true };
  g_autofree char *text = footnote_of (scene);

  if (text != NULL)
    bd_text_fit (canvas,
                 bd_box_take_bottom (area, fmin (bd_text_height (canvas, style, text, area->width),
                                                 area->height / 6)),
                 style, text);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdLecture *lecture = scene->lecture;
  const BdAssessment *assessment = scene->assessment;
  const BdScene inner = inner_scene (scene);
  g_autofree char *title = title_of (scene);
  g_autofree char *text = bd_slide_text (assessment, lecture->slide);
  BdBox area = bd_slide_begin (canvas, lecture);

  if (lecture->slide == BD_SLIDE_ANSWER) {
    draw_answer (canvas, area, scene, title, text);
    return;
  }
  if (lecture->slide == BD_SLIDE_VERDICT && assessment->withheld) {
    bd_text_fit (canvas, bd_slide_column (area), (BdTextStyle){ 28, .bold = true, .wrap = true },
                 title);
    return;
  }

  bd_slide_draw_title (canvas, &area,
                       lecture->slide == BD_SLIDE_VERDICT ? bd_verdict_ink (assessment->verdict)
                                                          : BD_INK_TEXT,
                       title);
  draw_footnote (canvas, &area, scene);
  if (lecture->slide == BD_SLIDE_QUESTION)
    draw_question (canvas, area, assessment, lecture->guess);
  else if (inner_figure (lecture->slide) != NULL)
    bd_figure_place (inner_figure (lecture->slide), &inner, canvas, area, zoom_of (lecture->slide));
  else if (lecture->slide == BD_SLIDE_BOUNDARY && assessment->next_pending != NULL)
    draw_pending_tests (canvas, area, text);
  else
    draw_decision (canvas, area, inner, lecture->slide, text);
  if (lecture->slide == BD_SLIDE_PEOPLE)
    draw_crowd (canvas, area, &inner);
}

static void
say_question (GString *text, const BdAssessment *assessment)
{
  BdFact facts[BD_MAX_FACTS];
  const guint count = bd_lecture_facts (assessment, facts);
  g_autofree char *question = bd_lecture_question (assessment);

  for (guint i = 0; i < count; i++) {
    g_string_append_printf (text, "\n%s %s", facts[i].value.text, facts[i].meaning);
    g_free (facts[i].meaning);
  }
  g_string_append_printf (text, "\n%s", question);
}

static char *
describe (const BdScene *scene)
{
  const BdLecture *lecture = scene->lecture;
  const BdScene inner = inner_scene (scene);
  g_autofree char *title = title_of (scene);
  g_autofree char *body = bd_slide_text (scene->assessment, lecture->slide);
  GString *text = g_string_new (NULL);

  if (body == NULL && inner_figure (lecture->slide) != NULL)
    body = inner_figure (lecture->slide)->describe (&inner);
  if (lecture->slide == BD_SLIDE_ANSWER)
    g_string_append_printf (text, "%s ", bd_slide_answer (scene->assessment).text);
  g_string_append (text, title);
  if (body != NULL)
    g_string_append_printf (text, "\n%s", body);
  else
    say_question (text, scene->assessment);
  bd_say_take (text, footnote_of (scene));
  if (!isnan (lecture->guess) &&
      (lecture->slide == BD_SLIDE_QUESTION || lecture->slide == BD_SLIDE_ANSWER)) {
    g_autofree char *label = guess_label (lecture->guess);

    g_string_append_printf (text, "\n%s", label);
  }
  return g_string_free (text, FALSE);
}

const BdFigure bd_slide_figure = { "slide", N_ ("Slide"), BD_SLIDE_WIDTH,         BD_SLIDE_HEIGHT,
                                   draw,    describe,     .names = bd_scene_names };
