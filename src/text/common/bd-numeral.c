#include "text/common/bd-numeral.h"

#include "core/common/bd-odds.h"

#include <glib/gi18n.h>
#include <locale.h>

#define SMALLEST_PERCENTAGE 1e-6
#define LARGEST_PERCENTAGE 99.999999
#define LARGEST_ENTERED_PROBABILITY 0.999999999999999
#define SMALLEST_RATIO 1e-9
#define LARGEST_RATIO 1e12

enum {
  MAX_EXTRA_DIGITS = 10,
  TYPED_DIGITS = 5
};

static BdNumeral numeral (const char *format, ...) G_GNUC_PRINTF (1, 2);

static BdNumeral
numeral (const char *format, ...)
{
  BdNumeral result;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (result.text, sizeof result.text, format, arguments);
  va_end (arguments);
  return result;
}

const char *
bd_decimal_point (void)
{
  return localeconv ()->decimal_point;
}

/* The C locale groups nothing, but 10000000 people are hard to read in any locale. */
static const char *
group_separator (void)
{
  const char *separator = localeconv ()->thousands_sep;

  if (*separator != '\0')
    return separator;
  return g_str_equal (bd_decimal_point (), ".") ? "," : "\u202f";
}

static double
round_to (double value, int decimals)
{
  const double scale = pow (10, decimals);

  return copysign (bd_round (fabs (value) * scale) / scale, value);
}

static int
decimals_for (double value, int significant)
{
  return value == 0 ? 0 : MAX (0, significant - 1 - (int) floor (log10 (fabs (value)) + 1e-12));
}

static BdNumeral
spell (double value, int decimals, bool trim, const char *separator)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const double rounded = round_to (value, decimals);
  char format[16];
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (digits, sizeof digits, format, fabs (rounded));

  const gsize whole = strcspn (digits, ".");
  gsize length = strlen (digits);

  while (trim && length > whole && (digits[length - 1] == '0' || digits[length - 1] == '.'))
    length--;
  if (rounded < 0)
    g_string_append (text, "−");
  for (gsize i = 0; i < length; i++) {
    if (i > 0 && i < whole && (whole - i) % 3 == 0)
      g_string_append (text, separator);
    if (i == whole)
      g_string_append (text, bd_decimal_point ());
    else
      g_string_append_c (text, digits[i]);
  }
  return numeral ("%s", text->str);
}

static BdNumeral
trimmed (double value, int decimals)
{
  return spell (value, decimals, true, group_separator ());
}

static bool
looks_typed (double value)
{
  return fabs (round_to (value, decimals_for (value, TYPED_DIGITS)) - value) <=
         1e-12 * fabs (value);
}

static BdNumeral
with_percent_sign (const char *prefix, double percentage, int decimals)
{
  /* Translators: a percentage. Add a no-break space before %% if your language has one. */
  return numeral ("%s%s", prefix, numeral (_ ("%s%%"), trimmed (percentage, decimals).text).text);
}

static int
percent_decimals (double percentage)
{
  return percentage > 99 ? decimals_for (100 - percentage, 1) : decimals_for (percentage, 2);
}

static BdNumeral
percent_finer (double probability, int extra_digits)
{
  const double percentage = 100 * probability;

  if (isnan (probability))
    return numeral ("–");
  if (probability > 0 && percentage < SMALLEST_PERCENTAGE)
    return with_percent_sign ("<\u00a0", SMALLEST_PERCENTAGE, 6);
  if (probability < 1 && percentage > LARGEST_PERCENTAGE)
    return with_percent_sign (">\u00a0", LARGEST_PERCENTAGE, 6);
  return with_percent_sign ("", percentage, percent_decimals (percentage) + extra_digits);
}

bool
bd_numeral_is_bound (BdNumeral written)
{
  return written.text[0] == '<' || written.text[0] == '>';
}

BdNumeral
bd_after_sign (const char *sign, BdNumeral written)
{
  return bd_numeral_is_bound (written) ? written : numeral ("%s %s", sign, written.text);
}

BdNumeral
bd_percent (double probability)
{
  return percent_finer (probability, 0);
}

static int
digits_apart (double a, double b, int (*decimals_of) (double))
{
  int extra = 0;

  if (!isfinite (a) || !isfinite (b) || bd_ties (a, b) || fmax (a, b) > 2 * fmin (a, b) ||
      a < SMALLEST_RATIO)
    return 0;
  while (extra < MAX_EXTRA_DIGITS &&
         round_to (a, decimals_of (a) + extra) == round_to (b, decimals_of (b) + extra))
    extra++;
  return extra;
}

static BdNumeral
percent_among (double probability, double one, double other)
{
  const int from_one = digits_apart (100 * probability, 100 * one, percent_decimals);
  const int from_other = digits_apart (100 * probability, 100 * other, percent_decimals);

  return percent_finer (probability, MAX (from_one, from_other));
}

BdNumeral
bd_percent_beside (double probability, double other)
{
  return percent_among (probability, other, other);
}

BdPercentsApart
bd_percents_apart (double probability, BdRange thresholds)
{
  return (BdPercentsApart){ percent_among (probability, thresholds.low, thresholds.high),
                            percent_among (thresholds.low, probability, thresholds.high),
                            percent_among (thresholds.high, probability, thresholds.low) };
}

BdNumeral
bd_percent_given_finer (double probability, int extra_digits)
{
  const double percentage = 100 * probability;

  if (percentage >= SMALLEST_PERCENTAGE && percentage <= LARGEST_PERCENTAGE &&
      looks_typed (percentage))
    return with_percent_sign ("", percentage, decimals_for (percentage, TYPED_DIGITS));
  return percent_finer (probability, extra_digits);
}

BdNumeral
bd_percent_given (double probability)
{
  return bd_percent_given_finer (probability, 0);
}

BdNumeral
bd_percent_of_sum (double sum)
{
  return sum > 1 ? with_percent_sign ("", 100 * sum, decimals_for (100 * (sum - 1), 2))
                 : bd_percent_given (sum);
}

BdNumeral
bd_percent_hedged (BdEstimate probability)
{
  if (!bd_overstates_certainty (probability))
    return bd_percent (probability.value);

  const bool from_below = probability.value == 1;
  BdNumeral limit = bd_percent (from_below ? probability.low : probability.high);

  /* A bound that points the same way says it all, and one that points back promises nothing. */
  if (limit.text[0] == (from_below ? '>' : '<'))
    return limit;
  if (bd_numeral_is_bound (limit))
    limit = bd_percent (from_below ? 0 : 1);
  return numeral (from_below ? _ ("at least %s") : _ ("at most %s"), limit.text);
}

static int
ratio_decimals (double ratio)
{
  return ratio < 1 ? decimals_for (ratio, 2) : ratio < 20 ? 1 : 0;
}

static BdNumeral
bounded (double value, int decimals)
{
  if (isnan (value))
    return numeral ("–");
  if (isinf (value))
    return numeral ("∞");
  if (fabs (value) > LARGEST_RATIO)
    return numeral (value > 0 ? ">\u00a010¹²" : "<\u00a0−10¹²");
  if (value != 0 && fabs (value) < SMALLEST_RATIO)
    return numeral (value > 0 ? "<\u00a010⁻⁹" : ">\u00a0−10⁻⁹");
  return trimmed (value, decimals);
}

BdNumeral
bd_ratio_finer (double ratio, int extra_digits)
{
  return bounded (ratio, isfinite (ratio) ? ratio_decimals (ratio) + extra_digits : 0);
}

BdNumeral
bd_ratio (double ratio)
{
  return bd_ratio_finer (ratio, bd_ratio_digits_apart (ratio, 1));
}

/* As in "2.5×10¹³". */
static BdNumeral
with_power_of_ten (double value)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  char plain[G_ASCII_DTOSTR_BUF_SIZE];
  char *power = strchr (g_ascii_formatd (plain, sizeof plain, "%.4e", value), 'e');

  *power++ = '\0';

  g_autoptr (GString) text = g_string_new (trimmed (g_ascii_strtod (plain, NULL), 4).text);
  g_string_append (text, *power == '-' ? "×10⁻" : "×10");
  for (const char *digit = power + strspn (power, "+-0"); *digit != '\0'; digit++)
    g_string_append (text, raised[*digit - '0']);
  return numeral ("%s", text->str);
}

BdNumeral
bd_ratio_in_prose (double ratio, int extra_digits)
{
  const BdNumeral plain =
      bd_ratio_finer (ratio, MAX (extra_digits, bd_ratio_digits_apart (ratio, 1)));

  return bd_numeral_is_bound (plain) ? with_power_of_ten (ratio) : plain;
}

BdNumeral
bd_ratio_given (double ratio, int extra_digits)
{
  if (isfinite (ratio) && bd_numeral_is_bound (bounded (ratio, 0)))
    return with_power_of_ten (ratio);
  if (isfinite (ratio) && looks_typed (ratio))
    return bounded (ratio, decimals_for (ratio, TYPED_DIGITS));
  return bd_ratio_finer (ratio, MAX (extra_digits, bd_ratio_digits_apart (ratio, 1)));
}

int
bd_ratio_digits_apart (double a, double b)
{
  return digits_apart (a, b, ratio_decimals);
}

BdNumeral
bd_decimal (double value)
{
  if (!isfinite (value))
    return bounded (value, 0);
  if (value > 1 - SMALLEST_RATIO && value < 1)
    return numeral (">\u00a0%s", trimmed (1 - SMALLEST_RATIO, 9).text);
  if (value > 0.99 && value < 1)
    return bounded (value, decimals_for (1 - value, 2));
  return bounded (value, decimals_for (value, looks_typed (value) ? TYPED_DIGITS
                                              : fabs (value) < 1  ? 3
                                                                  : 4));
}

BdNumeral
bd_fixed (double value, int decimals)
{
  return isfinite (value) ? spell (value, decimals, false, group_separator ()) : bounded (value, 0);
}

BdNumeral
bd_count (double count)
{
  return bounded (count, 0);
}

static BdNumeral
fraction_in_words (double some, double all, double probability)
{
  if (bd_ties (some / all, probability))
    return numeral (_ ("%s in %s"), bd_count (some).text, bd_count (all).text);
  return numeral (_ ("about %s in %s"), bd_count (some).text, bd_count (all).text);
}

BdNumeral
bd_chance_in_words (double probability)
{
  static const struct {
    double some;
    double all;
  } familiar[] = { { 1, 2 },  { 1, 3 },  { 2, 3 },  { 1, 4 },  { 3, 4 }, { 1, 5 },
                   { 2, 5 },  { 3, 5 },  { 4, 5 },  { 1, 6 },  { 1, 7 }, { 1, 8 },
                   { 3, 10 }, { 7, 10 }, { 9, 10 }, { 19, 20 } };

  const double rarer = fmin (probability, bd_complement (probability));

  if (rarer == 0)
    return numeral ("%s", probability == 0 ? _ ("ruled out") : _ ("certain"));
  if (rarer < SMALLEST_PERCENTAGE / 100 || probability > 0.99999)
    return numeral ("%s", probability < 0.5 ? _ ("all but ruled out") : _ ("all but certain"));
  if (probability < 0.125) {
    const bool is_whole = bd_ties (1 / bd_round (1 / probability), probability);
    const double step = is_whole ? 1 : pow (10, fmax (0, floor (log10 (1 / probability)) - 1));

    return fraction_in_words (1, step * bd_round (1 / probability / step), probability);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (familiar); i++)
    if (fabs (familiar[i].some / familiar[i].all - probability) <= fmin (0.015, 0.08 * rarer))
      return fraction_in_words (familiar[i].some, familiar[i].all, probability);

  /* Out of 100, or of enough people to leave at least one on the other side. */
  const double all = pow (10, MAX (2, decimals_for (rarer, 1)));
  return fraction_in_words (bd_round (probability * all), all, probability);
}

BdNumeral
bd_odds (double probability)
{
  const BdLogOdds log_odds = bd_log_odds (probability);

  if (probability <= 0.5)
    return numeral ("1\u00a0:\u00a0%s", bd_ratio (bd_boundary (log_odds)).text);
  return numeral ("%s\u00a0:\u00a01", bd_ratio (bd_boundary (-log_odds)).text);
}

BdNumeral
bd_editable_numeral (BdKind kind, double value)
{
  const double shown = kind == BD_KIND_PROBABILITY
                           ? 100 * (value < 1 ? fmin (value, LARGEST_ENTERED_PROBABILITY) : value)
                           : value;

  if (isnan (value))
    return (BdNumeral){ "" };
  if (isinf (value))
    return numeral ("∞");
  if (shown != 0 && (fabs (shown) < SMALLEST_RATIO || fabs (shown) > LARGEST_RATIO))
    return numeral ("%.6g", shown);

  int decimals = decimals_for (shown, 10);

  /* A computed figure is shortened, but never so far that it looks certain. */
  if (fabs (round_to (shown, decimals - 1) - shown) > 1e-13 * fabs (shown))
    decimals = decimals_for (shown, 4);
  if (kind == BD_KIND_PROBABILITY && shown > 99)
    decimals = MIN (MAX (decimals, decimals_for (100 - shown, 2)), 13);
  return spell (shown, decimals, true, "");
}

BdNumeral
bd_reading (double value)
{
  if (!isfinite (value) || bd_numeral_is_bound (bounded (value, 0)))
    return bd_ratio_given (value, 0);
  return spell (value, decimals_for (value, 10), true, "");
}
