/* Whom the People figure draws. Every icon of a card is drawn, so that the eye gets the true risk.
 * Where everyone is too many to draw, or too few to be true to it, a card holds a sample of 100 or
 * 1,000 people with the patient's result. */
#pragma once

#include "figures/case/bd-scene.h"

typedef struct {
  BdCells cells;
  double icons;
} BdCrowdGroup;

typedef struct {
  BdCells cells;
  BdCrowdGroup groups[2]; /* indexed by BdIcon */
  bool quiet;             /* the result that the patient did not get */
  int tens;               /* in a row; this and the width are set when it is laid out */
  double width;
} BdCrowdCard;

typedef struct {
  const BdScene *scene;
  const BdStep *step; /* NULL unless there is a test with two outcomes */
  BdFrequencies frequencies;
  double unit;  /* people in an icon */
  bool sampled; /* Each card holds the population, which is then 100 or 1,000. */
  int n_cards;
  BdCrowdCard cards[2];
} BdCrowd;

/* It borrows @scene. */
BdCrowd bd_crowd_of (const BdScene *scene);

/* Of everybody, whatever is drawn. */
double bd_crowd_share (const BdCrowd *crowd, BdCells cells);
bool bd_crowd_is_observed (const BdCrowd *crowd);

/* These tell the counts that are drawn. Free each with g_free(). */
char *bd_crowd_heading (const BdCrowd *crowd, BdCells cells);
char *bd_crowd_fraction_sentence (const BdCrowd *crowd, int result);
char *bd_crowd_answer_sentence (const BdCrowd *crowd);

/* NULL while each icon is one person. */
char *bd_crowd_scale_sentence (const BdCrowd *crowd);
