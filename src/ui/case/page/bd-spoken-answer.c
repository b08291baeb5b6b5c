#include "ui/case/page/bd-spoken-answer.h"

#include "text/case/bd-headline-text.h"
#include "text/case/bd-verdict-text.h"
#include "text/case/differential/bd-overview-text.h"
#include "ui/case/form/bd-result-chooser.h"
#include "ui/case/results/bd-next-result.h"
#include "ui/common/bd-number-entry.h"

enum {
  PAUSE_MS = 600
};

static char *
overview_answer (const BdOverview *overview)
{
  g_autofree char *headline = bd_overview_headline (overview);
  g_autofree char *pressing = bd_overview_pressing (overview);

  return g_strjoin ("\n", headline, pressing, NULL);
}

static char *
case_answer (const BdAssessment *assessment, const BdReview *review)
{
  g_autofree char *title = bd_headline_title (assessment);
  g_autofree char *verdict = bd_verdict_heading (assessment);
  g_autofree char *reason = bd_verdict_detail (assessment);
  GString *text = g_string_new (NULL);

  if (!bd_headline_is_in_doubt (assessment))
    g_string_append_printf (text, "%s ", bd_headline_value (assessment).text);
  g_string_append_printf (text, "%s\n%s\n%s", title, verdict, reason);
  for (guint i = 0; i < review->warnings->len; i++)
    g_string_append_printf (text, "\n%s", (const char *) g_ptr_array_index (review->warnings, i));
  return g_string_free (text, FALSE);
}

static char *
answer (BdDocument *document)
{
  if (!bd_document_is_valid (document))
    return bd_document_error_message (document);
  return bd_document_shows_overview (document)
             ? overview_answer (bd_document_overview (document))
             : case_answer (bd_document_assessment (document), bd_document_review (document));
}

/* The number or result that has the focus, unless it has a fault of its own to tell. */
static GtkWidget *
find_speaker (GtkWidget *page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));

  if (focus == NULL || !gtk_widget_is_ancestor (focus, page))
    return NULL;

  GtkWidget *entry = gtk_widget_get_ancestor (focus, BD_TYPE_NUMBER_ENTRY);
  if (entry != NULL)
    return bd_number_entry_get_error (BD_NUMBER_ENTRY (entry)) == NULL ? entry : NULL;
  return gtk_widget_get_ancestor (focus, BD_TYPE_RESULT_CHOOSER) != NULL ||
                 gtk_widget_get_ancestor (focus, BD_TYPE_NEXT_RESULT) != NULL
             ? focus
             : NULL;
}

static void
speak (gpointer data)
{
  BdSpokenAnswer *self = data;

  self->pause = 0;
  g_set_weak_pointer (&self->speaker, find_speaker (self->page));
  if (self->speaker == NULL)
    return;

  g_autofree char *text = answer (bd_document_of (self->page));
  bd_set_accessible_description (self->speaker, text);
}

void
bd_spoken_answer_stop (BdSpokenAnswer *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  if (self->speaker != NULL)
    bd_set_accessible_description (self->speaker, NULL);
  g_clear_weak_pointer (&self->speaker);
}

void
bd_spoken_answer_renew (BdSpokenAnswer *self)
{
  bd_spoken_answer_stop (self);
  self->pause = g_timeout_add_once (PAUSE_MS, speak, self);
}
