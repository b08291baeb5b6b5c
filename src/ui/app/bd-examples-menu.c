#include "ui/app/bd-examples-menu.h"

#include "store/case/bd-examples.h"
#include "ui/common/bd-menus.h"

static void
append_examples (GMenu *menu, const char *action, const char *const *names)
{
  for (const char *const *name = names; *name != NULL; name++) {
    g_autoptr (BdDifferential) example = bd_example_load_any (*name);

    bd_menu_append_plain (menu,
                          example->is_plain_case ? example->diagnoses[0]->title : example->title,
                          action, *name);
  }
}

GMenu *
bd_examples_menu (const char *action)
{
  GMenu *menu = g_menu_new ();

  append_examples (menu, action, bd_example_names ());
  append_examples (menu, action, bd_differential_example_names ());
  return menu;
}

BdDifferential *
bd_example_to_edit (const char *name)
{
  BdDifferential *example = bd_example_load_any (name);

  g_assert (example != NULL);

  BdCase *first = bd_case_copy (example->diagnoses[0]);
  g_clear_pointer (&first->title, g_free);
  bd_differential_replace (example, 0, first);
  return example;
}
