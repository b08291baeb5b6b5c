#include "store/data/bd-column.h"

#include "store/data/bd-usual-words.h"

#include <glib/gi18n.h>

static void
free_value (gpointer data)
{
  BdColumnValue *value = data;

  g_free (value->seen.text);
  g_free (value->seen.label);
  g_free (value->key);
  g_free (value);
}

static bool
has_word (GStrv list, BdMeaning meaning)
{
  for (; list != NULL && *list != NULL; list++)
    if (bd_usual_meaning (*list) == meaning)
      return true;
  return false;
}

BdColumn *
bd_column_new (const BdTable *table, const BdQuery *query, BdColumnRole role, int index,
               BdColumnHints hints)
{
  const BdColumnQuery *said = &query->columns[role];
  const guint listed = bd_values_count (said->positive) + bd_values_count (said->negative) +
                       bd_values_count (said->grades);
  BdColumn *self = g_new (BdColumn, 1);

  *self = (BdColumn){
    table,
    query,
    said,
    role,
    bd_table_columns (table)[index],
    hints,
    .takes_numbers =
        role != BD_COLUMN_TRUTH && role != BD_COLUMN_BY && listed == 0 && !hints.by_label,
    .reversed = has_word (said->positive, BD_MEANING_NEGATIVE) ||
                has_word (said->negative, BD_MEANING_POSITIVE),
    .codes = g_array_new (FALSE, FALSE, sizeof (double)),
    .values = g_ptr_array_new_with_free_func (free_value),
    .keys = g_hash_table_new (g_str_hash, g_str_equal),
    .range = { INFINITY, -INFINITY },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (self->met); i++)
    self->met[i] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (GStrv code = said->missing; code != NULL && *code != NULL; code++) {
    double number;

    if (bd_spelling_is_number (bd_cell_read_number (*code, hints.decimal, &number)))
      g_array_append_val (self->codes, number);
  }
  return self;
}

void
bd_column_free (BdColumn *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->met); i++)
    g_hash_table_unref (self->met[i]);
  g_hash_table_unref (self->keys);
  g_ptr_array_unref (self->values);
  g_array_unref (self->codes);
  g_clear_error (&self->fault);
  g_free (self);
}

char *
bd_column_value_name (const BdColumnValue *value)
{
  const BdCensusValue *seen = &value->seen;

  return seen->label != NULL ? g_strdup_printf ("%s (%s)", seen->text, seen->label)
                             : g_strdup (seen->text);
}

bool
bd_column_value_is (const BdColumnValue *value, const char *name)
{
  g_autofree char *both = bd_column_value_name (value);
  g_autofree char *key = bd_cell_value_key (name);
  const char *const names[] = { both, value->seen.label != NULL ? value->seen.text : NULL,
                                value->seen.label, NULL };

  for (const char *const *own = names; *own != NULL; own++) {
    g_autofree char *own_key = bd_cell_value_key (*own);

    if (g_str_equal (key, own_key))
      return true;
  }
  return false;
}

/* From 1; 0 if @value is not in @list. */
static guint
place_in (GStrv list, const BdColumnValue *value)
{
  for (guint i = 0; list != NULL && list[i] != NULL; i++)
    if (bd_column_value_is (value, list[i]))
      return i + 1;
  return 0;
}

static bool
is_declared_code (const BdColumn *self, double number)
{
  for (guint i = 0; i < self->codes->len; i++)
    if (g_array_index (self->codes, double, i) == number)
      return true;
  return false;
}

bool
bd_may_be_code (double number)
{
  static const double shortfalls[] = { 1, 0.1, 0.01, 0.001 };
  const double size = fabs (number);
  double power = number < 0 ? 10 : 100;

  if (size > 1e10)
    return false;
  while (power <= size)
    power *= 10;
  for (gsize i = 0; size >= power - 1 && i < G_N_ELEMENTS (shortfalls); i++)
    if (fabs (power - size - shortfalls[i]) < 1e-5)
      return true;
  return false;
}

static inline void
note_tail (BdTail *tail, double number, double rows)
{
  int place = BD_TAIL_NUMBERS;

  while (place > 0 && (tail->rows[place - 1] == 0 || tail->numbers[place - 1] <= number))
    place--;
  if (place == BD_TAIL_NUMBERS)
    return;
  if (tail->numbers[place] != number) {
    for (int i = BD_TAIL_NUMBERS - 1; i > place; i--) {
      tail->numbers[i] = tail->numbers[i - 1];
      tail->rows[i] = tail->rows[i - 1];
    }
    tail->numbers[place] = number;
    tail->rows[place] = 0;
  }
  tail->rows[place] += rows;
}

void
bd_column_note_tails (BdColumn *self, double number, double rows)
{
  note_tail (&self->tails[0], -number, rows);
  note_tail (&self->tails[1], number, rows);
}

/* A number that a file stores as one has no spelling to doubt. */
static inline BdSpelling
read_number (const BdColumn *self, const BdCell *cell, double *number)
{
  if (cell->type == BD_CELL_TEXT)
    return bd_cell_read_number (cell->text, self->hints.decimal, number);
  return cell->type == BD_CELL_NUMBER && bd_spelling_is_number (bd_cell_read (cell->text, number))
             ? BD_SPELT_WHOLE
             : BD_SPELT_OTHERWISE;
}

static inline void
check_number (BdColumn *self, const char *text, double number, guint line)
{
  if (self->role == BD_COLUMN_COUNT && (number < 0 || number != floor (number)) &&
      self->fault == NULL)
    bd_table_fail (self->table, &self->fault, line,
                   _ ("“%s” in column “%s” is not a count: a whole number, 0 or more."),
                   bd_name (text, "").text, bd_name (self->name, "").text);
  if (self->query->risk && self->role == BD_COLUMN_SCORE && (number < 0 || number > 1) &&
      self->fault == NULL)
    bd_table_fail (self->table, &self->fault, line,
                   _ ("“%s” in column “%s” is not a risk from 0 to 1. If it is a code, mark it as "
                      "missing. Read percentages as a plain score, or divide them by 100."),
                   bd_name (text, "").text, bd_name (self->name, "").text);
}

static inline void
widen_range (BdColumn *self, double number)
{
  self->range.low = MIN (self->range.low, number);
  self->range.high = MAX (self->range.high, number);
}

static BdMeaning
stated_meaning (const BdColumn *self, BdColumnValue *value)
{
  if (place_in (self->said->missing, value) > 0 || is_declared_code (self, value->number))
    return BD_MEANING_MISSING;
  if (bd_values_count (self->said->grades) > 0) {
    value->seen.grade = place_in (self->said->grades, value);
    return value->seen.grade > 0 ? BD_MEANING_GRADE : BD_MEANING_UNKNOWN;
  }
  if (place_in (self->said->positive, value) > 0)
    return BD_MEANING_POSITIVE;
  return place_in (self->said->negative, value) > 0 ? BD_MEANING_NEGATIVE : BD_MEANING_UNKNOWN;
}

/* Once the query lists positive values, no other is positive. Any that is left counts as negative
 * for now. */
static BdMeaning
suggest_side (const BdColumn *self, BdColumnValue *value)
{
  const BdMeaning labelled = bd_usual_meaning (value->seen.label);
  const BdMeaning usual =
      labelled != BD_MEANING_UNKNOWN ? labelled : bd_usual_meaning (value->seen.text);

  if (!self->reversed &&
      (usual == BD_MEANING_NEGATIVE ||
       (usual == BD_MEANING_POSITIVE && bd_values_count (self->said->positive) == 0)))
    return usual;
  value->is_other = true;
  return self->role == BD_COLUMN_TRUTH && self->query->others == BD_OTHERS_SKIP
             ? BD_MEANING_SKIPPED
             : BD_MEANING_NEGATIVE;
}

static BdMeaning
suggest_meaning (const BdColumn *self, BdColumnValue *value)
{
  /* A group may well be called "?" or "Nan", and it shows in the results. */
  if (self->role == BD_COLUMN_BY)
    return BD_MEANING_GROUP;
  if (!isnan (value->number))
    return isnan (value->limit.number) ? BD_MEANING_NUMBER : BD_MEANING_LIMIT;
  if (bd_cell_is_marker (value->seen.text))
    return BD_MEANING_MISSING;
  if ((self->said->is_closed &&
       (self->role != BD_COLUMN_TRUTH || self->query->others == BD_OTHERS_ASK)) ||
      self->role == BD_COLUMN_COUNT || (self->role == BD_COLUMN_SCORE && self->query->risk) ||
      bd_values_count (self->said->grades) > 0)
    return BD_MEANING_UNKNOWN;
  return suggest_side (self, value);
}

static void
add_value (BdColumn *self, BdColumnValue *value)
{
  BdCensusValue *seen = &value->seen;

  seen->meaning = seen->is_marker ? BD_MEANING_MISSING : stated_meaning (self, value);
  seen->suggested = seen->meaning == BD_MEANING_UNKNOWN;
  if (seen->suggested)
    seen->meaning = suggest_meaning (self, value);

  if (seen->meaning == BD_MEANING_NUMBER || seen->meaning == BD_MEANING_LIMIT)
    check_number (self, seen->text, value->number, seen->line);
  else
    value->number = seen->meaning == BD_MEANING_POSITIVE ? 1 : seen->grade;
  if (seen->meaning == BD_MEANING_NUMBER && seen->label == NULL &&
      !bd_may_be_code (value->number)) {
    self->few_numbers++;
    widen_range (self, value->number);
  }
  g_ptr_array_add (self->values, value);
  g_hash_table_insert (self->keys, value->key, value);
}

/* Equal for all the spellings of one value. */
static char *
make_key (const BdColumn *self, const BdCell *cell, double number, BdLimit limit)
{
  if (cell->type == BD_CELL_MISSING)
    return g_strconcat ("M", cell->text, NULL);
  if (!isnan (number))
    return g_strdup_printf ("N%a%s", number, limit.or_equal ? "=" : "");
  return self->role == BD_COLUMN_BY ? bd_label_key (cell->text) : bd_cell_value_key (cell->text);
}

static BdColumnValue *
meet (BdColumn *self, const BdCell *cell, guint line, GError **error)
{
  BdSpelling spelling = BD_SPELT_OTHERWISE;
  BdLimit limit = { NAN };
  double number = NAN;

  if (self->takes_numbers &&
      !bd_spelling_is_number (spelling = read_number (self, cell, &number))) {
    if (cell->type == BD_CELL_TEXT && self->role != BD_COLUMN_COUNT)
      spelling = bd_cell_read_limit (cell->text, self->hints.decimal, &limit);
    number = bd_spelling_is_number (spelling) ? bd_limit_score (limit) : NAN;
  }

  g_autofree char *key = make_key (self, cell, number, limit);
  BdColumnValue *value = g_hash_table_lookup (self->keys, key);
  const bool is_blank = bd_cell_is_missing (cell->text);
  if (value == NULL && !is_blank && self->named == BD_MAX_GROUPS) {
    bd_table_fail (self->table, error, line,
                   self->role == BD_COLUMN_BY
                       ? _ ("Column “%s” has more than the limit of 10,000 groups. Group by a "
                            "column with few values.")
                       : _ ("Column “%s” has more than the limit of 10,000 different values. Check "
                            "that it is the right column."),
                   bd_name (self->name, "").text);
    return NULL;
  }
  if (value == NULL) {
    value = g_new (BdColumnValue, 1);
    *value = (BdColumnValue){
      { g_strdup (cell->text), g_strdup (cell->label), .line = line,
        .is_marker = cell->type == BD_CELL_MISSING || is_blank },
      g_steal_pointer (&key),
      number,
      limit,
    };
    self->named += !is_blank;
    add_value (self, value);
  }
  if (bd_spelling_is_number (spelling) && value->seen.meaning != BD_MEANING_MISSING)
    bd_spellings_note (&self->spellings, spelling, cell->text, line);
  if (g_hash_table_size (self->met[cell->type]) < 2 * BD_MAX_GROUPS)
    g_hash_table_insert (self->met[cell->type], g_strdup (cell->text), value);
  return value;
}

bool
bd_column_read (BdColumn *self, const BdCell *cell, guint line, double *number,
                BdColumnValue **value, GError **error)
{
  if (bd_column_is_measured (self) && cell->label == NULL) {
    const BdSpelling spelling = read_number (self, cell, number);

    if (bd_spelling_is_number (spelling) && !bd_may_be_code (*number) &&
        !is_declared_code (self, *number)) {
      bd_spellings_note (&self->spellings, spelling, cell->text, line);
      check_number (self, cell->text, *number, line);
      widen_range (self, *number);
      bd_column_note_tails (self, *number, 1);
      self->unlisted_numbers++;
      *value = NULL;
      return true;
    }
  }

  const char *text = cell->text;
  const bool is_digit =
      (text[0] == '0' || text[0] == '1') && text[1] == '\0' && cell->type == BD_CELL_TEXT;
  *value =
      is_digit ? self->by_digit[text[0] - '0'] : g_hash_table_lookup (self->met[cell->type], text);
  if (*value == NULL && (*value = meet (self, cell, line, error)) == NULL)
    return false;
  if (is_digit)
    self->by_digit[text[0] - '0'] = *value;
  (*value)->seen.rows++;
  *number = (*value)->number;
  return true;
}
