#include "ui/case/form/bd-settings-editor.h"

#include "model/case/bd-edits.h"
#include "ui/case/form/bd-item-list.h"
#include "ui/case/form/bd-number-row.h"
#include "ui/case/form/bd-text-row.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-widgets.h"

struct _BdSettingsEditor {
  BdView parent_instance;
  GtkWidget *add;
  GtkWidget *list;
  GtkWidget *empty;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (BdSettingsEditor, bd_settings_editor, BD_TYPE_VIEW)

static void
add (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_add (bd_document_of (widget), BD_LIST_SETTINGS);
  bd_focus_first (widget, GTK_TYPE_ENTRY);
}

static void
use (GtkWidget *widget, const char *action, GVariant *unused)
{
  /* The button is about to be disabled, and would take the keyboard's place with it. */
  gtk_widget_grab_focus (GTK_WIDGET (BD_SETTINGS_EDITOR (widget)->more));
  bd_edit_use_setting (bd_document_of (widget));
}

static void
update (BdView *view, BdDocument *document)
{
  const BdSettingsEditor *self = BD_SETTINGS_EDITOR (view);
  const bool empty = bd_document_case (document)->settings->len == 0;

  gtk_widget_set_visible (self->empty, empty);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "settings.add",
                                 bd_can_add (document, BD_LIST_SETTINGS));
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "settings.use", bd_can_use_setting (document));
  if (empty && gtk_widget_get_mapped (self->list))
    gtk_widget_grab_focus (self->add);
}

static void
bd_settings_editor_class_init (BdSettingsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "settings.add", NULL, add);
  gtk_widget_class_install_action (widget_class, "settings.use", NULL, use);
  g_type_ensure (BD_TYPE_ITEM_LIST);
  g_type_ensure (BD_TYPE_NUMBER_ROW);
  g_type_ensure (BD_TYPE_TEXT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("case/form/bd-settings-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdSettingsEditor, add);
  gtk_widget_class_bind_template_child (widget_class, BdSettingsEditor, list);
  gtk_widget_class_bind_template_child (widget_class, BdSettingsEditor, empty);
  gtk_widget_class_bind_template_child (widget_class, BdSettingsEditor, more);
}

static void
bd_settings_editor_init (BdSettingsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_set_item_menu (self->more, NULL);
}
