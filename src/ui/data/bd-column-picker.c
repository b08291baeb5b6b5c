#include "ui/data/bd-column-picker.h"

#include "text/common/bd-numeral.h"
#include "text/data/bd-choices-text.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/data/bd-pick-row.h"
#include "ui/data/bd-value-row.h"

#include <glib/gi18n.h>

enum {
  SHOWN_VALUES = 6,
  FEW_VALUES = 3
};

struct _BdColumnPicker {
  BdDataView parent_instance;
  GtkButton *unfold;
  BdPickRow *column;
  GtkWidget *values;
  GtkLabel *range;
  GtkBox *rows;
  GtkLabel *hint;
  GtkButton *more;
  BdPickRow *rest;
  GtkWidget *as_grades;
  GtkWidget *reading;
  GtkWidget *directions;
  GtkToggleButton *higher;
  GtkToggleButton *lower;
  GtkCheckButton *risk;
  BdColumnRole role;
  guint unfolded;  /* the state's openings when it was last unfolded */
  GPtrArray *seen; /* the values that have a row, which they keep while the user marks them */
  char *seen_in;   /* their column */
  guint openings;
  bool shows_all;
};

G_DEFINE_FINAL_TYPE (BdColumnPicker, bd_column_picker, BD_TYPE_DATA_VIEW)

static const char *const unfold_labels[BD_N_COLUMN_ROLES] = {
  [BD_COLUMN_COMPARE] = N_ ("Compare with a Second Test"),
  [BD_COLUMN_BY] = N_ ("Split into Groups"),
};

static const BdMeaning rest_meanings[] = { BD_MEANING_NEGATIVE, BD_MEANING_MISSING,
                                           BD_MEANING_POSITIVE };

static bool
is_test (const BdColumnPicker *self)
{
  return self->role == BD_COLUMN_SCORE || self->role == BD_COLUMN_COMPARE;
}

static void
show_rest (BdColumnPicker *self, const BdColumnCensus *column, BdOthers others)
{
  const bool has_others = self->role == BD_COLUMN_TRUTH && column->unlisted > 0;
  const bool only_missing = column->measured || (!is_test (self) && self->role != BD_COLUMN_TRUTH);
  const BdMeaning chosen = !has_others || others == BD_OTHERS_ASK ? BD_MEANING_UNKNOWN
                           : others == BD_OTHERS_SKIP             ? BD_MEANING_MISSING
                                                                  : BD_MEANING_NEGATIVE;
  g_autofree char *chosen_name = bd_meaning_name (self->role, chosen, 0);
  g_auto (GStrv) names = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (rest_meanings); i++) {
    const BdMeaning meaning = rest_meanings[i];
    g_autofree char *name = bd_meaning_name (self->role, meaning, 0);

    if (meaning == BD_MEANING_MISSING ||
        (!only_missing && (meaning != BD_MEANING_POSITIVE || !has_others)))
      bd_values_add (&names, name);
  }
  bd_pick_row_offer (self->rest, _ ("Choose…"), (const char *const *) names, chosen_name);
  gtk_widget_set_visible (
      GTK_WIDGET (self->rest),
      has_others ||
          (bd_census_count (column, BD_MEANING_UNKNOWN) > 1 &&
           (column->measured ||
            column->values->len - bd_census_count (column, BD_MEANING_MISSING) >= FEW_VALUES)));
}

static GtkWidget *
make_row (guint index, gpointer unused)
{
  return g_object_new (BD_TYPE_VALUE_ROW, NULL);
}

static bool
has_text (const GArray *values, const char *text)
{
  for (guint i = 0; i < values->len; i++)
    if (g_str_equal (g_array_index (values, BdCensusValue, i).text, text))
      return true;
  return false;
}

static guint
place_of (const BdCensusValue *value)
{
  return value->meaning == BD_MEANING_GRADE ? value->grade : G_MAXUINT;
}

static int
by_grade (gconstpointer a, gconstpointer b)
{
  return (place_of (a) > place_of (b)) - (place_of (a) < place_of (b));
}

static bool
can_be_graded (const BdColumnPicker *self, const BdColumnCensus *column)
{
  const guint present = column->values->len - bd_census_count (column, BD_MEANING_MISSING);

  return is_test (self) && !column->measured && column->unlisted == 0 && present >= FEW_VALUES &&
         bd_census_count (column, BD_MEANING_GRADE) < present;
}

/* Plain numbers and groups need no mark, so they wait until all values are asked for. */
static void
choose_values (BdColumnPicker *self, const BdColumnCensus *column, GArray *shown)
{
  guint others = 0;
  guint urgent = 0;

  for (guint i = 0; i < column->values->len; i++) {
    const BdCensusValue *value = &g_array_index (column->values, BdCensusValue, i);
    const bool is_urgent = value->meaning == BD_MEANING_UNKNOWN || value->suspicious;
    const bool is_plain = value->meaning == BD_MEANING_GROUP ||
                          (value->meaning == BD_MEANING_NUMBER &&
                           (column->values->len > FEW_VALUES || !is_test (self)));
    const bool is_seen =
        g_ptr_array_find_with_equal_func (self->seen, value->text, g_str_equal, NULL);
    const bool has_room = value->meaning == BD_MEANING_GRADE ? value->grade <= 2 * SHOWN_VALUES
                          : is_urgent                        ? urgent++ < SHOWN_VALUES
                                                             : !is_plain && others++ < SHOWN_VALUES;

    if (!self->shows_all && !is_seen && !has_room)
      continue;
    g_array_append_val (shown, *value);
    if (!is_seen && (is_urgent || !is_plain))
      g_ptr_array_add (self->seen, g_strdup (value->text));
  }
}

static void
show_values (BdColumnPicker *self, const BdColumnCensus *column, BdOthers others)
{
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (BdCensusValue));
  const double ends[] = { column->lowest, column->highest };
  char end_texts[G_N_ELEMENTS (ends)][G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *range =
      is_test (self) && (column->measured || bd_census_count (column, BD_MEANING_NUMBER) > 0)
          ? bd_census_range_sentence (column)
          : NULL;
  g_autoptr (GString) hint = g_string_new (NULL);

  choose_values (self, column, shown);
  g_array_sort (shown, by_grade);

  const guint hidden = column->values->len - shown->len;
  bool has_more = hidden > 0;
  g_autofree char *more =
      g_strdup_printf (ngettext ("Show %u More Value", "Show %u More Values", hidden), hidden);

  /* A code such as 0 for "not measured" is a whole number at one end of the range. */
  for (gsize i = 0; i < G_N_ELEMENTS (ends) && column->measured && range != NULL; i++) {
    const BdCensusValue end = { g_ascii_formatd (end_texts[i], sizeof end_texts[i], "%.15g",
                                                 ends[i]),
                                .meaning = BD_MEANING_NUMBER };

    if (ends[i] != round (ends[i]) || has_text (column->values, end.text) ||
        has_text (shown, end.text))
      continue;
    if (self->shows_all)
      g_array_append_val (shown, end);
    else
      has_more = true;
  }

  bd_box_resize (self->rows, shown->len, make_row, NULL);
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));
  for (guint i = 0; i < shown->len; i++, row = gtk_widget_get_next_sibling (row))
    bd_value_row_show (BD_VALUE_ROW (row), self->role, column,
                       &g_array_index (shown, BdCensusValue, i));

  if (bd_census_count (column, BD_MEANING_GRADE) > 0)
    bd_say (
        hint, "%s",
        _ ("Check the order: grade 1 is the least alarming. Pick another grade to move a value."));
  if (column->unlisted > 0 && self->role != BD_COLUMN_BY)
    bd_say (hint,
            ngettext ("%s row has a value that is not listed.",
                      "%s rows have values that are not listed.", (gulong) column->unlisted),
            bd_count (column->unlisted).text);
  bd_label_show (self->range, range);
  bd_label_show (self->hint, hint->str);
  gtk_button_set_label (self->more, column->measured ? _ ("Mark a Number as Missing") : more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), has_more);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), shown->len > 0);
  gtk_widget_set_visible (self->as_grades, can_be_graded (self, column));
  show_rest (self, column, others);
}

static void
show_census (BdColumnPicker *self)
{
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));
  const BdQuery *query = state->choices->query;
  const BdColumnQuery *chosen = &query->columns[self->role];
  const BdColumnCensus *column = state->census != NULL ? &state->census->columns[self->role] : NULL;
  const bool is_counted = column != NULL && column->name != NULL && column->values != NULL;
  const bool is_risk = self->role == BD_COLUMN_SCORE && query->risk;
  const bool is_marked =
      is_counted && !column->measured && bd_census_count (column, BD_MEANING_NUMBER) == 0;

  if (self->openings != state->openings || g_strcmp0 (self->seen_in, chosen->name) != 0) {
    g_ptr_array_set_size (self->seen, 0);
    g_free (self->seen_in);
    self->seen_in = g_strdup (chosen->name);
    self->openings = state->openings;
    self->shows_all = false;
  }
  gtk_widget_set_visible (self->values, is_counted);
  if (is_counted)
    show_values (self, column, query->others);
  /* Marks say which way a test points. */
  gtk_widget_set_visible (self->reading,
                          is_test (self) && chosen->name != NULL &&
                              (!is_marked || chosen->direction == BD_DIRECTION_LOWER));
  gtk_widget_set_visible (GTK_WIDGET (self->risk), self->role == BD_COLUMN_SCORE &&
                                                       chosen->name != NULL &&
                                                       (!is_marked || is_risk));
}

static void
update (BdView *view, BdDocument *document)
{
  BdColumnPicker *self = BD_COLUMN_PICKER (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));

  if (!bd_data_view_needs_rebuild (BD_DATA_VIEW (self)))
    return;

  const BdQuery *query = state->choices->query;
  const BdColumnQuery *chosen = &query->columns[self->role];
  const bool is_risk = self->role == BD_COLUMN_SCORE && query->risk;

  if (chosen->name != NULL)
    self->unfolded = state->openings;

  const bool is_folded = unfold_labels[self->role] != NULL && self->unfolded != state->openings;
  gtk_widget_set_visible (GTK_WIDGET (self->unfold), is_folded);
  gtk_widget_set_visible (GTK_WIDGET (self->column), !is_folded);
  bd_pick_row_offer (self->column,
                     self->role == BD_COLUMN_TRUTH ? _ ("Choose…") : C_ ("column", "None"),
                     bd_local_data_columns (bd_local_data_of (GTK_WIDGET (self))), chosen->name);
  bd_pick_row_set_next_step (self->column, self->role == BD_COLUMN_TRUTH && chosen->name == NULL);
  gtk_widget_set_sensitive (self->directions, !is_risk);
  gtk_toggle_button_set_active (
      chosen->direction == BD_DIRECTION_LOWER ? self->lower : self->higher, TRUE);
  gtk_check_button_set_active (self->risk, is_risk);
  if (!state->reading || state->census == NULL)
    show_census (self);
}

static void
on_unfold (BdColumnPicker *self)
{
  self->unfolded = bd_data_state_of (GTK_WIDGET (self))->openings;
  gtk_widget_set_visible (GTK_WIDGET (self->column), TRUE);
  bd_focus_first (GTK_WIDGET (self->column), GTK_TYPE_BUTTON);
  gtk_widget_set_visible (GTK_WIDGET (self->unfold), FALSE);
}

static void
on_more (BdColumnPicker *self)
{
  self->shows_all = true;
  show_census (self);
  bd_focus_first (GTK_WIDGET (self->rows), GTK_TYPE_BUTTON);
}

static void
on_column (BdColumnPicker *self)
{
  bd_local_data_set_column (bd_local_data_of (GTK_WIDGET (self)), self->role,
                            bd_pick_row_get (self->column));
}

static void
on_rest (BdColumnPicker *self)
{
  BdMeaning chosen = BD_MEANING_UNKNOWN;

  for (gsize i = 0; i < G_N_ELEMENTS (rest_meanings); i++) {
    g_autofree char *name = bd_meaning_name (self->role, rest_meanings[i], 0);

    if (g_strcmp0 (name, bd_pick_row_get (self->rest)) == 0)
      chosen = rest_meanings[i];
  }
  bd_local_data_mark_rest (bd_local_data_of (GTK_WIDGET (self)), self->role, chosen);
}

static void
on_as_grades (BdColumnPicker *self)
{
  bd_focus_first (GTK_WIDGET (self->rows), GTK_TYPE_BUTTON);
  bd_local_data_mark_rest (bd_local_data_of (GTK_WIDGET (self)), self->role, BD_MEANING_GRADE);
}

static void
on_direction (BdColumnPicker *self, GtkToggleButton *button)
{
  if (!bd_view_is_busy (BD_VIEW (self)) && gtk_toggle_button_get_active (button))
    bd_local_data_set_direction (bd_local_data_of (GTK_WIDGET (self)), self->role,
                                 button == self->lower ? BD_DIRECTION_LOWER : BD_DIRECTION_HIGHER);
}

static void
on_risk (BdColumnPicker *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_local_data_set_risk (bd_local_data_of (GTK_WIDGET (self)),
                            gtk_check_button_get_active (self->risk));
}

void
bd_column_picker_set_role (BdColumnPicker *self, BdColumnRole role)
{
  self->role = role;
  g_object_set (self->column, "title", bd_column_role_name (role), NULL);
  if (unfold_labels[role] != NULL)
    gtk_button_set_label (self->unfold, _ (unfold_labels[role]));
}

static void
bd_column_picker_finalize (GObject *object)
{
  g_ptr_array_unref (BD_COLUMN_PICKER (object)->seen);
  g_free (BD_COLUMN_PICKER (object)->seen_in);
  G_OBJECT_CLASS (bd_column_picker_parent_class)->finalize (object);
}

static void
bd_column_picker_class_init (BdColumnPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_column_picker_finalize;
  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_PICK_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-column-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, unfold);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, column);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, values);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, range);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, rows);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, hint);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, more);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, rest);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, as_grades);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, reading);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, directions);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, higher);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, lower);
  gtk_widget_class_bind_template_child (widget_class, BdColumnPicker, risk);
  gtk_widget_class_bind_template_callback (widget_class, on_unfold);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_column);
  gtk_widget_class_bind_template_callback (widget_class, on_rest);
  gtk_widget_class_bind_template_callback (widget_class, on_as_grades);
  gtk_widget_class_bind_template_callback (widget_class, on_direction);
  gtk_widget_class_bind_template_callback (widget_class, on_risk);
}

static void
bd_column_picker_init (BdColumnPicker *self)
{
  self->seen = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
