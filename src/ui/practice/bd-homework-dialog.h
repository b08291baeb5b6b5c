/* Offers to save homework from cases, and names those that cannot be a problem. */
#pragma once

#include "text/practice/bd-homework.h"

#include <adwaita.h>

/* Opens it over the window of @parent. It keeps a reference to @homework. */
void bd_homework_dialog_show (GtkWidget *parent, const BdHomework *homework);
