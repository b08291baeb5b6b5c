/* Benefits and harms in case files. The figures are made up. */
#include "store/case/bd-case-writer.h"
#include "support/bd-fixtures.h"

static json_t *
file_with (const char *cost)
{
  g_autofree char *whole = g_strdup_printf ("{'format': 2, 'pretest': 0.5, 'costs': [{%s}]}", cost);
  g_autofree char *text = bd_fixture_json (whole);

  return bd_json_parse (text, strlen (text), NULL);
}

static void
test_refusals (void)
{
  static const char *const rows[][3] = {
    { "'benefits': [{'outcome': 'a'}], 'harms': []", "benefits[0]", "Give one of these: nnt," },
    { "'benefits': [{'nnt': 5, 'odds_ratio': 0.5}], 'harms': []", "benefits[0]", "only one" },
    { "'benefits': [{'nnt': 5}], 'harms': [{'nnt': 5}]", "harms[0]", "Give one of these: nnh," },
    { "'benefits': [{'nnt': 0.5}], 'harms': []", "benefits[0].nnt", "1 or more" },
    { "'benefits': [{'relative_risk': 0.5}], 'harms': []", "benefits[0].risk_without", "" },
    { "'benefits': [{'risk_without': 0.1, 'risk_with': 0.2}], 'harms': []", "benefits[0].risk_with",
      "This benefit raises the risk" },
    { "'benefits': [{'nnt': 5}], 'harms': [{'nnh': 9}, {'risk_without': 0.1, 'odds_ratio': 0.5}]",
      "harms[1].odds_ratio", "This harm lowers the risk" },
    { "'benefits': [{'nnt': 5}], 'harms': [{'risk_without': 0.6, 'relative_risk': 2}]",
      "harms[0].relative_risk", "above 100%" },
    { "'benefits': [{'nnt': 5, 'weight': [3, 1]}], 'harms': []", "benefits[0].weight", "" },
    { "'benefits': [{'nnt': 5, 'weight': -1}], 'harms': []", "benefits[0].weight", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (json_t) file = file_with (rows[i][0]);
    g_autoptr (GError) error = NULL;
    g_autoptr (BdCase) inputs = bd_case_from_json (file, BD_READ_COMPLETE, NULL, &error);

    g_assert_null (inputs);
    bd_assert_contains (error->message, rows[i][1]);
    bd_assert_contains (error->message, rows[i][2]);
  }
}

static void
test_round_trip (void)
{
  g_autoptr (json_t) file = file_with (
      "'benefits': [{'outcome': 'a', 'nnt': 6.5, 'weight': [0.5, 2.5], 'x': 1}, {'risk_without': "
      "0.2, 'hazard_ratio': 0.7}], 'harms': [{'outcome': 'b', 'risk_without': 0.1, 'risk_with': "
      "0.3, 'weight': 0.2}], 'effects_source': {'citation': 'Made up'}");
  g_autoptr (BdCase) inputs = bd_case_from_json (file, BD_READ_COMPLETE, NULL, NULL);
  g_autoptr (json_t) saved = bd_case_to_json (inputs, BD_READ_COMPLETE);

  bd_assert_json_holds (saved, file, "benefits and harms");
}

/* Beside a number needed to treat, a risk is an unknown key. */
static void
test_an_unknown_key_gives_way (void)
{
  g_autoptr (BdCase) inputs = bd_fixture_case (
      "'pretest': 0.5, 'costs': [{'benefits': [{'nnt': 10, 'risk_without': 0.3}], 'harms': []}]");

  bd_effect_set_measure (bd_cost_edit_effect (bd_case_edit_cost (inputs, 0), 0),
                         BD_EFFECT_TWO_RISKS);
  bd_case_set_number (inputs, (BdAddress){ &bd_field_risk_without }, 0.2);
  bd_case_set_number (inputs, (BdAddress){ &bd_field_risk_with }, 0.1);

  g_autoptr (json_t) saved = bd_case_to_json (inputs, BD_READ_COMPLETE);
  g_autoptr (json_t) expected =
      file_with ("'benefits': [{'risk_without': 0.2, 'risk_with': 0.1}], 'harms': []");
  bd_assert_json_holds (saved, expected, "the typed risk");
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/effects-file/refusals", test_refusals);
  g_test_add_func ("/effects-file/round-trip", test_round_trip);
  g_test_add_func ("/effects-file/unknown-key-gives-way", test_an_unknown_key_gives_way);
  return g_test_run ();
}
