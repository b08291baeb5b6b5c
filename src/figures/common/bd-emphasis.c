#include "figures/common/bd-emphasis.h"

#include <glib/gi18n.h>
#include <stdbool.h>

static void
mark (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize length)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) (start + length);
  pango_attr_list_insert (list, attribute);
}

static bool
is_number (const char *word, gsize length)
{
  bool has_digit = false;

  for (const char *at = word; at < word + length; at = g_utf8_next_char (at)) {
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      return false;
    has_digit = has_digit || g_ascii_isdigit (*at);
  }
  return has_digit;
}

/* Of any kind, including the no-break spaces. */
static bool
is_space (const char *at)
{
  return g_unichar_isspace (g_utf8_get_char (at));
}

/* A percent sign belongs to its number, even in a language that spaces it. */
static const char *
end_of_word (const char *word)
{
  const char *at = g_utf8_next_char (word);

  if (*word == '(' || is_space (word))
    return at;
  while (*at != '\0' && *at != '(' && (!is_space (at) || *g_utf8_next_char (at) == '%'))
    at = g_utf8_next_char (at);
  return at;
}

/* Whether the number at @word is the one in the user's language's name for an interval. */
static bool
names_interval (const char *text, const char *word)
{
  if (!g_str_has_prefix (word, "95"))
    return false;

  /* xgettext:no-c-format */
  const char *name = _ ("95% interval");
  const gsize lead = strcspn (name, "9");
  /* A first letter may be a capital. */
  const gsize first = lead > 0 ? (gsize) (g_utf8_next_char (name) - name) : 0;

  return (gsize) (word - text) >= lead && g_str_has_prefix (word - lead + first, name + first);
}

/* Whether the @length bytes at @word lie within one of @names, which may have gained a capital. */
static bool
is_in_name (const char *text, const char *word, gsize length, const char *const *names)
{
  for (; names != NULL && *names != NULL; names++) {
    const char *name =
        g_unichar_isalpha (g_utf8_get_char (*names)) ? g_utf8_next_char (*names) : *names;

    for (const char *at = strstr (text, name); at != NULL && at <= word; at = strstr (at + 1, name))
      if (word + length <= at + strlen (name))
        return true;
  }
  return false;
}

PangoAttrList *
bd_unbroken (const char *text)
{
  PangoAttrList *list = pango_attr_list_new ();

  for (const char *at = strpbrk (text, "=-"); at != NULL; at = strpbrk (at + 1, "=-")) {
    const gsize place = (gsize) (at - text);

    if (*at == '=' && place >= 2 && at[-1] == ' ' && strchr ("r*", at[-2]) != NULL &&
        at[1] == ' ' && g_ascii_isdigit (at[2]))
      mark (list, pango_attr_allow_breaks_new (FALSE), place - 2, 5);
    else if (*at == '-' && place >= 1 && g_ascii_isupper (at[-1]) && g_ascii_isalnum (at[1]))
      mark (list, pango_attr_allow_breaks_new (FALSE), place - 1, 3);
  }
  return list;
}

PangoAttrList *
bd_emphasis (const char *text, const char *const *names)
{
  PangoAttrList *list = bd_unbroken (text);
  const char *aside_end = text;

  for (const char *word = text; *word != '\0'; word = end_of_word (word)) {
    gsize length = (gsize) (end_of_word (word) - word);

    /* A shortened name may have lost its closing bracket. */
    if (*word == '(' && word[1 + strcspn (word + 1, "()")] == ')')
      aside_end = strchr (word, ')');
    while (length > 0 && strchr (".,:;)?", word[length - 1]) != NULL)
      length--;
    /* The number of German's "1,9-mal". */
    if (g_ascii_isdigit (*word) && !is_number (word, length))
      length = MIN (length, strcspn (word, "-"));
    if (word >= aside_end && is_number (word, length) && !names_interval (text, word) &&
        !is_in_name (text, word, length, names))
      mark (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), (gsize) (word - text), length);
    else if ((length == 1 && *word == 'r') ||
             (length == 2 && word[1] == '*' && strchr ("rp", *word) != NULL))
      mark (list, pango_attr_style_new (PANGO_STYLE_ITALIC), (gsize) (word - text), 1);
  }
  return list;
}
