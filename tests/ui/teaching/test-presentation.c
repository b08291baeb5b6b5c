/* A lecture on the depression example, with a clicker's keys alone. */
#include "ui/bd-driver.h"

#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/bd-speaker-window.h"

static GtkWidget *
start (BdWindow *window)
{
  bd_input (window, "mousemove 500 20 key F5");

  GtkWidget *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  bd_settle (lecture);
  return lecture;
}

static void
test_clicker (void)
{
  static const struct {
    const char *shown;
    const char *hidden;
  } slides[] = {
    { "How likely is depression?", "1,000" },
    { "Imagine 1,000 people", "110" },
    { "890", "178" },
    { "178", "91 of the" },
    { "91 of the 269", "34%" },
    { "34%", "r*" },
    { "r* = (1 − p) / p = 0.661 / 0.339 ≈ 1.9", "at stake" },
    { "depends on what is at stake", NULL },
    { "33%", NULL },
  };

  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window ("depression-general-practice");
  GtkWidget *lecture = start (window);

  for (gsize i = 0; i < G_N_ELEMENTS (slides); i++) {
    bd_assert_shows (lecture, slides[i].shown);
    g_assert_false (slides[i].hidden != NULL && bd_shows (lecture, slides[i].hidden));
    bd_input (lecture, "key Page_Down");
  }
  bd_input (lecture, "key Page_Up b");
  g_assert_true (gtk_widget_has_css_class (lecture, "blank"));
  bd_input (lecture, "key Page_Up");
  bd_assert_shows (lecture, "depends on what is at stake");
  bd_input (window, "key Escape");
  g_assert_null (bd_find_window (BD_TYPE_PRESENTATION));
  g_assert_false (bd_document_is_modified (bd_document_of (GTK_WIDGET (window))));
  bd_close_window (window);
}

static void
test_live_changes (gconstpointer keep)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window ("depression-general-practice");
  GtkWidget *lecture = start (window);

  bd_input (lecture, "key 8 0 Return space Right Down Page_Down space");
  bd_assert_shows (lecture, "the room’s guess 80%");
  /* From 11%, the eleventh rung down is 5%. */
  bd_input (lecture, "key shift+p minus minus minus minus minus minus minus minus minus minus");
  bd_assert_shows (lecture, "18%");
  bd_input (lecture, "key r space space");
  bd_assert_shows (lecture, "Waiting has the lower expected cost");

  bd_input (lecture, "key Escape");
  bd_settle (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
  bd_click (bd_find_window (ADW_TYPE_MESSAGE_DIALOG),
            keep != NULL ? "Keep Changes" : "Drop Changes");
  g_assert_cmpstr (bd_text_in (window, "Pre-test probability"), ==, keep != NULL ? "5" : "11");
  bd_close_window (window);
}

/* Fourteen rungs up, the scan is the one to do first. */
static void
test_dials_keep_their_test (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window ("pulmonary-embolism");
  GtkWidget *lecture = start (window);

  bd_input (lecture, "key p p p p p p p p p p p p p p shift+c");
  bd_assert_shows (lecture, "tests positive (D-dimer)");
  bd_assert_shows (lecture, "Specificity 40%");
  bd_input (lecture, "key Escape");
  bd_settle (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
  bd_click (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "Keep Changes");

  const BdAssessment *kept = bd_document_assessment (bd_document_of (GTK_WIDGET (window)));
  g_assert_cmpint (kept->first_test, ==, 1);
  g_assert_cmpfloat_with_epsilon (bd_specificity (&kept->steps[0].accuracy).value, 0.4, 1e-9);
  g_assert_cmpfloat_with_epsilon (bd_specificity (&kept->steps[1].accuracy).value, 0.98, 1e-9);
  bd_close_window (window);
}

static void
test_second_test (void)
{
  BdWindow *window = bd_open_window ("two-tests");

  bd_choose (window, "Main Menu", "win.present", NULL);

  GtkWidget *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  bd_assert_shows (lecture, "of people with the first result (screening test: positive)");
  bd_assert_shows (lecture, "Before any test 1%");
  for (int i = 0; i < 5; i++)
    bd_click (lecture, "Reveal the Next Step");
  bd_assert_shows (lecture, "8.8% before this test");
  bd_assert_shows (lecture, "81%");
  bd_close_window (lecture);
  bd_close_window (window);
}

static void
test_room (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window ("depression-general-practice");
  GtkWidget *lecture = start (window);

  bd_input (lecture, "key h 8 8 2 7 ctrl+z");
  bd_assert_shows (lecture, "3 guesses. The median is roughly 85%.");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (lecture), "Guess\n0,5\n0,7\n");
  bd_input (lecture, "key ctrl+v");
  bd_wait_until (bd_find_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  bd_settle (bd_find_window (ADW_TYPE_MESSAGE_DIALOG));
  bd_click (bd_find_window (ADW_TYPE_MESSAGE_DIALOG), "Fractions of 1");
  bd_settle (lecture);
  bd_assert_shows (lecture, "2 guesses. The median is 60%.");
  bd_assert_shows (lecture, "Skipped: 1.");
  g_assert_false (bd_shows (lecture, "34%"));
  bd_close_window (lecture);
  bd_close_window (window);
}

static void
test_way_back (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window ("depression-general-practice");
  GtkWidget *lecture = start (window);

  bd_input (lecture, "key 7 0 x p p");
  bd_assert_shows (lecture, "the room’s guess 70%");
  g_assert_false (bd_shows (lecture, "Prevalence 11%"));
  bd_input (lecture, "key ctrl+z space space space space space space");
  bd_assert_shows (lecture, "Prevalence 11%");
  bd_assert_shows (lecture, "Vote: W wait, A act");
  bd_input (lecture, "key a p ctrl+z");
  bd_assert_shows (lecture, "What would the room do?");
  bd_assert_shows (lecture, "Prevalence 11%");
  bd_input (lecture, "key ctrl+z ctrl+z");
  bd_assert_shows (lecture, "enough to act on?");
  g_assert_false (bd_shows (lecture, "Act: 0."));
  bd_input (window, "key Escape");
  g_assert_null (bd_find_window (BD_TYPE_PRESENTATION));
  bd_close_window (window);
}

static void
test_lesson_goes_on (void)
{
  BdWindow *window = bd_open_window ("depression-general-practice");
  g_autoptr (BdLessonDocument) document = bd_lesson_document_new (bd_review_new);
  BdLessonPart part = { .sections = BD_USUAL_SECTIONS,
                        .inputs = bd_document_differential (bd_document_of (GTK_WIDGET (window))) };

  bd_lesson_document_add (document, NULL);
  bd_lesson_document_add (document, &part);
  bd_lesson_document_select (document, 0);
  bd_presentation_start_lesson (GTK_WINDOW (window), document, false);

  GtkWidget *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  gtk_widget_activate_action (lecture, "slides.next", NULL);
  gtk_widget_activate_action (lecture, "slides.room", "s", "h");
  gtk_widget_activate_action (lecture, "slides.room", "s", "7");
  gtk_window_close (GTK_WINDOW (lecture));
  g_assert_cmpuint (bd_lesson_document_selected (document), ==, 1);

  bd_presentation_start_lesson (GTK_WINDOW (window), document, true);
  lecture = bd_find_window (BD_TYPE_PRESENTATION);
  gtk_widget_activate_action (lecture, "slides.next", NULL);
  bd_settle (lecture);
  bd_assert_shows (lecture, "roughly 75%");
  bd_close_window (lecture);
  bd_close_window (window);
}

static void
test_speaker_view (void)
{
  BdWindow *window = bd_open_window (NULL);
  g_autoptr (BdLesson) lesson = bd_lesson_new ();
  BdLessonPart *part = bd_lesson_insert (lesson, 0, NULL);

  part->heading = g_strdup ("First");
  part->speaker_notes = g_strdup ("<b>Smile</b>");
  bd_lesson_insert (lesson, 1, NULL)->heading = g_strdup ("Second");
  bd_presentation_start_deck (GTK_WINDOW (window), bd_deck_new (lesson, bd_review_new), 0);

  GtkWidget *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  gtk_widget_activate_action (lecture, "slides.speaker", NULL);

  GtkWidget *speaker = bd_find_window (BD_TYPE_SPEAKER_WINDOW);
  bd_settle (lecture);
  bd_settle (speaker);
  bd_assert_shows (speaker, "<b>Smile</b>");
  bd_assert_shows (speaker, "Second");
  g_assert_false (bd_shows (lecture, "Smile"));
  bd_click (speaker, "Reveal the Next Step");
  bd_click (speaker, "Reveal the Next Step");
  bd_assert_shows (speaker, "Slide 2 of 2");
  bd_close_window (lecture);
  g_assert_null (bd_find_window (BD_TYPE_SPEAKER_WINDOW));
  bd_close_window (window);
}

static void
test_ratio_waits_for_the_verdict (void)
{
  BdWindow *window = bd_open_window_with ("'pretest': 0.3, 'costs': [{'ratio': 7}]");

  bd_choose (window, "Main Menu", "win.present", NULL);

  GtkWidget *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  for (int i = 0; i < 4; i++) {
    bd_settle (lecture);

    GtkWidget *dial = bd_look_for (lecture, GTK_TYPE_SCALE, "Cost ratio");
    g_assert_false (dial != NULL && gtk_widget_get_mapped (dial));
    bd_click (lecture, "Reveal the Next Step");
  }
  bd_assert_shows (lecture, "Cost ratio 7");
  bd_close_window (lecture);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/presentation/clicker", test_clicker);
  g_test_add_data_func ("/presentation/keep", "keep", test_live_changes);
  g_test_add_data_func ("/presentation/drop", NULL, test_live_changes);
  g_test_add_func ("/presentation/dials-keep-their-test", test_dials_keep_their_test);
  g_test_add_func ("/presentation/second-test", test_second_test);
  g_test_add_func ("/presentation/room", test_room);
  g_test_add_func ("/presentation/way-back", test_way_back);
  g_test_add_func ("/presentation/lesson-goes-on", test_lesson_goes_on);
  g_test_add_func ("/presentation/speaker-view", test_speaker_view);
  g_test_add_func ("/presentation/ratio-waits", test_ratio_waits_for_the_verdict);
  return g_test_run ();
}
