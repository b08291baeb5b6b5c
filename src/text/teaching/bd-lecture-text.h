/* The words on the slides. Free returned strings that are not const. */
#pragma once

#include "text/teaching/bd-givens.h"

/* One of the givens of the question: "83%" and "of those with it test positive". */
typedef struct {
  BdNumeral value;
  char *meaning;
} BdFact;

enum {
  BD_MAX_FACTS = 3
};

/* Returns how many there are. The caller frees their meanings. */
guint bd_lecture_facts (const BdAssessment *assessment, BdFact facts[BD_MAX_FACTS]);
char *bd_lecture_question (const BdAssessment *assessment);

char *bd_slide_title (const BdAssessment *assessment, BdSlide slide);

/* What a slide says, or what stands for its picture; NULL if that describes itself. */
char *bd_slide_text (const BdAssessment *assessment, BdSlide slide);

const char *bd_dial_name (BdDial dial);

/* Its name beside its value, on the bar under the slides of this case. */
const char *bd_dial_label (const BdAssessment *assessment, BdDial dial);
