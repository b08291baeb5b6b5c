/* Text on a canvas. It is always plain text, measured before it is placed. */
#pragma once

#include "figures/common/bd-canvas.h"
#include "figures/common/bd-emphasis.h"

#define BD_SMALLEST_TEXT 10.0
#define BD_LINE_HEIGHT 1.3

typedef enum {
  BD_ALIGN_CENTRE,
  BD_ALIGN_START,
  BD_ALIGN_END,
} BdAlign;

typedef struct {
  double size;
  BdInk ink;
  BdAlign align;
  bool bold;
  bool emphasis; /* see bd_emphasis() */
  bool wrap;
  bool backed; /* on a patch of paper */
  bool covers; /* It may stand on a line or in other reserved space. */
} BdTextStyle;

/* A label for the place @x on a line of labels. */
typedef struct {
  double x;
  BdTextStyle style;
  const char *text;
} BdMarker;

double bd_text_width (BdCanvas *canvas, BdTextStyle style, const char *text);
double bd_text_height (BdCanvas *canvas, BdTextStyle style, const char *text, double width);

/* Whether bd_text_fit() would draw all of @text. */
bool bd_text_fits (BdCanvas *canvas, BdBox box, BdTextStyle style, const char *text);

/* Draws @text in the middle of @box: a little smaller if it must be, and at worst cut short.
 * Returns the space that it took. */
BdBox bd_text_fit (BdCanvas *canvas, BdBox box, BdTextStyle style, const char *text);

/* Draws wrapped @text at the top of @box, no higher than @most, and takes that strip off @box. */
void bd_text_flow (BdCanvas *canvas, BdBox *box, double most, BdTextStyle style, const char *text);

/* Draws one line about the point (@x, @y), moved sideways to stay on the canvas, unless it would
 * touch another label. Returns whether it was drawn. */
bool bd_text_try (BdCanvas *canvas, double x, double y, BdTextStyle style, const char *text);

/* Tries the places around a mark of @radius at (@x, @y), within @bounds, until one is free. */
bool bd_text_try_near (BdCanvas *canvas, double x, double y, double radius, BdBox bounds,
                       BdTextStyle style, const char *text);

/* Draws @markers at the height @y, each as near its place as the others allow. Sorts them. */
void bd_text_spread (BdCanvas *canvas, double y, BdMarker *markers, guint count);

/* Each keeps later bd_text_try() labels out of a box, or off a line. */
void bd_text_keep_clear (BdCanvas *canvas, BdBox box);
void bd_text_keep_off_line (BdCanvas *canvas, double x1, double y1, double x2, double y2);

/* Fills the canvas with a sentence that says why there is no figure. */
void bd_text_notice (BdCanvas *canvas, const char *text);
