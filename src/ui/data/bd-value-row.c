#include "ui/data/bd-value-row.h"

#include "text/common/bd-numeral.h"
#include "text/data/bd-choices-text.h"
#include "ui/common/bd-labels.h"
#include "ui/data/bd-data-view.h"

#include <glib/gi18n.h>

struct _BdValueRow {
  GtkBox parent_instance;
  GtkLabel *name;
  GtkLabel *remark;
  GtkLabel *count;
  GtkLabel *fixed;
  GtkToggleButton *missing;
  GtkDropDown *list;
  BdColumnRole role;
  char *text;
  GArray *marks; /* of BdMark, one for each line of the list */
  bool setting;
};

G_DEFINE_FINAL_TYPE (BdValueRow, bd_value_row, GTK_TYPE_BOX)

static void
mark (BdValueRow *self, BdMark chosen)
{
  if (!self->setting && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    bd_local_data_mark (bd_local_data_of (GTK_WIDGET (self)), self->role, self->text, chosen);
}

static void
on_selected (BdValueRow *self)
{
  const guint selected = gtk_drop_down_get_selected (self->list);

  if (self->marks != NULL && selected < self->marks->len)
    mark (self, g_array_index (self->marks, BdMark, selected));
}

static void
on_missing (BdValueRow *self)
{
  mark (self, (BdMark){ gtk_toggle_button_get_active (self->missing) ? BD_MEANING_MISSING
                                                                     : BD_MEANING_UNKNOWN });
}

static void
offer (GArray *marks, BdMeaning meaning, guint grade)
{
  const BdMark offered = { meaning, grade };

  g_array_append_val (marks, offered);
}

static GArray *
marks_for (BdColumnRole role, const BdColumnCensus *column, const BdCensusValue *value)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (BdMark));
  const bool is_number = value->meaning == BD_MEANING_NUMBER || value->meaning == BD_MEANING_LIMIT;
  const guint graded = bd_census_count (column, BD_MEANING_GRADE);
  const guint grades = graded + (graded > 0 && value->meaning != BD_MEANING_GRADE);

  offer (marks, is_number ? value->meaning : BD_MEANING_UNKNOWN, 0);
  offer (marks, BD_MEANING_POSITIVE, 0);
  offer (marks, BD_MEANING_NEGATIVE, 0);
  for (guint grade = 1; role != BD_COLUMN_TRUTH && grade <= MAX (grades, value->grade); grade++)
    offer (marks, BD_MEANING_GRADE, grade);
  offer (marks, value->meaning == BD_MEANING_SKIPPED ? value->meaning : BD_MEANING_MISSING, 0);
  return marks;
}

static void
fill_list (BdValueRow *self)
{
  g_autoptr (GtkStringList) lines = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->marks->len; i++) {
    const BdMark offered = g_array_index (self->marks, BdMark, i);
    g_autofree char *name = bd_meaning_name (self->role, offered.meaning, offered.grade);

    gtk_string_list_append (lines, name != NULL ? name : _ ("Choose…"));
  }
  gtk_drop_down_set_model (self->list, G_LIST_MODEL (lines));
}

static void
show_list (BdValueRow *self, const BdColumnCensus *column, const BdCensusValue *value)
{
  g_autoptr (GArray) former = self->marks;
  guint selected = 0;

  self->marks = marks_for (self->role, column, value);
  /* The list stays if it can, since the user may be in the middle of it. */
  if (former == NULL || former->len != self->marks->len ||
      memcmp (former->data, self->marks->data, former->len * sizeof (BdMark)) != 0)
    fill_list (self);
  for (guint i = 0; i < self->marks->len; i++) {
    const BdMark offered = g_array_index (self->marks, BdMark, i);

    if (offered.meaning == value->meaning &&
        (offered.meaning != BD_MEANING_GRADE || offered.grade == value->grade))
      selected = i;
  }
  gtk_drop_down_set_selected (self->list, selected);
}

void
bd_value_row_show (BdValueRow *self, BdColumnRole role, const BdColumnCensus *column,
                   const BdCensusValue *value)
{
  const BdName name = bd_census_value_name (value);
  const BdName column_name = bd_name (column->name, "");
  const bool has_list = !value->is_marker && !column->measured && !value->suspicious &&
                        role != BD_COLUMN_BY && role != BD_COLUMN_COUNT;
  const bool is_suggested =
      value->suggested && !value->is_marker && has_list && value->meaning != BD_MEANING_NUMBER &&
      value->meaning != BD_MEANING_LIMIT && value->meaning != BD_MEANING_UNKNOWN;
  const char *remark = value->suspicious ? _ ("a code?") : is_suggested ? _ ("suggested") : NULL;
  g_autofree char *missing = bd_meaning_name (role, BD_MEANING_MISSING, 0);
  g_autofree char *list_name =
      g_strdup_printf (_ ("Meaning of “%s” in “%s”"), name.text, column_name.text);
  g_autofree char *button_name =
      g_strdup_printf (_ ("“%s” in “%s” is missing"), name.text, column_name.text);
  GtkWidget *control = has_list ? GTK_WIDGET (self->list) : GTK_WIDGET (self->missing);

  self->setting = true;
  self->role = role;
  g_free (self->text);
  self->text = g_strdup (value->text);
  gtk_label_set_text (self->name, name.text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), name.text);
  bd_label_show (self->remark, remark);
  gtk_widget_set_css_classes (GTK_WIDGET (self->remark),
                              (const char *[]){ value->suspicious ? "caution" : "note", NULL });
  bd_label_show (self->count, value->rows > 0 ? bd_count (value->rows).text : NULL);
  bd_label_show (self->fixed, value->is_marker ? missing : NULL);
  gtk_button_set_label (GTK_BUTTON (self->missing),
                        value->meaning == BD_MEANING_MISSING ? missing : _ ("Mark as Missing"));
  gtk_toggle_button_set_active (self->missing, value->meaning == BD_MEANING_MISSING);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->missing),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  bd_set_accessible_name (GTK_WIDGET (self->missing), button_name);
  bd_set_accessible_name (GTK_WIDGET (self->list), list_name);
  bd_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->list)), list_name);
  bd_set_accessible_description (control, remark != NULL ? remark : "");
  if (has_list)
    show_list (self, column, value);
  gtk_widget_set_visible (GTK_WIDGET (self->list), has_list);
  gtk_widget_set_visible (GTK_WIDGET (self->missing), !has_list && !value->is_marker);
  bd_set_class (control, BD_NEXT_STEP_CLASS, value->meaning == BD_MEANING_UNKNOWN);
  self->setting = false;
}

static void
bd_value_row_finalize (GObject *object)
{
  g_free (BD_VALUE_ROW (object)->text);
  g_clear_pointer (&BD_VALUE_ROW (object)->marks, g_array_unref);
  G_OBJECT_CLASS (bd_value_row_parent_class)->finalize (object);
}

static void
bd_value_row_class_init (BdValueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_value_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-value-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdValueRow, name);
  gtk_widget_class_bind_template_child (widget_class, BdValueRow, remark);
  gtk_widget_class_bind_template_child (widget_class, BdValueRow, count);
  gtk_widget_class_bind_template_child (widget_class, BdValueRow, fixed);
  gtk_widget_class_bind_template_child (widget_class, BdValueRow, missing);
  gtk_widget_class_bind_template_child (widget_class, BdValueRow, list);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_missing);
}

static void
bd_value_row_init (BdValueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
