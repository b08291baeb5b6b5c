/* The lists of names in the overview's headline stay short. */
#include "support/bd-fixtures.h"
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

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/overview-text/long-names", test_long_names);
  g_test_add_func ("/overview-text/short-names", test_short_names);
  return g_test_run ();
}
