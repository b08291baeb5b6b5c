/* A finished problem: its answer or its verdict, and the working, which a verdict keeps folded. */
#pragma once

#include "core/practice/bd-attempt.h"

#include <adwaita.h>

#define BD_TYPE_SOLUTION_VIEW (bd_solution_view_get_type ())
G_DECLARE_FINAL_TYPE (BdSolutionView, bd_solution_view, BD, SOLUTION_VIEW, GtkBox)

void bd_solution_view_show (BdSolutionView *self, const BdAttempt *attempt);

/* What stands at its head, for a screen reader. Free with g_free(). */
char *bd_solution_view_describe (BdSolutionView *self);
