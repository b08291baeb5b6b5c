/* Data files as people keep them, through the real bayesdecide-cli. Everything in files/ is made
 * up, and the answers in its cases.json were worked out apart from this code. */
#include "support/bd-fixtures.h"

#include <glib/gstdio.h>

/* Returns standard output, or standard error if @expected_status is not 0. */
static char *
run (const char *path, const char *const *options, int expected_status)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", "C.UTF-8", TRUE);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status = 0;

  g_strv_builder_add_many (
      builder, g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "bayesdecide-cli", NULL),
      "data", path, NULL);
  g_strv_builder_addv (builder, (const char **) options);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_assert_true (g_spawn_sync (NULL, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               &errors, &status, NULL));
  if (!WIFEXITED (status) || WEXITSTATUS (status) != expected_status)
    g_error ("%s ended with %d: %s%s", g_strjoinv (" ", argv), status, output, errors);
  return expected_status == 0 ? g_steal_pointer (&output) : g_steal_pointer (&errors);
}

static void
assert_json (const char *output, json_t *expected, const char *about)
{
  g_autoptr (json_t) report = json_loads (output, 0, NULL);

  bd_assert_json_holds (report, expected, about);
}

static void
test_samples (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "cli", "data", "files", NULL);
  g_autofree char *list = g_build_filename (folder, "cases.json", NULL);
  g_autoptr (json_t) cases = json_load_file (list, 0, NULL);

  g_assert_cmpuint (json_array_size (cases), >, 20);
  for (gsize i = 0; i < json_array_size (cases); i++) {
    json_t *sample = json_array_get (cases, i);
    g_autofree char *path = g_build_filename (folder, bd_json_get_string (sample, "file"), NULL);

    json_array_append_new (json_object_get (sample, "args"), json_string ("--json"));

    g_auto (GStrv) options = bd_json_dup_strings (json_object_get (sample, "args"));
    g_autofree char *output = run (path, (const char *const *) options, 0);
    assert_json (output, json_object_get (sample, "expect"), path);
  }
}

/* Written by R's haven::write_sav(), with four people. d: 1 (ill), 1, 2 (well), 2. quick: 1 (yes),
 * 2 (no), 2, 2. pain: 1 (severe), 2 (mild), 2, 3 (none). f: the factor 1, 1, 0, 0. t: 1.042, 850,
 * 0.5, 1. */
static void
test_labels (void)
{
  static const struct {
    const char *options;
    int status;
    const char *expected;
  } readings[] = {
    { "--truth d", 1, "“1 (ill)” (2 rows), “2 (well)” (2 rows)" },
    { "--truth d --positive ILL --score quick", 0, "Found: 1. Missed: 1. False alarms: 0." },
    { "--truth d --positive 1 --score t", 0, "t ≥ 1.042" },
    { "--truth f --score pain --grade none --grade 2 --grade 1 --cutoff 2", 0, "pain ≥ mild" },
    { "--truth f --by d", 0, "ill: 2 of 2" },
    { "--truth f --positive 1", 1, "both a code and a label" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++) {
    g_auto (GStrv) options = g_strsplit (readings[i].options, " ", -1);
    g_autofree char *output =
        run (g_test_get_filename (G_TEST_DIST, "cli", "data", "files", "labels.sav", NULL),
             (const char *const *) options, readings[i].status);

    bd_assert_contains (output, readings[i].expected);
  }
}

typedef struct {
  const char *text; /* with the truth in "d" and the test in "t" */
  const char *options;
  int status;
  const char *expected; /* part of the JSON if it starts with a brace, or else of the text */
} Example;

#define SCALE "1,10\n1,11\n1,12\n1,13\n1,14\n1,15\n1,16\n0,1\n0,2\n0,3\n0,4\n0,5\n0,6\n0,7\n"
#define PERFECT "{'auc': 1.0}"

static const Example examples[] = {
  { "d,t\nja,Positiv\nnein,negativ\nNein,NEG\n", "", 0, PERFECT },
  { "d,t\nSí,detectado\nno,no detectado\n", "", 0, PERFECT },
  { "d,t\n1,red\n0,blue\n0,blue\n", "", 1, "“red” (1 row), “blue” (2 rows)" },
  { "d,t\n1,red\n0,blue\n", "--test-positive RED", 0, PERFECT },
  { "d,t\n1,red\n0,blue\n", "--test-positive read", 1, "--test-positive" },
  { "d,t\n1,red\n0,blue\n0,failed\n", "--test-positive red", 1, "“failed” (1 row)" },
  { "d,t\n1,pos\n1,positive\n", "--test-positive pos", 1, "Say which results" },
  { "d,t\n1,1\n0,2\n", "--test-positive 1", 0, PERFECT },
  { "d,t\n1,++\n0,+\n0,-\n", "--grade - --grade + --grade ++", 0, "t ≥ ++" },
  { "d,t\n1,++\n0,+\n0,-\n", "--grade - --grade + --grade ++ --cutoff +", 0,
    "{'cutoff': 2, 'cutoff_text': '+', 'counts': {'fp': 1}}" },
  { "d,t\n1,++\n0,+\n0,-\n", "--grade - --grade +", 1, "Give “++” a place" },
  { "d,t\n1,++\n0,+\n", "--grade + --grade +", 2, "different grades" },
  { "d,t\n" SCALE "0,.a\n.,3\n0,#DIV/0!\n", "", 0,
    "{'used': 14, 'skipped': 3, 'rows': {'total': 17, 'skipped': [{'rows': 1, 'first_lines': "
    "[17]}, {'rows': 2, 'first_lines': [16, 18]}]}}" },
  { "d,t\n" SCALE "0,999\n0,999.0\n", "", 0, "has 999 in 2 rows" },
  { "d,t\n" SCALE "0,−9\n", "", 0, "has −9 in 1 row" },
  { "d,t\n" SCALE "0,-9.0\n0,8\n", "--missing T=-9 --missing t=8", 0,
    "{'used': 14, 'skipped': 2}" },
  { "d,t\n" SCALE "0,clotted\n", "", 1, "Line 16: “clotted”" },
  { "d,t\n1,999\n1,900\n0,20\n0,950\n", "--cutoff 30", 0, "{'warnings': []}" },
  { "d,t\n" SCALE "1,7750\n1,7000\n0,9999\n1,9999\n", "", 0, "has 9999 in 2 rows, more often" },
  { "d,t\n" SCALE "0,99\n", "", 0, "has 99 in 1 row, far" },
  { "d,t\n" SCALE "0,999.9\n", "", 0, "has 999.9 in 1 row, far" },
  { "d,t\n" SCALE "0,-900\n0,-999\n0,-999\n", "", 0, "has -999 in 2 rows, more often" },
  { "d,t\n" SCALE "1,91\n0,99\n0,99\n0,99\n1,99\n1,99\n", "", 0, "has 99 in 5 rows" },
  { "d,t\n" SCALE "0,90\n1,96\n1,99\n1,99\n", "--cutoff 9", 0, "{'warnings': []}" },
  { "d,t\n" SCALE "0,900\n0,900\n1,999\n1,999\n", "--cutoff 9", 0, "{'warnings': []}" },
  { "d,t\n1,30\n0,<5\n0,9\n", "--bands 3,5,20", 0, "edge 3 lies beyond the detection limit “<5”" },
  { "d,t\n1,>90\n0,9\n", "--cutoff 100", 0, "cut-off 100 lies beyond the detection limit “>90”" },
  { "d,t\n1,30\n0,≤5\n", "--bands 5,20", 0, "“≤5” may be exactly 5, which is an edge" },
  { "d,t\n1,30\n0,<5\n0,<=5\n", "--cutoff 5", 0, "“≤5” may be exactly 5, so at this cut-off" },
  { "d,t\n1,2\n0,≥5\n", "--cutoff 5 --direction lower", 0, "“≥5” may be exactly 5" },
  { "d,t\n1,≥5\n0,2\n", "--cutoff >5", 0, "“≥5” may be exactly 5" },
  { "d,t\n1,30\n0,≤5\n", "--cutoff 3", 0, "beyond the detection limit “≤5”" },
  { "d,t\n1,5\n0,≤5\n", "", 0, "“≤5” lies among the measured values" },
  /* Here no warning of a guess follows the one that counts the limits. */
  { "d,t\n1,≥9\n0,<5\n", "--cutoff 9 --bands 5,9", 0, "its number.\nA level that" },
  { "d,t\n1,≤5\n0,9\n", "--cutoff 5 --direction lower --json", 0, "its number.\"\n  ]" },
  { "d,t\n1,9\n0,<5\n0,≤5\n", "--missing t=≤5", 0, "{'used': 2, 'skipped': 1}" },
  { "d,t,u\n1,5,5\n0,6,6\n0,1,7\n", "--compare u --ratio inf", 0, "“t” costs 1 against 2" },
  { "d,t,u\n1,1,0\n1,0,0\n0,0,0\n", "--compare u --ratio inf", 0, "outweighs any number" },
  { "yes,t\nno,a\nyes,b\n", "--truth yes", 1, "by number. (--no-header)" },
  { "d,t\n1,2\n0,1\n", "--missing u=1", 1, "The columns are" },
  { "d,t\n1,2\n0,1\n", "--missing 9", 2, "COLUMN=VALUE" },
  { "d,t\n0,1\n1,2\n2,3\n2,4\n", "--positive 2", 1, "“0” (1 row), “1” (1 row), “2” (2 rows)" },
  { "d,t\n0,1\n1,2\n2,3\n2,4\n", "--positive 2 --others without", 0, "{'used': 4, 'cases': 2}" },
  { "d,t\n0,1\n1,2\n2,3\n2,4\n", "--positive 2 --others skip", 0, "{'used': 3, 'skipped': 1}" },
  { "d,t\na,1\nb,2\nc,3\n", "--positive c --negative a --others skip", 0,
    "{'used': 2, 'cases': 1}" },
  { "d,t\n1,1\n2,2\n", "--others without", 1, "Say which" },
  { "d,t\nyes,2\ny,1\n", "--positive yes", 0, "Has the condition: yes. Has not: y." },
  { "d,t\nflu,2\ncold,1\n", "--positive flu --positive covid", 0, "No row has “covid”" },
  { "d;t\n1;≥ 1000\n1;>1000\n0;1000\n0;< 0,5\n0;0,5\n", "", 0, "t > 1000." },
  { "d,t\n1,<5\n0,5\n0,9\n", "--direction lower", 0, "t < 5." },
  { "d,t\n1,>9\n0,9\n", "--cutoff >9", 0, "{'cutoff_text': '>9', 'counts': {'tp': 1, 'fp': 0}}" },
  { "d,t\n1,9\n0,<5\n0,3\n", "", 0, "“<5” lies among the measured values" },
  { "d;t\n1;1 042\n1;1'100,5\n0;999,5\n", "", 0, "{'auc': 1.0, 'cutoff': 1042}" },
  { "d;t\n1;1.042\n0;999,5\n", "", 0, "{'auc': 1.0, 'cutoff': 1042}" },
  { "d;t\n1;1,042\n1;1,200,300\n0;850\n", "", 0, "{'auc': 1.0, 'cutoff': 1042}" },
  { "d;t\n1;1.042\n0;850\n", "", 1, "could be 1.042 or 1042" },
  { "d;t\n1;1.042\n0;0\n", "--decimal point", 0, "{'cutoff': 1.042}" },
  { "d;t\n1;12.400\n0;6.200\n", "", 0,
    "is read as 12.4. If it has a thousands separator and means 12400" },
  { "d;t\n1;2.5\n0;1\n", "--decimal comma", 1, "does not fit the decimal mark" },
  { "d;t\n1;1 04\n0;2\n", "", 1, "is not a number" },
  { "d,t,n\n1,2,3\n0,1,5\n0,3,0\n1,,4\n", "--count n", 0,
    "{'used': 8, 'skipped': 4, 'auc': 1.0, 'rows': {'total': 4, 'used': 3}}" },
  { "d,t,n\n1,2,1.5\n0,1,5\n", "--count n", 1, "Line 2: “1.5” in column “n” is not a count" },
  { "d,t,n\n1,2,1\n0,1,-5\n", "--count n", 1, "Line 3: “-5” in column “n” is not a count" },
  { "d,t,n\n1,2,1\n0,1,1e18\n", "--count n", 1, "limit of 20 million" },
  { "d;t;n\n1;2;1.000\n0;1;2.000\n", "--count n", 1, "--decimal" },
  { "d;t;n\n1;2;1.000\n0;1;2.000\n", "--count n --decimal comma", 0, "{'used': 3000}" },
  { "d,t\n1,20\n1,5\n0,5\n0,4\n0,19\n0,20\n", "--bands 5,20", 0,
    "{'levels': [{'with': 0, 'without': 1, 'lr': 0}, {'with': 1, 'without': 2, 'lr': 1}, {'with': "
    "1, 'without': 1, 'lr': 2}]}" },
  { "d,t,u\n1,4,4\n1,3,1\n0,2,2\n0,1,3\n0,9,\n", "--compare u", 0,
    "{'used': 4, 'auc': 1.0, 'comparison': {'auc': 0.5, 'difference': 0.5}}" },
  { "d,t,u\n1,red,red\n1,red,blue\n0,blue,blue\n", "--test-positive red --compare u", 0,
    "{'comparison': {'auc': 0.75}}" },
};

static void
test_examples (void)
{
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  for (const Example *example = examples; example < examples + G_N_ELEMENTS (examples); example++) {
    const bool is_json = example->expected[0] == '{';
    g_autofree char *line =
        g_strconcat ("--truth d --score t ", example->options, is_json ? " --json" : "", NULL);
    g_auto (GStrv) options = NULL;

    g_assert_true (g_shell_parse_argv (line, NULL, &options, NULL));
    g_assert_true (g_file_set_contents (path, example->text, -1, NULL));

    g_autofree char *output = run (path, (const char *const *) options, example->status);
    if (is_json) {
      g_autofree char *text = bd_fixture_json (example->expected);
      g_autoptr (json_t) expected = json_loads (text, 0, NULL);

      g_assert_nonnull (expected);
      assert_json (output, expected, example->text);
    } else {
      bd_assert_contains (output, example->expected);
    }
  }
  g_unlink (path);
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/data/examples", test_examples);
  g_test_add_func ("/data/samples", test_samples);
  g_test_add_func ("/data/labels", test_labels);
  return g_test_run ();
}
