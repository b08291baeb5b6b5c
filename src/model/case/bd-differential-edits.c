#include "model/case/bd-differential-edits.h"

#include "store/case/bd-examples.h"
#include "text/common/bd-strings.h"

static bool
is_cited (const BdSource *source)
{
  return !bd_is_blank (source->id) || !bd_is_blank (source->citation);
}

/* A test from the library can bring its study's setting too. */
static bool
setting_may_be_a_study (const BdCase *inputs)
{
  for (guint i = 0; i < inputs->tests->len; i++)
    if (is_cited (&bd_case_test (inputs, i)->source))
      return true;
  return is_cited (&inputs->pretest.source);
}

BdCase *
bd_blank_diagnosis (BdDocument *document)
{
  BdCase *inputs = bd_case_new ();

  /* Beside a study's people, a guess would pass for that study's figure. */
  if (!setting_may_be_a_study (bd_document_case (document)))
    inputs->setting = g_strdup (bd_document_case (document)->setting);
  return inputs;
}

bool
bd_can_add_diagnosis (BdDocument *document)
{
  return bd_document_differential (document)->count < BD_MAX_DIAGNOSES;
}

static BdDifferential *
copy_differential (BdDocument *document)
{
  return bd_differential_copy (bd_document_differential (document));
}

static void
commit_in_place (BdDocument *document, BdDifferential *edited, gconstpointer gesture)
{
  const BdFocus focus = { bd_document_diagnosis (document), bd_document_shows_overview (document) };

  bd_document_commit_differential (document, edited, focus, gesture);
}

void
bd_edit_remove_diagnosis (BdDocument *document, guint index)
{
  if (bd_document_differential (document)->count == 1)
    return;

  BdDifferential *edited = copy_differential (document);
  bd_differential_remove (edited, index);
  bd_document_commit_differential (document, edited,
                                   (BdFocus){ MIN (index, edited->count - 1), true }, NULL);
}

void
bd_edit_move_diagnosis (BdDocument *document, guint from, guint to)
{
  BdDifferential *edited = copy_differential (document);

  bd_differential_swap (edited, from, to);
  bd_document_commit_differential (document, edited, (BdFocus){ to, true }, NULL);
}

static BdCase *
copy_diagnosis (BdDocument *document, guint index)
{
  return bd_case_copy (bd_document_differential (document)->diagnoses[index]);
}

static void
commit_diagnosis (BdDocument *document, guint index, BdCase *inputs, gconstpointer gesture)
{
  BdDifferential *edited = copy_differential (document);

  bd_differential_replace (edited, index, inputs);
  commit_in_place (document, edited, gesture);
}

void
bd_edit_diagnosis_name (BdDocument *document, guint index, const char *name, gconstpointer gesture)
{
  BdCase *edited = copy_diagnosis (document, index);

  bd_example_leave (edited);
  bd_case_set_text (edited, (BdAddress){ &bd_field_condition }, name);
  commit_diagnosis (document, index, edited, gesture);
}

void
bd_edit_diagnosis_pretest (BdDocument *document, guint index, double value, gconstpointer field,
                           const char *unreadable)
{
  g_autoptr (BdCase) edited = copy_diagnosis (document, index);

  bd_document_freeze (document);
  if (!bd_same_number (value, bd_case_get_number (edited, (BdAddress){ &bd_field_pretest }))) {
    bd_pretest_set_probability (&edited->pretest, value);
    commit_diagnosis (document, index, g_steal_pointer (&edited), field);
  }
  bd_document_set_unreadable (document, field, unreadable);
  bd_document_thaw (document);
}

void
bd_edit_diagnosis_range (BdDocument *document, guint index, BdRange range, gconstpointer field)
{
  BdCase *edited = copy_diagnosis (document, index);

  bd_pretest_set_range (&edited->pretest, range);
  bd_document_freeze (document);
  commit_diagnosis (document, index, edited, field);
  bd_document_set_unreadable (document, field, NULL);
  bd_document_end_gesture (document);
  bd_document_thaw (document);
}

void
bd_edit_differential_title (BdDocument *document, const char *title, gconstpointer gesture)
{
  BdDifferential *edited = copy_differential (document);

  bd_set_str (&edited->title, *title != '\0' ? title : NULL);
  commit_in_place (document, edited, gesture);
}

void
bd_edit_differential_notes (BdDocument *document, const char *notes, gconstpointer gesture)
{
  BdDifferential *edited = copy_differential (document);

  bd_set_str (&edited->notes, *notes != '\0' ? notes : NULL);
  commit_in_place (document, edited, gesture);
}

void
bd_edit_exclusive (BdDocument *document, bool exclusive)
{
  BdDifferential *edited = copy_differential (document);

  bd_differential_set_exclusive (edited, exclusive);
  commit_in_place (document, edited, NULL);
}

void
bd_edit_scaled (BdDocument *document, bool scaled)
{
  BdDifferential *edited = copy_differential (document);

  bd_differential_set_scaled (edited, scaled);
  commit_in_place (document, edited, NULL);
}

void
bd_edit_add_blank_diagnosis (BdDocument *document)
{
  BdDifferential *edited = copy_differential (document);

  if (edited->is_plain_case && bd_has_lone_blank_test (edited->diagnoses[0])) {
    BdCase *untested = copy_diagnosis (document, 0);

    bd_case_remove (untested, BD_LIST_TESTS, 0);
    bd_differential_replace (edited, 0, untested);
  }
  bd_differential_add (edited, bd_blank_diagnosis (document));
  bd_document_commit_differential (document, edited, (BdFocus){ edited->count - 1, true }, NULL);
}
