/* A radix sort from the least significant digit, which is about four times as fast as qsort() on a
 * million scores. */
#include "core/common/bd-sort.h"

#include <string.h>

enum {
  DIGIT_BITS = 11,
  BUCKETS = 1 << DIGIT_BITS,
  DIGITS = (64 + DIGIT_BITS - 1) / DIGIT_BITS
};

/* Flipping the sign bit, and every bit of a negative number, puts doubles in the order of integers.
 */
static guint
digit_of (double number, int place)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  bits ^= bits >> 63 ? G_MAXUINT64 : G_GUINT64_CONSTANT (1) << 63;
  return (guint) (bits >> (place * DIGIT_BITS)) & (BUCKETS - 1);
}

void
bd_sort_numbers (double *numbers, gsize count)
{
  if (count < 2)
    return;

  g_autofree gsize *tallies = g_new0 (gsize, (gsize) DIGITS * BUCKETS);
  g_autofree double *spare = g_new (double, count);
  double *from = numbers;
  double *to = spare;

  for (gsize i = 0; i < count; i++)
    for (int place = 0; place < DIGITS; place++)
      tallies[(gsize) place * BUCKETS + digit_of (numbers[i], place)]++;

  for (int place = 0; place < DIGITS; place++) {
    gsize *next = tallies + (gsize) place * BUCKETS;
    double *const emptied = from;

    if (next[digit_of (from[0], place)] == count)
      continue;
    for (gsize bucket = 0, start = 0; bucket < BUCKETS; bucket++) {
      start += next[bucket];
      next[bucket] = start - next[bucket];
    }
    for (gsize i = 0; i < count; i++)
      to[next[digit_of (from[i], place)]++] = from[i];
    from = to;
    to = emptied;
  }
  if (from != numbers)
    memcpy (numbers, from, count * sizeof *numbers);
}
