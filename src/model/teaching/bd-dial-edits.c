#include "model/teaching/bd-dial-edits.h"

static double
value_after (const BdAssessment *before, const BdAssessment *after, BdDial dial)
{
  g_autoptr (BdAssessment) taught = bd_lecture_about (after, bd_assessment_main_step (before));

  return bd_dial_value (taught, dial);
}

bool
bd_dial_was_turned (const BdAssessment *before, const BdAssessment *after, BdDial dial)
{
  const double was = bd_dial_value (before, dial);
  const double is = value_after (before, after, dial);

  return !bd_same_number (was, is) && !bd_ties (was, is);
}

/* The name of what @dial changes. */
static const char *
subject_of (const BdAssessment *assessment, BdDial dial)
{
  BdAddress address = { &bd_field_test_name, bd_assessment_main_step (assessment) };

  if (dial == BD_DIAL_PREVALENCE)
    address = (BdAddress){ &bd_field_condition };
  else if (dial == BD_DIAL_RATIO)
    address = (BdAddress){ &bd_field_cost_name };
  return bd_case_get_text (assessment->inputs, address);
}

bool
bd_edit_turn_dials (BdDocument *document, const BdAssessment *before, const BdAssessment *after)
{
  g_autoptr (BdCase) edited = bd_document_copy (document);

  for (BdDial dial = 0; dial < BD_N_DIALS && edited != NULL; dial++) {
    if (!bd_dial_was_turned (before, after, dial))
      continue;

    g_autoptr (BdAssessment) whole = bd_assess (edited, NULL);
    g_autoptr (BdAssessment) now =
        whole != NULL ? bd_lecture_about (whole, bd_assessment_main_step (before)) : NULL;
    g_clear_pointer (&edited, bd_case_unref);
    if (now != NULL && g_str_equal (subject_of (now, dial), subject_of (before, dial)))
      edited = bd_dial_turn (now, dial, value_after (before, after, dial));
  }
  if (edited == NULL)
    return false;
  bd_document_commit (document, g_steal_pointer (&edited), NULL);
  return true;
}
