#include "text/app/bd-lesson-homework.h"

BdHomework *
bd_homework_from_lesson (const BdLesson *lesson, BdReviewFunc reviewer)
{
  g_autofree BdVignette *cases = g_new (BdVignette, lesson->parts->len);

  for (guint i = 0; i < lesson->parts->len; i++) {
    const BdLessonPart *part = bd_lesson_part (lesson, i);

    cases[i] = (BdVignette){ i + 1, part->heading, part->text, part->inputs };
  }
  return bd_homework_from_cases (lesson->title, cases, lesson->parts->len, reviewer);
}
