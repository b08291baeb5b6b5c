/* Two bell curves, in their window and on a slide. */
#include "ui/bd-driver.h"

#include "figures/teaching/bd-bells-drag.h"
#include "store/library/bd-library-review.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/cutoff/bd-cutoff-window.h"

static void
test_window (void)
{
  BdWindow *window = bd_open_window (NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.cutoff", NULL);

  GtkWidget *explorer = bd_find_window (BD_TYPE_CUTOFF_WINDOW);
  bd_settle (explorer);
  bd_assert_shows (explorer, "168 of the 295");
  gtk_range_set_value (bd_find (explorer, GTK_TYPE_SCALE, "Separation"), 1);
  bd_click (explorer, "Best Cut-Off");
  bd_settle (explorer);
  /* 1/2 + ln 4 */
  bd_assert_shows (explorer, "positive from 1.89");
  bd_click (explorer, "Open as a Case");
  bd_settle (window);
  g_assert_null (bd_find_window (BD_TYPE_CUTOFF_WINDOW));
  bd_assert_shows (window, "Made-up score");
  bd_close_window (window);
}

static void
test_slide (void)
{
  if (!bd_needs_input ())
    return;

  BdWindow *window = bd_open_window (NULL);
  g_autoptr (BdLesson) lesson = bd_lesson_new ();

  bd_lesson_insert (lesson, 0, NULL)->has_cutoff = true;
  bd_presentation_start_deck (GTK_WINDOW (window), bd_deck_new (lesson, bd_library_review), 0);

  GtkWidget *lecture = bd_find_window (BD_TYPE_PRESENTATION);
  bd_settle (lecture);
  bd_input (lecture, "mousemove 500 20 key c c");
  bd_assert_shows (lecture, "positive from 1.20");

  const BdDrawing *drawing =
      bd_figure_view_drawing (bd_find (lecture, BD_TYPE_FIGURE_VIEW, "Slide"));
  const BdBox line = bd_drawing_find (drawing, BD_GRIP_CUTOFF)->box;

  /* A drag is no click, so the slide stays. */
  bd_input (lecture, "mousemove %d %d mousedown 1", (int) bd_box_centre (line),
            (int) bd_box_middle (line));
  bd_input (lecture, "mousemove_relative %d 0", gtk_widget_get_width (lecture) / 2);
  bd_input (lecture, "mouseup 1");
  bd_assert_shows (lecture, "positive from 8.00");
  g_assert_false (bd_shows (lecture, "who test positive"));
  bd_input (lecture, "key o Page_Down");
  bd_assert_shows (lecture, "positive from 1.69");
  bd_assert_shows (lecture, "who test positive");
  bd_close_window (lecture);
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);
  g_test_add_func ("/cutoff/window", test_window);
  g_test_add_func ("/cutoff/slide", test_slide);
  return g_test_run ();
}
