/* An icon array to show a patient: a card for each result, holding those with the condition above
 * those without. */
#include "figures/case/bd-flowchart.h"
#include "figures/case/bd-icons.h"
#include "figures/case/people/bd-crowd.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-people-text.h"

#include <glib/gi18n.h>

#define LARGEST_ICON 30.0
#define NARROWEST_CARD 178.0
#define NARROWEST_OVERVIEW 396.0
#define GUTTER 10.0
#define PADDING 9.0
#define HEADING 25.0
#define LABEL 22.0
#define BAR 6.0
#define OVERVIEW 38.0
#define BASE 6.0

enum {
  MOST_TENS = 10
};

typedef struct {
  BdCanvas *canvas;
  BdCrowd *crowd;
  BdIconPitch pitch;
} Picture;

static int
rows_of (BdCrowdGroup group, int tens)
{
  return (int) ceil (group.icons / (10 * tens));
}

static double
card_height (const BdCrowdCard *card, BdIconPitch pitch)
{
  double height = HEADING + BASE;

  for (int i = 0; i < 2; i++)
    height += LABEL + rows_of (card->groups[i], card->tens) * pitch.down;
  return height;
}

static double
card_width (BdIconPitch pitch, int tens)
{
  return fmax (NARROWEST_CARD, bd_icon_row_width (pitch, tens) + 2 * PADDING);
}

/* Gives each card the shortest rows that fit the height. Returns the width that is left over, which
 * is negative if the icons are too large. */
static double
try_pitch (const Picture *picture, BdBox box)
{
  BdCrowd *crowd = picture->crowd;
  double spare = box.width - (crowd->n_cards - 1) * GUTTER;
  bool fits = true;

  for (BdCrowdCard *card = crowd->cards; card < crowd->cards + crowd->n_cards; card++) {
    card->tens = 1;
    while (card->tens < MOST_TENS &&
           (card_height (card, picture->pitch) > box.height ||
            card_width (picture->pitch, card->tens + 1) <= NARROWEST_CARD))
      card->tens++;
    card->width = card_width (picture->pitch, card->tens);
    spare -= card->width;
    fits = fits && card_height (card, picture->pitch) <= box.height;
  }
  /* Samples of one size look the same size. */
  if (crowd->sampled && crowd->n_cards == 2) {
    BdCrowdCard *cards = crowd->cards;

    spare -= fabs (cards[0].width - cards[1].width);
    cards[0].tens = cards[1].tens = MAX (cards[0].tens, cards[1].tens);
    cards[0].width = cards[1].width = card_width (picture->pitch, cards[0].tens);
  }
  return fits ? spare : -1;
}

/* Picks the largest icons that fit @box, and returns the part of it that the cards take. */
static BdBox
arrange (Picture *picture, BdBox box)
{
  BdCrowd *crowd = picture->crowd;
  int pixels = (int) ceil (LARGEST_ICON * picture->canvas->scale);
  double spare;
  double height = 0;

  do {
    picture->pitch = bd_icon_pitch (picture->canvas, pixels);
    spare = try_pitch (picture, box);
  } while (spare < 0 && --pixels > 0);

  const double extra = CLAMP (spare / crowd->n_cards, 0, 48);
  for (BdCrowdCard *card = crowd->cards; card < crowd->cards + crowd->n_cards; card++) {
    card->width += extra;
    height = fmax (height, card_height (card, picture->pitch));
  }
  return bd_box_limit_height (bd_box_inset (box, fmax (0, spare - extra * crowd->n_cards) / 2, 0),
                              height);
}

static void
draw_label (const Picture *picture, BdBox box, const BdCrowdCard *card, BdIcon icon)
{
  const BdCrowd *crowd = picture->crowd;
  const BdCrowdGroup group = card->groups[icon];
  const BdTextStyle style = { 13, bd_cells_ink (group.cells), BD_ALIGN_START, .emphasis = true };
  const BdNumeral count = bd_people_part (&crowd->frequencies, group.cells, card->cells);
  const BdName condition = bd_condition_name (crowd->scene->assessment->inputs);
  g_autofree char *role =
      crowd->step != NULL ? g_strconcat (" · ", bd_cell_name (group.cells), NULL) : g_strdup ("");
  /* Translators: a condition, as in “91 with depression”. */
  g_autofree char *who = g_strdup_printf (_ ("with %s"), condition.text);
  g_autofree char *named = g_strconcat (count.text, " ", who, role, NULL);
  g_autofree char *brief = g_strconcat (
      count.text, " ", icon == BD_ICON_SICK ? _ ("with it") : _ ("without it"), role, NULL);

  bd_text_fit (picture->canvas, box, style,
               icon == BD_ICON_SICK && bd_text_width (picture->canvas, style, named) <= box.width
                   ? named
                   : brief);
}

/* Takes the group's strip off the top of @box. */
static void
draw_group (const Picture *picture, BdBox *box, const BdCrowdCard *card, BdIcon icon)
{
  const BdCrowd *crowd = picture->crowd;
  const BdCrowdGroup group = card->groups[icon];
  const BdCells highlight = crowd->sampled ? BD_CELLS_NONE : crowd->scene->highlight;
  const double strength = highlight != BD_CELLS_NONE ? (highlight & group.cells ? 1 : 0.25)
                          : card->quiet && icon == BD_ICON_WELL ? 0.62
                                                                : 1;
  const double in_row = 10 * card->tens;
  const BdBox top = bd_box_take_top (box, LABEL);

  draw_label (picture, (BdBox){ top.x, top.y + 1, top.width, LABEL - 3 }, card, icon);
  for (int row = 0; row < rows_of (group, card->tens); row++)
    bd_icon_row (picture->canvas, box->x, bd_box_take_top (box, picture->pitch.down).y,
                 picture->pitch, group.cells, fmin (in_row, group.icons - row * in_row), strength);
  /* Pointing explains the counts of the tree, which a sample does not have. */
  if (!crowd->sampled)
    bd_canvas_add_region (picture->canvas, (BdBox){ top.x, top.y, top.width, box->y - top.y },
                          (int) group.cells);
}

/* From a result's @part of the bar of everyone to the top of its @card. */
static void
draw_beam (BdCanvas *canvas, BdBox part, BdBox card, double strength)
{
  const BdBox top = bd_box_inset (card, 7, 0);

  bd_canvas_tint (canvas, BD_INK_TEXT, strength);
  cairo_move_to (canvas->cr, part.x, bd_box_bottom (part));
  cairo_line_to (canvas->cr, bd_box_right (part), bd_box_bottom (part));
  cairo_line_to (canvas->cr, bd_box_right (top), top.y);
  cairo_line_to (canvas->cr, top.x, top.y);
  cairo_fill (canvas->cr);
}

/* A bar of everyone above the @cards, which shows where each sample is taken from. */
static void
draw_overview (const Picture *picture, BdBox cards)
{
  const BdCrowd *crowd = picture->crowd;
  const BdBox wide = bd_box_inset (cards, fmin (0, cards.width - NARROWEST_OVERVIEW) / 2, 0);
  BdBox words = { wide.x, cards.y - OVERVIEW, wide.width, 16 };
  BdBox bar = { wide.x, bd_box_bottom (words) + 1, wide.width, BAR };
  const BdCrowdCard *card = crowd->cards;

  for (int i = 0; i < 2; i++) {
    const bool positive = i == 0;
    const BdCells cells = positive ? BD_CELLS_POSITIVE : BD_CELLS_NEGATIVE;
    const bool has_card = card < crowd->cards + crowd->n_cards && card->cells == cells;
    const bool leads = has_card && card == crowd->cards;
    const BdBox part = bd_box_take_left (&bar, wide.width * bd_crowd_share (crowd, cells));
    g_autofree char *share = g_strdup_printf (
        /* Translators: a percentage. */
        positive ? _ ("%s of everyone test positive") : _ ("%s test negative"),
        bd_percent (bd_crowd_share (crowd, cells)).text);

    bd_text_fit (picture->canvas, bd_box_take_left (&words, wide.width / 2),
                 (BdTextStyle){ 12, has_card ? BD_INK_TEXT : BD_INK_MUTED,
                                positive ? BD_ALIGN_START : BD_ALIGN_END, .emphasis = true },
                 share);
    bd_canvas_bar (picture->canvas, part, BD_INK_TEXT, leads ? 0.8 : 0.22);
    if (has_card) {
      draw_beam (picture->canvas, part, bd_box_take_left (&cards, card->width),
                 leads ? 0.12 : 0.05);
      bd_box_take_left (&cards, GUTTER);
      card++;
    }
  }
}

static void
draw_card (const Picture *picture, BdBox box, const BdCrowdCard *card)
{
  const BdCrowd *crowd = picture->crowd;
  const bool observed = bd_crowd_is_observed (crowd) && !card->quiet;
  const BdTextStyle style = { 15, card->quiet ? BD_INK_MUTED : BD_INK_TEXT, BD_ALIGN_START,
                              .bold = true };
  g_autofree char *heading = bd_crowd_heading (crowd, card->cells);
  const double content = fmax (card_width (picture->pitch, card->tens) - 2 * PADDING,
                               bd_text_width (picture->canvas, style, heading));
  BdBox inner = bd_box_inset (box, fmax (PADDING, (box.width - content) / 2), 0);

  /* Words may run on into the margin beside the icons. */
  inner.width = bd_box_right (box) - PADDING - inner.x;
  bd_canvas_outline (picture->canvas, box, 9, observed ? BD_INK_TEXT : BD_INK_LINE,
                     observed ? 1.8 : 1);
  if (!crowd->sampled)
    bd_cells_mark (picture->canvas, box, crowd->scene, card->cells);
  bd_box_take_top (&inner, 5);
  bd_text_fit (picture->canvas, bd_box_take_top (&inner, HEADING - 5), style, heading);
  draw_group (picture, &inner, card, BD_ICON_SICK);
  draw_group (picture, &inner, card, BD_ICON_WELL);
}

/* A pending test has two answers, which are both given if each takes one line. */
static char *
answers_within (const Picture *picture, BdTextStyle style, double width)
{
  const BdCrowd *crowd = picture->crowd;
  g_autofree char *first = bd_crowd_answer_sentence (crowd);

  if (crowd->step == NULL || crowd->step->test->result != BD_PENDING)
    return g_steal_pointer (&first);

  g_autofree char *second = bd_crowd_fraction_sentence (crowd, BD_NEGATIVE);
  g_autofree char *both = g_strjoin ("\n", first, second, NULL);
  return strchr (both, '\n') == strrchr (both, '\n') &&
                 bd_text_width (picture->canvas, style, both) * 0.85 < width
             ? g_steal_pointer (&both)
             : g_steal_pointer (&first);
}

static void
draw_caption (const Picture *picture, BdBox *area)
{
  const BdCrowd *crowd = picture->crowd;
  const BdAssessment *assessment = crowd->scene->assessment;
  const BdName test =
      bd_test_name (assessment->inputs, bd_assessment_step_index (assessment, crowd->step));
  const gulong n = (gulong) crowd->frequencies.population;
  const bool is_first = crowd->step->log_odds_before == assessment->pretest_log_odds;
  g_autoptr (GString) caption = g_string_new (NULL);

  if (crowd->sampled)
    bd_say (caption, "%s",
            is_first ? _ ("If people like this patient were tested")
                     : _ ("If people with the same earlier results were tested"));
  else
    bd_say (caption,
            is_first ? ngettext ("If %s person like this patient were tested",
                                 "If %s people like this patient were tested", n)
                     : ngettext ("If %s person with the same earlier results were tested",
                                 "If %s people with the same earlier results were tested", n),
            bd_count (crowd->frequencies.population).text);
  if (assessment->n_steps > 1 || !bd_is_blank (crowd->step->test->name))
    bd_say (caption, "(%s)", test.text);
  bd_text_fit (picture->canvas, bd_box_take_top (area, 22), (BdTextStyle){ 16, .emphasis = true },
               caption->str);
  bd_box_take_top (area, 5);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdTextStyle answer_type = { 16, .emphasis = true, .wrap = true };
  BdCrowd crowd = bd_crowd_of (scene);
  Picture picture = { canvas, &crowd };
  BdBox area = bd_box_inset (bd_canvas_area (canvas, 5), 7, 0);
  g_autofree char *answer = answers_within (&picture, answer_type, area.width);
  g_autofree char *scale = bd_crowd_scale_sentence (&crowd);
  const double answer_height =
      CLAMP (bd_text_height (canvas, answer_type, answer, area.width), 24, 42);
  const double caption = scene->captioned && crowd.step != NULL ? 27 : 0;
  const double overview = crowd.sampled && crowd.step != NULL ? OVERVIEW : 0;
  const double above = caption + overview;
  const double below = 3 + (scale != NULL ? LABEL : 0) + answer_height;

  BdBox cards = arrange (
      &picture, (BdBox){ area.x, area.y + above, area.width, area.height - above - below });
  area = (BdBox){ area.x, cards.y - above, area.width, above + cards.height + below };
  if (caption > 0)
    draw_caption (&picture, &area);
  if (overview > 0)
    draw_overview (&picture, cards);
  for (const BdCrowdCard *card = crowd.cards; card < crowd.cards + crowd.n_cards; card++) {
    draw_card (&picture, bd_box_take_left (&cards, card->width), card);
    bd_box_take_left (&cards, GUTTER);
  }
  bd_box_take_top (&area, overview + cards.height + 3);
  if (scale != NULL)
    bd_text_fit (canvas, bd_box_take_top (&area, LABEL), (BdTextStyle){ 13, .emphasis = true },
                 scale);
  bd_text_fit (canvas, area, answer_type, answer);
}

static char *
describe (const BdScene *scene)
{
  const BdCrowd crowd = bd_crowd_of (scene);

  if (crowd.step != NULL && !crowd.sampled)
    return bd_people_staged (scene->assessment, crowd.step,
                             bd_people_describe (scene->assessment->inputs, crowd.step));

  g_autofree char *first = bd_crowd_answer_sentence (&crowd);
  g_autofree char *second = crowd.step != NULL && !bd_crowd_is_observed (&crowd)
                                ? bd_crowd_fraction_sentence (&crowd, BD_NEGATIVE)
                                : NULL;
  return g_strjoin (". ", first, second, NULL);
}

/* A sample has its own size. A number that the user chose stays in view, to be taken back. */
static double
population (const BdScene *scene)
{
  return !bd_crowd_of (scene).sampled || scene->assessment->inputs->population > 0
             ? bd_scene_frequencies (scene).population
             : NAN;
}

const BdFigure bd_people_figure = { "people",
                                    N_ ("People"),
                                    740,
                                    360,
                                    draw,
                                    describe,
                                    .population = population,
                                    .names = bd_scene_names };
