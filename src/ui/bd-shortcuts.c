#include "ui/bd-shortcuts.h"

typedef struct {
  const char *action;
  const char *keys[3];
} Shortcut;

static const Shortcut shortcuts[] = {
  { "win.new", { "<Control>n" } },
  { "app.new-window", { "<Control><Shift>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "library.open", { "<Control>l" } },
  { "export.copy-text", { "<Control><Shift>c" } },
  { "export.report", { "<Control>e" } },
  { "export.print", { "<Control>p" } },
  { "win.present", { "F5", "<Shift>F5" } },
  { "window.close", { "<Control>w" } },
  { "app.quit", { "<Control>q" } },
};

void
bd_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}
