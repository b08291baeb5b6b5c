#include "store/bd-examples.h"

#include "store/bd-case-reader.h"
#include "store/bd-shipped.h"

const char *const *
bd_example_names (void)
{
  static const char *const names[] = {
    "depression-general-practice",
    "depression-general-population",
    "depression-higher-specificity",
    "depression-specialist-clinic",
    "bacteriuria",
    "money-and-judgement",
    "two-tests",
    NULL,
  };

  return names;
}

BdCase *
bd_example_load (const char *name)
{
  if (!g_strv_contains (bd_example_names (), name))
    return NULL;

  g_autofree char *path = g_strdup_printf ("examples/%s.bayesdecide", name);
  g_autoptr (json_t) root = bd_shipped_load (path);

  bd_shipped_translate (root);
  return bd_case_from_json (root, BD_READ_COMPLETE, NULL, NULL);
}
