/* What a pointer does to two bell curves and their ROC curve. */
#pragma once

#include "core/case/bd-frequencies.h"
#include "core/teaching/bd-bells.h"
#include "figures/common/bd-canvas.h"

#define BD_GRIP_RADIUS 9.0

/* What can be dragged. These are the ids of regions, and follow those of a tree. */
typedef enum {
  BD_GRIP_NONE,
  BD_GRIP_SCALE = BD_CELLS_ALL + 1,
  BD_GRIP_CUTOFF,
  BD_GRIP_WELL,
  BD_GRIP_SICK,
  BD_GRIP_ROC,
} BdGrip;

/* A drag, in the units of a drawing. */
typedef struct {
  BdGrip grip;
  BdBells start;
  BdBox plot;
  double x;
  double y;
  BdBellsDial dial; /* BD_N_BELLS_DIALS until a bell has moved one way or the other */
} BdBellsDrag;

/* @drawing may be NULL. */
BdBellsDrag bd_bells_drag_begin (const BdDrawing *drawing, BdBells bells, double x, double y);

/* The value once the pointer is (@dx, @dy) from where it began. */
BdBells bd_bells_drag_to (BdBellsDrag *drag, double dx, double dy);
