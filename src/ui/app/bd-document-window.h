/* What the windows of a case and of a lesson share: a file, toasts, and the commands that the case
 * page offers. Each has a BdDocument attached. */
#pragma once

#include "ui/app/bd-saving.h"
#include "ui/case/differential/bd-document-page.h"

#define BD_TYPE_DOCUMENT_WINDOW (bd_document_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (BdDocumentWindow, bd_document_window, BD, DOCUMENT_WINDOW,
                          AdwApplicationWindow)

struct _BdDocumentWindowClass {
  AdwApplicationWindowClass parent_class;

  /* NULL while it has none. */
  BdDocumentPage *(*case_page) (BdDocumentWindow *self);

  /* Brings the case into sight. */
  BdDocumentPage *(*turn_to_case) (BdDocumentWindow *self);

  /* Takes @inputs, which were chosen in the library, in place of the case. */
  void (*replace_case) (BdDocumentWindow *self, BdDifferential *inputs);

  BdSavingHooks saving;
};

/* A window of @type, as large as the last one was. */
gpointer bd_document_window_new (GType type, GtkApplication *application);

/* For a subclass to call once, when it has built its widgets. */
void bd_document_window_set_up (BdDocumentWindow *self, BdHistory *history,
                                AdwToastOverlay *toasts);

BdDocumentFile *bd_document_window_file (BdDocumentWindow *self);
bool bd_document_window_is_modified (BdDocumentWindow *self);

/* Brings the title and the commands up to date, and @file_name, which says whether it is saved. */
void bd_document_window_update (BdDocumentWindow *self, GtkLabel *file_name, bool has_case);

/* Fills the Open menu. */
void bd_create_open_menu (GtkMenuButton *button, gpointer unused);

/* Puts the Pictures submenu at the top of a @section of an Export menu. */
void bd_prepend_pictures_menu (GMenu *section);
