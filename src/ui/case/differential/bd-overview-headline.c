#include "ui/case/differential/bd-overview-headline.h"

#include "text/case/differential/bd-overview-text.h"
#include "ui/case/differential/bd-scaling-button.h"
#include "ui/common/bd-labels.h"

#include <glib/gi18n.h>

struct _BdOverviewHeadline {
  BdView parent_instance;
  GtkLabel *title;
  GtkLabel *pressing;
  GtkLabel *detail;
  GtkLabel *scaling;
};

G_DEFINE_FINAL_TYPE (BdOverviewHeadline, bd_overview_headline, BD_TYPE_VIEW)

static char *
error_title (const BdDifferential *inputs)
{
  return bd_differential_is_overfull (inputs) && !inputs->scaled
             ? g_strdup_printf (_ ("More than %s in all"), bd_percent (1).text)
             : g_strdup (_ ("Finish the form"));
}

static void
update (BdView *view, BdDocument *document)
{
  BdOverviewHeadline *self = BD_OVERVIEW_HEADLINE (view);
  const BdOverview *overview = bd_document_overview (document);
  const bool valid = bd_document_is_valid (document);

  if (!bd_document_shows_overview (document))
    return;

  g_autofree char *title = valid ? bd_overview_headline (overview) : error_title (overview->inputs);
  g_autofree char *pressing = valid ? bd_overview_pressing (overview) : NULL;
  g_autofree char *detail =
      valid ? bd_overview_detail (overview) : bd_document_error_message (document);
  g_autofree char *scaling = bd_overview_scaling_note (overview->inputs);

  bd_label_show (self->title, title);
  bd_label_show (self->pressing, pressing);
  bd_label_show (self->detail, detail);
  bd_label_show (self->scaling, scaling);
}

static void
bd_overview_headline_class_init (BdOverviewHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_SCALING_BUTTON);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("case/differential/bd-overview-headline.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdOverviewHeadline, title);
  gtk_widget_class_bind_template_child (widget_class, BdOverviewHeadline, pressing);
  gtk_widget_class_bind_template_child (widget_class, BdOverviewHeadline, detail);
  gtk_widget_class_bind_template_child (widget_class, BdOverviewHeadline, scaling);
}

static void
bd_overview_headline_init (BdOverviewHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
