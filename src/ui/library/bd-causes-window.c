#include "ui/library/bd-causes-window.h"

#include "store/library/bd-library-causes.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/library/bd-causes-text.h"
#include "text/library/bd-figure-lines.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdCausesWindow {
  AdwWindow parent_instance;
  GtkDropDown *sources;
  GtkLabel *people;
  GtkBox *rows;
  GtkLabel *warning;
  GPtrArray *library;
  GArray *sets;      /* of BdCauses */
  GPtrArray *ticked; /* of BdLibraryEntry */
};

G_DEFINE_FINAL_TYPE (BdCausesWindow, bd_causes_window, ADW_TYPE_WINDOW)

static guint chosen_signal;

static const BdCauses *
shown_set (BdCausesWindow *self)
{
  return &g_array_index (self->sets, BdCauses, gtk_drop_down_get_selected (self->sources));
}

/* Why the ticked causes make no differential, or NULL. */
static char *
find_error (const GPtrArray *ticked)
{
  if (ticked->len < 2 || ticked->len > BD_MAX_DIAGNOSES)
    return g_strdup_printf (_ ("Tick from 2 to %d causes."), BD_MAX_DIAGNOSES);
  for (guint i = 0; i < ticked->len; i++) {
    const BdLibraryEntry *entry = ticked->pdata[i];
    const BdLibraryEntry *other = bd_causes_find_overlap (ticked, entry);

    if (other != NULL)
      return bd_overlapping_causes_error (entry->figures->condition, other->figures->condition);
  }
  return NULL;
}

static void
on_toggled (BdCausesWindow *self)
{
  GtkWidget *tick = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  g_ptr_array_set_size (self->ticked, 0);
  for (guint i = 0; tick != NULL; i++, tick = gtk_widget_get_next_sibling (tick))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
      g_ptr_array_add (self->ticked, shown_set (self)->entries->pdata[i]);

  g_autofree char *error = find_error (self->ticked);
  bd_label_show (self->warning, error != NULL ? error
                                : bd_causes_are_mixed (self->ticked)
                                    ? bd_mixed_populations_warning ()
                                    : NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "causes.start", error == NULL);
}

static char *
describe_people (const BdLibraryEntry *entry)
{
  return g_strjoin (" · ", entry->figures->setting != NULL ? entry->figures->setting : "",
                    entry->details[BD_DETAIL_CITATION], NULL);
}

static void
add_line (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "width-chars", 30, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  bd_label_show (GTK_LABEL (label), text);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
make_row (guint index, gpointer window)
{
  BdCausesWindow *self = window;
  const BdCauses *set = shown_set (self);
  const BdLibraryEntry *entry = set->entries->pdata[index];
  GtkWidget *tick = gtk_check_button_new ();
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "margin-start", 8, "hexpand", TRUE, NULL);
  g_autofree char *figure = bd_entry_summary (entry->figures, NULL);
  g_autofree char *name = g_strjoin (" · ", entry->figures->condition, figure, NULL);
  g_autofree char *people = describe_people (entry);

  add_line (lines, name, NULL);
  add_line (lines, set->is_one_study ? entry->details[BD_DETAIL_CAVEAT] : people, "note");
  gtk_check_button_set_child (GTK_CHECK_BUTTON (tick), lines);
  bd_set_accessible_name (tick, name);
  bd_set_accessible_description (tick, people);
  if (set->is_one_study && bd_causes_find_overlap (self->ticked, entry) == NULL) {
    g_ptr_array_add (self->ticked, (gpointer) entry);
    gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), TRUE);
  }
  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_toggled), self);
  return tick;
}

static void
show_set (BdCausesWindow *self)
{
  const BdCauses *set = shown_set (self);
  g_autofree char *people = set->is_one_study ? describe_people (set->entries->pdata[0]) : NULL;

  bd_label_show (self->people, people);
  g_ptr_array_set_size (self->ticked, 0);
  bd_box_resize (self->rows, 0, make_row, self);
  bd_box_resize (self->rows, set->entries->len, make_row, self);
  on_toggled (self);
}

static void
start (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCausesWindow *self = BD_CAUSES_WINDOW (widget);
  g_autoptr (BdDifferential) inputs =
      bd_differential_of_causes (self->ticked, gtk_window_get_title (GTK_WINDOW (self)));

  g_signal_emit (self, chosen_signal, 0, inputs);
}

BdCausesWindow *
bd_causes_window_show (GtkWindow *parent, GPtrArray *library, const char *complaint)
{
  BdCausesWindow *self =
      g_object_new (BD_TYPE_CAUSES_WINDOW, "transient-for", parent, "title", complaint, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->library = g_ptr_array_ref (library);
  self->sets = bd_causes_of_complaint (library, complaint);
  for (guint i = 0; i < self->sets->len; i++) {
    const BdCauses *set = &g_array_index (self->sets, BdCauses, i);

    gtk_string_list_take (titles, bd_causes_title (set->setting, set->is_one_study));
  }
  gtk_drop_down_set_model (self->sources, G_LIST_MODEL (titles));
  bd_drop_down_prepare (self->sources, _ ("Setting and source"));
  g_signal_connect_object (self->sources, "notify::selected", G_CALLBACK (show_set), self,
                           G_CONNECT_SWAPPED);
  show_set (self);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static void
bd_causes_window_finalize (GObject *object)
{
  BdCausesWindow *self = BD_CAUSES_WINDOW (object);

  g_ptr_array_unref (self->ticked);
  g_clear_pointer (&self->sets, g_array_unref);
  g_clear_pointer (&self->library, g_ptr_array_unref);
  G_OBJECT_CLASS (bd_causes_window_parent_class)->finalize (object);
}

static void
bd_causes_window_class_init (BdCausesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_causes_window_finalize;
  chosen_signal = g_signal_new ("chosen", BD_TYPE_CAUSES_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "causes.start", NULL, start);
  bd_bind_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-causes-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCausesWindow, sources);
  gtk_widget_class_bind_template_child (widget_class, BdCausesWindow, people);
  gtk_widget_class_bind_template_child (widget_class, BdCausesWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, BdCausesWindow, warning);
}

static void
bd_causes_window_init (BdCausesWindow *self)
{
  self->ticked = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
