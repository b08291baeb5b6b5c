/* Warnings about figures that may not be combined. Free them with g_free(). */
#pragma once

#include "core/case/bd-case.h"

/* Warnings about tests @a and @b of @inputs. */
char *bd_same_test_warning (const BdCase *inputs, guint a, guint b);
char *bd_same_name_warning (const BdCase *inputs, guint a, guint b);
char *bd_part_warning (const BdCase *inputs, guint part, guint whole);
char *bd_unrelated_tests_warning (const BdCase *inputs, guint a, const char *condition_a, guint b,
                                  const char *condition_b);

/* @score has counted test @index. */
char *bd_score_overlap_warning (const BdCase *inputs, const BdScore *score, guint index);

char *bd_mixed_entries_warning (const char *title_a, const char *condition_a, const char *title_b,
                                const char *condition_b);

/* Test @index is only for a pre-test probability under @limit. */
char *bd_pretest_limit_warning (const BdCase *inputs, guint index, double limit,
                                double probability);

/* A gentle check: test @index is for @condition, which does not look like that of @inputs. */
char *bd_other_condition_warning (const BdCase *inputs, guint index, const char *condition);

/* Test @index is for @condition, and the pre-test probability for @of_pretest. */
char *bd_unrelated_pretest_warning (const BdCase *inputs, guint index, const char *condition,
                                    const char *of_pretest);
