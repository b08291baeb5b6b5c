#include "ui/case/form/bd-case-form.h"

#include "model/case/bd-edits.h"
#include "ui/case/form/bd-cost-editor.h"
#include "ui/case/form/bd-item-list.h"
#include "ui/case/form/bd-notes-editor.h"
#include "ui/case/form/bd-pretest-editor.h"
#include "ui/case/form/bd-test-editor.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-widgets.h"

#define BIND_PART(name)                                                                            \
  gtk_widget_class_bind_template_child_full (widget_class, #name, FALSE,                           \
                                             G_STRUCT_OFFSET (BdCaseForm, parts.name))

struct _BdCaseForm {
  BdView parent_instance;
  BdFormParts parts;
  GtkWidget *tests;
  GtkWidget *no_tests;
  GtkWidget *costs;
  GtkExpander *notes;
};

G_DEFINE_FINAL_TYPE (BdCaseForm, bd_case_form, BD_TYPE_VIEW)

BdFormParts
bd_case_form_parts (BdCaseForm *self)
{
  return self->parts;
}

static void
add_test (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_add (bd_document_of (widget), BD_LIST_TESTS);
  bd_focus_first (BD_CASE_FORM (widget)->tests, GTK_TYPE_ENTRY);
}

static void
add_cost (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_add (bd_document_of (widget), BD_LIST_COSTS);
  bd_focus_first (BD_CASE_FORM (widget)->costs, GTK_TYPE_ENTRY);
}

static void
on_notes_expanded (BdCaseForm *self)
{
  if (gtk_expander_get_child (self->notes) == NULL)
    gtk_expander_set_child (self->notes, g_object_new (BD_TYPE_NOTES_EDITOR, NULL));
}

static void
update (BdView *view, BdDocument *document)
{
  gtk_widget_set_visible (BD_CASE_FORM (view)->no_tests,
                          bd_document_case (document)->tests->len == 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "form.add-test",
                                 bd_can_add (document, BD_LIST_TESTS));
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "form.add-cost",
                                 bd_can_add (document, BD_LIST_COSTS));
}

static void
bd_case_form_class_init (BdCaseFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "form.add-test", NULL, add_test);
  gtk_widget_class_install_action (widget_class, "form.add-cost", NULL, add_cost);
  g_type_ensure (BD_TYPE_COST_EDITOR);
  g_type_ensure (BD_TYPE_ITEM_LIST);
  g_type_ensure (BD_TYPE_PRETEST_EDITOR);
  g_type_ensure (BD_TYPE_TEST_EDITOR);
  g_type_ensure (BD_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-case-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCaseForm, tests);
  gtk_widget_class_bind_template_child (widget_class, BdCaseForm, no_tests);
  gtk_widget_class_bind_template_child (widget_class, BdCaseForm, costs);
  gtk_widget_class_bind_template_child (widget_class, BdCaseForm, notes);
  BIND_PART (setting);
  BIND_PART (pretest);
  BIND_PART (evidence);
  BIND_PART (add_test);
  BIND_PART (stakes);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_expanded);
}

static void
bd_case_form_init (BdCaseForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
