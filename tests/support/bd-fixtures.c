#include "bd-fixtures.h"

#include "store/case/bd-differential-file.h"
#include "text/common/bd-locale.h"
#include <locale.h>

typedef struct {
  json_t *actual;
  json_t *expected;
} Pair;

static bool
agrees_at_top (Pair pair)
{
  if (json_is_number (pair.expected))
    return json_is_number (pair.actual) &&
           bd_ties (json_number_value (pair.actual), json_number_value (pair.expected));
  if (json_is_array (pair.expected))
    return json_is_array (pair.actual) &&
           json_array_size (pair.actual) == json_array_size (pair.expected);
  return json_is_object (pair.expected) ? json_is_object (pair.actual)
                                        : json_equal (pair.actual, pair.expected);
}

void
bd_assert_json_holds (json_t *actual, json_t *expected, const char *about)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));

  g_array_append_vals (pairs, &(Pair){ actual, expected }, 1);
  for (guint i = 0; i < pairs->len; i++) {
    const Pair pair = g_array_index (pairs, Pair, i);
    const char *key;
    json_t *child;
    gsize index;

    if (!agrees_at_top (pair))
      g_error ("%s: expected %sbut found %sin %s", about, bd_json_dump (pair.expected),
               bd_json_dump (pair.actual), bd_json_dump (actual));
    json_object_foreach (pair.expected, key, child)
      g_array_append_vals (pairs, &(Pair){ json_object_get (pair.actual, key), child }, 1);
    json_array_foreach (pair.expected, index, child)
      g_array_append_vals (pairs, &(Pair){ json_array_get (pair.actual, index), child }, 1);
  }
}

void
bd_fixture_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  if (g_getenv ("BAYESDECIDE_LOCALE_DIR") != NULL)
    bd_locale_init ();
  else
    bd_fixture_use_locale ("C");
}

void
bd_fixture_use_locale (const char *locale)
{
  if (setlocale (LC_ALL, locale) == NULL)
    g_error ("The locale %s is missing. Run the tests through meson test.", locale);
}

char *
bd_fixture_json (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

BdCase *
bd_fixture_case (const char *members)
{
  g_autofree char *whole = g_strdup_printf ("{'format': 2, %s}", members);
  g_autofree char *text = bd_fixture_json (whole);
  g_autoptr (GError) error = NULL;
  g_autoptr (json_t) root = bd_json_parse (text, strlen (text), &error);
  BdCase *inputs = root != NULL ? bd_case_from_json (root, BD_READ_DRAFT, NULL, &error) : NULL;

  g_assert_no_error (error);
  return inputs;
}

BdAssessment *
bd_fixture_assess (const char *members)
{
  g_autoptr (BdCase) inputs = bd_fixture_case (members);
  BdInputError invalid;
  BdAssessment *assessment = bd_assess (inputs, &invalid);

  g_assert_cmpint (invalid.kind, ==, BD_INPUT_VALID);
  return assessment;
}

BdDifferential *
bd_fixture_differential (const char *members)
{
  g_autofree char *whole = g_strdup_printf ("{'format': 2, 'kind': 'differential', %s}", members);
  g_autofree char *text = bd_fixture_json (whole);
  g_autoptr (GError) error = NULL;
  g_autoptr (json_t) root = bd_json_parse (text, strlen (text), &error);
  BdDifferential *inputs =
      root != NULL ? bd_differential_from_json (root, BD_READ_DRAFT, NULL, &error) : NULL;

  g_assert_no_error (error);
  return inputs;
}

json_t *
bd_fixture_reference_cases (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "reference-cases.json", NULL);
  json_t *cases = json_load_file (path, 0, NULL);

  g_assert_cmpuint (json_array_size (cases), ==, 46);
  return cases;
}

static bool
one_in (GRand *random, int n)
{
  return g_rand_int_range (random, 0, n) == 0;
}

static double
random_ratio (GRand *random)
{
  if (one_in (random, 15))
    return one_in (random, 2) ? 0 : INFINITY;
  return one_in (random, 3) ? g_rand_int_range (random, 1, 30)
                            : pow (10, g_rand_double_range (random, -4, 4));
}

static double
random_probability (GRand *random)
{
  return one_in (random, 2) ? g_rand_int_range (random, 0, 101) / 100.0
                            : 1 / (1 + random_ratio (random));
}

static double
random_count (GRand *random)
{
  return one_in (random, 8) ? 0 : g_rand_int_range (random, 1, 300);
}

/* Half of these have an interval, which stays at or below @most. */
static BdEstimate
around (GRand *random, double value, double most)
{
  if (one_in (random, 2))
    return bd_exact (value);

  const double spread = g_rand_double_range (random, 1, 2);
  return (BdEstimate){ value, value / spread, fmin (value * spread, most) };
}

static double
random_number (GRand *random, BdKind kind)
{
  switch (kind) {
  case BD_KIND_PROBABILITY:
    return random_probability (random);
  case BD_KIND_RATIO:
    return random_ratio (random);
  case BD_KIND_SIGNED_AMOUNT:
    return random_count (random) - 100;
  case BD_KIND_COUNT:
  case BD_KIND_AMOUNT:
    return random_count (random);
  case BD_KIND_POPULATION:
  case BD_KIND_TEXT:
  case BD_KIND_CHOICE:
    break;
  }
  g_assert_not_reached ();
}

const BdForm *
bd_fixture_random_form (GRand *random, BdOwner owner)
{
  int count = 0;

  while (bd_forms (owner)[count] != NULL)
    count++;
  return bd_forms (owner)[g_rand_int_range (random, 0, count)];
}

/* It goes by the form's fields and its check alone, so a new form needs nothing here. */
static void
fill (GRand *random, BdCase *inputs, BdOwner owner, guint item)
{
  g_autoptr (GArray) numbers = bd_case_list_numbers (inputs, owner, item);
  BdEstimate estimate = bd_exact (NAN);

  do {
    for (guint i = 0; i < numbers->len; i++) {
      const BdAddress at = g_array_index (numbers, BdAddress, i);
      const BdKind kind = at.field->kind;

      if (at.field->role == BD_ROLE_RANGE)
        estimate.low = estimate.high = random_number (random, kind);
      else if (at.part == BD_PART_VALUE)
        estimate = around (random, random_number (random, kind),
                           kind == BD_KIND_PROBABILITY ? 1 : INFINITY);
      bd_case_set_number (inputs, at,
                          at.part == BD_PART_LOW    ? estimate.low
                          : at.part == BD_PART_HIGH ? estimate.high
                                                    : estimate.value);
    }
  } while (bd_case_check (inputs).kind != BD_INPUT_VALID);
}

static void
add_random_test (GRand *random, BdCase *inputs)
{
  BdTest *test = bd_case_add_test (inputs);

  test->form = (const BdTestForm *) bd_fixture_random_form (random, BD_OWNER_TEST);
  for (int left = bd_test_is_binary (test)
                      ? 0
                      : g_rand_int_range (random, 1, 5) + bd_test_has_chances (test);
       left > 0; left--)
    bd_test_add_level (test)->name = g_strdup_printf ("grade %d", left);
  fill (random, inputs, BD_OWNER_TEST, inputs->tests->len - 1);
  test->result = g_rand_int_range (random, BD_PENDING, (int) bd_test_count_results (test));
  if (bd_test_has_chances (test) && one_in (random, 3))
    test->harm = g_rand_double_range (random, 0, 0.2);
  if (inputs->tests->len > 1 && bd_test_is_binary (test) &&
      bd_test_is_binary (bd_case_test (inputs, 0)) && one_in (random, 2))
    bd_case_relate (inputs, 0, inputs->tests->len - 1, random_probability (random));
}

static void
add_random_cost (GRand *random, BdCase *inputs)
{
  BdCost *cost = bd_case_add_cost (inputs);

  cost->form = (const BdCostForm *) bd_fixture_random_form (random, BD_OWNER_COST);
  for (int i = bd_cost_has_effects (cost) ? g_rand_int_range (random, 1, 4) : 0; i > 0; i--) {
    BdEffect *effect = bd_cost_add_effect (cost, i == 2 ? BD_HARM : BD_BENEFIT);

    effect->measure = g_rand_int_range (random, 0, BD_N_EFFECT_MEASURES);
    effect->has_weight_range = one_in (random, 4);
  }
  fill (random, inputs, BD_OWNER_COST, inputs->costs->len - 1);
}

BdCase *
bd_fixture_random_case (GRand *random)
{
  BdCase *inputs = bd_case_new ();

  inputs->pretest.form = (const BdPretestForm *) bd_fixture_random_form (random, BD_OWNER_CASE);
  fill (random, inputs, BD_OWNER_CASE, 0);
  if (one_in (random, 3))
    inputs->population = g_rand_int_range (random, BD_MIN_POPULATION, 5000);
  for (int left = g_rand_int_range (random, 0, 4); left > 0; left--)
    add_random_test (random, inputs);
  for (int left = g_rand_int_range (random, 0, 4); left > 0; left--) {
    add_random_cost (random, inputs);
  }
  return inputs;
}

BdCase *
bd_fixture_load_case (GFile *file, GPtrArray *warnings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BdDifferential) inputs = bd_differential_load (file, warnings, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (inputs->is_plain_case);
  return bd_case_copy (inputs->diagnoses[0]);
}
