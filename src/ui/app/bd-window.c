#include "ui/app/bd-window.h"

#include "model/case/bd-edits.h"
#include "store/library/bd-library-review.h"
#include "ui/app/bd-examples-menu.h"
#include "ui/case/export/bd-export-actions.h"
#include "ui/common/bd-adapting.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-data-page.h"
#include "ui/practice/bd-practice-page.h"
#include "ui/teaching/bd-glossary-window.h"
#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/course/bd-course-window.h"
#include "ui/teaching/cutoff/bd-cutoff-window.h"

#include <glib/gi18n.h>

struct _BdWindow {
  BdDocumentWindow parent_instance;
  GtkAdjustment *across;
  AdwBin *wide_place;
  AdwBin *narrow_place;
  GtkWidget *switcher;
  GtkWidget *undo_button;
  GtkLabel *file_name;
  GtkWidget *present_button;
  GtkMenuButton *export_button;
  GMenuModel *export_menu;
  GMenu *export_submenus;
  GtkStack *pages;
  GtkMenuButton *open;
  GtkMenuButton *examples;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  AdwToastOverlay *toasts;
  BdDocumentPage *document_page;
  double full_header_width; /* known once it has not fitted */
};

G_DEFINE_FINAL_TYPE (BdWindow, bd_window, BD_TYPE_DOCUMENT_WINDOW)

BdWindow *
bd_window_new (GtkApplication *application)
{
  return bd_document_window_new (BD_TYPE_WINDOW, application);
}

BdDocumentFile *
bd_window_file (BdWindow *self)
{
  return bd_document_window_file (BD_DOCUMENT_WINDOW (self));
}

BdCasePage *
bd_window_case_page (BdWindow *self)
{
  return bd_document_page_case (self->document_page);
}

void
bd_window_show_case (BdWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "case");
  bd_document_page_start (self->document_page);
}

GtkWidget *
bd_window_show_page (BdWindow *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->pages, name);
  return adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->pages)));
}

bool
bd_window_is_on_page (BdWindow *self, const char *name)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), name) == 0;
}

/* Undo, Present and Export are the case's. The other pages have their own ways to export. */
static void
show_header_buttons (BdWindow *self)
{
  const bool is_wide = adw_bin_get_child (self->narrow_place) == NULL;
  const bool on_case = bd_window_is_on_page (self, "case");

  gtk_widget_set_visible (self->undo_button, is_wide && on_case);
  gtk_widget_set_visible (self->present_button, is_wide && on_case);
  gtk_widget_set_visible (GTK_WIDGET (self->export_button), on_case);
  /* The room is kept beforehand, so that the first edit does not rearrange the header. */
  gtk_label_set_width_chars (self->file_name,
                             is_wide ? (int) g_utf8_strlen (_ ("Not saved"), -1) : -1);
}

static void
on_case_chosen (BdWindow *self, const BdCase *inputs)
{
  bd_saving_replace (GTK_WINDOW (self), bd_differential_of_case (bd_case_ref (inputs)));
}

static void
update (BdWindow *self, BdDocument *document)
{
  const bool is_valid = bd_document_is_valid (document);

  bd_document_window_update (BD_DOCUMENT_WINDOW (self), self->file_name, true);
  /* From another page they would change a case that is out of sight. */
  if (!bd_window_is_on_page (self, "case")) {
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo", FALSE);
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo", FALSE);
  }
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.present", is_valid);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.present-here", is_valid);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.export-slides", is_valid);
}

/* The pages after the case are built when they are first shown. */
static void
on_page_turned (BdWindow *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->pages);

  show_header_buttons (self);
  /* The first page comes with the template, before there is a file. */
  if (bd_window_file (self) != NULL)
    update (self, bd_document_of (GTK_WIDGET (self)));
  if (bd_window_is_on_page (self, "case"))
    return;

  AdwBin *holder = ADW_BIN (gtk_stack_get_visible_child (self->pages));
  if (adw_bin_get_child (holder) != NULL)
    return;

  const GType type =
      g_str_equal (name, BD_DATA_PAGE_NAME) ? BD_TYPE_DATA_PAGE : BD_TYPE_PRACTICE_PAGE;
  adw_bin_set_child (holder, g_object_new (type, NULL));
  g_signal_connect_swapped (adw_bin_get_child (holder), "case-chosen", G_CALLBACK (on_case_chosen),
                            self);
}

/* A header bar that does not fit gives up what the menu also has, and its switcher moves below. */
static void
rearrange (GtkWidget *widget)
{
  BdWindow *self = BD_WINDOW (widget);
  const double width = gtk_adjustment_get_page_size (self->across);
  const bool was_narrow = adw_bin_get_child (self->narrow_place) != NULL;

  if (!was_narrow)
    self->full_header_width = gtk_adjustment_get_upper (self->across);
  if (was_narrow == (width < self->full_header_width))
    return;

  g_autoptr (GtkWidget) switcher = g_object_ref (self->switcher);
  adw_bin_set_child (was_narrow ? self->narrow_place : self->wide_place, NULL);
  adw_bin_set_child (was_narrow ? self->wide_place : self->narrow_place, switcher);
  show_header_buttons (self);
}

static void
turn_to (GtkWidget *widget, const char *action, GVariant *name)
{
  gtk_stack_set_visible_child_name (BD_WINDOW (widget)->pages, g_variant_get_string (name, NULL));
}

static void
show_lesson (GtkWidget *widget, const char *action, GVariant *level)
{
  bd_course_window_show_level (GTK_WINDOW (widget), g_variant_get_uint32 (level));
}

static void
look_up (GtkWidget *widget, const char *action, GVariant *level)
{
  bd_glossary_window_show_level (GTK_WINDOW (widget), g_variant_get_uint32 (level));
}

static void
practise (GtkWidget *widget, const char *action, GVariant *level)
{
  gtk_widget_activate_action (bd_window_show_page (BD_WINDOW (widget), "practice"),
                              "practice.resume", "u", g_variant_get_uint32 (level) - 1);
}

void
bd_window_open_example (BdWindow *self, const char *name)
{
  bd_saving_replace (GTK_WINDOW (self), bd_example_to_edit (name));
}

static void
open_example (GtkWidget *widget, const char *action, GVariant *name)
{
  bd_window_open_example (BD_WINDOW (widget), g_variant_get_string (name, NULL));
}

static void
new_case (GtkWindow *window)
{
  bd_saving_replace (window, bd_differential_of_case (bd_blank_case ()));
}

static void
undo (GtkWindow *window)
{
  bd_history_undo (bd_document_history (bd_document_of (GTK_WIDGET (window))));
}

static void
redo (GtkWindow *window)
{
  bd_history_redo (bd_document_history (bd_document_of (GTK_WIDGET (window))));
}

static void
show_cutoff (GtkWindow *window)
{
  g_signal_connect_object (bd_cutoff_window_show (window), "case-chosen",
                           G_CALLBACK (on_case_chosen), window, G_CONNECT_SWAPPED);
}

/* The actions without a parameter. */
static const struct {
  const char *name;
  void (*run) (GtkWindow *window);
  bool turns_to_case;
} commands[] = {
  { "win.new", new_case },
  { "win.undo", undo },
  { "win.redo", redo },
  { "win.present", bd_presentation_start, .turns_to_case = true },
  { "win.present-here", bd_presentation_start, .turns_to_case = true },
  { "win.export-slides", bd_presentation_export, .turns_to_case = true },
  { "win.course", bd_course_window_show },
  { "win.cutoff", show_cutoff },
};

static void
run_command (GtkWidget *widget, const char *action, GVariant *unused)
{
  gsize i = 0;

  while (!g_str_equal (action, commands[i].name))
    i++;
  if (commands[i].turns_to_case)
    gtk_stack_set_visible_child_name (BD_WINDOW (widget)->pages, "case");
  commands[i].run (GTK_WINDOW (widget));
}

static BdDocumentPage *
case_page (BdDocumentWindow *window)
{
  return BD_WINDOW (window)->document_page;
}

static BdDocumentPage *
turn_to_case (BdDocumentWindow *window)
{
  gtk_stack_set_visible_child_name (BD_WINDOW (window)->pages, "case");
  return BD_WINDOW (window)->document_page;
}

static void
replace_case (BdDocumentWindow *window, BdDifferential *inputs)
{
  bd_saving_replace (GTK_WINDOW (window), inputs);
}

static void
create_examples_menu (GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  g_autoptr (GMenu) menu = bd_examples_menu ("win.example");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static char *
error_message (GtkWidget *window)
{
  return bd_document_whole_error_message (bd_document_of (window));
}

static void
on_replaced (GtkWidget *window)
{
  bd_window_show_case (BD_WINDOW (window));
}

static void
bd_window_dispose (GObject *object)
{
  BdWindow *self = BD_WINDOW (object);

  g_signal_handlers_disconnect_by_data (bd_document_of (GTK_WIDGET (self)), self);
  if (bd_window_file (self) != NULL)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  G_OBJECT_CLASS (bd_window_parent_class)->dispose (object);
}

static void
bd_window_class_init (BdWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BdDocumentWindowClass *window_class = BD_DOCUMENT_WINDOW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_window_dispose;
  window_class->case_page = case_page;
  window_class->turn_to_case = turn_to_case;
  window_class->replace_case = replace_case;
  window_class->saving = (BdSavingHooks){ error_message, on_replaced, &bd_case_words };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, run_command);
  gtk_widget_class_install_action (widget_class, "win.example", "s", open_example);
  gtk_widget_class_install_action (widget_class, "win.page", "s", turn_to);
  gtk_widget_class_install_action (widget_class, "win.lesson", "u", show_lesson);
  gtk_widget_class_install_action (widget_class, "win.look-up", "u", look_up);
  gtk_widget_class_install_action (widget_class, "win.practice", "u", practise);
  g_type_ensure (BD_TYPE_DOCUMENT_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, BD_UI_RESOURCE ("app/bd-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdWindow, open);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, examples);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, document_page);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, across);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, wide_place);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, narrow_place);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, file_name);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, present_button);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, export_menu);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, export_submenus);
  gtk_widget_class_bind_template_child (widget_class, BdWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_page_turned);
}

static void
bd_window_init (BdWindow *self)
{
  g_autoptr (BdDocument) document = bd_document_new (bd_blank_case (), bd_library_review);

  bd_attach_document (GTK_WIDGET (self), document);
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_when_resized (GTK_WIDGET (self), self->across, rearrange);
  gtk_stack_add_titled (self->pages, adw_bin_new (), "practice", _ ("Practice"));
  gtk_stack_add_titled (self->pages, adw_bin_new (), BD_DATA_PAGE_NAME, _ ("Local Data"));
  show_header_buttons (self);
  bd_document_window_set_up (BD_DOCUMENT_WINDOW (self), bd_document_history (document),
                             self->toasts);
  bd_export_actions_attach (GTK_WINDOW (self), bd_case_page_figures (bd_window_case_page (self)));
  gtk_menu_button_set_create_popup_func (self->open, bd_create_open_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->examples, create_examples_menu, NULL, NULL);
  bd_prepend_pictures_menu (self->export_submenus);
  bd_menu_button_set_menu (self->export_button, self->export_menu);
  bd_menu_button_set_menu (self->menu_button, self->menu);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, document);
}
