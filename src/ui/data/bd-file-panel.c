#include "ui/data/bd-file-panel.h"

#include "store/common/bd-save.h"
#include "text/data/bd-choices-text.h"
#include "text/data/bd-cohort-text.h"
#include "ui/common/bd-labels.h"
#include "ui/data/bd-column-picker.h"
#include "ui/data/bd-pick-row.h"

#include <glib/gi18n.h>

struct _BdFilePanel {
  BdDataView parent_instance;
  GtkLabel *name;
  GtkWidget *made_up;
  GtkLabel *rows;
  GtkWidget *memory;
  GtkLabel *recalled;
  GtkLabel *keeping_error;
  BdPickRow *sheet;
  BdPickRow *encoding;
  BdPickRow *decimal;
  BdColumnPicker *count;
  GtkCheckButton *no_header;
  GtkToggleButton *options;
  guint openings;
};

G_DEFINE_FINAL_TYPE (BdFilePanel, bd_file_panel, BD_TYPE_DATA_VIEW)

static const char *const other_encodings[] = {
  "WINDOWS-1252", "UTF-16",       "MACINTOSH",    "ISO-8859-15",
  "WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1253", "WINDOWS-1254",
  "WINDOWS-1255", "WINDOWS-1256", "WINDOWS-1257", "CP932",
  "GB18030",      "BIG5",         "CP949",        NULL
};

static const char *
decimal_name (BdDecimal decimal)
{
  return decimal == BD_DECIMAL_POINT   ? _ ("Point: 1,234.5")
         : decimal == BD_DECIMAL_COMMA ? _ ("Comma: 1.234,5")
                                       : NULL;
}

static bool
has_doubtful_number (const BdCensus *census)
{
  for (BdColumnRole role = 0; census != NULL && role < BD_N_COLUMN_ROLES; role++)
    if (census->columns[role].doubtful != NULL)
      return true;
  return false;
}

static void
on_fold (BdFilePanel *self)
{
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));
  const BdFileChoices *choices = state->choices;
  const BdTableHead *head = state->head;
  const bool all = gtk_toggle_button_get_active (self->options);
  const bool asks_encoding =
      g_error_matches (state->error, BD_STORE_ERROR, BD_STORE_ERROR_ENCODING);
  const bool asks_decimal =
      g_error_matches (state->error, BD_STORE_ERROR, BD_STORE_ERROR_WHICH_DECIMAL);

  gtk_widget_set_visible (self->memory, state->is_kept && (all || state->is_recalled));
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), bd_values_count (state->sheets) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->encoding), asks_encoding || choices->encoding != NULL ||
                                                           (all && state->sheets == NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->decimal),
                          all || asks_decimal || has_doubtful_number (state->census) ||
                              choices->query->decimal != BD_DECIMAL_FROM_FILE);
  gtk_widget_set_visible (GTK_WIDGET (self->count),
                          head != NULL &&
                              (all || choices->query->columns[BD_COLUMN_COUNT].name != NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->no_header),
                          all || choices->no_header || (head != NULL && head->names_are_data) ||
                              (state->census != NULL && state->census->names_are_data));
  bd_pick_row_set_next_step (
      self->sheet, choices->sheet == NULL && choices->query->columns[BD_COLUMN_TRUTH].name == NULL);
  bd_pick_row_set_next_step (self->encoding, asks_encoding);
  bd_pick_row_set_next_step (self->decimal, asks_decimal);
}

static void
on_sheet (BdFilePanel *self)
{
  bd_local_data_set_sheet (bd_local_data_of (GTK_WIDGET (self)), bd_pick_row_get (self->sheet));
}

static void
on_encoding (BdFilePanel *self)
{
  bd_local_data_set_encoding (bd_local_data_of (GTK_WIDGET (self)),
                              bd_pick_row_get (self->encoding));
}

static void
on_decimal (BdFilePanel *self)
{
  const char *name = bd_pick_row_get (self->decimal);

  bd_local_data_set_decimal (bd_local_data_of (GTK_WIDGET (self)),
                             name == NULL ? BD_DECIMAL_FROM_FILE
                             : g_str_equal (name, decimal_name (BD_DECIMAL_POINT))
                                 ? BD_DECIMAL_POINT
                                 : BD_DECIMAL_COMMA);
}

static void
on_no_header (BdFilePanel *self)
{
  if (!bd_view_is_busy (BD_VIEW (self)))
    bd_local_data_set_no_header (bd_local_data_of (GTK_WIDGET (self)),
                                 gtk_check_button_get_active (self->no_header));
}

static void
on_forget (BdFilePanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->options));
  bd_local_data_forget (bd_local_data_of (GTK_WIDGET (self)));
}

static void
update (BdView *view, BdDocument *document)
{
  BdFilePanel *self = BD_FILE_PANEL (view);
  const BdDataState *state = bd_data_state_of (GTK_WIDGET (self));

  if (!bd_data_view_needs_rebuild (BD_DATA_VIEW (self)))
    return;

  const BdFileChoices *choices = state->choices;
  const char *const decimals[] = { decimal_name (BD_DECIMAL_POINT), decimal_name (BD_DECIMAL_COMMA),
                                   NULL };
  g_autofree char *name = bd_file_display_name (state->file);
  g_autofree char *rows = state->cohort != NULL ? bd_cohort_rows_sentence (state->cohort) : NULL;
  g_autofree char *keeping_error = bd_not_kept_sentence (state->keeping_error);

  if (self->openings != state->openings) {
    self->openings = state->openings;
    gtk_toggle_button_set_active (self->options, FALSE);
  }
  bd_label_show (self->name, name);
  gtk_widget_set_visible (self->made_up, state->is_sample);
  bd_label_emphasize (self->rows, rows);
  bd_label_show (self->recalled, state->is_recalled ? _ ("With your earlier choices.")
                                                    : _ ("Your choices are kept for next time."));
  bd_label_show (self->keeping_error, keeping_error);
  bd_pick_row_offer (self->sheet, NULL, (const char *const *) state->sheets,
                     choices->sheet == NULL && state->head != NULL && state->sheets != NULL
                         ? state->sheets[state->head->sheet]
                         : choices->sheet);
  bd_pick_row_offer (self->encoding, "UTF-8", other_encodings, choices->encoding);
  bd_pick_row_offer (self->decimal, _ ("From the file"), decimals,
                     decimal_name (choices->query->decimal));
  gtk_check_button_set_active (self->no_header, choices->no_header);
  on_fold (self);
}

static void
bd_file_panel_class_init (BdFilePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BD_VIEW_CLASS (klass)->update = update;
  g_type_ensure (BD_TYPE_COLUMN_PICKER);
  g_type_ensure (BD_TYPE_PICK_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-file-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, name);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, made_up);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, rows);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, memory);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, recalled);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, keeping_error);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, sheet);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, encoding);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, decimal);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, count);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, no_header);
  gtk_widget_class_bind_template_child (widget_class, BdFilePanel, options);
  gtk_widget_class_bind_template_callback (widget_class, on_fold);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding);
  gtk_widget_class_bind_template_callback (widget_class, on_decimal);
  gtk_widget_class_bind_template_callback (widget_class, on_no_header);
  gtk_widget_class_bind_template_callback (widget_class, on_forget);
}

static void
bd_file_panel_init (BdFilePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bd_column_picker_set_role (self->count, BD_COLUMN_COUNT);
}
