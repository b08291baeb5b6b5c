#include "ui/data/bd-group-table.h"

#include "text/common/bd-names.h"
#include "text/data/bd-cohort-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-add-to-case.h"

#include <glib/gi18n.h>

enum {
  SHOWN_GROUPS = 100,
  NAME_CHARACTERS = 20
};

struct _BdGroupTable {
  BdDataView parent_instance;
  GtkScrolledWindow *table;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (BdGroupTable, bd_group_table, BD_TYPE_DATA_VIEW)

static void
add_group (GtkGrid *grid, const BdGroup *group, int row)
{
  const BdName name = bd_name (group->name, "");
  g_autofree char *share = bd_share_phrase (group->cases, group->total);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", name.text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", NAME_CHARACTERS,
                                   "tooltip-text", name.text, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", group->cases / group->total,
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *figures = g_object_new (GTK_TYPE_LABEL, "label", share, "xalign", 0.0, "selectable",
                                     TRUE, "focusable", FALSE, NULL);

  gtk_widget_add_css_class (title, "heading");
  gtk_widget_add_css_class (bar, "share");
  bd_set_accessible_name (bar, name.text);
  gtk_grid_attach (grid, title, 0, row, 1, 1);
  gtk_grid_attach (grid, bar, 1, row, 1, 1);
  gtk_grid_attach (grid, figures, 2, row, 1, 1);
}

static void
update (BdView *view, BdDocument *document)
{
  BdGroupTable *self = BD_GROUP_TABLE (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));
  const BdCohort *cohort = state->cohort;

  if (state->reading || !bd_data_view_needs_rebuild (BD_DATA_VIEW (self)) || cohort == NULL)
    return;

  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 16, "row-spacing", 14,
                                "margin-top", 8, "margin-start", 4, "margin-end", 4, NULL);
  g_autoptr (GString) note = g_string_new (NULL);

  for (guint i = 0; i < MIN (cohort->groups->len, SHOWN_GROUPS); i++)
    add_group (grid, &g_array_index (cohort->groups, BdGroup, i), (int) i);
  gtk_scrolled_window_set_child (self->table, GTK_WIDGET (grid));
  if (cohort->groups->len > SHOWN_GROUPS)
    bd_say (note, _ ("The first %s of %s are shown."), bd_count (SHOWN_GROUPS).text,
            bd_count (cohort->groups->len).text);
  bd_label_show (self->note, note->str);
}

static void
bd_group_table_class_init (BdGroupTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_ADD_TO_CASE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-group-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdGroupTable, table);
  gtk_widget_class_bind_template_child (widget_class, BdGroupTable, note);
}

static void
bd_group_table_init (BdGroupTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
