/* The library through the real bayesdecide-cli. */
#include "store/library/bd-library.h"
#include "support/bd-fixtures.h"

/* Returns standard output. Standard error must hold @complaint, or be empty for NULL. */
static char *
run (const char *locale, const char *arguments, const char *complaint)
{
  g_autofree char *program = g_shell_quote (
      g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "bayesdecide-cli", NULL));
  g_autofree char *line = g_strjoin (" ", program, arguments, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", locale, TRUE);
  g_auto (GStrv) argv = NULL;
  g_autofree char *errors = NULL;
  char *output = NULL;
  int status = 0;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (g_get_user_data_dir (), argv, environment, G_SPAWN_DEFAULT, NULL,
                               NULL, &output, &errors, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  if (complaint != NULL)
    bd_assert_contains (errors, complaint);
  else
    g_assert_cmpstr (errors, ==, "");
  return output;
}

static void
assert_prints (const char *arguments, const char *words)
{
  g_autofree char *text = run ("C", arguments, NULL);

  bd_assert_contains (text, words);
}

static void
write_file (const char *name, const char *contents)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = bd_fixture_json (contents);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* Returns a new list of the shipped entries of a @kind, each with that key. */
static json_t *
data_of (const char *kind)
{
  g_autofree char *name = g_strconcat (kind, "s.json", NULL);
  g_autoptr (json_t) data = json_load_file (
      g_test_get_filename (G_TEST_DIST, "..", "data", "library", name, NULL), 0, NULL);
  json_t *entries = json_incref (json_object_get (data, "entries"));

  g_assert_cmpuint (json_array_size (entries), >, 0);
  for (gsize i = 0; i < json_array_size (entries); i++)
    json_object_set_new (json_array_get (entries, i), "kind", json_string (kind));
  return entries;
}

static void
assert_lists (const char *locale, const char *arguments, const json_t *expected)
{
  g_autofree char *text = run (locale, arguments, NULL);
  g_autoptr (json_t) listed = json_loads (text, 0, NULL);

  g_assert_true (json_equal (listed, expected));
}

static void
test_json_is_the_data (void)
{
  g_autoptr (json_t) tests = data_of ("test");
  g_autoptr (json_t) pretests = data_of ("pretest");
  g_autoptr (json_t) scores = data_of ("score");
  g_autoptr (json_t) treatments = data_of ("treatment");

  assert_lists ("C", "library --kind test --json", tests);
  assert_lists ("nl_NL.UTF-8", "library --kind pretest --json", pretests);
  assert_lists ("de_DE.UTF-8", "library --kind score --json", scores);
  assert_lists ("de_DE.UTF-8", "library --kind treatment --json", treatments);
  json_array_extend (tests, pretests);
  assert_lists ("de_DE.UTF-8", "library --json", tests);
}

static void
test_words (void)
{
  assert_prints ("library ÉMBOLISM dimer", "sensitivity 97% (95% interval 96% to 98%)");
  assert_prints ("library dipstick", "66%, as in that study’s setting");
  assert_prints ("library dipstick", "model extracted");
  assert_prints ("library centor --kind score", "4 points: 57%");
  assert_prints ("library sore throat --kind treatment", "Tandan");
  assert_prints ("library mcisaac", "Only entries of another kind");
  assert_prints ("library qqq", "No entry");
  assert_prints ("library qqq --json", "[]");
}

static void
test_own_entries (void)
{
  write_file ("bayesdecide/library.json", "{'format': 1, 'entries': [{'id': 'a', 'condition': "
                                          "'Made-up fever', 'setting': 'Ward', 'pretest': 0.3}]}");
  assert_prints ("library fever", "Made-up fever: Ward [a]\n  30%");
  write_file ("bayesdecide/library.json", "{'format': 3}");

  g_autofree char *text = run ("C", "library perc", "newer BayesDecide");
  bd_assert_contains (text, "PERC rule");
  write_file ("bayesdecide/library.json", "{'format': 1, 'entries': []}");
}

static void
test_report_warns (void)
{
  write_file (
      "case",
      "{'format': 1, 'pretest': 0.1, 'tests': [{'lr_positive': 2, 'lr_negative': 0.5, 'source': "
      "{'id': 'phq2-2'}}, {'lr_positive': 2, 'lr_negative': 0.5, 'source': {'id': 'phq2-3'}}]}");
  assert_prints ("report case --json", "are the same test");
}

int
main (int argc, char **argv)
{
  g_autofree char *home = g_dir_make_tmp ("bayesdecide-test-XXXXXX", NULL);

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/library-command/json-is-the-data", test_json_is_the_data);
  g_test_add_func ("/library-command/words", test_words);
  g_test_add_func ("/library-command/own-entries", test_own_entries);
  g_test_add_func ("/library-command/report-warns", test_report_warns);
  return g_test_run ();
}
