#include "ui/data/bd-recent-files.h"

#include "store/common/bd-save.h"
#include "store/data/bd-choices-file.h"
#include "text/common/bd-names.h"
#include "text/data/bd-choices-text.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

enum {
  SHOWN_FILES = 5
};

struct _BdRecentFiles {
  GtkBox parent_instance;
  GtkWidget *content;
  GtkBox *files;
  GtkLabel *error_message;
};

G_DEFINE_FINAL_TYPE (BdRecentFiles, bd_recent_files, GTK_TYPE_BOX)

static GtkWidget *
make_button (guint index, gpointer kept)
{
  const BdFileChoices *choices = ((GPtrArray *) kept)->pdata[index];
  g_autofree char *name = bd_file_display_name (choices->file);
  g_autofree char *place = g_file_get_parse_name (choices->file);
  g_autofree char *uri = g_file_get_uri (choices->file);
  GtkWidget *button = bd_shrinking_button_new ();

  bd_shrinking_button_show (button, bd_name (name, "").text, name);
  gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 0);
  gtk_widget_set_tooltip_text (button, place);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "data.open-uri");
  return button;
}

static void
list_files (BdRecentFiles *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) kept = bd_choices_load (&error);
  g_autofree char *message = bd_not_kept_sentence (error);

  bd_box_resize (self->files, 0, make_button, kept);
  bd_box_resize (self->files, MIN (kept->len, SHOWN_FILES), make_button, kept);
  gtk_widget_set_visible (self->content, kept->len > 0);
  bd_label_show (self->error_message, message);
}

static void
on_forget (BdRecentFiles *self)
{
  g_autoptr (GError) error = NULL;

  if (!bd_choices_forget (NULL, &error))
    bd_show_toast (GTK_WIDGET (self), error->message);
  bd_focus_first (gtk_widget_get_parent (GTK_WIDGET (self)), GTK_TYPE_BUTTON);
  list_files (self);
}

/* Another window may have changed the list. */
static void
bd_recent_files_map (GtkWidget *widget)
{
  list_files (BD_RECENT_FILES (widget));
  GTK_WIDGET_CLASS (bd_recent_files_parent_class)->map (widget);
}

static void
bd_recent_files_class_init (BdRecentFilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = bd_recent_files_map;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-recent-files.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdRecentFiles, content);
  gtk_widget_class_bind_template_child (widget_class, BdRecentFiles, files);
  gtk_widget_class_bind_template_child (widget_class, BdRecentFiles, error_message);
  gtk_widget_class_bind_template_callback (widget_class, on_forget);
}

static void
bd_recent_files_init (BdRecentFiles *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
