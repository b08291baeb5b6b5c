#include "ui/case/differential/bd-diagnosis-bar.h"

#include "text/case/differential/bd-differential-text.h"
#include "text/case/differential/bd-overview-text.h"
#include "ui/case/differential/bd-scaling-button.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"

#include <glib/gi18n.h>

struct _BdDiagnosisBar {
  BdView parent_instance;
  GtkDropDown *chooser;
  GtkStringList *names;
  GtkLabel *start;
  GtkWidget *published;
};

G_DEFINE_FINAL_TYPE (BdDiagnosisBar, bd_diagnosis_bar, BD_TYPE_VIEW)

static void
on_chosen (BdDiagnosisBar *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "differential.open", "u",
                                gtk_drop_down_get_selected (self->chooser));
}

static void
show_names (BdDiagnosisBar *self, const BdDifferential *inputs)
{
  for (guint i = 0; i < inputs->count; i++)
    bd_string_list_set (self->names, i, bd_diagnosis_name (inputs, i).text);
  bd_string_list_truncate (self->names, inputs->count);
}

static void
update (BdView *view, BdDocument *document)
{
  BdDiagnosisBar *self = BD_DIAGNOSIS_BAR (view);
  const BdCase *inputs = bd_document_case (document);
  const guint index = bd_document_diagnosis (document);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_autofree char *start =
      bd_document_is_valid (document)
          ? bd_diagnosis_start_sentence (bd_document_overview (document), index)
          : NULL;

  show_names (self, bd_document_differential (document));
  gtk_drop_down_set_selected (self->chooser, index);
  bd_label_show (self->start, start);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->start), start);
  gtk_widget_set_visible (self->published,
                          inputs->pretest.score == NULL && isnan (bd_case_pretest (inputs).value));
}

static void
bd_diagnosis_bar_class_init (BdDiagnosisBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_COLUMN);
  g_type_ensure (BD_TYPE_SCALING_BUTTON);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("case/differential/bd-diagnosis-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisBar, chooser);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisBar, names);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisBar, start);
  gtk_widget_class_bind_template_child (widget_class, BdDiagnosisBar, published);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
bd_diagnosis_bar_init (BdDiagnosisBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_drop_down_prepare (self->chooser, _ ("Diagnosis"));
}
