/* Cases to test with, and assertions that say what differed. JSON in these calls is written with '
 * for ", to be readable in C. */
#pragma once

#include "core/case/differential/bd-overview.h"
#include "store/case/bd-case-reader.h"

/* Within a relative 1e-9; the reference values have 12 significant digits. */
#define bd_assert_close(actual, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!bd_ties (actual, expected))                                                               \
      g_assert_cmpfloat (actual, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END

#define bd_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: “%s” lacks “%s”", G_STRLOC, text, part);                                       \
  }                                                                                                \
  G_STMT_END

/* A made-up score for a case of format 2, with @answers for a tick box of 1 point, one of 1.5, and
 * a choice of 0 or −1. */
#define BD_FIXTURE_SCORE(answers)                                                                  \
  "'score': {'name': 'Made-up score', 'items': [{'name': 'Fever', 'points': 1}, "                  \
  "{'name': 'Rash', 'points': 1.5}, {'name': 'Age', 'choices': [{'name': 'Young', 'points': 0}, "  \
  "{'name': 'Old', 'points': -1}]}], 'bands': [{'name': 'low', 'from': -1, 'to': 1, "              \
  "'pretest': 0.1}, {'name': 'high', 'from': 1.5, 'to': 2.5, 'pretest': 0.4, "                     \
  "'pretest_ci': [0.3, 0.5]}], 'answers': [" answers "]}"

/* Everything in @expected is in @actual, with numbers close. @about names the case in a failure. */
void bd_assert_json_holds (json_t *actual, json_t *expected, const char *about);

/* Calls g_test_init(), and starts in English unless BAYESDECIDE_LOCALE_DIR points to translations.
 */
void bd_fixture_init (int *argc, char ***argv);

/* @locale is one of those in tests/meson.build, such as "de_DE.UTF-8". */
void bd_fixture_use_locale (const char *locale);

/* Free with g_free(). */
char *bd_fixture_json (const char *text);

/* Each returns a new reference. @members is a case file without its braces and its format. The case
 * may have problems, unless it is to be assessed. */
BdCase *bd_fixture_case (const char *members);

/* The plain case in @file, read as the window reads it. @warnings may be NULL. */
BdCase *bd_fixture_load_case (GFile *file, GPtrArray *warnings);
BdAssessment *bd_fixture_assess (const char *members);

/* The same for a differential, without its kind. */
BdDifferential *bd_fixture_differential (const char *members);

/* The list in tests/reference-cases.json, as a new reference: each has "about", a "case" file and
 * part of its report to "expect", which was computed apart from this code in exact fractions. */
json_t *bd_fixture_reference_cases (void);

/* A new case with every form of evidence and of cost, rich in zeros, ones and infinities. Each of
 * its parts is valid, but its results may contradict each other. */
BdCase *bd_fixture_random_case (GRand *random);

/* One of bd_forms(). */
const BdForm *bd_fixture_random_form (GRand *random, BdOwner owner);
