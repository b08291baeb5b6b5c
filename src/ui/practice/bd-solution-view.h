/* A finished problem: the answer beside the guess, and the working by counts and by odds. */
#pragma once

#include "core/practice/bd-attempt.h"

#include <adwaita.h>

#define BD_TYPE_SOLUTION_VIEW (bd_solution_view_get_type ())
G_DECLARE_FINAL_TYPE (BdSolutionView, bd_solution_view, BD, SOLUTION_VIEW, GtkBox)

void bd_solution_view_show (BdSolutionView *self, const BdAttempt *attempt);
