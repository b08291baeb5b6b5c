#include "ui/data/bd-data-page.h"

#include "ui/common/bd-adapting.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-bands-editor.h"
#include "ui/data/bd-cut-editor.h"
#include "ui/data/bd-cut-summary.h"
#include "ui/data/bd-data-choices.h"
#include "ui/data/bd-data-headline.h"
#include "ui/data/bd-data-panel.h"
#include "ui/data/bd-pair-summary.h"
#include "ui/data/bd-recent-files.h"

#include <glib/gi18n.h>

struct _BdDataPage {
  AdwBin parent_instance;
  GtkStack *states;
  GtkWidget *work;
  GtkAdjustment *across;
  GtkOrientable *columns;
  GtkScrolledWindow *sidebar;
  AdwClamp *clamp;
  GtkWidget *choices;
  GtkWidget *results;
  GtkWidget *panel;
  GtkWidget *summary;
};

G_DEFINE_FINAL_TYPE (BdDataPage, bd_data_page, ADW_TYPE_BIN)

/* An old workbook is let in so that it can be told how to be saved. */
static const char *const suffixes[] = { "csv",  "tsv", "txt", "dat",  "xls", "xlsx",
                                        "xlsm", "ods", "sav", "zsav", "dta", NULL };

bool
bd_is_data_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;
  g_autofree char *suffix = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  return g_strv_contains (suffixes, suffix);
}

/* @file is NULL for the sample. */
void
bd_data_page_open (BdDataPage *self, GFile *file)
{
  BdLocalData *data = bd_local_data_of (GTK_WIDGET (self));

  /* GTK leaks a box that is hidden along with its parent while the focus is in it. */
  bd_focus_first (self->choices, GTK_TYPE_BUTTON);
  if (file != NULL)
    bd_local_data_open (data, file);
  else
    bd_local_data_open_sample (data);
  gtk_stack_set_visible_child (self->states, self->work);
  bd_focus_first (self->choices, GTK_TYPE_BUTTON);
}

static void
on_chosen (GtkWidget *self, GFile *file)
{
  bd_data_page_open (BD_DATA_PAGE (self), file);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_choose_file (widget, (BdFileRequest){ _ ("Open Data"), NULL, _ ("Data Files"), suffixes },
                  on_chosen);
}

static void
try_sample (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_data_page_open (BD_DATA_PAGE (widget), NULL);
}

static void
open_uri (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  bd_data_page_open (BD_DATA_PAGE (widget), file);
}

static void
focus_next_step (GtkWidget *page, const char *action, GVariant *unused)
{
  GtkWidget *top = BD_DATA_PAGE (page)->choices;

  for (GtkWidget *widget = top; widget != NULL; widget = bd_widget_next (widget, top))
    if (gtk_widget_has_css_class (widget, BD_NEXT_STEP_CLASS) && gtk_widget_get_visible (widget) &&
        bd_focus_first (widget, GTK_TYPE_BUTTON)) {
      bd_scroll_to (widget, 0, gtk_widget_get_height (widget));
      return;
    }
}

static void
dim_during_reading (BdDataPage *self, BdLocalData *data)
{
  const bool is_stale = !isnan (bd_local_data_state (data)->progress);

  bd_set_class (self->panel, "stale", is_stale);
  bd_set_class (self->summary, "stale", is_stale);
}

static void
rearrange (GtkWidget *page)
{
  BdDataPage *self = BD_DATA_PAGE (page);

  bd_two_columns_arrange (
      (BdTwoColumns){ self->across, self->columns, self->sidebar, self->clamp, self->results });
}

static void
bd_data_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (bd_data_page_parent_class)->map (widget);
  if (bd_local_data_state (bd_local_data_of (widget))->file == NULL)
    bd_focus_first (widget, GTK_TYPE_BUTTON);
}

static void
bd_data_page_dispose (GObject *object)
{
  BdDataPage *self = BD_DATA_PAGE (object);

  g_signal_handlers_disconnect_by_data (bd_local_data_of (GTK_WIDGET (self)), self);
  G_OBJECT_CLASS (bd_data_page_parent_class)->dispose (object);
}

static void
bd_data_page_class_init (BdDataPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_data_page_dispose;
  widget_class->map = bd_data_page_map;
  gtk_widget_class_install_action (widget_class, "data.open", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "data.sample", NULL, try_sample);
  gtk_widget_class_install_action (widget_class, "data.open-uri", "s", open_uri);
  gtk_widget_class_install_action (widget_class, "data.next-step", NULL, focus_next_step);
  g_signal_new ("case-chosen", BD_TYPE_DATA_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_type_ensure (BD_TYPE_BANDS_EDITOR);
  g_type_ensure (BD_TYPE_PAIR_SUMMARY);
  g_type_ensure (BD_TYPE_COLUMN);
  g_type_ensure (BD_TYPE_CUT_EDITOR);
  g_type_ensure (BD_TYPE_CUT_SUMMARY);
  g_type_ensure (BD_TYPE_DATA_CHOICES);
  g_type_ensure (BD_TYPE_DATA_HEADLINE);
  g_type_ensure (BD_TYPE_DATA_PANEL);
  g_type_ensure (BD_TYPE_RECENT_FILES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-data-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, states);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, work);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, across);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, columns);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, clamp);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, choices);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, results);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, panel);
  gtk_widget_class_bind_template_child (widget_class, BdDataPage, summary);
}

static void
bd_data_page_init (BdDataPage *self)
{
  g_autoptr (BdLocalData) data = bd_local_data_new ();

  bd_attach_local_data (GTK_WIDGET (self), data);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (data, "changed", G_CALLBACK (dim_during_reading), self);
  bd_when_resized (GTK_WIDGET (self), self->across, rearrange);
  rearrange (GTK_WIDGET (self));
}
