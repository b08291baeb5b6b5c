#include "text/bd-names.h"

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
static BdName
isolated (BdName name)
{
  BdName marked = name;

  for (const char *at = name.text; *at != '\0'; at = g_utf8_next_char (at))
    if (runs_right_to_left (g_utf8_get_char (at))) {
      g_snprintf (marked.text, sizeof marked.text, "%s%s%s", FIRST_STRONG_ISOLATE, name.text,
                  POP_ISOLATE);
      break;
    }
  return marked;
}

BdName
bd_name (const char *text, const char *fallback)
{
  BdName name = { "" };
  gsize length = 0;

  if (bd_is_blank (text))
    text = fallback;
  for (int i = 0; *text != '\0' && i < BD_NAME_CHARACTERS; i++, text = g_utf8_next_char (text)) {
    const gunichar character = g_utf8_get_char (text);
    const bool breaks = g_unichar_iscntrl (character) || character == 0x2028 || character == 0x2029;

    length += (gsize) g_unichar_to_utf8 (breaks ? ' ' : character, name.text + length);
  }
  g_strstrip (name.text);
  if (!bd_is_blank (text))
    g_strlcat (name.text, "…", sizeof name.text);
  return isolated (name);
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

BdName
bd_condition_name (const BdCase *source)
{
  return bd_name (source->condition, _ ("the condition"));
}

BdName
bd_action_name (const BdCase *source)
{
  return bd_name (source->action, _ ("acting"));
}

BdName
bd_test_name (const BdCase *source, guint index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("test %u"), index + 1);

  return bd_name (bd_case_test (source, index)->name,
                  source->tests->len > 1 ? numbered : _ ("test"));
}

BdName
bd_cost_name (const BdCase *source, guint index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("Consideration %u"), index + 1);

  return bd_name (bd_case_cost (source, index)->name, numbered);
}

BdName
bd_setting_name (const BdCase *source, guint index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("Setting %u"), index + 1);

  return bd_name (bd_case_setting (source, index)->name, numbered);
}

BdName
bd_result_name (const BdTest *test, int result)
{
  if (result == BD_PENDING)
    return bd_name (NULL, _ ("not done"));
  if (bd_test_is_binary (test))
    return bd_name (NULL, result == BD_POSITIVE ? _ ("positive") : _ ("negative"));

  g_autofree char *numbered = g_strdup_printf (_ ("Level %d"), result + 1);
  return bd_name (bd_test_level (test, (guint) result)->name, numbered);
}

BdName
bd_case_name (const BdCase *source)
{
  if (!bd_is_blank (source->title))
    return bd_name (source->title, "");
  return bd_capitalized (bd_name (source->condition, _ ("New case")).text);
}

BdName
bd_verdict_name (const BdCase *source, BdVerdict verdict)
{
  switch (verdict) {
  case BD_VERDICT_WAIT:
    return bd_name (NULL, _ ("waiting"));
  case BD_VERDICT_TEST:
    return bd_name (NULL, _ ("testing first"));
  case BD_VERDICT_ACT:
    return bd_action_name (source);
  case BD_VERDICT_TIE:
    return bd_name (NULL, _ ("a toss-up"));
  case BD_VERDICT_NONE:
  case BD_VERDICT_OPEN:
  case BD_VERDICT_SPLIT:
    break;
  }
  return bd_name (NULL, _ ("undecided"));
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
