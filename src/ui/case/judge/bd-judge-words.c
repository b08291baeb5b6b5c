#include "ui/case/judge/bd-judge-words.h"

#include "model/case/bd-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-judge-text.h"
#include "ui/common/bd-choice-button.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdJudgeWords {
  BdView parent_instance;
  GtkLabel *question;
  GtkBox *answers;
  BdRange offered[BD_MAX_ANSWERS];
};

G_DEFINE_FINAL_TYPE (BdJudgeWords, bd_judge_words, BD_TYPE_VIEW)

static void
on_answer (BdJudgeWords *self, GtkWidget *button)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));
  const guint next = bd_document_selected (document, BD_LIST_COSTS) + 1;
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  bd_edit_ratio (document, self->offered[index]);
  if (next < bd_document_case (document)->costs->len)
    bd_document_select (document, BD_LIST_COSTS, next);
}

static GtkWidget *
new_answer (guint index, gpointer self)
{
  GtkWidget *button = g_object_new (
      BD_TYPE_CHOICE_BUTTON, "child",
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL), NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_answer), self);
  return button;
}

static char *
ask (BdDocument *document, BdRange edges)
{
  const BdCase *inputs = bd_document_case (document);

  if (bd_review_withholds (bd_document_review (document)))
    return g_strdup (
        _ ("The question depends on the probability. First settle how the tests are counted."));
  if (isnan (edges.low))
    return g_strdup (_ ("The question depends on the probability. Finish the form first."));
  if (inputs->costs->len <= 1)
    return bd_judge_question (edges);

  g_autofree char *question = bd_judge_question (edges);
  return g_strdup_printf (
      _ ("Think of “%s” alone. %s"),
      bd_cost_name (inputs, bd_document_selected (document, BD_LIST_COSTS)).text, question);
}

static void
update (BdView *view, BdDocument *document)
{
  BdJudgeWords *self = BD_JUDGE_WORDS (view);
  const BdCost *cost = bd_selected_cost (document);
  const BdRange given = cost != NULL ? bd_cost_ratio (cost) : (BdRange){ NAN, NAN };
  g_autoptr (BdAssessment) evidence = bd_document_assess_evidence (document);
  const BdRange edges = evidence != NULL ? evidence->edges : (BdRange){ NAN, NAN };
  const GArray *plans =
      evidence != NULL && bd_assessment_has_choice (evidence) ? evidence->work_up.stretches : NULL;
  const guint count =
      evidence != NULL ? bd_judge_answers (edges, evidence->zones, plans, self->offered) : 0;
  g_autofree char *question = ask (document, edges);

  bd_label_emphasize (self->question, question);
  bd_box_resize (self->answers, count, new_answer, self);

  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->answers));
  for (guint i = 0; i < count; i++, button = gtk_widget_get_next_sibling (button)) {
    g_autofree char *label = bd_answer_label (self->offered, count, i, edges);

    bd_label_show (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
    bd_set_accessible_name (button, label);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  bd_ties (given.low, self->offered[i].low) &&
                                      bd_ties (given.high, self->offered[i].high));
  }
}

static void
bd_judge_words_class_init (BdJudgeWordsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/judge/bd-judge-words.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdJudgeWords, question);
  gtk_widget_class_bind_template_child (widget_class, BdJudgeWords, answers);
}

static void
bd_judge_words_init (BdJudgeWords *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
