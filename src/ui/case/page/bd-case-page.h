/* The form beside the results, or above them in a narrow window. Its actions "case.judge",
 * "case.settings" and "case.form" choose what stands in the form's place. */
#pragma once

#include "ui/case/form/bd-case-form.h"
#include "ui/case/results/bd-figure-panel.h"

#define BD_TYPE_CASE_PAGE (bd_case_page_get_type ())
G_DECLARE_FINAL_TYPE (BdCasePage, bd_case_page, BD, CASE_PAGE, AdwBin)

/* For pointing things out. */
typedef struct {
  BdFormParts form;
  GtkWidget *headline;
  GtkWidget *figures;
  GtkWidget *decision;
} BdCaseParts;

BdCaseParts bd_case_page_parts (BdCasePage *self);
BdFigurePanel *bd_case_page_figures (BdCasePage *self);

/* Shows the form, with the cursor in its first number. */
void bd_case_page_start (BdCasePage *self);

/* For another diagnosis: brings the form back and removes the card. It edits nothing. */
void bd_case_page_reset (BdCasePage *self);

/* Keeps @card in sight below the form; NULL removes it. When its place changes, "card-displaced"
 * asks for a new one, because on GTK 4.8 the buttons of one that is moved lose their actions. */
void bd_case_page_set_card (BdCasePage *self, GtkWidget *card);
