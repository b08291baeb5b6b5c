#include "figures/case/bd-flowchart.h"

#include "figures/case/bd-flow-shapes.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-people-text.h"

#include <glib/gi18n.h>

#define WIDEST_RIBBON 22.0
#define NARROWEST_FOR_WORDS 390.0
#define BRANCH_LABEL 16.0
#define NODE_GAP 8.0
#define NODE_PADDING 4.0

/* A label that waits until it is known how much room the others have. */
typedef struct {
  BdBox room;
  BdAlign align;
  BdCells child;
  BdNumeral value;
} Branch;

typedef struct {
  BdCanvas *canvas;
  const BdScene *scene;
  BdFlowchartUnit unit;
  const BdStep *step; /* NULL without tests */
  BdFrequencies frequencies;
  BdCounts moving_shares;
  BdBox box;
  bool flipped;
  GArray *branches;
} Chart;

void
bd_cells_mark (BdCanvas *canvas, BdBox box, const BdScene *scene, BdCells cells)
{
  /* A level is not "found" or "missed", as pointing would explain it. */
  if (bd_step_has_level_counts (bd_scene_step (scene)) && cells != BD_CELLS_ALL &&
      cells != BD_CELLS_SICK && cells != BD_CELLS_WELL)
    return;
  bd_canvas_add_region (canvas, box, (int) cells);
  if (scene->highlight == cells)
    bd_canvas_outline (canvas, bd_box_inset (box, -1.5, -1.5), BD_NODE_CORNER, BD_INK_TEXT, 3);
}

bool
bd_flowchart_stand_in (BdCanvas *canvas, const BdScene *scene)
{
  BdBox area = bd_canvas_area (canvas, 0);

  if (bd_scene_counts_people (scene))
    return false;
  bd_text_fit (canvas, bd_box_inset (bd_box_take_top (&area, 36), 12, 1),
               (BdTextStyle){ 12, BD_INK_MUTED, .wrap = true },
               _ ("Likelihood ratios do not say how often each level occurs, so there are no "
                  "people to count. "
                  "This is the nomogram instead."));
  bd_figure_place (&bd_nomogram_figure, scene, canvas, area, 1);
  return true;
}

void
bd_flowchart_note_overlap (BdCanvas *canvas, BdBox *area, const BdScene *scene)
{
  const char *note = bd_people_overlap_note (bd_scene_step (scene));

  if (note == NULL)
    return;
  bd_text_fit (canvas, bd_box_take_top (area, 16),
               (BdTextStyle){ 12, BD_INK_MUTED, BD_ALIGN_START }, note);
  bd_box_take_top (area, 3);
}

static bool
is_leaf (BdCells cells)
{
  return (cells & (cells - 1)) == 0;
}

/* Who is in a tree that follows other results. One result is named, if there is @room. */
static BdName
caption_after_results (const Chart *chart, double room)
{
  const BdAssessment *assessment = chart->scene->assessment;
  const BdTest *earlier = NULL;

  /* A pending test comes after all finished ones. */
  for (guint i = 0; i < assessment->n_steps; i++) {
    const BdStep *step = &assessment->steps[i];

    if (step->test->result == BD_PENDING ||
        (step >= bd_scene_step (chart->scene) && chart->step->test->result != BD_PENDING))
      continue;
    if (earlier != NULL)
      return bd_name (NULL, _ ("with the other results"));
    earlier = step->test;
  }
  if (earlier == NULL || !bd_test_is_binary (earlier))
    return bd_name (NULL, _ ("with the earlier result"));

  const bool positive = earlier->result == BD_POSITIVE;
  /* Translators: the name of a test; this follows a number of people. */
  g_autofree char *named =
      g_strdup_printf (positive ? _ ("with a positive %s") : _ ("with a negative %s"),
                       bd_name (earlier->name, "").text);
  const bool fits = bd_test_name_is_noun (earlier) &&
                    bd_text_width (chart->canvas, (BdTextStyle){ 12 }, named) <= room;
  return bd_name (fits ? named : NULL,
                  positive ? _ ("who tested positive") : _ ("who tested negative"));
}

static BdName
caption_of (const Chart *chart, BdCells cells, double room)
{
  const BdCase *inputs = chart->scene->assessment->inputs;
  const bool is_first = chart->step == NULL ||
                        chart->step->log_odds_before == chart->scene->assessment->pretest_log_odds;
  BdName caption = { "" };

  if (cells == BD_CELLS_ALL && !is_first)
    return caption_after_results (chart, room);
  if (cells == BD_CELLS_ALL)
    return bd_name (inputs->setting,
                    chart->unit == BD_FLOWCHART_PEOPLE ? _ ("people") : _ ("everyone"));
  if (cells == BD_CELLS_POSITIVE || cells == BD_CELLS_NEGATIVE)
    return bd_name (NULL, cells == BD_CELLS_POSITIVE ? _ ("test positive") : _ ("test negative"));
  if (cells == BD_CELLS_WELL)
    return bd_name (NULL, _ ("without it"));
  if (cells == BD_CELLS_SICK) {
    g_autofree char *text = g_strdup_printf (_ ("with %s"), bd_condition_name (inputs).text);

    return bd_name (text, "");
  }

  if (bd_step_has_level_counts (chart->step))
    return cells & BD_CELLS_POSITIVE
               ? bd_result_name (chart->step->test, (int) bd_shown_level (chart->step->test))
               : bd_name (NULL, _ ("other levels"));

  const char *by_result = cells & BD_CELLS_POSITIVE ? _ ("positive") : _ ("negative");
  const char *by_condition = cells & BD_CELLS_SICK ? _ ("with it") : _ ("without it");
  g_strlcpy (caption.text, chart->flipped ? by_condition : by_result, sizeof caption.text);
  return caption;
}

static void
draw_node (const Chart *chart, BdBox box, BdCells cells)
{
  BdCanvas *canvas = chart->canvas;
  const BdScene *scene = chart->scene;
  const bool leaf = is_leaf (cells);
  const bool blank = (scene->blank_boxes & bd_box_bit (cells)) != 0;
  const bool singled_out = leaf && scene->hiding <= BD_HIDE_ANSWER && scene->blank_boxes == 0;
  const bool answers =
      singled_out && (cells & bd_cells_with_result (bd_shown_result (chart->step))) != 0;
  const bool quiet = singled_out && !answers;
  const BdInk ink = bd_cells_ink (cells);
  const BdNumeral value =
      chart->unit == BD_FLOWCHART_PEOPLE
          ? bd_people_count (&chart->frequencies, cells)
          : bd_decimal (cells == BD_CELLS_ALL ? 1
                                              : bd_counts_sum (chart->frequencies.shares, cells));
  const BdTextStyle small = { 12, quiet ? BD_INK_MUTED : BD_INK_TEXT };
  BdBox inner = bd_box_inset (box, NODE_PADDING, 3);

  bd_node_draw (canvas, box, ink,
                answers          ? BD_NODE_STRESSED
                : quiet || blank ? BD_NODE_EMPTY
                                 : BD_NODE_FILLED);
  bd_cells_mark (canvas, box, scene, cells);

  if (leaf && chart->unit == BD_FLOWCHART_PEOPLE)
    bd_text_fit (canvas, bd_box_take_bottom (&inner, 16), (BdTextStyle){ 12, ink, .bold = true },
                 bd_cell_name (cells));
  const BdName caption = caption_of (chart, cells, inner.width);
  bd_text_fit (canvas, bd_box_take_bottom (&inner, 16), small, caption.text);
  /* Digits need less than the height of a line. */
  if (blank)
    bd_canvas_add_region (canvas, inner, BD_REGION_BLANK + (int) cells);
  else
    bd_text_fit (canvas, bd_box_inset (inner, 0, -2.5),
                 (BdTextStyle){ chart->unit == BD_FLOWCHART_PEOPLE ? 22 : 17, ink, .bold = true },
                 value.text);
}

double
bd_flowchart_ribbon_width (double share)
{
  return fmax (BD_THINNEST_RIBBON, WIDEST_RIBBON * share);
}

static void
draw_ribbon (const Chart *chart, double from_x, BdBox from, BdBox to, double width, BdCells cells)
{
  bd_ribbon_draw (chart->canvas, BD_FLOW_DOWN, (BdRibbonEnd){ from_x, bd_box_bottom (from) },
                  (BdRibbonEnd){ bd_box_centre (to), to.y }, width, bd_cells_ink (cells));
}

/* The chance of going down a branch, as it was entered where it was. */
static double
branch_chance (const Chart *chart, BdCells parent, BdCells child)
{
  const BdCounts shares = chart->frequencies.shares;
  const int result = child & BD_CELLS_POSITIVE ? BD_POSITIVE : BD_NEGATIVE;

  if (parent == BD_CELLS_SICK)
    return chart->step->accuracy.in_sick[result].value;
  if (parent == BD_CELLS_WELL)
    return chart->step->accuracy.in_well[result].value;
  if (!chart->flipped) {
    const BdLogOdds log_odds =
        chart->step != NULL ? chart->step->log_odds_before : chart->scene->assessment->log_odds;

    return bd_probability (child == BD_CELLS_SICK ? log_odds : -log_odds);
  }

  const double own = bd_counts_sum (shares, child);
  return bd_probability (logl (own) - logl (bd_counts_sum (shares, parent & ~child)));
}

static const char *
branch_name (const Chart *chart, BdCells child, bool brief)
{
  if (child == BD_CELLS_SICK)
    return chart->step != NULL ? _ ("pre-test") : NULL;
  if (bd_step_has_level_counts (chart->step))
    return NULL;
  if (child == BD_CELLS_TP)
    /* Translators: short for sensitivity. */
    return chart->flipped ? _ ("PPV") : brief ? _ ("Se") : _ ("sensitivity");
  if (child == BD_CELLS_TN)
    /* Translators: short for specificity. */
    return chart->flipped ? _ ("NPV") : brief ? _ ("Sp") : _ ("specificity");
  return NULL;
}

/* Returns a new label for @branch, or NULL if it has no room. @name may be NULL. */
static char *
branch_label (const Chart *chart, const Branch *branch, const char *name)
{
  g_autofree char *text = name != NULL ? g_strconcat (name, " ", branch->value.text, NULL)
                                       : g_strdup (branch->value.text);
  const double width =
      bd_text_width (chart->canvas, (BdTextStyle){ 11, .emphasis = name != NULL }, text);

  return width <= branch->room.width ? g_steal_pointer (&text) : NULL;
}

/* Sensitivity and specificity are both shortened, or neither. */
static void
label_branches (const Chart *chart)
{
  const Branch *branches = (const Branch *) chart->branches->data;
  bool brief = chart->box.width < NARROWEST_FOR_WORDS;

  for (guint i = 0; i < chart->branches->len; i++) {
    const char *name = branch_name (chart, branches[i].child, false);
    g_autofree char *full = branch_label (chart, &branches[i], name);

    brief = brief || (full == NULL && name != NULL && is_leaf (branches[i].child));
  }
  for (guint i = 0; i < chart->branches->len; i++) {
    const char *name = branch_name (chart, branches[i].child, brief);
    g_autofree char *text = branch_label (chart, &branches[i], name);

    if (text == NULL) {
      name = NULL;
      text = branch_label (chart, &branches[i], NULL);
    }
    if (text != NULL)
      bd_text_fit (chart->canvas, branches[i].room,
                   (BdTextStyle){ 12, BD_INK_MUTED, branches[i].align, .emphasis = name != NULL },
                   text);
  }
}

static void
add_branch (const Chart *chart, BdBox room, BdAlign align, BdCells parent, BdCells child)
{
  const double chance = branch_chance (chart, parent, child);
  const BdNumeral value = chart->unit == BD_FLOWCHART_PROBABILITIES ? bd_decimal (chance)
                          : chart->flipped
                              ? bd_percent (chance)
                              : bd_percent_given_finer (chance, chart->scene->extra_digits);
  const char *name = branch_name (chart, child, false);
  const Branch branch = { room, align, child, value };

  /* Flipped, the last branches are the answer. */
  if (chart->flipped && is_leaf (child) && chart->scene->hiding != BD_HIDE_NOTHING)
    return;
  /* Of a tree to fill in only the given figures show, and an empty top box gives none. */
  if (chart->scene->blank_boxes != 0 &&
      (name == NULL || (parent == BD_CELLS_ALL && chart->scene->blank_boxes & bd_box_bit (parent))))
    return;
  g_array_append_val (chart->branches, branch);
}

/* Two ribbons from @from, as wide as their shares, with each one's chance on its outer side. */
static void
draw_fork (const Chart *chart, BdBox from, const BdBox to[2], const BdCells children[2],
           BdRange span)
{
  const double centre = bd_box_centre (from);
  const double gap = to[0].y - bd_box_bottom (from);
  double widths[2];

  for (int side = 0; side < 2; side++)
    widths[side] = bd_flowchart_ribbon_width (bd_counts_sum (chart->moving_shares, children[side]));
  draw_ribbon (chart, centre - widths[1] / 2, from, to[0], widths[0], children[0]);
  draw_ribbon (chart, centre + widths[0] / 2, from, to[1], widths[1], children[1]);

  for (int side = 0; side < 2 && gap >= BRANCH_LABEL; side++) {
    const double start = (widths[0] + widths[1]) / 2;
    const double end = fabs (bd_box_centre (to[side]) - centre) + widths[side] / 2;
    const double clearance =
        4 + start + (end - start) * bd_ribbon_progress (BRANCH_LABEL - 2, gap, widths[side]);
    const double y = bd_box_bottom (from) + 0.5;
    const BdBox room =
        side == 0 ? (BdBox){ span.low, y, centre - clearance - span.low, BRANCH_LABEL }
                  : (BdBox){ centre + clearance, y, span.high - centre - clearance, BRANCH_LABEL };

    add_branch (chart, room, side == 0 ? BD_ALIGN_END : BD_ALIGN_START, children[0] | children[1],
                children[side]);
  }
}

/* One of @count boxes spread evenly over @row. */
static BdBox
slot (BdBox row, int index, int count, double widest)
{
  const double pitch = (row.width + NODE_GAP) / count;
  const double width = fmin (pitch - NODE_GAP, widest);

  return (BdBox){ row.x + pitch * (index + 0.5) - (NODE_GAP + width) / 2, row.y, width,
                  row.height };
}

static void
draw_leaves (const Chart *chart, BdBox row, BdBox parent, int half, BdCells cells)
{
  const BdCells first = cells & (chart->flipped ? BD_CELLS_SICK : BD_CELLS_POSITIVE);
  const BdCells children[] = { first, cells & ~first };
  const BdBox boxes[] = { slot (row, 2 * half, 4, 150), slot (row, 2 * half + 1, 4, 150) };
  const double centre = bd_box_centre (row);

  draw_fork (chart, parent, boxes, children,
             half == 0 ? (BdRange){ fmax (2, row.x - 8), centre - 3 }
                       : (BdRange){ centre + 3,
                                    fmin (bd_box_right (row) + 16, chart->canvas->width - 2) });
  draw_node (chart, boxes[0], children[0]);
  draw_node (chart, boxes[1], children[1]);
}

static BdCounts
moving_shares (const BdScene *scene, BdCounts now)
{
  const BdAssessment *previous = scene->previous;
  const bool slides = previous != NULL && !bd_step_has_level_counts (bd_scene_step (scene)) &&
                      scene->test < previous->n_steps &&
                      bd_test_is_binary (previous->steps[scene->test].test);
  const BdCounts before = slides ? previous->steps[scene->test].frequencies.shares : now;

  return (BdCounts){ bd_scene_blend (scene, before.tp, now.tp),
                     bd_scene_blend (scene, before.fn, now.fn),
                     bd_scene_blend (scene, before.fp, now.fp),
                     bd_scene_blend (scene, before.tn, now.tn) };
}

double
bd_flowchart_narrowest_in_probabilities (BdCanvas *canvas, const BdStep *step)
{
  const BdCounts shares = step->frequencies.shares;
  const double leaves[] = { shares.tp, shares.fn, shares.fp, shares.tn };
  double widest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (leaves); i++)
    widest = fmax (widest, bd_text_width (canvas, (BdTextStyle){ BD_SMALLEST_TEXT, .bold = true },
                                          bd_decimal (leaves[i]).text));
  return 4 * (widest + 2 * NODE_PADDING) + 3 * NODE_GAP;
}

BdFlowchartPlaces
bd_flowchart_draw (BdCanvas *canvas, BdBox box, const BdScene *scene, BdFlowchartUnit unit)
{
  const BdStep worked =
      bd_scene_step (scene) != NULL ? bd_scene_worked_step (scene) : (BdStep){ 0 };
  const BdStep *step = worked.test != NULL ? &worked : NULL;
  const bool has_leaves =
      step != NULL && (bd_test_is_binary (step->test) || unit == BD_FLOWCHART_PROBABILITIES);
  const BdFrequencies frequencies = bd_scene_frequencies (scene);
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  const Chart chart = { canvas,      scene,
                        unit,        step,
                        frequencies, moving_shares (scene, frequencies.shares),
                        box,         scene->toggled && has_leaves && unit == BD_FLOWCHART_PEOPLE,
                        branches };
  const double node_height =
      CLAMP (box.height * (step != NULL ? 0.185 : 0.3), 40, unit == BD_FLOWCHART_PEOPLE ? 52 : 46);
  const BdCells halves[] = { chart.flipped ? BD_CELLS_POSITIVE : BD_CELLS_SICK,
                             chart.flipped ? BD_CELLS_NEGATIVE : BD_CELLS_WELL };
  BdBox rest = box;
  const BdBox root =
      slot (bd_box_take_top (&rest, node_height), 0, 1, fmin (220, box.width * 0.55));
  const BdBox leaves = bd_box_take_bottom (
      &rest, step == NULL ? 0 : node_height + (unit == BD_FLOWCHART_PEOPLE ? 16 : 0));
  const BdBox row = step == NULL ? bd_box_take_bottom (&rest, node_height)
                                 : bd_box_limit_height (rest, node_height);
  const double widest = step == NULL ? 290 : fmin (200, box.width * 0.43);
  const BdBox middle[] = { slot (row, 0, 2, widest), slot (row, 1, 2, widest) };

  if (scene->hiding < BD_HIDE_CONDITION) {
    draw_fork (&chart, root, middle, halves, (BdRange){ box.x, bd_box_right (box) });
    for (int half = 0; half < 2; half++) {
      if (has_leaves && scene->hiding < BD_HIDE_RESULTS)
        draw_leaves (&chart, leaves, middle[half], half, halves[half]);
      draw_node (&chart, middle[half], halves[half]);
    }
  }
  draw_node (&chart, root, BD_CELLS_ALL);
  label_branches (&chart);
  return (BdFlowchartPlaces){ { middle[0], middle[1] }, leaves };
}
