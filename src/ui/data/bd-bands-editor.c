#include "ui/data/bd-bands-editor.h"

#include "text/common/bd-numeral.h"
#include "text/data/bd-bands-text.h"
#include "ui/common/bd-labels.h"
#include "ui/data/bd-add-to-case.h"

#include <glib/gi18n.h>

enum {
  NAME_CHARACTERS = 24
};

struct _BdBandsEditor {
  BdDataView parent_instance;
  GtkWidget *question;
  GtkEditable *edges;
  GtkLabel *error_message;
  GtkWidget *hint;
  GtkScrolledWindow *table;
  GtkLabel *warning;
};

G_DEFINE_FINAL_TYPE (BdBandsEditor, bd_bands_editor, BD_TYPE_DATA_VIEW)

static GArray *
read_edges (BdBandsEditor *self, GError **error)
{
  return bd_parse_band_edges (
      gtk_editable_get_text (self->edges),
      g_str_equal (bd_decimal_point (), ",") ? BD_EDGES_COMMA : BD_EDGES_POINT, error);
}

/* Text that is no list of edges gives no bands, so that old ones cannot be taken for it. */
static void
on_edges (BdBandsEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) edges = read_edges (self, &error);

  bd_label_show (self->error_message, error != NULL ? error->message : NULL);
  bd_set_class (GTK_WIDGET (self->edges), "error", error != NULL);
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_local_data_set_bands (bd_local_data_of (GTK_WIDGET (self)), edges);
}

/* What was typed stays as it is while it means the same. */
static void
show_edges (BdBandsEditor *self, const GArray *edges)
{
  g_autoptr (GArray) typed = read_edges (self, NULL);
  g_autofree char *meant = bd_band_edges_text (typed);
  g_autofree char *text = bd_band_edges_text (edges);

  if (!g_str_equal (meant, text))
    gtk_editable_set_text (self->edges, text);
}

static void
add_row (GtkGrid *grid, int row, const char *const cells[4])
{
  for (int column = 0; column < 4; column++) {
    const bool is_count = column == 1 || column == 2;
    GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", cells[column], "xalign",
                                    is_count ? 1.0 : 0.0, "hexpand", column == 3, NULL);

    if (column == 0) {
      gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_MIDDLE);
      gtk_label_set_max_width_chars (label, NAME_CHARACTERS);
    }
    gtk_widget_add_css_class (GTK_WIDGET (label), row == 0      ? "note"
                                                  : column == 0 ? "heading"
                                                                : "numeric");
    gtk_grid_attach (grid, GTK_WIDGET (label), column, row, 1, 1);
  }
}

static GtkWidget *
make_table (const GArray *bands, const char *const *names)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 3, NULL);

  add_row (grid, 0,
           (const char *[]){ _ ("Level"), _ ("With the condition"), _ ("Without it"),
                             _ ("Likelihood ratio") });
  for (guint i = 0; i < bands->len; i++) {
    const BdBand *band = &g_array_index (bands, BdBand, i);
    g_autofree char *name = bd_score_band_name (bands, i, names);
    g_autofree char *ratio = bd_band_ratio_phrase (band);

    add_row (
        grid, (int) i + 1,
        (const char *[]){ name, bd_count (band->with).text, bd_count (band->without).text, ratio });
  }
  return GTK_WIDGET (grid);
}

static void
update (BdView *view, BdDocument *document)
{
  BdBandsEditor *self = BD_BANDS_EDITOR (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));
  const BdCohort *cohort = state->cohort;

  if (state->reading || !bd_data_view_needs_rebuild (BD_DATA_VIEW (self)) || cohort == NULL)
    return;

  g_autoptr (GArray) bands = bd_cohort_new_bands (cohort);
  g_autofree char *warning = bd_bands_cautions (cohort);
  const char *const *names = (const char *const *) cohort->grades;

  show_edges (self, cohort->bands);
  gtk_widget_set_visible (self->question, names == NULL);
  gtk_widget_set_visible (self->hint, bands->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->table), bands->len > 0);
  gtk_scrolled_window_set_child (self->table, make_table (bands, names));
  bd_label_show (self->warning, warning);
}

static void
bd_bands_editor_class_init (BdBandsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_ADD_TO_CASE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-bands-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdBandsEditor, question);
  gtk_widget_class_bind_template_child (widget_class, BdBandsEditor, edges);
  gtk_widget_class_bind_template_child (widget_class, BdBandsEditor, error_message);
  gtk_widget_class_bind_template_child (widget_class, BdBandsEditor, hint);
  gtk_widget_class_bind_template_child (widget_class, BdBandsEditor, table);
  gtk_widget_class_bind_template_child (widget_class, BdBandsEditor, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_edges);
}

static void
bd_bands_editor_init (BdBandsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
