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

bool
bd_asks_for_result (BdDocument *document)
{
  const BdAssessment *assessment = bd_document_assessment (document);

  return bd_document_is_valid (document) && assessment->n_steps > 1 &&
         assessment->first_test != BD_NO_TEST &&
         bd_test_count_results (assessment->steps[assessment->first_test].test) <= MOST_BUTTONS;
}

static void
enter_result (GtkWidget *widget, const char *action, GVariant *result)
{
  BdDocument *document = bd_document_of (widget);

  bd_edit_result (document, (guint) bd_document_assessment (document)->first_test,
                  g_variant_get_int32 (result));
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

  const guint index = (guint) bd_document_assessment (document)->first_test;
  const BdTest *test = bd_case_test (bd_document_case (document), index);
  const BdName name = bd_test_name (bd_document_case (document), index);
  /* Translators: the name of a test. */
  g_autofree char *question = g_strdup_printf (_ ("Enter the result: %s"), name.text);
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
  self->question =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 28, NULL);
  self->results = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "offer");
  gtk_widget_add_css_class (GTK_WIDGET (self->question), "caution");
  gtk_widget_add_css_class (GTK_WIDGET (self->results), "linked");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->question));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->results));
}
