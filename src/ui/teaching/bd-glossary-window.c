#include "ui/teaching/bd-glossary-window.h"

#include "store/library/bd-library-words.h"
#include "text/teaching/bd-glossary.h"
#include "ui/case/bd-view.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"

struct _BdGlossaryWindow {
  AdwWindow parent_instance;
  GtkSearchEntry *search;
  GtkLabel *source;
  GtkListBox *list;
  GtkWidget *nothing;
  GtkWidget *rows[BD_N_TERMS];
  GtkLabel *examples[BD_N_TERMS];
  GSignalGroup *case_page; /* its target gives the examples */
};

G_DEFINE_FINAL_TYPE (BdGlossaryWindow, bd_glossary_window, ADW_TYPE_WINDOW)

static void
update (BdGlossaryWindow *self)
{
  g_autoptr (GtkWidget) page = g_signal_group_dup_target (self->case_page);
  BdDocument *document =
      page != NULL && gtk_widget_get_mapped (page) ? bd_document_of (page) : NULL;
  const bool has_examples = document != NULL && bd_document_is_valid (document);
  g_autofree char *source =
      has_examples ? bd_term_examples_source (bd_document_case (document)) : NULL;

  bd_label_show (self->source, source);
  for (BdTerm term = 0; term < BD_N_TERMS; term++) {
    g_autofree char *example =
        has_examples ? bd_term_example (term, bd_document_assessment (document),
                                        bd_document_selected (document, BD_LIST_TESTS),
                                        bd_document_selected (document, BD_LIST_COSTS))
                     : NULL;
    g_autofree char *description = g_strjoin (" ", bd_term_definition (term), example, NULL);

    bd_label_emphasize (self->examples[term], example);
    bd_set_accessible_description (self->rows[term], description);
  }
}

/* Letter for letter, so that "r*" and "LR+" find themselves. */
static bool
is_named (BdTerm term, const char *query)
{
  g_autofree char *name = g_utf8_casefold (bd_term_name (term), -1);
  g_autofree char *wanted = g_strstrip (g_utf8_casefold (query, -1));

  return strstr (name, wanted) != NULL;
}

static bool
is_mentioned (BdTerm term, const char *query)
{
  g_autoptr (GString) index = g_string_new (NULL);
  g_autofree char *words = bd_words_fold (query);

  bd_words_index (index, bd_term_name (term));
  bd_words_index (index, bd_term_definition (term));
  return bd_words_match (index->str, words);
}

static bool
show_only (BdGlossaryWindow *self, bool (*matches) (BdTerm term, const char *query))
{
  bool any = false;

  for (BdTerm term = 0; term < BD_N_TERMS; term++) {
    const bool shown = matches (term, gtk_editable_get_text (GTK_EDITABLE (self->search)));

    gtk_widget_set_visible (self->rows[term], shown);
    any = any || shown;
  }
  return any;
}

static void
on_search (BdGlossaryWindow *self)
{
  const bool found = show_only (self, is_named) || show_only (self, is_mentioned);

  gtk_widget_set_visible (GTK_WIDGET (self->list), found);
  gtk_widget_set_visible (self->nothing, !found);
}

static GtkLabel *
append_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_row (BdGlossaryWindow *self, BdTerm term)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_widget_add_css_class (box, "padded");
  append_label (box, bd_term_name (term), "heading");
  append_label (box, bd_term_definition (term), "body");
  self->examples[term] = append_label (box, "", "example");
  self->rows[term] = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  bd_set_accessible_name (self->rows[term], bd_term_name (term));
  gtk_list_box_append (self->list, self->rows[term]);
}

/* The window closes, since it would stay in front of the course. */
static void
on_course (BdGlossaryWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                              "win.course", NULL);
  gtk_window_close (GTK_WINDOW (self));
}

BdGlossaryWindow *
bd_glossary_window_show (GtkWindow *parent, GtkWidget *case_page)
{
  BdGlossaryWindow *self = bd_find_transient (parent, BD_TYPE_GLOSSARY_WINDOW);

  if (self == NULL) {
    self = g_object_new (BD_TYPE_GLOSSARY_WINDOW, "transient-for", parent, NULL);
    g_signal_connect_object (bd_document_of (GTK_WIDGET (parent)), "changed", G_CALLBACK (update),
                             self, G_CONNECT_SWAPPED);
  }
  g_signal_group_set_target (self->case_page, case_page);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
bd_glossary_window_show_level (GtkWindow *parent, guint level)
{
  static const BdTerm terms[] = { BD_TERM_PPV,   BD_TERM_NPV,      BD_TERM_LR_POSITIVE,
                                  BD_TERM_BAYES, BD_TERM_BOUNDARY, BD_TERM_TEST_ZONE };

  GtkEditable *search = GTK_EDITABLE (bd_glossary_window_show (parent, NULL)->search);

  gtk_editable_set_text (search,
                         level - 1 < G_N_ELEMENTS (terms) ? bd_term_name (terms[level - 1]) : "");
  /* Typing then looks up another. */
  gtk_editable_select_region (search, 0, -1);
}

static void
bd_glossary_window_dispose (GObject *object)
{
  G_OBJECT_CLASS (bd_glossary_window_parent_class)->dispose (object);
  g_clear_object (&BD_GLOSSARY_WINDOW (object)->case_page);
}

static void
bd_glossary_window_class_init (BdGlossaryWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bd_glossary_window_dispose;
  bd_bind_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("teaching/bd-glossary-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdGlossaryWindow, search);
  gtk_widget_class_bind_template_child (widget_class, BdGlossaryWindow, source);
  gtk_widget_class_bind_template_child (widget_class, BdGlossaryWindow, list);
  gtk_widget_class_bind_template_child (widget_class, BdGlossaryWindow, nothing);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_course);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
bd_glossary_window_init (BdGlossaryWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->case_page = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->case_page, "map", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->case_page, "unmap", G_CALLBACK (update), self);
  for (BdTerm term = 0; term < BD_N_TERMS; term++)
    add_row (self, term);
}
