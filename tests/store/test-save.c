/* Writing files without losing anything. */
#include "store/bd-save.h"
#include "support/bd-fixtures.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *folder;

static bool
save (const char *path, const char *text, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return bd_save_bytes (file, bytes, error);
}

static guint
mode_of (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status.st_mode & 0777;
}

static void
test_links_and_permissions_stay (void)
{
  g_autofree char *target = g_build_filename (folder, "target", NULL);
  g_autofree char *link = g_build_filename (folder, "link", NULL);
  g_autofree char *text = NULL;

  g_assert_true (save (target, "old", NULL));
  g_assert_no_errno (g_chmod (target, 0660));
  g_assert_no_errno (symlink (target, link));
  g_assert_true (save (link, "new", NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_get_contents (target, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "new");
  g_assert_cmpuint (mode_of (target), ==, 0660);
  g_assert_no_errno (g_remove (link));
  g_assert_no_errno (g_remove (target));
}

static void
test_failures_name_file_and_cause (void)
{
  g_autofree char *lost = g_build_filename (folder, "nowhere", "case", NULL);
  g_autoptr (GError) missing = NULL;
  g_autoptr (GError) directory = NULL;

  g_assert_false (save (lost, "text", &missing));
  bd_assert_contains (missing->message,
                      "nowhere/case could not be written. Its folder does not exist.");
  g_assert_false (save (folder, "text", &directory));
  bd_assert_contains (directory->message, "not an ordinary file");
}

static void
test_own_files_are_private (void)
{
  g_autofree char *parent = g_build_filename (folder, "drafts", NULL);
  g_autofree char *path = g_build_filename (parent, "draft", NULL);
  g_autoptr (json_t) empty = json_object ();

  g_assert_true (bd_json_save_private (empty, path, NULL));
  g_assert_cmpuint (mode_of (parent), ==, 0700);
  g_assert_cmpuint (mode_of (path), ==, 0600);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (parent));
}

static void
test_suffix (void)
{
  static const char *const names[][2] = { { "a", "a.pdf" },
                                          { "a.PNG", "a.PNG" },
                                          { "a.b", "a.b.pdf" } };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GFile) typed = g_file_new_for_path (names[i][0]);
    g_autoptr (GFile) file =
        bd_file_with_suffix (typed, (const char *const[]){ "pdf", "png", NULL });
    g_autofree char *name = g_file_get_basename (file);

    g_assert_cmpstr (name, ==, names[i][1]);
  }
}

int
main (int argc, char **argv)
{
  bd_fixture_init (&argc, &argv);
  g_test_add_func ("/save/links-and-permissions-stay", test_links_and_permissions_stay);
  g_test_add_func ("/save/failures-name-file-and-cause", test_failures_name_file_and_cause);
  g_test_add_func ("/save/own-files-are-private", test_own_files_are_private);
  g_test_add_func ("/save/suffix", test_suffix);
  folder = g_dir_make_tmp ("bayesdecide-XXXXXX", NULL);

  const int status = g_test_run ();

  /* This also shows that no temporary file was left behind. */
  g_assert_no_errno (g_rmdir (folder));
  return status;
}
