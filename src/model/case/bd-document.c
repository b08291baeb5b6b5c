#include "model/case/bd-document.h"

#include "store/case/bd-differential-file.h"
#include "text/case/differential/bd-differential-text.h"
#include "text/case/differential/bd-overview-review.h"

/* The places in a BdSelection after those of the case's lists. Both start at 0. */
enum {
  SELECTED_DIAGNOSIS = BD_LIST_SETTINGS + 1,
  SHOWS_CASE
};

G_STATIC_ASSERT (SHOWS_CASE < G_N_ELEMENTS ((BdSelection){ 0 }.item));

struct _BdDocument {
  GObject parent_instance;
  BdHistory *history;
  guint revision;
  guint generation;
  guint loads;
  bool frozen;
  BdAssessment *assessment;
  BdReviewFunc reviewer;
  BdOverview *overview;
  GPtrArray *reviews;
  guint diagnosis;        /* the one that the assessment is of */
  GHashTable *unreadable; /* a field → the reason */
  bool announced_valid;
};

G_DEFINE_FINAL_TYPE (BdDocument, bd_document, G_TYPE_OBJECT)

static GParamSpec *valid_property;
static guint changed_signal;

static const BdOverviewRow *
selected_row (BdDocument *self)
{
  return &self->overview->rows[self->diagnosis];
}

static void
reassess (BdDocument *self)
{
  g_autoptr (BdOverview) previous = g_steal_pointer (&self->overview);
  GPtrArray *warnings = bd_history_warnings (self->history);

  self->revision++;
  self->overview = bd_overview_new (bd_document_differential (self), previous);
  g_clear_pointer (&self->reviews, g_ptr_array_unref);
  self->reviews = bd_overview_review (self->overview, self->reviewer, warnings);
  if (selected_row (self)->assessment != NULL && g_hash_table_size (self->unreadable) == 0) {
    g_clear_pointer (&self->assessment, bd_assessment_unref);
    self->assessment = bd_assessment_ref (selected_row (self)->assessment);
    return;
  }

  /* Results that are out of date keep their warnings. */
  bd_review_free (self->reviews->pdata[self->diagnosis]);
  self->reviews->pdata[self->diagnosis] =
      self->reviewer (bd_document_case (self), self->assessment, warnings);
}

static void
announce (BdDocument *self)
{
  if (self->frozen)
    return;

  if (self->announced_valid != bd_document_is_valid (self)) {
    self->announced_valid = !self->announced_valid;
    g_object_notify_by_pspec (G_OBJECT (self), valid_property);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_typing (BdDocument *self)
{
  self->generation++;
  g_hash_table_remove_all (self->unreadable);
}

/* Nothing of the last case may stay on show, not even as out of date. */
static void
start_on_case (BdDocument *self)
{
  BdSelection *selection = bd_history_selection (self->history);

  self->loads++;
  self->diagnosis = bd_document_diagnosis (self);
  g_clear_pointer (&self->assessment, bd_assessment_unref);
  drop_typing (self);
  reassess (self);
  selection->item[BD_LIST_TESTS] =
      self->assessment != NULL ? bd_assessment_main_step (self->assessment) : 0;
  selection->item[BD_LIST_COSTS] = selection->item[BD_LIST_SETTINGS] = 0;
}

static void
on_history_changed (BdDocument *self, BdChange change)
{
  if (change == BD_CHANGE_UNDONE)
    drop_typing (self);
  if (change == BD_CHANGE_LOADED || self->diagnosis != bd_document_diagnosis (self) ||
      self->overview->n_rows != bd_document_differential (self)->count)
    start_on_case (self);
  else if (change != BD_CHANGE_SAVED)
    reassess (self);
  announce (self);
}

void
bd_document_load (BdDocument *self, BdCase *inputs, GPtrArray *warnings)
{
  bd_history_load (self->history, bd_differential_of_case (inputs), warnings);
}

BdDocument *
bd_document_new (BdCase *inputs, BdReviewFunc reviewer)
{
  BdDocument *self = g_object_new (BD_TYPE_DOCUMENT, NULL);

  self->reviewer = reviewer;
  bd_document_load (self, inputs, NULL);
  return self;
}

BdHistory *
bd_document_history (BdDocument *self)
{
  return self->history;
}

const BdCase *
bd_document_case (BdDocument *self)
{
  return bd_document_differential (self)->diagnoses[bd_document_diagnosis (self)];
}

const BdAssessment *
bd_document_assessment (BdDocument *self)
{
  return self->assessment;
}

bool
bd_document_is_valid (BdDocument *self)
{
  return g_hash_table_size (self->unreadable) == 0 &&
         (bd_document_shows_overview (self) ? self->overview->is_complete
                                            : selected_row (self)->assessment != NULL);
}

BdInputError
bd_document_input_error (BdDocument *self)
{
  return selected_row (self)->error;
}

BdAssessment *
bd_document_assess_evidence (BdDocument *self)
{
  if (bd_review_withholds (bd_document_review (self)))
    return NULL;
  if (bd_document_is_valid (self))
    return bd_assessment_ref (self->assessment);

  g_autoptr (BdCase) evidence = bd_document_copy (self);
  g_array_set_size (evidence->costs, 0);
  return bd_assess (evidence, NULL);
}

char *
bd_document_error_message (BdDocument *self)
{
  GHashTableIter iter;
  gpointer reason;

  g_hash_table_iter_init (&iter, self->unreadable);
  if (g_hash_table_iter_next (&iter, NULL, &reason))
    return g_strdup (reason);
  return bd_document_shows_overview (self)
             ? bd_overview_error_message (self->overview)
             : bd_overview_row_error_message (self->overview, self->diagnosis);
}

char *
bd_document_whole_error_message (BdDocument *self)
{
  return bd_document_is_valid (self) ? bd_overview_error_message (self->overview)
                                     : bd_document_error_message (self);
}

const BdReview *
bd_document_review (BdDocument *self)
{
  return self->reviews->pdata[self->diagnosis];
}

const BdClash *
bd_document_withheld_for (BdDocument *self)
{
  return self->assessment != NULL && self->assessment->withheld &&
                 bd_review_withholds (bd_document_review (self))
             ? &bd_document_review (self)->clash
             : NULL;
}

BdCase *
bd_document_copy (BdDocument *self)
{
  return bd_case_copy (bd_document_case (self));
}

/* Takes @edited. */
static BdDifferential *
with_case (BdDocument *self, BdCase *edited)
{
  BdDifferential *differential = bd_differential_copy (bd_document_differential (self));

  bd_differential_replace (differential, self->diagnosis, edited);
  return differential;
}

void
bd_document_commit (BdDocument *self, BdCase *edited, gconstpointer gesture)
{
  bd_history_commit (self->history, with_case (self, edited), *bd_history_selection (self->history),
                     gesture);
}

void
bd_document_commit_selecting (BdDocument *self, BdCase *edited, BdList list, guint index)
{
  BdSelection selection = *bd_history_selection (self->history);

  selection.item[list] = index;
  bd_history_commit (self->history, with_case (self, edited), selection, NULL);
}

void
bd_document_end_gesture (BdDocument *self)
{
  bd_history_end_gesture (self->history);
}

void
bd_document_set_unreadable (BdDocument *self, gconstpointer field, const char *reason)
{
  if (g_strcmp0 (g_hash_table_lookup (self->unreadable, field), reason) == 0)
    return;

  if (reason != NULL)
    g_hash_table_insert (self->unreadable, (gpointer) field, g_strdup (reason));
  else
    g_hash_table_remove (self->unreadable, field);
  reassess (self);
  announce (self);
}

void
bd_document_freeze (BdDocument *self)
{
  self->frozen = true;
}

void
bd_document_thaw (BdDocument *self)
{
  self->frozen = false;
  announce (self);
}

static void
thaw_when_idle (gpointer self)
{
  announce (self);
  g_object_unref (self);
}

void
bd_document_thaw_later (BdDocument *self)
{
  self->frozen = false;
  g_idle_add_once (thaw_when_idle, g_object_ref (self));
}

guint
bd_document_generation (BdDocument *self)
{
  return self->generation;
}

guint
bd_document_loads (BdDocument *self)
{
  return self->loads;
}

guint
bd_document_revision (BdDocument *self)
{
  return bd_document_is_valid (self) ? self->revision : 0;
}

guint
bd_document_selected (BdDocument *self, BdList list)
{
  return MIN (bd_history_selection (self->history)->item[list],
              MAX (bd_case_count (bd_document_case (self), list), 1) - 1);
}

void
bd_document_select (BdDocument *self, BdList list, guint index)
{
  if (index == bd_document_selected (self, list))
    return;

  bd_history_selection (self->history)->item[list] = index;
  bd_history_end_gesture (self->history);
  announce (self);
}

BdAddress
bd_document_address (BdDocument *self, const BdField *field, guint level)
{
  const bool in_list = field->owner != BD_OWNER_CASE;

  return (BdAddress){ field,
                      in_list ? bd_document_selected (self, bd_list_holding (field->owner)) : 0,
                      level };
}

bool
bd_document_is_modified (BdDocument *self)
{
  return bd_history_is_modified (self->history);
}

const BdDifferential *
bd_document_differential (BdDocument *self)
{
  return bd_history_value (self->history);
}

const BdOverview *
bd_document_overview (BdDocument *self)
{
  return self->overview;
}

const GPtrArray *
bd_document_reviews (BdDocument *self)
{
  return self->reviews;
}

guint
bd_document_diagnosis (BdDocument *self)
{
  return MIN (bd_history_selection (self->history)->item[SELECTED_DIAGNOSIS],
              bd_document_differential (self)->count - 1);
}

bool
bd_document_shows_overview (BdDocument *self)
{
  return !bd_document_differential (self)->is_plain_case &&
         !bd_history_selection (self->history)->item[SHOWS_CASE];
}

static BdSelection
selection_at (BdDocument *self, BdFocus focus)
{
  BdSelection selection = *bd_history_selection (self->history);

  selection.item[SELECTED_DIAGNOSIS] = focus.diagnosis;
  selection.item[SHOWS_CASE] = !focus.overview;
  return selection;
}

void
bd_document_turn_to (BdDocument *self, BdFocus focus)
{
  *bd_history_selection (self->history) = selection_at (self, focus);
  bd_history_end_gesture (self->history);
  start_on_case (self);
  announce (self);
}

void
bd_document_commit_differential (BdDocument *self, BdDifferential *edited, BdFocus focus,
                                 gconstpointer gesture)
{
  bd_history_commit (self->history, edited, selection_at (self, focus), gesture);
}

static void
bd_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, BD_DOCUMENT (object)->announced_valid);
}

static void
bd_document_finalize (GObject *object)
{
  BdDocument *self = BD_DOCUMENT (object);

  g_object_unref (self->history);
  g_clear_pointer (&self->assessment, bd_assessment_unref);
  g_clear_pointer (&self->overview, bd_overview_unref);
  g_clear_pointer (&self->reviews, g_ptr_array_unref);
  g_hash_table_unref (self->unreadable);
  G_OBJECT_CLASS (bd_document_parent_class)->finalize (object);
}

static void
bd_document_class_init (BdDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bd_document_get_property;
  object_class->finalize = bd_document_finalize;
  valid_property =
      g_param_spec_boolean ("valid", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, valid_property);
  changed_signal = g_signal_new ("changed", BD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bd_document_init (BdDocument *self)
{
  self->unreadable = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->history = bd_history_new (&bd_differential_type);
  g_signal_connect_object (self->history, "changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
}
