/* Browsing a made-up library. */
#include "store/library/bd-library-catalog.h"
#include "store/library/bd-library.h"

#define RATES "'sensitivity': 0.9, 'specificity': 0.8"

static BdCatalog *
make_catalog (void)
{
  static const char *const objects[] = {
    "'condition': 'Pox', 'action': 'Syrup', 'benefits': [{'outcome': 'Itch', 'nnt': 5}]",
    "'condition': 'Pox', 'setting': 'After a swab', 'pretest': 0.2, 'complaints': ['Itch']",
    "'condition': 'Mumps', 'name': 'Smear', 'synonyms': 'swab', 'complaints': ['Red "
    "spots'], " RATES,
    "'condition': 'Pox', 'name': 'Skin swab', 'complaints': ['Itch'], " RATES,
    "'condition': 'pox', 'name': 'Swab', 'complaints': ['Red spots', 'Red eye'], " RATES,
    "'condition': 'Pox', 'setting': 'School', 'pretest': 0.1, 'complaints': ['red spots']",
  };
  g_autoptr (GPtrArray) entries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) bd_library_entry_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (objects); i++) {
    g_autofree char *text = g_strdup_printf ("{'id': '%zu', %s}", i, objects[i]);
    g_autoptr (json_t) object = json_loads (g_strdelimit (text, "'", '"'), 0, NULL);
    g_autoptr (GError) error = NULL;

    g_ptr_array_add (entries, bd_library_entry_from_json (object, BD_ORIGIN_OWN, &error));
    g_assert_no_error (error);
  }
  return bd_catalog_new (entries);
}

/* Takes @rows. */
static void
assert_rows (GArray *rows, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            g_array_index (rows, BdLibraryRow, i).name);
  g_assert_cmpstr (names->str, ==, expected);
  g_array_unref (rows);
}

static void
test_pages (void)
{
  g_autoptr (BdCatalog) catalog = make_catalog ();

  assert_rows (bd_catalog_complaint (catalog, "Red spots"), "Pox, Mumps");
  assert_rows (bd_catalog_condition (catalog, "Pox", "Red spots"),
               "School, After a swab, Swab, Skin swab, Syrup");
  assert_rows (bd_catalog_condition (catalog, "Pox", "Itch"),
               "After a swab, School, Skin swab, Swab, Syrup");
  g_assert_true (bd_catalog_has_pretest (catalog, "Pox"));
  g_assert_false (bd_catalog_has_pretest (catalog, "Mumps"));
}

static void
test_best_match_first (void)
{
  g_autoptr (BdCatalog) catalog = make_catalog ();
  guint left_out;

  assert_rows (bd_catalog_search (catalog, "", &left_out), "My Library, Itch, Red eye, Red spots");
  assert_rows (bd_catalog_search (catalog, "swab", &left_out),
               "Swab, Skin swab, After a swab, Smear");
  assert_rows (bd_catalog_search (catalog, "red", &left_out),
               "Red spots, Red eye, Smear, Swab, School");
  assert_rows (bd_catalog_search (catalog, "red sp", &left_out), "Pox, Mumps, Smear, Swab, School");
  g_assert_cmpuint (left_out, ==, 0);
}

static guint
count_heart (GArray *found)
{
  g_autoptr (GArray) rows = found;
  guint count = 0;

  for (guint i = 0; i < rows->len; i++) {
    const BdLibraryEntry *entry = g_array_index (rows, BdLibraryRow, i).entry;

    count += entry != NULL && g_str_equal (entry->id, "heart");
  }
  return count;
}

static void
test_related_score (void)
{
  static const char *const searches[] = { "HEART", "chest pain", "acute coronary syndrome", "ACS" };
  g_autoptr (BdCatalog) catalog = bd_catalog_new ((GPtrArray *) bd_library_shipped ());
  guint left_out;

  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    g_assert_cmpuint (count_heart (bd_catalog_search (catalog, searches[i], &left_out)), ==, 1);
  g_assert_cmpuint (count_heart (bd_catalog_condition (catalog, "Acute coronary syndrome", NULL)),
                    ==, 1);
  g_assert_cmpuint (count_heart (bd_catalog_condition (catalog, "Heart failure", NULL)), ==, 0);
}

static void
test_dutch_lay_words (void)
{
  g_autoptr (BdCatalog) catalog = bd_catalog_new ((GPtrArray *) bd_library_shipped ());
  guint left_out = 0;
  g_autoptr (GArray) rows = bd_catalog_search (catalog, "dikke kuit", &left_out);

  g_assert_cmpuint (rows->len, >, 0);
  g_assert_cmpstr (g_array_index (rows, BdLibraryRow, 0).heading, ==, "Leg swelling");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library-catalog/pages", test_pages);
  g_test_add_func ("/library-catalog/best-match-first", test_best_match_first);
  g_test_add_func ("/library-catalog/related-score", test_related_score);
  g_test_add_func ("/library-catalog/dutch-lay-words", test_dutch_lay_words);
  return g_test_run ();
}
