#include "model/data/bd-local-data.h"

#include "store/data/bd-csv-cell.h"
#include "text/common/bd-numeral.h"
#include "text/common/bd-strings.h"

#include <glib/gi18n.h>

#define SAMPLE_URI "resource:///org/example/BayesDecide/data/made-up-clinic.csv"

enum {
  PROGRESS_MILLISECONDS = 120
};

/* A reading has a state of its own, so that its thread never touches the object. */
typedef struct {
  BdDataState state;
  int progress;
} Reading;

struct _BdLocalData {
  GObject parent_instance;
  BdDataState state;
  GTask *task; /* the reading under way, or NULL */
  guint ticker;
  bool census_is_stale; /* It is of other columns than the choices are. */
};

G_DEFINE_FINAL_TYPE (BdLocalData, bd_local_data, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_reading (gpointer data)
{
  bd_data_state_clear (&((Reading *) data)->state);
  g_free (data);
}

static void
read_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  bd_data_state_read (&reading->state, &reading->progress, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
stop_reading (BdLocalData *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
  g_clear_handle_id (&self->ticker, g_source_remove);
  self->state.reading = false;
  self->state.progress = NAN;
  self->state.revision++;
}

/* A reading that was superseded or outlived its object has been cancelled, and @data may be gone.
 */
static void
on_read (GObject *unused, GAsyncResult *result, gpointer data)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  BdLocalData *self = data;
  Reading *reading = g_task_get_task_data (G_TASK (result));

  bd_data_state_take (&self->state, &reading->state);
  self->census_is_stale = false;
  stop_reading (self);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_tick (gpointer data)
{
  BdLocalData *self = data;
  Reading *reading = g_task_get_task_data (self->task);

  self->state.progress = (double) g_atomic_int_get (&reading->progress) / BD_PROGRESS_DONE;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
bd_local_data_read_again (BdLocalData *self)
{
  g_return_if_fail (self->state.file != NULL);

  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Reading *reading = g_new0 (Reading, 1);

  reading->state.choices = bd_file_choices_copy (self->state.choices);
  stop_reading (self);
  self->state.reading = true;
  self->ticker = g_timeout_add (PROGRESS_MILLISECONDS, on_tick, self);
  self->task = g_task_new (NULL, cancellable, on_read, self);
  g_task_set_task_data (self->task, reading, free_reading);
  g_task_run_in_thread (self->task, read_in_thread);
  g_signal_emit (self, changed_signal, 0);
}

void
bd_local_data_cancel (BdLocalData *self)
{
  if (!self->state.reading)
    return;

  stop_reading (self);
  bd_data_state_clear_results (&self->state);
  g_set_error_literal (&self->state.error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                       _ ("Reading was cancelled."));
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @choices. */
static void
start_from (BdLocalData *self, BdFileChoices *choices)
{
  bd_data_state_clear (&self->state);
  self->state =
      (BdDataState){ g_file_dup (choices->file),       choices,
                     .ratio = self->state.ratio,       .cutoff = NAN,
                     .revision = self->state.revision, .openings = self->state.openings + 1 };
}

static void
note_recalled (BdDataState *state)
{
  state->is_recalled = true;
  for (BdColumnRole role = 0; role < BD_N_COLUMN_ROLES; role++)
    state->column_is_recalled[role] = state->choices->query->columns[role].name != NULL;
}

void
bd_local_data_open (BdLocalData *self, GFile *file)
{
  BdFileChoices *kept = bd_choices_find (file, NULL);

  start_from (self, kept != NULL ? kept : bd_file_choices_new (file));
  self->state.is_kept = kept != NULL;
  if (kept != NULL)
    note_recalled (&self->state);
  bd_local_data_read_again (self);
}

void
bd_local_data_open_sample (BdLocalData *self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (SAMPLE_URI);

  start_from (self, bd_file_choices_new (file));
  self->state.is_sample = true;
  bd_query_set_column (self->state.choices->query, BD_COLUMN_TRUTH, "condition");
  bd_query_set_column (self->state.choices->query, BD_COLUMN_BY, "clinic");
  bd_query_set_column (self->state.choices->query, BD_COLUMN_SCORE, "made-up score");
  bd_local_data_read_again (self);
}

void
bd_local_data_use_similar (BdLocalData *self)
{
  BdDataState *state = &self->state;

  if (state->similar == NULL)
    return;

  bd_query_free (state->choices->query);
  state->choices->query = bd_query_copy (state->similar->query);
  if (g_strcmp0 (state->similar->header, state->choices->header) != 0) {
    bd_set_str (&state->choices->sheet, state->similar->sheet);
    bd_set_str (&state->choices->header, state->similar->header);
  }
  note_recalled (state);
  bd_local_data_read_again (self);
}

void
bd_local_data_forget (BdLocalData *self)
{
  GError *error = NULL;

  bd_choices_forget (self->state.file, &error);
  start_from (self, bd_file_choices_new (self->state.file));
  self->state.keeping_error = error;
  bd_local_data_read_again (self);
}

/* After a choice that puts other values in a column. */
static void
read_other_values (BdLocalData *self)
{
  bd_data_state_clear_losses (&self->state);
  self->census_is_stale = true;
  bd_local_data_read_again (self);
}

void
bd_local_data_set_encoding (BdLocalData *self, const char *name)
{
  bd_set_str (&self->state.choices->encoding, name);
  read_other_values (self);
}

void
bd_local_data_set_sheet (BdLocalData *self, const char *name)
{
  bd_set_str (&self->state.choices->sheet, name);
  read_other_values (self);
}

void
bd_local_data_set_no_header (BdLocalData *self, bool no_header)
{
  self->state.choices->no_header = no_header;
  bd_query_clear (self->state.choices->query);
  read_other_values (self);
}

void
bd_local_data_set_column (BdLocalData *self, BdColumnRole role, const char *name)
{
  BdQuery *query = self->state.choices->query;

  if (g_strcmp0 (name, query->columns[role].name) == 0)
    return;

  bd_query_set_column (query, role, name);
  self->state.column_is_recalled[role] = false;
  if (role == BD_COLUMN_SCORE)
    self->state.cutoff = NAN;
  read_other_values (self);
}

void
bd_local_data_set_decimal (BdLocalData *self, BdDecimal decimal)
{
  self->state.choices->query->decimal = decimal;
  self->state.cutoff = NAN;
  bd_local_data_read_again (self);
}

void
bd_local_data_mark (BdLocalData *self, BdColumnRole role, const char *value, BdMark mark)
{
  if (self->state.census == NULL || self->census_is_stale)
    return;

  bd_query_mark (self->state.choices->query, self->state.census, role, value, mark);
  if (role == BD_COLUMN_SCORE && mark.meaning != BD_MEANING_MISSING)
    self->state.cutoff = NAN;
  bd_local_data_read_again (self);
}

void
bd_local_data_mark_rest (BdLocalData *self, BdColumnRole role, BdMeaning meaning)
{
  if (self->state.census == NULL || self->census_is_stale)
    return;

  bd_query_mark_rest (self->state.choices->query, self->state.census, role, meaning);
  bd_local_data_read_again (self);
}

void
bd_local_data_set_direction (BdLocalData *self, BdColumnRole role, BdDirection direction)
{
  BdQuery *query = self->state.choices->query;

  if (direction == query->columns[role].direction || (role == BD_COLUMN_SCORE && query->risk))
    return;

  query->columns[role].direction = direction;
  bd_local_data_read_again (self);
}

void
bd_local_data_set_bands (BdLocalData *self, GArray *edges)
{
  BdQuery *query = self->state.choices->query;
  GArray *copy = edges != NULL ? g_array_copy (edges) : NULL;

  g_clear_pointer (&query->bands, g_array_unref);
  query->bands = copy;
  bd_local_data_read_again (self);
}

void
bd_local_data_set_risk (BdLocalData *self, bool risk)
{
  BdQuery *query = self->state.choices->query;

  if (risk == query->risk)
    return;

  query->risk = risk;
  if (risk)
    query->columns[BD_COLUMN_SCORE].direction = BD_DIRECTION_HIGHER;
  bd_local_data_read_again (self);
}

void
bd_local_data_set_ratio (BdLocalData *self, double ratio)
{
  self->state.ratio = ratio;
  bd_local_data_set_cutoff (self, NAN);
}

void
bd_local_data_set_cutoff (BdLocalData *self, double cutoff)
{
  self->state.cutoff = cutoff;
  g_signal_emit (self, changed_signal, 0);
}

bool
bd_local_data_type_cutoff (BdLocalData *self, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  /* 1,500 or 1.500, with the mark that groups thousands here. */
  const BdSpelling doubtful = g_str_equal (bd_decimal_point (), ",") ? BD_SPELT_POINT_OR_THOUSANDS
                                                                     : BD_SPELT_COMMA_OR_THOUSANDS;
  double score = NAN;
  GStrv grades = self->state.cohort != NULL ? self->state.cohort->grades : NULL;
  const BdSpelling spelling = bd_cell_read_cutoff (trimmed, grades, BD_DECIMAL_FROM_FILE, &score);
  const bool is_score = bd_spelling_is_number (spelling) && spelling != doubtful;

  bd_local_data_set_cutoff (self, is_score ? score : NAN);
  return is_score || *trimmed == '\0';
}

BdCut
bd_local_data_cut (BdLocalData *self)
{
  const BdDataState *state = &self->state;

  if (state->cohort == NULL || state->cohort->roc == NULL)
    return (BdCut){ 0 };
  /* A yes/no test has its own 2×2 table, whatever is at stake. */
  if (state->cohort->measure == BD_MEASURE_YES_NO)
    return bd_cohort_cut (state->cohort, NAN, NAN);
  return bd_cohort_cut (state->cohort, state->ratio, state->cutoff);
}

const BdDataState *
bd_local_data_state (BdLocalData *self)
{
  return &self->state;
}

const char *const *
bd_local_data_columns (BdLocalData *self)
{
  const BdTableHead *head = self->state.head;

  return head != NULL ? (const char *const *) head->choices : NULL;
}

BdLocalData *
bd_local_data_new (void)
{
  return g_object_new (BD_TYPE_LOCAL_DATA, NULL);
}

static void
bd_local_data_finalize (GObject *object)
{
  stop_reading (BD_LOCAL_DATA (object));
  bd_data_state_clear (&BD_LOCAL_DATA (object)->state);
  G_OBJECT_CLASS (bd_local_data_parent_class)->finalize (object);
}

static void
bd_local_data_class_init (BdLocalDataClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bd_local_data_finalize;
  changed_signal = g_signal_new ("changed", BD_TYPE_LOCAL_DATA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
bd_local_data_init (BdLocalData *self)
{
  self->state = (BdDataState){ .ratio = NAN, .cutoff = NAN, .progress = NAN };
}
