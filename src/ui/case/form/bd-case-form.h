/* The whole form, in the order of the reasoning: before testing, the tests, what is at stake. */
#pragma once

#include "ui/case/bd-view.h"

#define BD_TYPE_CASE_FORM (bd_case_form_get_type ())
G_DECLARE_FINAL_TYPE (BdCaseForm, bd_case_form, BD, CASE_FORM, BdView)

typedef struct {
  GtkWidget *setting; /* with the condition */
  GtkWidget *pretest;
  GtkWidget *evidence;
  GtkWidget *add_test;
  GtkWidget *stakes;
} BdFormParts;

BdFormParts bd_case_form_parts (BdCaseForm *self);
