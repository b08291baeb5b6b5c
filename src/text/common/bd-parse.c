#include "text/common/bd-parse.h"

#include "text/common/bd-arithmetic.h"
#include "text/common/bd-numeral.h"

#include <errno.h>
#include <glib/gi18n.h>

G_DEFINE_QUARK (bd_parse_error, bd_parse_error)

enum {
  MAX_LENGTH = 100
};

/* How to read a lone separator before three digits, as in 1,500 and 1.500. */
typedef enum {
  LONE_IS_DECIMAL,
  LONE_GROUPS,
  LONE_FOLLOWS_DIALECT,
} LoneSeparator;

typedef struct {
  BdNumberSyntax syntax;
  char ambiguous[8];
  bool out_of_reach;
} Reader;

const char *
bd_kind_rule (BdKind kind)
{
  switch (kind) {
  case BD_KIND_PROBABILITY:
    /* xgettext:no-c-format */
    return _ ("Enter a probability from 0% to 100%, such as 11%, 1 in 1000 or odds of 1:9.");
  case BD_KIND_RATIO:
    return _ ("Enter a ratio of 0 or more, such as 3, 1/4, 3:1 or ∞.");
  case BD_KIND_COUNT:
    return _ ("Enter a whole number of people, from 0 to 1,000,000,000.");
  case BD_KIND_POPULATION:
    return _ ("Enter a whole number of people, from 10 to 1,000,000,000.");
  case BD_KIND_AMOUNT:
    return _ ("Enter a number of 0 or more.");
  case BD_KIND_SIGNED_AMOUNT:
    return _ ("Enter a number; a benefit is a negative cost.");
  case BD_KIND_TEXT:
  case BD_KIND_CHOICE:
    break;
  }
  return _ ("Enter text.");
}

static bool
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

/* Whether an x after @text follows a number, other than the 0 of 0x10, which must not pass for 0.
 */
static bool
x_multiplies (const char *text)
{
  return matches ("[0-9)%] ?$", text) && !matches ("^[-− ]*0$", text);
}

/* Lower case with ASCII digits and signs, and single plain spaces. */
static char *
normalize (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    const gunichar character = g_utf8_get_char (text);

    if (g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT) {
      if (!g_str_has_suffix (plain->str, " "))
        g_string_append_c (plain, ' ');
    } else if (g_unichar_isdigit (character)) {
      g_string_append_c (plain, (char) ('0' + g_unichar_digit_value (character)));
    } else if (g_unichar_tolower (character) == 'x' && x_multiplies (plain->str)) {
      g_string_append_c (plain, '*');
    } else {
      g_string_append_unichar (plain, g_unichar_tolower (character));
    }
  }
  g_string_replace (plain, "−", "-", 0);
  g_string_replace (plain, "×", "*", 0);
  g_string_replace (plain, "÷", "/", 0);
  g_string_replace (plain, "％", "%", 0);
  g_string_replace (plain, "’", "'", 0);
  return g_strstrip (g_string_free (plain, FALSE));
}

static bool
lone_separator_groups (Reader *reader, const char *text, LoneSeparator rule)
{
  const char separator = text[strcspn (text, ".,")];

  if (rule != LONE_FOLLOWS_DIALECT)
    return rule == LONE_GROUPS;
  if (reader->syntax == BD_SYNTAX_WINDOW)
    return separator != *bd_decimal_point ();
  if (separator == ',')
    g_strlcpy (reader->ambiguous, text, sizeof reader->ambiguous);
  return false;
}

/* An unsigned, finite number, or NAN. */
static double
read_decimal (Reader *reader, const char *text, LoneSeparator rule)
{
  g_autoptr (GString) digits = g_string_new (text);
  bool grouped =
      matches ("^[1-9][0-9]{0,2}([., '])[0-9]{3}(\\1[0-9]{3})*((?!\\1)[.,][0-9]+)?$", text);

  if (matches ("^[1-9][0-9]{0,2}[.,][0-9]{3}$", text))
    grouped = lone_separator_groups (reader, text, rule);
  if (grouped)
    g_string_replace (digits, (const char[]){ text[strcspn (text, "., '")], '\0' }, "", 0);
  g_string_replace (digits, ",", ".", 0);
  if (!matches ("^([0-9]+\\.?[0-9]*|\\.[0-9]+)(e[-+]?[0-9]{1,3})?$", digits->str))
    return NAN;

  /* What a double cannot hold must not pass for 0 or infinity. */
  const double number = g_ascii_strtod (digits->str, NULL);
  if (errno != ERANGE)
    return number;
  reader->out_of_reach = true;
  return NAN;
}

/* Reads "A @joint B" into @parts; false if @text has no such joint. */
static bool
read_pair (Reader *reader, const char *text, const char *joint, LoneSeparator rule, double parts[2])
{
  g_autofree char *pattern = g_strdup_printf (" ?(?:%s) ?", joint);
  g_auto (GStrv) pieces = g_regex_split_simple (pattern, text, 0, 0);

  if (pieces == NULL || g_strv_length (pieces) != 2)
    return false;
  parts[0] = read_decimal (reader, pieces[0], rule);
  parts[1] = read_decimal (reader, pieces[1], rule);
  return true;
}

/* Through text, because 8.3 / 100 is not quite the double that 0.083 is. */
static double
tidy (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", number), NULL);
}

static double
from_percentage (double percentage)
{
  return tidy (percentage / 100);
}

static bool
read_proportion (Reader *reader, const char *text, double parts[2])
{
  /* Translators: the words in "1 in 10", "3 per 100" and "11 out of 100", in lower case, with |
   * between them and longer ones first. English is always understood too. */
  g_autofree char *joints =
      g_strconcat (C_ ("proportion", "out of|per|in|of"), "|out of|per|in|of|/", NULL);

  return read_pair (reader, text, joints, LONE_GROUPS, parts);
}

static double
read_probability (Reader *reader, char *text)
{
  double parts[2];

  if (g_str_has_suffix (text, "%")) {
    text[strlen (text) - 1] = '\0';
    return from_percentage (read_decimal (reader, g_strchomp (text), LONE_IS_DECIMAL));
  }
  if (read_proportion (reader, text, parts))
    return parts[0] / parts[1];
  if (read_pair (reader, text, ":", LONE_FOLLOWS_DIALECT, parts))
    return parts[0] / (parts[0] + parts[1]);
  if (reader->syntax == BD_SYNTAX_WINDOW)
    return from_percentage (read_decimal (reader, text, LONE_IS_DECIMAL));
  return read_decimal (reader, text, LONE_FOLLOWS_DIALECT);
}

static double
read_amount (Reader *reader, const char *text)
{
  double parts[2];

  if (read_pair (reader, text, "[/:]", LONE_FOLLOWS_DIALECT, parts))
    return parts[1] > 0 ? parts[0] / parts[1] : NAN;
  return read_decimal (reader, text, LONE_FOLLOWS_DIALECT);
}

static double
read_number (Reader *reader, char *text, BdKind kind)
{
  switch (kind) {
  case BD_KIND_PROBABILITY:
    return read_probability (reader, text);
  case BD_KIND_RATIO:
    return matches ("^(∞|inf|infinity)$", text) ? INFINITY : read_amount (reader, text);
  case BD_KIND_COUNT:
  case BD_KIND_POPULATION:
    return read_decimal (reader, text, LONE_GROUPS);
  case BD_KIND_AMOUNT:
    return read_amount (reader, text);
  case BD_KIND_SIGNED_AMOUNT:
    return *text == '-' ? 0 - read_amount (reader, g_strchug (text + 1))
                        : read_amount (reader, text);
  case BD_KIND_TEXT:
  case BD_KIND_CHOICE:
    break;
  }
  return NAN;
}

static bool
is_readable (const char *text)
{
  return strlen (text) <= MAX_LENGTH && g_utf8_validate (text, -1, NULL);
}

bool
bd_is_bare_number (const char *text)
{
  g_autofree char *plain = is_readable (text) ? normalize (text) : NULL;

  return plain != NULL && matches ("^[-0-9., e]*$", plain);
}

bool
bd_parse_proportion (const char *text, double parts[2])
{
  g_autofree char *plain = is_readable (text) ? normalize (text) : NULL;

  return plain != NULL && read_proportion (&(Reader){ 0 }, plain, parts);
}

double
bd_parse_odds_in_words (const char *text)
{
  g_autofree char *plain = is_readable (text) ? normalize (text) : NULL;
  /* Translators: the word in odds of "1 to 9", in lower case. If there are several, put | between
   * them and longer ones first. English is always understood too. */
  g_autofree char *joints = g_strconcat (C_ ("odds", "to"), "|to", NULL);
  double parts[2];

  if (plain == NULL ||
      !read_pair (&(Reader){ BD_SYNTAX_WINDOW }, plain, joints, LONE_FOLLOWS_DIALECT, parts))
    return NAN;
  return parts[1] > 0 ? parts[0] / parts[1] : NAN;
}

/* Returns the two ends as the second and third of a new list; NULL if @text is no range. The words
 * of all four languages are always understood, and a half-typed one counts. */
static GStrv
split_range (const char *text)
{
  static const char pattern[] = "^(?:(?:from|van|von|del?) )?([0-9.,].*?) ?"
                                "(?:(?<!e)[-–—]|(?<![a-z])(?:tot?|bis|hasta|al?|t$|bi?$|h[ast]*$)"
                                "(?![a-z])) ?(.*)$";
  g_autofree char *plain = is_readable (text) ? normalize (text) : NULL;

  return plain != NULL && strpbrk (plain, "*()") == NULL && matches (pattern, plain)
             ? g_regex_split_simple (pattern, plain, 0, 0)
             : NULL;
}

bool
bd_is_range (const char *text)
{
  g_auto (GStrv) pieces = split_range (text);

  return pieces != NULL;
}

bool
bd_parse_range (const char *text, BdNumberSyntax syntax, BdRange *range)
{
  g_auto (GStrv) pieces = split_range (text);

  if (pieces == NULL || pieces[2] == NULL)
    return false;

  const bool shares_sign = g_str_has_suffix (pieces[2], "%") && bd_is_bare_number (pieces[1]);
  g_autofree char *low = g_strconcat (pieces[1], shares_sign ? "%" : "", NULL);

  return bd_parse_number (low, BD_KIND_PROBABILITY, syntax, &range->low, NULL) &&
         bd_parse_number (pieces[2], BD_KIND_PROBABILITY, syntax, &range->high, NULL) &&
         range->low <= range->high;
}

const char *
bd_range_rule (void)
{
  /* xgettext:no-c-format */
  return _ ("A range needs two probabilities from 0% to 100%, the lower first, such as 10 to 30%.");
}

static double
read_term (const char *digits, bool is_percentage, gpointer reader)
{
  return read_decimal (reader, digits, is_percentage ? LONE_IS_DECIMAL : LONE_FOLLOWS_DIALECT);
}

/* A probability is a fraction, as 1/4 is, unless the sum ends by making a percentage of it. */
static double
read_sum (Reader *reader, const char *text, BdKind kind)
{
  const bool is_probability = kind == BD_KIND_PROBABILITY;

  /* 1-10% must not pass for 90%. */
  if (is_probability && bd_is_range (text))
    return NAN;

  const double total = bd_work_out (text, read_term, reader);
  return is_probability && matches ("\\* ?100$", text) ? from_percentage (total) : tidy (total);
}

bool
bd_is_sum (const char *text)
{
  g_autofree char *plain = normalize (is_readable (text) ? text : "");

  return !isnan (bd_work_out (plain, read_term, &(Reader){ 0 }));
}

static void
name_both_readings (const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 2);

  g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_AMBIGUOUS,
               _ ("%1$s,%2$s could mean %1$s.%2$s or %1$s%2$s. Write the one that you mean."),
               parts[0], parts[1]);
}

bool
bd_parse_number (const char *text, BdKind kind, BdNumberSyntax syntax, double *value,
                 GError **error)
{
  Reader reader = { .syntax = syntax };
  g_autofree char *plain = normalize (is_readable (text) ? text : "?");
  const bool empty = *plain == '\0';
  g_autofree char *whole = g_strdup (plain);
  const double single = read_number (&reader, plain, kind);
  const double number = isnan (single) ? read_sum (&reader, whole, kind) : single;

  if (reader.ambiguous[0] != '\0') {
    name_both_readings (reader.ambiguous, error);
    return false;
  }
  if (bd_kind_allows (kind, number)) {
    *value = number;
    return true;
  }
  if (reader.out_of_reach)
    g_set_error_literal (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
                         _ ("This number is too large or too small to calculate with."));
  else if (isnan (single) && !isnan (number))
    /* Translators: the result of a sum, and a sentence that says what the field takes. */
    g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID, _ ("That comes to %s%s. %s"),
                 bd_reading (kind == BD_KIND_PROBABILITY ? 100 * number : number).text,
                 kind == BD_KIND_PROBABILITY ? "%" : "", bd_kind_rule (kind));
  else if (kind == BD_KIND_PROBABILITY && number > 1 && number <= 100 &&
           syntax == BD_SYNTAX_COMMAND_LINE && bd_is_bare_number (text))
    g_set_error (error, BD_PARSE_ERROR, BD_PARSE_ERROR_INVALID,
                 _ ("A bare number is a fraction from 0 to 1; for a percentage, write %s%%."),
                 plain);
  else
    g_set_error_literal (error, BD_PARSE_ERROR,
                         empty ? BD_PARSE_ERROR_EMPTY : BD_PARSE_ERROR_INVALID,
                         bd_kind_rule (kind));
  return false;
}
