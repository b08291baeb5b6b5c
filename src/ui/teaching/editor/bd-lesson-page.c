#include "ui/teaching/editor/bd-lesson-page.h"

#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/editor/bd-part-form.h"
#include "ui/teaching/editor/bd-part-list.h"
#include "ui/teaching/editor/bd-part-preview.h"

struct _BdLessonPage {
  GtkBox parent_instance;
  GtkEditable *title;
  AdwBin *list_place;
  GtkLabel *error;
  GtkMenuButton *add;
  GtkMenuButton *add_first;
  GtkStack *stack;
  GtkBox *part;
  GtkWidget *form;
  BdLessonDocument *document;
  bool updating;
};

G_DEFINE_FINAL_TYPE (BdLessonPage, bd_lesson_page, GTK_TYPE_BOX)

static void
on_title_edited (BdLessonPage *self)
{
  if (self->updating)
    return;

  BdLesson *edited = bd_lesson_copy (bd_lesson_document_lesson (self->document));
  const char *title = gtk_editable_get_text (self->title);

  g_free (edited->title);
  edited->title = *title != '\0' ? g_strdup (title) : NULL;
  bd_lesson_document_commit (self->document, edited, self->title);
}

static void
update (BdLessonPage *self)
{
  const BdLesson *lesson = bd_lesson_document_lesson (self->document);
  const char *title = lesson->title != NULL ? lesson->title : "";
  g_autofree char *error = bd_lesson_document_error_message (self->document);

  self->updating = true;
  if (!g_str_equal (title, gtk_editable_get_text (self->title)))
    gtk_editable_set_text (self->title, title);
  self->updating = false;
  bd_set_class (GTK_WIDGET (self->title), "error",
                g_utf8_strlen (title, -1) > BD_MAX_HEADING_CHARACTERS);
  bd_label_show (self->error, error);
  gtk_stack_set_visible_child_name (self->stack, lesson->parts->len > 0 ? "part" : "empty");
}

void
bd_lesson_page_start (BdLessonPage *self)
{
  if (bd_lesson_document_part (self->document) != NULL)
    bd_part_form_start (BD_PART_FORM (self->form));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->title));
}

BdLessonPage *
bd_lesson_page_new (BdLessonDocument *document, GtkMenuButtonCreatePopupFunc create_add_menu)
{
  BdLessonPage *self = g_object_new (BD_TYPE_LESSON_PAGE, NULL);

  self->document = g_object_ref (document);
  self->form = bd_part_form_new (document);
  adw_bin_set_child (self->list_place, bd_part_list_new (document));
  gtk_box_append (self->part, bd_part_preview_new (document));
  gtk_box_append (self->part, self->form);
  gtk_menu_button_set_create_popup_func (self->add, create_add_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->add_first, create_add_menu, NULL, NULL);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

static void
bd_lesson_page_dispose (GObject *object)
{
  BD_LESSON_PAGE (object)->updating = true;
  g_clear_object (&BD_LESSON_PAGE (object)->document);
  G_OBJECT_CLASS (bd_lesson_page_parent_class)->dispose (object);
}

static void
bd_lesson_page_class_init (BdLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_lesson_page_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("teaching/editor/bd-lesson-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, list_place);
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, error);
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, add);
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, add_first);
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, stack);
  gtk_widget_class_bind_template_child (widget_class, BdLessonPage, part);
  gtk_widget_class_bind_template_callback (widget_class, on_title_edited);
}

static void
bd_lesson_page_init (BdLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
