/* Worksheets through the real bayesdecide-cli. */
#include "support/bd-fixtures.h"
#include "support/bd-pdf.h"

#include <glib/gstdio.h>

/* Standard error must hold @complaint. */
static void
run_in (const char *folder, const char *arguments, const char *name, int expected_status,
        const char *complaint)
{
  g_autofree char *program = g_shell_quote (
      g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "bayesdecide-cli", NULL));
  g_autofree char *line = g_strdup_printf ("%s worksheet %s --output %s", program, arguments, name);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "LC_ALL", "C", TRUE);
  g_auto (GStrv) argv = NULL;
  g_autofree char *errors = NULL;
  int status = 0;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (folder, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                               &errors, &status, NULL));
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, expected_status);
  bd_assert_contains (errors, complaint);
}

/* Deletes the file, and returns its contents or NULL. */
static GBytes *
take (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  GBytes *contents = g_file_load_bytes (file, NULL, NULL, NULL);

  g_file_delete (file, NULL, NULL);
  return contents;
}

static char *
take_text (const char *folder, const char *name)
{
  g_autoptr (GBytes) contents = take (folder, name);

  return g_str_has_suffix (name, ".pdf")
             ? bd_pdf_text (contents, "-raw")
             : g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

static void
put (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* Returns the new contents of @name, or NULL if nothing was written. */
static GBytes *
run (const char *arguments, const char *name, int expected_status, const char *complaint)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  run_in (folder, arguments, name, expected_status, complaint);

  GBytes *contents = take (folder, name);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  return contents;
}

static void
test_key (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  run_in (folder, "--seed 87654321 --count 2 --edition 2 --key separate", "a.pdf", 0, "");
  g_autofree char *problems = take_text (folder, "a.pdf");
  g_autofree char *key = take_text (folder, "a-key.pdf");
  bd_assert_contains (problems, "Name");
  g_assert_null (strstr (problems, "87654321"));
  g_assert_null (strstr (problems, "Answer key"));
  bd_assert_contains (key, "Seed 87654321, edition 2");

  run_in (folder, "--seed 87654321 --count 2 --edition 2 --key none", "a.pdf", 0, "");
  g_autofree char *alone = take_text (folder, "a.pdf");
  g_assert_cmpstr (alone, ==, problems);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_both_or_neither (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *in_the_way = g_build_filename (folder, "a-key.pdf", NULL);

  g_mkdir (in_the_way, 0700);
  run_in (folder, "--seed 1 --count 1 --key separate", "a.pdf", 1, "a-key.pdf");
  g_assert_null (take (folder, "a.pdf"));

  g_autofree char *main_file = g_build_filename (folder, "a.pdf", NULL);
  g_rename (in_the_way, main_file);
  run_in (folder, "--seed 1 --count 1 --key separate", "a.pdf", 1, "a.pdf");
  g_assert_null (take (folder, "a-key.pdf"));

  put (folder, "a-key.pdf", "old");
  run_in (folder, "--seed 1 --count 1 --key separate", "a.pdf", 1, "a.pdf");
  g_autoptr (GBytes) old = take (folder, "a-key.pdf");
  g_assert_cmpmem (g_bytes_get_data (old, NULL), g_bytes_get_size (old), "old", 3);
  g_rmdir (main_file);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_lesson (void)
{
  static const char *const names[] = { "a.pdf", "a.xml" };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *filler = g_strnfill (4900, 'W');
  g_autofree char *members = g_strdup_printf (
      "{'format': 2, 'kind': 'lesson', 'parts': [{'text': 'Words'}, "
      "{'case': {'format': 1, 'pretest': 0.5}}, "
      "{'text': 'Tired %s at last', 'speaker_notes': 'Secret', 'case': {'format': 1, "
      "'pretest': 0.11, 'tests': [{'sensitivity': 0.83, 'specificity': 0.8, "
      "'result': 'positive'}]}}]}",
      filler);
  g_autofree char *lesson = bd_fixture_json (members);

  put (folder, "lesson", lesson);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    run_in (folder, "--lesson lesson", names[i], 0, "bayesdecide-cli: Part 2 is left out");

    g_autofree char *text = take_text (folder, names[i]);
    bd_assert_contains (text, "Tired");
    bd_assert_contains (text, "last");
    bd_assert_contains (text, "34%");
    g_assert_null (strstr (text, "Secret"));
  }
  put (folder, "lesson", "{\"format\": 2, \"kind\": \"lesson\", \"parts\": [{\"text\": \"A\"}]}");
  run_in (folder, "--lesson lesson", "a.pdf", 1, "No part has a case");
  g_bytes_unref (take (folder, "lesson"));
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_written (void)
{
  g_autoptr (GBytes) pdf = run ("--seed 999999999 --count 3 --paper letter", "a.pdf", 0, "");
  g_autoptr (GBytes) first = run ("--seed 7 --count 1", "a.png", 0, "");
  g_autoptr (GBytes) again = run ("--seed 7 --count 1 --level 1", "a.png", 0, "");
  g_autoptr (GBytes) harder = run ("--seed 7 --count 1 --level 6", "a.png", 0, "");

  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 5, "%PDF-", 5);
  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, harder));
}

static void
test_refused (void)
{
  g_assert_null (run ("--seed 1 --count 1 --key maybe", "a.pdf", 2, "--key"));
  g_assert_null (run ("--seed 1 --count 1 --key none", "a.xml", 2, "Moodle"));
  g_assert_null (run ("--seed 1 --count 1 --edition 3", "a.pdf", 1, "--edition"));
  g_assert_null (run ("--seed 1 --lesson a", "a.pdf", 2, "--lesson"));
  g_assert_null (run ("--seed 1", "a.pdf", 2, "--count"));
  g_assert_null (run ("--seed 1 --count 2", "a.doc", 2, ".pdf"));
  g_assert_null (run ("--seed 1 --count 101", "a.pdf", 1, "limit of 100"));
  g_assert_null (run ("--seed 1 --count 0", "a.pdf", 1, "--count"));
  g_assert_null (run ("--seed abc --count 1", "a.pdf", 1, "--seed"));
  g_assert_null (run ("--seed 1 --count 1 --level 7", "a.pdf", 1, "--level"));
  g_assert_null (run ("--seed 1 --count 1", "nowhere/a.pdf", 1, "folder does not exist"));
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/worksheet/written", test_written);
  g_test_add_func ("/worksheet/refused", test_refused);
  g_test_add_func ("/worksheet/key", test_key);
  g_test_add_func ("/worksheet/both-or-neither", test_both_or_neither);
  g_test_add_func ("/worksheet/lesson", test_lesson);
  return g_test_run ();
}
