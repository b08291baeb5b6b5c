#include "ui/teaching/bd-presentation.h"

#include "model/teaching/bd-dial-edits.h"
#include "store/library/bd-library-review.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-shortcuts.h"
#include "ui/common/bd-widgets.h"
#include "ui/teaching/bd-presentation-private.h"
#include "ui/teaching/bd-slide-export.h"

#include <glib/gi18n.h>

#define LAST_PRESENTED "bd-last-presented" /* the key of a BdDeck on a lesson's document */

G_DEFINE_FINAL_TYPE (BdPresentation, bd_presentation, ADW_TYPE_WINDOW)

static const BdDeckSlide *
slide_on_show (BdPresentation *self)
{
  return bd_deck_slide (self->deck, self->position);
}

static const BdDifferential *
case_on_show (BdPresentation *self)
{
  return bd_lesson_part (bd_deck_lesson (self->deck), (guint) slide_on_show (self)->part)->inputs;
}

void
bd_presentation_update (BdPresentation *self)
{
  const guint last = bd_deck_count (self->deck) - 1;
  const BdDeckSlide *slide = slide_on_show (self);
  const BdAssessment *assessment = slide->scene.assessment;
  const char *vote_hint = bd_presentation_vote_hint (self);
  const bool asks = assessment != NULL && assessment->n_steps > 0 && vote_hint == NULL;
  const char *notice = gtk_label_get_text (self->notice);
  const bool tells = *notice != '\0' && self->speaker == NULL;
  const bool has_cutoff = bd_deck_slide_has_cutoff (slide);

  bd_figure_view_show (self->view, slide->figure, &slide->scene);
  if (self->speaker != NULL)
    bd_speaker_window_show (self->speaker, self->deck, self->position, notice);
  /* A quiet bar shows only under the pointer or with the focus. */
  bd_set_class (GTK_WIDGET (self), "quiet",
                self->speaker != NULL || (assessment == NULL && !tells && !has_cutoff));
  gtk_widget_set_visible (GTK_WIDGET (self->notice), tells);
  gtk_widget_set_visible (GTK_WIDGET (self->dials), !tells && !has_cutoff);
  gtk_widget_set_visible (GTK_WIDGET (self->cutoff), !tells && has_cutoff);
  if (has_cutoff)
    bd_cutoff_bar_set (self->cutoff, slide->lecture.bells);
  /* The dials are the last test's. Their room is kept, so that the slides stay one size. */
  gtk_widget_set_child_visible (GTK_WIDGET (self->dials), assessment != NULL && slide->stage == 0);
  /* GTK 4.8 does not repaint for a child that changed while it was hidden. */
  gtk_widget_queue_resize (gtk_widget_get_parent (GTK_WIDGET (self->dials)));
  bd_set_class (GTK_WIDGET (self->guess), "error", bd_number_entry_get_error (self->guess) != NULL);
  bd_set_accessible_description (GTK_WIDGET (self->guess), bd_number_entry_get_error (self->guess));
  gtk_label_set_text (self->guess_label, vote_hint != NULL ? vote_hint
                                         : bd_number_entry_get_error (self->guess) != NULL
                                             ? _ ("From 0 to 100")
                                             : _ ("Guess"));
  gtk_widget_set_visible (GTK_WIDGET (self->guess_label), asks || vote_hint != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->guess), asks);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "slides.restore",
                                 bd_deck_is_what_if (self->deck, self->position));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "slides.back", self->position > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "slides.next", self->position < last);
}

void
bd_presentation_tell (BdPresentation *self, const char *text)
{
  gtk_label_set_text (self->notice, text != NULL ? text : "");
  bd_presentation_update (self);
}

static void
on_guess_edited (BdPresentation *self)
{
  bd_deck_set_guess (self->deck, self->position, bd_number_entry_get_value (self->guess));
  bd_presentation_update (self);
}

static void
on_dial_turned (BdPresentation *self, BdDocument *document)
{
  if (!bd_document_is_modified (document) || slide_on_show (self)->scene.assessment == NULL)
    return;

  self->position =
      bd_deck_set_case (self->deck, self->position, bd_document_differential (document));
  self->turned_last = true;
  /* A notice would hide the slider that moves. */
  if (!self->counts_hands)
    gtk_label_set_text (self->notice, "");
  bd_presentation_update (self);
}

/* Gives the dials the case of the slide on show. */
static void
follow_case (BdPresentation *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));

  if (slide_on_show (self)->scene.assessment == NULL ||
      case_on_show (self) == bd_document_differential (document))
    return;

  bd_history_load (bd_document_history (document), bd_differential_ref (case_on_show (self)), NULL);
  bd_document_turn_to (document, (BdFocus){ bd_deck_diagnosis (self->deck) });
}

static void
focus_slide (BdPresentation *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

bool
bd_presentation_is_blank (BdPresentation *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "blank");
}

void
bd_presentation_set_blank (BdPresentation *self, bool blank)
{
  bd_set_class (GTK_WIDGET (self), "blank", blank);
  gtk_widget_set_opacity (self->content, blank ? 0 : 1);
}

/* Beside r*, the case's own r would give the verdict away. */
static bool
ratio_tells_verdict (const BdDeckSlide *slide)
{
  return slide->scene.assessment != NULL && slide->scene.assessment->n_weighings > 0 &&
         slide->lecture.slide < BD_SLIDE_VERDICT;
}

/* The first press after a blank screen only brings the slide back. */
void
bd_presentation_go (BdPresentation *self, int steps)
{
  if (!bd_presentation_is_blank (self))
    self->position =
        (guint) CLAMP ((int) self->position + steps, 0, (int) bd_deck_count (self->deck) - 1);
  self->counts_hands = false;
  g_clear_pointer (&self->pasted, bd_guess_column_free);
  gtk_label_set_text (self->notice, "");
  /* Only a dial may blend numbers: the slide before can be of another case. */
  bd_figure_view_clear (self->view);
  follow_case (self);
  bd_dial_bar_set_test (self->dials, bd_deck_test (self->deck, self->position));
  bd_dial_bar_conceal_ratio (self->dials, ratio_tells_verdict (slide_on_show (self)));
  bd_number_entry_set_value (self->guess, slide_on_show (self)->lecture.guess);
  bd_presentation_set_blank (self, false);
  focus_slide (self);
  bd_presentation_update (self);
}

void
bd_presentation_restore (BdPresentation *self)
{
  self->position = bd_deck_restore (self->deck, self->position);
  bd_presentation_go (self, 0);
}

static void
on_cutoff_changed (BdPresentation *self)
{
  /* A drag can outlast its slide. */
  if (!bd_deck_slide_has_cutoff (slide_on_show (self)))
    return;
  bd_deck_set_cutoff (self->deck, self->position, bd_cutoff_bar_get (self->cutoff));
  bd_presentation_update (self);
}

static void
on_click (BdPresentation *self)
{
  bd_presentation_go (self, 1);
}

static void
step (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_presentation_go (BD_PRESENTATION (widget), g_str_equal (action, "slides.next") ? 1 : -1);
}

static void
choose_screen (GtkWidget *widget, const char *action, GVariant *index)
{
  bd_presentation_choose_screen (BD_PRESENTATION (widget), g_variant_get_uint32 (index));
}

static void
toggle_speaker (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_presentation_toggle_speaker (BD_PRESENTATION (widget));
}

static void
ask_room (GtkWidget *widget, const char *action, GVariant *key)
{
  const gunichar character = (gunichar) *g_variant_get_string (key, NULL);

  bd_presentation_press_for_room (BD_PRESENTATION (widget), character, character == 'v');
}

static void
restore (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_presentation_restore (BD_PRESENTATION (widget));
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuModel) screens = bd_presentation_screen_menu (self);
  g_autoptr (GMenuModel) room = bd_presentation_room_menu (self);

  g_menu_append_section (menu, NULL, screens);
  g_menu_append_section (menu, NULL, room);
  g_menu_append (menu, _ ("_Restore the Prepared Numbers"), "slides.restore");
  g_menu_append (menu, _ ("Save _Slides as PDF…"), "slides.export");
  g_menu_append (menu, _ ("_Keyboard Shortcuts"), "slides.keys");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
bd_presentation_export (GtkWindow *parent)
{
  bd_export_slides (GTK_WIDGET (parent), NULL);
}

static void
export_slides (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_export_slides (widget, bd_deck_copy (BD_PRESENTATION (widget)->deck));
}

static void
show_keys (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_shortcuts_show (GTK_WINDOW (widget), BD_KEYS_PRESENTING);
}

static void
on_leave_answer (GtkWidget *data, guint keep)
{
  BdPresentation *self = BD_PRESENTATION (data);

  if (!keep || bd_edit_turn_dials (
                   bd_document_of (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)))),
                   self->original, bd_document_assessment (bd_document_of (GTK_WIDGET (self)))))
    gtk_window_destroy (GTK_WINDOW (data));
  else
    bd_alert (GTK_WIDGET (self), _ ("The Changes Could Not Be Kept"),
              _ ("The case was loaded again while you presented it, and the changed numbers no "
                 "longer fit it. They are still on the sliders."));
}

static bool
has_changes (BdPresentation *self)
{
  for (BdDial dial = 0; dial < BD_N_DIALS && self->original != NULL; dial++)
    if (bd_dial_was_turned (self->original,
                            bd_document_assessment (bd_document_of (GTK_WIDGET (self))), dial))
      return true;
  return false;
}

static gboolean
on_close_request (BdPresentation *self)
{
  if (!has_changes (self))
    return GDK_EVENT_PROPAGATE;

  bd_ask (GTK_WIDGET (self), _ ("Keep the Changed Numbers?"),
          _ ("You changed the case while presenting it. A changed number loses any interval that "
             "it had."),
          (const BdChoice[]){
              { _ ("_Drop Changes") }, { _ ("_Keep Changes"), ADW_RESPONSE_SUGGESTED }, { NULL } },
          on_leave_answer);
  return GDK_EVENT_STOP;
}

static BdPresentation *
start (GtkWindow *parent, BdDeck *deck, guint position)
{
  BdPresentation *self = g_object_new (BD_TYPE_PRESENTATION, "transient-for", parent, NULL);

  self->deck = deck;
  self->position = position;
  g_signal_connect_object (bd_document_of (GTK_WIDGET (self)), "changed",
                           G_CALLBACK (on_dial_turned), self, G_CONNECT_SWAPPED);
  self->started = g_get_monotonic_time ();
  bd_presentation_take_screens (self);
  bd_presentation_go (self, 0);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
bd_presentation_start_deck (GtkWindow *parent, BdDeck *deck, guint position)
{
  start (parent, deck, position);
}

static gboolean
on_lesson_left (BdPresentation *self, BdLessonDocument *document)
{
  const int part = slide_on_show (self)->part;

  g_object_set_data_full (G_OBJECT (document), LAST_PRESENTED, bd_deck_copy (self->deck),
                          (GDestroyNotify) bd_deck_free);
  if (part >= 0 && (guint) part < bd_lesson_document_lesson (document)->parts->len)
    bd_lesson_document_select (document, (guint) part);
  return GDK_EVENT_PROPAGATE;
}

void
bd_presentation_start_lesson (GtkWindow *parent, BdLessonDocument *document,
                              bool from_selected_part)
{
  BdDeck *deck = bd_deck_new_after (bd_lesson_document_lesson (document), bd_library_review,
                                    g_object_get_data (G_OBJECT (document), LAST_PRESENTED));
  const guint position =
      from_selected_part ? bd_deck_start_of (deck, bd_lesson_document_selected (document)) : 0;

  g_signal_connect_object (start (parent, deck, position), "close-request",
                           G_CALLBACK (on_lesson_left), document, G_CONNECT_DEFAULT);
}

void
bd_presentation_start (GtkWindow *parent)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (parent));
  BdPresentation *self = start (parent, bd_deck_of_document (document), 0);

  if (!bd_document_shows_overview (document))
    self->original = bd_assessment_ref (bd_document_assessment (document));
}

static void
bd_presentation_unrealize (GtkWidget *widget)
{
  bd_presentation_close_speaker (BD_PRESENTATION (widget));
  GTK_WIDGET_CLASS (bd_presentation_parent_class)->unrealize (widget);
}

static void
bd_presentation_finalize (GObject *object)
{
  g_clear_pointer (&BD_PRESENTATION (object)->pasted, bd_guess_column_free);
  g_clear_pointer (&BD_PRESENTATION (object)->original, bd_assessment_unref);
  g_clear_pointer (&BD_PRESENTATION (object)->deck, bd_deck_free);
  G_OBJECT_CLASS (bd_presentation_parent_class)->finalize (object);
}

static void
bd_presentation_class_init (BdPresentationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_presentation_finalize;
  widget_class->unrealize = bd_presentation_unrealize;
  gtk_widget_class_install_action (widget_class, "slides.speaker", NULL, toggle_speaker);
  gtk_widget_class_install_action (widget_class, "slides.room", "s", ask_room);
  gtk_widget_class_install_action (widget_class, "slides.restore", NULL, restore);
  gtk_widget_class_install_action (widget_class, "slides.back", NULL, step);
  gtk_widget_class_install_action (widget_class, "slides.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "slides.screen", "u", choose_screen);
  gtk_widget_class_install_action (widget_class, "slides.export", NULL, export_slides);
  gtk_widget_class_install_action (widget_class, "slides.keys", NULL, show_keys);
  g_type_ensure (BD_TYPE_CUTOFF_BAR);
  g_type_ensure (BD_TYPE_DIAL_BAR);
  g_type_ensure (BD_TYPE_FIGURE_VIEW);
  g_type_ensure (BD_TYPE_NUMBER_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("teaching/bd-presentation.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, content);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, view);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, dials);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, cutoff);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, notice);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, guess_label);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, guess);
  gtk_widget_class_bind_template_child (widget_class, BdPresentation, more);
  gtk_widget_class_bind_template_callback (widget_class, on_guess_edited);
  gtk_widget_class_bind_template_callback (widget_class, focus_slide);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
  gtk_widget_class_bind_template_callback (widget_class, on_cutoff_changed);
  gtk_widget_class_bind_template_callback (widget_class, bd_presentation_on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
bd_presentation_init (BdPresentation *self)
{
  g_autoptr (BdDocument) document = bd_document_new (bd_case_new (), bd_library_review);

  bd_attach_document (GTK_WIDGET (self), document);
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_cutoff_bar_watch (self->cutoff, self->view);
  gtk_menu_button_set_create_popup_func (self->more, create_menu, self, NULL);
}
