#include "ui/library/bd-library-window.h"

#include "model/case/bd-differential-edits.h"
#include "model/case/bd-edits.h"
#include "store/case/bd-examples.h"
#include "store/library/bd-library-causes.h"
#include "store/library/bd-library-conditions.h"
#include "store/library/bd-library-use.h"
#include "text/case/differential/bd-differential-text.h"
#include "text/case/differential/bd-overview-review.h"
#include "text/library/bd-causes-text.h"
#include "text/library/bd-library-text.h"
#include "ui/case/bd-view.h"
#include "ui/case/form/bd-score-view.h"
#include "ui/common/bd-dialogs.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-toasts.h"
#include "ui/common/bd-widgets.h"
#include "ui/library/bd-causes-window.h"
#include "ui/library/bd-library-entry-view.h"
#include "ui/library/bd-library-list.h"
#include "ui/library/bd-own-actions.h"

#include <glib/gi18n.h>

enum {
  MAX_PREVIEW_LINES = 12
};

struct _BdLibraryWindow {
  AdwWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkLabel *fault;
  BdLibraryList *list;
  GtkWidget *page;
  BdLibraryEntryView *view;
  GtkWidget *start;
  GtkWidget *add;
  GtkWidget *competing;
  GtkWidget *differential;
  GtkWidget *own;
  GtkWidget *topic;
  GtkLabel *topic_name;
  GtkLabel *topic_summary;
  GtkButton *open;
  GtkWidget *nothing;
  GtkLabel *choice;
  GtkWidget *missing;
  GtkLabel *provenance;
  GPtrArray *entries;
  const BdLibraryEntry *at_hand; /* one of those, for the condition being worked on; or NULL */
  GSimpleAction *export;         /* owned by its group */
};

G_DEFINE_FINAL_TYPE (BdLibraryWindow, bd_library_window, ADW_TYPE_WINDOW)

static guint case_chosen_signal;

static GtkWidget *
owner_of (BdLibraryWindow *self)
{
  return GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
}

/* An example that was only opened says nothing about what the user is looking for. */
static const BdLibraryEntry *
find_at_hand (BdLibraryWindow *self)
{
  BdDocument *document = bd_document_of (owner_of (self));

  if (bd_document_shows_overview (document) ||
      (!bd_document_is_modified (document) &&
       bd_has_example_notes (bd_document_differential (document))))
    return NULL;
  return bd_entry_for_case (bd_document_case (document), self->entries);
}

static void
reload (BdLibraryWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = bd_library_load (&error);
  g_autofree char *fault = error != NULL ? bd_unreadable_library_sentence (error->message) : NULL;

  bd_label_show (self->fault, fault);
  g_simple_action_set_enabled (self->export, entries->len > bd_library_shipped ()->len);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = g_ptr_array_ref (entries);
  self->at_hand = find_at_hand (self);
  bd_library_list_set_entries (self->list, entries, self->at_hand);
}

/* Returns a new array that borrows the ticked entries, or else the selected one. */
static GPtrArray *
chosen_entries (BdLibraryWindow *self)
{
  const GPtrArray *ticked = bd_library_list_ticked (self->list);
  GPtrArray *chosen = g_ptr_array_new ();

  if (ticked != NULL && ticked->len > 0)
    g_ptr_array_extend (chosen, (GPtrArray *) ticked, NULL, NULL);
  else
    g_ptr_array_add (chosen, (gpointer) bd_library_list_selected (self->list));
  return chosen;
}

static char *
join_titles (const GPtrArray *entries)
{
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    bd_append_item (titles, " · ",
                    bd_name (((const BdLibraryEntry *) entries->pdata[i])->title, "").text);
  return g_string_free (titles, FALSE);
}

/* What opening @row leads to: a complaint's conditions, or else entries. */
static char *
list_contents (const BdLibraryRow *row)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < row->entries->len && names->len <= MAX_PREVIEW_LINES; i++) {
    const BdLibraryEntry *entry = row->entries->pdata[i];
    const char *name =
        row->kind == BD_ROW_COMPLAINT ? bd_library_entry_condition (entry) : entry->title;

    if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
      g_ptr_array_add (names, (gpointer) (names->len < MAX_PREVIEW_LINES ? name : "…"));
  }
  return g_strjoinv ("\n", (char **) names->pdata);
}

/* The one that @row is, or was reached by; NULL if none. */
static const char *
complaint_of (const BdLibraryRow *row)
{
  return row->kind == BD_ROW_COMPLAINT ? row->name : row->complaint;
}

static void
offer_differential (BdLibraryWindow *self, const char *complaint)
{
  g_autoptr (GArray) causes =
      complaint != NULL ? bd_causes_of_complaint (self->entries, complaint) : NULL;
  /* Translators: a complaint, such as chest pain. */
  g_autofree char *label =
      g_strdup_printf (_ ("Start a Differential for “%s”…"), bd_name (complaint, "").text);

  gtk_widget_set_visible (self->differential, causes != NULL && causes->len > 0);
  bd_shrinking_button_show (self->differential, label, label);
}

static void
show_topic (BdLibraryWindow *self, const BdLibraryRow *row)
{
  g_autofree char *summary = list_contents (row);

  offer_differential (self, complaint_of (row));
  bd_label_show (self->topic_name, row->name);
  bd_label_show (self->topic_summary, summary);
  gtk_button_set_label (self->open,
                        row->kind == BD_ROW_COMPLAINT ? _ ("Show Conditions") : _ ("Show Entries"));
}

/* The diagnosis with the condition of the @chosen entries, or -1. */
static int
home_of (BdLibraryWindow *self, const GPtrArray *chosen)
{
  BdDocument *document = bd_document_of (owner_of (self));

  return bd_diagnosis_for_entry (chosen->pdata[0], bd_document_differential (document),
                                 bd_document_diagnosis (document), self->entries);
}

/* Without a diagnosis of their own, entries can still go to the one that is open. */
static guint
destination_of (BdLibraryWindow *self, int home)
{
  return home >= 0 ? (guint) home : bd_document_diagnosis (bd_document_of (owner_of (self)));
}

static bool
has_test (const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    if (((const BdLibraryEntry *) entries->pdata[i])->kind == BD_ENTRY_TEST)
      return true;
  return false;
}

static void
offer_places (BdLibraryWindow *self, const GPtrArray *chosen, bool is_only_pretest)
{
  BdDocument *document = bd_document_of (owner_of (self));
  const BdDifferential *inputs = bd_document_differential (document);
  const int home = home_of (self, chosen);
  const BdName name = bd_diagnosis_name (inputs, destination_of (self, home));
  const bool suggests_adding = home >= 0 && (self->at_hand != NULL || !inputs->is_plain_case);
  g_autofree char *label = NULL;

  if (inputs->is_plain_case)
    label = g_strdup (is_only_pretest ? _ ("Use in This Case") : _ ("Add to This Case"));
  else
    /* Translators: a diagnosis. */
    label = g_strdup_printf (is_only_pretest ? _ ("Use for “%s”") : _ ("Add to “%s”"), name.text);
  bd_shrinking_button_show (self->add, label, label);
  bd_set_class (self->add, "suggested-action", suggests_adding);
  bd_set_class (self->start, "suggested-action", !suggests_adding);
  gtk_widget_set_visible (self->add, home >= 0 || !bd_document_shows_overview (document));
  gtk_widget_set_visible (self->competing,
                          home < 0 && (!inputs->is_plain_case || has_test (chosen)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.compete",
                                 bd_can_add_diagnosis (document));
}

static void
show_entry (BdLibraryWindow *self, const BdLibraryEntry *entry)
{
  const GPtrArray *ticked = bd_library_list_ticked (self->list);
  g_autoptr (GPtrArray) chosen = chosen_entries (self);
  const bool has_pretest = ((const BdLibraryEntry *) chosen->pdata[0])->kind <= BD_ENTRY_SCORE;
  g_autofree char *titles = join_titles (chosen);
  /* Translators: a list of library entries. */
  g_autofree char *choice = g_strdup_printf (_ ("Ticked: %s"), titles);

  bd_library_entry_view_show (self->view, entry);
  bd_library_entry_view_offer (self->view, !has_pretest && g_ptr_array_find (chosen, entry, NULL),
                               ticked == NULL);
  offer_places (self, chosen, has_pretest && chosen->len == 1);
  gtk_widget_set_visible (self->own, entry->origin == BD_ORIGIN_OWN);
  if (has_pretest)
    gtk_widget_set_visible (self->missing, FALSE);
  if (ticked != NULL)
    gtk_label_set_text (
        self->choice,
        ticked->len > 0 ? choice
                        : _ ("Tick a pre-test probability or a score, any tests and a treatment."));
}

static void
on_selected (BdLibraryWindow *self)
{
  const BdLibraryRow *row = bd_library_list_row (self->list);
  const BdLibraryEntry *entry = bd_library_list_selected (self->list);
  const bool can_tick = entry != NULL && bd_library_list_ticked (self->list) != NULL;

  gtk_widget_set_visible (self->page, entry != NULL);
  gtk_widget_set_visible (self->topic, row != NULL && entry == NULL);
  gtk_widget_set_visible (self->nothing, row == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->choice), can_tick);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "entry.start", entry != NULL);
  if (!can_tick)
    gtk_widget_set_visible (self->missing, FALSE);
  if (entry == NULL)
    gtk_widget_set_visible (self->competing, FALSE);
  if (entry != NULL)
    show_entry (self, entry);
  else if (row != NULL)
    show_topic (self, row);
}

static void
on_confirmed (BdLibraryWindow *self)
{
  gtk_widget_grab_focus (gtk_widget_has_css_class (self->add, "suggested-action") ? self->add
                                                                                  : self->start);
}

static void
open_row (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdLibraryWindow *self = BD_LIBRARY_WINDOW (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->list));
  bd_library_list_open (self->list);
}

static void
refuse (BdLibraryWindow *self, const BdLibraryEntry *entry)
{
  const bool is_test = entry->kind == BD_ENTRY_TEST;
  g_autofree char *limit =
      is_test
          ? g_strdup_printf (_ ("A case has a limit of %d tests. Remove one first."), BD_MAX_TESTS)
          : g_strdup_printf (_ ("A case has a limit of %d considerations. Remove one first."),
                             BD_MAX_COSTS);

  bd_alert (GTK_WIDGET (self), _ ("Nothing Was Added"), limit);
}

static bool
has_pretest (const BdCase *inputs)
{
  return !isnan (bd_case_pretest (inputs).value) || inputs->pretest.score != NULL;
}

/* Returns whether @target is ready. Where it would lack a pre-test probability and the library has
 * some, the user is shown those once instead. */
static bool
apply_choice (BdLibraryWindow *self, const GPtrArray *chosen, BdCase *target)
{
  for (guint i = 0; i < chosen->len; i++) {
    const BdLibraryEntry *entry = chosen->pdata[i];

    if (!bd_library_entry_fits (entry, target)) {
      refuse (self, entry);
      return false;
    }
    bd_library_entry_apply (entry,
                            entry == bd_library_list_selected (self->list)
                                ? bd_library_entry_view_prevalence (self->view)
                                : BD_NO_PREVALENCE,
                            target);
  }
  if (has_pretest (target) || gtk_widget_get_visible (self->missing) ||
      !bd_library_list_offer_pretests (self->list))
    return true;
  gtk_widget_set_visible (self->missing, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
  return false;
}

static void
start_on (BdLibraryWindow *self, const BdDifferential *inputs)
{
  /* Out of the way of any question about unsaved work. */
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, case_chosen_signal, 0, inputs);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_causes_chosen (BdLibraryWindow *self, const BdDifferential *inputs, GtkWindow *causes)
{
  /* It outlives its parent, until its signal ends. */
  gtk_window_set_transient_for (causes, NULL);
  gtk_window_destroy (causes);
  start_on (self, inputs);
}

static void
start_differential (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdLibraryWindow *self = BD_LIBRARY_WINDOW (widget);
  const char *complaint = complaint_of (bd_library_list_row (self->list));

  g_signal_connect_object (bd_causes_window_show (GTK_WINDOW (self), self->entries, complaint),
                           "chosen", G_CALLBACK (on_causes_chosen), self, G_CONNECT_SWAPPED);
}

static void
start_case (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdLibraryWindow *self = BD_LIBRARY_WINDOW (widget);
  g_autoptr (GPtrArray) chosen = chosen_entries (self);
  g_autoptr (BdCase) inputs = bd_blank_case ();

  if (!apply_choice (self, chosen, inputs))
    return;
  /* A score or a setting is an answer already, which a blank test would hold back. */
  if (bd_has_lone_blank_test (inputs))
    bd_case_remove (inputs, BD_LIST_TESTS, 0);

  g_autoptr (BdDifferential) whole = bd_differential_of_case (g_steal_pointer (&inputs));
  start_on (self, whole);
}

/* Takes @diagnosis, which has the @chosen entries, as diagnosis @index. That may be a new one. */
static void
commit (BdLibraryWindow *self, const GPtrArray *chosen, BdCase *diagnosis, guint index)
{
  const BdLibraryEntry *first = chosen->pdata[0];
  const BdLibraryEntry *last = chosen->pdata[chosen->len - 1];
  BdDocument *document = bd_document_of (owner_of (self));
  BdDifferential *edited = bd_differential_copy (bd_document_differential (document));
  const BdList list = last->kind == BD_ENTRY_TEST ? BD_LIST_TESTS : BD_LIST_COSTS;
  const guint count = bd_case_count (diagnosis, list);
  g_autofree char *titles = join_titles (chosen);
  /* Translators: the name of a test or of a setting, and a condition. */
  g_autofree char *news =
      g_strdup_printf (_ ("Added “%s”, with figures for “%s”."), titles,
                       bd_name (last->figures->condition, _ ("the condition")).text);

  if (index < edited->count)
    bd_differential_replace (edited, index, diagnosis);
  else
    bd_differential_add (edited, diagnosis);

  bd_document_freeze (document);
  bd_document_commit_differential (document, edited, (BdFocus){ index, false }, NULL);
  if (last->kind > BD_ENTRY_SCORE)
    bd_document_select (document, list, count - 1);
  bd_document_thaw (document);
  if (first->kind == BD_ENTRY_SCORE)
    bd_focus_first (owner_of (self), BD_TYPE_SCORE_VIEW);

  const bool is_mixed =
      first->kind <= BD_ENTRY_SCORE && bd_reviews_are_mixed (bd_document_reviews (document));
  bd_show_toast (owner_of (self), is_mixed ? bd_mixed_populations_notice () : news);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
add_to_case (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdLibraryWindow *self = BD_LIBRARY_WINDOW (widget);
  g_autoptr (GPtrArray) chosen = chosen_entries (self);
  const guint index = destination_of (self, home_of (self, chosen));
  g_autoptr (BdCase) edited =
      bd_case_copy (bd_document_differential (bd_document_of (owner_of (self)))->diagnoses[index]);

  if (apply_choice (self, chosen, edited))
    commit (self, chosen, g_steal_pointer (&edited), index);
}

static void
add_as_competitor (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdLibraryWindow *self = BD_LIBRARY_WINDOW (widget);
  g_autoptr (GPtrArray) chosen = chosen_entries (self);
  BdDocument *document = bd_document_of (owner_of (self));
  g_autoptr (BdCase) diagnosis = bd_blank_diagnosis (document);

  if (apply_choice (self, chosen, diagnosis))
    commit (self, chosen, g_steal_pointer (&diagnosis), bd_document_differential (document)->count);
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *unused)
{
  reload (BD_LIBRARY_WINDOW (widget));
}

static void
find (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (GTK_WIDGET (BD_LIBRARY_WINDOW (widget)->list));
}

BdLibraryWindow *
bd_library_window_show (GtkWindow *parent)
{
  BdLibraryWindow *self = g_object_new (BD_TYPE_LIBRARY_WINDOW, "transient-for", parent, NULL);
  BdDocument *document = bd_document_of (GTK_WIDGET (parent));
  const BdCase *inputs = bd_document_case (document);

  reload (self);

  const char *complaint =
      bd_complaint_of_differential (bd_document_differential (document), self->entries);
  if (self->at_hand != NULL)
    bd_library_list_show_condition (self->list, self->at_hand,
                                    has_pretest (inputs) ? BD_ENTRY_TEST : BD_ENTRY_PRETEST);
  else if (complaint != NULL)
    bd_library_list_show_complaint (self->list, complaint);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static void
bd_library_window_finalize (GObject *object)
{
  g_clear_pointer (&BD_LIBRARY_WINDOW (object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS (bd_library_window_parent_class)->finalize (object);
}

static void
bd_library_window_class_init (BdLibraryWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_library_window_finalize;
  case_chosen_signal = g_signal_new ("case-chosen", BD_TYPE_LIBRARY_WINDOW, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "entry.start", NULL, start_case);
  gtk_widget_class_install_action (widget_class, "entry.add", NULL, add_to_case);
  gtk_widget_class_install_action (widget_class, "entry.compete", NULL, add_as_competitor);
  gtk_widget_class_install_action (widget_class, "complaint.start", NULL, start_differential);
  gtk_widget_class_install_action (widget_class, "entry.open", NULL, open_row);
  gtk_widget_class_install_action (widget_class, "win.reload", NULL, on_reload);
  gtk_widget_class_install_action (widget_class, "win.find", NULL, find);
  bd_bind_closing_keys (widget_class);

  g_type_ensure (BD_TYPE_LIBRARY_LIST);
  g_type_ensure (BD_TYPE_LIBRARY_ENTRY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-library-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, fault);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, list);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, page);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, view);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, start);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, add);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, competing);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, differential);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, own);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, topic);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, topic_name);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, topic_summary);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, open);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, choice);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, missing);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, nothing);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryWindow, provenance);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
bd_library_window_init (BdLibraryWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_toasts_attach (GTK_WINDOW (self), self->toasts);
  gtk_label_set_text (self->provenance, bd_library_provenance ());

  g_autoptr (GSimpleActionGroup) own = bd_own_actions_new (self->list);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "own", G_ACTION_GROUP (own));
  self->export = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (own), "export"));
}
