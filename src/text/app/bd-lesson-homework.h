/* The cases of a lesson as problems. */
#pragma once

#include "core/teaching/bd-lesson.h"
#include "text/practice/bd-case-homework.h"

/* As bd_homework_from_cases(). */
BdHomework *bd_homework_from_lesson (const BdLesson *lesson, BdReviewFunc reviewer);
