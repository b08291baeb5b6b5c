#include "ui/case/results/bd-figure-panel.h"

#include "figures/case/bd-flowchart.h"
#include "text/case/bd-headline-text.h"
#include "text/case/bd-people-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/case/results/bd-population-popover.h"
#include "ui/common/bd-choice-button.h"
#include "ui/common/bd-toolbar.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

typedef enum {
  PROP_FIGURE = 1,
  PROP_TOGGLED
} Property;

struct _BdFigurePanel {
  BdView parent_instance;
  GtkBox *tabs;
  GtkButton *toggle;
  GtkMenuButton *population;
  GtkButton *editor;
  BdFigureView *view;
  const BdFigure *figure;
  GPtrArray *toggled; /* the BdFigureTools that are on */
  BdCells highlight;
  guint plan_shown_for; /* see bd_document_loads() */
};

G_DEFINE_FINAL_TYPE (BdFigurePanel, bd_figure_panel, BD_TYPE_VIEW)

const BdFigure *
bd_figure_panel_figure (BdFigurePanel *self)
{
  return self->figure;
}

BdScene
bd_figure_panel_scene (BdFigurePanel *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  return (BdScene){ .assessment = bd_document_assessment (document),
                    .test = bd_document_selected (document, BD_LIST_TESTS),
                    .cost = bd_document_selected (document, BD_LIST_COSTS),
                    .toggled = g_ptr_array_find (self->toggled, self->figure->toggle, NULL) };
}

static char *
explain_highlight (BdFigurePanel *self)
{
  const BdScene scene = bd_figure_panel_scene (self);

  if (self->highlight == BD_CELLS_NONE || scene.assessment == NULL ||
      !bd_document_is_valid (bd_document_of (GTK_WIDGET (self))))
    return NULL;

  const BdFrequencies people = bd_scene_frequencies (&scene);
  return bd_people_explain (scene.assessment->inputs, &people, self->highlight);
}

static void
set_highlight (BdFigurePanel *self, BdCells cells)
{
  if (cells == self->highlight)
    return;

  self->highlight = cells;
  bd_view_update (BD_VIEW (self));
}

static void
on_motion (BdFigurePanel *self, double x, double y)
{
  const BdDrawing *drawing = bd_figure_view_drawing (self->view);
  const BdRegion *region = drawing != NULL ? bd_drawing_pick (drawing, x, y) : NULL;

  set_highlight (self, region != NULL ? (BdCells) region->id : BD_CELLS_NONE);
}

static void
on_leave (BdFigurePanel *self)
{
  set_highlight (self, BD_CELLS_NONE);
}

static gboolean
on_tooltip (BdFigurePanel *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = explain_highlight (self);

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* The arrow keys point at each count in turn. */
static gboolean
on_key (BdFigurePanel *self, guint key)
{
  static const BdCells tour[] = { BD_CELLS_NONE,     BD_CELLS_ALL,     BD_CELLS_SICK, BD_CELLS_WELL,
                                  BD_CELLS_TP,       BD_CELLS_FN,      BD_CELLS_FP,   BD_CELLS_TN,
                                  BD_CELLS_POSITIVE, BD_CELLS_NEGATIVE };
  const BdDrawing *drawing = bd_figure_view_drawing (self->view);
  const gsize count = G_N_ELEMENTS (tour);
  gsize at = 0;

  if ((key != GDK_KEY_Left && key != GDK_KEY_Right) || drawing == NULL)
    return GDK_EVENT_PROPAGATE;

  while (at < count - 1 && tour[at] != self->highlight)
    at++;
  do
    at = (at + (key == GDK_KEY_Right ? 1 : count - 1)) % count;
  while (at != 0 && bd_drawing_find (drawing, (int) tour[at]) == NULL);
  set_highlight (self, tour[at]);

  g_autofree char *text = explain_highlight (self);
  if (text != NULL)
    bd_show_toast (GTK_WIDGET (self), text);
  return GDK_EVENT_STOP;
}

static void
show_tool (GtkButton *button, const BdFigureTool *tool, const BdScene *scene)
{
  gtk_widget_set_visible (GTK_WIDGET (button),
                          tool != NULL && (tool->applies == NULL ||
                                           (scene->assessment != NULL && tool->applies (scene))));
  if (tool == NULL)
    return;
  gtk_button_set_label (button, _ (tool->label));
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), _ (tool->tooltip));
}

/* If the figure in view has lost its tab, the first takes over. */
static void
show_tabs (BdFigurePanel *self, const BdScene *scene)
{
  GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs));

  for (const BdFigure *const *figure = bd_case_figures; *figure != NULL; figure++) {
    const bool shown =
        (*figure)->has_tab == NULL || (scene->assessment != NULL && (*figure)->has_tab (scene));

    gtk_widget_set_visible (tab, shown);
    if (!shown && *figure == self->figure)
      g_object_set (self, "figure", bd_case_figures[0]->id, NULL);
    tab = gtk_widget_get_next_sibling (tab);
  }
}

/* Once for a case, so that the user's choice of tab stands; but a plan that went while it was in
 * view comes back into view. */
static void
bring_plan_forward (BdFigurePanel *self, BdDocument *document, const BdScene *scene)
{
  const BdFigure *plan = bd_figure_find (bd_case_figures, "plan");

  if (plan == NULL || scene->assessment == NULL)
    return;

  if (!plan->has_tab (scene)) {
    if (self->figure == plan)
      self->plan_shown_for = 0;
  } else if (bd_assessment_has_choice (scene->assessment) &&
             self->plan_shown_for != bd_document_loads (document)) {
    self->plan_shown_for = bd_document_loads (document);
    g_object_set (self, "figure", plan->id, NULL);
  }
}

static void
update (BdView *view, BdDocument *document)
{
  BdFigurePanel *self = BD_FIGURE_PANEL (view);
  BdScene scene = bd_figure_panel_scene (self);

  bring_plan_forward (self, document, &scene);
  show_tabs (self, &scene);
  scene = bd_figure_panel_scene (self);
  scene.interactive = true;
  scene.highlight = self->highlight;

  const BdFigure *figure = self->figure;
  const double people =
      scene.assessment != NULL && figure->population != NULL ? figure->population (&scene) : NAN;
  g_autofree char *population =
      !isnan (people) ? g_strdup_printf (_ ("Out of %s"), bd_count (people).text) : NULL;

  bd_figure_view_show (self->view, figure, &scene);
  bd_set_class (GTK_WIDGET (self->view), "stale",
                !bd_document_is_valid (document) || bd_headline_is_in_doubt (scene.assessment));
  show_tool (self->toggle, figure->toggle, &scene);
  show_tool (self->editor, figure->editor, &scene);
  if (figure->editor != NULL)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->editor), figure->editor->id);
  gtk_widget_set_visible (GTK_WIDGET (self->population), population != NULL);
  if (population != NULL &&
      g_strcmp0 (population, gtk_menu_button_get_label (self->population)) != 0)
    gtk_menu_button_set_label (self->population, population);
}

static void
bd_figure_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const BdFigurePanel *self = BD_FIGURE_PANEL (object);

  if (id == PROP_FIGURE)
    g_value_set_string (value, self->figure->id);
  else
    g_value_set_boolean (value, g_ptr_array_find (self->toggled, self->figure->toggle, NULL));
}

static void
bd_figure_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  BdFigurePanel *self = BD_FIGURE_PANEL (object);

  if (id == PROP_FIGURE) {
    const BdFigure *figure = bd_figure_find (bd_case_figures, g_value_get_string (value));

    self->figure = figure != NULL ? figure : self->figure;
    g_object_notify (object, "toggled");
  } else {
    g_ptr_array_remove (self->toggled, (gpointer) self->figure->toggle);
    if (g_value_get_boolean (value) && self->figure->toggle != NULL)
      g_ptr_array_add (self->toggled, (gpointer) self->figure->toggle);
  }
  bd_view_update (BD_VIEW (self));
}

static void
bd_figure_panel_finalize (GObject *object)
{
  g_ptr_array_unref (BD_FIGURE_PANEL (object)->toggled);
  G_OBJECT_CLASS (bd_figure_panel_parent_class)->finalize (object);
}

static void
bd_figure_panel_class_init (BdFigurePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = bd_figure_panel_finalize;
  object_class->get_property = bd_figure_panel_get_property;
  object_class->set_property = bd_figure_panel_set_property;
  BD_VIEW_CLASS (klass)->update = update;
  g_object_class_install_property (
      object_class, PROP_FIGURE,
      g_param_spec_string ("figure", NULL, NULL, "tree", G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_TOGGLED,
      g_param_spec_boolean ("toggled", NULL, NULL, FALSE, G_PARAM_READWRITE));
  gtk_widget_class_install_property_action (widget_class, "figure.show", "figure");
  gtk_widget_class_install_property_action (widget_class, "figure.toggle", "toggled");
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  g_type_ensure (BD_TYPE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/results/bd-figure-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdFigurePanel, tabs);
  gtk_widget_class_bind_template_child (widget_class, BdFigurePanel, toggle);
  gtk_widget_class_bind_template_child (widget_class, BdFigurePanel, population);
  gtk_widget_class_bind_template_child (widget_class, BdFigurePanel, editor);
  gtk_widget_class_bind_template_child (widget_class, BdFigurePanel, view);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
bd_figure_panel_init (BdFigurePanel *self)
{
  self->figure = bd_case_figures[0];
  self->toggled = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_population_popover_attach (self->population);
  for (const BdFigure *const *figure = bd_case_figures; *figure != NULL; figure++) {
    GtkWidget *tab = g_object_new (
        BD_TYPE_CHOICE_BUTTON, "label", _ ((*figure)->title), "has-frame", FALSE, "action-target",
        g_variant_new_string ((*figure)->id), "action-name", "figure.show", NULL);

    gtk_widget_add_css_class (tab, "tab");
    gtk_box_append (self->tabs, tab);
  }
}
