/* The shipped course. Every number in its prose is worked out here by hand, or is from a paper:
 * Tiemens, Wagenvoorde and Witteman (2020), or Nixon and colleagues (2024). */
#include "figures/bd-layout-check.h"
#include "figures/teaching/bd-deck.h"
#include "store/common/bd-shipped.h"
#include "store/library/bd-library-review.h"
#include "store/teaching/bd-course.h"
#include "support/bd-fixtures.h"
#include "text/app/bd-lesson-homework.h"
#include "text/teaching/bd-lesson-text.h"

#define PERCENT(part, rest) (100.0 * (part) / ((part) + (rest)))
/* The share of a standard normal distribution below z. */
#define BELOW(z) (50 * (1 + erf ((z) / G_SQRT2)))
#define NUMBERS(...) { __VA_ARGS__ }, G_N_ELEMENTS (((const double[]){ __VA_ARGS__ }))

/* The made-up clinic: 10% are ill, the sensitivity is 90%, the specificity 70%, and r is 5. */
enum {
  PEOPLE = 1000,
  ILL = PEOPLE / 10,
  WELL = PEOPLE - ILL,
  FOUND = ILL * 9 / 10,
  MISSED = ILL - FOUND,
  CLEARED = WELL * 7 / 10,
  ALARMS = WELL - CLEARED,
  R = 5,
  COST_OF_TESTING = MISSED * R + ALARMS,
};

#define SAM PERCENT (FOUND, ALARMS)
#define ALEX PERCENT (MISSED, CLEARED)
#define KIM PERCENT (500 * 0.9, 500 * 0.3)

typedef struct {
  guint lesson; /* both from 1 */
  guint part;
  double numbers[16]; /* of its text and then its notes, in order */
  gsize n_numbers;
  double percent; /* what its case comes to, if it has one */
} Claim;

/* @text is English, so a comma separates thousands. */
static GStrv
numbers_in (const char *text)
{
  g_autoptr (GRegex) number = g_regex_new ("\\d+([.,]\\d+)*", 0, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (number, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *written = g_match_info_fetch (match, 0);
    g_autoptr (GString) plain = g_string_new (written);

    g_string_replace (plain, ",", "", 0);
    g_strv_builder_add (found, plain->str);
  }
  return g_strv_builder_end (found);
}

static void
check_part (const BdLessonPart *part, const Claim *claim)
{
  g_autofree char *prose = g_strjoin (" ", part->text, part->speaker_notes, NULL);
  g_auto (GStrv) stated = numbers_in (prose);

  g_assert_cmpuint (g_strv_length (stated), ==, claim->n_numbers);
  for (gsize i = 0; i < claim->n_numbers; i++) {
    const char *point = strchr (stated[i], '.');
    const double unit = pow (10, point != NULL ? 1.0 - (double) strlen (point) : 0);
    g_assert_cmpfloat_with_epsilon (g_ascii_strtod (stated[i], NULL), claim->numbers[i],
                                    unit * 0.5001);
  }
  g_assert_true ((part->inputs != NULL) == (claim->percent > 0));
  if (part->inputs != NULL) {
    g_autoptr (BdOverview) overview = bd_overview_new (part->inputs, NULL);

    bd_assert_close (100 * bd_lecture_answer (overview->rows[0].assessment).value, claim->percent);
  }
}

static void
test_numbers (void)
{
  const double practice = PERCENT (0.11 * 0.83, 0.89 * 0.2);
  const double street = PERCENT (0.05 * 0.83, 0.95 * 0.2);
  const double better = PERCENT (0.05 * 0.83, 0.95 * 0.05);
  const double clinic = PERCENT (0.33 * 0.83, 0.67 * 0.2);
  const double after_positive = (double) ALARMS / FOUND;
  const double after_negative = (double) CLEARED / MISSED;
  const Claim claims[] = {
    { 1, 2, NUMBERS (PEOPLE, ILL, PERCENT (ILL, WELL)) },
    { 1, 3, NUMBERS (9, 10, 7, 10, 90, FOUND, FOUND + ALARMS, SAM), SAM },
    { 1, 4, NUMBERS (FOUND, ALARMS, FOUND + ALARMS, 1, 100 / SAM, 10, SAM) },
    { 1, 5, NUMBERS (500 * 0.9, 500 * (0.9 + 0.3), KIM), KIM },
    { 1, 6, NUMBERS (SAM, KIM, 1, 10 * 0.9, 9 + 990 * 0.3, PERCENT (9, 990 * 0.3)) },
    { 1, 7, NUMBERS (1) },
    { 2, 1, NUMBERS (ILL, FOUND, MISSED, PERCENT (FOUND, MISSED)) },
    { 2, 2, NUMBERS (WELL, CLEARED, ALARMS, PERCENT (CLEARED, ALARMS)) },
    { 2, 3, NUMBERS (PERCENT (MISSED, FOUND), MISSED, MISSED + CLEARED, ALEX), ALEX },
    { 2, 4, NUMBERS (90, SAM) },
    { 2, 5, NUMBERS (BELOW (1)) },
    { 2, 6, NUMBERS (0.5, 1) },
    { 2, 7, NUMBERS (BELOW (2), BELOW (0)) },
    { 2, 8, NUMBERS (2) },
    { 3, 1, NUMBERS (PEOPLE, 20, 80, 90, 200 * 0.8, 160 + 800 * 0.1, PERCENT (160, 80)),
      PERCENT (160, 80) },
    { 3, 2, NUMBERS (2020) },
    { 3, 3, NUMBERS (2020, 11, 83, 80, 91, 91 + 178, practice), practice },
    { 3, 4, NUMBERS (19, 712, 19 + 712, PERCENT (712, 19)) },
    { 3, 5, NUMBERS (5, 42, 190, street), street },
    { 3, 6, NUMBERS (5, 95, 42, 48, better), better },
    { 3, 7, NUMBERS (5) },
    { 3, 8, NUMBERS (80, clinic), clinic },
    { 3, 9, NUMBERS (1, 2) },
    { 4, 1,
      NUMBERS (ILL, WELL, ILL, WELL, 1, 9, 1.0 / 9, 1, 1 + 9, 1, 4, PERCENT (1, 4), 100.0 / 4) },
    { 4, 2, NUMBERS (90, PERCENT (ALARMS, CLEARED), 0.9 / 0.3, 1) },
    { 4, 3, NUMBERS (1, 9, 3, 1 * 3, 9, 3, 9, PERCENT (3, 9), 10 * 3) },
    { 4, 4, NUMBERS (3, 9, 3, 3 + 9, PERCENT (3, 9)) },
    { 4, 5, .percent = SAM },
    { 4, 6, NUMBERS (10, 70, 0.7 / 0.1, 0.1 / 0.7, 1, 9, 1, 9 * 7, PERCENT (1, 63)) },
    { 4, 7, NUMBERS (1, 9, 7, 1, 9 * 7, 1, 1 + 63, PERCENT (1, 63)) },
    { 4, 8, .percent = ALEX },
    { 4, 9, NUMBERS (2020, 11, 89, 83, 20, 0.83 / 0.2, 11 * 4.15, 89, practice) },
    { 4, 10, .percent = practice },
    { 4, 11, NUMBERS (3, 50, 3) },
    { 4, 12,
      NUMBERS (3, 9, 3, 3 * 3, 9, PERCENT (9, 9), FOUND * 0.9, FOUND, ALARMS * 0.3, ALARMS) },
    { 4, 13, NUMBERS (3, 9, 3, 3 * 3, 9, 9, 9 + 9, PERCENT (9, 9)) },
    { 4, 14, .percent = 50 },
    { 4, 15, NUMBERS (4) },
    { 5, 1, NUMBERS (SAM) },
    { 5, 2, NUMBERS (R, R) },
    { 5, 3, NUMBERS (100, SAM, 100 - SAM, SAM, SAM, R, SAM * R, 75, 75, 1, 75) },
    { 5, 4, NUMBERS (after_positive, 100 - SAM, SAM, 1, 2024, 20, 0.8 / 0.2) },
    { 5, 5, NUMBERS (90, 10, 90.0 / 10, 1, 1, R, PERCENT (1, R)) },
    { 5, 6, .percent = SAM },
    { 5, 7, NUMBERS (1, 5, 5, 100.0 / 5, 1, 20, 20, 100.0 / 20) },
    { 5, 8, NUMBERS (100, 20, 5, 20 - 5, 100, 5, 15, 5, 15.0 / 5) },
    { 5, 10, NUMBERS (2024, 35, 6, 94, 6, 94.0 / 6, 94.0 / 6), 6 },
    { 5, 11, NUMBERS (16) },
    { 5, 12, NUMBERS (553, 15.8, 16.7, 21.4) },
    { 5, 13, NUMBERS (5) },
    { 6, 1, NUMBERS (10, 90, 70, R) },
    { 6, 2,
      NUMBERS (PEOPLE, PERCENT (MISSED, FOUND), ILL, PERCENT (ALARMS, CLEARED), WELL, ILL, R,
               ILL * R, WELL, WELL, MISSED, R, ALARMS, COST_OF_TESTING) },
    { 6, 3,
      NUMBERS (ALARMS, FOUND, after_positive, CLEARED, MISSED, after_negative, R, 0.9 / 0.1) },
    { 6, 4, NUMBERS (WELL, ILL, 9, R, PERCENT (0.3, R * 0.9), PERCENT (0.7, R * 0.1)) },
    { 6, 5, .percent = SAM },
    { 6, 6, NUMBERS (2, ILL * 2, MISSED * 2 + ALARMS), SAM },
    { 6, 7, NUMBERS (100, WELL, MISSED * 100 + ALARMS), SAM },
    { 6, 8, NUMBERS (R, COST_OF_TESTING, ILL * R, 4, PEOPLE, PEOPLE / 4.0, COST_OF_TESTING + 250) },
    { 6, 9, .percent = SAM },
    { 6, 10,
      NUMBERS (PEOPLE, 4, PEOPLE / 4.0, COST_OF_TESTING, 250, COST_OF_TESTING + 250, ILL * R) },
    { 6, 11, NUMBERS (6) },
  };
  gsize next = 0;

  for (guint index = 0; index < BD_N_COURSE_LESSONS; index++) {
    g_autoptr (BdLesson) lesson = bd_course_load (index, NULL);

    for (guint i = 0; i < lesson->parts->len; i++) {
      const bool is_listed = next < G_N_ELEMENTS (claims) && claims[next].lesson == index + 1 &&
                             claims[next].part == i + 1;

      g_test_message ("Lesson %u, part %u", index + 1, i + 1);
      check_part (bd_lesson_part (lesson, i), is_listed ? &claims[next++] : &(Claim){ 0 });
    }
  }
  g_assert_cmpuint (next, ==, G_N_ELEMENTS (claims));
}

/* A term that a case’s slides use is explained by then, and no sum can break at a sign. */
static void
test_terms_come_first (void)
{
  static const struct {
    guint lesson;
    const char *term;
  } terms[] = {
    { 1, "sensitivity" }, { 1, "specificity" }, { 5, "expected cost" }, { 5, "p*" },
    { 5, "dashed" },      { 6, "dashed" },      { 6, "6.3%" },
  };

  for (gsize t = 0; t < G_N_ELEMENTS (terms); t++) {
    g_autoptr (BdLesson) lesson = bd_course_load (terms[t].lesson - 1, NULL);
    bool explained = false;

    for (guint i = 0; i < lesson->parts->len; i++) {
      const BdLessonPart *part = bd_lesson_part (lesson, i);
      const char *text = part->text != NULL ? part->text : "";

      explained |= strstr (text, terms[t].term) != NULL;
      g_assert_true (explained || part->inputs == NULL);
      g_assert_false (g_regex_match_simple (" [×÷=+−] ", text, 0, 0));
    }
    g_assert_true (explained);
  }
}

/* Every case can be set, and on paper it neither points at a slide nor does a sum. */
static void
test_homework_stands_alone (void)
{
  for (guint index = 0; index < BD_N_COURSE_LESSONS; index++) {
    g_autoptr (BdLesson) lesson = bd_course_load (index, NULL);
    g_autoptr (BdHomework) homework = bd_homework_from_lesson (lesson, bd_library_review);

    g_assert_cmpuint (homework->left_out->len, ==, 0);
    for (guint i = 0; i < homework->problems->len; i++) {
      const char *story = g_array_index (homework->problems, BdHomeworkProblem, i).story;

      g_test_message ("%s", story);
      g_assert_false (g_regex_match_simple ("gauge|chart|nomogram|slide|lesson|go back|zone|×|÷",
                                            story, G_REGEX_CASELESS, 0));
    }
  }
}

static void
test_cutoffs_leave_out_r (void)
{
  g_autoptr (BdLesson) lesson = bd_course_load (1, NULL);
  g_autoptr (BdDeck) deck = bd_deck_new (lesson, bd_library_review);

  for (guint i = 0; i < bd_deck_count (deck); i++) {
    const BdDeckSlide *slide = bd_deck_slide (deck, i);
    g_autofree char *words = slide->figure->describe (&slide->scene);

    g_assert_false (g_regex_match_simple ("\\br\\b", words, 0, 0));
  }
}

static void
test_every_level_has_its_lesson (void)
{
  static const guint lessons[] = { 0, 1, 3, 3, 4, 5 };

  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    g_assert_cmpuint (bd_course_lesson_for_level (i + 1), ==, lessons[i]);
  g_assert_cmpuint (bd_course_lesson_for_level (BD_MAX_PRACTICE_LEVEL), ==, 0);
}

static void
check_layout (const BdDeckSlide *slide, BdSheet sheet)
{
  g_autoptr (BdDrawing) drawing = bd_layout_record (slide->figure, &slide->scene, sheet);
  g_autofree char *fault = bd_layout_fault (drawing, sheet);

  g_assert_cmpstr (fault, ==, NULL);
  for (guint i = 0; i < drawing->labels->len; i++) {
    const BdLabel *label = &g_array_index (drawing->labels, BdLabel, i);

    g_assert_cmpstr (label->cut ? label->text : NULL, ==, NULL);
  }
}

static void
test_layout (void)
{
  for (guint index = 0; index < BD_N_COURSE_LESSONS; index++) {
    g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
    g_autoptr (BdLesson) lesson = bd_course_load (index, warnings);

    g_assert_nonnull (lesson);
    g_assert_cmpuint (warnings->len, ==, 0);
    g_assert_cmpuint (bd_lesson_part (lesson, lesson->parts->len - 1)->practice_level, >, 0);

    g_autoptr (BdDeck) deck = bd_deck_new (lesson, bd_library_review);
    for (guint i = 0; i < bd_deck_count (deck); i++) {
      check_layout (bd_deck_slide (deck, i), (BdSheet){ 1024, 716 });
      check_layout (bd_deck_slide (deck, i), (BdSheet){ 780, 570 });
    }
    for (guint i = 0; i < lesson->parts->len; i++) {
      g_auto (GStrv) pages = bd_lesson_pages (bd_lesson_part (lesson, i)->text);

      g_assert_cmpstr (pages[1], ==, NULL);
    }
  }
}

static char *
digits_of (const char *text)
{
  GString *digits = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (g_ascii_isdigit (*text))
      g_string_append_c (digits, *text);
  return g_string_free (digits, FALSE);
}

static void
test_translations_keep_the_numbers (void)
{
  static const char *const keys[] = { "heading", "text", "speaker_notes" };
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "course", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL; count++) {
    g_autofree char *path = g_strconcat ("course/", name, NULL);
    g_autoptr (json_t) english = bd_shipped_load (path);
    const json_t *parts = json_object_get (english, "parts");

    for (gsize i = 0; i < json_array_size (parts); i++)
      for (gsize k = 0; k < G_N_ELEMENTS (keys); k++) {
        const char *text = json_string_value (json_object_get (json_array_get (parts, i), keys[k]));

        if (text == NULL)
          continue;

        g_autofree char *before = digits_of (text);
        g_autofree char *after = digits_of (g_dpgettext2 (NULL, "data", text));

        g_assert_cmpstr (after, ==, before);
      }
  }
  g_assert_cmpuint (count, ==, BD_N_COURSE_LESSONS);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/course/numbers", test_numbers);
  g_test_add_func ("/course/terms", test_terms_come_first);
  g_test_add_func ("/course/homework", test_homework_stands_alone);
  g_test_add_func ("/course/cutoffs-leave-out-r", test_cutoffs_leave_out_r);
  g_test_add_func ("/course/levels", test_every_level_has_its_lesson);
  g_test_add_func ("/course/any-language/numbers", test_translations_keep_the_numbers);
  g_test_add_func ("/course/any-language/layout", test_layout);
  return g_test_run ();
}
