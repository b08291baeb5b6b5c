/* The user's own words as they go into sentences: one line, of bounded length, never empty.
 * Like a numeral, a name is returned by value. */
#pragma once

#include "core/common/bd-kind.h"

enum {
  BD_NAME_CHARACTERS = 60
};

typedef struct {
  char text[BD_NAME_CHARACTERS * 4 + 24];
} BdName;

/* A long name is shortened by whole words. */
BdName bd_name (const char *text, const char *fallback);

/* The whole of @text, which may be NULL, without control characters; the second keeps line ends and
 * tabs. Free with g_free(). */
char *bd_one_line (const char *text);
char *bd_plain_lines (const char *text);

/* For the start of a sentence. Leaves words such as eGFR alone. */
BdName bd_capitalized (const char *text);

/* The reverse, for a heading that holds no one's name. */
BdName bd_in_mid_sentence (const char *text);

bool bd_name_is_too_long (const char *line);

/* Equal for labels that differ only in letter case or spacing. Free with g_free(). */
char *bd_label_key (const char *text);

/* Appends to @text, after a space unless it is the first sentence on its line. */
void bd_say (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for @sentences, which it frees and which may be NULL. */
void bd_say_take (GString *text, char *sentences);

/* Appends @item to @list, after @separator unless it is the first. */
void bd_append_item (GString *list, const char *separator, const char *item);

const char *bd_disclaimer (void);

/* Whether @link is an http or https address, the only kind that is ever opened. */
bool bd_is_web_link (const char *link);
