#include "store/bd-save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* g_file_replace() would write in place where it cannot make a temporary file, and then a full
 * disk would cost the old contents. */
static bool
replace_local (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  GStatBuf old;
  const bool exists = resolved != NULL && g_stat (resolved, &old) == 0;

  if (exists && (!S_ISREG (old.st_mode) || g_access (resolved, W_OK) != 0)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                         _ ("It is not a file that you may write to."));
    return false;
  }
  if (!g_file_set_contents_full (exists ? resolved : path, g_bytes_get_data (contents, NULL),
                                 (gssize) g_bytes_get_size (contents),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 exists ? (int) (old.st_mode & 0777) : 0666, error))
    return false;
  /* The umask applied to the new file, but not to the one that it replaces. */
  if (exists)
    (void) g_chmod (resolved, old.st_mode & 0777);
  return true;
}

static const char *
cause_of (const GError *error)
{
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC))
    return _ ("The disk is full. Free some space, or choose another place.");
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ACCES) ||
      g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_ROFS))
    return _ (
        "The file or its folder is read-only, or not an ordinary file. Choose another place.");
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return _ ("Its folder does not exist. Choose another place.");
  return error->message;
}

bool
bd_save_bytes (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = g_file_get_parse_name (file);
  const bool saved = g_file_is_native (file)
                         ? replace_local (g_file_peek_path (file), contents, &failure)
                         : g_file_replace_contents (file, g_bytes_get_data (contents, NULL),
                                                    g_bytes_get_size (contents), NULL, FALSE,
                                                    G_FILE_CREATE_NONE, NULL, NULL, &failure);

  if (!saved)
    g_set_error (error, failure->domain, failure->code, _ ("%s could not be written. %s"), name,
                 cause_of (failure));
  return saved;
}

GFile *
bd_file_with_suffix (GFile *file, const char *const *suffixes)
{
  g_autofree char *uri = g_file_get_uri (file);
  const char *dot = strrchr (uri, '.');
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
  g_autofree char *longer = g_strjoin (".", uri, suffixes[0], NULL);

  return g_strv_contains (suffixes, suffix) ? g_object_ref (file) : g_file_new_for_uri (longer);
}

char *
bd_file_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

char *
bd_file_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}
