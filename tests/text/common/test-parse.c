/* The typed numbers of docs/reference.md. */
#include "support/bd-fixtures.h"
#include "text/common/bd-numeral.h"
#include "text/common/bd-parse.h"

typedef struct {
  const char *text;
  double value; /* NAN if the text is refused */
} Row;

static const char *const locales[] = { "C", "en_US.UTF-8", "de_DE.UTF-8", "es_ES.UTF-8",
                                       "nl_NL.UTF-8" };

static void
assert_reads (const char *text, BdKind kind, BdNumberSyntax syntax, double expected)
{
  g_autoptr (GError) error = NULL;
  double value = NAN;
  const bool read = bd_parse_number (text, kind, syntax, &value, &error);

  if (isnan (expected) ? read || error == NULL || !isnan (value) : !bd_ties (value, expected))
    g_error ("“%s” reads as %g, not %g", text, value, expected);
}

static void
assert_read_everywhere (BdKind kind, const Row *rows, gsize count)
{
  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
    bd_fixture_use_locale (locales[i]);
    for (const Row *row = rows; row < rows + count; row++) {
      assert_reads (row->text, kind, BD_SYNTAX_WINDOW, row->value);
      assert_reads (row->text, kind, BD_SYNTAX_COMMAND_LINE, row->value);
    }
  }
}

static void
test_probabilities (void)
{
  static const Row rows[] = { { "11%", 0.11 },
                              { "11 %", 0.11 },
                              { "11,5%", 0.115 },
                              { "11.5%", 0.115 },
                              { ".5%", 0.005 },
                              { "\t11\u202f%\u00a0", 0.11 },
                              { "0%", 0 },
                              { "100%", 1 },
                              { "1,500%", 0.015 },
                              { "1 in 1000", 0.001 },
                              { "1 in 1,000", 0.001 },
                              { "1 IN 1.000", 0.001 },
                              { "1 in 10 000", 0.0001 },
                              { "1/1000", 0.001 },
                              { "3 per 100,000", 0.00003 },
                              { "11 out of 100", 0.11 },
                              { "1:9", 0.1 },
                              { "1 : 9", 0.1 },
                              { "120%", NAN },
                              { "-3", NAN },
                              { "5 in 2", NAN },
                              { "1 in 0", NAN },
                              { "0 in 0", NAN },
                              { "0:0", NAN },
                              { "abc", NAN },
                              { "nan", NAN },
                              { "inf", NAN },
                              { "0x10", NAN },
                              { "11%%", NAN },
                              { "", NAN },
                              { " ", NAN },
                              { "%", NAN },
                              { "1 in", NAN },
                              { "1 in 2 in 3", NAN },
                              { "1 1%", NAN },
                              { "1.2.3%", NAN },
                              { "\xff", NAN } };

  assert_read_everywhere (BD_KIND_PROBABILITY, rows, G_N_ELEMENTS (rows));
}

static void
test_ratios (void)
{
  static const Row rows[] = { { "3", 3 },
                              { "0", 0 },
                              { "0,125", 0.125 },
                              { "0.125", 0.125 },
                              { "1/4", 0.25 },
                              { "3:1", 3 },
                              { "∞", INFINITY },
                              { "Inf", INFINITY },
                              { "1,234.5", 1234.5 },
                              { "1.234,5", 1234.5 },
                              { "1,000,000", 1e6 },
                              { "-1", NAN },
                              { "0/0", NAN },
                              { "1e999", NAN },
                              { "1e-999", NAN },
                              { "3%", NAN },
                              { "nan", NAN } };

  assert_read_everywhere (BD_KIND_RATIO, rows, G_N_ELEMENTS (rows));
}

static void
test_counts_and_amounts (void)
{
  static const Row counts[] = { { "0", 0 },
                                { "1,500", 1500 },
                                { "1.500", 1500 },
                                { "1 000 000 000", 1e9 },
                                { "1000000001", NAN },
                                { "2.5", NAN },
                                { "-1", NAN } };
  static const Row amounts[] = { { "-3", -3 }, { "−2,5", -2.5 }, { "--3", NAN }, { "∞", NAN } };

  assert_read_everywhere (BD_KIND_COUNT, counts, G_N_ELEMENTS (counts));
  assert_read_everywhere (BD_KIND_SIGNED_AMOUNT, amounts, G_N_ELEMENTS (amounts));
  assert_reads ("9", BD_KIND_POPULATION, BD_SYNTAX_WINDOW, NAN);
}

static void
test_sums (void)
{
  static const Row amounts[] = { { "9900*0.111", 1098.9 },
                                 { "9900 × 11,1 %", 1098.9 },
                                 { "350 x 0.9", 315 },
                                 { "350X90%", 315 },
                                 { "10x(1-0.1)x2", 18 },
                                 { "2x", NAN },
                                 { "x2", NAN },
                                 { "0x10", NAN },
                                 { "1000 − 110", 890 },
                                 { "2+3*4", 14 },
                                 { "24÷4÷2", 3 },
                                 { "8-2-1", 5 },
                                 { "(1/6-1/14)/(1/14)", 4.0 / 3 },
                                 { "88%/(1-85%)", 88.0 / 15 },
                                 { "0.3-0.1-0.2", 0 },
                                 { "1e-2*(-1+3)", 0.02 },
                                 { "((((((((1+1))))))))", 2 },
                                 { "(((((((((1+1)))))))))", NAN },
                                 { "1/(1/0)", NAN },
                                 { "1e200*1e200", NAN },
                                 { "1e-200*1e-200", NAN },
                                 { "2-3", NAN },
                                 { "2*", NAN },
                                 { "2**3", NAN },
                                 { "2(3)", NAN },
                                 { "(1+2", NAN },
                                 { "1+2)", NAN },
                                 { "1+2e", NAN } };
  static const Row probabilities[] = { { "91/(91+178)", 91.0 / 269 },
                                       { "5/900*100", 5.0 / 900 },
                                       { "91/(269-178)", 1 },
                                       { "11%*83%", 0.0913 },
                                       { "5/900 x 100", 5.0 / 900 },
                                       { "(1-0.2)", 0.8 },
                                       { "1-10%", NAN },
                                       { "10+5", NAN } };
  g_autoptr (GError) error = NULL;
  double value;

  assert_read_everywhere (BD_KIND_AMOUNT, amounts, G_N_ELEMENTS (amounts));
  assert_read_everywhere (BD_KIND_PROBABILITY, probabilities, G_N_ELEMENTS (probabilities));
  assert_reads ("1000*0.07", BD_KIND_COUNT, BD_SYNTAX_WINDOW, 70);
  bd_fixture_use_locale ("de_DE.UTF-8");
  assert_reads ("9.900*0,111", BD_KIND_AMOUNT, BD_SYNTAX_WINDOW, 1098.9);
  bd_fixture_use_locale ("C");
  g_assert_false (bd_parse_number ("5*0.5", BD_KIND_COUNT, BD_SYNTAX_WINDOW, &value, &error));
  bd_assert_contains (error->message, "That comes to 2.5.");
}

static void
test_odds_in_words (void)
{
  static const char *const refused[] = { "35 to", "to 65", "1 to 0", "1 to 2 to 3", "35", "\xff" };
  BdRange range;

  bd_fixture_use_locale ("C");
  bd_assert_close (bd_parse_odds_in_words ("35 to 65"), 7.0 / 13);
  bd_assert_close (bd_parse_odds_in_words ("1.5 TO 1,000"), 0.0015);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_true (isnan (bd_parse_odds_in_words (refused[i])));

  /* Elsewhere they are a range, and never one number. */
  g_assert_true (bd_parse_range ("10 to 20", BD_SYNTAX_WINDOW, &range));
  bd_assert_close (range.low, 0.1);
  bd_assert_close (range.high, 0.2);
  assert_reads ("10 to 20", BD_KIND_PROBABILITY, BD_SYNTAX_WINDOW, NAN);
  assert_reads ("2 to 5", BD_KIND_RATIO, BD_SYNTAX_WINDOW, NAN);
}

static void
test_bare_probabilities (void)
{
  g_autoptr (GError) error = NULL;
  double value = NAN;

  assert_reads ("83", BD_KIND_PROBABILITY, BD_SYNTAX_WINDOW, 0.83);
  assert_reads ("0.83", BD_KIND_PROBABILITY, BD_SYNTAX_WINDOW, 0.0083);
  assert_reads ("0.83", BD_KIND_PROBABILITY, BD_SYNTAX_COMMAND_LINE, 0.83);
  g_assert_false (
      bd_parse_number ("83", BD_KIND_PROBABILITY, BD_SYNTAX_COMMAND_LINE, &value, &error));
  bd_assert_contains (error->message, "write 83%");
  g_assert_true (bd_is_bare_number ("0,83"));
  g_assert_false (bd_is_bare_number ("0.83%"));
}

static void
test_a_lone_separator (void)
{
  g_autoptr (GError) error = NULL;
  double value = NAN;

  bd_fixture_use_locale ("en_US.UTF-8");
  assert_reads ("1,500", BD_KIND_RATIO, BD_SYNTAX_WINDOW, 1500);
  assert_reads ("1.500", BD_KIND_RATIO, BD_SYNTAX_WINDOW, 1.5);
  bd_fixture_use_locale ("de_DE.UTF-8");
  assert_reads ("1,500", BD_KIND_RATIO, BD_SYNTAX_WINDOW, 1.5);
  assert_reads ("1.500", BD_KIND_RATIO, BD_SYNTAX_WINDOW, 1500);
  assert_reads ("1.500", BD_KIND_RATIO, BD_SYNTAX_COMMAND_LINE, 1.5);
  g_assert_false (bd_parse_number ("1,500", BD_KIND_RATIO, BD_SYNTAX_COMMAND_LINE, &value, &error));
  g_assert_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_AMBIGUOUS);
  bd_assert_contains (error->message, "1.500 or 1500");
}

static void
assert_entry_reads_back (BdKind kind, double value)
{
  assert_reads (bd_editable_numeral (kind, value).text, kind, BD_SYNTAX_WINDOW, value);
}

static void
test_entries_read_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
    bd_fixture_use_locale (locales[i]);
    for (int round = 0; round < 200; round++) {
      const double digits = g_rand_int_range (random, 0, 100001);
      const double scale = pow (10, g_rand_int_range (random, 0, 7));

      assert_entry_reads_back (BD_KIND_PROBABILITY, digits / 1e5 / scale);
      assert_entry_reads_back (BD_KIND_RATIO, digits / scale);
      assert_entry_reads_back (BD_KIND_SIGNED_AMOUNT, -digits / scale);
      assert_entry_reads_back (BD_KIND_COUNT, digits);
    }
    assert_entry_reads_back (BD_KIND_RATIO, INFINITY);
    assert_entry_reads_back (BD_KIND_RATIO, 2.5e200);
    assert_entry_reads_back (BD_KIND_PROBABILITY, 1.5e-200);
    assert_entry_reads_back (BD_KIND_SIGNED_AMOUNT, -1e100);
  }
}

static void
test_out_of_reach (void)
{
  static const char *const texts[] = { "1e400", "1e-400", "1e400/2" };

  bd_fixture_use_locale ("en_US.UTF-8");
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    double value = NAN;

    g_assert_false (bd_parse_number (texts[i], BD_KIND_RATIO, BD_SYNTAX_WINDOW, &value, &error));
    bd_assert_contains (error->message, "too large or too small");
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/parse/sums", test_sums);
  g_test_add_func ("/parse/odds-in-words", test_odds_in_words);
  g_test_add_func ("/parse/probabilities", test_probabilities);
  g_test_add_func ("/parse/ratios", test_ratios);
  g_test_add_func ("/parse/counts-and-amounts", test_counts_and_amounts);
  g_test_add_func ("/parse/bare-probabilities", test_bare_probabilities);
  g_test_add_func ("/parse/a-lone-separator", test_a_lone_separator);
  g_test_add_func ("/parse/entries-read-back", test_entries_read_back);
  g_test_add_func ("/parse/out-of-reach", test_out_of_reach);
  return g_test_run ();
}
