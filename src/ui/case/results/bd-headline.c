#include "ui/case/results/bd-headline.h"

#include "figures/case/bd-scene.h"
#include "model/case/bd-test-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-caution-text.h"
#include "text/case/bd-headline-text.h"
#include "ui/case/results/bd-next-result.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  LONG_ANSWER = 7,
  LONG_TITLE = 80
};

struct _BdHeadline {
  BdView parent_instance;
  GtkOrientable *line;
  GtkLabel *value;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *predictive;
  GtkWidget *positive;
  GtkWidget *negative;
  GtkLabel *test;
  GtkLabel *ppv;
  GtkLabel *npv;
  GtkLabel *warnings;
  GtkWidget *overlap;
};

G_DEFINE_FINAL_TYPE (BdHeadline, bd_headline, BD_TYPE_VIEW)

void
bd_headline_set_narrow (BdHeadline *self, bool narrow)
{
  gtk_orientable_set_orientation (self->line,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
show_in_tile (GtkLabel *label, BdEstimate value)
{
  const BdNumeral numeral = bd_percent_hedged (value);
  const bool is_long = g_utf8_strlen (numeral.text, -1) > LONG_ANSWER;

  bd_label_show (label, numeral.text);
  bd_set_class (GTK_WIDGET (label), "long", is_long);
  g_object_set (label, "wrap", is_long, "max-width-chars", is_long ? 1 : -1, "justify",
                GTK_JUSTIFY_CENTER, NULL);
}

static void
show_predictive_values (BdHeadline *self, const BdStep *step)
{
  gtk_widget_set_visible (self->predictive, step != NULL && bd_test_is_binary (step->test));
  if (step == NULL || !bd_test_is_binary (step->test))
    return;

  show_in_tile (self->ppv, step->predictive[BD_POSITIVE]);
  show_in_tile (self->npv, step->predictive[BD_NEGATIVE]);
  bd_set_class (self->positive, "observed", step->test->result == BD_POSITIVE);
  bd_set_class (self->negative, "observed", step->test->result == BD_NEGATIVE);
}

static void
show_answer (BdHeadline *self, const BdAssessment *assessment)
{
  const BdNumeral value =
      bd_headline_is_in_doubt (assessment) ? (BdNumeral){ "?" } : bd_headline_value (assessment);
  g_autofree char *title = bd_headline_title (assessment);
  g_autofree char *detail = bd_headline_brief (assessment);
  const bool has_long_title = g_utf8_strlen (title, -1) > LONG_TITLE;

  bd_label_show (self->value, value.text);
  bd_set_class (GTK_WIDGET (self->value), "long",
                has_long_title || g_utf8_strlen (value.text, -1) > LONG_ANSWER);
  bd_set_class (GTK_WIDGET (self->title), "long", has_long_title);
  g_autoptr (PangoAttrList) unbroken = bd_unbroken (title);
  bd_label_show (self->title, title);
  gtk_label_set_attributes (self->title, unbroken);
  bd_label_show (self->detail, detail);
}

static void
show_error (BdHeadline *self, BdDocument *document)
{
  g_autofree char *error_message = bd_document_error_message (document);

  bd_label_show (self->value, "?");
  bd_set_class (GTK_WIDGET (self->value), "long", false);
  bd_set_class (GTK_WIDGET (self->title), "long", false);
  bd_label_show (self->title, bd_document_assessment (document) != NULL
                                  ? _ ("The results below are out of date")
                              : bd_document_case (document)->pretest.score != NULL
                                  ? _ ("Finish the form")
                                  : _ ("Fill in the numbers on the form"));
  gtk_label_set_attributes (self->title, NULL);
  bd_label_show (self->detail, error_message);
}

static void
show_warnings (BdHeadline *self, BdDocument *document)
{
  const BdAssessment *assessment = bd_document_assessment (document);
  const BdReview *review = bd_document_review (document);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();
  const char *standing =
      assessment != NULL && !assessment->withheld ? bd_independence_sentence (assessment) : NULL;

  /* The decision panel tells of independence, and of what withholds its verdict. */
  for (guint i = 0; i < review->warnings->len; i++)
    if (g_strcmp0 (review->warnings->pdata[i], standing) != 0)
      g_ptr_array_add (warnings, review->warnings->pdata[i]);
  if (bd_document_withheld_for (document) != NULL)
    g_ptr_array_remove (warnings, (gpointer) review->clash.warning);
  g_ptr_array_extend (warnings, review->file_warnings, NULL, NULL);
  g_ptr_array_add (warnings, NULL);

  g_autofree char *text = g_strjoinv (" ", (GStrv) warnings->pdata);
  bd_label_show (self->warnings, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->warnings), text);
  gtk_widget_set_visible (self->overlap,
                          !bd_review_withholds (review) && bd_can_relate_clash (document));
}

/* The tiles stand beside the final probability, so they never show a step on the way to it. */
static guint
test_for_tiles (BdDocument *document)
{
  const guint selected = bd_document_selected (document, BD_LIST_TESTS);
  const BdAssessment *assessment = bd_document_assessment (document);

  return assessment != NULL && selected < assessment->n_steps &&
                 assessment->steps[selected].test->result != BD_PENDING
             ? bd_assessment_main_step (assessment)
             : selected;
}

static void
update (BdView *view, BdDocument *document)
{
  BdHeadline *self = BD_HEADLINE (view);
  const bool valid = bd_document_is_valid (document);
  const BdScene scene = { bd_document_assessment (document), .test = test_for_tiles (document) };

  if (valid)
    show_answer (self, scene.assessment);
  else
    show_error (self, document);
  bd_look_set_ink (GTK_WIDGET (self->value), valid && !bd_headline_is_in_doubt (scene.assessment)
                                                 ? BD_INK_SICK
                                                 : BD_INK_MUTED);
  show_predictive_values (self,
                          valid && !scene.assessment->withheld && !bd_asks_for_result (document)
                              ? bd_scene_step (&scene)
                              : NULL);
  bd_label_show (self->test, valid && scene.assessment->n_steps > 1
                                 ? bd_test_name (scene.assessment->inputs, scene.test).text
                                 : NULL);
  show_warnings (self, document);
}

static void
bd_headline_class_init (BdHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_COLUMN);
  g_type_ensure (BD_TYPE_NEXT_RESULT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/results/bd-headline.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, line);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, value);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, title);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, detail);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, predictive);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, positive);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, negative);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, test);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, ppv);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, npv);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, warnings);
  gtk_widget_class_bind_template_child (widget_class, BdHeadline, overlap);
}

static void
bd_headline_init (BdHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
