#include "ui/case/results/bd-next-result.h"

#include "model/case/bd-test-edits.h"
#include "text/case/bd-case-names.h"
#include "ui/common/bd-labels.h"

#include <glib/gi18n.h>

/* A test with more levels has its result chosen on the form. */
enum {
  MOST_BUTTONS = 5
};

struct _BdNextResult {
  BdView parent_instance;
  GtkLabel *question;
  GtkBox *results;
};

G_DEFINE_FINAL_TYPE (BdNextResult, bd_next_result, BD_TYPE_VIEW)

/* BD_NO_TEST where the verdict needs no further test, or leaves open which. */
static int
find_next_test (const BdAssessment *assessment)
{
  if (assessment->first_test != BD_NO_TEST || assessment->next_pending == NULL ||
      assessment->withheld)
    return assessment->first_test;

  const bool is_settled =
      assessment->verdict == BD_VERDICT_WAIT || assessment->verdict == BD_VERDICT_ACT;
  const bool is_obvious = bd_assessment_has_choice (assessment)
                              ? assessment->n_weighings == 0 && assessment->plan != NULL &&
                                    assessment->plan->steps[0].action == BD_VERDICT_TEST
                              : assessment->n_steps == 1 || !is_settled;

  return is_obvious ? (int) bd_assessment_step_index (assessment, assessment->next_pending)
                    : BD_NO_TEST;
}

bool
bd_asks_for_result (BdDocument *document)
{
  const BdAssessment *assessment = bd_document_assessment (document);
  const int next = bd_document_is_valid (document) ? find_next_test (assessment) : BD_NO_TEST;

  return next != BD_NO_TEST && bd_test_count_results (assessment->steps[next].test) <= MOST_BUTTONS;
}

/* Results are chained in the order of the list, and only the last ends at the headline's number. */
static void
enter_result (GtkWidget *widget, const char *action, GVariant *result)
{
  BdDocument *document = bd_document_of (widget);

  if (!bd_asks_for_result (document))
    return;

  const BdAssessment *assessment = bd_document_assessment (document);
  const guint index = (guint) find_next_test (assessment);
  const guint last =
      assessment->n_finished > 0 ? MAX (index, bd_assessment_main_step (assessment)) : index;

  bd_document_freeze (document);
  bd_edit_result (document, index, g_variant_get_int32 (result));
  /* A result that cannot be is marked on its own test, which must stay open. */
  if (bd_document_is_valid (document))
    bd_document_select (document, BD_LIST_TESTS, last);
  bd_document_thaw (document);
}

/* After one click the next test's buttons are under the pointer, and that test is not done. */
static void
ignore_second_click (GtkGestureClick *gesture, int n_press)
{
  if (n_press > 1)
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static GtkWidget *
new_button (guint result, gpointer unused)
{
  GtkWidget *button = bd_shrinking_button_new ();

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", (int) result);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "next.result");
  return button;
}

static void
update (BdView *view, BdDocument *document)
{
  const BdNextResult *self = BD_NEXT_RESULT (view);

  gtk_widget_set_visible (GTK_WIDGET (view), bd_asks_for_result (document));
  if (!bd_asks_for_result (document))
    return;

  const guint index = (guint) find_next_test (bd_document_assessment (document));
  const BdTest *test = bd_case_test (bd_document_case (document), index);
  const BdName name = bd_test_name (bd_document_case (document), index);
  const bool is_unnamed = bd_document_case (document)->tests->len == 1 && bd_is_blank (test->name);
  g_autofree char *question =
      g_strjoin ("\n", _ ("Enter the result"), is_unnamed ? NULL : name.text, NULL);
  int result = 0;

  bd_label_show (self->question, question);
  bd_box_resize (self->results, bd_test_count_results (test), new_button, NULL);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->results)); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    const BdName label = bd_result_name (test, result++);
    g_autofree char *in_full = g_strdup_printf ("%s: %s", name.text, label.text);

    bd_shrinking_button_show (button, bd_capitalized (label.text).text, in_full);
  }
}

static void
bd_next_result_class_init (BdNextResultClass *klass)
{
  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "next.result", "i", enter_result);
}

static void
bd_next_result_init (BdNextResult *self)
{
  GtkEventController *clicks = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (clicks, GTK_PHASE_CAPTURE);
  g_signal_connect (clicks, "pressed", G_CALLBACK (ignore_second_click), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), clicks);
  self->question = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 24,
                                 "max-width-chars", 24, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->results = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "offer");
  gtk_widget_add_css_class (GTK_WIDGET (self->question), "caution");
  gtk_widget_add_css_class (GTK_WIDGET (self->results), "linked");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->question));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->results));
}
