#include "cli/data/bd-data-options.h"

#include "cli/common/bd-command.h"
#include "store/data/bd-cohort-reader.h"
#include "store/data/bd-csv-cell.h"
#include "text/data/bd-bands-text.h"

#include <glib/gi18n.h>

void
bd_data_options_clear (BdDataOptions *self)
{
  char *const texts[] = { self->direction, self->compare_direction,
                          self->others,    self->decimal,
                          self->bands,     self->encoding,
                          self->sheet,     self->ratio,
                          self->cutoff,    self->figure,
                          self->output,    self->width,
                          self->height };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  bd_query_clear (&self->query);
  g_strfreev (self->missing);
}

/* 0 without @text, 1 or 2 for a match, and otherwise −1. */
static int
choose (const char *text, const char *first, const char *second)
{
  return text == NULL ? 0 : g_str_equal (text, first) ? 1 : g_str_equal (text, second) ? 2 : -1;
}

static bool
has_repeat (GStrv first, GStrv second)
{
  g_autoptr (GHashTable) met = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; first != NULL && *first != NULL; first++)
    if (!g_hash_table_add (met, bd_cell_value_key (*first)) && second == NULL)
      return true;
  for (; second != NULL && *second != NULL; second++)
    if (!g_hash_table_add (met, bd_cell_value_key (*second)))
      return true;
  return false;
}

static const char *
find_test_fault (const BdColumnQuery *test)
{
  const guint grades = bd_values_count (test->grades);

  if (grades > 0 && test->positive != NULL)
    return _ ("Give a test its positive results or its grades, not both.");
  if (grades == 1 || grades > BD_MAX_LEVELS || has_repeat (test->grades, NULL))
    return _ ("Give 2 to 50 different grades.");
  return NULL;
}

static const char *
find_fault (const BdDataOptions *self)
{
  const BdColumnQuery *truth = &self->query.columns[BD_COLUMN_TRUTH];
  const BdColumnQuery *score = &self->query.columns[BD_COLUMN_SCORE];
  const BdColumnQuery *second = &self->query.columns[BD_COLUMN_COMPARE];
  const bool in_words = score->positive != NULL || score->grades != NULL;

  if (truth->name == NULL)
    return _ ("Name the column that holds the truth with --truth.");
  if (choose (self->direction, "higher", "lower") < 0 ||
      choose (self->compare_direction, "higher", "lower") < 0)
    return _ ("--direction is higher or lower.");
  if (choose (self->others, "without", "skip") < 0)
    return _ ("--others is without or skip.");
  if (choose (self->decimal, "point", "comma") < 0)
    return _ ("--decimal is point or comma.");
  if (self->ratio != NULL && self->cutoff != NULL)
    return _ ("Give --ratio or --cutoff, not both.");
  if (score->name == NULL &&
      (self->ratio != NULL || self->cutoff != NULL || self->direction != NULL || self->risk ||
       self->figure != NULL || self->bands != NULL || second->name != NULL || in_words))
    return _ ("Name the test’s column with --score.");
  if (second->name == NULL &&
      (second->positive != NULL || second->grades != NULL || self->compare_direction != NULL))
    return _ ("Name the second test’s column with --compare.");
  if (self->risk && choose (self->direction, "higher", "lower") == 2)
    return _ (
        "A higher risk is always the more alarming, so --risk cannot go with --direction lower.");
  if (in_words && (self->risk || self->bands != NULL))
    return _ (
        "--risk and --bands need numbers, so they cannot go with --test-positive or --grade.");
  if (truth->negative != NULL && has_repeat (truth->positive, truth->negative))
    return _ ("Give each value to --positive or --negative only once.");
  return find_test_fault (score) != NULL ? find_test_fault (score) : find_test_fault (second);
}

static bool
complete_query (BdDataOptions *self, GError **error)
{
  static const BdOthers others[] = { BD_OTHERS_ASK, BD_OTHERS_WITHOUT, BD_OTHERS_SKIP };
  static const BdDecimal decimals[] = { BD_DECIMAL_FROM_FILE, BD_DECIMAL_POINT, BD_DECIMAL_COMMA };
  const int others_at = choose (self->others, "without", "skip");
  const int decimal_at = choose (self->decimal, "point", "comma");
  const char *fault = find_fault (self);
  const char *second = self->compare_direction != NULL ? self->compare_direction : self->direction;
  BdQuery *query = &self->query;

  if (fault != NULL)
    return bd_cli_misused (error, "%s", fault);
  if (g_strcmp0 (self->direction, "lower") == 0)
    query->columns[BD_COLUMN_SCORE].direction = BD_DIRECTION_LOWER;
  if (g_strcmp0 (second, "lower") == 0)
    query->columns[BD_COLUMN_COMPARE].direction = BD_DIRECTION_LOWER;
  query->others = others[MAX (0, others_at)];
  query->decimal = decimals[MAX (0, decimal_at)];
  query->risk = self->risk;
  if (self->bands == NULL)
    return true;

  query->bands = bd_parse_band_edges (self->bands, BD_EDGES_ARGUMENT, error);
  g_prefix_error (error, "--bands: ");
  return query->bands != NULL &&
         (query->bands->len > 0 ||
          bd_cli_misused (error, "%s", _ ("--bands needs edges, such as 5,20.")));
}

GStrv
bd_data_options_parse (BdDataOptions *self, GStrv arguments, GError **error)
{
  BdColumnQuery *columns = self->query.columns;
  BdColumnQuery *truth = &columns[BD_COLUMN_TRUTH];
  BdColumnQuery *score = &columns[BD_COLUMN_SCORE];
  BdColumnQuery *second = &columns[BD_COLUMN_COMPARE];
  const GOptionEntry entries[] = {
    { "truth", 0, 0, G_OPTION_ARG_FILENAME, &truth->name,
      N_ ("Column that says who has the condition"), "COLUMN" },
    { "positive", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &truth->positive,
      N_ ("Value in it that means “has the condition”"), "VALUE" },
    { "negative", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &truth->negative,
      N_ ("Value in it that means “has not”"), "VALUE" },
    { "others", 0, 0, G_OPTION_ARG_FILENAME, &self->others, N_ ("What its other values count as"),
      "without|skip" },
    { "score", 0, 0, G_OPTION_ARG_FILENAME, &score->name,
      N_ ("Column with a test’s score, or its yes or no"), "COLUMN" },
    { "test-positive", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &score->positive,
      N_ ("Result of the test that is positive"), "VALUE" },
    { "grade", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &score->grades,
      N_ ("Each graded result, least alarming first"), "VALUE" },
    { "direction", 0, 0, G_OPTION_ARG_FILENAME, &self->direction,
      N_ ("Which scores point to the condition"), "higher|lower" },
    { "ratio", 0, 0, G_OPTION_ARG_FILENAME, &self->ratio,
      N_ ("Cost ratio to choose the cut-off for"), "X" },
    { "cutoff", 0, 0, G_OPTION_ARG_FILENAME, &self->cutoff, N_ ("Cut-off to use"), "X" },
    { "bands", 0, 0, G_OPTION_ARG_FILENAME, &self->bands,
      N_ ("Edges at which to cut the score into bands"), "5,20" },
    { "compare", 0, 0, G_OPTION_ARG_FILENAME, &second->name,
      N_ ("Column with a second test on the same people"), "COLUMN" },
    { "compare-positive", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &second->positive,
      N_ ("As --test-positive, for the second test"), "VALUE" },
    { "compare-grade", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &second->grades,
      N_ ("As --grade, for the second test"), "VALUE" },
    { "compare-direction", 0, 0, G_OPTION_ARG_FILENAME, &self->compare_direction,
      N_ ("As --direction, for the second test"), "higher|lower" },
    { "by", 0, 0, G_OPTION_ARG_FILENAME, &columns[BD_COLUMN_BY].name, N_ ("Column to group by"),
      "COLUMN" },
    { "risk", 0, 0, G_OPTION_ARG_NONE, &self->risk,
      N_ ("The scores are predicted risks from 0 to 1") },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &columns[BD_COLUMN_COUNT].name,
      N_ ("Column that says how many people a row stands for"), "COLUMN" },
    { "missing", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->missing,
      N_ ("Value that means “missing” in a column"), "COLUMN=VALUE" },
    { "decimal", 0, 0, G_OPTION_ARG_FILENAME, &self->decimal, N_ ("Decimal mark of the file"),
      "point|comma" },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &self->sheet, N_ ("Sheet of a workbook"), "NAME" },
    { "no-header", 0, 0, G_OPTION_ARG_NONE, &self->no_header,
      N_ ("The file has no column names, so columns go by number") },
    { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &self->encoding,
      N_ ("Encoding of the file, if not UTF-8"), "NAME" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print JSON") },
    { "figure", 0, 0, G_OPTION_ARG_FILENAME, &self->figure, N_ ("Figure to draw"),
      "roc|distribution|decision-curve|bands|two-tests" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output, N_ ("The file to write"),
      "FILE.svg|.pdf|.png" },
    { "width", 0, 0, G_OPTION_ARG_FILENAME, &self->width, N_ ("Width in pixels"), "1280" },
    { "height", 0, 0, G_OPTION_ARG_FILENAME, &self->height, N_ ("Height in pixels"), "720" },
    { NULL },
  };
  g_auto (GStrv) rest = bd_cli_parse (arguments, "data FILE --truth COLUMN", entries, 1, 1, error);

  return rest != NULL && complete_query (self, error) ? g_steal_pointer (&rest) : NULL;
}

/* Both the column's name and the value may hold an equals sign. */
static bool
declare_missing (BdQuery *query, const BdTable *table, const char *declaration, GError **error)
{
  const char *equals = strchr (declaration, '=');

  if (equals == NULL)
    return bd_cli_misused (error, "%s", _ ("--missing is COLUMN=VALUE, such as marker=9999."));
  for (;; equals = strchr (equals + 1, '=')) {
    const bool is_last = strchr (equals + 1, '=') == NULL;
    g_autofree char *name = g_strndup (declaration, (gsize) (equals - declaration));
    g_autofree char *value = g_strstrip (g_strdup (equals + 1));
    const int index = bd_table_find (table, name, is_last ? error : NULL);

    for (BdColumnQuery *column = query->columns; column < query->columns + BD_N_COLUMN_ROLES;
         column++)
      if (index >= 0 && column->name != NULL && bd_table_find (table, column->name, NULL) == index)
        bd_values_add (&column->missing, value);
    if (index >= 0 || is_last)
      return index >= 0;
  }
}

static const char *
helpful_options (const GError *failure, const BdTable *table, const BdCensus *census)
{
  static const char *const by_role[BD_N_COLUMN_ROLES] = {
    [BD_COLUMN_TRUTH] = " (--positive VALUE, --others without|skip, --missing COLUMN=VALUE)",
    [BD_COLUMN_SCORE] = " (--test-positive VALUE, --grade VALUE, --missing COLUMN=VALUE)",
    [BD_COLUMN_COMPARE] =
        " (--compare-positive VALUE, --compare-grade VALUE, --missing COLUMN=VALUE)",
  };

  if (g_error_matches (failure, BD_STORE_ERROR, BD_STORE_ERROR_ENCODING))
    return " (--encoding NAME)";
  if (g_error_matches (failure, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_DECIMAL))
    return " (--decimal point|comma)";
  if (g_error_matches (failure, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_VALUE) && census != NULL)
    return by_role[census->asked] != NULL && !census->columns[census->asked].measured
               ? by_role[census->asked]
               : " (--missing COLUMN=VALUE)";
  return (table != NULL && bd_table_head (table)->names_are_data) ||
                 (census != NULL && census->names_are_data)
             ? " (--no-header)"
             : "";
}

/* A second test in words of which nothing was said is read in the words of the first. */
static bool
lend_words (BdQuery *query, const BdCensus *census)
{
  const BdColumnQuery *first = &query->columns[BD_COLUMN_SCORE];
  BdColumnQuery *second = &query->columns[BD_COLUMN_COMPARE];

  if (census == NULL || census->asked != BD_COLUMN_COMPARE ||
      census->columns[BD_COLUMN_COMPARE].measured || second->positive != NULL ||
      second->grades != NULL)
    return false;
  second->positive = g_strdupv (first->positive);
  second->grades = g_strdupv (first->grades);
  return second->positive != NULL || second->grades != NULL;
}

BdCohort *
bd_data_options_load (BdDataOptions *self, const char *path, GError **error)
{
  const BdTableOptions options = { self->encoding, self->sheet, self->no_header };
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) failure = NULL;
  g_autoptr (BdTable) table = bd_table_open (file, &options, NULL, &failure);
  g_autoptr (BdCensus) census = NULL;
  g_autofree char *name = g_filename_display_name (path);
  BdCohort *cohort = NULL;

  for (GStrv missing = self->missing; failure == NULL && missing != NULL && *missing != NULL;
       missing++)
    declare_missing (&self->query, table, *missing, &failure);
  if (failure == NULL)
    cohort = bd_cohort_read (table, &self->query, &census, NULL, &failure);
  if (g_error_matches (failure, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_VALUE) &&
      lend_words (&self->query, census))
    cohort = bd_cohort_read (table, &self->query, NULL, NULL, NULL);
  if (cohort == NULL)
    g_set_error (error, failure->domain, failure->code, "%s: %s%s", name, failure->message,
                 helpful_options (failure, table, census));
  return cohort;
}
