#include "figures/teaching/bd-deck.h"

#include "figures/teaching/bd-bells-figure.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/teaching/bd-lesson-text.h"

#define STAGE_SECTIONS (BD_SECTION_BIT (BD_SECTION_DECISION) - 1)

/* The slides of one part, and what they point to. */
typedef struct {
  int part;
  int test; /* that the prepared case is about, or BD_NO_TEST until that is known */
  bool is_what_if;
  GArray *slides; /* of BdDeckSlide */
  GStrv pages;
  BdOverview *overview;
  GPtrArray *stages; /* of BdAssessment */
  double guesses[BD_MAX_TESTS];
  const BdPoll *polls[BD_MAX_TESTS][BD_N_POLL_KINDS];
} Run;

struct BdDeck {
  BdLesson *lesson;
  const BdLesson *prepared; /* before any number was changed live */
  BdReviewFunc reviewer;
  int diagnosis;
  GPtrArray *runs; /* the title's, which may be empty, and then one for each part */
  BdAspect aspect;
};

static void
empty_run (Run *run)
{
  g_array_set_size (run->slides, 0);
  g_clear_pointer (&run->pages, g_strfreev);
  g_clear_pointer (&run->overview, bd_overview_unref);
  g_ptr_array_set_size (run->stages, 0);
}

static void
free_run (gpointer data)
{
  Run *run = data;

  empty_run (run);
  for (guint stage = 0; stage < BD_MAX_TESTS; stage++)
    for (BdPollKind kind = 0; kind < BD_N_POLL_KINDS; kind++)
      bd_poll_unref (run->polls[stage][kind]);
  g_array_unref (run->slides);
  g_ptr_array_unref (run->stages);
  g_free (run);
}

static void
add_slide (Run *run, BdDeckSlide slide)
{
  g_array_append_val (run->slides, slide);
}

static void
add_text (Run *run, const char *text)
{
  run->pages = bd_lesson_pages (text);
  for (GStrv page = run->pages; *page != NULL; page++)
    add_slide (run, (BdDeckSlide){ &bd_text_slide_figure, .lecture.text = *page });
}

static void
add_room (Run *run, BdDeckSlide after, BdRoomView view, BdPollKind kind)
{
  after.figure = &bd_room_slide_figure;
  after.lecture.room = view;
  after.lecture.poll = run->polls[after.stage][kind];
  if (bd_poll_count (after.lecture.poll) > 0)
    add_slide (run, after);
}

static void
add_stage (Run *run, const BdAssessment *assessment, BdSections sections, guint stage)
{
  BdAssessment *taught = bd_lecture_about (assessment, (guint) run->test);
  BdSlide slides[BD_N_SLIDES];
  const guint count = bd_lecture_slides (taught, sections, slides);
  const double answer = bd_lecture_answer (taught).value;
  bool answered = assessment->withheld || isnan (answer);

  g_ptr_array_add (run->stages, taught);
  for (guint i = 0; i < count; i++) {
    const bool decides = slides[i] >= BD_SLIDE_VERDICT && slides[i] <= BD_SLIDE_RIVALS;
    const BdDeckSlide slide = {
      &bd_slide_figure, { decides ? assessment : taught }, { slides[i] }, .stage = stage
    };

    add_slide (run, slide);
    if (slides[i] == BD_SLIDE_QUESTION)
      add_room (run, slide, BD_ROOM_GUESSES, BD_POLL_GUESSES);
    if (!answered && slides[i] >= BD_SLIDE_ANSWER && slides[i] <= BD_SLIDE_NOMOGRAM) {
      answered = true;
      add_room (run, slide, BD_ROOM_ANSWER, BD_POLL_GUESSES);
      /* No cost explains a guess about what is certain, and a hand's band is too wide to tell one.
       */
      if (answer > 0 && answer < 1 && bd_poll_hands (run->polls[stage][BD_POLL_GUESSES]) == 0)
        add_room (run, slide, BD_ROOM_RATIOS, BD_POLL_GUESSES);
    }
    if (slides[i] == BD_SLIDE_BOUNDARY)
      add_room (run, slide, BD_ROOM_VOTES, BD_POLL_VOTES);
    if (slides[i] == BD_SLIDE_VERDICT && !assessment->withheld)
      add_room (run, slide, BD_ROOM_VERDICT, BD_POLL_VOTES);
  }
}

static void
add_case (Run *run, const BdAssessment *assessment, BdSections sections)
{
  const bool goes_by_test = (sections & BD_SECTION_BIT (BD_SECTION_EACH_TEST)) != 0 &&
                            bd_lecture_has_section (assessment, BD_SECTION_EACH_TEST);

  if (run->test == BD_NO_TEST)
    run->test = (int) bd_assessment_main_step (assessment);
  for (guint known = 1; goes_by_test && known < assessment->n_finished; known++) {
    g_autoptr (BdAssessment) earlier = bd_lecture_stage (assessment, known);

    if (earlier != NULL)
      add_stage (run, earlier, sections & STAGE_SECTIONS, assessment->n_finished - known);
  }
  add_stage (run, assessment, sections, 0);
}

static void
add_overview (Run *run)
{
  static const BdHiding steps[] = { BD_HIDE_RESULTS, BD_HIDE_ANSWER, BD_HIDE_NOTHING };
  guint n_results = 0;

  for (guint i = 0; i < run->overview->n_rows; i++)
    n_results += run->overview->rows[i].assessment->n_finished;
  for (gsize i = n_results > 0 ? 0 : 1; i < G_N_ELEMENTS (steps); i++)
    add_slide (run, (BdDeckSlide){ &bd_overview_slide_figure,
                                   { .overview = run->overview, .hiding = steps[i] } });
}

/* Otherwise the cut-off's slide or the question carries it. */
static bool
heading_needs_a_slide (const BdLessonPart *part)
{
  return !bd_is_blank (part->heading) && !part->has_cutoff && part->inputs != NULL &&
         (!part->inputs->is_plain_case ||
          (part->sections & BD_SECTION_BIT (BD_SECTION_QUESTION)) == 0);
}

static void
add_part (const BdDeck *self, Run *run, const BdLessonPart *part)
{
  if (!bd_is_blank (part->text) || heading_needs_a_slide (part))
    add_text (run, part->text);
  if (part->has_cutoff) {
    add_slide (run, (BdDeckSlide){ &bd_bells_slide_figure, .lecture.bells = part->cutoff });
    add_slide (run, (BdDeckSlide){ &bd_bells_tree_slide_figure, .lecture.bells = part->cutoff });
  }
  if (part->inputs != NULL) {
    run->overview = bd_overview_new (part->inputs, NULL);
    g_ptr_array_unref (bd_overview_review (run->overview, self->reviewer, NULL));
    if (part->inputs->is_plain_case || self->diagnosis >= 0)
      add_case (run, run->overview->rows[bd_deck_diagnosis (self)].assessment, part->sections);
    else
      add_overview (run);
  }
  if (run->slides->len == 0)
    add_text (run, NULL);
}

static void
fill_run (const BdDeck *self, Run *run)
{
  const BdLessonPart *part =
      run->part >= 0 ? bd_lesson_part (self->lesson, (guint) run->part) : NULL;

  empty_run (run);
  if (part != NULL)
    add_part (self, run, part);
  else if (!bd_is_blank (self->lesson->title) || self->lesson->parts->len == 0)
    add_text (run, NULL);

  for (guint i = 0; i < run->slides->len; i++) {
    BdDeckSlide *slide = &g_array_index (run->slides, BdDeckSlide, i);

    slide->part = run->part;
    slide->scene.lecture = &slide->lecture;
    slide->lecture.guess = run->guesses[slide->stage];
    slide->lecture.heading = part != NULL ? part->heading : self->lesson->title;
    slide->lecture.step = i;
    slide->lecture.n_steps = run->slides->len;
  }
}

/* @run must have no polls. */
static void
copy_answers (Run *run, const Run *model)
{
  for (guint stage = 0; stage < BD_MAX_TESTS; stage++) {
    run->guesses[stage] = model != NULL ? model->guesses[stage] : NAN;
    for (BdPollKind kind = 0; model != NULL && kind < BD_N_POLL_KINDS; kind++)
      run->polls[stage][kind] = bd_poll_ref (model->polls[stage][kind]);
  }
}

/* The tests taught, the guesses and the polls are those of @like, which may be NULL. */
static BdDeck *
deck_new (const BdLesson *lesson, int diagnosis, BdReviewFunc reviewer, const BdDeck *like)
{
  BdDeck *self = g_new (BdDeck, 1);

  *self =
      (BdDeck){ bd_lesson_copy (lesson), bd_lesson_copy (like != NULL ? like->prepared : lesson),
                reviewer, diagnosis, g_ptr_array_new_with_free_func (free_run) };
  for (guint i = 0; i <= lesson->parts->len; i++) {
    const Run *model = like != NULL ? like->runs->pdata[i] : NULL;
    Run *run = g_new (Run, 1);

    *run = (Run){ (int) i - 1, model != NULL ? model->test : BD_NO_TEST,
                  .slides = g_array_new (FALSE, FALSE, sizeof (BdDeckSlide)),
                  .stages = g_ptr_array_new_with_free_func ((GDestroyNotify) bd_assessment_unref) };
    copy_answers (run, model);
    fill_run (self, run);
    g_ptr_array_add (self->runs, run);
  }
  return self;
}

BdDeck *
bd_deck_new (const BdLesson *lesson, BdReviewFunc reviewer)
{
  return deck_new (lesson, -1, reviewer, NULL);
}

BdDeck *
bd_deck_new_for_case (const BdDifferential *inputs, int diagnosis, BdReviewFunc reviewer)
{
  g_autoptr (BdLesson) lesson = bd_lesson_new ();

  if (diagnosis < 0 && !inputs->is_plain_case)
    lesson->title = g_strdup (inputs->title);
  bd_lesson_part_set_case (bd_lesson_insert (lesson, 0, NULL), inputs);
  return deck_new (lesson, diagnosis, reviewer, NULL);
}

BdDeck *
bd_deck_copy (const BdDeck *self)
{
  return deck_new (self->lesson, self->diagnosis, self->reviewer, self);
}

void
bd_deck_free (BdDeck *self)
{
  g_ptr_array_unref (self->runs);
  bd_lesson_unref (self->lesson);
  bd_lesson_unref (self->prepared);
  g_free (self);
}

const BdLesson *
bd_deck_lesson (const BdDeck *self)
{
  return self->lesson;
}

static Run *
run_of (const BdDeck *self, int part)
{
  return self->runs->pdata[part + 1];
}

BdDeck *
bd_deck_new_after (const BdLesson *lesson, BdReviewFunc reviewer, const BdDeck *earlier)
{
  BdDeck *self = bd_deck_new (lesson, reviewer);
  bool is_taken[BD_MAX_LESSON_PARTS] = { false };

  /* A duplicated part shares its case, so those are paired off in order. */
  for (guint old = 0; earlier != NULL && old < earlier->prepared->parts->len; old++) {
    const BdDifferential *inputs = bd_lesson_part (earlier->prepared, old)->inputs;

    for (guint i = 0; inputs != NULL && i < lesson->parts->len; i++)
      if (!is_taken[i] && bd_lesson_part (lesson, i)->inputs == inputs) {
        is_taken[i] = true;
        copy_answers (run_of (self, (int) i), run_of (earlier, (int) old));
        fill_run (self, run_of (self, (int) i));
        break;
      }
  }
  return self;
}

guint
bd_deck_start_of (const BdDeck *self, guint part)
{
  guint position = 0;

  for (int earlier = -1; earlier < (int) part; earlier++)
    position += run_of (self, earlier)->slides->len;
  return position;
}

guint
bd_deck_count (const BdDeck *self)
{
  return bd_deck_start_of (self, self->lesson->parts->len);
}

const BdDeckSlide *
bd_deck_slide (const BdDeck *self, guint position)
{
  int part = -1;

  g_assert (position < bd_deck_count (self));
  for (; position >= run_of (self, part)->slides->len; part++)
    position -= run_of (self, part)->slides->len;
  return &g_array_index (run_of (self, part)->slides, BdDeckSlide, position);
}

guint
bd_deck_diagnosis (const BdDeck *self)
{
  return (guint) MAX (self->diagnosis, 0);
}

guint
bd_deck_test (const BdDeck *self, guint position)
{
  return (guint) MAX (run_of (self, bd_deck_slide (self, position)->part)->test, 0);
}

static bool
comes_after (const BdDeckSlide *a, const BdDeckSlide *b)
{
  if (a->stage != b->stage)
    return a->stage < b->stage;
  return a->lecture.slide != b->lecture.slide ? a->lecture.slide > b->lecture.slide
                                              : a->lecture.room > b->lecture.room;
}

/* Makes the part of @wanted anew, and returns the last position that is not beyond that slide. */
static guint
refill (BdDeck *self, BdDeckSlide wanted)
{
  Run *run = run_of (self, wanted.part);
  guint index = 0;

  fill_run (self, run);
  for (guint i = 0; i < run->slides->len; i++) {
    const BdDeckSlide *slide = &g_array_index (run->slides, BdDeckSlide, i);

    if (slide->scene.assessment == NULL || !comes_after (slide, &wanted))
      index = i;
  }
  return bd_deck_start_of (self, (guint) wanted.part) + index;
}

guint
bd_deck_set_case (BdDeck *self, guint position, const BdDifferential *inputs)
{
  const BdDeckSlide slide = *bd_deck_slide (self, position);

  g_return_val_if_fail (slide.scene.assessment != NULL, position);
  bd_lesson_part_set_case (bd_lesson_edit_part (self->lesson, (guint) slide.part), inputs);
  run_of (self, slide.part)->is_what_if = true;
  return refill (self, slide);
}

bool
bd_deck_is_what_if (const BdDeck *self, guint position)
{
  return run_of (self, bd_deck_slide (self, position)->part)->is_what_if;
}

guint
bd_deck_restore (BdDeck *self, guint position)
{
  g_return_val_if_fail (bd_deck_is_what_if (self, position), position);

  const BdDeckSlide slide = *bd_deck_slide (self, position);
  const BdLessonPart *prepared = bd_lesson_part (self->prepared, (guint) slide.part);
  BdLessonPart *part = bd_lesson_edit_part (self->lesson, (guint) slide.part);

  bd_lesson_part_set_case (part, prepared->inputs);
  part->cutoff = prepared->cutoff;
  run_of (self, slide.part)->is_what_if = false;
  if (slide.scene.assessment != NULL)
    return refill (self, slide);
  /* Only the slides of a case come and go, and those are the last of their part. */
  fill_run (self, run_of (self, slide.part));
  return position;
}

bool
bd_deck_slide_has_cutoff (const BdDeckSlide *slide)
{
  return slide->figure == &bd_bells_slide_figure || slide->figure == &bd_bells_tree_slide_figure;
}

void
bd_deck_set_cutoff (BdDeck *self, guint position, BdBells bells)
{
  const BdDeckSlide *slide = bd_deck_slide (self, position);
  Run *run = run_of (self, slide->part);

  g_return_if_fail (bd_deck_slide_has_cutoff (slide));
  run->is_what_if = true;
  bd_lesson_edit_part (self->lesson, (guint) slide->part)->cutoff = bells;
  for (guint i = 0; i < run->slides->len; i++)
    g_array_index (run->slides, BdDeckSlide, i).lecture.bells = bells;
}

bool
bd_deck_takes_poll (const BdDeck *self, guint position, BdPollKind kind)
{
  const BdDeckSlide *slide = bd_deck_slide (self, position);
  const BdAssessment *assessment = slide->scene.assessment;

  if (assessment == NULL)
    return false;

  const BdSections sections = bd_lesson_part (self->lesson, (guint) slide->part)->sections;
  g_autoptr (BdAssessment) taught = bd_lecture_about (assessment, bd_deck_test (self, position));
  const BdStep *step = bd_lecture_step (taught);
  if (kind == BD_POLL_VOTES)
    return (sections & BD_SECTION_BIT (BD_SECTION_DECISION)) != 0 && slide->stage == 0 &&
           !assessment->withheld;
  return (sections & BD_SECTION_BIT (BD_SECTION_QUESTION)) != 0 && step != NULL &&
         (bd_test_is_binary (step->test) || step->test->result != BD_PENDING);
}

const BdPoll *
bd_deck_poll (const BdDeck *self, guint position, BdPollKind kind)
{
  const BdDeckSlide *slide = bd_deck_slide (self, position);

  return run_of (self, slide->part)->polls[slide->stage][kind];
}

guint
bd_deck_set_poll (BdDeck *self, guint position, BdPollKind kind, const BdPoll *poll)
{
  g_return_val_if_fail (bd_deck_takes_poll (self, position, kind), position);

  BdDeckSlide slide = *bd_deck_slide (self, position);
  const BdPoll **kept = &run_of (self, slide.part)->polls[slide.stage][kind];

  bd_poll_ref (poll);
  bd_poll_unref (*kept);
  *kept = poll;
  if (slide.lecture.slide == (kind == BD_POLL_VOTES ? BD_SLIDE_BOUNDARY : BD_SLIDE_QUESTION))
    slide.lecture.room = kind == BD_POLL_VOTES ? BD_ROOM_VOTES : BD_ROOM_GUESSES;
  return refill (self, slide);
}

void
bd_deck_set_guess (BdDeck *self, guint position, double guess)
{
  const BdDeckSlide *slide = bd_deck_slide (self, position);
  Run *run = run_of (self, slide->part);

  run->guesses[slide->stage] = guess;
  fill_run (self, run);
}

static BdSheet
page_of (const BdDeck *self)
{
  return (BdSheet){ self->aspect == BD_ASPECT_4_3 ? BD_EXPORT_HEIGHT * 4.0 / 3 : BD_EXPORT_WIDTH,
                    BD_EXPORT_HEIGHT };
}

static void
draw_page (cairo_t *cr, guint page, gconstpointer data)
{
  const BdDeckSlide *slide = bd_deck_slide (data, page);

  bd_drawing_free (bd_figure_draw (slide->figure, &slide->scene, cr, page_of (data)));
}

BdPages
bd_deck_pages (BdDeck *self, BdAspect aspect)
{
  self->aspect = aspect;
  return (BdPages){ page_of (self).width, page_of (self).height, bd_deck_count (self), draw_page,
                    self };
}
