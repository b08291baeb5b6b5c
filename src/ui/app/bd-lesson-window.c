#include "ui/app/bd-lesson-window.h"

#include "model/case/bd-edits.h"
#include "store/case/bd-differential-file.h"
#include "store/library/bd-library-review.h"
#include "text/app/bd-lesson-homework.h"
#include "ui/app/bd-examples-menu.h"
#include "ui/app/bd-window.h"
#include "ui/case/export/bd-export-actions.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-menus.h"
#include "ui/practice/bd-homework-dialog.h"
#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/bd-slide-export.h"
#include "ui/teaching/editor/bd-lesson-page.h"

#include <glib/gi18n.h>

struct _BdLessonWindow {
  BdDocumentWindow parent_instance;
  GtkWidget *back;
  GtkMenuButton *open;
  GtkLabel *file_name;
  GtkLabel *place;
  GtkMenuButton *export_button;
  GMenuModel *export_menu;
  GtkStack *pages;
  AdwToastOverlay *toasts;
  BdLessonPage *lesson_page;
  BdDocumentPage *case_page; /* only while it is shown */
  guint case_part;           /* the one that it was opened for */
  BdLessonDocument *document;
};

G_DEFINE_FINAL_TYPE (BdLessonWindow, bd_lesson_window, BD_TYPE_DOCUMENT_WINDOW)

BdLessonWindow *
bd_lesson_window_new (GtkApplication *application)
{
  return bd_document_window_new (BD_TYPE_LESSON_WINDOW, application);
}

BdLessonDocument *
bd_lesson_window_document (BdLessonWindow *self)
{
  return self->document;
}

static bool
is_on_case (BdLessonWindow *self)
{
  return self->case_page != NULL;
}

/* A hidden one would follow every part that is selected, and take the cursor. */
static void
drop_case_page (BdLessonWindow *self)
{
  GtkWidget *page = GTK_WIDGET (g_steal_pointer (&self->case_page));

  if (page == NULL)
    return;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->lesson_page));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "export", NULL);
  gtk_stack_remove (self->pages, page);
}

static void
enable (BdLessonWindow *self, const char *action, bool enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

static void
update (BdLessonWindow *self)
{
  const BdLessonPart *part = bd_lesson_document_part (self->document);
  const guint count = bd_lesson_document_lesson (self->document)->parts->len;
  const guint selected = bd_lesson_document_selected (self->document);
  const bool has_case = part != NULL && part->inputs != NULL;
  g_autofree char *error = bd_lesson_document_error_message (self->document);
  const bool is_ready = error == NULL && count > 0;
  g_autofree char *place = g_strdup_printf (_ ("Case of Part %u"), selected + 1);

  /* Undo has gone on to another part. */
  if (!has_case || selected != self->case_part)
    drop_case_page (self);

  const bool on_case = is_on_case (self);
  const bool on_part = !on_case && part != NULL;

  bd_document_window_update (BD_DOCUMENT_WINDOW (self), self->file_name, on_case);
  gtk_label_set_text (self->place, on_case ? place : _ ("Lesson"));
  gtk_widget_set_visible (self->back, on_case);
  gtk_widget_set_visible (GTK_WIDGET (self->open), !on_case);
  enable (self, "win.present", is_ready);
  enable (self, "win.present-here", is_ready);
  enable (self, "win.export-slides", is_ready);
  enable (self, "lesson.export-homework", is_ready);
  enable (self, "lesson.edit-case", has_case);
  enable (self, "lesson.duplicate", on_part);
  enable (self, "lesson.remove", on_part);
  enable (self, "lesson.move-up", on_part && selected > 0);
  enable (self, "lesson.move-down", on_part && selected + 1 < count);
}

static void
leave_case (BdLessonWindow *self)
{
  drop_case_page (self);
  update (self);
}

void
bd_lesson_window_show_parts (BdLessonWindow *self)
{
  leave_case (self);
  bd_lesson_page_start (self->lesson_page);
}

static BdDocumentPage *
case_page (BdDocumentWindow *window)
{
  return BD_LESSON_WINDOW (window)->case_page;
}

static BdDocumentPage *
turn_to_case (BdDocumentWindow *window)
{
  BdLessonWindow *self = BD_LESSON_WINDOW (window);

  self->case_part = bd_lesson_document_selected (self->document);
  if (self->case_page == NULL) {
    self->case_page = g_object_new (BD_TYPE_DOCUMENT_PAGE, NULL);
    gtk_stack_add_child (self->pages, GTK_WIDGET (self->case_page));
    bd_export_actions_attach (GTK_WINDOW (self),
                              bd_case_page_figures (bd_document_page_case (self->case_page)));
  }
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->case_page));
  update (self);
  return self->case_page;
}

static void
edit_case (BdLessonWindow *self)
{
  bd_document_page_start (turn_to_case (BD_DOCUMENT_WINDOW (self)));
}

static void
replace_case (BdDocumentWindow *window, BdDifferential *inputs)
{
  bd_history_load (bd_document_history (bd_document_of (GTK_WIDGET (window))), inputs, NULL);
}

static bool
make_room (BdLessonWindow *self)
{
  g_autofree char *limit =
      g_strdup_printf (_ ("A lesson has at most %d parts."), BD_MAX_LESSON_PARTS);

  leave_case (self);
  if (!bd_lesson_document_can_add (self->document))
    bd_show_toast (GTK_WIDGET (self), limit);
  return bd_lesson_document_can_add (self->document);
}

static void
add_part (BdLessonWindow *self, const BdLessonPart *part)
{
  if (!make_room (self))
    return;

  bd_lesson_document_add (self->document, part);
  bd_lesson_page_start (self->lesson_page);
}

void
bd_lesson_window_add_case (BdLessonWindow *self, const BdDifferential *inputs)
{
  add_part (self, &(BdLessonPart){
                      .inputs = inputs, .sections = BD_USUAL_SECTIONS, .cutoff = BD_USUAL_BELLS });
}

void
bd_lesson_window_add_file (BdLessonWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_auto (BdContents) contents = { &bd_differential_type };

  if (bd_contents_load (&contents, file, &error))
    bd_lesson_window_add_case (self, contents.value);
  else
    bd_alert (GTK_WIDGET (self), _ ("The Case Could Not Be Opened"), error->message);
}

static void
add_text (BdLessonWindow *self)
{
  add_part (self, NULL);
}

static void
add_cutoff (BdLessonWindow *self)
{
  add_part (self, &(BdLessonPart){ .sections = BD_USUAL_SECTIONS,
                                   .has_cutoff = true,
                                   .cutoff = BD_USUAL_BELLS });
}

static void
add_blank_case (BdLessonWindow *self)
{
  g_autoptr (BdDifferential) blank = bd_differential_of_case (bd_blank_case ());
  const bool has_room = bd_lesson_document_can_add (self->document);

  bd_lesson_window_add_case (self, blank);
  if (has_room)
    edit_case (self);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  bd_lesson_window_add_file (BD_LESSON_WINDOW (window), file);
}

static void
choose_file (BdLessonWindow *self)
{
  BdDocumentFile *file = bd_document_window_file (BD_DOCUMENT_WINDOW (self));

  bd_choose_file (GTK_WIDGET (self),
                  (BdFileRequest){ _ ("Open Case"), NULL, _ ("Cases"),
                                   (const char *const[]){ BD_FILE_SUFFIX, NULL },
                                   bd_document_file_location (file) },
                  on_file_chosen);
}

static void
add_example (GtkWidget *widget, const char *action, GVariant *name)
{
  g_autoptr (BdDifferential) example = bd_example_to_edit (g_variant_get_string (name, NULL));

  bd_lesson_window_add_case (BD_LESSON_WINDOW (widget), example);
}

static void
add_open_case (GtkWidget *widget, const char *action, GVariant *id)
{
  GtkWindow *source = gtk_application_get_window_by_id (
      gtk_window_get_application (GTK_WINDOW (widget)),
      (guint) g_ascii_strtoull (g_variant_get_string (id, NULL), NULL, 10));

  if (BD_IS_WINDOW (source))
    bd_lesson_window_add_case (BD_LESSON_WINDOW (widget),
                               bd_document_differential (bd_document_of (GTK_WIDGET (source))));
}

static void
create_add_menu (GtkMenuButton *button, gpointer unused)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (button)));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) examples = bd_examples_menu ("lesson.add-example");
  g_autoptr (GMenu) open = g_menu_new ();

  g_menu_append (menu, _ ("_Text"), "lesson.add-text");
  g_menu_append (menu, _ ("_Cut-Off"), "lesson.add-cutoff");
  g_menu_append (menu, _ ("_Blank Case"), "lesson.add-blank-case");
  g_menu_append (menu, _ ("Case from a _File…"), "lesson.add-file");
  for (const GList *at = gtk_application_get_windows (gtk_window_get_application (window));
       at != NULL; at = at->next)
    if (BD_IS_WINDOW (at->data)) {
      g_autofree char *name = bd_document_file_name (bd_window_file (at->data));
      g_autofree char *id = g_strdup_printf ("%u", gtk_application_window_get_id (at->data));

      bd_menu_append_plain (open, name, "lesson.add-open-case", id);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (open)) > 0)
    g_menu_append_section (menu, _ ("Open Cases"), G_MENU_MODEL (open));
  g_menu_append_section (menu, _ ("Examples"), G_MENU_MODEL (examples));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_export_menu (GtkMenuButton *button, gpointer window)
{
  BdLessonWindow *self = BD_LESSON_WINDOW (window);
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append_section (menu, NULL, self->export_menu);
  if (is_on_case (self))
    bd_prepend_pictures_menu (menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
duplicate (BdLessonWindow *self)
{
  add_part (self, bd_lesson_document_part (self->document));
}

static void
remove_part (BdLessonWindow *self)
{
  bd_lesson_document_remove (self->document);
}

static void
move_up (BdLessonWindow *self)
{
  const guint selected = bd_lesson_document_selected (self->document);

  bd_lesson_document_move (self->document, selected, selected - 1);
}

static void
move_down (BdLessonWindow *self)
{
  const guint selected = bd_lesson_document_selected (self->document);

  bd_lesson_document_move (self->document, selected, selected + 1);
}

static BdDeck *
new_deck (BdLessonWindow *self)
{
  return bd_deck_new (bd_lesson_document_lesson (self->document), bd_library_review);
}

static void
present (BdLessonWindow *self)
{
  bd_presentation_start_lesson (GTK_WINDOW (self), self->document, false);
}

static void
present_here (BdLessonWindow *self)
{
  bd_presentation_start_lesson (GTK_WINDOW (self), self->document, true);
}

static void
export_slides (BdLessonWindow *self)
{
  bd_export_slides (GTK_WIDGET (self), new_deck (self));
}

static void
export_homework (BdLessonWindow *self)
{
  g_autoptr (BdHomework) homework =
      bd_homework_from_lesson (bd_lesson_document_lesson (self->document), bd_library_review);

  bd_homework_dialog_show (GTK_WIDGET (self), homework);
}

static void
undo (BdLessonWindow *self)
{
  bd_history_undo (bd_lesson_document_history (self->document));
}

static void
redo (BdLessonWindow *self)
{
  bd_history_redo (bd_lesson_document_history (self->document));
}

static void
new_case (BdLessonWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "app.new-window", NULL);
}

/* The course leads on to Practice, so it needs a main window. */
static void
show_course (BdLessonWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  const GList *at = gtk_application_get_windows (application);

  while (at != NULL && !BD_IS_WINDOW (at->data))
    at = at->next;

  GtkWindow *window = at != NULL ? at->data : GTK_WINDOW (bd_window_new (application));
  gtk_window_present (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.course", NULL);
}

/* The actions without a parameter. */
static const struct {
  const char *name;
  void (*run) (BdLessonWindow *self);
} commands[] = {
  { "win.new", new_case },
  { "win.course", show_course },
  { "win.undo", undo },
  { "win.redo", redo },
  { "win.present", present },
  { "win.present-here", present_here },
  { "win.export-slides", export_slides },
  { "lesson.export-homework", export_homework },
  { "lesson.parts", bd_lesson_window_show_parts },
  { "lesson.edit-case", edit_case },
  { "lesson.add-text", add_text },
  { "lesson.add-cutoff", add_cutoff },
  { "lesson.add-blank-case", add_blank_case },
  { "lesson.add-file", choose_file },
  { "lesson.duplicate", duplicate },
  { "lesson.remove", remove_part },
  { "lesson.move-up", move_up },
  { "lesson.move-down", move_down },
};

static void
run_command (GtkWidget *widget, const char *action, GVariant *unused)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (action, commands[i].name))
      commands[i].run (BD_LESSON_WINDOW (widget));
}

static char *
error_message (GtkWidget *window)
{
  return bd_lesson_document_error_message (BD_LESSON_WINDOW (window)->document);
}

static void
on_replaced (GtkWidget *window)
{
  bd_lesson_window_show_parts (BD_LESSON_WINDOW (window));
}

static void
bd_lesson_window_dispose (GObject *object)
{
  BdLessonWindow *self = BD_LESSON_WINDOW (object);

  if (self->document != NULL) {
    g_signal_handlers_disconnect_by_data (bd_lesson_document_case (self->document), self);
    g_signal_handlers_disconnect_by_data (self->document, self);
  }
  g_clear_object (&self->document);
  G_OBJECT_CLASS (bd_lesson_window_parent_class)->dispose (object);
}

static void
bd_lesson_window_class_init (BdLessonWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BdDocumentWindowClass *window_class = BD_DOCUMENT_WINDOW_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_lesson_window_dispose;
  window_class->case_page = case_page;
  window_class->turn_to_case = turn_to_case;
  window_class->replace_case = replace_case;
  window_class->saving = (BdSavingHooks){ error_message, on_replaced, &bd_lesson_words };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, run_command);
  gtk_widget_class_install_action (widget_class, "lesson.add-example", "s", add_example);
  gtk_widget_class_install_action (widget_class, "lesson.add-open-case", "s", add_open_case);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("app/bd-lesson-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, back);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, open);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, file_name);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, place);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, export_menu);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BdLessonWindow, toasts);
}

static void
bd_lesson_window_init (BdLessonWindow *self)
{
  self->document = bd_lesson_document_new (bd_library_review);
  bd_attach_document (GTK_WIDGET (self), bd_lesson_document_case (self->document));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->lesson_page = bd_lesson_page_new (self->document, create_add_menu);
  gtk_stack_add_child (self->pages, GTK_WIDGET (self->lesson_page));
  bd_document_window_set_up (BD_DOCUMENT_WINDOW (self), bd_lesson_document_history (self->document),
                             self->toasts);
  gtk_menu_button_set_create_popup_func (self->open, bd_create_open_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->export_button, create_export_menu, self, NULL);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (bd_lesson_document_case (self->document), "changed",
                            G_CALLBACK (update), self);
  update (self);
}
