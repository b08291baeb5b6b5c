/* Moodle takes the first answer within whose tolerance a response lies. The app accepts a range and
 * what its ends round to, so those single numbers go first, and the ranges after them. bd_mark()
 * decides what each is worth. */
#include "text/practice/bd-moodle.h"

#include "core/common/bd-odds.h"
#include "core/common/bd-sort.h"
#include "text/common/bd-names.h"
#include "text/practice/bd-tutor-text.h"
#include "text/practice/bd-worksheet-text.h"

#include <glib/gi18n.h>

#define WORD_JOINER 0x2060
#define MODIFIER_GRAVE 0x02cb
#define REPLACEMENT 0xfffd
/* Of an answer, so that writing it to twelve digits loses no end of its range. */
#define MARGIN 1e-10

enum {
  MOST_DECIMALS = 8
};

/* Cloze, filters and file links open with {, [[, $$, \( or @@. An entity would be decoded before
 * some of them look, so an invisible character breaks them up instead. */
static char *
inert (const char *text)
{
  g_autofree char *plain = bd_plain_lines (text);
  GString *result = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);

    g_string_append_unichar (result, character == 0xfffe || character == 0xffff ? REPLACEMENT
                                     : character == '`'                         ? MODIFIER_GRAVE
                                                                                : character);
    if (strchr ("{[$\\@", *at) != NULL)
      g_string_append_unichar (result, WORD_JOINER);
  }
  return g_string_free (result, FALSE);
}

G_GNUC_PRINTF (2, 3)

static void
append_escaped (GString *markup, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *escaped = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (markup, escaped);
}

/* Moodle strips tags from a name, and a slash starts a subcategory. */
static char *
as_name (const char *text)
{
  g_autofree char *safe = inert (text);
  GString *name = g_string_new (safe);

  g_string_replace (name, "<", "‹", 0);
  g_string_replace (name, ">", "›", 0);
  g_string_replace (name, "/", "∕", 0);
  return g_string_free (name, FALSE);
}

/* Each of @paragraphs, which end in NULL, is plain text. */
static void
write_html (GString *xml, const char *element, const char *const *paragraphs)
{
  g_autoptr (GString) html = g_string_new (NULL);

  for (; *paragraphs != NULL; paragraphs++) {
    g_autofree char *text = inert (*paragraphs);

    /* The class keeps Moodle from linking words to a glossary, which could tell the answer. */
    if (*text != '\0')
      append_escaped (html, "<p><span class=\"nolink\">%s</span></p>", text);
  }
  g_string_replace (html, "\n", "<br>", 0);
  if (element != NULL)
    append_escaped (xml, "    <%s format=\"html\"><text>%s</text></%s>\n", element, html->str,
                    element);
  else
    append_escaped (xml, "    <text>%s</text>\n", html->str);
}

static void
write_feedback (GString *xml, const char *text)
{
  write_html (xml, "feedback", (const char *const[]){ text, NULL });
  g_string_append (xml, "    </answer>\n");
}

static const char *
feedback_for (BdMistake mistake)
{
  if (mistake == BD_MISTAKE_NONE)
    return _ ("That is right.");
  if (mistake == BD_MISTAKE_FRACTION)
    return _ ("That is the right probability as a fraction, but a percentage was asked for.");
  return bd_mistake_sentence (mistake);
}

static void
write_answer (GString *xml, const BdQuestion *question, BdMistake mistake, BdRange range)
{
  const double scale = question->ask == BD_ASK_PROBABILITY ? 100 : 1;
  const double middle = (range.low + range.high) / 2;
  char answer[G_ASCII_DTOSTR_BUF_SIZE];
  char tolerance[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (answer, sizeof answer, "%.12g", scale * middle);
  g_ascii_formatd (tolerance, sizeof tolerance, "%.12g",
                   range.high > range.low ? scale * (range.high - middle + MARGIN * middle) : 0);
  g_string_append_printf (
      xml, "    <answer fraction=\"%d\">\n    <text>%s</text><tolerance>%s</tolerance>\n",
      mistake == BD_MISTAKE_NONE ? 100 : 0, answer, tolerance);
  write_feedback (xml, feedback_for (mistake));
}

static void
add_ends (GArray *ends, BdRange range)
{
  if (isfinite (range.low) && isfinite (range.high))
    g_array_append_vals (ends, (const double[]){ range.low, range.high }, 2);
}

/* Returns a new array of the numbers at which the mark can change, in order. */
static GArray *
list_ends (const BdQuestion *question)
{
  const BdRange right = question->right.range;
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (double));

  add_ends (ends, right);
  for (guint i = 0; i < question->n_traps; i++)
    add_ends (ends, question->traps[i].range);
  if (question->ask == BD_ASK_PROBABILITY)
    add_ends (ends, (BdRange){ right.low / 100, right.high / 100 });
  bd_sort_numbers (&g_array_index (ends, double, 0), ends->len);
  return ends;
}

/* Returns a new array of BdRoute: the stretches that have one mark, the right one first. */
static GArray *
list_stretches (const BdQuestion *question, const GArray *ends)
{
  GArray *stretches = g_array_new (FALSE, FALSE, sizeof (BdRoute));

  g_array_append_val (stretches, question->right);
  for (guint i = 1; i < ends->len; i++) {
    const BdRange range = { g_array_index (ends, double, i - 1), g_array_index (ends, double, i) };
    /* Off the middle, which is often a round number with a mark of its own. */
    const BdMistake mistake = bd_mark (question, range.low + (range.high - range.low) / G_PI);
    BdRoute *last = &g_array_index (stretches, BdRoute, stretches->len - 1);

    if (mistake == BD_MISTAKE_NONE || mistake == BD_MISTAKE_UNKNOWN ||
        bd_ties (range.low, range.high))
      continue;
    if (last->mistake == mistake && last->range.high == range.low)
      last->range.high = range.high;
    else
      g_array_append_vals (stretches, &(BdRoute){ mistake, .range = range }, 1);
  }
  return stretches;
}

/* Writes an answer for @number alone, unless @known already gives it its mark. */
static void
write_exception (GString *xml, const BdQuestion *question, double number, GArray *known)
{
  const BdRoute single = { bd_mark (question, number), number, { number, number } };
  BdMistake so_far = BD_MISTAKE_UNKNOWN;

  for (guint i = known->len; i-- > 0;) {
    const BdRoute *route = &g_array_index (known, BdRoute, i);

    if (number >= route->range.low * (1 - MARGIN) && number <= route->range.high * (1 + MARGIN))
      so_far = route->mistake;
  }
  if (single.mistake == so_far)
    return;
  write_answer (xml, question, single.mistake, single.range);
  g_array_prepend_val (known, single);
}

static void
write_numerical (GString *xml, const BdQuestion *question)
{
  const double shown = bd_round_finely (question->ask, question->right.value);
  const double first = bd_mark (question, shown) == BD_MISTAKE_NONE ? shown : question->right.value;
  g_autoptr (GArray) ends = list_ends (question);
  g_autoptr (GArray) stretches = list_stretches (question, ends);
  g_autoptr (GArray) known = g_array_copy (stretches);

  /* Moodle shows the first right answer as the correct one. */
  write_answer (xml, question, BD_MISTAKE_NONE, (BdRange){ first, first });
  g_array_prepend_vals (known, &(BdRoute){ .range = { first, first } }, 1);
  for (guint i = 0; i < ends->len; i++) {
    const double end = g_array_index (ends, double, i);

    for (int decimals = 0; decimals <= MOST_DECIMALS; decimals++)
      write_exception (xml, question, bd_round (end * pow (10, decimals)) / pow (10, decimals),
                       known);
  }
  for (guint i = 0; i < stretches->len; i++) {
    const BdRoute *stretch = &g_array_index (stretches, BdRoute, i);

    write_answer (xml, question, stretch->mistake, stretch->range);
  }
  g_string_append (xml,
                   "    <answer fraction=\"0\">\n    <text>*</text><tolerance>0</tolerance>\n");
  write_feedback (xml, feedback_for (BD_MISTAKE_UNKNOWN));

  /* A unit that may be typed after the number, and costs nothing if it is not. */
  if (question->ask == BD_ASK_PROBABILITY)
    g_string_append (
        xml, "    <units><unit><multiplier>1</multiplier><unit_name>%</unit_name></unit></units>\n"
             "    <unitgradingtype>0</unitgradingtype><unitpenalty>0</unitpenalty>\n"
             "    <showunits>0</showunits><unitsleft>0</unitsleft>\n");
}

static void
write_choices (GString *xml, const BdHomeworkProblem *problem, const BdQuestion *question)
{
  g_string_append (xml, "    <single>true</single><shuffleanswers>false</shuffleanswers>\n"
                        "    <answernumbering>none</answernumbering>\n");
  for (BdVerdict verdict = BD_VERDICT_WAIT; verdict <= BD_VERDICT_OPEN; verdict++) {
    if (!bd_homework_problem_offers (problem, verdict))
      continue;

    const BdMistake mistake = bd_mark (question, verdict);
    g_string_append_printf (xml, "    <answer fraction=\"%d\" format=\"html\">\n",
                            mistake == BD_MISTAKE_NONE ? 100 : 0);
    write_html (xml, NULL, (const char *const[]){ bd_verdict_choice (verdict), NULL });
    write_feedback (xml, feedback_for (mistake));
  }
}

static const char *
how_to_answer (BdAsk ask)
{
  if (ask == BD_ASK_VERDICT)
    return "";
  if (ask == BD_ASK_PROBABILITY)
    return _ ("Give a percentage, not a fraction, with or without the percent sign. Round it to a "
              "whole number, or below one percent to one significant digit.");
  return _ ("Give one decimal number, to at least three significant digits.");
}

static void
write_question (GString *xml, const BdHomeworkProblem *problem, guint number, guint index)
{
  const BdHomeworkQuestion *asked = &g_array_index (problem->questions, BdHomeworkQuestion, index);
  const BdAsk ask = asked->question.ask;
  g_autofree char *name = as_name (bd_name (problem->heading, asked->prompt).text);

  /* A question bank sorts by name. */
  append_escaped (xml, "  <question type=\"%s\">\n    <name><text>%03u%c %s</text></name>\n",
                  ask == BD_ASK_VERDICT ? "multichoice" : "numerical", number, 'a' + (int) index,
                  name);
  write_html (xml, "questiontext",
              (const char *const[]){ problem->story, problem->sources, asked->prompt,
                                     ask == BD_ASK_BOUNDARY ? bd_boundary_definition () : "",
                                     how_to_answer (ask), NULL });
  write_html (xml, "generalfeedback", (const char *const[]){ asked->working, NULL });
  g_string_append (xml, "    <defaultgrade>1</defaultgrade>\n");
  if (ask == BD_ASK_VERDICT)
    write_choices (xml, problem, &asked->question);
  else
    write_numerical (xml, &asked->question);
  g_string_append (xml, "  </question>\n");
}

GBytes *
bd_moodle_export (const BdHomework *homework)
{
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
  g_autofree char *title = bd_homework_origin (homework);
  g_autofree char *category = as_name (title);

  append_escaped (xml,
                  "  <question type=\"category\">\n"
                  "    <category><text>BayesDecide/%s</text></category>\n",
                  category);
  write_html (xml, "info", (const char *const[]){ bd_disclaimer (), NULL });
  g_string_append (xml, "  </question>\n");
  for (guint i = 0; i < homework->problems->len; i++) {
    const BdHomeworkProblem *problem = &g_array_index (homework->problems, BdHomeworkProblem, i);

    for (guint j = 0; j < problem->questions->len; j++)
      write_question (xml, problem, i + 1, j);
  }
  return g_string_free_to_bytes (g_string_append (xml, "</quiz>\n"));
}

bool
bd_is_moodle_name (const char *name)
{
  const char *suffix = strrchr (name, '.');

  return suffix != NULL && g_ascii_strcasecmp (suffix, ".xml") == 0;
}
