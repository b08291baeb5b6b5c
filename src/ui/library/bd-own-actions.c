#include "ui/library/bd-own-actions.h"

#include "text/common/bd-names.h"
#include "text/library/bd-library-text.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-widgets.h"
#include "ui/library/bd-library-editor.h"
#include "ui/library/bd-score-editor.h"

#include <glib/gi18n.h>

static const char *const suffixes[] = { "json", NULL };

static void
reload (GtkWidget *list)
{
  gtk_widget_activate_action (list, "win.reload", NULL);
}

static void
edit_entry (GSimpleAction *action, GVariant *unused, gpointer list)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (list));
  const BdLibraryEntry *entry = bd_library_list_selected (list);
  GtkWindow *editor = entry->kind == BD_ENTRY_SCORE
                          ? GTK_WINDOW (bd_score_editor_show_entry (window, entry))
                          : GTK_WINDOW (bd_library_editor_change (window, entry));

  g_signal_connect_object (editor, "saved", G_CALLBACK (reload), list, G_CONNECT_SWAPPED);
}

static void
on_delete (GtkWidget *list, guint choice)
{
  g_autoptr (GError) error = NULL;

  if (bd_library_delete (bd_library_list_selected (BD_LIBRARY_LIST (list))->id, &error))
    reload (list);
  else
    bd_alert (list, _ ("The Entry Could Not Be Deleted"), error->message);
}

static void
delete_entry (GSimpleAction *action, GVariant *unused, gpointer list)
{
  const BdLibraryEntry *entry = bd_library_list_selected (list);
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” will be gone from your library. Cases that use it keep their figures."),
      bd_name (entry->title, "").text);

  bd_ask (list, _ ("Delete This Entry?"), body,
          (const BdChoice[]){ { _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE }, { NULL } }, on_delete);
}

static void
on_import (GtkWidget *list, GFile *file)
{
  g_autoptr (GError) error = NULL;
  guint added;

  if (!bd_library_import (file, &added, &error)) {
    bd_alert (list, _ ("Nothing Was Imported"), error->message);
    return;
  }

  g_autofree char *news = bd_imported_sentence (added);
  reload (list);
  bd_library_list_show_own (BD_LIBRARY_LIST (list));
  bd_show_toast (list, news);
}

static void
import_file (GSimpleAction *action, GVariant *unused, gpointer list)
{
  bd_choose_file (list, (BdFileRequest){ _ ("Import a Library"), NULL, _ ("Libraries"), suffixes },
                  on_import);
}

static void
export_file (GSimpleAction *action, GVariant *unused, gpointer list)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = bd_library_export (&error);

  if (contents != NULL)
    bd_exporter_save_bytes (list, (BdExportRequest){ _ ("Export My Library"), _ ("My Library") },
                            contents, _ ("Libraries"), suffixes[0]);
  else
    bd_alert (list, _ ("Nothing Was Exported"), error->message);
}

GSimpleActionGroup *
bd_own_actions_new (BdLibraryList *list)
{
  static const GActionEntry entries[] = {
    { "edit", edit_entry },
    { "delete", delete_entry },
    { "import", import_file },
    { "export", export_file },
  };
  GSimpleActionGroup *group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), list);
  return group;
}
