/* Every reference case, entered through the window alone, gives the reference's answer. */
#include "ui/bd-driver.h"

#include "core/case/bd-related.h"
#include "store/case/bd-report-json.h"
#include "support/bd-fixtures.h"
#include "text/case/bd-form-text.h"

#define PRETEST_MENU "More for the pre-test probability"
#define TEST_MENU "More for this test"
#define COST_MENU "More for this consideration"

static void
enter_number (BdWindow *window, const BdCase *inputs, BdAddress address, const char *menu)
{
  const double value = bd_case_get_number (inputs, address);
  const bool is_probability = address.field->kind == BD_KIND_PROBABILITY;
  const BdName label = bd_number_prompt (address);
  const char *name = label.text;
  g_autofree char *text = g_strdup_printf ("%.15g", is_probability                    ? 100 * value
                                                    : address.field == &bd_field_harm ? 1 / value
                                                                                      : value);

  if (isnan (value))
    return;
  if (bd_look_for (window, GTK_TYPE_ENTRY, name) == NULL)
    bd_choose (window, menu, "fields.limits", NULL);
  bd_type (window, name, text);
}

static void
enter_numbers (BdWindow *window, const BdCase *inputs, BdOwner owner, BdAddress row,
               const char *menu)
{
  g_autoptr (GArray) numbers = bd_case_list_numbers (inputs, owner, row.item);

  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index (numbers, BdAddress, i).level == row.level)
      enter_number (window, inputs, g_array_index (numbers, BdAddress, i), menu);
}

static void
enter_levels (BdWindow *window, const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);

  while (bd_look_for (window, GTK_TYPE_BUTTON, "Remove Level") != NULL)
    bd_click (window, "Remove Level");
  for (guint level = 0; level < test->levels->len; level++) {
    bd_click (window, "Add Level");
    bd_type (window, "Level name", bd_test_level (test, level)->name);
    enter_numbers (window, inputs, BD_OWNER_TEST, (BdAddress){ 0, index, level }, TEST_MENU);
  }
  gtk_drop_down_set_selected (bd_find (window, GTK_TYPE_DROP_DOWN, "Result"),
                              (guint) (test->result + 1));
}

static void
enter_overlap (BdWindow *window, const BdCase *inputs, guint index)
{
  for (guint other = 0; other < index; other++)
    if (bd_tests_are_related (inputs, index, other)) {
      g_autofree char *target = g_strdup_printf ("%u", other);

      bd_choose (window, TEST_MENU, "test.relate", target);
      enter_number (window, inputs, (BdAddress){ &bd_field_overlap, index }, TEST_MENU);
      return;
    }
}

static void
enter_test (BdWindow *window, const BdCase *inputs, guint index)
{
  static const char *const results[] = { "Not done", "Positive", "Negative" };
  const BdTest *test = bd_case_test (inputs, index);

  bd_click (window, "Add a Test or Sign");
  bd_choose (window, TEST_MENU, "fields.form", test->form->parent.id);
  if (bd_test_is_binary (test)) {
    enter_numbers (window, inputs, BD_OWNER_TEST, (BdAddress){ 0, index }, TEST_MENU);
    bd_click (bd_find (window, g_type_from_name ("BdResultChooser"), NULL),
              results[test->result + 1]);
  } else {
    enter_levels (window, inputs, index);
  }
  enter_number (window, inputs, (BdAddress){ &bd_field_harm, index }, TEST_MENU);
  enter_overlap (window, inputs, index);
}

static void
enter_effects (BdWindow *window, const BdCase *inputs, guint index)
{
  const BdCost *cost = bd_case_cost (inputs, index);

  bd_click (window, "Remove Benefit");
  bd_click (window, "Remove Harm");
  for (guint i = 0; i < cost->effects->len; i++) {
    const BdEffect *effect = bd_cost_effect (cost, i);

    bd_click (window, effect->side == BD_BENEFIT ? "Add Benefit" : "Add Harm");
    gtk_drop_down_set_selected (bd_find (window, GTK_TYPE_DROP_DOWN, "Measure of the effect"),
                                effect->measure);
    if (effect->has_weight_range)
      bd_click (window, "Range");
    bd_settle (window);
    enter_numbers (window, inputs, BD_OWNER_COST, (BdAddress){ 0, index, i }, COST_MENU);
  }
}

static void
enter_cost (BdWindow *window, const BdCase *inputs, guint index)
{
  if (index > 0)
    bd_click (window, "Add a Consideration");
  bd_choose (window, COST_MENU, "fields.form", bd_case_cost (inputs, index)->form->parent.id);
  if (bd_cost_has_effects (bd_case_cost (inputs, index)))
    enter_effects (window, inputs, index);
  else
    enter_numbers (window, inputs, BD_OWNER_COST, (BdAddress){ 0, index }, COST_MENU);
}

static void
enter_population (BdWindow *window, const BdCase *inputs)
{
  if (isnan (inputs->population))
    return;

  GtkMenuButton *button = bd_find (window, GTK_TYPE_MENU_BUTTON, "Number of People in the Figure");
  bd_pop_up (button);
  enter_number (window, inputs, (BdAddress){ &bd_field_population }, NULL);
  gtk_menu_button_popdown (button);
}

static void
test_case (gconstpointer reference)
{
  g_autoptr (BdCase) inputs =
      bd_case_from_json (json_object_get (reference, "case"), BD_READ_COMPLETE, NULL, NULL);
  BdWindow *window = bd_open_window (NULL);
  BdDocument *document = bd_document_of (GTK_WIDGET (window));

  bd_choose (window, TEST_MENU, "item.remove", NULL);
  bd_choose (window, PRETEST_MENU, "fields.form", inputs->pretest.form->parent.id);
  enter_numbers (window, inputs, BD_OWNER_CASE, (BdAddress){ 0 }, PRETEST_MENU);
  enter_population (window, inputs);
  for (guint i = 0; i < inputs->tests->len; i++)
    enter_test (window, inputs, i);
  for (guint i = 0; i < inputs->costs->len; i++)
    enter_cost (window, inputs, i);

  g_autofree char *error_message = bd_document_error_message (document);
  g_assert_cmpstr (error_message, ==, NULL);

  g_autoptr (json_t) report =
      bd_report_to_json (bd_document_assessment (document), bd_document_review (document));
  bd_assert_json_holds (report, json_object_get (reference, "expect"),
                        bd_json_get_string (reference, "about"));
  g_assert_false (bd_shows (window, "nan"));
  bd_close_window (window);
}

int
main (int argc, char **argv)
{
  bd_driver_init (&argc, &argv);

  g_autoptr (json_t) cases = bd_fixture_reference_cases ();
  for (gsize i = 0; i < json_array_size (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/entering/%02zu", i + 1);

    g_test_add_data_func (path, json_array_get (cases, i), test_case);
  }
  return g_test_run ();
}
