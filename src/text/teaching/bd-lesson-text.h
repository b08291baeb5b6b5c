/* What a lesson and its parts are called, what is wrong with them, and how their text is paged. */
#pragma once

#include "core/teaching/bd-lesson.h"
#include "text/common/bd-names.h"

BdName bd_lesson_name (const BdLesson *lesson);

/* Its heading, or else the name of its case or the start of its text; empty if it has none. */
BdName bd_lesson_part_name (const BdLessonPart *part);

const char *bd_section_name (BdSection section);

/* Each is NULL if nothing is wrong. The second names the part by its number. Free with g_free(). */
char *bd_lesson_part_error_message (const BdLessonPart *part);
char *bd_lesson_error_message (const BdLesson *lesson);

/* @text in pieces that each fill at most a slide, and at least one piece. The cuts depend on no
 * font or screen, so a slide has one number everywhere. Free with g_strfreev(). */
GStrv bd_lesson_pages (const char *text);

/* "Slide 2 of 9", for the @position 1. Free with g_free(). */
char *bd_slide_number (guint position, guint count);
