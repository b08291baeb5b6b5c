#include "ui/practice/bd-worksheet-popover.h"

#include "core/practice/bd-generator.h"
#include "store/practice/bd-test-facts.h"
#include "text/practice/bd-story-text.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"
#include "ui/practice/bd-homework-choices.h"

#include <glib/gi18n.h>

struct _BdWorksheetPopover {
  GtkPopover parent_instance;
  BdHomeworkChoices *choices;
  GtkSpinButton *count;
  GtkDropDown *level;
  GtkStringList *levels;
  GtkSpinButton *seed;
};

G_DEFINE_FINAL_TYPE (BdWorksheetPopover, bd_worksheet_popover, GTK_TYPE_POPOVER)

static guint
read_spin (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return (guint) gtk_spin_button_get_value_as_int (button);
}

static void
on_save (BdWorksheetPopover *self)
{
  const guint seed = read_spin (self->seed);
  const guint level = gtk_drop_down_get_selected (self->level);
  g_autoptr (BdHomework) homework = bd_homework_from_exercises (
      bd_generate_set (BD_EDITION_LATEST, level > 0 ? (int) level - 1 : BD_RISING_TOPICS, seed,
                       read_spin (self->count), bd_shipped_test_facts),
      seed);

  gtk_popover_popdown (GTK_POPOVER (self));
  bd_homework_choices_save (self->choices, GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                            homework);
}

static void
bd_worksheet_popover_class_init (BdWorksheetPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BD_TYPE_HOMEWORK_CHOICES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("practice/bd-worksheet-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdWorksheetPopover, choices);
  gtk_widget_class_bind_template_child (widget_class, BdWorksheetPopover, count);
  gtk_widget_class_bind_template_child (widget_class, BdWorksheetPopover, level);
  gtk_widget_class_bind_template_child (widget_class, BdWorksheetPopover, levels);
  gtk_widget_class_bind_template_child (widget_class, BdWorksheetPopover, seed);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
bd_worksheet_popover_init (BdWorksheetPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_name_without_mnemonics (GTK_WIDGET (self));
  gtk_spin_button_set_adjustment (
      self->count,
      gtk_adjustment_new (2 * BD_N_TOPICS, 1, BD_MAX_WORKSHEET_PROBLEMS, 1, BD_N_TOPICS, 0));
  gtk_spin_button_set_adjustment (
      self->seed,
      gtk_adjustment_new (g_random_int_range (1, BD_MAX_SEED), 0, BD_MAX_SEED, 1, 100, 0));
  gtk_string_list_append (self->levels, _ ("All, from the easiest"));
  for (BdTopic topic = 0; topic < BD_N_TOPICS; topic++)
    gtk_string_list_append (self->levels, bd_topic_name (topic));
  bd_drop_down_prepare (self->level, _ ("Level"));
}
