/* The slides of a lesson and of a differential. All figures are made up. */
#include "figures/bd-layout-check.h"
#include "figures/case/bd-gauge.h"
#include "figures/teaching/bd-deck.h"
#include "store/teaching/bd-lesson-file.h"
#include "support/bd-fixtures.h"
#include "support/bd-pdf.h"
#include "text/teaching/bd-lesson-text.h"

#define POSITIVE "{'sensitivity': 0.9, 'specificity': 0.9, 'result': 'positive'}"

static BdDeck *
deck_of (const char *members)
{
  g_autofree char *whole = g_strdup_printf ("{'format': 2, 'kind': 'lesson', %s}", members);
  g_autofree char *text = bd_fixture_json (whole);
  g_autoptr (json_t) root = bd_json_parse (text, strlen (text), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BdLesson) lesson = bd_lesson_from_json (root, BD_READ_COMPLETE, NULL, &error);

  g_assert_no_error (error);
  return bd_deck_new (lesson, bd_review_new);
}

/* The first slide that shows @words, drawn or spoken; the number of slides if none does. */
static guint
first_with (const BdDeck *deck, const char *words)
{
  const BdSheet screen = { 1024, 716 };

  for (guint i = 0; i < bd_deck_count (deck); i++) {
    const BdDeckSlide *slide = bd_deck_slide (deck, i);
    g_autofree char *spoken = slide->figure->describe (&slide->scene);
    g_autoptr (BdDrawing) drawing = bd_layout_record (slide->figure, &slide->scene, screen);
    g_autofree char *fault = bd_layout_fault (drawing, screen);
    bool shows = strstr (spoken, words) != NULL;

    g_assert_cmpstr (fault, ==, NULL);
    for (guint j = 0; j < drawing->labels->len; j++) {
      const char *label = g_array_index (drawing->labels, BdLabel, j).text;

      shows = shows || (label != NULL && strstr (label, words) != NULL);
    }
    if (shows)
      return i;
  }
  return bd_deck_count (deck);
}

/* 1% becomes 8.3% after one result, and 45% after two. */
static void
test_no_answer_comes_early (void)
{
  g_autoptr (BdDeck) deck = deck_of (
      "'title': 'Twice', 'parts': [{'heading': 'A cough', 'text': 'She is 40.', 'slides': "
      "['each-test', 'question', 'table', 'answer', 'formula'], 'case': {'pretest': 0.01, 'tests': "
      "[" POSITIVE ", " POSITIVE "]}}]");

  g_assert_cmpuint (bd_deck_count (deck), ==, 2 + 2 * 4);
  g_assert_cmpuint (first_with (deck, "She is 40."), ==, 1);
  g_assert_cmpuint (first_with (deck, "8.3%"), ==, 4);
  g_assert_cmpuint (first_with (deck, "45%"), ==, 8);

  bd_deck_set_guess (deck, 6, 0.77);
  g_assert_cmpuint (first_with (deck, "77%"), ==, 6);
}

static void
test_chain_names_its_people (void)
{
  g_autoptr (BdDeck) deck =
      deck_of ("'parts': [{'slides': ['each-test', 'question', 'tree'], 'case': {'condition': "
               "'flu', 'pretest': 0.01, 'tests': [" POSITIVE ", " POSITIVE "]}}]");

  g_assert_cmpuint (first_with (deck, "8.3% of people with the first result ("), ==, 5);
  g_assert_cmpuint (first_with (deck, "1,000 people who all had the first result"), ==, 6);
}

#define WORK_UP(costs)                                                                             \
  "'parts': [{'slides': ['decision', 'plan'], 'case': {'pretest': 0.122, " costs "'tests': ["      \
  "{'name': 'swab', 'sensitivity': 0.97, 'specificity': 0.41, 'result': 'pending', 'harm': "       \
  "0.002}, "                                                                                       \
  "{'name': 'CT of the whole chest', 'sensitivity': 0.94, 'specificity': 0.98, 'result': "         \
  "'pending', 'harm': 0.1}]}}]"

static void
test_no_plan_comes_early (void)
{
  g_autoptr (BdDeck) deck = deck_of (WORK_UP ("'costs': [{'ratio': 5}], "));
  g_autoptr (BdDeck) open = deck_of (WORK_UP (""));

  g_assert_cmpuint (first_with (deck, "same plan"), ==, bd_deck_count (deck));
  g_assert_cmpuint (first_with (open, "same plan"), ==, 1);
  g_assert_cmpuint (first_with (deck, "sensitivity 94%, specificity 98%\nharm 0.1 "), ==, 0);
  g_assert_cmpuint (first_with (deck, "CT…"), ==, 1);
  g_assert_cmpuint (first_with (deck, "wab first"), ==, 1);
  g_assert_cmpuint (first_with (deck, "(r = 5): wait, test or act?"), ==, 0);
  g_assert_cmpuint (first_with (open, "Back at 12.2%: wait"), ==, 0);
  g_assert_cmpuint (first_with (deck, "if negative, wait"), ==, 1);
}

/* Of 122 with it, 122 × (1 − 0.97 × 0.94) = 10.76 are missed. Of 878 without, 878 × 0.59 × 0.02 =
 * 10.36 are treated. 118.34 + 518.02 have the scan, so the tests do 2 + 63.6 of harm. */
static void
test_costs_add_up (void)
{
  g_autoptr (BdDeck) deck = deck_of (WORK_UP ("'costs': [{'ratio': 5}], "));

  g_assert_cmpuint (first_with (deck, "× 5 + 10.36 + 1,000 × 0.002 + 636.36 × 0.1 ≈ 130"), ==, 3);
  g_assert_cmpuint (first_with (deck, "Harm of"), ==, 3);
  g_assert_cmpuint (first_with (deck, "66"), ==, 3);
}

static guint
raise_hand (BdDeck *deck, guint position, BdPollKind kind, guint choice)
{
  const BdPoll *poll = bd_poll_with_hand (bd_deck_poll (deck, position, kind), choice);

  position = bd_deck_set_poll (deck, position, kind, poll);
  bd_poll_unref (poll);
  return position;
}

/* The answer is 1 in 12, so a guess of 75%, with odds of 3 against 1 : 11, implies r = 33. */
static void
test_room (void)
{
  g_autoptr (BdDeck) deck =
      deck_of ("'parts': [{'slides': ['question', 'answer', 'decision'], 'case': {'pretest': 0.01, "
               "'costs': [{'ratio': 50}], 'tests': [" POSITIVE "]}}, {'case': {'pretest': 0.5}}]");
  const guint before = bd_deck_count (deck);

  g_assert_cmpuint (raise_hand (deck, 0, BD_POLL_GUESSES, 7), ==, 1);
  g_assert_cmpuint (raise_hand (deck, 4, BD_POLL_VOTES, BD_VOTE_WAIT), ==, 5);
  g_assert_cmpuint (bd_deck_count (deck), ==, before + 4);

  g_autoptr (BdDeck) copy = bd_deck_copy (deck);
  g_assert_cmpuint (first_with (copy, "roughly 75%"), ==, 1);
  g_assert_cmpuint (first_with (copy, "8.3%"), ==, 2);
  g_assert_cmpuint (first_with (copy, "implied"), ==, bd_deck_count (copy));
  g_assert_cmpuint (first_with (copy, "lower expected cost"), ==, 6);
  g_assert_cmpuint (first_with (copy, "0 of 1."), ==, 7);
  g_assert_null (bd_deck_poll (deck, 8, BD_POLL_GUESSES));
  g_assert_false (bd_deck_takes_poll (deck, 8, BD_POLL_GUESSES));

  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (double));
  const BdPoll *column =
      bd_poll_with_column (NULL, g_array_append_vals (guesses, &(double){ 0.75 }, 1));
  bd_deck_set_poll (copy, 0, BD_POLL_GUESSES, column);
  bd_poll_unref (column);
  g_assert_cmpuint (first_with (copy, "r is 33,"), ==, 4);

  /* Taking back the only hand returns to the question, and does not go on to the answer. */
  g_assert_cmpuint (bd_deck_set_poll (deck, 1, BD_POLL_GUESSES, NULL), ==, 0);
}

static void
test_answers_follow_their_part (void)
{
  g_autoptr (BdDeck) deck = deck_of ("'parts': [{'case': {'pretest': 0.01, 'tests': [" POSITIVE
                                     "]}}, {'case': {'pretest': 0.02, 'tests': [" POSITIVE "]}}]");
  g_autoptr (BdLesson) lesson = bd_lesson_copy (bd_deck_lesson (deck));

  raise_hand (deck, 0, BD_POLL_GUESSES, 7);
  bd_deck_set_case (deck, 0, bd_lesson_part (lesson, 1)->inputs);
  bd_lesson_move (lesson, 0, 1);

  g_autoptr (BdDeck) left = bd_deck_copy (deck);
  g_autoptr (BdDeck) next = bd_deck_new_after (lesson, bd_review_new, left);
  g_assert_cmpuint (first_with (next, "roughly 75%"), ==, bd_deck_start_of (next, 1) + 1);
}

/* Of 1,000, 200 have it and 120 of those are high; so are 80 of the 800 without: 60%, r* = 2 / 3.
 */
static void
test_graded_test (void)
{
  g_autoptr (BdDeck) deck = deck_of (
      "'parts': [{'case': {'pretest': 0.2, 'costs': [{'ratio': 3}], 'tests': [{'levels': [{'name': "
      "'high', 'with': 60, 'without': 10}, {'name': 'middle', 'with': 30, 'without': 20}, {'name': "
      "'low', 'with': 10, 'without': 70}], 'result': 'high'}]}}]");
  const BdDeckSlide *verdict = bd_deck_slide (deck, 7);
  g_autofree char *spoken = verdict->figure->describe (&verdict->scene);

  g_assert_cmpuint (first_with (deck, "560"), ==, 3);
  g_assert_cmpuint (first_with (deck, "120 of the 200"), ==, 3);
  g_assert_cmpuint (first_with (deck, ": 60%"), ==, bd_deck_count (deck));
  g_assert_cmpstr (strchr (spoken, '\n'), ==,
                   "\nr = 3 lies above r* = 0.67. Taken as exact, since no interval was given: the "
                   "pre-test probability.");
}

/* The ratios are 60 / 10 and 10 / 70. */
static void
test_pending_graded_test (void)
{
  g_autoptr (BdDeck) deck = deck_of (
      "'parts': [{'case': {'pretest': 0.2, 'costs': [{'ratio': 3}], 'tests': [{'name': 'scan', "
      "'levels': [{'name': 'high', 'with': 60, 'without': 10}, {'name': 'middle', 'with': 30, "
      "'without': 20}, {'name': 'low', 'with': 10, 'without': 70}]}]}}]");

  g_assert_cmpuint (first_with (deck, "6 is the likelihood ratio of “high”\n0.14"), ==, 0);
  g_assert_cmpuint (first_with (deck, "worth doing, with r = 3?"), ==, 0);
  g_assert_cmpuint (first_with (deck, "At 20% (r = 3): wait"), ==, 1);
  g_assert_cmpuint (first_with (deck, "This plan"), ==, bd_deck_count (deck) - 1);
  g_assert_cmpuint (first_with (deck, "Only scan"), ==, bd_deck_count (deck));
}

/* At 40% the scan comes first, and a positive swab means 0.388 / (0.388 + 0.354) = 52%. */
static void
test_what_if_keeps_its_test (void)
{
  g_autoptr (BdDeck) prepared = deck_of (WORK_UP ("'costs': [{'ratio': 5}], "));
  const BdDifferential *inputs = bd_lesson_part (bd_deck_lesson (prepared), 0)->inputs;
  g_autoptr (BdDeck) deck = bd_deck_new_for_case (inputs, -1, bd_review_new);
  g_autoptr (BdCase) turned =
      bd_dial_turn (bd_deck_slide (deck, 0)->scene.assessment, BD_DIAL_PREVALENCE, 0.4);
  g_autoptr (BdDifferential) what_if = bd_differential_of_case (g_steal_pointer (&turned));

  bd_deck_set_case (deck, 0, what_if);

  g_autoptr (BdDeck) copy = bd_deck_copy (deck);
  g_assert_cmpuint (first_with (deck, "tests positive (swab)"), ==, 0);
  g_assert_cmpuint (first_with (deck, "52% probability"), ==, 5);
  g_assert_cmpuint (first_with (copy, "52% probability"), ==, 5);
  g_assert_cmpuint (first_with (deck, "CT of the whole chest first"), ==, 7);
}

/* A longer axis narrows the zone, in which the dot and the dashed line already take room. */
static void
test_narrow_zone_keeps_a_name (void)
{
  g_autoptr (BdAssessment) assessment =
      bd_fixture_assess ("'pretest': 0.1, 'costs': [{'ratio': 5}], 'tests': [{'sensitivity': 0.9, "
                         "'specificity': 0.7}]");
  guint n_short = 0;

  for (int decades = 3; decades <= 9; decades++) {
    const BdScene scene = { assessment, .axis = { 0.1, pow (10, decades) } };
    g_autoptr (BdDrawing) drawing =
        bd_layout_record (&bd_gauge_figure, &scene, (BdSheet){ 740, 140 });
    guint n_names = 0;

    for (guint i = 0; i < drawing->labels->len; i++) {
      const char *label = g_array_index (drawing->labels, BdLabel, i).text;

      n_names += label != NULL && g_str_has_prefix (label, "Test");
      n_short += g_strcmp0 (label, "Test") == 0;
    }
    g_assert_cmpuint (n_names, ==, 1);
  }
  g_assert_cmpuint (n_short, >, 0);
}

/* The weights are 0.5 : 0.1 × 9 : 0.4, so the second goes from 10% to 50%. */
static void
test_differential (void)
{
  g_autoptr (BdDifferential) inputs = bd_fixture_differential (
      "'diagnoses': [{'condition': 'strain', 'pretest': 0.5}, {'condition': 'clot', 'pretest': "
      "0.1, "
      "'action': 'referring', 'costs': [{'ratio': 50}], 'tests': [" POSITIVE "]}]");
  g_autoptr (BdDeck) whole = bd_deck_new_for_case (inputs, -1, bd_review_new);
  g_autoptr (BdDeck) first = bd_deck_new_for_case (inputs, 0, bd_review_new);

  g_assert_cmpuint (bd_deck_count (whole), ==, 3);
  g_assert_cmpuint (first_with (whole, "No tests"), >=, 2);
  g_assert_cmpuint (first_with (whole, "positive (LR 9)"), ==, 0);
  g_assert_cmpuint (first_with (whole, "28%"), ==, 1);
  g_assert_cmpuint (first_with (whole, "eferring"), ==, 2);
  g_assert_cmpuint (first_with (first, "27.8%"), ==, 0);
}

static void
test_every_heading_is_shown (void)
{
  g_autoptr (BdDeck) deck = deck_of (
      "'parts': [{'heading': 'First', 'case': {'kind': 'differential', 'diagnoses': [{'pretest': "
      "0.5}]}}, {'heading': 'Second', 'slides': ['decision'], 'case': {'pretest': 0.5}}]");

  g_assert_cmpuint (first_with (deck, "First"), ==, 0);
  g_assert_cmpuint (first_with (deck, "Second"), ==, bd_deck_start_of (deck, 1));
}

static void
test_pages_keep_text_and_leave_notes (void)
{
  g_autoptr (BdDeck) deck =
      deck_of ("'parts': [{'heading': '<b>A & B</b> %s', 'text': '<i>so</i>', "
               "'speaker_notes': 'Secret'}]");
  const BdPages pages = bd_deck_pages (deck, BD_ASPECT_4_3);
  g_autoptr (GBytes) pdf = bd_export_paper (&pages, BD_FORMAT_PDF, BD_EXPORT_WIDTH, NULL);
  g_autofree char *text = bd_pdf_text (pdf, "-raw");

  bd_assert_close (pages.width / pages.height, 4.0 / 3);
  g_assert_cmpstr (text, ==, "<b>A & B</b> %s\n<i>so</i>\n\f");
}

static void
test_long_text_loses_nothing (void)
{
  static const char *const pieces[] = {
    "word ", "A sentence. ", "\n", "\n\n", "漢字", "é", "WWWW "
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (17);
  g_autoptr (GRegex) spaces = g_regex_new ("\\s", 0, 0, NULL);

  for (int round = 0; round < 50; round++) {
    g_autoptr (GString) text = g_string_new (NULL);

    for (int i = g_rand_int_range (random, 0, 400); i > 0; i--)
      g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);

    g_auto (GStrv) pages = bd_lesson_pages (text->str);
    g_autofree char *joined = g_strjoinv ("", pages);
    g_autofree char *before = g_regex_replace_literal (spaces, text->str, -1, 0, "", 0, NULL);
    g_autofree char *after = g_regex_replace_literal (spaces, joined, -1, 0, "", 0, NULL);
    const BdScene scene = { .lecture = &(BdLecture){ .heading = "Heading", .text = pages[0] } };
    g_autoptr (BdDrawing) drawing =
        bd_layout_record (&bd_text_slide_figure, &scene, (BdSheet){ 1024, 716 });

    g_assert_cmpstr (after, ==, before);
    for (guint i = 0; i < drawing->labels->len; i++)
      g_assert_false (g_array_index (drawing->labels, BdLabel, i).cut);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/deck/no-answer-comes-early", test_no_answer_comes_early);
  g_test_add_func ("/deck/chain-names-its-people", test_chain_names_its_people);
  g_test_add_func ("/deck/no-plan-comes-early", test_no_plan_comes_early);
  g_test_add_func ("/deck/costs-add-up", test_costs_add_up);
  g_test_add_func ("/deck/room", test_room);
  g_test_add_func ("/deck/answers-follow", test_answers_follow_their_part);
  g_test_add_func ("/deck/graded-test", test_graded_test);
  g_test_add_func ("/deck/pending-graded-test", test_pending_graded_test);
  g_test_add_func ("/deck/what-if-keeps-its-test", test_what_if_keeps_its_test);
  g_test_add_func ("/deck/narrow-zone", test_narrow_zone_keeps_a_name);
  g_test_add_func ("/deck/differential", test_differential);
  g_test_add_func ("/deck/every-heading", test_every_heading_is_shown);
  g_test_add_func ("/deck/pages", test_pages_keep_text_and_leave_notes);
  g_test_add_func ("/deck/long-text", test_long_text_loses_nothing);
  return g_test_run ();
}
