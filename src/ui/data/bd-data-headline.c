#include "ui/data/bd-data-headline.h"

#include "store/common/bd-save.h"
#include "store/data/bd-table-top.h"
#include "text/common/bd-names.h"
#include "text/data/bd-choices-text.h"
#include "text/data/bd-data-text.h"
#include "ui/common/bd-column.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-add-to-case.h"

#include <glib/gi18n.h>

#define EXCEL_ENCODING "WINDOWS-1252"

struct _BdDataHeadline {
  BdDataView parent_instance;
  GtkStack *states;
  GtkWidget *found;
  GtkLabel *value;
  GtkLabel *title;
  GtkLabel *interval;
  GtkLabel *undercount;
  GtkLabel *warning;
  GtkWidget *asking;
  GtkLabel *request;
  GtkLabel *reason;
  GtkWidget *similar;
  GtkWidget *encoding;
  GtkWidget *next;
  GtkWidget *again;
  GtkWidget *waiting;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (BdDataHeadline, bd_data_headline, BD_TYPE_DATA_VIEW)

static void
on_again (BdDataHeadline *self)
{
  bd_local_data_read_again (bd_local_data_of (GTK_WIDGET (self)));
}

static void
on_similar (BdDataHeadline *self)
{
  bd_local_data_use_similar (bd_local_data_of (GTK_WIDGET (self)));
}

static void
on_encoding (BdDataHeadline *self)
{
  bd_local_data_set_encoding (bd_local_data_of (GTK_WIDGET (self)), EXCEL_ENCODING);
}

static void
on_cancel (BdDataHeadline *self)
{
  bd_local_data_cancel (bd_local_data_of (GTK_WIDGET (self)));
}

static void
show_prevalence (BdDataHeadline *self, const BdCohort *cohort)
{
  const BdEstimate share = bd_cohort_prevalence (cohort);
  g_autofree char *title = bd_prevalence_title (cohort);
  g_autofree char *interval = bd_interval_phrase (bd_percent_beside (share.low, share.high),
                                                  bd_percent_beside (share.high, share.low));

  bd_label_show (self->value, bd_percent (share.value).text);
  bd_label_show (self->title, title);
  bd_label_show (self->interval, interval);
  gtk_stack_set_visible_child (self->states, self->found);
}

static void
ask (BdDataHeadline *self, const char *request, const char *reason, GtkWidget *button)
{
  bd_label_show (self->request, request);
  bd_label_show (self->reason, reason);
  bd_set_class (GTK_WIDGET (self->reason), "muted", button != self->again);
  bd_set_class (GTK_WIDGET (self->reason), "error", button == self->again);
  gtk_widget_set_visible (self->similar, button == self->similar);
  gtk_widget_set_visible (self->encoding, button == self->encoding);
  gtk_widget_set_visible (self->next, button == self->next);
  gtk_widget_set_visible (self->again, button == self->again);
  gtk_stack_set_visible_child (self->states, self->asking);
}

static void
ask_for_marks (BdDataHeadline *self, const BdDataState *state)
{
  const BdColumnCensus *column = &state->census->columns[state->census->asked];
  g_autofree char *request =
      g_strdup_printf (_ ("Say what the values of “%s” mean"), bd_name (column->name, "").text);
  g_autofree char *unmarked =
      bd_unmarked_sentence (column, state->column_is_recalled[state->census->asked]);

  ask (self, request, unmarked != NULL ? unmarked : state->error->message,
       unmarked != NULL ? self->next : NULL);
}

static void
ask_for_truth (BdDataHeadline *self, const BdDataState *state)
{
  const BdFileChoices *similar = state->similar;
  g_autofree char *other = similar != NULL ? bd_file_display_name (similar->file) : NULL;
  g_autoptr (GString) reason = g_string_new (NULL);

  if (similar == NULL)
    bd_say (
        reason, "%s",
        _ ("It says who really has the condition, with values such as 1 and 0, or yes and no."));
  else if (g_strcmp0 (similar->header, state->choices->header) == 0)
    bd_say (reason, _ ("This file has the same columns as “%s”."), bd_name (other, "").text);
  else
    bd_say (reason, _ ("The sheet “%s” has the same columns as “%s”."),
            bd_name (similar->sheet, "").text, bd_name (other, "").text);
  if (similar == NULL && state->head != NULL && state->choices->sheet == NULL) {
    g_autofree char *sheets = bd_table_tell_sheets (state->head);

    if (sheets != NULL)
      g_string_append_printf (reason, "\n%s", sheets);
  }
  ask (self, _ ("Choose the truth column"), reason->str, similar != NULL ? self->similar : NULL);
}

static void
show_request (BdDataHeadline *self, const BdDataState *state)
{
  if (state->error == NULL)
    ask_for_truth (self, state);
  else if (g_error_matches (state->error, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_VALUE) &&
           state->census != NULL && state->census->asked < BD_N_COLUMN_ROLES)
    ask_for_marks (self, state);
  else if (g_error_matches (state->error, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_DECIMAL))
    ask (self, _ ("Choose the decimal mark"), state->error->message, self->next);
  else if (g_error_matches (state->error, BD_STORE_ERROR, BD_STORE_ERROR_ENCODING))
    ask (self, _ ("Choose the encoding"), state->error->message,
         state->choices->encoding == NULL ? self->encoding : self->next);
  else
    ask (self, _ ("No result from this file yet"), state->error->message, self->again);
}

static void
show_warnings (BdDataHeadline *self, const BdDataState *state)
{
  g_autofree char *losses =
      bd_losses_sentence (state->lost_sheet, (const char *const *) state->lost_columns);
  g_autofree char *cautions =
      state->cohort != NULL ? bd_cohort_cautions (state->cohort, NULL) : NULL;
  g_autoptr (GString) text = g_string_new (losses);

  if (cautions != NULL && *cautions != '\0')
    bd_say (text, "%s", cautions);
  else if (state->head != NULL && state->head->names_are_data && !state->choices->no_header)
    bd_say (text, "%s",
            _ ("The names of the columns look like a patient’s values. If they are, choose “The "
               "first row is data”."));
  bd_label_show (self->warning, text->str);
}

static void
update (BdView *view, BdDocument *document)
{
  BdDataHeadline *self = BD_DATA_HEADLINE (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));

  /* A quick reading passes unseen, unless what is shown is of another file. */
  if (!isnan (state->progress) || (state->reading && state->head == NULL)) {
    gtk_progress_bar_set_fraction (self->progress, fmax (state->progress, 0));
    gtk_stack_set_visible_child (self->states, self->waiting);
    bd_label_show (self->warning, NULL);
  } else if (!state->reading && bd_data_view_needs_rebuild (BD_DATA_VIEW (self))) {
    if (state->cohort != NULL)
      show_prevalence (self, state->cohort);
    else
      show_request (self, state);
    show_warnings (self, state);
  }
}

static void
bd_data_headline_class_init (BdDataHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_ADD_TO_CASE);
  g_type_ensure (BD_TYPE_COLUMN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-data-headline.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, states);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, found);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, value);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, title);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, interval);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, undercount);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, warning);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, asking);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, request);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, reason);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, again);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, similar);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, next);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, waiting);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, progress);
  gtk_widget_class_bind_template_child (widget_class, BdDataHeadline, encoding);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_similar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
bd_data_headline_init (BdDataHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->undercount, bd_undercount_caution ());
}
