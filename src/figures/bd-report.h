/* A whole case on paper: one page, or as many as it needs. */
#pragma once

#include "figures/bd-export.h"

/* In points. */
typedef struct {
  double width;
  double height;
} BdPaper;

#define BD_PAPER_A4 ((BdPaper){ 595.276, 841.89 })
#define BD_PAPER_LETTER ((BdPaper){ 612, 792 })

typedef struct BdReport BdReport;

/* Keeps a reference to @assessment. @warnings are strings, as from bd_assessment_warn(). */
BdReport *bd_report_new (const BdAssessment *assessment, const GPtrArray *warnings, BdPaper paper);
void bd_report_free (BdReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdReport, bd_report_free)

/* Their data is @self. */
BdPages bd_report_pages (const BdReport *self);
