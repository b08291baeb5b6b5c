#include "text/common/bd-brief.h"

#include "text/common/bd-names.h"

#include <glib/gi18n.h>

enum {
  MOST_SENTENCES = 2
};

typedef struct {
  BdRank rank;
  char *sentence;
} Point;

static void
clear_point (gpointer point)
{
  g_free (((Point *) point)->sentence);
}

BdBrief
bd_brief_begin (void)
{
  const BdBrief self = { .whole = g_string_new (NULL),
                         .points = g_array_new (FALSE, FALSE, sizeof (Point)),
                         .clauses = g_string_new (NULL) };

  g_array_set_clear_func (self.points, clear_point);
  return self;
}

/* NULL if nothing was written since the last call. */
static char *
take_latest (BdBrief *self)
{
  const gsize start = self->filed;

  self->filed = self->whole->len;
  return start < self->filed ? g_strchug (g_strdup (self->whole->str + start)) : NULL;
}

void
bd_brief_rank (BdBrief *self, BdRank rank, const char *gist)
{
  g_autofree char *latest = take_latest (self);

  if (latest == NULL)
    return;

  const Point point = { rank, g_strdup (gist != NULL ? gist : latest) };
  g_array_append_val (self->points, point);
}

void
bd_brief_doubt (BdBrief *self, const char *clause, bool is_one_sentence)
{
  g_autofree char *latest = take_latest (self);

  if (latest == NULL)
    return;
  g_clear_pointer (&self->lone_doubt, g_free);
  if (is_one_sentence && self->clauses->len == 0)
    self->lone_doubt = g_steal_pointer (&latest);
  bd_append_item (self->clauses, "; ", clause);
}

/* Of points with the same rank, the last goes. */
static void
drop_least (GArray *points)
{
  guint least = 0;

  for (guint i = 1; i < points->len; i++)
    if (g_array_index (points, Point, i).rank >= g_array_index (points, Point, least).rank)
      least = i;
  g_array_remove_index (points, least);
}

char *
bd_brief_end (BdBrief *self, char **whole)
{
  g_autoptr (GArray) points = g_steal_pointer (&self->points);
  g_autoptr (GString) clauses = g_steal_pointer (&self->clauses);
  g_autofree char *lone_doubt = g_steal_pointer (&self->lone_doubt);
  const guint room = clauses->len > 0 ? MOST_SENTENCES - 1 : MOST_SENTENCES;
  GString *text = g_string_new (NULL);

  while (points->len > room)
    drop_least (points);
  for (guint i = 0; i < points->len; i++)
    bd_say (text, "%s", g_array_index (points, Point, i).sentence);
  if (lone_doubt != NULL)
    bd_say (text, "%s", lone_doubt);
  else if (clauses->len > 0)
    /* Translators: clauses such as "a test’s harm is counted as zero", with semicolons between. */
    bd_say (text, _ ("Bear in mind: %s."), clauses->str);
  *whole = g_string_free (g_steal_pointer (&self->whole), FALSE);
  return g_string_free (text, FALSE);
}
