#include "ui/case/form/bd-source-label.h"

#include "text/case/bd-report-text.h"
#include "ui/common/bd-labels.h"

void
bd_label_show_source (GtkLabel *label, const BdSource *source)
{
  g_autofree char *phrase = source != NULL ? bd_source_phrase (source) : NULL;

  bd_label_cite (label, phrase, source != NULL ? source->link : NULL);
  /* The label is cut short after two lines. */
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), phrase);
}
