/* A test or a sign, and what its figures mean, whichever form they were entered in. */
#pragma once

#include "core/case/forms/bd-form.h"
#include "core/common/bd-interval.h"

/* A test's result is one of these, or for a test with levels the index of a level. */
enum {
  BD_PENDING = -1,
  BD_POSITIVE = 0,
  BD_NEGATIVE = 1,
};

/* One result of a test. NAN for what its form does not fix. */
typedef struct {
  BdEstimate in_sick; /* its chance with the condition */
  BdEstimate in_well; /* and without it */
  BdEstimate ratio;   /* NAN for a result that nobody gets */
  double sick;        /* the people in a study who had it */
  double well;
} BdResultFigures;

/* A test with two outcomes. Each array is indexed by BD_POSITIVE and BD_NEGATIVE. */
typedef struct {
  BdEstimate in_sick[2]; /* Se and 1 − Se */
  BdEstimate in_well[2]; /* 1 − Sp and Sp */
  BdEstimate ratio[2];
} BdAccuracy;

/* Which figures a form starts from. The others are worked out, and so are their intervals. */
typedef enum {
  BD_BASIS_CHANCES,
  BD_BASIS_RATIOS,
  BD_BASIS_COUNTS,
} BdBasis;

typedef struct BdTest BdTest;

typedef struct {
  BdForm parent;
  BdBrokenRule (*check) (const BdTest *test);
  void (*restate) (BdTest *test, const BdResultFigures *results); /* one for each of its own */
  BdResultFigures (*get_result) (const BdTest *test, int result);
  BdBasis basis;
} BdTestForm;

#define BD_DEFINE_TEST_FORM(name, label, key, format, basis)                                       \
  BD_DEFINE_FORM (BdTestForm, bd_test_form_##name, #name, label, key, format, get_result, basis)

#define BD_TEST_FORMS(ROW)                                                                         \
  ROW (rates)                                                                                      \
  ROW (ratios)                                                                                     \
  ROW (counts)                                                                                     \
  ROW (levels)                                                                                     \
  ROW (level_counts)

#define BD_DECLARE_TEST_FORM(name) extern const BdTestForm bd_test_form_##name;
BD_TEST_FORMS (BD_DECLARE_TEST_FORM)

extern const BdField bd_field_sensitivity, bd_field_specificity, bd_field_lr_positive,
    bd_field_lr_negative, bd_field_level_ratio;

typedef struct {
  char *name;
  BdValues values;
  char *unknown;
} BdLevel;

struct BdTest {
  char *name;
  const BdTestForm *form;
  BdValues values;
  GArray *levels; /* of BdLevel */
  int result;
  double harm;
  char *related;       /* the name of its group, or NULL */
  bool counted_anyway; /* The user knows that it does not fit with the others. */
  BdSource source;
  char *unknown;
};

static inline bool
bd_test_is_binary (const BdTest *test)
{
  return !bd_form_has_levels (&test->form->parent);
}

/* A lone level, which makes no claim to cover every result. */
static inline bool
bd_test_is_finding (const BdTest *test)
{
  return !bd_test_is_binary (test) && test->levels->len == 1;
}

/* Whether it says how often each result occurs, which a tree, a harm and a plan all need. */
static inline bool
bd_test_has_chances (const BdTest *test)
{
  return bd_test_is_binary (test) || test->form->basis != BD_BASIS_RATIOS;
}

/* One that is not given counts as none. */
static inline double
bd_test_harm (const BdTest *test)
{
  return isnan (test->harm) ? 0 : test->harm;
}

static inline BdEstimate
bd_sensitivity (const BdAccuracy *accuracy)
{
  return accuracy->in_sick[BD_POSITIVE];
}

static inline BdEstimate
bd_specificity (const BdAccuracy *accuracy)
{
  return accuracy->in_well[BD_NEGATIVE];
}

/* The owner of a new test frees its contents with bd_test_clear(). */
BdTest bd_test_blank (void);
BdTest bd_test_copy (const BdTest *test);
void bd_test_clear (BdTest *test);

const BdLevel *bd_test_level (const BdTest *test, guint index);
BdLevel *bd_test_edit_level (BdTest *test, guint index);
BdLevel *bd_test_add_level (BdTest *test);
void bd_test_remove_level (BdTest *test, guint index);

guint bd_test_count_results (const BdTest *test);

/* How files and JSON spell @result, which may be BD_PENDING. */
const char *bd_result_key (const BdTest *test, int result);

BdResultFigures bd_test_result (const BdTest *test, int result);
BdEstimate bd_test_ratio (const BdTest *test, int result);

/* All NAN for a test with levels, which fixes neither sensitivity nor specificity. */
BdAccuracy bd_test_accuracy (const BdTest *test);

/* All NAN unless the test has two outcomes and comes from a study's counts. */
BdCounts bd_test_counts (const BdTest *test);

/* Multiplies the odds in @sum by the likelihood ratio of @result. */
void bd_test_weigh (const BdTest *test, int result, BdLogSum *sum);

bool bd_test_has_empty_cell (const BdTest *test);

bool bd_ratios_straddle_one (double a, double b);

/* The result with the ratio @own, of a test whose only other result has the ratio @other. */
BdResultFigures bd_result_from_ratios (BdEstimate own, double other);

/* A result that @sick of @all_sick people with the condition had, and @well of @all_well. */
BdResultFigures bd_result_from_counts (double sick, double all_sick, double well, double all_well);

/* Restates @test in @form, keeping every figure that the old form fixes and leaving the rest blank.
 * The two results become levels called @positive and @negative. */
void bd_test_set_form (BdTest *test, const BdTestForm *form, const char *positive,
                       const char *negative);
void bd_test_set_rates (BdTest *test, double sensitivity, double specificity);
void bd_test_set_counts (BdTest *test, BdCounts counts);
