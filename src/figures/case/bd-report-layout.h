/* Sets a report's text and figures one below another, and breaks them into pages. Lengths are in
 * the units of a figure. */
#pragma once

#include "figures/case/bd-scene.h"
#include "figures/common/bd-export.h"

typedef struct BdReport BdReport;

/* Takes @subject, which its figures show. @name goes in the footer. */
BdReport *bd_report_begin (const char *name, gpointer subject, GDestroyNotify release,
                           BdPaper paper);
void bd_report_free (BdReport *self);

/* Takes @names, whose digits are not numbers. They hold for the text that follows. */
void bd_report_set_names (BdReport *self, GStrv names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdReport, bd_report_free)

/* Their data is @self. */
BdPages bd_report_pages (const BdReport *self);

/* Text of any length, wrapped and continued over pages; nothing for NULL or blank text. */
void bd_report_add_text (BdReport *self, BdTextStyle style, const char *text);

/* Text with a @label in the margin beside its first line. An empty label only indents it. */
void bd_report_add_entry (BdReport *self, const char *label, BdTextStyle style, const char *text);

void bd_report_add_bullet (BdReport *self, BdTextStyle style, const char *text);

/* Stays on one page with the first @following units of what comes next. */
void bd_report_add_heading (BdReport *self, const char *text, double following);

/* The scene must be of the report's subject. */
void bd_report_add_figure (BdReport *self, const BdFigure *figure, BdScene scene, double height);
void bd_report_add_space (BdReport *self, double height);

/* Starts a new page unless @height is left on this one. */
void bd_report_keep_together (BdReport *self, double height);
