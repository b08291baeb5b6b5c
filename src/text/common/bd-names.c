#include "text/common/bd-names.h"

#include <glib/gi18n.h>

/* NOLINTNEXTLINE(misc-misleading-bidirectional): it is closed where it is used. */
#define FIRST_STRONG_ISOLATE "\xe2\x81\xa8"
#define POP_ISOLATE "\xe2\x81\xa9"

static bool
runs_right_to_left (gunichar character)
{
  return (character >= 0x0590 && character <= 0x08ff) ||
         (character >= 0xfb1d && character <= 0xfdff) ||
         (character >= 0xfe70 && character <= 0xfefc) || character == 0x202b || character == 0x202e;
}

/* Without the isolating marks, a name in Hebrew or Arabic would turn the number after it around. */
static char *
isolated (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (runs_right_to_left (g_utf8_get_char (at)))
      return g_strconcat (FIRST_STRONG_ISOLATE, text, POP_ISOLATE, NULL);
  return g_strdup (text);
}

/* @kept lists the control characters that stay. The others become spaces. */
static char *
without_controls (const char *text, const char *kept)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);
    const bool breaks = g_unichar_iscntrl (character) || character == 0x2028 || character == 0x2029;

    if (at[0] != '\r' || at[1] != '\n')
      g_string_append_unichar (plain, breaks && strchr (kept, *at) == NULL ? ' ' : character);
  }
  return g_string_free (plain, FALSE);
}

static char *
flattened (const char *text)
{
  return g_strstrip (without_controls (text, ""));
}

char *
bd_one_line (const char *text)
{
  g_autofree char *line = flattened (text);

  return isolated (line);
}

char *
bd_plain_lines (const char *text)
{
  return without_controls (text, "\n\t");
}

bool
bd_name_is_too_long (const char *line)
{
  return g_utf8_strlen (line, -1) > BD_NAME_CHARACTERS;
}

/* Ends after a whole word and outside brackets, unless that would leave too little. */
static char *
shortened (const char *line)
{
  const char *shortest = g_utf8_offset_to_pointer (line, BD_NAME_CHARACTERS / 4);
  const char *end = g_utf8_offset_to_pointer (line, BD_NAME_CHARACTERS);
  const char *space = g_strrstr_len (shortest, end + 1 - shortest, " ");

  if (space != NULL)
    end = space;

  const char *bracket = g_strrstr_len (shortest, end - shortest, "(");
  if (bracket != NULL && memchr (bracket, ')', (gsize) (end - bracket)) == NULL)
    end = bracket;
  while (end > shortest && strchr (" ,;:", end[-1]) != NULL)
    end--;
  return g_strdup_printf ("%.*s…", (int) (end - line), line);
}

BdName
bd_name (const char *text, const char *fallback)
{
  g_autofree char *own = flattened (text);
  const char *line = *own != '\0' ? own : fallback;
  g_autofree char *fitting = bd_name_is_too_long (line) ? shortened (line) : g_strdup (line);
  g_autofree char *marked = isolated (fitting);
  BdName name;

  g_strlcpy (name.text, marked, sizeof name.text);
  return name;
}

static BdName
with_first_letter (const char *text, gunichar (*change) (gunichar))
{
  BdName name = { "" };

  if (*text != '\0' && !g_unichar_isupper (g_utf8_get_char (g_utf8_next_char (text)))) {
    g_unichar_to_utf8 (change (g_utf8_get_char (text)), name.text);
    text = g_utf8_next_char (text);
  }
  g_strlcat (name.text, text, sizeof name.text);
  return name;
}

BdName
bd_capitalized (const char *text)
{
  return with_first_letter (text, g_unichar_totitle);
}

BdName
bd_in_mid_sentence (const char *text)
{
  /* Translators: "yes" if, as in German, nouns keep their capital in mid-sentence; otherwise "no".
   * Leave the word in English. */
  const bool keeps_capitals = g_str_equal (C_ ("nouns keep their capital", "no"), "yes");

  return with_first_letter (text, keeps_capitals ? g_unichar_totitle : g_unichar_tolower);
}

void
bd_say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

void
bd_say_take (GString *text, char *sentences)
{
  if (sentences != NULL)
    bd_say (text, "%s", sentences);
  g_free (sentences);
}

void
bd_append_item (GString *list, const char *separator, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
}

const char *
bd_disclaimer (void)
{
  return _ ("BayesDecide is a calculation and teaching aid, not a medical device.");
}

char *
bd_label_key (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE);
  g_autofree char *folded = g_utf8_casefold (normal, -1);
  GString *key = g_string_new (NULL);

  for (const char *at = g_strstrip (folded); *at != '\0'; at++)
    if (!g_ascii_isspace (*at) || !g_ascii_isspace (at[1]))
      g_string_append_c (key, g_ascii_isspace (*at) ? ' ' : *at);
  return g_string_free (key, FALSE);
}

bool
bd_is_web_link (const char *link)
{
  g_autoptr (GUri) uri = link != NULL ? g_uri_parse (link, G_URI_FLAGS_ENCODED, NULL) : NULL;

  return uri != NULL && !bd_is_blank (g_uri_get_host (uri)) &&
         g_strv_contains ((const char *const[]){ "http", "https", NULL }, g_uri_get_scheme (uri));
}
