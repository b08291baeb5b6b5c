/* The lists of names in the overview's headline stay short. */
#include "support/bd-fixtures.h"
#include "text/case/bd-chart-note.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/case/differential/bd-overview-text.h"

#define LONG_NAME "Made-up condition with a name that goes on and on, no."

/* Twelve at 8% each, whose r* is 11.5. Their r rises from 101 to 112, so all say act. */
static BdOverview *
overview_of (const char *name)
{
  g_autoptr (GString) members = g_string_new ("'diagnoses': [");

  for (int i = 1; i <= 12; i++)
    g_string_append_printf (members,
                            "{'condition': '%s %d', 'pretest': 0.08, 'costs': [{'ratio': %d}]}%s",
                            name, i, 100 + i, i < 12 ? ", " : "]");

  g_autoptr (BdDifferential) inputs = bd_fixture_differential (members->str);
  return bd_overview_new (inputs, NULL);
}

static void
test_long_names (void)
{
  g_autoptr (BdOverview) overview = overview_of (LONG_NAME);
  g_autofree char *headline = bd_overview_headline (overview);
  g_autofree char *detail = bd_overview_detail (overview);

  g_assert_cmpstr (headline, ==, "Likeliest: " LONG_NAME " 1 plus 11 more (8% each)");
  g_assert_cmpstr (detail, ==, "Also not to be missed: " LONG_NAME " 11 (Act) plus 10 more.");
}

static void
test_short_names (void)
{
  g_autoptr (BdOverview) overview = overview_of ("D");
  g_autofree char *headline = bd_overview_headline (overview);
  g_autofree char *pressing = bd_overview_pressing (overview);
  g_autofree char *detail = bd_overview_detail (overview);

  g_assert_cmpstr (headline, ==, "Likeliest: D 1, D 2, D 3 plus 9 more (8% each)");
  g_assert_cmpstr (pressing, ==, "Not to be missed: D 12 (8%) · Act");
  bd_assert_contains (detail, "missed: D 11 (Act), D 10 (Act), D 9 (Act), D 8 (Act)");
}

#define MARKER "made-up marker (any assay) on arrival at the emergency department, above "

/* The names differ only in what the screen leaves off. The second test is the better one. */
static void
test_chart_note (gconstpointer costs)
{
  g_autofree char *members = g_strdup_printf (
      "'diagnoses': [{'pretest': 0.2, 'costs': [%s], 'tests': ["
      "{'name': '" MARKER "5', 'sensitivity': 0.6, 'specificity': 0.6, 'result': 'negative'}, "
      "{'name': '" MARKER "14', 'sensitivity': 0.9, 'specificity': 0.9}]}, {'pretest': 0.3}]",
      (const char *) costs);
  g_autoptr (BdDifferential) inputs = bd_fixture_differential (members);
  g_autoptr (BdOverview) overview = bd_overview_new (inputs, NULL);
  g_autoptr (GPtrArray) reviews = bd_overview_review (overview, bd_review_new, NULL);
  g_autofree char *note = bd_overview_chart_note (overview, reviews);

  bd_assert_contains (note, "above 5: negative · Made-up marker");
  bd_assert_contains (note, "above 14: not done.");
  if (*(const char *) costs != '\0')
    bd_assert_contains (note, "above 14 first.");
  g_assert_null (strstr (note, "…"));
  g_assert_null (strstr (note, "each row"));
}

static void
test_chart_warning (void)
{
  g_autoptr (BdAssessment) assessment = bd_fixture_assess (
      "'pretest': 0.2, 'tests': [{'name': '" MARKER "5', 'sensitivity': 0.6, 'specificity': 0.6}]");
  g_autofree char *warning = bd_chart_warning (assessment->inputs, bd_name (MARKER "5", "").text);

  g_assert_cmpstr (warning, ==, MARKER "5");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/overview-text/long-names", test_long_names);
  g_test_add_func ("/overview-text/short-names", test_short_names);
  g_test_add_data_func ("/overview-text/chart-note/no-costs", "", test_chart_note);
  g_test_add_data_func ("/overview-text/chart-note/costs", "{'ratio': 5}", test_chart_note);
  g_test_add_func ("/overview-text/chart-warning", test_chart_warning);
  return g_test_run ();
}
