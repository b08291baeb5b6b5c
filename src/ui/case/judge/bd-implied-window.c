#include "ui/case/judge/bd-implied-window.h"

#include "model/case/bd-edits.h"
#include "text/case/bd-judge-text.h"
#include "text/common/bd-numeral.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-number-entry.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  N_COLUMNS = 5
};

struct _BdImpliedWindow {
  AdwWindow parent_instance;
  BdNumberEntry *stated;
  BdNumberEntry *actual;
  GtkLabel *answer;
  GtkWidget *use;
  GtkGrid *scenarios;
};

G_DEFINE_FINAL_TYPE (BdImpliedWindow, bd_implied_window, ADW_TYPE_WINDOW)

static double
implied_ratio (const BdImpliedWindow *self)
{
  return bd_implied_ratio (bd_number_entry_get_value (self->stated),
                           bd_number_entry_get_value (self->actual));
}

static void
update (BdImpliedWindow *self)
{
  const double stated = bd_number_entry_get_value (self->stated);
  const double actual = bd_number_entry_get_value (self->actual);
  const char *stated_error = bd_number_entry_get_error (self->stated);
  const char *actual_error = bd_number_entry_get_error (self->actual);
  const char *error = stated_error != NULL ? stated_error : actual_error;
  g_autofree char *sentence = isnan (stated + actual) ? NULL : bd_implied_sentence (stated, actual);

  bd_set_class (GTK_WIDGET (self->stated), "error", stated_error != NULL);
  bd_set_class (GTK_WIDGET (self->actual), "error", actual_error != NULL);
  bd_set_class (GTK_WIDGET (self->answer), "error", error != NULL);
  bd_label_emphasize (self->answer, error != NULL ? error : sentence);
  gtk_widget_set_sensitive (self->use,
                            !isnan (implied_ratio (self)) &&
                                bd_can_add (bd_document_of (GTK_WIDGET (self)), BD_LIST_COSTS));
}

static void
on_use (BdImpliedWindow *self)
{
  const double ratio = implied_ratio (self);

  bd_edit_add_ratio (bd_document_of (GTK_WIDGET (self)), _ ("Implied"), (BdRange){ ratio, ratio });
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_row (const BdImpliedWindow *self, int row, const char *const cells[N_COLUMNS])
{
  for (int column = 0; column < N_COLUMNS; column++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", cells[column], "xalign",
                                     column > 0 ? 1.0 : 0.0, "hexpand", column == 0, NULL);

    gtk_widget_add_css_class (label, row == 0 ? "note" : "numeric");
    gtk_grid_attach (self->scenarios, label, column, row, 1, 1);
  }
}

static void
add_scenario (const BdImpliedWindow *self, BdScenarioId id)
{
  const BdScenario scenario = bd_scenario (id);
  const BdEstimate ratio = bd_scenario_ratio (scenario);
  g_autofree char *evidence =
      g_strdup_printf ("%s–%s", bd_percent_given (scenario.evidence.low).text,
                       bd_percent_given (scenario.evidence.high).text);
  g_autofree char *computed =
      g_strdup_printf ("%s (%s–%s)", bd_fixed (ratio.value, 1).text, bd_fixed (ratio.low, 1).text,
                       bd_fixed (ratio.high, 1).text);

  add_row (self, (int) id + 1,
           (const char *const[]){ bd_scenario_name (id), bd_percent_given (scenario.stated).text,
                                  evidence, computed, bd_fixed (scenario.printed, 1).text });
}

void
bd_implied_window_show (GtkWindow *parent)
{
  BdImpliedWindow *self = g_object_new (BD_TYPE_IMPLIED_WINDOW, "transient-for", parent, NULL);
  BdDocument *document = bd_document_of (GTK_WIDGET (parent));

  bd_attach_document (GTK_WIDGET (self), document);
  if (bd_document_is_valid (document))
    bd_number_entry_set_value (self->actual, bd_document_assessment (document)->probability.value);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->stated));
  gtk_window_present (GTK_WINDOW (self));
}

static void
bd_implied_window_class_init (BdImpliedWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  bd_bind_closing_keys (widget_class);
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/judge/bd-implied-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdImpliedWindow, stated);
  gtk_widget_class_bind_template_child (widget_class, BdImpliedWindow, actual);
  gtk_widget_class_bind_template_child (widget_class, BdImpliedWindow, answer);
  gtk_widget_class_bind_template_child (widget_class, BdImpliedWindow, use);
  gtk_widget_class_bind_template_child (widget_class, BdImpliedWindow, scenarios);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
}

static void
bd_implied_window_init (BdImpliedWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_row (self, 0,
           (const char *const[]){ _ ("Scenario"), _ ("Stated"), _ ("Evidence"), _ ("Implied r"),
                                  _ ("Nixon prints") });
  for (BdScenarioId id = 0; id < BD_N_SCENARIOS; id++)
    add_scenario (self, id);
}
