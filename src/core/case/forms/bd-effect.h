/* One thing that acting changes: a bad outcome that it makes rarer, or one that it causes. */
#pragma once

#include "core/case/forms/bd-form.h"

enum {
  BD_MAX_EFFECTS = 10 /* on each side */
};

typedef enum {
  BD_BENEFIT, /* It reaches only those who have the condition. */
  BD_HARM,    /* It reaches everybody who is treated. */
} BdEffectSide;

typedef enum {
  BD_EFFECT_NUMBER_NEEDED,
  BD_EFFECT_TWO_RISKS,
  BD_EFFECT_RELATIVE_RISK,
  BD_EFFECT_ODDS_RATIO,
  BD_EFFECT_HAZARD_RATIO,
  BD_N_EFFECT_MEASURES,
} BdEffectMeasure;

extern const BdField bd_field_outcome, bd_field_nnt, bd_field_nnh, bd_field_risk_without,
    bd_field_risk_with, bd_field_weight, bd_field_weight_range;

typedef struct {
  BdEffectSide side;
  char *outcome;
  BdEffectMeasure measure;
  bool has_weight_range;
  BdValues values;
  char *unknown;
} BdEffect;

/* The one field that tells @measure from the others. */
const BdField *bd_measure_field (BdEffectMeasure measure, BdEffectSide side);

typedef struct {
  const BdField *fields[4]; /* those of its measure, then its weight, then NULL */
} BdEffectFields;

BdEffectFields bd_effect_fields (const BdEffect *self);

/* Both are NAN for a number needed to treat or to harm. */
typedef struct {
  double without;
  double with;
} BdRisks;

BdRisks bd_effect_risks (const BdEffect *self);

/* How far a benefit lowers the risk, or a harm raises it. */
double bd_effect_change (const BdEffect *self);

/* How bad the outcome is; 1 if that is not given. */
BdRange bd_effect_weight (const BdEffect *self);
void bd_effect_set_weight (BdEffect *self, BdRange weight);

/* Restates the same change in @measure, where the figures given allow that. */
void bd_effect_set_measure (BdEffect *self, BdEffectMeasure measure);

BdBrokenRule bd_effect_check (const BdEffect *self);
