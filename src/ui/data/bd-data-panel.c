#include "ui/data/bd-data-panel.h"

#include "core/data/bd-histogram.h"
#include "figures/data/bd-data-figures.h"
#include "text/common/bd-names.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-file-preview.h"
#include "ui/data/bd-group-table.h"

#include <glib/gi18n.h>

/* The first are those of bd_data_figures. */
typedef enum {
  TAB_DISTRIBUTION,
  TAB_ROC,
  TAB_DECISION_CURVE,
  TAB_BANDS,
  TAB_TWO_TESTS,
  TAB_GROUPS,
  TAB_FILE,
  N_TABS
} Tab;

struct _BdDataPanel {
  BdDataView parent_instance;
  GtkBox *tabs;
  GtkWidget *exports;
  GtkStack *contents;
  GtkWidget *preview;
  GtkWidget *groups;
  GtkWidget *picture;
  BdFigureView *view;
  GtkGestureDrag *drag;
  GtkLabel *reading;
  GtkToggleButton *buttons[N_TABS];
  bool offered[N_TABS];
  Tab tab;
  BdCut cut; /* the subject of the view */
};

G_DEFINE_FINAL_TYPE (BdDataPanel, bd_data_panel, BD_TYPE_DATA_VIEW)

static GParamSpec *topic_property;

static const BdFigure *
figure_of (Tab tab)
{
  return tab < TAB_GROUPS ? bd_data_figures[tab] : NULL;
}

static void
on_tab (BdDataPanel *self, GtkToggleButton *button)
{
  for (Tab tab = 0; tab < N_TABS && !bd_view_is_busy (BD_VIEW (self)); tab++)
    if (button == self->buttons[tab] && gtk_toggle_button_get_active (button)) {
      self->tab = tab;
      bd_view_update (BD_VIEW (self));
    }
}

static bool
can_move_cut (const BdDataPanel *self)
{
  return self->tab == TAB_DISTRIBUTION && self->cut.cohort != NULL &&
         self->cut.rule != BD_CUT_YES_NO;
}

static void
on_drag (BdDataPanel *self)
{
  const BdDrawing *drawing = bd_figure_view_drawing (self->view);
  const BdRegion *bars = drawing != NULL ? bd_drawing_find (drawing, BD_REGION_BARS) : NULL;
  double x;
  double y;

  if (!can_move_cut (self) || bars == NULL ||
      !gtk_gesture_get_point (
          GTK_GESTURE (self->drag),
          gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (self->drag)), &x, &y))
    return;

  const BdHistogram histogram = bd_histogram_of (self->cut.cohort->roc);
  gtk_gesture_set_state (GTK_GESTURE (self->drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  bd_local_data_set_cutoff (
      bd_local_data_of (GTK_WIDGET (self)),
      bd_histogram_cutoff_at (&histogram, (x - bars->box.x) / bars->box.width * histogram.count));
}

static gboolean
on_key (BdDataPanel *self, guint key)
{
  const bool by_bar = key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down;

  if (!can_move_cut (self) || (!by_bar && key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;

  const BdHistogram histogram = bd_histogram_of (self->cut.cohort->roc);
  const int step = key == GDK_KEY_Right || key == GDK_KEY_Page_Up ? 1 : -1;
  bd_local_data_set_cutoff (bd_local_data_of (GTK_WIDGET (self)),
                            bd_histogram_step (&histogram, self->cut.cutoff, step, by_bar));
  return GDK_EVENT_STOP;
}

static void
on_copy (BdDataPanel *self)
{
  bd_exporter_copy_picture (
      GTK_WIDGET (self),
      (BdPicture){ figure_of (self->tab), { .cut = &self->cut, .captioned = true } });
}

static void
free_cut (gpointer cut)
{
  bd_cohort_unref ((BdCohort *) ((BdCut *) cut)->cohort);
  g_free (cut);
}

static void
on_export (BdDataPanel *self)
{
  const BdFigure *figure = figure_of (self->tab);
  BdCut *cut = g_memdup2 (&self->cut, sizeof self->cut);
  g_autofree char *name =
      g_strdup_printf ("%s – %s", bd_name (cut->cohort->score_name, "").text, _ (figure->title));

  bd_cohort_ref (cut->cohort);
  bd_exporter_save_picture (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                            (BdExportRequest){ _ ("Export Figure"), name },
                            (BdPicture){ figure, { .cut = cut, .captioned = true } }, free_cut);
}

static bool
has_content (const BdDataState *state, Tab tab)
{
  if (tab == TAB_FILE)
    return state->head != NULL;
  if (state->cohort == NULL)
    return false;
  return tab == TAB_GROUPS ? state->cohort->groups->len > 0
                           : bd_data_figure_suits (figure_of (tab), state->cohort);
}

/* A choice turns to the first tab that it brings, or if it takes this one away, to the first. */
static void
offer_tabs (BdDataPanel *self, const BdDataState *state)
{
  const bool is_lost = !has_content (state, self->tab);

  for (Tab tab = N_TABS; tab-- > 0;) {
    const bool offered = has_content (state, tab);

    if (offered && (!self->offered[tab] || is_lost))
      self->tab = tab;
    self->offered[tab] = offered;
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[tab]), offered);
  }
  gtk_toggle_button_set_active (self->buttons[self->tab], TRUE);
}

static void
update (BdView *view, BdDocument *document)
{
  BdDataPanel *self = BD_DATA_PANEL (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));

  self->cut = bd_local_data_cut (bd_local_data_of (GTK_WIDGET (self)));
  offer_tabs (self, state);

  const BdFigure *figure = self->cut.cohort != NULL ? figure_of (self->tab) : NULL;
  bd_figure_view_show (
      self->view, figure != NULL ? figure : &bd_distribution_figure,
      &(BdScene){ .cut = figure != NULL ? &self->cut : NULL, .interactive = can_move_cut (self) });
  bd_label_show (self->reading, figure == &bd_decision_curve_figure
                                    ? bd_figure_view_description (self->view)
                                    : NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   can_move_cut (self) ? "ew-resize" : NULL);
  gtk_widget_set_visible (self->exports, figure != NULL);
  gtk_widget_set_sensitive (self->exports, !state->reading);
  gtk_stack_set_visible_child (self->contents, figure != NULL            ? self->picture
                                               : self->tab == TAB_GROUPS ? self->groups
                                                                         : self->preview);
  gtk_widget_set_visible (GTK_WIDGET (self), state->head != NULL);
  g_object_notify_by_pspec (G_OBJECT (self), topic_property);
}

static void
bd_data_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const BdDataPanel *self = BD_DATA_PANEL (object);
  const Tab tab = self->offered[self->tab] ? self->tab : TAB_FILE;

  g_value_set_static_string (value, tab == TAB_BANDS       ? "bands"
                                    : tab == TAB_TWO_TESTS ? "pair"
                                                           : "cut");
}

static void
bd_data_panel_class_init (BdDataPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = bd_data_panel_get_property;
  topic_property =
      g_param_spec_string ("topic", NULL, NULL, "cut", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, topic_property);
  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  g_type_ensure (BD_TYPE_FILE_PREVIEW);
  g_type_ensure (BD_TYPE_GROUP_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-data-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, exports);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, contents);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, preview);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, groups);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, view);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, drag);
  gtk_widget_class_bind_template_child (widget_class, BdDataPanel, reading);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
bd_data_panel_init (BdDataPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (Tab tab = 0; tab < N_TABS; tab++) {
    const char *title = tab == TAB_FILE     ? _ ("File")
                        : tab == TAB_GROUPS ? _ ("Groups")
                                            : _ (figure_of (tab)->title);

    self->buttons[tab] =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "group", self->buttons[0], NULL);
    bd_set_class (GTK_WIDGET (self->buttons[tab]), "flat", true);
    bd_set_class (GTK_WIDGET (self->buttons[tab]), "tab", true);
    g_signal_connect_swapped (self->buttons[tab], "toggled", G_CALLBACK (on_tab), self);
    gtk_box_append (self->tabs, GTK_WIDGET (self->buttons[tab]));
  }
}
