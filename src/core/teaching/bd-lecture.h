/* A case as a lecture: the slides that it has, and the numbers that can be changed live. */
#pragma once

#include "core/case/bd-assessment.h"

typedef enum {
  BD_SLIDE_QUESTION,
  BD_SLIDE_PEOPLE,
  BD_SLIDE_CONDITION,
  BD_SLIDE_RESULTS,
  BD_SLIDE_FRACTION,
  BD_SLIDE_TABLE,
  BD_SLIDE_ANSWER,
  BD_SLIDE_FORMULA, /* These two show the answer, so they cannot come before it. */
  BD_SLIDE_NOMOGRAM,
  BD_SLIDE_BOUNDARY,
  BD_SLIDE_VERDICT,
  BD_SLIDE_PLAN,
  BD_SLIDE_RIVALS,
  BD_SLIDE_SETTINGS,
  BD_N_SLIDES,
} BdSlide;

/* The runs of slides that a lecturer chooses between, in the order that they are shown. */
typedef enum {
  BD_SECTION_EACH_TEST, /* Those up to the nomogram come once for each result of a chain. */
  BD_SECTION_QUESTION,
  BD_SECTION_TREE,
  BD_SECTION_TABLE,
  BD_SECTION_ANSWER,
  BD_SECTION_FORMULA,
  BD_SECTION_NOMOGRAM,
  BD_SECTION_DECISION,
  BD_SECTION_PLAN,
  BD_SECTION_SETTINGS,
  BD_N_SECTIONS
} BdSection;

/* A set of them. */
typedef guint BdSections;

#define BD_SECTION_BIT(section) (1U << (section))
#define BD_ALL_SECTIONS (BD_SECTION_BIT (BD_N_SECTIONS) - 1)
#define BD_USUAL_SECTIONS                                                                          \
  (BD_ALL_SECTIONS &                                                                               \
   ~(BD_SECTION_BIT (BD_SECTION_EACH_TEST) | BD_SECTION_BIT (BD_SECTION_TABLE) |                   \
     BD_SECTION_BIT (BD_SECTION_FORMULA) | BD_SECTION_BIT (BD_SECTION_NOMOGRAM)))

typedef enum {
  BD_DIAL_PREVALENCE,
  BD_DIAL_SENSITIVITY,
  BD_DIAL_SPECIFICITY,
  BD_DIAL_RATIO,
  BD_N_DIALS
} BdDial;

/* Fills @slides with those of @sections that make sense for this case, in order, and returns how
 * many. */
guint bd_lecture_slides (const BdAssessment *assessment, BdSections sections,
                         BdSlide slides[BD_N_SLIDES]);

/* Whether choosing @section adds a slide. */
bool bd_lecture_has_section (const BdAssessment *assessment, BdSection section);

/* Returns a new assessment of the case as it stood after its first @n_results; NULL if none. */
BdAssessment *bd_lecture_stage (const BdAssessment *assessment, guint n_results);

/* The test that the lecture is about; NULL for a case without tests. */
const BdStep *bd_lecture_step (const BdAssessment *assessment);

/* A change of numbers can make another pending test the one to do first. This returns a new
 * reference to an assessment whose lecture is about @test all the same, if that is pending and no
 * result is known. It is not for the verdict or the plan. */
BdAssessment *bd_lecture_about (const BdAssessment *assessment, guint test);

/* The people in its tree. Of a test with levels, the observed one counts as positive. */
BdFrequencies bd_lecture_people (const BdAssessment *assessment);

/* What the opening question asks for. Of a test not done, it is the probability if it were
 * positive. */
BdEstimate bd_lecture_answer (const BdAssessment *assessment);

bool bd_dial_exists (const BdAssessment *assessment, BdDial dial);

/* For r it is that of the top-ranked consideration, or NAN if that is not one value. */
double bd_dial_value (const BdAssessment *assessment, BdDial dial);

/* The round value @steps above or below the present one. */
double bd_dial_step (const BdAssessment *assessment, BdDial dial, int steps);

/* Returns a new case with the dial at exactly @value, or NULL if that would be impossible. */
BdCase *bd_dial_turn (const BdAssessment *assessment, BdDial dial, double value);
