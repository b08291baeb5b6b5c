#include "bd-layout-check.h"

/* Ink may touch; it may not cross by a visible amount. */
#define TOUCH 0.25

BdDrawing *
bd_layout_record (const BdFigure *figure, const BdScene *scene, BdSheet sheet)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 0, 0);
  cairo_t *cr = cairo_create (surface);
  BdDrawing *drawing = bd_figure_draw (figure, scene, cr, sheet);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return drawing;
}

/* Looks for printf's words for NAN and INFINITY and for a NULL string, but not for "infection". */
static bool
has_raw_value (const char *text)
{
  static GRegex *pattern;

  if (pattern == NULL)
    pattern = g_regex_new ("\\b(nan|inf)\\b|\\(null\\)", G_REGEX_CASELESS, 0, NULL);
  return !g_utf8_validate (text, -1, NULL) || g_regex_match (pattern, text, 0, NULL);
}

/* As in "r* = < 10⁻⁹". */
static bool
has_doubled_sign (const char *text)
{
  static GRegex *pattern;

  if (pattern == NULL)
    pattern = g_regex_new ("[=≈]\\s[<>]\\s", 0, 0, NULL);
  return g_regex_match (pattern, text, 0, NULL);
}

static const char *
label_fault (const BdLabel *label, BdSheet sheet)
{
  const BdBox ink = bd_box_inset (label->box, TOUCH, TOUCH);

  if (!(ink.x >= 0 && ink.y >= 0 && bd_box_right (ink) <= sheet.width &&
        bd_box_bottom (ink) <= sheet.height))
    return "is clipped";
  if (label->size < BD_SMALLEST_TYPE)
    return "is too small to read";
  if (label->cut && strpbrk (label->text + label->kept, "0123456789") != NULL)
    return "has lost a number to an ellipsis";
  if (has_doubled_sign (label->text))
    return "equates something with a bound";
  return has_raw_value (label->text) ? "shows a raw value" : NULL;
}

char *
bd_layout_fault (const BdDrawing *drawing, BdSheet sheet)
{
  for (guint i = 0; i < drawing->labels->len; i++) {
    const BdLabel *label = &g_array_index (drawing->labels, BdLabel, i);

    if (label->text == NULL)
      continue;

    const char *fault = label_fault (label, sheet);
    if (fault != NULL)
      return g_strdup_printf ("“%s” %s", label->text, fault);
    for (guint j = 0; j < i; j++) {
      const BdLabel *other = &g_array_index (drawing->labels, BdLabel, j);

      if (other->text != NULL &&
          bd_boxes_overlap (bd_box_inset (label->box, TOUCH, TOUCH), other->box))
        return g_strdup_printf ("“%s” overlaps “%s”", label->text, other->text);
    }
  }
  return NULL;
}

static void
check (const BdFigure *figure, const BdScene *scene, BdSheet sheet)
{
  g_autoptr (BdDrawing) drawing = bd_layout_record (figure, scene, sheet);
  g_autofree char *fault = bd_layout_fault (drawing, sheet);

  g_assert_cmpuint (drawing->labels->len, >, 0);
  if (fault == NULL)
    return;
  g_test_message ("%s at %gx%g, text scale %g, captioned %d, flipped %d, hiding %d, test %u: %s",
                  figure->id, sheet.width, sheet.height, sheet.text_scale, scene->captioned,
                  scene->flipped, (int) scene->hiding, scene->test, fault);
  g_test_fail ();
}

void
bd_layout_sweep (const BdFigure *figure, BdScene scene)
{
  static const BdSheet sheets[] = {
    { 480, 320, .text_scale = 1 },  { 480, 320, .text_scale = 2 },  { 660, 300, .text_scale = 1 },
    { 660, 300, .text_scale = 2 },  { 600, 900, .text_scale = 1 },  { 1024, 768, .text_scale = 2 },
    { 1280, 720, .text_scale = 1 }, { 1920, 400, .text_scale = 2 }, { 3840, 2160, .text_scale = 1 },
  };
  g_autofree char *description = figure->describe (&scene);

  g_assert_cmpstr (description, !=, "");
  g_assert_false (has_raw_value (description));
  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++) {
    BdScene state = scene;

    state.captioned = true;
    check (figure, &state, sheets[i]);
    state.captioned = false;
    state.interactive = true;
    state.flipped = true;
    state.logarithmic = true;
    state.test = i % 2 == 0 ? 0 : BD_MAX_TESTS;
    state.cost = scene.assessment != NULL ? MAX (scene.assessment->n_weighings, 1) - 1 : 0;
    check (figure, &state, sheets[i]);
  }
  /* Hiding only leaves things out, so one size will do for each stage. */
  for (BdHiding hiding = BD_HIDE_ANSWER; hiding <= BD_HIDE_CONDITION; hiding++) {
    scene.hiding = hiding;
    scene.flipped = !scene.flipped;
    check (figure, &scene, sheets[hiding]);
  }
}
