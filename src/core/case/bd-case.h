/* A case: everything that the user has entered, and the app's only state.
 *
 * A case is shared as a const, reference-counted value. An edit changes a fresh bd_case_copy() and
 * replaces the original with it. A number that has not been entered is NAN, text may be NULL, and
 * each `unknown` holds the keys of a case file that this version does not understand, as JSON. */
#pragma once

#include "core/case/bd-competitors.h"
#include "core/case/forms/bd-cost.h"
#include "core/case/forms/bd-pretest.h"
#include "core/case/forms/bd-test.h"

enum {
  BD_MAX_TESTS = 50,
  BD_MAX_LEVELS = 50,
  BD_MAX_COSTS = 20,
  BD_MAX_SETTINGS = 20,
};

typedef enum {
  BD_LIST_TESTS,
  BD_LIST_COSTS,
  BD_LIST_SETTINGS,
} BdList;

typedef struct {
  char *name;
  double pretest;
  char *unknown;
} BdSetting;

/* Tests that share their errors. Each member names it. */
typedef struct {
  char *name;
  double overlap; /* from 0, independent, to 1, the same evidence twice */
  char *unknown;
} BdTestGroup;

typedef struct {
  char *title;
  char *condition;
  char *setting;
  char *action;
  char *notes;
  char *next_steps;  /* for the patient */
  double population; /* NAN lets the app choose. */
  BdPretest pretest;
  GArray *tests;    /* of BdTest */
  GArray *costs;    /* of BdCost, the most important first */
  GArray *settings; /* of BdSetting */
  GArray *groups;   /* of BdTestGroup */
  /* Not stored: the differential that holds the case keeps it up to date. */
  BdCompetitors competitors;
  char *unknown;
} BdCase;

BdCase *bd_case_new (void);
BdCase *bd_case_copy (const BdCase *self);
const BdCase *bd_case_ref (const BdCase *self);
void bd_case_unref (const BdCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdCase, bd_case_unref)

/* Lets g_autoptr() hold a reference to a shared case. */
typedef const BdCase BdSharedCase;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdSharedCase, bd_case_unref)

BdEstimate bd_case_pretest (const BdCase *self);

const BdTest *bd_case_test (const BdCase *self, guint index);
const BdCost *bd_case_cost (const BdCase *self, guint index);
const BdSetting *bd_case_setting (const BdCase *self, guint index);
BdTest *bd_case_edit_test (BdCase *self, guint index);
BdCost *bd_case_edit_cost (BdCase *self, guint index);

/* Each appends a blank item, owned by the case and valid until that list next changes. */
BdTest *bd_case_add_test (BdCase *self);
BdCost *bd_case_add_cost (BdCase *self);
BdSetting *bd_case_add_setting (BdCase *self);
BdTestGroup *bd_case_add_group (BdCase *self);
BdTest *bd_case_add_test_copy (BdCase *self, const BdTest *test);
BdCost *bd_case_add_cost_copy (BdCase *self, const BdCost *cost);

/* The group of test @index; NULL if it names none, or one that the case lacks. */
const BdTestGroup *bd_case_group_of (const BdCase *self, guint index);

guint bd_case_count (const BdCase *self, BdList list);
guint bd_list_limit (BdList list);
void bd_case_remove (BdCase *self, BdList list, guint index);
void bd_case_swap (BdCase *self, BdList list, guint a, guint b);
