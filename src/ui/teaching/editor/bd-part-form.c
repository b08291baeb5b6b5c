#include "ui/teaching/editor/bd-part-form.h"

#include "text/case/differential/bd-differential-text.h"
#include "text/teaching/bd-lesson-text.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

struct _BdPartForm {
  GtkBox parent_instance;
  GtkWidget *heading;
  GtkLabel *text_label;
  GtkWidget *text_view;
  GtkWidget *notes_view;
  GObject *text;
  GObject *notes;
  GtkWidget *case_box;
  GtkLabel *case_name;
  GtkGrid *sections;
  GtkCheckButton *ticks[BD_N_SECTIONS];
  BdLessonDocument *document;
  bool updating;
};

G_DEFINE_FINAL_TYPE (BdPartForm, bd_part_form, GTK_TYPE_BOX)

enum {
  TICK_COLUMNS = 5
};

static bool
is_busy (const BdPartForm *self)
{
  return self->updating || self->document == NULL ||
         bd_lesson_document_part (self->document) == NULL;
}

static char *
text_in (gpointer field)
{
  char *text;

  g_object_get (field, "text", &text, NULL);
  return text;
}

static void
read_words (GObject *field, char **words)
{
  g_free (*words);
  *words = text_in (field);
  if (**words == '\0')
    g_clear_pointer (words, g_free);
}

/* Something in @field has changed. Only that is read, since a field may not keep all that a file
 * can hold. */
static void
on_edited (BdPartForm *self, GObject *field)
{
  if (is_busy (self))
    return;

  BdLesson *edited = bd_lesson_copy (bd_lesson_document_lesson (self->document));
  BdLessonPart *part = bd_lesson_edit_part (edited, bd_lesson_document_selected (self->document));

  if (field == G_OBJECT (self->heading))
    read_words (field, &part->heading);
  if (field == self->text)
    read_words (field, &part->text);
  if (field == self->notes)
    read_words (field, &part->speaker_notes);
  for (BdSection section = 0; section < BD_N_SECTIONS; section++)
    if (field == G_OBJECT (self->ticks[section]))
      part->sections ^= BD_SECTION_BIT (section);
  bd_lesson_document_commit (self->document, edited, GTK_IS_CHECK_BUTTON (field) ? NULL : field);
}

static void
end_gesture (BdPartForm *self)
{
  if (!is_busy (self))
    bd_history_end_gesture (bd_lesson_document_history (self->document));
}

static void
show_text (gpointer field, GtkWidget *frame, const char *text, glong limit)
{
  g_autofree char *typed = text_in (field);
  const char *wanted = text != NULL ? text : "";

  if (!g_str_equal (typed, wanted))
    g_object_set (field, "text", wanted, NULL);
  bd_set_class (frame, "error", g_utf8_strlen (wanted, -1) > limit);
}

/* Only those that would add a slide to this case. */
static void
show_ticks (BdPartForm *self, const BdLessonPart *part)
{
  BdDocument *inputs = bd_lesson_document_case (self->document);
  const bool has_choice =
      part->inputs != NULL && part->inputs->is_plain_case && bd_document_is_valid (inputs);
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (GTK_WIDGET (self->sections));
  int shown = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->sections), has_choice);
  for (BdSection section = 0; has_choice && section < BD_N_SECTIONS; section++) {
    GtkWidget *tick = GTK_WIDGET (self->ticks[section]);
    const bool offered = bd_lecture_has_section (bd_document_assessment (inputs), section);

    gtk_check_button_set_active (self->ticks[section],
                                 (part->sections & BD_SECTION_BIT (section)) != 0);
    gtk_widget_set_visible (tick, offered);
    g_object_set (gtk_layout_manager_get_layout_child (grid, tick), "column", shown % TICK_COLUMNS,
                  "row", shown / TICK_COLUMNS, NULL);
    shown += offered;
  }
}

static void
update (BdPartForm *self)
{
  const BdLessonPart *part = bd_lesson_document_part (self->document);

  if (part == NULL)
    return;

  const char *text_label = part->inputs != NULL ? _ ("Vignette") : _ ("Text");

  self->updating = true;
  show_text (self->heading, self->heading, part->heading, BD_MAX_HEADING_CHARACTERS);
  show_text (self->text, gtk_widget_get_parent (self->text_view), part->text,
             BD_MAX_PART_CHARACTERS);
  show_text (self->notes, gtk_widget_get_parent (self->notes_view), part->speaker_notes,
             BD_MAX_PART_CHARACTERS);
  gtk_label_set_text (self->text_label, text_label);
  bd_set_accessible_name (self->text_view, text_label);
  gtk_widget_set_visible (self->case_box, part->inputs != NULL);
  if (part->inputs != NULL)
    gtk_label_set_text (self->case_name, bd_differential_name (part->inputs).text);
  show_ticks (self, part);
  self->updating = false;
}

void
bd_part_form_start (BdPartForm *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->heading));
  gtk_editable_set_position (GTK_EDITABLE (self->heading), -1);
}

GtkWidget *
bd_part_form_new (BdLessonDocument *document)
{
  BdPartForm *self = g_object_new (BD_TYPE_PART_FORM, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

static void
bd_part_form_dispose (GObject *object)
{
  g_clear_object (&BD_PART_FORM (object)->document);
  G_OBJECT_CLASS (bd_part_form_parent_class)->dispose (object);
}

static void
bd_part_form_class_init (BdPartFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_part_form_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("teaching/editor/bd-part-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, heading);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, text_label);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, text_view);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, notes_view);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, text);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, notes);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, case_box);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, case_name);
  gtk_widget_class_bind_template_child (widget_class, BdPartForm, sections);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, end_gesture);
}

static void
bd_part_form_init (BdPartForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (BdSection section = 0; section < BD_N_SECTIONS; section++) {
    GtkWidget *tick = gtk_check_button_new_with_label (bd_section_name (section));

    self->ticks[section] = GTK_CHECK_BUTTON (tick);
    g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_edited), self);
    gtk_grid_attach (self->sections, tick, 0, 0, 1, 1);
  }
}
