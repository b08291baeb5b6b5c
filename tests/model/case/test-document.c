#include "core/common/bd-ladder.h"
#include "model/case/bd-edits.h"
#include "store/case/bd-examples.h"
#include "support/bd-fixtures.h"

static const BdAddress pretest = { &bd_field_pretest };

static BdDocument *
new_example (void)
{
  return bd_document_new (bd_example_load ("depression-general-practice"), bd_review_new);
}

static void
count (guint *calls)
{
  (*calls)++;
}

static void
test_notifies_only_on_change (void)
{
  g_autoptr (BdDocument) document = new_example ();
  guint changes = 0;
  guint notices = 0;

  g_signal_connect_swapped (document, "changed", G_CALLBACK (count), &changes);
  g_signal_connect_swapped (document, "notify::valid", G_CALLBACK (count), &notices);
  bd_edit_number (document, pretest, 0.11, NULL);
  bd_edit_text (document, (BdAddress){ &bd_field_condition }, "depression", NULL);
  g_assert_cmpuint (changes, ==, 0);
  bd_edit_number (document, pretest, 5, NULL);
  bd_edit_number (document, pretest, 33, NULL);
  g_assert_cmpuint (changes, ==, 2);
  g_assert_cmpuint (notices, ==, 1);
}

static void
test_a_gesture_is_one_step (void)
{
  g_autoptr (BdDocument) document = new_example ();

  for (int percent = 12; percent <= 30; percent++)
    bd_edit_slide_probability (document, pretest, percent / 100.0, document);
  bd_document_end_gesture (document);
  bd_edit_slide_probability (document, pretest, 0.5, document);
  bd_history_undo (bd_document_history (document));
  g_assert_cmpfloat (bd_case_pretest (bd_document_case (document)).value, ==, 0.3);
  bd_history_undo (bd_document_history (document));
  g_assert_false (bd_document_is_modified (document));
  bd_history_redo (bd_document_history (document));
  g_assert_cmpfloat (bd_document_assessment (document)->pretest.value, ==, 0.3);
}

static void
test_unreadable_text_keeps_the_last_answer (void)
{
  g_autoptr (BdDocument) document = new_example ();
  const BdAddress ratio = { &bd_field_ratio };

  bd_edit_typed_number (document, ratio, 3, document, NULL);
  bd_edit_typed_number (document, ratio, NAN, document, "unreadable");
  g_assert_false (bd_document_is_valid (document));
  g_assert_cmpint (bd_document_assessment (document)->verdict, ==, BD_VERDICT_ACT);
  bd_edit_typed_number (document, ratio, 0.75, document, NULL);
  g_assert_true (bd_document_is_valid (document));
  g_assert_cmpint (bd_document_assessment (document)->verdict, ==, BD_VERDICT_WAIT);
}

static void
test_sliding_keeps_the_form (void)
{
  g_autoptr (BdCase) inputs =
      bd_fixture_case ("'pretest': 0.5, 'costs': [{'under': 100, 'over': 40}, {'ratio': [2, 8]}]");

  bd_cost_slide (bd_case_edit_cost (inputs, 0), 5, true);
  g_assert_cmpfloat (bd_cost_stakes (bd_case_cost (inputs, 0)).under, ==, 200);
  bd_cost_slide (bd_case_edit_cost (inputs, 1), 4, false);
  g_assert_cmpfloat (bd_cost_ratio (bd_case_cost (inputs, 1)).low, ==, 4);
  g_assert_cmpfloat (bd_cost_ratio (bd_case_cost (inputs, 1)).high, ==, 8);
}

static void
test_ladders (void)
{
  for (int rung = 0; rung <= bd_probability_last_rung (); rung++)
    g_assert_cmpfloat (bd_probability_rung (bd_probability_at_rung (rung)), ==, rung);
  g_assert_cmpfloat (bd_probability_step (0.001, 1), ==, 0.002);
  g_assert_cmpfloat (bd_probability_step (0.998, 1), ==, 0.999);
  g_assert_cmpfloat (bd_probability_step (0.869, -1), ==, 0.86);
  g_assert_cmpfloat (bd_probability_step (1, 1), ==, 1);
  g_assert_cmpfloat (bd_ratio_step (9, 1), ==, 10);
  g_assert_cmpfloat (bd_ratio_step (1, -2), ==, 0.8);
  g_assert_cmpfloat (bd_ratio_snap (0.0347), ==, 0.035);
}

static void
test_a_new_setting_is_a_probability (void)
{
  g_autoptr (BdDocument) document = bd_document_new (bd_blank_case (), bd_review_new);

  bd_edit_pretest_counts (document, 37, 3);
  bd_edit_add (document, BD_LIST_SETTINGS);
  g_assert_true (isnan (bd_case_setting (bd_document_case (document), 0)->pretest));
}

/* The other levels' likelihood ratios change with the totals. */
static void
test_removing_a_level_adapts_the_source (void)
{
  g_autoptr (BdCase) inputs = bd_fixture_case (
      "'pretest': 0.5, 'tests': [{'source': {'citation': 'Made up'}, 'levels': ["
      "{'name': 'a', 'with': 1, 'without': 6}, {'name': 'b', 'with': 3, 'without': 3}, "
      "{'name': 'c', 'with': 6, 'without': 1}]}]");

  bd_test_remove_level (bd_case_edit_test (inputs, 0), 0);
  g_assert_true (bd_case_test (inputs, 0)->source.adapted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/notifies-only-on-change", test_notifies_only_on_change);
  g_test_add_func ("/document/gesture", test_a_gesture_is_one_step);
  g_test_add_func ("/document/unreadable", test_unreadable_text_keeps_the_last_answer);
  g_test_add_func ("/document/sliding", test_sliding_keeps_the_form);
  g_test_add_func ("/document/ladders", test_ladders);
  g_test_add_func ("/document/new-setting", test_a_new_setting_is_a_probability);
  g_test_add_func ("/document/removing-a-level", test_removing_a_level_adapts_the_source);
  return g_test_run ();
}
