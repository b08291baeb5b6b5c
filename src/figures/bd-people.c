/* An icon array to show a patient: a card for each result, holding those with the condition above
 * those without. All icons stand for the same number of people, and no group of whole
 * people is less than an icon. Where that leaves too many to draw, bars give the true proportions.
 */
#include "figures/bd-flowchart.h"
#include "figures/bd-icons.h"
#include "text/bd-headline-text.h"
#include "text/bd-names.h"
#include "text/bd-people-text.h"

#include <glib/gi18n.h>

#define MOST_ICONS 1500.0
#define MOST_IN_AN_ABRIDGED_CARD 750.0
#define LARGEST_ICON 30.0
#define NARROWEST_CARD 178.0
#define GUTTER 10.0
#define PADDING 9.0
#define HEADING 25.0
#define LABEL 22.0
#define BAR 6.0
#define BAR_ROW 10.0
#define OVERVIEW 38.0
#define THINNEST 1.5
#define NOTE 16.0
#define BASE 6.0

enum {
  MOST_TENS = 10,
  LEAST_FADING_ROWS = 4
};

typedef struct {
  BdCells cells;
  double icons;
  bool fades;   /* Too many to draw: it runs off the card, and says how many more there are. */
  double least; /* icons to draw */
} Group;

typedef struct {
  BdCells cells;
  Group groups[2]; /* indexed by BdIcon */
  bool quiet;      /* the result that the patient did not get */
  bool has_bar;
  int tens; /* in a row */
  double width;
} Card;

typedef struct {
  BdCanvas *canvas; /* NULL while it is only described */
  const BdScene *scene;
  const BdStep *step; /* NULL unless there is a test with two outcomes */
  BdFrequencies frequencies;
  double unit;   /* people in an icon */
  bool abridged; /* Some group fades. */
  int n_cards;
  Card cards[2];
  BdIconPitch pitch;
} Crowd;

static double
people_in (const Crowd *crowd, BdCells cells)
{
  return bd_counts_sum (crowd->frequencies.people, cells);
}

static Card
card_of (const Crowd *crowd, BdCells cells, BdCells shown)
{
  const bool overflows =
      crowd->frequencies.population / crowd->unit > MOST_ICONS &&
      (cells != shown || people_in (crowd, cells) / crowd->unit > MOST_IN_AN_ABRIDGED_CARD);
  Card card = { cells,
                { { cells & BD_CELLS_SICK }, { cells & BD_CELLS_WELL } },
                .quiet = cells != shown && crowd->step->test->result != BD_PENDING };

  for (int i = 0; i < 2; i++) {
    Group *group = &card.groups[i];

    group->icons = people_in (crowd, group->cells) / crowd->unit;
    /* “Fewer than 1” is still somebody. */
    if (group->icons == 0 && bd_counts_sum (crowd->frequencies.shares, group->cells) > 0)
      group->icons = G_MINDOUBLE;
    group->fades = overflows && group->icons > 10 * MOST_TENS;
  }
  /* What is drawn of a fading group still outweighs a smaller group beside it. */
  for (int i = 0; i < 2; i++) {
    Group *group = &card.groups[i];
    const Group other = card.groups[1 - i];
    const double enough = other.fades ? 300 * group->icons / (group->icons + other.icons)
                                      : CLAMP (2 * other.icons, 100, 300);

    group->least = group->fades ? fmin (group->icons, enough) : group->icons;
  }
  return card;
}

static bool
has_fading_group (const Card *card)
{
  return card->groups[BD_ICON_SICK].fades || card->groups[BD_ICON_WELL].fades;
}

static double
smallest_group (const Crowd *crowd)
{
  const BdCells groups[] = { BD_CELLS_TP, BD_CELLS_FN, BD_CELLS_FP, BD_CELLS_TN };
  double smallest = INFINITY;

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    if (bd_counts_sum (crowd->frequencies.shares, groups[i]) > 0)
      smallest = fmin (smallest, people_in (crowd, groups[i]));
  return smallest;
}

static Crowd
crowd_of (BdCanvas *canvas, const BdScene *scene)
{
  const BdStep *step = bd_scene_step (scene);
  const bool splits = step != NULL && bd_test_is_binary (step->test);
  const BdCells shown = splits ? bd_cells_with_result (bd_shown_result (step)) : BD_CELLS_ALL;
  Crowd crowd = { .canvas = canvas,
                  .scene = scene,
                  .step = splits ? step : NULL,
                  .frequencies = bd_scene_frequencies (scene),
                  .unit = 1,
                  .n_cards = splits ? 2 : 1 };

  while (crowd.frequencies.population / crowd.unit > MOST_ICONS &&
         smallest_group (&crowd) >= 10 * crowd.unit)
    crowd.unit *= 10;
  crowd.cards[0] = card_of (&crowd, splits ? BD_CELLS_POSITIVE : BD_CELLS_ALL, shown);
  if (splits)
    crowd.cards[1] = card_of (&crowd, BD_CELLS_NEGATIVE, shown);
  crowd.abridged = has_fading_group (&crowd.cards[0]) || has_fading_group (&crowd.cards[1]);
  crowd.cards[0].has_bar = crowd.cards[1].has_bar = crowd.abridged;
  return crowd;
}

static int
least_rows (Group group, int tens)
{
  return (int) ceil (group.least / (10 * tens));
}

static double
card_height (const Card *card, BdIconPitch pitch)
{
  double height = HEADING + (card->has_bar ? BAR_ROW : 0) + BASE;

  for (int i = 0; i < 2; i++)
    height += LABEL + least_rows (card->groups[i], card->tens) * pitch.down +
              (card->groups[i].fades ? NOTE : 0);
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
try_pitch (Crowd *crowd, BdBox box)
{
  double spare = box.width - (crowd->n_cards - 1) * GUTTER;
  bool fits = true;

  for (Card *card = crowd->cards; card < crowd->cards + crowd->n_cards; card++) {
    card->tens = 1;
    while (card->tens < MOST_TENS && (card_height (card, crowd->pitch) > box.height ||
                                      card_width (crowd->pitch, card->tens + 1) <= NARROWEST_CARD))
      card->tens++;
    card->width = card_width (crowd->pitch, card->tens);
    spare -= card->width;
    fits = fits && card_height (card, crowd->pitch) <= box.height;
  }
  /* Widths that cannot be to scale are equal, so that they suggest nothing. */
  if (crowd->abridged && crowd->n_cards == 2) {
    Card *cards = crowd->cards;

    spare -= fabs (cards[0].width - cards[1].width);
    cards[0].tens = cards[1].tens = MAX (cards[0].tens, cards[1].tens);
    cards[0].width = cards[1].width = card_width (crowd->pitch, cards[0].tens);
  }
  return fits ? spare : -1;
}

/* Picks the largest icons that fit @box, and returns the part of it that the cards take. */
static BdBox
arrange (Crowd *crowd, BdBox box)
{
  int pixels = (int) ceil (LARGEST_ICON * crowd->canvas->scale);
  double spare;
  double height = 0;

  do {
    crowd->pitch = bd_icon_pitch (crowd->canvas, pixels);
    spare = try_pitch (crowd, box);
  } while (spare < 0 && --pixels > 0);

  const double extra = CLAMP (spare / crowd->n_cards, 0, 48);
  for (Card *card = crowd->cards; card < crowd->cards + crowd->n_cards; card++) {
    card->width += extra;
    height = fmax (height, card_height (card, crowd->pitch));
  }
  return bd_box_limit_height (bd_box_inset (box, fmax (0, spare - extra * crowd->n_cards) / 2, 0),
                              height);
}

static void
draw_label (const Crowd *crowd, BdBox box, Group group, BdIcon icon)
{
  const BdType type = { 13, bd_cells_ink (group.cells), BD_ALIGN_START, .emphasis = true };
  const BdNumeral count = bd_people_count (&crowd->frequencies, group.cells);
  const BdName condition = bd_condition_name (crowd->scene->assessment->source);
  g_autofree char *role =
      crowd->step != NULL ? g_strconcat (" · ", bd_cell_name (group.cells), NULL) : g_strdup ("");
  /* Translators: a condition, as in “91 with depression”. */
  g_autofree char *who = g_strdup_printf (_ ("with %s"), condition.text);
  g_autofree char *named = g_strconcat (count.text, " ", who, role, NULL);
  g_autofree char *brief = g_strconcat (
      count.text, " ", icon == BD_ICON_SICK ? _ ("with it") : _ ("without it"), role, NULL);

  bd_text_fit (crowd->canvas, box, type,
               icon == BD_ICON_SICK && bd_text_width (crowd->canvas, type, named) <= box.width
                   ? named
                   : brief);
}

/* Takes the group's strip off the top of @box. A fading group grows into the @spare height. */
static void
draw_group (const Crowd *crowd, BdBox *box, const Card *card, BdIcon icon, double spare)
{
  const Group group = card->groups[icon];
  const BdCells highlight = crowd->scene->highlight;
  const double strength = highlight != BD_CELLS_NONE ? (highlight & group.cells ? 1 : 0.25)
                          : card->quiet && icon == BD_ICON_WELL ? 0.62
                                                                : 1;
  const double in_row = 10 * card->tens;
  const int rows = (int) fmin (ceil (group.icons / in_row),
                               least_rows (group, card->tens) + floor (spare / crowd->pitch.down));
  const double undrawn = people_in (crowd, group.cells) - rows * in_row * crowd->unit;
  const BdBox top = bd_box_take_top (box, LABEL);

  draw_label (crowd, (BdBox){ top.x, top.y + 1, top.width, LABEL - 3 }, group, icon);
  for (int row = 0; row < rows; row++)
    bd_icon_row (crowd->canvas, box->x, bd_box_take_top (box, crowd->pitch.down).y, crowd->pitch,
                 icon, fmin (in_row, group.icons - row * in_row),
                 strength *
                     (undrawn > 0 ? fmin (1, (rows - row) / (double) LEAST_FADING_ROWS) : 1));
  if (undrawn > 0) {
    g_autofree char *note = g_strdup_printf (
        ngettext ("and %s more, not drawn", "and %s more, not drawn", (gulong) undrawn),
        bd_count (undrawn).text);

    bd_text_fit (crowd->canvas, bd_box_take_top (box, NOTE),
                 (BdType){ 12, .align = BD_ALIGN_START, .emphasis = true }, note);
  }
  bd_canvas_add_region (crowd->canvas, (BdBox){ top.x, top.y, top.width, box->y - top.y },
                        (int) group.cells);
}

static char *
heading_of (const Crowd *crowd, BdCells cells)
{
  const gulong n = (gulong) people_in (crowd, cells);

  return g_strdup_printf (
      cells == BD_CELLS_POSITIVE   ? ngettext ("%s tests positive", "%s test positive", n)
      : cells == BD_CELLS_NEGATIVE ? ngettext ("%s tests negative", "%s test negative", n)
      : crowd->scene->assessment->n_finished > 0
          ? ngettext ("%s person with this patient’s results",
                      "%s people with this patient’s results", n)
          : ngettext ("%s person like this patient", "%s people like this patient", n),
      bd_capitalized (bd_people_count (&crowd->frequencies, cells).text).text);
}

/* The width that @part takes of a bar of @whole: to scale, but never too thin to see. */
static double
width_of (const Crowd *crowd, BdCells part, BdCells whole, double width)
{
  const double own = bd_counts_sum (crowd->frequencies.shares, part);
  const double rest = bd_counts_sum (crowd->frequencies.shares, whole & ~part);

  if (own == 0)
    return 0;
  return rest == 0 ? width : CLAMP (width * own / (own + rest), THINNEST, width - THINNEST);
}

static void
fill_tinted (BdCanvas *canvas, BdBox box, BdInk ink, double strength)
{
  bd_canvas_tint (canvas, ink, strength);
  cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  cairo_fill (canvas->cr);
}

static void
draw_bar (const Crowd *crowd, BdBox box, BdCells cells)
{
  if (bd_counts_sum (crowd->frequencies.shares, cells) == 0)
    return;
  fill_tinted (crowd->canvas,
               bd_box_take_left (&box, width_of (crowd, cells & BD_CELLS_SICK, cells, box.width)),
               BD_INK_SICK, 1);
  fill_tinted (crowd->canvas, box, BD_INK_WELL, 0.35);
}

/* A bar of everyone above the @cards, with a beam from each result's part of it to its card. */
static void
draw_overview (const Crowd *crowd, BdBox cards)
{
  cairo_t *cr = crowd->canvas->cr;
  BdBox words = { cards.x, cards.y - OVERVIEW, cards.width, 16 };
  BdBox bar = { cards.x, bd_box_bottom (words) + 1, cards.width, BAR };

  for (const Card *card = crowd->cards; card < crowd->cards + crowd->n_cards; card++) {
    const bool positive = card->cells == BD_CELLS_POSITIVE;
    const BdBox part =
        bd_box_take_left (&bar, width_of (crowd, card->cells, BD_CELLS_ALL, cards.width));
    const BdBox top = bd_box_inset (
        (BdBox){ positive ? cards.x : bd_box_right (cards) - card->width, cards.y, card->width }, 7,
        0);
    g_autofree char *share = g_strdup_printf (
        /* Translators: a percentage. */
        positive ? _ ("%s of everyone test positive") : _ ("%s test negative"),
        bd_percent (bd_counts_sum (crowd->frequencies.shares, card->cells)).text);

    bd_text_fit (
        crowd->canvas, bd_box_take_left (&words, cards.width / 2),
        (BdType){ 12, .align = positive ? BD_ALIGN_START : BD_ALIGN_END, .emphasis = true }, share);
    fill_tinted (crowd->canvas, part, BD_INK_TEXT, positive ? 1 : 0.3);
    bd_canvas_tint (crowd->canvas, BD_INK_TEXT, positive ? 0.2 : 0.06);
    cairo_move_to (cr, part.x, bd_box_bottom (part));
    cairo_line_to (cr, bd_box_right (part), bd_box_bottom (part));
    cairo_line_to (cr, bd_box_right (top), top.y);
    cairo_line_to (cr, top.x, top.y);
    cairo_fill (cr);
  }
}

static void
draw_card (const Crowd *crowd, BdBox box, const Card *card)
{
  const bool observed =
      crowd->step != NULL && crowd->step->test->result != BD_PENDING && !card->quiet;
  const double spare = fmax (0, box.height - card_height (card, crowd->pitch));
  const double content = card_width (crowd->pitch, card->tens) - 2 * PADDING;
  g_autofree char *heading = heading_of (crowd, card->cells);
  BdBox inner = bd_box_inset (box, (box.width - content) / 2, 0);

  /* Words may run on into the margin beside the icons. */
  inner.width = bd_box_right (box) - PADDING - inner.x;
  bd_canvas_outline (crowd->canvas, box, 9, observed ? BD_INK_TEXT : BD_INK_LINE,
                     observed ? 1.8 : 1);
  bd_cells_mark (crowd->canvas, box, crowd->scene, card->cells);
  bd_box_take_top (&inner, 5);
  bd_text_fit (
      crowd->canvas, bd_box_take_top (&inner, HEADING - 5),
      (BdType){ 15, card->quiet ? BD_INK_MUTED : BD_INK_TEXT, BD_ALIGN_START, .bold = true },
      heading);
  if (card->has_bar)
    draw_bar (crowd, (BdBox){ inner.x, bd_box_take_top (&inner, BAR_ROW).y + 2, content, BAR },
              card->cells);
  draw_group (crowd, &inner, card, BD_ICON_SICK, card->groups[BD_ICON_WELL].fades ? 0 : spare);
  draw_group (crowd, &inner, card, BD_ICON_WELL, card->groups[BD_ICON_WELL].fades ? spare : 0);
}

/* NULL while each icon is one person. */
static char *
scale_sentence (const Crowd *crowd)
{
  if (crowd->unit == 1)
    return NULL;
  return g_strdup_printf (
      ngettext ("Each icon is %s person.", "Each icon is %s people.", (gulong) crowd->unit),
      bd_count (crowd->unit).text);
}

static char *
answer_sentence (const Crowd *crowd)
{
  const BdAssessment *assessment = crowd->scene->assessment;
  const bool with_answer = crowd->scene->hiding < BD_HIDE_ANSWER;

  if (crowd->step != NULL)
    return bd_people_fraction (assessment->source, crowd->step, bd_shown_result (crowd->step),
                               with_answer);

  g_autofree char *share = bd_people_share (assessment->source, &crowd->frequencies);
  return g_strconcat (share, with_answer ? ": " : NULL, bd_headline_value (assessment).text, NULL);
}

/* A pending test has two answers, which are both given if each takes one line. */
static char *
answers_within (const Crowd *crowd, BdType type, double width)
{
  g_autofree char *first = answer_sentence (crowd);

  if (crowd->step == NULL || crowd->step->test->result != BD_PENDING)
    return g_steal_pointer (&first);

  g_autofree char *second = bd_people_fraction (crowd->scene->assessment->source, crowd->step,
                                                BD_NEGATIVE, crowd->scene->hiding < BD_HIDE_ANSWER);
  g_autofree char *both = g_strjoin ("\n", first, second, NULL);
  return bd_text_width (crowd->canvas, type, both) < width ? g_steal_pointer (&both)
                                                           : g_steal_pointer (&first);
}

static void
draw_caption (const Crowd *crowd, BdBox *area)
{
  const BdAssessment *assessment = crowd->scene->assessment;
  const BdName test =
      bd_test_name (assessment->source, bd_assessment_step_index (assessment, crowd->step));
  const gulong n = (gulong) crowd->frequencies.population;
  const bool is_first = crowd->step->log_odds_before == bd_log_odds (assessment->pretest.value);
  g_autofree char *caption =
      g_strdup_printf (is_first
                           /* Translators: a number of people, then the name of a test. */
                           ? ngettext ("If %s person like this patient had the %s",
                                       "If %s people like this patient had the %s", n)
                           : ngettext ("If %s person with the same earlier results had the %s",
                                       "If %s people with the same earlier results had the %s", n),
                       bd_count (crowd->frequencies.population).text, test.text);

  bd_text_fit (crowd->canvas, bd_box_take_top (area, 22), (BdType){ 16, .emphasis = true },
               caption);
  bd_box_take_top (area, 5);
}

static void
draw (BdCanvas *canvas, const BdScene *scene)
{
  const BdType answer_type = { 16, .emphasis = true, .wrap = true };
  Crowd crowd = crowd_of (canvas, scene);
  BdBox area = bd_box_inset (bd_canvas_area (canvas, 5), 7, 0);
  g_autofree char *answer = answers_within (&crowd, answer_type, area.width);
  g_autofree char *scale = scale_sentence (&crowd);
  const double answer_height =
      CLAMP (bd_text_height (canvas, answer_type, answer, area.width), 24, 42);
  const double caption = scene->captioned && crowd.step != NULL ? 27 : 0;
  const double overview = crowd.abridged && crowd.step != NULL ? OVERVIEW : 0;
  const double above = caption + overview;
  const double below = 3 + (scale != NULL ? LABEL : 0) + answer_height;

  BdBox cards =
      arrange (&crowd, (BdBox){ area.x, area.y + above, area.width, area.height - above - below });
  area = (BdBox){ area.x, cards.y - above, area.width, above + cards.height + below };
  if (caption > 0)
    draw_caption (&crowd, &area);
  if (overview > 0)
    draw_overview (&crowd, cards);
  for (const Card *card = crowd.cards; card < crowd.cards + crowd.n_cards; card++) {
    draw_card (&crowd, bd_box_take_left (&cards, card->width), card);
    bd_box_take_left (&cards, GUTTER);
  }
  bd_box_take_top (&area, overview + cards.height + 3);
  if (scale != NULL)
    bd_text_fit (canvas, bd_box_take_top (&area, LABEL), (BdType){ 13, .emphasis = true }, scale);
  if (scene->hiding <= BD_HIDE_ANSWER)
    bd_text_fit (canvas, area, answer_type, answer);
}

static char *
describe (const BdScene *scene)
{
  const Crowd crowd = crowd_of (NULL, scene);

  return crowd.step != NULL ? bd_people_describe (scene->assessment->source, crowd.step)
                            : answer_sentence (&crowd);
}

const BdFigure bd_people_figure = { "people", N_ ("People"), 740, 360, draw, describe };
