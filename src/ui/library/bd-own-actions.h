/* Editing, deleting, importing and exporting the user's own entries. */
#pragma once

#include "ui/library/bd-library-list.h"

/* Returns a new group with "edit" and "delete", for the entry that is selected in @list, and
 * "import" and "export". After a change it activates "win.reload", which a parent of @list must
 * have. */
GSimpleActionGroup *bd_own_actions_new (BdLibraryList *list);
