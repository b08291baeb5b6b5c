#include "text/case/bd-case-names.h"

#include <glib/gi18n.h>

/* Whether a German noun could be a plural that gains an -n after "mit", as Gallensteine does. */
static bool
may_take_dative_ending (const char *noun)
{
  return g_regex_match_simple ("(?<!i|os)e$|e[lr]$", noun, 0, 0);
}

BdName
bd_undeclined (BdLanguage language, BdName name)
{
  BdName quoted;

  if (language != BD_GERMAN ||
      (strchr (name.text, ' ') == NULL && !may_take_dative_ending (name.text)))
    return name;
  g_snprintf (quoted.text, sizeof quoted.text, "„%.*s“", (int) (sizeof quoted.text - sizeof "„“"),
              name.text);
  return quoted;
}

BdName
bd_condition_name (const BdCase *inputs)
{
  return bd_undeclined (bd_language_of_program (),
                        bd_name (inputs->condition, _ ("the condition")));
}

BdName
bd_action_name (const BdCase *inputs)
{
  return bd_name (inputs->action, _ ("acting"));
}

BdName
bd_test_name (const BdCase *inputs, guint index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("test %u"), index + 1);

  return bd_name (bd_case_test (inputs, index)->name,
                  inputs->tests->len > 1 ? numbered : _ ("test"));
}

/* One word such as CT, PHQ-9 or D-dimer, perhaps with a cut-off in brackets. */
static bool
is_abbreviation (const char *name)
{
  const gsize length = strcspn (name, " ");

  if (length == 0 || (name[length] != '\0' && name[length + 1] != '('))
    return false;
  for (const char *at = g_utf8_next_char (name); at < name + length; at = g_utf8_next_char (at))
    if (g_unichar_isupper (g_utf8_get_char (at)) || g_ascii_isdigit (*at))
      return true;
  return name[1] == '-';
}

bool
bd_test_name_is_noun (const BdTest *test)
{
  g_autofree char *name = bd_one_line (test->name);

  return !bd_name_is_too_long (name) &&
         (is_abbreviation (name) || g_unichar_islower (g_utf8_get_char (name)));
}

bool
bd_test_goes_unnamed (const BdCase *inputs, guint index)
{
  g_autofree char *name = bd_one_line (bd_case_test (inputs, index)->name);

  return inputs->tests->len == 1 && (*name == '\0' || bd_name_is_too_long (name));
}

BdName
bd_test_phrase (const BdCase *inputs, guint index)
{
  const BdTest *test = bd_case_test (inputs, index);
  const bool is_finding = bd_test_is_finding (test);
  const BdName name = bd_name (test->name, "");
  BdName phrase;

  if (bd_test_goes_unnamed (inputs, index))
    /* Translators: every sentence can put this after one preposition, such as German “von”. */
    return bd_name (NULL,
                    is_finding ? C_ ("after “of”", "the finding") : C_ ("after “of”", "the test"));
  if (is_abbreviation (name.text))
    return name;
  if (*name.text == '\0')
    g_snprintf (phrase.text, sizeof phrase.text,
                is_finding ? C_ ("after “of”", "finding %u") : C_ ("after “of”", "test %u"),
                index + 1);
  else
    g_snprintf (phrase.text, sizeof phrase.text, C_ ("the name of a test", "“%s”"), name.text);
  return phrase;
}

BdName
bd_pending_test_phrase (const BdAssessment *assessment)
{
  return bd_test_phrase (assessment->inputs,
                         bd_assessment_step_index (assessment, assessment->next_pending));
}

BdName
bd_cost_name (const BdCase *inputs, guint index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("Consideration %u"), index + 1);

  return bd_name (bd_case_cost (inputs, index)->name, numbered);
}

/* A name that is only a number cannot be told from the program's own. */
static void
add_if_mixed (GStrvBuilder *names, const char *text)
{
  if (text == NULL || strpbrk (text, "0123456789") == NULL)
    return;

  const BdName name = bd_name (text, "");
  if (strpbrk (name.text, "0123456789") != NULL &&
      name.text[strspn (name.text, "0123456789.,% ")] != '\0')
    g_strv_builder_add (names, name.text);
}

GStrv
bd_names_with_digits (const BdCase *inputs)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  add_if_mixed (names, inputs->condition);
  add_if_mixed (names, inputs->action);
  add_if_mixed (names, inputs->setting);
  for (guint i = 0; i < inputs->tests->len; i++) {
    const BdTest *test = bd_case_test (inputs, i);

    add_if_mixed (names, test->name);
    for (guint level = 0; !bd_test_is_binary (test) && level < test->levels->len; level++)
      add_if_mixed (names, bd_test_level (test, level)->name);
  }
  for (guint i = 0; i < inputs->costs->len; i++) {
    const BdCost *cost = bd_case_cost (inputs, i);

    add_if_mixed (names, cost->name);
    for (guint effect = 0; bd_cost_has_effects (cost) && effect < cost->effects->len; effect++)
      add_if_mixed (names, bd_cost_effect (cost, effect)->outcome);
  }
  for (guint i = 0; i < inputs->settings->len; i++)
    add_if_mixed (names, bd_case_setting (inputs, i)->name);
  return g_strv_builder_end (names);
}

BdName
bd_setting_name (const BdCase *inputs, guint index)
{
  g_autofree char *numbered = g_strdup_printf (_ ("Setting %u"), index + 1);

  return bd_name (bd_case_setting (inputs, index)->name, numbered);
}

BdName
bd_result_name (const BdTest *test, int result)
{
  if (result == BD_PENDING)
    return bd_name (NULL, _ ("not done"));
  if (bd_test_is_binary (test))
    return bd_name (NULL, result == BD_POSITIVE ? _ ("positive") : _ ("negative"));

  g_autofree char *numbered = g_strdup_printf (_ ("Level %d"), result + 1);
  return bd_name (bd_test_level (test, (guint) result)->name, numbered);
}

BdName
bd_case_name (const BdCase *inputs)
{
  if (!bd_is_blank (inputs->title))
    return bd_name (inputs->title, "");
  return bd_capitalized (bd_name (inputs->condition, _ ("New case")).text);
}

BdName
bd_verdict_name (const BdCase *inputs, BdVerdict verdict)
{
  switch (verdict) {
  case BD_VERDICT_WAIT:
    return bd_name (NULL, _ ("waiting"));
  case BD_VERDICT_TEST:
    return bd_name (NULL, _ ("testing first"));
  case BD_VERDICT_ACT:
    return bd_action_name (inputs);
  case BD_VERDICT_TIE:
    return bd_name (NULL, _ ("a toss-up"));
  case BD_VERDICT_NONE:
  case BD_VERDICT_OPEN:
  case BD_VERDICT_SPLIT:
    break;
  }
  return bd_name (NULL, _ ("undecided"));
}

BdName
bd_effect_name (const BdCost *cost, guint index)
{
  const BdEffect *effect = bd_cost_effect (cost, index);
  BdName numbered;

  if (effect->side == BD_BENEFIT)
    g_snprintf (numbered.text, sizeof numbered.text, _ ("benefit %u"), index + 1);
  else
    g_snprintf (numbered.text, sizeof numbered.text, _ ("harm %u"),
                index + 1 - bd_cost_count_effects (cost, BD_BENEFIT));
  return bd_name (effect->outcome, numbered.text);
}
