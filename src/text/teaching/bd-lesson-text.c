#include "text/teaching/bd-lesson-text.h"

#include "text/case/differential/bd-differential-text.h"
#include "text/common/bd-numeral.h"

#include <glib/gi18n.h>

enum {
  LINE_COLUMNS = 52,
  PAGE_LINES = 11
};

BdName
bd_lesson_name (const BdLesson *lesson)
{
  return bd_name (lesson->title, _ ("New lesson"));
}

BdName
bd_lesson_part_name (const BdLessonPart *part)
{
  if (bd_is_blank (part->heading) && part->inputs != NULL)
    return bd_differential_name (part->inputs);
  return bd_name (bd_is_blank (part->heading) ? part->text : part->heading,
                  part->has_cutoff ? _ ("Cut-off") : "");
}

const char *
bd_section_name (BdSection section)
{
  static const char *const names[BD_N_SECTIONS] = {
    [BD_SECTION_EACH_TEST] = N_ ("Each test in turn"),
    [BD_SECTION_QUESTION] = N_ ("Question"),
    [BD_SECTION_TREE] = N_ ("Tree"),
    [BD_SECTION_TABLE] = N_ ("Cross table"),
    [BD_SECTION_ANSWER] = N_ ("Answer"),
    [BD_SECTION_FORMULA] = N_ ("Formula"),
    [BD_SECTION_NOMOGRAM] = N_ ("Nomogram"),
    [BD_SECTION_DECISION] = N_ ("Decision"),
    [BD_SECTION_PLAN] = N_ ("Plan"),
    [BD_SECTION_SETTINGS] = N_ ("Settings"),
  };

  return _ (names[section]);
}

static char *
length_error (const char *label, const char *text, glong limit)
{
  const glong length = text != NULL ? g_utf8_strlen (text, -1) : 0;

  if (length <= limit)
    return NULL;
  /* Translators: the name of a field, and two numbers over 100. */
  return g_strdup_printf (_ ("%s: This has %s characters, and the limit is %s."), label,
                          bd_count ((double) length).text, bd_count ((double) limit).text);
}

char *
bd_lesson_part_error_message (const BdLessonPart *part)
{
  char *message = length_error (_ ("Heading"), part->heading, BD_MAX_HEADING_CHARACTERS);

  if (message == NULL)
    message = length_error (_ ("Text"), part->text, BD_MAX_PART_CHARACTERS);
  if (message == NULL)
    message = length_error (_ ("Speaker notes"), part->speaker_notes, BD_MAX_PART_CHARACTERS);
  if (message != NULL || part->inputs == NULL)
    return message;

  g_autoptr (BdOverview) overview = bd_overview_new (part->inputs, NULL);
  return bd_overview_error_message (overview);
}

char *
bd_lesson_error_message (const BdLesson *lesson)
{
  char *message = length_error (_ ("Title"), lesson->title, BD_MAX_HEADING_CHARACTERS);

  for (guint i = 0; i < lesson->parts->len && message == NULL; i++) {
    g_autofree char *reason = bd_lesson_part_error_message (bd_lesson_part (lesson, i));

    if (reason != NULL)
      message = g_strdup_printf (_ ("Part %u: %s"), i + 1, reason);
  }
  return message;
}

/* Where the page that starts at @text ends: after a paragraph, or else a sentence or a word, unless
 * that would leave it nearly empty. */
static const char *
end_of_page (const char *text)
{
  const char *breaks[3] = { NULL };
  const char *at = text;
  guint line = 0;
  guint column = 0;

  for (; *at != '\0' && line < PAGE_LINES; at = g_utf8_next_char (at)) {
    if (line >= PAGE_LINES / 3 && g_ascii_isspace (*at))
      breaks[*at == '\n' ? 0 : strchr (".?!", at[-1]) != NULL ? 1 : 2] = at;
    column += g_unichar_iswide (g_utf8_get_char (at)) ? 2 : 1;
    if (*at == '\n' || column >= LINE_COLUMNS) {
      line++;
      column = 0;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS (breaks) && *at != '\0'; i++)
    if (breaks[i] != NULL)
      return breaks[i];
  return at;
}

GStrv
bd_lesson_pages (const char *text)
{
  g_autoptr (GStrvBuilder) pages = g_strv_builder_new ();
  g_autofree char *plain = g_strstrip (bd_plain_lines (text));
  const char *start = plain;

  do {
    const char *end = end_of_page (start);
    g_autofree char *page = g_strndup (start, (gsize) (end - start));

    g_strv_builder_add (pages, g_strchomp (page));
    for (start = end; g_ascii_isspace (*start);)
      start++;
  } while (*start != '\0');
  return g_strv_builder_end (pages);
}

char *
bd_slide_number (guint position, guint count)
{
  return g_strdup_printf (_ ("Slide %u of %u"), position + 1, count);
}
