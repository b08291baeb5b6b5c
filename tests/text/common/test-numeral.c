/* Numbers as text: short, but never misleading. */
#include "support/bd-fixtures.h"
#include "text/case/bd-verdict-text.h"
#include "text/common/bd-numeral.h"

typedef struct {
  double value;
  const char *text;
} Row;

static void
assert_spelt (BdNumeral (*spell) (double), const Row *rows, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    const BdNumeral numeral = spell (rows[i].value);

    g_assert_cmpstr (numeral.text, ==, rows[i].text);
  }
}

static void
test_percentages (void)
{
  static const Row rows[] = { { 0, "0%" },
                              { 1, "100%" },
                              { 0.339027, "34%" },
                              { 0.0256, "2.6%" },
                              { 0.125, "13%" },
                              { 0.145, "15%" },
                              { 0.0001234, "0.012%" },
                              { 0.994, "99.4%" },
                              { 0.99996, "99.996%" },
                              { 1e-30, "<\u00a00.000001%" },
                              { NAN, "–" } };

  assert_spelt (bd_percent, rows, G_N_ELEMENTS (rows));
}

static void
test_ratios (void)
{
  static const Row rows[] = { { 47.0 / 3, "15.7" }, { 4, "4" },          { 4.15, "4.2" },
                              { 0.2125, "0.21" },   { 1999.4, "1,999" }, { 1.004, "1.004" },
                              { 0.9996, "0.9996" }, { 0, "0" },          { INFINITY, "∞" } };

  assert_spelt (bd_ratio, rows, G_N_ELEMENTS (rows));
}

static void
test_chances_are_familiar (void)
{
  static const Row rows[] = { { 0, "ruled out" },
                              { 1e-12, "all but ruled out" },
                              { 0.001, "1 in 1,000" },
                              { 0.008, "1 in 125" },
                              { 0.0081, "about 1 in 120" },
                              { 0.0256, "about 1 in 39" },
                              { 0.11, "about 1 in 9" },
                              { 0.179, "about 1 in 6" },
                              { 0.222, "about 22 in 100" },
                              { 0.339, "about 1 in 3" },
                              { 0.43, "43 in 100" },
                              { 0.5, "1 in 2" },
                              { 0.675, "about 2 in 3" },
                              { 0.7, "7 in 10" },
                              { 0.889, "about 89 in 100" },
                              { 0.95, "19 in 20" },
                              { 0.974, "about 97 in 100" },
                              { 0.99, "99 in 100" },
                              { 0.9972, "about 997 in 1,000" },
                              { 0.9999, "9,999 in 10,000" },
                              { 1, "certain" } };

  assert_spelt (bd_chance_in_words, rows, G_N_ELEMENTS (rows));
}

static void
test_german (void)
{
  static const Row rows[] = { { 47.0 / 3, "15,7" }, { 12345, "12.345" } };

  bd_fixture_use_locale ("de_DE.UTF-8");
  assert_spelt (bd_ratio, rows, G_N_ELEMENTS (rows));
  bd_fixture_use_locale ("C");
}

static void
test_no_false_certainty (void)
{
  for (int step = -4000; step <= 4000; step++) {
    const double p = bd_probability (step / 80.0L);
    const BdNumeral numerals[] = { bd_percent (p), bd_percent_given (p),
                                   bd_percent_beside (p, p * 0.9999),
                                   bd_editable_numeral (BD_KIND_PROBABILITY, p),
                                   bd_chance_in_words (p) };
    const BdNumeral decimal = bd_decimal (p);

    for (gsize i = 0; i < G_N_ELEMENTS (numerals); i++)
      if (g_strv_contains (
              (const char *[]){ "0%", "100%", "0", "100", "certain", "ruled out", NULL },
              numerals[i].text))
        g_error ("%.17g reads as %s", p, numerals[i].text);
    g_assert_cmpstr (decimal.text, !=, "0");
    g_assert_cmpstr (decimal.text, !=, "1");
  }
}

static double
as_read (BdNumeral numeral)
{
  g_autoptr (GString) digits = g_string_new (numeral.text);

  g_string_replace (digits, ",", "", 0);
  return g_ascii_strtod (digits->str, NULL);
}

static void
test_shown_ratios_bear_out_the_verdict (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 20000; round++) {
    const double p = g_rand_int_range (random, 1, 1000) / 1000.0;
    const double near =
        (1 - p) / p *
        (1 + (round % 2 == 0 ? 1 : -1) * pow (10, g_rand_double_range (random, -8.5, -1)));
    const double r = round % 3 == 0 ? bd_round (near * 1000) / 1000 : near;
    g_autoptr (BdCase) inputs = bd_case_new ();

    bd_pretest_set_probability (&inputs->pretest, p);
    bd_case_set_number (inputs, (BdAddress){ &bd_field_ratio }, r);

    g_autoptr (BdAssessment) assessment = bd_assess (inputs, NULL);
    const int digits = bd_verdict_digits (assessment);
    const double shown = as_read (bd_ratio_given (r, digits));
    const double boundary = as_read (bd_ratio_finer (assessment->boundary.value, digits));

    if (assessment->verdict == BD_VERDICT_ACT)
      g_assert_cmpfloat (shown, >, boundary);
    else if (assessment->verdict == BD_VERDICT_WAIT)
      g_assert_cmpfloat (shown, <, boundary);
    else
      g_assert_cmpfloat (shown, ==, boundary);
  }
}

static void
test_a_bound_brings_its_own_sign (void)
{
  const BdNumeral plain = bd_after_sign ("=", bd_ratio (4));
  const BdNumeral bound = bd_after_sign ("=", bd_ratio (1e13));

  g_assert_cmpstr (plain.text, ==, "= 4");
  g_assert_cmpstr (bound.text, ==, ">\u00a010¹²");
}

static void
test_extreme_given_ratios (void)
{
  static const struct {
    double ratio;
    const char *text;
  } rows[] = {
    { 1e12, "1,000,000,000,000" }, { 2.5e13, "2.5×10¹³" },  { 1e100, "1×10¹⁰⁰" },
    { 9.999999e19, "1×10²⁰" },     { 1e-9, "0.000000001" }, { 1.2345e-10, "1.2345×10⁻¹⁰" },
    { 1e-300, "1×10⁻³⁰⁰" },        { INFINITY, "∞" },       { 0, "0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    const BdNumeral written = bd_ratio_given (rows[i].ratio, 0);

    g_assert_cmpstr (written.text, ==, rows[i].text);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/numeral/percentages", test_percentages);
  g_test_add_func ("/numeral/ratios", test_ratios);
  g_test_add_func ("/numeral/extreme-given-ratios", test_extreme_given_ratios);
  g_test_add_func ("/numeral/chances-are-familiar", test_chances_are_familiar);
  g_test_add_func ("/numeral/german", test_german);
  g_test_add_func ("/numeral/no-false-certainty", test_no_false_certainty);
  g_test_add_func ("/numeral/shown-ratios-bear-out-the-verdict",
                   test_shown_ratios_bear_out_the_verdict);
  g_test_add_func ("/numeral/bounds", test_a_bound_brings_its_own_sign);
  return g_test_run ();
}
