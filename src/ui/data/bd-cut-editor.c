#include "ui/data/bd-cut-editor.h"

#include "core/common/bd-ladder.h"
#include "text/data/bd-cohort-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-number-entry.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdCutEditor {
  BdDataView parent_instance;
  GtkWidget *reset;
  GtkLabel *ratio_title;
  BdNumberEntry *ratio;
  GtkLabel *ratio_note;
  GtkRange *slider; /* in log10 of r */
  GtkEntry *cutoff;
  GtkWidget *cutoff_note;
  GtkWidget *in_use; /* the control whose edit is being passed on, which must be left as it is */
};

G_DEFINE_FINAL_TYPE (BdCutEditor, bd_cut_editor, BD_TYPE_DATA_VIEW)

static void
set_ratio (BdCutEditor *self, GtkWidget *control, double ratio)
{
  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  self->in_use = control;
  bd_local_data_set_ratio (bd_local_data_of (GTK_WIDGET (self)), ratio);
  self->in_use = NULL;
}

static void
on_ratio (BdCutEditor *self)
{
  set_ratio (self, GTK_WIDGET (self->ratio), bd_number_entry_get_value (self->ratio));
}

static void
on_slid (BdCutEditor *self)
{
  set_ratio (self, GTK_WIDGET (self->slider),
             bd_ratio_snap (pow (10, gtk_range_get_value (self->slider))));
}

static void
show_error (BdCutEditor *self, bool has_error)
{
  gtk_widget_set_visible (self->cutoff_note, has_error);
  bd_set_class (GTK_WIDGET (self->cutoff), "error", has_error);
}

static void
on_cutoff (BdCutEditor *self)
{
  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  self->in_use = GTK_WIDGET (self->cutoff);
  show_error (self,
              !bd_local_data_type_cutoff (bd_local_data_of (GTK_WIDGET (self)),
                                          gtk_editable_get_text (GTK_EDITABLE (self->cutoff))));
  self->in_use = NULL;
}

static void
on_reset (BdCutEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->ratio));
  bd_local_data_set_cutoff (bd_local_data_of (GTK_WIDGET (self)), NAN);
}

/* A ratio such as 1,500 or 1/4 is echoed as it was read. */
static char *
explain_ratio (BdCutEditor *self, double ratio)
{
  const char *typed = bd_number_entry_get_typed (self->ratio);

  if (bd_number_entry_get_error (self->ratio) != NULL)
    return g_strdup (bd_number_entry_get_error (self->ratio));
  if (typed == NULL || isnan (ratio) || g_str_equal (typed, bd_ratio_given (ratio, 0).text))
    return g_strdup (_ ("One missed case costs as much as r false alarms."));
  return g_strdup_printf (_ ("Read as r = %s"), bd_editable_numeral (BD_KIND_RATIO, ratio).text);
}

static void
show_ratio (BdCutEditor *self, double ratio)
{
  if (!bd_same_number (ratio, bd_number_entry_get_value (self->ratio)))
    bd_number_entry_set_value (self->ratio, ratio);
  if (self->in_use != GTK_WIDGET (self->slider))
    gtk_range_set_value (self->slider, isnan (ratio) ? 0 : CLAMP (log10 (ratio), -9, 9));

  const bool has_error = bd_number_entry_get_error (self->ratio) != NULL;
  const BdNumeral text = bd_ratio_given (ratio, 0);
  g_autofree char *note = explain_ratio (self, ratio);

  bd_label_emphasize (self->ratio_note, note);
  bd_set_class (GTK_WIDGET (self->ratio_note), "error", has_error);
  bd_set_class (GTK_WIDGET (self->ratio), "error", has_error);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  text.text, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text.text, -1);
}

static void
update (BdView *view, BdDocument *document)
{
  BdCutEditor *self = BD_CUT_EDITOR (view);
  const BdCut cut = bd_local_data_cut (bd_local_data_of (GTK_WIDGET (self)));
  const bool by_hand = cut.rule == BD_CUT_BY_HAND;
  g_autofree char *cutoff =
      cut.cohort != NULL ? bd_cohort_score_text (cut.cohort, cut.cutoff) : NULL;

  /* A yes/no test has no cut-off, but comparing it with another takes an r. */
  gtk_widget_set_visible (GTK_WIDGET (self), cut.cohort != NULL && (cut.rule != BD_CUT_YES_NO ||
                                                                    cut.cohort->pair != NULL));
  if (cut.cohort == NULL)
    return;

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cutoff)),
                          cut.rule != BD_CUT_YES_NO);
  show_ratio (self, bd_data_state_of (GTK_WIDGET (self))->ratio);
  gtk_widget_set_visible (self->reset, by_hand);
  gtk_entry_set_placeholder_text (self->cutoff, cutoff);
  if (self->in_use != GTK_WIDGET (self->cutoff)) {
    gtk_editable_set_text (GTK_EDITABLE (self->cutoff), by_hand ? cutoff : "");
    show_error (self, false);
  }
}

static void
bd_cut_editor_class_init (BdCutEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-cut-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, reset);
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, ratio_title);
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, ratio);
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, ratio_note);
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, slider);
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, cutoff);
  gtk_widget_class_bind_template_child (widget_class, BdCutEditor, cutoff_note);
  gtk_widget_class_bind_template_callback (widget_class, on_ratio);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, on_cutoff);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
bd_cut_editor_init (BdCutEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_label_emphasize (self->ratio_title, _ ("Cost ratio r"));
  bd_ignore_scrolling (GTK_WIDGET (self->slider));
}
