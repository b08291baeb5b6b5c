/* Writing a file that the user named. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Replaces @file whole or not at all, through a symbolic link and keeping its permissions.
 * An error names the file and the cause. */
bool bd_save_bytes (GFile *file, GBytes *contents, GError **error);

/* A new reference to @file if its name ends in one of @suffixes, in any letter case; otherwise a
 * new file with the first added. */
GFile *bd_file_with_suffix (GFile *file, const char *const *suffixes);

/* A token that changes when the file does; NULL if there is no such file. Free with g_free(). */
char *bd_file_etag (GFile *file);

/* The last part of its name, as valid text. Free with g_free(). */
char *bd_file_display_name (GFile *file);
