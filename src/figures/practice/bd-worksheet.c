#include "figures/practice/bd-worksheet.h"

#include "figures/practice/bd-case-sheet.h"
#include "figures/practice/bd-practice-figures.h"
#include "text/common/bd-names.h"
#include "text/practice/bd-story-text.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-working-text.h"
#include "text/practice/bd-worksheet-text.h"

#include <glib/gi18n.h>

enum {
  PROBLEMS_A_PAGE = 2,
  ANSWERS_A_PAGE = 4,
  GAUGED_ANSWERS_A_PAGE = 2
};

#define POINTS_A_UNIT 0.75
#define MARGIN 52.0
#define NAME_LINE 250.0
#define INSTRUCTIONS 48.0
#define GAP 6.0
#define QUESTION_ROW 24.0
#define TIGHT_QUESTION_ROW 19.0
#define ANSWER_LINE 150.0

/* The problems, or the key. */
typedef struct {
  guint n_pages;      /* 0 if it is left out */
  BdCaseSheet *cases; /* NULL for exercises */
} Half;

struct BdWorksheet {
  const BdHomework *homework;
  BdPaper paper;
  Half problems;
  Half key;
};

static const BdTextStyle body = { 14, BD_INK_TEXT, BD_ALIGN_START, .emphasis = true, .wrap = true };
static const BdTextStyle plain = { 13, BD_INK_TEXT, BD_ALIGN_START, .wrap = true };
static const BdTextStyle strong = { 14, BD_INK_TEXT, BD_ALIGN_START, .bold = true, .wrap = true };
static const BdTextStyle note = { 11, BD_INK_MUTED, BD_ALIGN_START, .wrap = true };

static BdCanvas
begin_page (const BdWorksheet *self, cairo_t *cr, BdDrawing *drawing)
{
  return bd_canvas_begin (cr, self->paper.width, self->paper.height, POINTS_A_UNIT, BD_THEME_LIGHT,
                          NULL, drawing);
}

/* Returns what lies between @head and @foot. */
static BdBox
divide_page (BdCanvas *canvas, BdBox *head, BdBox *foot)
{
  BdBox area = bd_box_inset (bd_canvas_area (canvas, MARGIN), 0, -12);

  *head = bd_box_take_top (&area, 30);
  *foot = bd_box_take_bottom (&area, 16);
  return area;
}

static bool
has_gauge (const BdExercise *exercise)
{
  return exercise->edition == BD_EDITION_2 && !isnan (exercise->cost_ratio);
}

/* The levels rise, so the last problem needs the most room. */
static guint
count_per_page (const GArray *exercises, bool is_key)
{
  if (!is_key)
    return PROBLEMS_A_PAGE;
  return has_gauge (&g_array_index (exercises, BdExercise, exercises->len - 1))
             ? GAUGED_ANSWERS_A_PAGE
             : ANSWERS_A_PAGE;
}

static Half
lay_out (const BdWorksheet *self, bool is_key)
{
  const GArray *exercises = self->homework->exercises;

  if (exercises != NULL)
    return (Half){ (exercises->len - 1) / count_per_page (exercises, is_key) + 1 };

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 0, 0);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (BdDrawing) drawing = bd_drawing_new ();
  BdCanvas canvas = begin_page (self, cr, drawing);
  BdBox head;
  BdBox foot;
  BdBox area = divide_page (&canvas, &head, &foot);

  bd_box_take_top (&area, INSTRUCTIONS);
  bd_box_take_bottom (&area, GAP);
  BdCaseSheet *cases = bd_case_sheet_new (self->homework, is_key, &canvas, area);
  bd_canvas_end (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (Half){ bd_case_sheet_count_pages (cases), cases };
}

BdWorksheet *
bd_worksheet_new (const BdHomework *homework, BdSheets sheets, BdPaper paper)
{
  BdWorksheet *self = g_new0 (BdWorksheet, 1);

  self->homework = bd_homework_ref (homework);
  self->paper = paper;
  if (sheets & BD_SHEETS_PROBLEMS)
    self->problems = lay_out (self, false);
  if (sheets & BD_SHEETS_KEY)
    self->key = lay_out (self, true);
  return self;
}

void
bd_worksheet_free (BdWorksheet *self)
{
  g_clear_pointer (&self->problems.cases, bd_case_sheet_free);
  g_clear_pointer (&self->key.cases, bd_case_sheet_free);
  bd_homework_unref (self->homework);
  g_free (self);
}

/* Takes @text, which may be NULL. */
static void
write_text (BdCanvas *canvas, BdBox *box, BdTextStyle style, char *text)
{
  if (text == NULL)
    return;
  bd_text_flow (canvas, box, box->height, style, text);
  bd_box_take_top (box, GAP / 2);
  g_free (text);
}

static void
draw_empty_trees (BdCanvas *canvas, BdBox box, const BdExercise *exercise)
{
  const double width = box.width / exercise->n_tests;

  for (guint test = 0; test < exercise->n_tests; test++) {
    g_autoptr (BdAssessment) assessment = bd_exercise_assess (exercise, test);
    /* All of a second tree is for the student to find. */
    const BdScene scene = { assessment, .test = test, .hiding = BD_HIDE_FRACTION,
                            .blank_boxes = test == 0 ? ~bd_box_bit (BD_CELLS_ALL) : ~0U };
    const BdBox room = bd_box_limit_height (bd_box_take_left (&box, width), 240);
    BdCanvas inner =
        bd_canvas_nest (canvas, bd_box_inset (room, fmax (4, (width - 560) / 2), 0), 0.84);

    bd_flowchart_draw (&inner, bd_canvas_area (&inner, 2), &scene, BD_FLOWCHART_PEOPLE);
    bd_canvas_end (&inner);
  }
}

static void
draw_question (BdCanvas *canvas, BdBox row, const BdExercise *exercise, const BdQuestion *question)
{
  g_autofree char *prompt = bd_question_prompt (exercise, question);
  const BdBox line = bd_box_take_right (&row, ANSWER_LINE);

  bd_text_fit (canvas, row, plain, prompt);
  if (question->ask == BD_ASK_VERDICT)
    bd_text_fit (canvas, line, (BdTextStyle){ 13, BD_INK_TEXT }, bd_worksheet_options (exercise));
  else
    bd_sheet_draw_blank (canvas, line);
}

static void
draw_problem (BdCanvas *canvas, BdBox box, const BdExercise *exercise)
{
  /* These have longer stories, and may have one more question. */
  const bool tight = has_gauge (exercise);
  const double row = tight ? TIGHT_QUESTION_ROW : QUESTION_ROW;
  BdTextStyle story = body;

  story.size = tight ? plain.size : body.size;
  write_text (canvas, &box, strong, bd_exercise_task (exercise));
  write_text (canvas, &box, story, bd_exercise_story (exercise));
  write_text (canvas, &box, note, bd_exercise_sources (exercise));
  draw_question (canvas, bd_box_take_top (&box, row), exercise, &exercise->questions[0]);
  bd_box_take_bottom (&box, tight ? GAP : 2 * GAP);
  for (guint i = exercise->n_questions - 1; exercise->questions[i].ask != BD_ASK_PEOPLE; i--)
    draw_question (canvas, bd_box_take_bottom (&box, row), exercise, &exercise->questions[i]);
  draw_empty_trees (canvas, bd_box_inset (box, 0, GAP / 2), exercise);
}

static void
draw_answer (BdCanvas *canvas, BdBox box, const BdExercise *exercise)
{
  write_text (canvas, &box, strong, bd_key_heading (exercise));
  write_text (canvas, &box, plain, bd_working_of_verdict (exercise));
  write_text (canvas, &box, plain, bd_key_trees (exercise));

  BdBox below = box;
  BdBox counts = bd_box_take_left (&box, box.width / 2);
  write_text (canvas, &counts, note, g_strdup (_ ("By counts")));
  write_text (canvas, &counts, plain, bd_working_by_counts (exercise));
  write_text (canvas, &box, note, g_strdup (_ ("By odds")));
  write_text (canvas, &box, plain, bd_working_by_odds (exercise));
  if (has_gauge (exercise)) {
    bd_box_take_top (&below, fmax (counts.y, box.y) - below.y + 2 * GAP);
    bd_exercise_draw_gauge (canvas, below, exercise);
  }
}

static void
draw_exercises (const GArray *exercises, bool is_key, guint page, BdCanvas *canvas, BdBox area)
{
  const guint per_page = count_per_page (exercises, is_key);
  const guint end = MIN ((page + 1) * per_page, exercises->len);
  /* The levels rise, so a page's last problem is its hardest. */
  const BdExercise *hardest = &g_array_index (exercises, BdExercise, end - 1);
  bool has_trade_off = false;

  for (guint i = page * per_page; i < end; i++)
    has_trade_off |= g_array_index (exercises, BdExercise, i).trade_off.given != BD_GIVEN_AS_R;
  write_text (canvas, &area, note,
              is_key ? bd_key_instructions (has_gauge (hardest))
                     : bd_worksheet_instructions (!isnan (hardest->cost_ratio), has_trade_off));
  bd_box_take_top (&area, GAP);

  const double height = area.height / per_page;
  for (guint i = page * per_page; i < end; i++) {
    BdBox box = bd_box_take_top (&area, height);

    bd_sheet_draw_number (canvas, &box, i);
    (is_key ? draw_answer : draw_problem) (canvas, box, &g_array_index (exercises, BdExercise, i));
  }
}

static void
draw_name_line (BdCanvas *canvas, BdBox box)
{
  /* Translators: before the line on which a student writes it. */
  bd_box_take_left (&box, bd_text_fit (canvas, box, plain, C_ ("student", "Name")).width);
  bd_box_take_bottom (&box, 4);
  bd_sheet_draw_blank (canvas, box);
}

static void
draw_contents (const BdWorksheet *self, guint page, BdCanvas *canvas)
{
  const BdHomework *homework = self->homework;
  const bool is_key = page >= self->problems.n_pages;
  const Half *half = is_key ? &self->key : &self->problems;
  /* The key is numbered on its own, since it is not handed out. */
  const guint own_page = is_key ? page - self->problems.n_pages : page;
  g_autofree char *footer =
      g_strdup_printf (_ ("BayesDecide · page %u of %u"), own_page + 1, half->n_pages);
  const BdTextStyle small = { 11, BD_INK_MUTED, BD_ALIGN_END };
  BdBox head;
  BdBox foot;
  BdBox area = divide_page (canvas, &head, &foot);

  if (is_key) {
    g_autofree char *origin = bd_homework_origin (homework);

    bd_text_fit (canvas, bd_box_take_right (&head, 2 * head.width / 3), small, origin);
  } else if (page == 0) {
    draw_name_line (canvas, bd_box_take_right (&head, NAME_LINE));
    bd_box_take_right (&head, 2 * GAP);
  }
  bd_text_fit (canvas, head,
               (BdTextStyle){ 19, BD_INK_TEXT, BD_ALIGN_START, .bold = true, .wrap = true },
               is_key ? _ ("Answer key") : homework->title);
  bd_box_take_right (&foot, bd_text_fit (canvas, foot, small, footer).width + GAP);
  if (page == 0)
    bd_text_fit (canvas, foot, note, bd_disclaimer ());

  if (homework->exercises != NULL) {
    draw_exercises (homework->exercises, is_key, own_page, canvas, area);
    return;
  }
  write_text (canvas, &area, note,
              is_key ? g_strdup (bd_key_allowance ()) : bd_homework_instructions (homework));
  bd_case_sheet_draw (half->cases, own_page, canvas);
}

BdDrawing *
bd_worksheet_draw_page (const BdWorksheet *self, guint page, cairo_t *cr)
{
  BdDrawing *drawing = bd_drawing_new ();
  BdCanvas canvas = begin_page (self, cr, drawing);

  draw_contents (self, page, &canvas);
  bd_canvas_end (&canvas);
  return drawing;
}

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  bd_drawing_free (bd_worksheet_draw_page (data, page, cr));
}

BdPages
bd_worksheet_pages (const BdWorksheet *self)
{
  return (BdPages){ self->paper.width, self->paper.height,
                    self->problems.n_pages + self->key.n_pages, draw_page, self };
}

static GBytes *
export_sheets (const BdHomework *homework, BdSheets sheets, BdPaper paper, BdFormat format,
               GError **error)
{
  g_autoptr (BdWorksheet) worksheet = bd_worksheet_new (homework, sheets, paper);
  const BdPages pages = bd_worksheet_pages (worksheet);

  return bd_export_paper (&pages, format, BD_EXPORT_WIDTH, error);
}

GBytes *
bd_worksheet_export (const BdHomework *homework, BdKeyPlace place, BdPaper paper, BdFormat format,
                     GBytes **key, GError **error)
{
  if (place == BD_KEY_SEPARATE) {
    *key = export_sheets (homework, BD_SHEETS_KEY, paper, format, error);
    if (*key == NULL)
      return NULL;
  }
  return export_sheets (homework, place == BD_KEY_ATTACHED ? BD_SHEETS_ALL : BD_SHEETS_PROBLEMS,
                        paper, format, error);
}
