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
  BdAnswer offered[BD_MAX_ANSWERS];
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
  bd_edit_ratio (document, self->offered[index].ratio);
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

static void
update (BdView *view, BdDocument *document)
{
  BdJudgeWords *self = BD_JUDGE_WORDS (view);
  const BdCase *inputs = bd_document_case (document);
  const BdRange edges = bd_document_edges (document);
  const bool can_ask = !isnan (edges.low) && inputs->costs->len > 0;
  g_autofree char *question = can_ask ? bd_judge_question (edges) : NULL;

  g_autofree char *asked =
      can_ask ? g_strdup_printf (
                    _ ("Think of “%s” alone. %s"),
                    bd_cost_name (inputs, bd_document_selected (document, BD_LIST_COSTS)).text,
                    question)
              : NULL;

  const char *reason =
      bd_review_withholds (bd_document_review (document))
          ? _ ("The question depends on the probability. First settle how the tests are counted.")
          : _ ("The question depends on the probability. Finish the form first.");

  bd_label_emphasize (self->question, can_ask ? asked : reason);
  bd_box_resize (self->answers, can_ask ? bd_judge_answers (edges, self->offered) : 0, new_answer,
                 self);

  const BdAnswer *answer = self->offered;
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->answers)); button != NULL;
       button = gtk_widget_get_next_sibling (button), answer++) {
    const BdRange given =
        bd_cost_ratio (bd_case_cost (inputs, bd_document_selected (document, BD_LIST_COSTS)));
    g_autofree char *label = bd_answer_label (*answer, edges);

    bd_label_show (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
    bd_set_accessible_name (button, label);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  bd_ties (given.low, answer->ratio.low) &&
                                      bd_ties (given.high, answer->ratio.high));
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
