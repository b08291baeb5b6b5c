#include "store/case/bd-examples.h"

#include "store/case/bd-differential-file.h"
#include "store/common/bd-shipped.h"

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
    "pulmonary-embolism",
    NULL,
  };

  return names;
}

const char *const *
bd_differential_example_names (void)
{
  static const char *const names[] = { "chest-pain", NULL };

  return names;
}

BdDifferential *
bd_example_load_any (const char *name)
{
  if (!g_strv_contains (bd_example_names (), name) &&
      !g_strv_contains (bd_differential_example_names (), name))
    return NULL;

  g_autofree char *path = g_strdup_printf ("examples/%s.bayesdecide", name);
  g_autoptr (json_t) root = bd_shipped_load (path);
  g_autoptr (GError) error = NULL;

  bd_shipped_translate (root);

  BdDifferential *example = bd_differential_from_json (root, BD_READ_COMPLETE, NULL, &error);
  if (example == NULL)
    g_error ("%s: %s", path, error->message);
  return example;
}

BdCase *
bd_example_load (const char *name)
{
  g_autoptr (BdDifferential) example = bd_example_load_any (name);

  return example != NULL && example->is_plain_case ? bd_case_copy (example->diagnoses[0]) : NULL;
}

static bool
has_same_settings (const BdCase *a, const BdCase *b)
{
  bool same = a->settings->len == b->settings->len;

  for (guint i = 0; same && i < a->settings->len; i++)
    same = bd_case_setting (a, i)->pretest == bd_case_setting (b, i)->pretest &&
           g_strcmp0 (bd_case_setting (a, i)->name, bd_case_setting (b, i)->name) == 0;
  return same;
}

void
bd_example_leave (BdCase *inputs)
{
  for (const char *const *name = bd_example_names (); *name != NULL && inputs->notes != NULL;
       name++) {
    g_autoptr (BdCase) example = bd_example_load (*name);

    if (g_strcmp0 (example->notes, inputs->notes) != 0)
      continue;
    g_clear_pointer (&inputs->notes, g_free);
    if (has_same_settings (inputs, example))
      g_array_set_size (inputs->settings, 0);
  }
}

static const char *
notes_of (const BdDifferential *inputs)
{
  return inputs->is_plain_case ? inputs->diagnoses[0]->notes : inputs->notes;
}

bool
bd_has_example_notes (const BdDifferential *inputs)
{
  const char *notes = notes_of (inputs);
  const char *const *name =
      inputs->is_plain_case ? bd_example_names () : bd_differential_example_names ();

  for (; *name != NULL && notes != NULL; name++) {
    g_autoptr (BdDifferential) example = bd_example_load_any (*name);

    if (g_strcmp0 (notes_of (example), notes) == 0)
      return true;
  }
  return false;
}
