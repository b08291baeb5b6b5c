#include "ui/case/form/bd-score-view.h"

#include "text/case/bd-report-text.h"
#include "text/case/bd-score-text.h"
#include "text/common/bd-names.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"

#include <glib/gi18n.h>

struct _BdScoreView {
  BdView parent_instance;
  GtkLabel *name;
  GtkBox *items;
  GtkLabel *total;
  GtkLabel *probability;
  GtkLabel *reminder;
  const BdScore *score; /* a reference to that of the controls; or NULL */
  GtkWidget *controls[BD_MAX_SCORE_ITEMS];
};

G_DEFINE_FINAL_TYPE (BdScoreView, bd_score_view, BD_TYPE_VIEW)

/* The first line of a drop-down stands for no answer. */
static int
choice_in (GtkWidget *control)
{
  return GTK_IS_CHECK_BUTTON (control)
             ? gtk_check_button_get_active (GTK_CHECK_BUTTON (control))
             : (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control)) - 1;
}

static void
on_answered (BdScoreView *self)
{
  if (bd_view_is_busy (BD_VIEW (self)))
    return;

  BdDocument *document = bd_document_of (GTK_WIDGET (self));
  BdCase *edited = bd_document_copy (document);
  BdScoreAnswers answers = { { 0 } };

  for (guint i = 0; i < self->score->n_items; i++)
    answers.choices[i] = choice_in (self->controls[i]);
  bd_pretest_set_score (&edited->pretest, self->score, answers);
  bd_document_commit (document, edited, NULL);
}

static void
on_remove (GtkWidget *self)
{
  BdDocument *document = bd_document_of (self);
  BdCase *edited = bd_document_copy (document);

  bd_pretest_drop_score (&edited->pretest);
  bd_document_commit (document, edited, NULL);
  bd_focus_first (gtk_widget_get_parent (self), GTK_TYPE_ENTRY);
}

static GtkWidget *
new_item_label (const char *name)
{
  return g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 12, NULL);
}

static GtkWidget *
add_tick_box (BdScoreView *self, const char *name, double points)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *worth = gtk_label_new (bd_points (points).text);
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", line, NULL);

  gtk_widget_add_css_class (worth, "muted");
  gtk_widget_set_margin_start (line, 4);
  gtk_box_append (GTK_BOX (line), new_item_label (name));
  gtk_box_append (GTK_BOX (line), worth);
  bd_set_accessible_name (button, name);
  bd_set_accessible_description (button, bd_points (points).text);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_answered), self);
  gtk_box_append (self->items, button);
  return button;
}

static GtkWidget *
add_choices (BdScoreView *self, const char *name, const BdScoreItem *item)
{
  GtkStringList *choices = gtk_string_list_new ((const char *[]){ _ ("Not answered"), NULL });
  GtkWidget *label = new_item_label (name);

  for (guint i = 0; i < item->n_choices; i++) {
    g_autofree char *choice = bd_one_line (item->choices[i].name);

    gtk_string_list_take (
        choices, g_strdup_printf ("%s (%s)", choice, bd_points (item->choices[i].points).text));
  }

  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (choices), NULL);
  bd_drop_down_prepare (GTK_DROP_DOWN (drop_down), name);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_answered), self);
  gtk_widget_set_margin_top (label, 3);
  gtk_box_append (self->items, label);
  gtk_box_append (self->items, drop_down);
  return drop_down;
}

static void
set_score (BdScoreView *self, const BdScore *score)
{
  bd_box_resize (self->items, 0, NULL, NULL);
  g_clear_pointer (&self->score, bd_score_unref);
  if (score == NULL)
    return;

  g_autofree char *title = bd_one_line (score->name);
  self->score = bd_score_ref (score);
  gtk_label_set_text (self->name, title);
  for (guint i = 0; i < score->n_items; i++) {
    const BdScoreItem *item = &score->items[i];
    g_autofree char *name = bd_one_line (item->name);

    self->controls[i] = item->is_tick_box ? add_tick_box (self, name, item->choices[1].points)
                                          : add_choices (self, name, item);
  }
}

static void
update (BdView *view, BdDocument *document)
{
  BdScoreView *self = BD_SCORE_VIEW (view);
  const BdCase *inputs = bd_document_case (document);
  const BdPretest *pretest = &inputs->pretest;

  if (pretest->score != self->score)
    set_score (self, pretest->score);
  bd_set_visible_dropping_focus (GTK_WIDGET (self), pretest->score != NULL);
  if (pretest->score == NULL)
    return;

  for (guint i = 0; i < pretest->score->n_items; i++) {
    const int choice = pretest->answers.choices[i];

    if (pretest->score->items[i].is_tick_box)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (self->controls[i]), choice == 1);
    else
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->controls[i]), (guint) (choice + 1));
  }

  g_autofree char *total = bd_score_total_phrase (pretest);
  g_autofree char *phrase = bd_pretest_phrase (inputs);
  g_autofree char *outcome = total != NULL
                                 ? g_strdup_printf (_ ("Pre-test probability: %s"), phrase)
                                 : bd_score_question (pretest);
  bd_label_show (self->total, total);
  bd_label_emphasize (self->probability, outcome);
  bd_label_show (self->reminder, bd_score_unticked_sentence (pretest));
}

static gboolean
bd_score_view_grab_focus (GtkWidget *widget)
{
  const BdScoreView *self = BD_SCORE_VIEW (widget);

  return self->score != NULL && gtk_widget_grab_focus (self->controls[0]);
}

static void
bd_score_view_finalize (GObject *object)
{
  g_clear_pointer (&BD_SCORE_VIEW (object)->score, bd_score_unref);
  G_OBJECT_CLASS (bd_score_view_parent_class)->finalize (object);
}

static void
bd_score_view_class_init (BdScoreViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_score_view_finalize;
  widget_class->grab_focus = bd_score_view_grab_focus;
  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-score-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdScoreView, name);
  gtk_widget_class_bind_template_child (widget_class, BdScoreView, items);
  gtk_widget_class_bind_template_child (widget_class, BdScoreView, total);
  gtk_widget_class_bind_template_child (widget_class, BdScoreView, probability);
  gtk_widget_class_bind_template_child (widget_class, BdScoreView, reminder);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
bd_score_view_init (BdScoreView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
