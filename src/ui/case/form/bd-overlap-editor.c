#include "ui/case/form/bd-overlap-editor.h"

#include "core/case/bd-related.h"
#include "model/case/bd-test-edits.h"
#include "text/case/bd-input-error-text.h"
#include "text/case/bd-related-text.h"
#include "ui/case/form/bd-number-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"

struct _BdOverlapEditor {
  BdView parent_instance;
  GtkLabel *others;
  GtkLabel *message;
  GtkWidget *amount;
  GtkWidget *guess;
  GtkLabel *ends;
  GtkLabel *effect;
};

G_DEFINE_FINAL_TYPE (BdOverlapEditor, bd_overlap_editor, BD_TYPE_VIEW)

/* The overlap can rule out another member's result, whose own field is out of sight. */
static char *
fault (BdDocument *document, guint index)
{
  const BdCase *inputs = bd_document_case (document);
  const BdInputError invalid = bd_document_input_error (document);

  if (invalid.kind == BD_INPUT_VALID)
    return NULL;
  if (bd_address_equal (invalid.at, (BdAddress){ &bd_field_related, index }))
    return g_strdup (bd_input_error_reason (invalid));
  return invalid.at.field == &bd_field_result && invalid.at.item != index &&
                 bd_tests_are_related (inputs, index, invalid.at.item)
             ? bd_input_error_message (inputs, invalid)
             : NULL;
}

static void
update (BdView *view, BdDocument *document)
{
  const BdOverlapEditor *self = BD_OVERLAP_EDITOR (view);
  const BdCase *inputs = bd_document_case (document);
  const guint index = bd_document_selected (document, BD_LIST_TESTS);
  const bool is_member = inputs->tests->len > 0 && bd_case_test (inputs, index)->related != NULL;

  gtk_widget_set_visible (GTK_WIDGET (view), is_member);
  if (!is_member)
    return;

  const BdTestGroup *group = bd_case_group_of (inputs, index);
  const BdAssessment *assessment = bd_document_assessment (document);
  const bool has_answer = bd_document_is_valid (document) && !assessment->withheld;
  g_autofree char *others = bd_related_phrase (inputs, index);
  g_autofree char *message = fault (document, index);
  g_autofree char *ends = has_answer ? bd_overlap_ends_sentence (assessment, index) : NULL;
  g_autofree char *effect =
      has_answer ? bd_overlap_effect_sentence (&assessment->steps[index]) : NULL;

  bd_label_show (self->others, others);
  bd_label_show (self->message, message);
  gtk_widget_set_visible (self->amount, group != NULL);
  gtk_widget_set_visible (self->guess, group != NULL && group->overlap == BD_STARTING_OVERLAP);
  bd_label_emphasize (self->ends, ends);
  bd_label_show (self->effect, effect);
}

/* It has only just appeared, and has no place to scroll to until the next frame. */
static gboolean
bd_overlap_editor_grab_focus (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  bd_reveal_after_layout (widget);
  return bd_focus_first (BD_OVERLAP_EDITOR (widget)->amount, GTK_TYPE_ENTRY);
}

static void
bd_overlap_editor_class_init (BdOverlapEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  widget_class->grab_focus = bd_overlap_editor_grab_focus;
  g_type_ensure (BD_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-overlap-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdOverlapEditor, others);
  gtk_widget_class_bind_template_child (widget_class, BdOverlapEditor, message);
  gtk_widget_class_bind_template_child (widget_class, BdOverlapEditor, amount);
  gtk_widget_class_bind_template_child (widget_class, BdOverlapEditor, guess);
  gtk_widget_class_bind_template_child (widget_class, BdOverlapEditor, ends);
  gtk_widget_class_bind_template_child (widget_class, BdOverlapEditor, effect);
}

static void
bd_overlap_editor_init (BdOverlapEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
