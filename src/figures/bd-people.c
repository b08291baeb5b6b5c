/* An icon array to show a patient: a card for each result, holding those with the condition above
 * those without. All icons stand for the same number of people, which is one wherever possible. */
#include "figures/bd-flowchart.h"
#include "figures/bd-icons.h"
#include "text/bd-headline-text.h"
#include "text/bd-names.h"
#include "text/bd-people-text.h"

#include <glib/gi18n.h>

#define MOST_ICONS 1500.0
#define LARGEST_ICON 30.0
#define NARROWEST_CARD 178.0
#define GUTTER 10.0
#define PADDING 9.0
#define HEADING 25.0
#define LABEL 20.0
#define NOTE 16.0
#define BASE 6.0

enum {
  MOST_TENS = 10,
  LEAST_FADING_ROWS = 4
};

typedef struct {
  BdCells cells;
  double icons;
  bool fades; /* It has too many to draw, so it runs off the card and says how many more there are.
               */
} Group;

typedef struct {
  BdCells cells;
  Group groups[2]; /* indexed by BdIcon */
  bool quiet;      /* the result that the patient did not get */
  int tens;        /* in a row */
  double width;
} Card;

typedef struct {
  BdCanvas *canvas; /* NULL while it is only described */
  const BdScene *scene;
  const BdStep *step; /* NULL unless there is a test with two outcomes */
  BdFrequencies frequencies;
  double unit; /* people in an icon */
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
  const bool overflows = cells != shown && crowd->frequencies.population / crowd->unit > MOST_ICONS;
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
  return card;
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

  while (people_in (&crowd, shown) / crowd.unit > MOST_ICONS)
    crowd.unit *= 10;
  crowd.cards[0] = card_of (&crowd, splits ? BD_CELLS_POSITIVE : BD_CELLS_ALL, shown);
  if (splits)
    crowd.cards[1] = card_of (&crowd, BD_CELLS_NEGATIVE, shown);
  return crowd;
}

static int
least_rows (Group group, int tens)
{
  const int rows = (int) ceil (group.icons / (10 * tens));

  return group.fades ? MIN (rows, LEAST_FADING_ROWS) : rows;
}

static double
card_height (const Card *card, BdIconPitch pitch)
{
  double height = HEADING + BASE;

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

  draw_label (crowd, top, group, icon);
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
      ngettext ("Each figure stands for %s person, and a part of one for fewer.",
                "Each figure stands for %s people, and a part of one for fewer.",
                (gulong) crowd->unit),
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
  const double above = scene->captioned && crowd.step != NULL ? 27 : 0;
  const double below = 3 + (scale != NULL ? LABEL : 0) + answer_height;

  BdBox cards =
      arrange (&crowd, (BdBox){ area.x, area.y + above, area.width, area.height - above - below });
  area = (BdBox){ area.x, cards.y - above, area.width, above + cards.height + below };
  if (above > 0)
    draw_caption (&crowd, &area);
  for (const Card *card = crowd.cards; card < crowd.cards + crowd.n_cards; card++) {
    draw_card (&crowd, bd_box_take_left (&cards, card->width), card);
    bd_box_take_left (&cards, GUTTER);
  }
  bd_box_take_top (&area, cards.height + 3);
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
