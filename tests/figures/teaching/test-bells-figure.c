#include "figures/bd-layout-check.h"
#include "figures/teaching/bd-bells-drag.h"
#include "figures/teaching/bd-bells-figure.h"
#include "support/bd-fixtures.h"

static void
test_layout (void)
{
  static const BdBells hard[] = {
    { 2, 0.2, 1, 1 },      { 0, 0.5, 0, 1 }, { 5, 0.001, 8, 1000 }, { 5, 0.999, -4, 0.01 },
    { 2, 0, 1, INFINITY }, { 2, 1, 1, 0 },   { 0.1, 1e-7, 0.5, 1 }, { 1, 1e-300, 2, 1e300 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (hard); i++) {
    const BdLecture lecture = { .heading = i % 2 == 0 ? "Where to draw the line" : NULL,
                                .bells = hard[i] };

    bd_layout_sweep (&bd_bells_figure, (BdScene){ .lecture = &lecture });
    bd_layout_sweep (&bd_bells_tree_slide_figure, (BdScene){ .lecture = &lecture });
    bd_layout_sweep (&bd_bells_slide_figure, (BdScene){ .lecture = &lecture });
  }
}

static void
test_description (void)
{
  static const char *const phrases[] = { "Made-up", "Sensitivity 84%", "0.92", "is 1.69", "168",
                                         "127" };
  g_autofree char *text =
      bd_bells_figure.describe (&(BdScene){ .lecture = &(BdLecture){ .bells = BD_USUAL_BELLS } });

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    g_assert_nonnull (strstr (text, phrases[i]));
}

/* From a point, by a distance; both are shares of the plot with this @id. */
static BdBells
dragged (BdGrip id, double x, double y, double dx, double dy)
{
  const BdLecture lecture = { .bells = BD_USUAL_BELLS };
  g_autoptr (BdDrawing) drawing = bd_layout_record (
      &bd_bells_figure, &(BdScene){ .lecture = &lecture }, (BdSheet){ 1024, 768 });
  const BdBox box = bd_drawing_find (drawing, (int) id)->box;
  BdBellsDrag drag =
      bd_bells_drag_begin (drawing, lecture.bells, box.x + x * box.width, box.y + y * box.height);

  return bd_bells_drag_to (&drag, dx * box.width, dy * box.height);
}

static void
test_dragging (void)
{
  /* The scale runs from −4 to 8. */
  g_assert_cmpfloat (dragged (BD_GRIP_SCALE, 5 / 12.0, 0.9, 0.25, 0).at, ==, 4);
  g_assert_cmpfloat (dragged (BD_GRIP_SCALE, 5 / 12.0, 0.9, 9, 0).at, ==, 8);
  g_assert_true (bd_bells_equal (dragged (BD_GRIP_SCALE, 0.52, 0.9, 1 / 12.0, 0.01),
                                 (BdBells){ 3, 0.2, 1, 1 }));
  g_assert_cmpfloat (dragged (BD_GRIP_SCALE, 0.52, 0.9, 0, -0.3).prevalence, >, 0.3);
  g_assert_cmpfloat (dragged (BD_GRIP_SCALE, 0.3, 0.9, 0, -0.3).prevalence, <, 0.1);
  g_assert_cmpfloat (dragged (BD_GRIP_ROC, 0.5, 0.5, 0, -0.477).at, ==, 0);
}

static void
test_tree_slide_can_be_dragged (void)
{
  const BdLecture lecture = { .bells = BD_USUAL_BELLS };
  g_autoptr (BdDrawing) drawing = bd_layout_record (
      &bd_bells_tree_slide_figure, &(BdScene){ .lecture = &lecture }, (BdSheet){ 1024, 716 });
  const BdBox box = bd_drawing_find (drawing, BD_GRIP_SCALE)->box;
  BdBellsDrag drag = bd_bells_drag_begin (drawing, lecture.bells, box.x + box.width * 5 / 12,
                                          box.y + box.height * 0.9);

  g_assert_cmpfloat (bd_bells_drag_to (&drag, box.width / 4, 0).at, ==, 4);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/bells-figure/layout", test_layout);
  g_test_add_func ("/bells-figure/description", test_description);
  g_test_add_func ("/bells-figure/dragging", test_dragging);
  g_test_add_func ("/bells-figure/tree-slide", test_tree_slide_can_be_dragged);
  return g_test_run ();
}
