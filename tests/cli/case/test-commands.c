/* The real bayesdecide-cli, run as a script would run it. */
#include "support/bd-fixtures.h"

#include <glib/gstdio.h>

#define DEPRESSION "report --pretest 11% --sensitivity 83% --specificity 0.8"

#define SCORED "data case.bayesdecide --truth ill --score x"

static char *folder;

/* Returns standard output on success and standard error on failure; the other must be empty. */
static char *
run_in (const char *locale, const char *arguments, int expected_status)
{
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "cli", "bayesdecide-cli", NULL);
  g_autofree char *quoted = g_shell_quote (program);
  g_autofree char *line = g_strjoin (" ", quoted, arguments, NULL);
  g_auto (GStrv) environment =
      g_environ_unsetenv (g_environ_setenv (g_get_environ (), "LC_ALL", locale, TRUE), "DISPLAY");
  g_auto (GStrv) argv = NULL;
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status = 0;

  g_test_message ("%s", arguments);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (folder, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               &errors, &status, NULL));
  g_assert_cmpstr (expected_status == 0 ? errors : output, ==, "");
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected_status);
  if (expected_status == 0)
    return g_steal_pointer (&output);
  g_assert_cmpstr (strchr (errors, '\n'), ==, "\n");
  return g_steal_pointer (&errors);
}

static void
assert_prints (const char *arguments, int status, const char *words)
{
  g_autofree char *text = run_in ("C", arguments, status);

  bd_assert_contains (text, words);
}

static void
write_case (const char *text)
{
  g_autofree char *path = g_build_filename (folder, "case.bayesdecide", NULL);
  g_autofree char *json = bd_fixture_json (text);

  g_assert_true (g_file_set_contents (path, json, -1, NULL));
}

/* Python and R can write scores with 17 digits. The lowest case sits on the cut-off. */
static void
test_long_cutoff (void)
{
  write_case ("ill,x\n1,0.12345678901234568\n1,0.9\n0,0.05\n0,0.1\n");
  assert_prints (SCORED, 0, "0.12345678901234568.");
  assert_prints (SCORED " --json", 0, "\"cutoff\": 0.12345678901234568,");
  assert_prints (SCORED " --cutoff 0.12345678901234568", 0, "Found: 2. Missed: 0.");

  write_case ("ill,x\n1,0.6666666666666666\n1,0.9\n0,0.05\n0,0.1\n");
  g_autofree char *in_german = run_in ("de_DE.UTF-8", SCORED, 0);
  bd_assert_contains (in_german, "0,6666666666666666.");
}

static void
test_data (void)
{
  g_autofree char *in_c = NULL;
  g_autofree char *in_german = NULL;

  write_case ("ill;level\nsick;2,5\nsick;1,5\nwell;0,5\nwell;2\n");
#define DATA "data case.bayesdecide --truth ILL --score level --positive sick "
  in_c = run_in ("C", DATA "--ratio 4 --json", 0);
  in_german = run_in ("de_DE.UTF-8", DATA "--ratio 4 --json", 0);
  g_assert_cmpstr (in_c, ==, in_german);
  bd_assert_contains (in_c, "\"auc\": 0.75,");
  bd_assert_contains (in_c, "\"cutoff\": 1.5,");
  assert_prints (DATA "--ratio 0 --json", 0, "\"cutoff\": \"inf\",");
  assert_prints (DATA "--direction lower", 0, "The area is under 0.5");
  assert_prints (DATA "--cutoff 2", 0, "Found: 1. Missed: 1. False alarms: 1. Cleared: 1.");
  assert_prints (DATA "--cutoff 1,500", 1, "--cutoff");
  assert_prints (DATA "--cutoff 1 --ratio 1", 2, "not both");
  assert_prints (DATA "--risk", 1, "case.bayesdecide: Line 2: “2,5”");
  assert_prints (DATA "--encoding Klingon", 1, "--encoding");
  assert_prints ("data case.bayesdecide --truth ill", 1, "--positive");
}

static void
test_report (void)
{
  assert_prints (DEPRESSION, 0, "91 found, 19 missed, 178 false alarms, 712 cleared");
  assert_prints (DEPRESSION " --result negative", 0, "2.6% probability");
  assert_prints (DEPRESSION " --result pending --ratio 3", 0, "The test is worth doing");
  assert_prints (DEPRESSION " --ratio ∞", 0, "Acting has the lower expected cost");
  assert_prints ("report --pretest 1:9 --lr 3 --lr 3 --json", 0, "\"probability\": 0.5,");
  assert_prints ("report --pretest 6% --json", 0, "\"boundary\": 15.6666666666667,");
  assert_prints ("report --pretest 0 --json", 0, "\"boundary\": \"inf\",");
  write_case ("{'format': 1, 'pretest': 0.2, 'condition': 'Ménière', 'cost': []}");
  assert_prints ("report case.bayesdecide", 0, "20% probability of Ménière");
  assert_prints ("report case.bayesdecide --json", 0, "The key “cost” is unknown");
}

static void
test_reference_cases_in_any_locale (void)
{
  g_autoptr (json_t) cases = bd_fixture_reference_cases ();
  g_autofree char *path = g_build_filename (folder, "case.bayesdecide", NULL);
  json_t *reference;
  gsize index;

  json_array_foreach (cases, index, reference) {
    g_assert_no_errno (json_dump_file (json_object_get (reference, "case"), path, 0));

    g_autofree char *plain = run_in ("C", "report case.bayesdecide --json", 0);
    g_autofree char *german = run_in ("de_DE.UTF-8", "report case.bayesdecide --json", 0);
    g_autoptr (json_t) report = json_loads (plain, 0, NULL);

    g_assert_cmpstr (german, ==, plain);
    bd_assert_json_holds (report, json_object_get (reference, "expect"),
                          bd_json_get_string (reference, "about"));
  }
}

static void
test_text_follows_the_locale (void)
{
  g_autofree char *text = run_in ("de_DE.UTF-8", "report --pretest 0.06", 0);

  bd_assert_contains (text, "15,7");
}

static void
test_implied_survey (void)
{
  static const char survey[] = "implied --file case.bayesdecide --column guess --actual 20%";
  g_autofree char *as_json = g_strconcat (survey, " --json", NULL);
  g_autofree char *as_percent = g_strconcat (survey, " --scale percent", NULL);

  /* Odds of 1, 4 and 9 against 1 : 4. */
  write_case ("guess\n0,5\n0,8\n0,9\n");
  assert_prints (survey, 0, "r is 16, with quartiles 10 and 26.");
  write_case ("id,guess\n1,50\n2,\n3,dunno\n4,100%\n");
  assert_prints (as_json, 0, "\"used\": 2,\n  \"skipped\": 2,\n  \"ratio\": \"inf\"");
  write_case ("guess\n0.5\n80\n");
  assert_prints (survey, 1, "--scale percent");
  assert_prints (as_percent, 0, "read as percentages");
  assert_prints ("implied --file case.bayesdecide --stated 1 --actual 0.5", 2, "either");
}

static void
test_slides (void)
{
  g_autofree char *path = g_build_filename (folder, "slides.pdf", NULL);

  write_case ("{'format': 2, 'kind': 'lesson', 'parts': [{'heading': 'One'}]}");
  g_free (run_in ("C", "slides case.bayesdecide --output slides.pdf --aspect 4:3", 0));
  g_assert_cmpint (g_remove (path), ==, 0);
  write_case ("{'format': 2, 'kind': 'Lesson', 'parts': [{'heading': 'One'}]}");
  g_free (run_in ("C", "slides case.bayesdecide --output slides.pdf", 0));
  g_assert_cmpint (g_remove (path), ==, 0);
  write_case ("{'format': 1, 'pretest': 0.1}");
  g_free (run_in ("C", "slides case.bayesdecide --output slides.pdf", 0));
  g_assert_cmpint (g_remove (path), ==, 0);
  assert_prints ("slides case.bayesdecide --output slides.pdf --aspect 1:1", 2, "16:9 or 4:3");
}

static void
test_implied (void)
{
  assert_prints ("implied --stated 50% --actual 6%", 0, "a cost ratio r of 15.7.");
  assert_prints ("implied --stated 50% --actual 20% --json", 0, "\"ratio\": 4.0\n");
  assert_prints ("implied --stated 1 --actual 1", 1, "any cost ratio fits");
  assert_prints ("implied --stated 50%", 2, "--actual");
}

static void
assert_draws (const char *kind, const char *name, const char *signature)
{
  g_autofree char *arguments =
      g_strdup_printf ("figure %s case.bayesdecide --output %s", kind, name);
  g_autofree char *output = run_in ("C", arguments, 0);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *contents = NULL;
  gsize length = 0;

  g_assert_cmpstr (output, ==, "");
  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  g_assert_true (g_str_has_prefix (contents, signature));
  g_assert_cmpuint (length, >, 5000);
  g_assert_no_errno (g_remove (path));
}

static void
test_figures (void)
{
  write_case ("{'format': 1, 'pretest': 0.11, 'tests': [{'sensitivity': 0.83, 'specificity': "
              "0.8}], 'costs': [{'ratio': 3}]}");
  assert_draws ("tree", "out.svg", "<?xml");
  assert_draws ("formula", "out.pdf", "%PDF");
  assert_draws ("gauge", "out.PNG", "\x89PNG");
  assert_draws ("nomogram", "out.svg", "<?xml");
  assert_draws ("cost", "out.svg", "<?xml");
  assert_draws ("people", "out.svg", "<?xml");
  assert_draws ("settings --log", "out.svg", "<?xml");
  assert_prints ("figure tree case.bayesdecide --output out.svg --log", 2, "--log is only for");
  assert_draws ("report", "out.pdf", "%PDF");
  assert_draws ("report --paper Letter", "out.png", "\x89PNG");
  assert_prints ("figure report case.bayesdecide --output out.pdf --paper a3", 2, "a4 or letter");
  assert_prints ("figure tree case.bayesdecide --output out.pdf --paper a4", 2,
                 "only for a report");
  assert_prints ("figure pie case.bayesdecide --output out.svg", 2,
                 "gauge, differential, patient, report.");
  assert_draws ("patient --paper letter --language en", "out.pdf", "%PDF");
  assert_prints ("figure patient case.bayesdecide --output out.pdf --language fr", 2, "nl, de");
  assert_prints ("figure tree case.bayesdecide --output out.pdf --language en", 2, "“patient”");
  assert_prints ("report --pretest 11% --lr 2 --note", 0, "Probability of the condition: 20%.");
  assert_prints ("report --pretest 10-30% --lr 9 --note", 0, "(from 50% to 79%)");
  assert_prints ("report --pretest 11% --note --json", 2, "--json or --note");
  assert_prints ("figure tree case.bayesdecide --output out.png --width 16385", 1,
                 "limit of 16,384");
  assert_prints ("figure tree case.bayesdecide --output nowhere/out.svg", 1,
                 "folder does not exist");
  assert_prints ("figure tree case.bayesdecide --output out.gif", 2, "--output");
  assert_prints ("figure tree case.bayesdecide", 2, "--output");
  assert_prints ("figure pie case.bayesdecide --output out.svg", 2, "Choose from: tree");
}

static void
test_nothing_to_draw (void)
{
  g_autofree char *image = g_build_filename (folder, "n.svg", NULL);

  write_case ("{'format': 1, 'pretest': 0.1, 'costs': [{'ratio': 9}], 'tests': ["
              "{'name': 'Swab', 'sensitivity': 0.9, 'specificity': 0.8}, "
              "{'name': 'Swab', 'sensitivity': 0.9, 'specificity': 0.8}]}");
  assert_prints ("figure plan case.bayesdecide -o n.svg", 1, "cannot be combined");

  write_case ("{'format': 2, 'kind': 'differential', 'diagnoses': [{'pretest': 0.5}]}");
  assert_prints ("figure nomogram case.bayesdecide -o n.svg --diagnosis 1", 1, "test");

  write_case ("{'format': 1, 'pretest': 0.5}");
  assert_prints ("figure plan case.bayesdecide -o n.svg", 1, "this case has none");
  assert_prints ("figure effects case.bayesdecide -o n.svg", 1, "No consideration lists");
  g_assert_false (g_file_test (image, G_FILE_TEST_EXISTS));
  assert_prints ("figure nomogram case.bayesdecide -o n.svg", 0, "");
  assert_prints ("figure cost case.bayesdecide -o n.svg", 0, "");
  g_assert_no_errno (g_remove (image));
}

static void
test_bad_input (void)
{
  g_autoptr (GString) signs = g_string_new ("report --pretest 0.5");

  assert_prints ("report --pretest 83", 1, "write 83%");
  assert_prints ("report --pretest 120%", 1, "--pretest “120%”");
  assert_prints ("report --pretest 0.1 --ratio 1,500", 1, "1.500 or 1500");
  assert_prints ("report --pretest 0 --lr inf --json", 1, "impossible");
  assert_prints ("report absent.bayesdecide", 1, "absent.bayesdecide");
  write_case ("{'format': 1, 'pretest': 11}");
  assert_prints ("report case.bayesdecide", 1,
                 "case.bayesdecide: pretest: This must be a fraction");
  for (int i = 0; i < BD_MAX_TESTS; i++)
    g_string_append (signs, " --lr 1");
  assert_prints (signs->str, 0, "after 50 results");
  assert_prints (g_string_append (signs, " --lr 1")->str, 1, "limit of 50 tests");
}

static void
test_usage (void)
{
  assert_prints ("--help", 0, "implied");
  assert_prints ("report --help", 0, "--pretest");
  assert_prints ("--version", 0, "BayesDecide ");
  assert_prints ("", 2, "Name a command");
  assert_prints ("guess", 2, "not a command");
  assert_prints ("report", 2, "--pretest");
  assert_prints ("report --colour", 2, "--colour");
  assert_prints ("report a b", 2, "Usage");
  assert_prints ("report case.bayesdecide --ratio 3", 2, "either");
  assert_prints ("report --pretest 0.1 --sensitivity 0.9", 2, "--specificity");
  assert_prints (DEPRESSION " --result maybe", 2, "--result");
}

static void
test_data_figures (void)
{
  g_autofree char *path = g_build_filename (folder, "figure.svg", NULL);
  g_autofree char *drawing = NULL;

  write_case ("ill,x\n1,0.9\n0,0.2\n1,0.4\n0,0.5\n");
  assert_prints (SCORED " --figure distribution --output figure.svg", 0, "2 of 4");
  assert_prints (SCORED " --figure decision-curve --risk --output figure.svg", 0, "Net benefit");
  assert_prints (SCORED " --figure roc --output figure.svg --width 640 --json", 0, "\"auc\": 0.75");
  g_assert_true (g_file_get_contents (path, &drawing, NULL, NULL));
  bd_assert_contains (drawing, "viewBox=\"0 0 640 720\"");
  g_assert_no_errno (g_remove (path));

  assert_prints (SCORED " --figure decision-curve --output figure.svg", 2, "--risk");
  assert_prints (SCORED " --figure tree --output figure.svg", 2, "decision-curve");
  assert_prints (SCORED " --figure roc", 2, "--output");
  assert_prints (SCORED " --output figure.svg", 2, "--figure");
  assert_prints (SCORED " --figure roc --output nowhere/figure.svg", 1, "figure.svg");
  assert_prints ("data case.bayesdecide --truth ill --figure roc --output figure.svg", 2,
                 "--score");
}

static void
test_differential (void)
{
  g_autofree char *image = g_build_filename (folder, "d.svg", NULL);

  write_case ("{'format': 2, 'kind': 'differential', 'diagnoses': [{'condition': 'gout', "
              "'pretest': 0.5}, {'pretest': 0.25}]}");
  assert_prints ("report case.bayesdecide", 0, "Likeliest: Gout (50%).");
  assert_prints ("report case.bayesdecide --note", 0, "Something else: 25%.");
  assert_prints ("report case.bayesdecide --json", 0, "\"other\": 0.25");
  assert_prints ("figure differential case.bayesdecide -o d.svg", 0, "");
  assert_prints ("figure report case.bayesdecide -o d.svg", 0, "");
  assert_prints ("figure patient case.bayesdecide -o d.svg --diagnosis 2", 0, "");
  assert_prints ("figure tree case.bayesdecide -o d.svg", 2, "1 (Gout), 2 (Diagnosis 2)");
  assert_prints ("figure differential case.bayesdecide -o d.svg --diagnosis 1", 2, "leave out");
  assert_prints ("figure tree case.bayesdecide -o d.svg --diagnosis 3", 1, "--diagnosis");

  write_case ("{'format': 2, 'kind': 'differential', 'diagnoses': [{'pretest': 0.7}, "
              "{'pretest': 0.5}]}");
  assert_prints ("report case.bayesdecide", 1, "120%");
  assert_prints ("figure differential case.bayesdecide -o d.svg", 1, "\"scaled\": true");

  write_case ("{'format': 1, 'pretest': 0.5}");
  assert_prints ("figure differential case.bayesdecide -o d.svg", 1, "single case");
  g_assert_no_errno (g_remove (image));
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/commands/report", test_report);
  g_test_add_func ("/commands/data", test_data);
  g_test_add_func ("/commands/long-cutoff", test_long_cutoff);
  g_test_add_func ("/commands/data-figures", test_data_figures);
  g_test_add_func ("/commands/reference-cases-in-any-locale", test_reference_cases_in_any_locale);
  g_test_add_func ("/commands/text-follows-the-locale", test_text_follows_the_locale);
  g_test_add_func ("/commands/implied", test_implied);
  g_test_add_func ("/commands/implied-survey", test_implied_survey);
  g_test_add_func ("/commands/slides", test_slides);
  g_test_add_func ("/commands/figures", test_figures);
  g_test_add_func ("/commands/nothing-to-draw", test_nothing_to_draw);
  g_test_add_func ("/commands/differential", test_differential);
  g_test_add_func ("/commands/bad-input", test_bad_input);
  g_test_add_func ("/commands/usage", test_usage);
  folder = g_dir_make_tmp ("bayesdecide-XXXXXX", NULL);

  const int status = g_test_run ();
  g_autofree char *left = g_build_filename (folder, "case.bayesdecide", NULL);

  (void) g_remove (left);
  g_assert_no_errno (g_rmdir (folder));
  return status;
}
