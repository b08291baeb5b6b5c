#include "ui/teaching/course/bd-course-window.h"

#include "store/common/bd-window-state.h"
#include "store/library/bd-library-review.h"
#include "store/teaching/bd-course.h"
#include "text/common/bd-numeral.h"
#include "text/teaching/bd-lesson-text.h"
#include "ui/case/results/bd-figure-view.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/bd-glossary-window.h"
#include "ui/teaching/bd-presentation.h"
#include "ui/teaching/cutoff/bd-cutoff-bar.h"
#include "ui/teaching/editor/bd-lesson-copy.h"

struct _BdCourseWindow {
  AdwWindow parent_instance;
  GtkListBox *lessons;
  BdFigureView *view;
  BdCutoffBar *cutoff;
  GtkLabel *counter;
  GtkWidget *next;
  GtkWidget *practise;
  GtkWidget *next_lesson;
  BdBookmark place;
  BdDeck *deck;
};

G_DEFINE_FINAL_TYPE (BdCourseWindow, bd_course_window, ADW_TYPE_WINDOW)

static GtkWindow *
parent_of (BdCourseWindow *self)
{
  return gtk_window_get_transient_for (GTK_WINDOW (self));
}

/* The level that the slide on show leads to, or 0. */
static guint
level_on_show (BdCourseWindow *self)
{
  const int part = bd_deck_slide (self->deck, self->place.slide)->part;

  if (part < 0 || self->place.slide + 1 != bd_deck_start_of (self->deck, (guint) part + 1))
    return 0;
  return bd_lesson_part (bd_deck_lesson (self->deck), (guint) part)->practice_level;
}

static void
update (BdCourseWindow *self)
{
  const guint position = self->place.slide;
  const guint count = bd_deck_count (self->deck);
  const BdDeckSlide *slide = bd_deck_slide (self->deck, position);
  const bool at_end = position + 1 == count;
  const bool had_focus = gtk_widget_is_focus (self->next);
  g_autofree char *counter = bd_slide_number (position, count);

  /* Its numbers must not blend with those of the slide before, which can be of another case. */
  bd_figure_view_clear (self->view);
  bd_figure_view_show (self->view, slide->figure, &slide->scene);
  gtk_widget_set_visible (GTK_WIDGET (self->cutoff), bd_deck_slide_has_cutoff (slide));
  if (bd_deck_slide_has_cutoff (slide))
    bd_cutoff_bar_set (self->cutoff, slide->lecture.bells);
  gtk_label_set_text (self->counter, counter);
  gtk_widget_set_visible (self->practise, level_on_show (self) > 0);
  gtk_widget_set_visible (self->next_lesson,
                          at_end && self->place.lesson + 1 < BD_N_COURSE_LESSONS);
  if (at_end && had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (self->next, !at_end);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "course.back", position > 0);
}

static void
on_cutoff_changed (BdCourseWindow *self)
{
  /* A drag can outlast its slide. */
  if (!bd_deck_slide_has_cutoff (bd_deck_slide (self->deck, self->place.slide)))
    return;
  bd_deck_set_cutoff (self->deck, self->place.slide, bd_cutoff_bar_get (self->cutoff));
  update (self);
}

/* Past the end, it turns to the last slide. */
static void
turn_to (BdCourseWindow *self, guint slide)
{
  self->place.slide = MIN (slide, bd_deck_count (self->deck) - 1);
  update (self);
  bd_bookmark_save (self->place);
}

static void
open_lesson (BdCourseWindow *self, guint index, guint slide)
{
  self->place.lesson = MIN (index, BD_N_COURSE_LESSONS - 1);

  g_autoptr (BdLesson) lesson = bd_course_load (self->place.lesson, NULL);
  /* The view points into the old deck until it is updated. */
  BdDeck *old = self->deck;

  self->deck = bd_deck_new (lesson, bd_library_review);
  turn_to (self, slide);
  g_clear_pointer (&old, bd_deck_free);
  gtk_list_box_select_row (self->lessons,
                           gtk_list_box_get_row_at_index (self->lessons, (int) self->place.lesson));
}

static void
on_lesson_selected (BdCourseWindow *self, GtkListBoxRow *row)
{
  if (row != NULL && (guint) gtk_list_box_row_get_index (row) != self->place.lesson)
    open_lesson (self, (guint) gtk_list_box_row_get_index (row), 0);
}

static void
focus_slide (BdCourseWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCourseWindow *self = BD_COURSE_WINDOW (widget);

  if (self->place.slide == 1)
    focus_slide (self);
  turn_to (self, self->place.slide - 1);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCourseWindow *self = BD_COURSE_WINDOW (widget);

  turn_to (self, self->place.slide + 1);
}

static void
open_next_lesson (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCourseWindow *self = BD_COURSE_WINDOW (widget);

  focus_slide (self);
  open_lesson (self, self->place.lesson + 1, 0);
}

/* The window closes, since it would stay in front of the problem. */
static void
practise (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCourseWindow *self = BD_COURSE_WINDOW (widget);

  gtk_widget_activate_action (GTK_WIDGET (parent_of (self)), "win.practice", "u",
                              level_on_show (self));
  gtk_window_close (GTK_WINDOW (self));
}

static void
present (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdCourseWindow *self = BD_COURSE_WINDOW (widget);

  bd_presentation_start_deck (GTK_WINDOW (self), bd_deck_copy (self->deck), self->place.slide);
}

static void
edit_copy (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_lesson_edit_copy (bd_deck_lesson (BD_COURSE_WINDOW (widget)->deck));
}

static void
show_glossary (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_glossary_window_show (parent_of (BD_COURSE_WINDOW (widget)), NULL);
}

static void
add_row (BdCourseWindow *self, guint index)
{
  g_autoptr (BdLesson) lesson = bd_course_load (index, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *number = gtk_label_new (bd_count (index + 1).text);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_add_css_class (number, "dim-label");
  gtk_box_append (box, number);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", lesson->title, "xalign", 0.0, "wrap", TRUE,
                                "max-width-chars", 18, "margin-top", 8, "margin-bottom", 8, NULL));
  bd_set_accessible_name (row, lesson->title);
  gtk_list_box_append (self->lessons, row);
}

static void
show_at (GtkWindow *parent, BdBookmark place)
{
  BdCourseWindow *self = bd_find_transient (parent, BD_TYPE_COURSE_WINDOW);

  if (self == NULL)
    self = g_object_new (BD_TYPE_COURSE_WINDOW, "transient-for", parent, NULL);
  open_lesson (self, place.lesson, place.slide);
  focus_slide (self);
  gtk_window_present (GTK_WINDOW (self));
}

void
bd_course_window_show (GtkWindow *parent)
{
  const BdCourseWindow *open = bd_find_transient (parent, BD_TYPE_COURSE_WINDOW);

  show_at (parent, open != NULL ? open->place : bd_bookmark_load ());
}

void
bd_course_window_show_level (GtkWindow *parent, guint level)
{
  show_at (parent, (BdBookmark){ bd_course_lesson_for_level (level), 0 });
}

static void
bd_course_window_finalize (GObject *object)
{
  BdCourseWindow *self = BD_COURSE_WINDOW (object);

  g_clear_pointer (&self->deck, bd_deck_free);
  G_OBJECT_CLASS (bd_course_window_parent_class)->finalize (object);
}

static void
bd_course_window_class_init (BdCourseWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_course_window_finalize;
  gtk_widget_class_install_action (widget_class, "course.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "course.next", NULL, go_on);
  gtk_widget_class_install_action (widget_class, "course.next-lesson", NULL, open_next_lesson);
  gtk_widget_class_install_action (widget_class, "course.practise", NULL, practise);
  gtk_widget_class_install_action (widget_class, "course.present", NULL, present);
  gtk_widget_class_install_action (widget_class, "course.edit-copy", NULL, edit_copy);
  gtk_widget_class_install_action (widget_class, "course.glossary", NULL, show_glossary);
  bd_bind_closing_keys (widget_class);
  g_type_ensure (BD_TYPE_CUTOFF_BAR);
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, BD_UI_RESOURCE ("teaching/course/bd-course-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, lessons);
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, view);
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, cutoff);
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, counter);
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, next);
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, practise);
  gtk_widget_class_bind_template_child (widget_class, BdCourseWindow, next_lesson);
  gtk_widget_class_bind_template_callback (widget_class, on_lesson_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_cutoff_changed);
  gtk_widget_class_bind_template_callback (widget_class, focus_slide);
}

static void
bd_course_window_init (BdCourseWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_cutoff_bar_watch (self->cutoff, self->view);
  bd_name_without_mnemonics (GTK_WIDGET (self));
  for (guint i = 0; i < BD_N_COURSE_LESSONS; i++)
    add_row (self, i);
}
