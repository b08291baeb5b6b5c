#include "text/library/bd-library-text.h"

#include "text/common/bd-names.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

/* Takes @part. */
static void
append_part (GString *text, char *part)
{
  bd_append_item (text, " · ", part);
  g_free (part);
}

char *
bd_entry_counts_phrase (guint pretests, guint scores, guint tests, guint treatments)
{
  GString *text = g_string_new (NULL);

  if (pretests > 0)
    append_part (text,
                 g_strdup_printf (ngettext ("%u setting", "%u settings", pretests), pretests));
  if (scores > 0)
    append_part (text, g_strdup_printf (ngettext ("%u score", "%u scores", scores), scores));
  if (tests > 0)
    append_part (text, g_strdup_printf (ngettext ("%u test", "%u tests", tests), tests));
  if (treatments > 0)
    append_part (
        text, g_strdup_printf (ngettext ("%u treatment", "%u treatments", treatments), treatments));
  return g_string_free (text, FALSE);
}

char *
bd_more_matches_sentence (guint count)
{
  return g_strdup_printf (ngettext ("%u more match. Add a word to narrow the search.",
                                    "%u more matches. Add a word to narrow the search.", count),
                          count);
}

const char *
bd_library_provenance (void)
{
  return _ ("An AI model extracted the library’s published figures from the studies’ abstracts, "
            "and no clinician has checked them. Check the source before you rely on them.");
}

char *
bd_name_with_cutoff (const char *name, const char *cutoff)
{
  return bd_is_blank (cutoff) ? g_strdup (name) : g_strdup_printf ("%s (%s)", name, cutoff);
}

char *
bd_treatment_citation (const char *citation, const char *of_harms)
{
  if (citation == NULL || of_harms == NULL)
    return g_strdup (citation);
  return g_strjoin ("; ", citation, of_harms, NULL);
}

char *
bd_study_prevalence_phrase (const BdSetting *study)
{
  g_autofree char *people = bd_one_line (study->name);

  /* Translators: a prevalence, and a description of the people in whom it was found. */
  return g_strdup_printf (_ ("%s, as in that study’s setting: %s"),
                          bd_percent_given (study->pretest).text, people);
}

char *
bd_studied_in_phrase (const char *people)
{
  g_autofree char *line = bd_one_line (people);

  /* Translators: a description of the people in a study. */
  return people != NULL ? g_strdup_printf (_ ("Studied in: %s"), line) : NULL;
}

char *
bd_caveat_phrase (const char *caveat)
{
  g_autofree char *line = bd_one_line (caveat);

  return caveat != NULL ? g_strdup_printf (_ ("Caveat: %s"), line) : NULL;
}

char *
bd_imported_sentence (guint added)
{
  if (added == 0)
    return g_strdup (_ ("The file holds nothing that is not in your library already."));
  return g_strdup_printf (ngettext ("%u entry was added to your library.",
                                    "%u entries were added to your library.", added),
                          added);
}

char *
bd_finding_caveat (const char *caveat)
{
  const char *absence =
      _ ("The source gives no ratio for its absence. If it is absent, leave it as not done.");

  return caveat != NULL ? g_strjoin (" ", caveat, absence, NULL) : bd_caveat_phrase (absence);
}

char *
bd_unreadable_library_sentence (const char *reason)
{
  return g_strjoin (" ", _ ("Your own entries could not be read."), reason, NULL);
}
