/* What is said of two tests, and how the edges of bands are read. The scores are made up. */
#include "support/bd-fixtures.h"
#include "text/data/bd-bands-text.h"
#include "text/data/bd-pair-text.h"

static void
test_edges (void)
{
  static const struct {
    const char *text;
    BdEdgesStyle style;
    const char *meaning; /* or part of the error */
  } rows[] = {
    { "5,20", BD_EDGES_POINT, "5; 20" },
    { "5,20", BD_EDGES_COMMA, "5.2" },
    { "20, 5,5", BD_EDGES_COMMA, "5.5; 20" },
    { "0,5;1,5", BD_EDGES_POINT, "0.5; 1.5" },
    { "−1 1e3 -0,", BD_EDGES_POINT, "-1; 0; 1000" },
    { " ", BD_EDGES_POINT, "" },
    { "5,5.0", BD_EDGES_POINT, "given twice" },
    { "5,inf", BD_EDGES_POINT, "“inf” is not" },
    { "0x10", BD_EDGES_POINT, "is not" },
    { "1e999", BD_EDGES_POINT, "is not" },
    { "5,20,40", BD_EDGES_COMMA, "is not" },
    { "\xff", BD_EDGES_POINT, "is not" },
    { "500; 1,000", BD_EDGES_POINT, "“1000” or “1”. Write" },
    { "500; 1.250", BD_EDGES_COMMA, "“1250” or “1.25”. Write" },
    { "500, 1,200", BD_EDGES_POINT, "“1200” or “1; 200”. Write" },
    { "500; 1 200", BD_EDGES_POINT, "“1200” or “1; 200”. Write" },
    { "500,1,000", BD_EDGES_ARGUMENT, "“1000” or “1; 0”. Write" },
    { "500,1,200", BD_EDGES_ARGUMENT, "edge 1 follows 500, so" },
    { "1,5,2,7", BD_EDGES_POINT, "edge 2 follows 5, so" },
    { "500 1 200", BD_EDGES_COMMA, "edge 1 follows 500, so" },
    { "500; 1; 200", BD_EDGES_ARGUMENT, "1; 200; 500" },
    { "50,500", BD_EDGES_ARGUMENT, "50; 500" },
    { "100,200,500", BD_EDGES_POINT, "100; 200; 500" },
    { "0,125; 1.125", BD_EDGES_POINT, "0.125; 1.125" },
    { "1,025", BD_EDGES_COMMA, "1.025" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) edges = bd_parse_band_edges (rows[i].text, rows[i].style, &error);
    g_autofree char *meaning = bd_band_edges_text (edges);

    if (edges != NULL)
      g_assert_cmpstr (meaning, ==, rows[i].meaning);
    else
      g_assert_true (g_ascii_isalpha (rows[i].meaning[strlen (rows[i].meaning) - 1]) &&
                     strstr (error->message, rows[i].meaning) != NULL);
  }
}

static GArray *
scores_of (const char *digits)
{
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (double));

  for (; *digits != '\0'; digits++)
    g_array_append_vals (scores, &(double){ *digits - '0' }, 1);
  return scores;
}

static void
test_sentences (void)
{
  static const struct {
    const char *scores[4]; /* a's with and without the condition, then b's */
    double ratio;
    const char *words;
  } rows[] = {
    { { "245", "132", "245", "132" }, 1, "equally well" },
    { { "245", "132", "245", "132" }, 1, "cost the same" },
    { { "34", "12", "11", "11" }, 1, "0.500 (no interval). These rows are too few" },
    { { "34", "12", "11", "11" }, 9, "“b” does best by calling everybody positive" },
    { { "1110", "1000", "0111", "0001" }, NAN, "disagree more often" },
    { { "1110", "1000", "1110", "0001" }, NAN, "100% with the condition and 0% without" },
    { { "1110", "1000", "0111", "0001" }, NAN, "Give an r" },
    { { "1111100000", "0000000000", "1111111111", "0000000000" },
      1,
      "“b” is cheaper: 0 against 5" },
    { { "1111100000", "0000000000", "1111111111", "0000000000" },
      1,
      "“b” ranks people better than “a”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GPtrArray) scores = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

    for (int j = 0; j < 4; j++)
      g_ptr_array_add (scores, scores_of (rows[i].scores[j]));

    g_autoptr (BdPair) pair =
        bd_pair_new (&(BdPairInput){ "a", .sick = scores->pdata[0], .well = scores->pdata[1] },
                     &(BdPairInput){ "b", .sick = scores->pdata[2], .well = scores->pdata[3] });
    const BdPairCut cut = bd_pair_cut (pair, rows[i].ratio);
    g_autofree char *text = bd_pair_text (&cut);
    g_autofree char *cautions = bd_pair_cautions (&cut);

    bd_assert_contains (text, rows[i].words);
    bd_assert_contains (cautions, "flatters");
  }
}

/* The second test parts the classes at 3, where a result of <5 may be on either side. */
static void
test_detection_limit (void)
{
  g_autoptr (GArray) sick = scores_of ("367");
  g_autoptr (GArray) well = scores_of ("012");
  g_autoptr (GArray) limits = g_array_new (FALSE, FALSE, sizeof (BdLimit));

  g_array_append_vals (limits, &(BdLimit){ 5 }, 1);

  g_autoptr (BdPair) pair =
      bd_pair_new (&(BdPairInput){ "a", .sick = sick, .well = well },
                   &(BdPairInput){ "b", .sick = sick, .well = well, .limits = limits });
  const BdPairCut cut = bd_pair_cut (pair, 1);
  g_autofree char *cautions = bd_pair_cautions (&cut);

  g_assert_true (
      g_str_has_prefix (cautions, "b: The cut-off 3 lies beyond the detection limit “<5”"));
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/pair-text/edges", test_edges);
  g_test_add_func ("/pair-text/sentences", test_sentences);
  g_test_add_func ("/pair-text/detection-limit", test_detection_limit);
  return g_test_run ();
}
