#include "ui/case/form/bd-result-chooser.h"

#include "model/case/bd-test-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-input-error-text.h"
#include "ui/common/bd-choice-button.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdResultChooser {
  BdView parent_instance;
  GtkWidget *outcomes;
  GtkToggleButton *positive;
  GtkToggleButton *negative;
  GtkToggleButton *pending;
  GtkBox *level_line;
  GtkLabel *message;
  GtkDropDown *levels; /* made when a test first has levels */
};

G_DEFINE_FINAL_TYPE (BdResultChooser, bd_result_chooser, BD_TYPE_VIEW)

static void
choose (BdResultChooser *self, int result)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  bd_edit_result (document, bd_document_selected (document, BD_LIST_TESTS), result);
  bd_view_update (BD_VIEW (self));
}

static void
on_outcome (BdResultChooser *self, const GtkToggleButton *button)
{
  choose (self, button == self->positive   ? BD_POSITIVE
                : button == self->negative ? BD_NEGATIVE
                                           : BD_PENDING);
}

/* "Not done" comes first, so each level is one place further down. */
static void
on_level (BdResultChooser *self)
{
  choose (self, (int) gtk_drop_down_get_selected (self->levels) - 1);
}

static void
show_levels (BdResultChooser *self, const BdTest *test)
{
  if (self->levels == NULL) {
    self->levels = GTK_DROP_DOWN (
        gtk_drop_down_new_from_strings ((const char *const[]){ _ ("Not done"), NULL }));
    bd_drop_down_prepare (self->levels, bd_field_label (&bd_field_result));
    g_signal_connect_swapped (self->levels, "notify::selected", G_CALLBACK (on_level), self);
    gtk_widget_set_hexpand (GTK_WIDGET (self->levels), TRUE);
    gtk_box_append (self->level_line, GTK_WIDGET (self->levels));
  }

  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->levels));
  for (guint i = 0; i < test->levels->len; i++)
    bd_string_list_set (names, i + 1, bd_result_name (test, (int) i).text);
  bd_string_list_truncate (names, test->levels->len + 1);
  gtk_drop_down_set_selected (self->levels, (guint) (test->result + 1));
}

static void
update (BdView *view, BdDocument *document)
{
  BdResultChooser *self = BD_RESULT_CHOOSER (view);
  const BdAddress address = bd_document_address (document, &bd_field_result, 0);
  const BdInputError invalid = bd_document_input_error (document);

  if (!bd_case_has (bd_document_case (document), address))
    return;

  const BdTest *test = bd_case_test (bd_document_case (document), address.item);
  if (!bd_test_is_binary (test))
    show_levels (self, test);
  gtk_widget_set_visible (GTK_WIDGET (self->level_line), !bd_test_is_binary (test));
  gtk_widget_set_visible (self->outcomes, bd_test_is_binary (test));
  gtk_toggle_button_set_active (self->positive, test->result == BD_POSITIVE);
  gtk_toggle_button_set_active (self->negative, test->result == BD_NEGATIVE);
  gtk_toggle_button_set_active (self->pending, test->result == BD_PENDING);
  bd_label_show (self->message,
                 invalid.kind != BD_INPUT_VALID && bd_address_equal (invalid.at, address)
                     ? bd_input_error_reason (invalid)
                     : NULL);
}

static void
bd_result_chooser_class_init (BdResultChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_CHOICE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-result-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdResultChooser, outcomes);
  gtk_widget_class_bind_template_child (widget_class, BdResultChooser, positive);
  gtk_widget_class_bind_template_child (widget_class, BdResultChooser, negative);
  gtk_widget_class_bind_template_child (widget_class, BdResultChooser, pending);
  gtk_widget_class_bind_template_child (widget_class, BdResultChooser, level_line);
  gtk_widget_class_bind_template_child (widget_class, BdResultChooser, message);

  gtk_widget_class_bind_template_callback (widget_class, on_outcome);
}

static void
bd_result_chooser_init (BdResultChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
