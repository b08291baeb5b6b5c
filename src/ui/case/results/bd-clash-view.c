#include "ui/case/results/bd-clash-view.h"

#include "model/case/bd-edits.h"
#include "model/case/bd-stray-edits.h"
#include "model/case/bd-test-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/differential/bd-differential-text.h"
#include "ui/common/bd-labels.h"

#include <glib/gi18n.h>

struct _BdClashView {
  BdView parent_instance;
  GtkLabel *warning;
  GtkBox *elsewhere;
  GtkWidget *move;
  GtkWidget *open;
  GtkWidget *anyway;
  GtkWidget *overlap;
  GtkBox *removals;
  GtkWidget *remove[2];
};

G_DEFINE_FINAL_TYPE (BdClashView, bd_clash_view, BD_TYPE_VIEW)

static void
on_anyway (BdClashView *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  bd_edit_count_anyway (document, bd_document_review (document)->clash.tests[1], true);
}

static void
on_remove (BdClashView *self, const GtkWidget *button)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  bd_edit_remove (document, BD_LIST_TESTS,
                  bd_document_review (document)->clash.tests[button == self->remove[1]]);
}

static void
on_move (BdClashView *self)
{
  bd_edit_move_strays (bd_document_of (GTK_WIDGET (self)));
}

static void
on_open (BdClashView *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  bd_document_turn_to (document,
                       (BdFocus){ bd_document_review (document)->clash.diagnosis, false });
}

/* Without a clash there is no sentence here, so the button itself names the condition. */
static void
offer_move (const BdClashView *self, BdDocument *document, bool has_clash)
{
  const int home = bd_home_of_strays (document);
  g_autofree char *label = NULL;

  if (home >= 0)
    /* Translators: a diagnosis, to which a test is moved. */
    label = g_strdup_printf (
        _ ("Move to “%s”"),
        bd_diagnosis_name (bd_document_differential (document), (guint) home).text);
  else if (has_clash)
    label = g_strdup (_ ("Add as a Competing Diagnosis"));
  else
    /* Translators: a condition. */
    label = g_strdup_printf (_ ("Add “%s” as a Competing Diagnosis"),
                             bd_name (bd_document_review (document)->stray_condition, "").text);
  bd_shrinking_button_show (self->move, label, label);
  bd_set_class (self->move, "suggested-action", has_clash);
}

static void
offer_competitor (const BdClashView *self, BdDocument *document, guint diagnosis)
{
  /* Translators: a diagnosis. */
  g_autofree char *label = g_strdup_printf (
      _ ("Open “%s”"), bd_diagnosis_name (bd_document_differential (document), diagnosis).text);

  bd_shrinking_button_show (self->open, label, label);
}

static void
update (BdView *view, BdDocument *document)
{
  const BdClashView *self = BD_CLASH_VIEW (view);
  const BdClash *clash = bd_document_withheld_for (document);
  const bool is_elsewhere = clash != NULL && clash->kind == BD_CLASH_COMPETITOR;
  const bool can_move =
      (clash == NULL || clash->kind == BD_CLASH_CONDITIONS) && bd_can_move_strays (document);

  gtk_widget_set_visible (GTK_WIDGET (view), clash != NULL || can_move);
  if (clash == NULL && !can_move)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->elsewhere), can_move || is_elsewhere);
  gtk_widget_set_visible (self->move, can_move);
  gtk_widget_set_visible (self->open, is_elsewhere);
  gtk_widget_set_visible (self->overlap, clash != NULL && bd_can_relate_clash (document));
  gtk_widget_set_visible (self->anyway, clash != NULL && !is_elsewhere);
  gtk_widget_set_visible (GTK_WIDGET (self->removals), clash != NULL && !is_elsewhere);
  bd_label_show (self->warning, clash != NULL ? clash->warning : NULL);
  if (can_move)
    offer_move (self, document, clash != NULL);
  if (clash == NULL)
    return;
  if (is_elsewhere) {
    offer_competitor (self, document, clash->diagnosis);
    return;
  }
  gtk_widget_set_visible (self->remove[1], clash->tests[1] != clash->tests[0]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->remove); i++) {
    const BdName name = bd_test_name (bd_document_case (document), clash->tests[i]);
    /* Translators: a test’s number in the list, and its name. */
    g_autofree char *label = g_strdup_printf (_ ("Remove %u: %s"), clash->tests[i] + 1, name.text);

    bd_shrinking_button_show (self->remove[i], label, label);
  }
}

static void
bd_clash_view_class_init (BdClashViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/results/bd-clash-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdClashView, warning);
  gtk_widget_class_bind_template_child (widget_class, BdClashView, elsewhere);
  gtk_widget_class_bind_template_child (widget_class, BdClashView, anyway);
  gtk_widget_class_bind_template_child (widget_class, BdClashView, overlap);
  gtk_widget_class_bind_template_child (widget_class, BdClashView, removals);
  gtk_widget_class_bind_template_callback (widget_class, on_anyway);
}

static GtkWidget *
add_button (BdClashView *self, GtkBox *box, GCallback on_clicked)
{
  GtkWidget *button = bd_shrinking_button_new ();

  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  gtk_box_append (box, button);
  return button;
}

static void
bd_clash_view_init (BdClashView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->move = add_button (self, self->elsewhere, G_CALLBACK (on_move));
  gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->move))), -1);
  self->open = add_button (self, self->elsewhere, G_CALLBACK (on_open));
  for (gsize i = 0; i < G_N_ELEMENTS (self->remove); i++)
    self->remove[i] = add_button (self, self->removals, G_CALLBACK (on_remove));
}
