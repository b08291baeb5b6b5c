/* The foot of a grid: where the answer key goes, and the buttons that save homework. Rows 0 to 9
 * are free for what else is asked. */
#pragma once

#include "text/practice/bd-homework.h"

#include <adwaita.h>

#define BD_TYPE_HOMEWORK_CHOICES (bd_homework_choices_get_type ())
G_DECLARE_FINAL_TYPE (BdHomeworkChoices, bd_homework_choices, BD, HOMEWORK_CHOICES, GtkGrid)

/* For a handler of its "save" signal. The file is chosen over the window of @parent. */
void bd_homework_choices_save (BdHomeworkChoices *self, GtkWidget *parent,
                               const BdHomework *homework);
