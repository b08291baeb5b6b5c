#include "ui/library/bd-library-entry-view.h"

#include "core/case/bd-address.h"
#include "store/library/bd-library-use.h"
#include "text/case/bd-input-error-text.h"
#include "text/library/bd-figure-lines.h"
#include "text/library/bd-library-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/library/bd-entry-details.h"

#include <glib/gi18n.h>

enum {
  MAX_LARGE_FIGURES = 4,
  /* A label with no least width finds it by breaking its text after every letter, which is slow. */
  MIN_TEXT_CHARS = 24,
  MIN_NAME_CHARS = 14,
  ONE_LINE = -1,
};

struct _BdLibraryEntryView {
  GtkBox parent_instance;
  GtkLabel *condition;
  GtkLabel *name;
  GtkGrid *figures;
  GtkGrid *details;
  GtkWidget *offer;
  GtkBox *choices;
  GtkWidget *others;
  BdLibraryEntry *entry;
};

G_DEFINE_FINAL_TYPE (BdLibraryEntryView, bd_library_entry_view, GTK_TYPE_BOX)

/* It wraps unless @min_chars is ONE_LINE. */
static GtkLabel *
new_text (const char *text, int min_chars)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", min_chars != ONE_LINE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", min_chars, "valign",
                       GTK_ALIGN_BASELINE, NULL);
}

static GtkLabel *
add_cell (GtkGrid *grid, int column, guint row, GtkLabel *label, const char *css_class)
{
  if (css_class != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (label), css_class);
  gtk_grid_attach (grid, GTK_WIDGET (label), column, (int) row, 1, 1);
  return label;
}

static void
clear_grid (GtkGrid *grid)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (grid)) != NULL)
    gtk_grid_remove (grid, gtk_widget_get_first_child (GTK_WIDGET (grid)));
}

static void
show_figures (BdLibraryEntryView *self, const BdLibraryEntry *entry)
{
  g_autoptr (GArray) lines = bd_figure_lines (entry->figures);

  clear_grid (self->figures);
  for (guint i = 0; i < lines->len; i++) {
    const BdFigureLine *line = &g_array_index (lines, BdFigureLine, i);

    if (line->style != BD_LINE_FIGURE) {
      GtkWidget *label = GTK_WIDGET (new_text (line->name, MIN_TEXT_CHARS));

      gtk_widget_add_css_class (label, line->style == BD_LINE_HEADING ? "heading" : "name");
      gtk_widget_set_margin_top (label, line->style == BD_LINE_HEADING && i > 0 ? 8 : 0);
      gtk_grid_attach (self->figures, label, 0, (int) i, 3, 1);
      continue;
    }
    gtk_widget_set_margin_start (
        GTK_WIDGET (add_cell (self->figures, 0, i, new_text (line->name, MIN_NAME_CHARS), NULL)),
        line->is_part ? 16 : 0);
    g_object_set (add_cell (self->figures, 1, i, new_text (line->value.text, ONE_LINE),
                            lines->len > MAX_LARGE_FIGURES ? "heading" : "lead"),
                  "xalign", 1.0, NULL);
    add_cell (self->figures, 2, i, new_text (line->interval.text, MIN_NAME_CHARS), "muted");
  }
}

/* Returns the label of @text, or NULL if there is none. */
static GtkWidget *
add_detail (BdLibraryEntryView *self, const char *name, const char *text, const char *link)
{
  guint row = 0;

  if (text == NULL)
    return NULL;
  while (gtk_grid_get_child_at (self->details, 0, (int) row) != NULL)
    row++;
  g_object_set (add_cell (self->details, 0, row, new_text (name, ONE_LINE), "muted"), "valign",
                GTK_ALIGN_START, NULL);

  GtkLabel *label = add_cell (self->details, 1, row, new_text (NULL, MIN_TEXT_CHARS), NULL);
  g_object_set (label, "hexpand", TRUE, "valign", GTK_ALIGN_START, NULL);
  bd_label_cite (label, text, link);
  return GTK_WIDGET (label);
}

static void
show_details (BdLibraryEntryView *self, const BdLibraryEntry *entry)
{
  const BdSource *harms = &entry->harms_source;
  g_autofree char *complaints = g_strjoinv (", ", entry->complaints);

  clear_grid (self->details);
  add_detail (self, bd_field_label (&bd_field_setting), bd_entry_setting (entry), NULL);
  for (BdDetail detail = 0; detail < BD_N_DETAILS; detail++) {
    const char *text = entry->details[detail];
    GtkWidget *label =
        add_detail (self, bd_detail_label (detail), text, detail == BD_DETAIL_LINK ? text : NULL);

    if (label != NULL && detail == BD_DETAIL_CAVEAT)
      gtk_widget_add_css_class (label, "test");
  }
  add_detail (self, _ ("Source of harms"), harms->citation != NULL ? harms->citation : harms->link,
              harms->link);
  add_detail (self, _ ("Complaints"), *complaints != '\0' ? complaints : NULL, NULL);
}

static void
add_choice (BdLibraryEntryView *self, const char *text)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->choices));
  GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", new_text (text, MIN_TEXT_CHARS),
                                    "group", first, "active", first == NULL, NULL);

  g_object_set (gtk_check_button_get_child (GTK_CHECK_BUTTON (choice)), "margin-start", 4,
                "hexpand", TRUE, NULL);
  bd_set_accessible_name (choice, text);
  gtk_box_append (self->choices, choice);
}

void
bd_library_entry_view_show (BdLibraryEntryView *self, const BdLibraryEntry *entry)
{
  const BdCase *figures = entry->figures;

  if (entry == self->entry)
    return;
  g_clear_pointer (&self->entry, bd_library_entry_unref);
  self->entry = bd_library_entry_ref (entry);
  gtk_label_set_text (self->condition, figures->condition);
  gtk_label_set_text (self->name, bd_library_entry_test (entry) != NULL
                                      ? bd_library_entry_test (entry)->name
                                      : entry->title);
  show_figures (self, entry);
  show_details (self, entry);
  bd_box_resize (self->choices, 0, NULL, NULL);
  add_choice (self, _ ("My own estimate"));
  for (guint i = 0; i < figures->settings->len; i++) {
    g_autofree char *phrase = bd_study_prevalence_phrase (bd_case_setting (figures, i));

    add_choice (self, phrase);
  }
}

void
bd_library_entry_view_offer (BdLibraryEntryView *self, bool prevalences, bool condition)
{
  gtk_widget_set_visible (self->offer, prevalences && self->entry->kind == BD_ENTRY_TEST &&
                                           self->entry->figures->settings->len > 0);
  gtk_widget_set_visible (self->others, condition);
}

int
bd_library_entry_view_prevalence (BdLibraryEntryView *self)
{
  int index = BD_NO_PREVALENCE;

  if (!gtk_widget_get_visible (self->offer))
    return BD_NO_PREVALENCE;
  for (GtkWidget *choice = gtk_widget_get_first_child (GTK_WIDGET (self->choices)); choice != NULL;
       choice = gtk_widget_get_next_sibling (choice), index++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (choice)))
      return index;
  return BD_NO_PREVALENCE;
}

static void
bd_library_entry_view_finalize (GObject *object)
{
  g_clear_pointer (&BD_LIBRARY_ENTRY_VIEW (object)->entry, bd_library_entry_unref);
  G_OBJECT_CLASS (bd_library_entry_view_parent_class)->finalize (object);
}

static void
bd_library_entry_view_class_init (BdLibraryEntryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_library_entry_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-library-entry-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, condition);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, name);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, figures);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, details);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, offer);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, choices);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryEntryView, others);
}

static void
bd_library_entry_view_init (BdLibraryEntryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
