#include "figures/teaching/bd-slide.h"
#include "text/teaching/bd-lecture-text.h"
#include "text/teaching/bd-poll-text.h"

#include <glib/gi18n.h>

enum {
  MOST_DECADES = 4, /* on either side of r = 1 */
  BINS_PER_DECADE = 4,
};

static GArray *
ratios_of (const BdScene *scene)
{
  g_autoptr (GArray) guesses = bd_poll_guesses (scene->lecture->poll);

  return bd_implied_ratios (guesses, bd_lecture_answer (scene->assessment).value);
}

static char *
title_of (const BdScene *scene)
{
  switch (scene->lecture->room) {
  case BD_ROOM_GUESSES:
    return g_strdup (_ ("What the room guessed"));
  case BD_ROOM_ANSWER:
    return g_strdup (_ ("The room against the answer"));
  case BD_ROOM_RATIOS:
    return g_strdup (_ ("What if the guesses were about costs?"));
  case BD_ROOM_VOTES:
    return g_strdup (_ ("What would the room do?"));
  case BD_ROOM_VERDICT:
  case BD_ROOM_NONE:
    break;
  }
  return bd_slide_title (scene->assessment, BD_SLIDE_VERDICT);
}

static char *
answer_label (const BdScene *scene)
{
  return g_strdup_printf (_ ("the answer %s"), bd_slide_answer (scene->assessment).text);
}

/* Stands them on the bottom of @box, and leaves room for their counts if they have a @size. */
static void
draw_bars (BdCanvas *canvas, BdBox box, const guint *counts, guint n_bars, double size)
{
  const double width = box.width / n_bars;
  guint most = 1;

  for (guint i = 0; i < n_bars; i++)
    most = MAX (most, counts[i]);
  for (guint i = 0; i < n_bars; i++) {
    const double height = fmax (2, (box.height - size * 1.5) * counts[i] / most);
    const BdBox bar = { box.x + width * i, bd_box_bottom (box) - height, width, height };

    if (counts[i] > 0)
      bd_canvas_bar (canvas, bd_box_inset (bar, width * 0.05, 0), BD_INK_MUTED, 0.55);
    if (counts[i] > 0 && size > 0)
      bd_text_try (canvas, bd_box_centre (bar), bar.y - size * 0.75,
                   (BdTextStyle){ size, .bold = true, .backed = true }, bd_count (counts[i]).text);
  }
  bd_canvas_line (canvas, box.x, bd_box_bottom (box), bd_box_right (box), bd_box_bottom (box),
                  BD_INK_MUTED, 1.5);
}

static void
draw_tick (BdCanvas *canvas, double x, double y, const char *label)
{
  bd_canvas_line (canvas, x, y, x, y + 5, BD_INK_MUTED, 1.5);
  if (label != NULL)
    bd_text_try (canvas, x, y + 18, (BdTextStyle){ 17, BD_INK_MUTED }, label);
}

static void
draw_guesses (BdCanvas *canvas, BdBox box, const BdScene *scene)
{
  g_autofree char *sentence = bd_guesses_sentence (scene->lecture->poll);
  const double answer = bd_lecture_answer (scene->assessment).value;
  guint counts[BD_N_BANDS];

  bd_text_fit (canvas, bd_box_take_bottom (&box, 46), (BdTextStyle){ 22, .emphasis = true },
               sentence);
  bd_box_take_bottom (&box, 32);
  bd_box_take_top (&box, 34);
  box = bd_box_inset (box, 20, 0);
  bd_poll_bands (scene->lecture->poll, counts);
  for (guint i = 0; i <= BD_N_BANDS; i++)
    draw_tick (canvas, box.x + box.width * i / BD_N_BANDS, bd_box_bottom (box),
               i % 2 == 0 ? bd_percent_given ((double) i / BD_N_BANDS).text : NULL);
  if (scene->lecture->room != BD_ROOM_ANSWER) {
    draw_bars (canvas, box, counts, BD_N_BANDS, 20);
    return;
  }

  g_autofree char *label = answer_label (scene);
  const BdTextStyle style = { 24, BD_INK_SICK, .emphasis = true };
  const BdBox centres = bd_box_inset (box, bd_text_width (canvas, style, label) / 2 - 16, 0);
  const double x = box.x + box.width * answer;

  bd_canvas_line (canvas, x, box.y - 4, x, bd_box_bottom (box), BD_INK_SICK, 4);
  draw_bars (canvas, box, counts, BD_N_BANDS, 20);
  bd_canvas_dot (canvas, x, bd_box_bottom (box), 7, BD_INK_SICK);
  bd_text_try (canvas, CLAMP (x, centres.x, bd_box_right (centres)), box.y - 22, style, label);
}

/* From 0 to 1. What lies beyond the axis is at its end. */
static double
place_on (BdRange decades, double ratio)
{
  return CLAMP ((log10 (ratio) - decades.low) / (decades.high - decades.low), 0, 1);
}

static void
draw_ratios (BdCanvas *canvas, BdBox box, const BdScene *scene)
{
  g_autoptr (GArray) ratios = ratios_of (scene);
  const BdQuartiles middle = bd_quartiles (ratios);
  g_autofree char *sentence = bd_implied_quartiles_sentence (middle);
  const char *meaning = bd_implied_explanation ();
  const double least = g_array_index (ratios, double, 0);
  const double most = g_array_index (ratios, double, ratios->len - 1);
  const BdRange decades = { CLAMP (floor (log10 (least)), -MOST_DECADES, -1),
                            CLAMP (ceil (log10 (most)), 1, MOST_DECADES) };
  const guint n_bins = (guint) (decades.high - decades.low) * BINS_PER_DECADE;
  guint counts[2 * MOST_DECADES * BINS_PER_DECADE] = { 0 };

  bd_text_fit (canvas, bd_box_take_top (&box, 58),
               (BdTextStyle){ 21, .emphasis = true, .wrap = true }, sentence);
  bd_text_fit (canvas, bd_box_take_bottom (&box, 96),
               (BdTextStyle){ 16, .emphasis = true, .wrap = true }, meaning);
  bd_box_take_bottom (&box, 32);
  box = bd_box_inset (box, 34, 0);
  bd_box_take_top (&box, 14);

  const BdBox strip = bd_box_take_bottom (&box, 30);
  const double left = box.x + box.width * place_on (decades, middle.lower);
  const double right = box.x + box.width * place_on (decades, middle.upper);

  for (guint i = 0; i < ratios->len; i++) {
    const guint bin = (guint) (place_on (decades, g_array_index (ratios, double, i)) * n_bins);

    counts[MIN (bin, n_bins - 1)]++;
  }
  draw_bars (canvas, box, counts, n_bins, 0);
  bd_canvas_line (canvas, left, bd_box_middle (strip), right, bd_box_middle (strip), BD_INK_ACT, 6);
  bd_canvas_dot (canvas, box.x + box.width * place_on (decades, middle.median),
                 bd_box_middle (strip), 10, BD_INK_ACT);
  for (int decade = (int) decades.low; decade <= (int) decades.high; decade++) {
    const double ratio = pow (10, decade);
    const char *sign = decade == -MOST_DECADES && least < ratio ? "≤ "
                       : decade == MOST_DECADES && most > ratio ? "≥ "
                                                                : "";
    g_autofree char *label = g_strconcat (sign, bd_ratio_given (ratio, 0).text, NULL);

    draw_tick (canvas, box.x + box.width * place_on (decades, ratio), bd_box_bottom (strip), label);
  }
}

static const BdVerdict verdicts[BD_N_VOTES] = { BD_VERDICT_WAIT, BD_VERDICT_TEST, BD_VERDICT_ACT };

/* NULL before the verdict, and if that is none of the choices. */
static char *
agreement (const BdScene *scene)
{
  const BdPoll *poll = scene->lecture->poll;

  for (BdVote vote = 0; vote < BD_N_VOTES && scene->lecture->room == BD_ROOM_VERDICT; vote++)
    if (verdicts[vote] == scene->assessment->verdict)
      return g_strdup_printf (_ ("Votes for this choice: %s of %s."),
                              bd_count (poll->hands[vote]).text,
                              bd_count (bd_poll_hands (poll)).text);
  return NULL;
}

static void
draw_votes (BdCanvas *canvas, BdBox box, const BdScene *scene)
{
  const BdPoll *poll = scene->lecture->poll;
  const bool has_test = scene->assessment->next_pending != NULL || poll->hands[BD_VOTE_TEST] > 0;
  g_autofree char *agreed = agreement (scene);
  const BdBox footer = bd_box_take_bottom (&box, 46);

  if (agreed != NULL)
    bd_text_fit (canvas, footer, (BdTextStyle){ 22, .emphasis = true }, agreed);
  box = bd_box_limit_height (box, has_test ? 270 : 200);

  const double height = box.height / (has_test ? 3 : 2);
  for (BdVote vote = 0; vote < BD_N_VOTES; vote++) {
    if (vote == BD_VOTE_TEST && !has_test)
      continue;

    const BdInk ink = bd_verdict_ink (verdicts[vote]);
    BdBox row = bd_box_inset (bd_box_take_top (&box, height), 4, 6);

    bd_canvas_fill (canvas, row, 10, bd_wash_of (ink));
    if (agreed != NULL && verdicts[vote] == scene->assessment->verdict)
      bd_canvas_outline (canvas, row, 10, ink, 3);
    row = bd_box_inset (row, 16, 14);
    bd_text_fit (canvas, bd_box_take_left (&row, 130),
                 (BdTextStyle){ 28, ink, BD_ALIGN_START, .bold = true }, bd_vote_name (vote));
    bd_text_fit (canvas, bd_box_take_right (&row, 86),
                 (BdTextStyle){ 34, ink, BD_ALIGN_END, .bold = true },
                 bd_count (poll->hands[vote]).text);
    row.width *= (double) poll->hands[vote] / bd_poll_hands (poll);
    bd_canvas_fill (canvas, row, 0, ink);
  }
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdRoomView view = scene->lecture->room;
  g_autofree char *title = title_of (scene);
  BdBox area = bd_slide_begin (canvas, scene->lecture);

  bd_slide_draw_title (
      canvas, &area,
      view == BD_ROOM_VERDICT ? bd_verdict_ink (scene->assessment->verdict) : BD_INK_TEXT, title);
  if (view == BD_ROOM_RATIOS)
    draw_ratios (canvas, bd_slide_column (area), scene);
  else if (view == BD_ROOM_VOTES || view == BD_ROOM_VERDICT)
    draw_votes (canvas, bd_slide_column (area), scene);
  else
    draw_guesses (canvas, bd_slide_column (area), scene);
}

static void
add_line (GString *text, char *owned)
{
  if (owned != NULL)
    g_string_append_printf (text, "\n%s", owned);
  g_free (owned);
}

static char *
describe (const BdScene *scene)
{
  const BdLecture *lecture = scene->lecture;
  g_autofree char *title = title_of (scene);
  GString *text = g_string_new (title);

  if (lecture->room == BD_ROOM_RATIOS) {
    g_autoptr (GArray) ratios = ratios_of (scene);

    add_line (text, bd_implied_quartiles_sentence (bd_quartiles (ratios)));
    add_line (text, g_strdup (bd_implied_explanation ()));
  } else if (lecture->room == BD_ROOM_VOTES || lecture->room == BD_ROOM_VERDICT) {
    add_line (text, bd_votes_sentence (lecture->poll));
    add_line (text, agreement (scene));
  } else {
    guint counts[BD_N_BANDS];

    add_line (text, lecture->room == BD_ROOM_ANSWER ? answer_label (scene) : NULL);
    add_line (text, bd_guesses_sentence (lecture->poll));
    bd_poll_bands (lecture->poll, counts);
    for (guint i = 0; i < BD_N_BANDS; i++)
      if (counts[i] > 0)
        g_string_append_printf (text, "\n%s: %s", bd_band_name (i).text, bd_count (counts[i]).text);
  }
  return g_string_free (text, FALSE);
}

const BdFigure bd_room_slide_figure = { "room-slide",           N_ ("Slide"), BD_SLIDE_WIDTH,
                                        BD_SLIDE_HEIGHT,        draw,         describe,
                                        .names = bd_scene_names };
