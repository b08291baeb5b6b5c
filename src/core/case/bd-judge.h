/* Ways for someone without numbers to arrive at r. */
#pragma once

#include "core/common/bd-odds.h"

enum {
  BD_MAX_ANSWERS = 8,
  BD_TRADE_OFF_QUESTIONS = 5
};

/* Whether one question with a yes or a no can tell on which side r lies. */
bool bd_is_one_boundary (BdRange edges);

/* Fills @answers with stretches of r from the highest down, each of which settles what to do, and
 * last with [0, ∞] for the unsure. Returns how many. With @zones an answer also settles which test
 * comes first, and with @plans the whole plan, unless that would take too many. Both hold BdZone,
 * and may be NULL.
 *
 * An answer is a range so that it stays true when the probability moves. */
guint bd_judge_answers (BdRange edges, const GArray *zones, const GArray *plans,
                        BdRange answers[BD_MAX_ANSWERS]);

/* The round ratio that halves @known on a logarithmic scale; NAN once it is narrow enough.
 * Start from [0, ∞]. */
double bd_trade_off_next (BdRange known);

/* A scenario of Morgan et al. (2021) after a positive test, as Nixon et al. (2024) reanalyse it. */
typedef struct {
  double stated; /* the median of all respondents */
  BdRange evidence;
  double printed; /* Nixon's implied ratio */
} BdScenario;

typedef enum {
  BD_SCENARIO_PNEUMONIA,
  BD_SCENARIO_BREAST_CANCER,
  BD_SCENARIO_CORONARY,
  BD_N_SCENARIOS,
} BdScenarioId;

BdScenario bd_scenario (BdScenarioId id);

/* The implied ratio at the midpoint of the evidence, with those at its two ends. */
BdEstimate bd_scenario_ratio (BdScenario scenario);

/* Tiemens's rough rule for general practice: twice a population figure under 25%; otherwise NAN. */
double bd_general_practice_guess (double in_population);
