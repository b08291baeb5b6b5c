/* One made-up table, as people save it, and the ways in which a table can be wrong. */
#include "store/data/bd-cohort-reader.h"
#include "store/data/bd-csv-cell.h"
#include "support/bd-fixtures.h"

static const BdQuery query = {
  { { (char *) "ill" }, { (char *) "level" }, [BD_COLUMN_BY] = { (char *) "ward" } }
};

static BdCohort *
read_bytes (const char *text, gsize length, const char *encoding, const BdQuery *asked,
            GError **error)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text, (gssize) length, NULL);
  g_autoptr (BdTable) table =
      bd_table_new (stream, (goffset) length, &(BdTableOptions){ encoding }, NULL, error);

  return table != NULL ? bd_cohort_read (table, asked, NULL, NULL, error) : NULL;
}

static BdCohort *
read_text (const char *text, const BdQuery *asked, GError **error)
{
  return read_bytes (text, strlen (text), NULL, asked, error);
}

/* The sick score 2.5 and 1.5, the well 0.5 and 2: three of four pairs are in order. */
static void
assert_is_the_table (const BdCohort *cohort)
{
  g_assert_cmpfloat (cohort->used, ==, 4);
  g_assert_cmpfloat (cohort->skipped, ==, 1);
  g_assert_true (bd_cohort_singles_out (cohort));
  g_assert_cmpfloat (cohort->roc->area.value, ==, 0.75);
  g_assert_cmpfloat (bd_cohort_cut (cohort, 4, NAN).cutoff, ==, 1.5);
  g_assert_cmpuint (cohort->groups->len, ==, 2);
  g_assert_cmpfloat (g_array_index (cohort->groups, BdGroup, 0).cases, ==, 2);
  g_assert_cmpfloat (g_array_index (cohort->groups, BdGroup, 0).total, ==, 3);
}

static void
test_as_people_save_it (void)
{
  static const char *const files[] = {
    "ill,level,ward\n1,2.5,a\n1,1.5,a\n0,.5,a\n0,2,b\n1,NA,b\n",
    "ill;level;ward\r\n1;2,5;a\r\n1;1,5;a\r\n0;0,5;a\r\n0;2;b\r\n1;;b",
    "ill\tlevel\tward\rTRUE\t2,5\ta\rtrue\t1,5\tA\rFalse\t0,5\ta\rFALSE\t2\tb\r\t3\tb\r",
    "\xef\xbb\xbf\"ill\",\"level\",\"ward\"\n\"yes\",\"2,5\",\"a, east\"\nYes,\"1,5\",\"a, "
    "east\"\nno,\"0,5\",\"a,  east\"\nno,2,\"b\nwest\"\nno,#N/A,b\n",
    "Ward \"A\" export, made up, 2024\nby nobody, really\n\n Ill ; LEVEL ;Ward\n\npositive; 2,5 "
    ";a\n;;\nPositive\xc2\xa0;1,5; a\nnegative;0,5;a\nnegative;2;b\nnegative;2\n\n",
    "Made "
    "up;;\nYear;2024;\n;;\nill;level;ward;\n1.0;25e-1;a;\n1;1.50;a;\n0.0;0.5;a;\n0;+2;b;\nn/"
    "a;1;b;\n",
    "\"\",ill,level,ward\n1,1,2.5,a\n2,1,1.5,a\n3,0,0.5,a\n4,0,2,b\n5,0,2,\n",
    "Made up, May 2024, ward 3\nill,level,ward\n1,2.5,a\n1,1.5,a\n0,.5,a\n0,2,b\n1,NA,b\n",
    "sep=;\nill;level, "
    "mg/l;level;ward\n1;0,1;2,500;a\n1;0,1;1,500;a\n0;0,1;0,500;a\n0;0,1;2,000;b\n0;0,1;;b\n",
    "ill,level,ward,unused\n1,2.5,a,\xf4\x90\x80\x80\n1,1.5,a\n0,.5,a\n0,2,b\n1,NA,b\n",
    "ill,level,ward,note\n1,2.5,a,x; y\n1,1.5,a,x; y\n0,.5,a,x; y\n0,2,b,x; y\n1,,b,x; y\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (BdCohort) cohort = read_text (files[i], &query, &error);

    g_test_message ("File %zu", i);
    g_assert_no_error (error);
    assert_is_the_table (cohort);
  }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "WINDOWS-1252" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize length;
    g_autofree char *bytes = g_convert ("ill,level,ward\n1,2.5,É\n1,1.5,é\n0,.5,é\n0,2,ü\n1,NA,ü\n",
                                        -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autoptr (BdCohort) cohort = read_bytes (bytes, length, encodings[i], &query, NULL);
    g_autoptr (GError) error = NULL;

    assert_is_the_table (cohort);
    g_assert_null (read_bytes (bytes, length, NULL, &query, &error));
    g_assert_error (error, BD_STORE_ERROR, BD_STORE_ERROR_ENCODING);
  }
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, &query, &error));
  bd_assert_contains (error->message, message);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "ill,level,ward\r\n1,2,\"a\r\nb\"\r\n\r\n0,~0.01,a\r\n", "Line 5: “~0.01”" },
    { "ill,level,ward\n1,2,a\n0,0x10,a\n", "Line 3: “0x10”" },
    { "ill,level,ward\n1,2,a\n0,1,\xf4\x90\x80\x80\n",
      "Line 3: A field holds bytes that are not text" },
    { "ill,level,ward\n\xf7\xbf\xbf\xbf,2,a\n0,1,a\n", "Line 2: A field holds bytes" },
    { "ill,level,ward\n1,2,a\n0,\xf8\x88\x80\x80\x80,a\n", "Line 3: A field holds bytes" },
    { "ill,level,ward\n1,1e999,a\n0,2,a\n", "Line 2: “1e999”" },
    { "ill,level,ward\n1,2,a\n0,yes,a\n", "Line 3: “yes”" },
    { "ill,level,ward\n1,2,a\n0,1,a\n2,1,a\n", "“1” (1 row), “0” (1 row), “2” (1 row)" },
    { "title\nill,level,ward,Level \n1,2,a,3\n", "Line 2: Two columns are called “Level”" },
    { "ill,ward,level\n1,a,2\n0,a,1,5\n", "Line 3: This row has more fields" },
    { "ill,level,ward\n1,2,\"a\n0,1,b\n", "Line 2: A quotation mark" },
    { "ill;level;ward\n1;1,234;a\n0;850;a\n", "Line 2: “1,234”" },
    { "ill;level;ward\n1;1.234;a\n0;850;a\n", "Line 2: “1.234”" },
    { "ill\tlevel\tward\n1\t1.234\ta\n0\t850\ta\n", "Line 2: “1.234”" },
    { "ill;level;ward\n1;1.23;a\n0;2,5;a\n", "needs a decimal comma, but “1.23” on line 2" },
    { "ill,level,ward\nsick,2,a\nwell,1,a\n", "Say which" },
    { "ill,level,ward\n1,2,a\n2,1,a\n", "Say which" },
    { "ill,level,ward\n1,2,a\n1,1,a\n", "Only one class" },
    { "ill,level,ward\n1,,a\n", "No rows are left" },
    { "ill,level,ward\n", "no rows" },
    { "ill,score,ward\n1,2,a\n", "The columns are: ill, score, ward" },
    { "\n,,\n", "No column" },
    { "", "empty" },
    { "PK\3\4…", "damaged or incomplete" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  g_autofree char *commas = g_strnfill (BD_MAX_COLUMNS, ',');
  g_autofree char *wide = g_strconcat ("ill", commas, "x\n", NULL);
  g_autofree char *letters = g_strnfill (BD_MAX_CELL_BYTES + 1, 'a');
  g_autofree char *long_cell = g_strconcat ("ill,level,ward\n1,2,a\n0,1,", letters, "\n", NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new ();
  g_autoptr (GError) error = NULL;

  assert_refused (wide, "2,000 columns");
  assert_refused (long_cell, "Line 3: A field is longer than the limit of 1 MiB");
  g_assert_null (bd_table_new (stream, BD_MAX_TABLE_BYTES + 1LL, NULL, NULL, &error));
  bd_assert_contains (error->message, "1 GiB");
}

static void
test_truth_and_kinds (void)
{
  g_autoptr (BdCohort) named = read_text (
      "Export, made up\nill\nNA\n1\n0\n0\n",
      &(BdQuery){ { { (char *) "ill", .positive = (char *[]){ (char *) "0", NULL } } } }, NULL);
  g_autoptr (BdCohort) nobody =
      read_text ("ill\nno\nNo\n", &(BdQuery){ { { (char *) "ill" } } }, NULL);
  g_autoptr (BdCohort) binary =
      read_text ("ill,t\nsick,no\nSick,yes\nwell,yes\nwell,yes\nwell,no\n",
                 &(BdQuery){ { { (char *) "ill", .positive = (char *[]){ (char *) " SICK", NULL } },
                               { (char *) "t" } } },
                 NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("1,2.5\n0,1.5\n1,3.5\n", &(BdQuery){ { { (char *) "1" } } }, &error));
  bd_assert_contains (error->message, "say that the first row is data");
  g_clear_error (&error);
  g_assert_cmpfloat (named->cases, ==, 2);
  g_assert_cmpfloat (named->skipped, ==, 1);
  g_assert_cmpfloat (nobody->cases, ==, 0);
  /* Worse than chance, and still the table of yes against no. */
  g_assert_cmpfloat (bd_cohort_cut (binary, NAN, NAN).counts.fp, ==, 2);
  g_assert_null (read_text ("ill,p\n1,0.5\n0,12\n",
                            &(BdQuery){ { { (char *) "ill" }, { (char *) "p" } }, .risk = true },
                            &error));
  bd_assert_contains (error->message, "Line 3: “12”");
}

static void
test_names_and_codes (void)
{
  static const char *const files[] = { "No,ill,ward\nP1,sick,3.1\nP2,well,3.10\n",
                                       "Made up\nid,NA,ill,ward\n1,140,sick,3.1\n2,NA,well,3.10\n",
                                       "No,ill,ward,seen\nP1,sick,3.1,no\nP2,well,3.10,yes\n" };
  const BdQuery by_ward = { { { (char *) "ill", .positive = (char *[]){ (char *) "sick", NULL } },
                              [BD_COLUMN_BY] = { (char *) "ward" } } };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (BdCohort) cohort = read_text (files[i], &by_ward, &error);

    g_assert_no_error (error);
    g_assert_cmpfloat (cohort->used, ==, 2);
    g_assert_cmpuint (cohort->groups->len, ==, 2);
  }
}

/* The C library's strtod() rounds correctly. */
static void
test_numbers_to_the_last_bit (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1990);

  for (int run = 0; run < 100000; run++) {
    const int length = g_rand_int_range (random, 1, 20);
    g_autoptr (GString) text = g_string_new (NULL);
    double value = NAN;

    for (int i = 0; i < length; i++)
      g_string_append_c (text, (char) g_rand_int_range (random, '0', '9' + 1));
    if (run % 5 != 0)
      g_string_insert_c (text, g_rand_int_range (random, 0, length + 1), '.');
    if (run % 3 == 0)
      g_string_prepend_c (text, '-');
    if (run % 7 == 0)
      g_string_append (text, "e-3");

    const double expected = g_ascii_strtod (text->str, NULL);
    if (run % 2 == 0)
      g_strdelimit (text->str, ".", ',');
    g_assert_true (bd_spelling_is_number (bd_cell_read (text->str, &value)));
    g_assert_cmpfloat (value, ==, expected);
  }
}

static void
test_near_numbers (void)
{
  static const char *const cells[] = { "1.2.3", "1,2.3", "1 2", "12a", "0x10",
                                       "1e",    "1e999", "-",   "." };
  double value;

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    g_assert_cmpint (bd_cell_read (cells[i], &value), ==, BD_SPELT_OTHERWISE);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/csv/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/csv/encodings", test_encodings);
  g_test_add_func ("/csv/refusals", test_refusals);
  g_test_add_func ("/csv/limits", test_limits);
  g_test_add_func ("/csv/truth-and-kinds", test_truth_and_kinds);
  g_test_add_func ("/csv/names-and-codes", test_names_and_codes);
  g_test_add_func ("/csv/numbers-to-the-last-bit", test_numbers_to_the_last_bit);
  g_test_add_func ("/csv/near-numbers", test_near_numbers);
  return g_test_run ();
}
