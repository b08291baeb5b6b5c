#include "ui/practice/bd-level-row.h"

#include "text/common/bd-numeral.h"
#include "text/practice/bd-progress-text.h"
#include "text/practice/bd-story-text.h"
#include "ui/common/bd-widgets.h"

struct _BdLevelRow {
  GtkButton parent_instance;
  GtkLabel *badge;
  GtkLabel *name;
  GtkLabel *standing;
};

G_DEFINE_FINAL_TYPE (BdLevelRow, bd_level_row, GTK_TYPE_BUTTON)

void
bd_level_row_show (BdLevelRow *self, const BdProgress *progress, BdTopic topic, bool is_current,
                   gint64 now)
{
  const bool learnt = bd_progress_is_learnt (progress, topic);
  g_autofree char *standing = bd_topic_progress_phrase (progress, topic, now);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", topic);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "practice.level");
  gtk_label_set_text (self->badge, learnt ? "✓" : bd_count (topic + 1).text);
  gtk_label_set_text (self->name, bd_topic_name (topic));
  gtk_label_set_text (self->standing, standing);
  bd_set_class (GTK_WIDGET (self->badge), "learnt", learnt);
  bd_set_class (GTK_WIDGET (self), "current", is_current);
  bd_set_accessible_name (GTK_WIDGET (self), bd_topic_name (topic));
  bd_set_accessible_description (GTK_WIDGET (self), standing);
}

static void
bd_level_row_class_init (BdLevelRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-level-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLevelRow, badge);
  gtk_widget_class_bind_template_child (widget_class, BdLevelRow, name);
  gtk_widget_class_bind_template_child (widget_class, BdLevelRow, standing);
}

static void
bd_level_row_init (BdLevelRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
