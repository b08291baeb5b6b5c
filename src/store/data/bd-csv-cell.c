#include "store/data/bd-csv-cell.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"
#define MINUS_SIGN "\xe2\x88\x92"

enum {
  LONGEST_NUMBER = 64
};

static gsize
space_at (const char *text, gsize length)
{
  if (length >= 1 && g_ascii_isspace (*text))
    return 1;
  return length >= 2 && memcmp (text, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

const char *
bd_cell_trim (const char *text, gsize *length)
{
  for (gsize space; (space = space_at (text, *length)) > 0; *length -= space)
    text += space;
  while (*length > 0) {
    if (g_ascii_isspace (text[*length - 1]))
      *length -= 1;
    else if (*length >= 2 && space_at (text + *length - 2, 2) == 2)
      *length -= 2;
    else
      break;
  }
  return text;
}

bool
bd_cell_is_missing (const char *text)
{
  return *text == '\0' || (!g_ascii_isdigit (*text) && (g_ascii_strcasecmp (text, "NA") == 0 ||
                                                        g_ascii_strcasecmp (text, "N/A") == 0 ||
                                                        g_ascii_strcasecmp (text, "#N/A") == 0));
}

bool
bd_cell_is_marker (const char *text)
{
  static const char *const markers[] = { "?",     ".",      "NaN",   "NULL",    "<NA>",
                                         "\\N",   "#NULL!", "#NUM!", "#DIV/0!", "#VALUE!",
                                         "#REF!", "#NAME?", "#NV",   "#N/B",    "#N/D" };

  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++)
    if (g_ascii_strcasecmp (text, markers[i]) == 0)
      return true;
  return text[0] == '.' && g_ascii_islower (text[1]) && text[2] == '\0';
}

static BdSpelling
read_word (const char *text, double *value)
{
  static const char *const words[] = { "no", "yes", "false", "true", "negative", "positive" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0) {
      *value = (double) (i % 2);
      return BD_SPELT_WORD;
    }
  return BD_SPELT_OTHERWISE;
}

static gsize
count_digits (const char *text)
{
  gsize count = 0;

  while (g_ascii_isdigit (text[count]))
    count++;
  return count;
}

/* @digits has no sign, and its mark, if any, follows the @whole digits. NAN if it is no number. */
static double
read_number (const char *digits, gsize whole)
{
  char plain[LONGEST_NUMBER];
  char *end;

  if (g_strlcpy (plain, digits, sizeof plain) >= sizeof plain ||
      g_ascii_tolower (plain[whole]) == 'x')
    return NAN;
  if (plain[whole] == ',')
    plain[whole] = '.';

  const double size = g_ascii_strtod (plain, &end);
  return *end == '\0' ? size : NAN;
}

/* The same for @whole digits, a mark and @decimals more, and nothing else. Both sides of the
 * division are exact, so that it rounds as strtod() does. */
static double
read_short_number (const char *digits, gsize whole, gsize decimals)
{
  guint64 all = 0;
  double scale = 1;

  for (gsize i = 0; i < whole; i++)
    all = 10 * all + (guint64) (digits[i] - '0');
  for (gsize i = 1; i <= decimals; i++) {
    all = 10 * all + (guint64) (digits[whole + i] - '0');
    scale *= 10;
  }
  return (double) all / scale;
}

static gsize
sign_at (const char *text)
{
  if (*text == '-' || *text == '+')
    return 1;
  return *text == *MINUS_SIGN && g_str_has_prefix (text, MINUS_SIGN) ? strlen (MINUS_SIGN) : 0;
}

BdSpelling
bd_cell_read (const char *text, double *value)
{
  const gsize sign = sign_at (text);
  const char *digits = text + sign;
  const gsize whole = count_digits (digits);
  const char mark = digits[whole];
  const bool has_mark = mark == '.' || mark == ',';
  const gsize decimals = has_mark ? count_digits (digits + whole + 1) : 0;

  if (whole + decimals == 0)
    return read_word (text, value);

  const bool is_short = FLT_EVAL_METHOD == 0 && whole + decimals <= DBL_DIG &&
                        digits[whole + has_mark + decimals] == '\0';
  const double size =
      is_short ? read_short_number (digits, whole, decimals) : read_number (digits, whole);
  if (!isfinite (size))
    return BD_SPELT_OTHERWISE;
  /* Adding 0 turns −0 into 0. */
  *value = size * (sign > 0 && *text != '+' ? -1 : 1) + 0.0;
  if (!has_mark)
    return BD_SPELT_WHOLE;
  if (whole >= 1 && whole <= 3 && *digits != '0' && decimals == 3 && digits[whole + 4] == '\0')
    return mark == '.' ? BD_SPELT_POINT_OR_THOUSANDS : BD_SPELT_COMMA_OR_THOUSANDS;
  return mark == '.' ? BD_SPELT_POINT : BD_SPELT_COMMA;
}

/* The length of the first of @prefixes that @text starts with, or 0. */
static gsize
prefix_at (const char *text, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (g_str_has_prefix (text, *prefixes))
      return strlen (*prefixes);
  return 0;
}

/* Up to three digits, groups of three after one kind of separator, and perhaps decimals. */
static BdSpelling
read_thousands (const char *text, double *value)
{
  static const char *const separators[] = { ".",      ",",      " ", "'", "’", NO_BREAK_SPACE,
                                            "\u202f", "\u2009", NULL };
  const char *digits = text + sign_at (text);
  const gsize leading = count_digits (digits);
  const char *separator = digits + leading;
  const gsize width = prefix_at (separator, separators);
  const char *rest = separator;
  char plain[LONGEST_NUMBER];
  gsize length = (gsize) (separator - text);

  if (leading < 1 || leading > 3 || *digits == '0' || width == 0 || strlen (text) >= sizeof plain)
    return BD_SPELT_OTHERWISE;
  memcpy (plain, text, length);
  for (; strncmp (rest, separator, width) == 0 && count_digits (rest + width) == 3;
       rest += width + 3) {
    memcpy (plain + length, rest + width, 3);
    length += 3;
  }

  const bool has_decimals = (*rest == '.' || *rest == ',') && *rest != *separator;
  if (rest == separator || rest[has_decimals ? 1 + count_digits (rest + 1) : 0] != '\0')
    return BD_SPELT_OTHERWISE;
  g_strlcpy (plain + length, rest, sizeof plain - length);
  bd_cell_read (plain, value);
  if (*rest == '.' || *separator == ',')
    return BD_SPELT_POINT;
  return *rest == ',' || *separator == '.' ? BD_SPELT_COMMA : BD_SPELT_WHOLE;
}

BdSpelling
bd_cell_read_number (const char *text, BdDecimal decimal, double *value)
{
  const BdSpelling spelling = bd_cell_read (text, value);

  if (!bd_spelling_is_number (spelling) ||
      (spelling == BD_SPELT_POINT_OR_THOUSANDS && decimal == BD_DECIMAL_COMMA) ||
      (spelling == BD_SPELT_COMMA_OR_THOUSANDS && decimal == BD_DECIMAL_POINT))
    return read_thousands (text, value);
  return spelling;
}

BdSpelling
bd_cell_read_limit (const char *text, BdDecimal decimal, BdLimit *limit)
{
  const gsize below = prefix_at (text, (const char *const[]){ "<=", "<", "≤", NULL });
  const gsize above = prefix_at (text, (const char *const[]){ ">=", ">", "≥", NULL });
  gsize length = strlen (text + below + above);

  if (below + above == 0)
    return BD_SPELT_OTHERWISE;
  *limit = (BdLimit){ .number = NAN, .above = above > 0, .or_equal = below + above > 1 };

  const BdSpelling spelling =
      bd_cell_read_number (bd_cell_trim (text + below + above, &length), decimal, &limit->number);
  return bd_spelling_is_number (spelling) && isfinite (bd_limit_score (*limit))
             ? spelling
             : BD_SPELT_OTHERWISE;
}

BdSpelling
bd_cell_read_cutoff (const char *text, GStrv grades, BdDecimal decimal, double *cutoff)
{
  BdLimit limit;

  if (g_str_equal (text, "inf") || g_str_equal (text, "∞")) {
    *cutoff = INFINITY;
    return BD_SPELT_WHOLE;
  }
  for (guint i = 0; i < bd_values_count (grades); i++)
    if (g_ascii_strcasecmp (grades[i], text) == 0) {
      *cutoff = i + 1;
      return BD_SPELT_WHOLE;
    }

  const BdSpelling spelling = bd_cell_read_limit (text, decimal, &limit);
  if (!bd_spelling_is_number (spelling))
    return bd_cell_read_number (text, decimal, cutoff);
  *cutoff = bd_limit_score (limit);
  return spelling;
}

char *
bd_cell_value_key (const char *text)
{
  double value;

  /* Only a number with a mark is respelt, so that codes such as 01 and 001 stay apart. */
  const BdSpelling spelling = bd_cell_read (text, &value);
  if (bd_spelling_is_number (spelling) && spelling != BD_SPELT_WHOLE)
    return g_ascii_formatd (g_malloc (G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.15g",
                            value);
  return bd_label_key (text);
}
