#include "ui/case/form/bd-test-editor.h"

#include "model/case/bd-edits.h"
#include "model/case/bd-test-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-form-text.h"
#include "text/case/bd-report-text.h"
#include "ui/case/form/bd-field-list.h"
#include "ui/case/form/bd-item-list.h"
#include "ui/case/form/bd-number-row.h"
#include "ui/case/form/bd-overlap-editor.h"
#include "ui/case/form/bd-result-chooser.h"
#include "ui/case/form/bd-source-label.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdTestEditor {
  BdView parent_instance;
  BdFieldList *fields;
  GtkWidget *add_level;
  GtkWidget *harm;
  GtkLabel *harm_note;
  GtkWidget *overlap;
  GtkCheckButton *anyway;
  GtkLabel *caveat;
  GtkLabel *source;
  GtkLabel *note;
  GtkMenuButton *more;
  GMenu *menu;
  GMenu *relations;
};

G_DEFINE_FINAL_TYPE (BdTestEditor, bd_test_editor, BD_TYPE_VIEW)

static void
add_level (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_add_level (bd_document_of (widget));
  bd_focus_first (gtk_widget_get_last_child (GTK_WIDGET (BD_TEST_EDITOR (widget)->fields)),
                  GTK_TYPE_ENTRY);
}

static guint
selected_test (GtkWidget *widget)
{
  return bd_document_selected (bd_document_of (widget), BD_LIST_TESTS);
}

static void
repeat (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_repeat (bd_document_of (widget), selected_test (widget));
  gtk_widget_grab_focus (BD_TEST_EDITOR (widget)->overlap);
}

static void
relate (GtkWidget *widget, const char *action, GVariant *other)
{
  bd_edit_relate (bd_document_of (widget), selected_test (widget),
                  (guint) g_ascii_strtoull (g_variant_get_string (other, NULL), NULL, 10));
  gtk_widget_grab_focus (BD_TEST_EDITOR (widget)->overlap);
}

static void
unrelate (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (GTK_WIDGET (BD_TEST_EDITOR (widget)->more));
  bd_edit_unrelate (bd_document_of (widget), selected_test (widget));
}

static void
on_anyway (GtkWidget *widget, GtkCheckButton *button)
{
  if (!bd_view_is_busy (BD_VIEW (widget)))
    bd_edit_count_anyway (bd_document_of (widget), selected_test (widget),
                          gtk_check_button_get_active (button));
}

/* After "Repeat This Test" comes an item for each test that this one could overlap with. */
static void
offer_relations (BdTestEditor *self, BdDocument *document, guint index)
{
  const BdCase *inputs = bd_document_case (document);

  while (g_menu_model_get_n_items (G_MENU_MODEL (self->relations)) > 1)
    g_menu_remove (self->relations, 1);
  for (guint other = 0; other < inputs->tests->len; other++) {
    if (!bd_can_relate (document, index, other))
      continue;

    /* Translators: a test’s number in the list, and its name. */
    g_autofree char *label =
        g_strdup_printf (_ ("Overlaps with %u: %s"), other + 1, bd_test_name (inputs, other).text);
    g_autofree char *target = g_strdup_printf ("%u", other);
    bd_menu_append_plain (self->relations, label, "test.relate", target);
  }
}

static void
update (BdView *view, BdDocument *document)
{
  BdTestEditor *self = BD_TEST_EDITOR (view);
  const BdCase *inputs = bd_document_case (document);
  const guint index = bd_document_selected (document, BD_LIST_TESTS);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.repeat", bd_can_repeat (document, index));
  offer_relations (self, document, index);
  if (inputs->tests->len == 0) {
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.add-level", FALSE);
    return;
  }

  const BdTest *test = bd_case_test (inputs, index);
  g_autofree char *note = bd_test_note (inputs, index);
  g_autofree char *harm_note = bd_harm_note (test->harm);

  gtk_widget_set_visible (self->add_level, !bd_test_is_binary (test));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "test.add-level",
                                 !bd_test_is_binary (test) && test->levels->len < BD_MAX_LEVELS);
  gtk_widget_set_visible (
      self->harm,
      (test->result == BD_PENDING && (bd_test_has_chances (test) || !isnan (test->harm))) ||
          bd_document_input_error (document).at.field == &bd_field_harm);
  bd_label_show (self->harm_note, harm_note);
  gtk_check_button_set_active (self->anyway, test->counted_anyway);

  /* Not earlier: hiding a field with unreadable text has the case reviewed anew. */
  const BdReview *review = bd_document_review (document);
  gtk_widget_set_visible (GTK_WIDGET (self->anyway),
                          test->counted_anyway ||
                              (bd_review_withholds (review) && review->clash.tests[1] == index));
  bd_label_show (self->caveat, review->caveats[index]);
  bd_label_show (self->note, note);
  bd_label_show_source (self->source, &test->source);
}

static void
bd_test_editor_class_init (BdTestEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "test.add-level", NULL, add_level);
  gtk_widget_class_install_action (widget_class, "test.repeat", NULL, repeat);
  gtk_widget_class_install_action (widget_class, "test.relate", "s", relate);
  gtk_widget_class_install_action (widget_class, "test.unrelate", NULL, unrelate);
  g_type_ensure (BD_TYPE_FIELD_LIST);
  g_type_ensure (BD_TYPE_OVERLAP_EDITOR);
  g_type_ensure (BD_TYPE_NUMBER_ROW);
  g_type_ensure (BD_TYPE_RESULT_CHOOSER);
  g_type_ensure (BD_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-test-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, add_level);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, harm);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, source);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, note);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, more);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, menu);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, relations);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, harm_note);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, overlap);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, anyway);
  gtk_widget_class_bind_template_child (widget_class, BdTestEditor, caveat);
  gtk_widget_class_bind_template_callback (widget_class, on_anyway);
}

static void
bd_test_editor_init (BdTestEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_field_list_export_actions (self->fields, GTK_WIDGET (self), self->menu);
  bd_set_item_menu (self->more, self->menu);
}
