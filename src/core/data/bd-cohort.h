/* What a clinic's records add up to. Immutable and reference-counted; only its totals may reach a
 * case or an export. */
#pragma once

#include "core/case/bd-case.h"
#include "core/data/bd-bands.h"
#include "core/data/bd-pair.h"

typedef struct {
  char *name;
  double cases;
  double total;
} BdGroup;

typedef enum {
  BD_MEASURE_NONE,
  BD_MEASURE_YES_NO, /* held as scores of 1 and 0 */
  BD_MEASURE_SCORE,
  BD_MEASURE_RISK,
  BD_MEASURE_GRADES, /* held as scores of 1, 2, 3… */
} BdMeasure;

enum {
  BD_SKIP_LINES = 3
};

/* The rows that were left out for one reason. */
typedef struct {
  const char *kind; /* static, and never translated: "missing", "other", … */
  char *reason;     /* a translated phrase, such as "no value in “marker”" */
  double rows;
  guint lines[BD_SKIP_LINES]; /* the first of them, then 0 */
} BdSkip;

/* A result such as <5 or >1000. */
typedef struct {
  double number;
  bool above;
  bool or_equal; /* ≤ or ≥, which scores as < or > does */
} BdLimit;

/* The nearest score on that side of its number. */
double bd_limit_score (BdLimit limit);

typedef struct {
  char *score_name; /* the column as the file spells it; NULL without a test */
  double used;      /* These four count people, who are rows unless a column counts them. */
  double skipped;
  double skipped_with_truth;
  double cases;
  GArray *groups; /* of BdGroup, by name; empty without a grouping column */
  BdMeasure measure;
  BdRoc *roc;          /* NULL without a test */
  GStrv grades;        /* with BD_MEASURE_GRADES, the names of the scores 1, 2, 3… */
  GArray *bands;       /* of double, the query's edges; empty without */
  BdPair *pair;        /* NULL without a second test, which everyone in the cohort has */
  bool counted;        /* A column says how many people a row stands for. */
  double rows_used;    /* With the rows of the skips, these are all the rows of the file. */
  GArray *skips;       /* of BdSkip */
  GPtrArray *warnings; /* about the reading, in words; bd_cohort_warn() includes them */
  GArray *limits;      /* of BdLimit, those of the first test */
  bool in_lines;       /* The file is text, so that its rows are called lines. */
} BdCohort;

typedef enum {
  BD_CUT_BY_HAND,
  BD_CUT_BY_RATIO,
  BD_CUT_BY_YOUDEN,
  BD_CUT_YES_NO,
} BdCutRule;

/* A cohort with its test read at one cut-off: the subject of the figures of local data. */
typedef struct BdCut {
  const BdCohort *cohort;
  BdCutRule rule;
  double ratio; /* NAN without an r */
  double cutoff;
  BdCounts counts;
} BdCut;

/* All that a report tells, borrowed. Only the cohort and the warnings are always there. */
typedef struct {
  const BdCohort *cohort;
  const GPtrArray *warnings;
  const BdCut *cut;
  const GArray *bands; /* of BdBand */
  const BdPairCut *pair;
} BdFindings;

BdCohort *bd_cohort_new (void);
BdCohort *bd_cohort_ref (const BdCohort *self);
void bd_cohort_unref (BdCohort *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdCohort, bd_cohort_unref)

BdEstimate bd_cohort_prevalence (const BdCohort *self);

/* At @cutoff, or if that is NAN the best for @ratio, or if that is NAN too Youden's, or a yes/no
 * test's own. The cohort must have a test, and is borrowed. */
BdCut bd_cohort_cut (const BdCohort *self, double ratio, double cutoff);

/* Of BdBand, one for each grade or else between the edges; empty with neither. */
GArray *bd_cohort_new_bands (const BdCohort *self);

/* The detection limit that has @score, or NULL. */
const BdLimit *bd_cohort_limit_at (const BdCohort *self, double score);

/* Whether some group is one person. */
bool bd_cohort_singles_out (const BdCohort *self);

void bd_cohort_give_pretest (const BdCohort *self, BdCase *target);

/* Replaces the settings, for which there must be room. */
void bd_cohort_give_settings (const BdCohort *self, BdCase *target);
