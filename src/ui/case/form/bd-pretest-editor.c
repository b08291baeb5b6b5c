#include "ui/case/form/bd-pretest-editor.h"

#include "core/case/bd-judge.h"
#include "text/case/bd-form-text.h"
#include "text/case/bd-report-text.h"
#include "text/common/bd-numeral.h"
#include "ui/case/form/bd-field-list.h"
#include "ui/case/form/bd-score-view.h"
#include "ui/case/form/bd-source-label.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdPretestEditor {
  BdView parent_instance;
  BdFieldList *fields;
  GtkLabel *caveat;
  GtkLabel *source;
  GtkLabel *note;
  GtkMenuButton *more;
  GMenu *menu;
};

G_DEFINE_FINAL_TYPE (BdPretestEditor, bd_pretest_editor, BD_TYPE_VIEW)

static void
double_it (GtkWidget *self, guint choice)
{
  BdDocument *document = bd_document_of (self);
  BdCase *edited = bd_document_copy (document);

  /* A rough rule has no interval, and counts of another population no longer apply. */
  bd_pretest_set_probability (&edited->pretest,
                              bd_general_practice_guess (bd_case_pretest (edited).value));
  bd_document_commit (document, edited, NULL);
}

static void
show_help (GtkWidget *widget, const char *action, GVariant *unused)
{
  const double pretest = bd_case_pretest (bd_document_case (bd_document_of (widget))).value;
  const double guess = bd_general_practice_guess (pretest);
  const char *heading = _ ("Finding the Pre-test Probability");
  g_autofree char *help = bd_pretest_help (pretest);
  g_autofree char *offer = g_strdup_printf (_ ("_Double to %s"), bd_percent_given (guess).text);

  if (isnan (guess))
    bd_alert (widget, heading, help);
  else
    bd_ask (widget, heading, help, (const BdChoice[]){ { offer }, { NULL } }, double_it);
}

static void
update (BdView *view, BdDocument *document)
{
  BdPretestEditor *self = BD_PRETEST_EDITOR (view);
  g_autofree char *note = bd_pretest_note (bd_document_case (document));
  const BdPretest *pretest = &bd_document_case (document)->pretest;

  bd_set_visible_dropping_focus (GTK_WIDGET (self->fields), pretest->score == NULL);
  bd_label_show (self->caveat, bd_document_review (document)->pretest_caveat);
  bd_label_show_source (self->source, &pretest->source);
  bd_label_show (self->note, note);
}

static void
bd_pretest_editor_class_init (BdPretestEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "pretest.help", NULL, show_help);
  g_type_ensure (BD_TYPE_FIELD_LIST);
  g_type_ensure (BD_TYPE_SCORE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-pretest-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPretestEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, BdPretestEditor, caveat);
  gtk_widget_class_bind_template_child (widget_class, BdPretestEditor, source);
  gtk_widget_class_bind_template_child (widget_class, BdPretestEditor, note);
  gtk_widget_class_bind_template_child (widget_class, BdPretestEditor, more);
  gtk_widget_class_bind_template_child (widget_class, BdPretestEditor, menu);
}

static void
bd_pretest_editor_init (BdPretestEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_field_list_export_actions (self->fields, GTK_WIDGET (self), self->menu);
  bd_menu_button_set_menu (self->more, G_MENU_MODEL (self->menu));
}
