/* Pango's contexts and layouts for figures. Like all drawing, it is for the main thread only. */
#pragma once

#include <pango/pangocairo.h>

/* All text is set in this size and drawn scaled, since Pango searches every installed font anew for
 * each size, and that would be most of the time that an export takes. */
#define BD_SET_SIZE 16.0

/* Returns a new context that sets text as figures do. @font is a family, or NULL for the default.
 */
PangoContext *bd_typesetter_context_new (const char *font);

/* Chooses the font of bd_typesetter_layout(). */
void bd_typesetter_use_font (const char *font);

/* A layout that probably still holds what was last set under @hash, and then need not shape it
 * again: few labels change from one frame to the next. Hashes share layouts, so set every property.
 * Returns: (transfer none) */
PangoLayout *bd_typesetter_layout (guint hash);
