#include "text/case/bd-score-text.h"

#include "text/common/bd-names.h"

#include <glib/gi18n.h>

static BdNumeral
with_sign (double points, const char *plus)
{
  BdNumeral numeral;

  g_strlcpy (numeral.text, points < 0 ? "−" : points > 0 ? plus : "", sizeof numeral.text);
  g_strlcat (numeral.text, bd_reading (fabs (points)).text, sizeof numeral.text);
  return numeral;
}

BdNumeral
bd_points (double points)
{
  return with_sign (points, "+");
}

char *
bd_score_question (const BdPretest *pretest)
{
  const BdScore *score = pretest->score;

  for (guint i = 0; score != NULL && i < score->n_items; i++)
    if (pretest->answers.choices[i] == BD_UNANSWERED)
      /* Translators: an item, then the name of its score, such as “McIsaac score”. */
      return g_strdup_printf (_ ("Answer “%s” in the %s."), bd_name (score->items[i].name, "").text,
                              bd_name (score->name, "").text);
  return NULL;
}

static const BdScoreBand *
band_of (const BdPretest *pretest)
{
  return pretest->score != NULL ? bd_score_band (pretest->score, &pretest->answers) : NULL;
}

char *
bd_score_total_phrase (const BdPretest *pretest)
{
  const BdScoreBand *band = band_of (pretest);

  if (band == NULL)
    return NULL;

  g_autofree char *name = bd_one_line (band->name);
  return g_strdup_printf (_ ("Total %s, in the band “%s”"),
                          with_sign (bd_score_total (pretest->score, &pretest->answers), "").text,
                          name);
}

const char *
bd_score_unticked_sentence (const BdPretest *pretest)
{
  bool has_boxes = false;

  if (band_of (pretest) == NULL)
    return NULL;
  for (guint i = 0; i < pretest->score->n_items; i++) {
    if (!pretest->score->items[i].is_tick_box)
      continue;
    if (pretest->answers.choices[i] != 0)
      return NULL;
    has_boxes = true;
  }
  return has_boxes ? _ ("Nothing is ticked, so this is the figure for a patient with none of these "
                        "items.")
                   : NULL;
}

char *
bd_score_line (const BdPretest *pretest)
{
  g_autofree char *total = bd_score_total_phrase (pretest);

  if (total == NULL)
    return NULL;

  g_autofree char *name = bd_one_line (pretest->score->name);
  return g_strdup_printf ("%s · %s", name, total);
}

static void
list_item (GString *list, const BdScoreItem *item, const BdScoreChoice *choice)
{
  g_autofree char *name = bd_one_line (item->name);

  bd_append_item (list, "; ", name);
  if (choice == NULL)
    return;

  g_autofree char *answer = bd_one_line (choice->name);
  g_string_append_printf (list, "%s%s (%s)", item->is_tick_box ? "" : ": ", answer,
                          bd_points (choice->points).text);
}

char *
bd_score_answers_line (const BdPretest *pretest)
{
  if (band_of (pretest) == NULL)
    return NULL;

  g_autoptr (GString) counted = g_string_new (NULL);
  g_autoptr (GString) unticked = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pretest->score->n_items; i++) {
    const BdScoreItem *item = &pretest->score->items[i];
    const int choice = pretest->answers.choices[i];

    if (item->is_tick_box && choice == 0)
      list_item (unticked, item, NULL);
    else
      list_item (counted, item, &item->choices[choice]);
  }
  if (counted->len > 0)
    bd_say (text, _ ("Counted: %s."), counted->str);
  if (unticked->len > 0)
    bd_say (text, _ ("Not ticked: %s."), unticked->str);
  return g_string_free (text, FALSE);
}
