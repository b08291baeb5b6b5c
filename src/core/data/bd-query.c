#include "core/data/bd-query.h"

#include <string.h>

BdQuery *
bd_query_new (void)
{
  return g_new0 (BdQuery, 1);
}

BdQuery *
bd_query_copy (const BdQuery *self)
{
  BdQuery *copy = g_memdup2 (self, sizeof *self);

  for (BdColumnQuery *column = copy->columns; column < copy->columns + BD_N_COLUMN_ROLES; column++)
    *column = (BdColumnQuery){ g_strdup (column->name),
                               g_strdupv (column->missing),
                               g_strdupv (column->positive),
                               g_strdupv (column->negative),
                               g_strdupv (column->grades),
                               column->direction,
                               column->is_closed };
  copy->bands = self->bands != NULL ? g_array_copy (self->bands) : NULL;
  return copy;
}

void
bd_query_clear (BdQuery *self)
{
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    bd_query_set_column (self, role, NULL);
}

void
bd_query_free (BdQuery *self)
{
  bd_query_clear (self);
  g_free (self);
}

static void
reset_column (BdColumnQuery *column, const char *name)
{
  const BdColumnQuery former = *column;

  *column = (BdColumnQuery){ .name = g_strdup (name) };
  g_free (former.name);
  g_strfreev (former.missing);
  g_strfreev (former.positive);
  g_strfreev (former.negative);
  g_strfreev (former.grades);
}

void
bd_query_set_column (BdQuery *self, BdColumnRole role, const char *name)
{
  reset_column (&self->columns[role], name);
  if (role == BD_COLUMN_TRUTH)
    self->others = BD_OTHERS_ASK;
  if (role != BD_COLUMN_SCORE)
    return;
  self->risk = false;
  g_clear_pointer (&self->bands, g_array_unref);
  if (name == NULL)
    reset_column (&self->columns[BD_COLUMN_COMPARE], NULL);
}

void
bd_values_add (GStrv *list, const char *value)
{
  const guint count = bd_values_count (*list);

  if (count > 0 && g_strv_contains ((const char *const *) *list, value))
    return;
  *list = g_renew (char *, *list, count + 2);
  (*list)[count] = g_strdup (value);
  (*list)[count + 1] = NULL;
}

void
bd_values_remove (GStrv *list, const char *value)
{
  const guint count = bd_values_count (*list);

  for (guint i = 0; i < count; i++)
    if (g_str_equal ((*list)[i], value)) {
      g_free ((*list)[i]);
      memmove (*list + i, *list + i + 1, (count - i) * sizeof (char *));
      return;
    }
}
