/* The list's model is a run of blank slots, and each widget shows the row at its position. So a key
 * changes the text of the widgets that are there, where a filter would make them all anew. */
#include "ui/library/bd-library-list.h"

#include "text/library/bd-library-text.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-widgets.h"
#include "ui/library/bd-library-row.h"

#include <glib/gi18n.h>

enum {
  ROWS_IN_A_PAGE = 8
};

struct _BdLibraryList {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkWidget *back;
  GtkLabel *place;
  GtkWidget *list;
  GtkLabel *more;
  GtkSingleSelection *selection;
  GtkStringList *slots;
  BdCatalog *catalog;
  GArray *rows; /* of BdLibraryRow */
  GPtrArray *ticked;
  bool busy;

  /* The page is the last of these that is set, or else the search. */
  bool shows_own;
  char *complaint;
  char *condition;
  char *reached_by; /* the complaint whose entries come first in the condition */
};

G_DEFINE_FINAL_TYPE (BdLibraryList, bd_library_list, GTK_TYPE_BOX)

static const BdLibraryRow *
row_at (BdLibraryList *self, guint position)
{
  return self->rows != NULL && position < self->rows->len
             ? &g_array_index (self->rows, BdLibraryRow, position)
             : NULL;
}

const BdLibraryRow *
bd_library_list_row (BdLibraryList *self)
{
  return row_at (self, gtk_single_selection_get_selected (self->selection));
}

const BdLibraryEntry *
bd_library_list_selected (BdLibraryList *self)
{
  return bd_library_list_row (self) != NULL ? bd_library_list_row (self)->entry : NULL;
}

const GPtrArray *
bd_library_list_ticked (BdLibraryList *self)
{
  return self->condition != NULL ? self->ticked : NULL;
}

/* Selects the match that is nearest to @position, if there is any. */
static void
select_near (BdLibraryList *self, int position)
{
  const int count = (int) g_list_model_get_n_items (G_LIST_MODEL (self->selection));

  if (count == 0)
    return;
  position = CLAMP (position, 0, count - 1);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
  gtk_single_selection_set_selected (self->selection, (guint) position);
}

static void
on_selected (BdLibraryList *self)
{
  if (!self->busy)
    g_signal_emit_by_name (self, "selected");
}

static GArray *
make_rows (BdLibraryList *self, guint *left_out)
{
  if (self->condition != NULL)
    return bd_catalog_condition (self->catalog, self->condition, self->reached_by);
  if (self->complaint != NULL)
    return bd_catalog_complaint (self->catalog, self->complaint);
  if (self->shows_own)
    return bd_catalog_own (self->catalog);
  return bd_catalog_search (self->catalog, gtk_editable_get_text (self->search), left_out);
}

static void
resize_slots (BdLibraryList *self)
{
  const guint had = g_list_model_get_n_items (G_LIST_MODEL (self->slots));
  const guint kept = MIN (had, self->rows->len);
  g_autofree const char **blanks = g_new0 (const char *, self->rows->len - kept + 1);

  for (guint i = kept; i < self->rows->len; i++)
    blanks[i - kept] = "";
  gtk_string_list_splice (self->slots, kept, had - kept, blanks);
}

/* The position of the entry with this id, or of the other row with this name; -1 if none. */
static int
find_row (BdLibraryList *self, const char *key)
{
  for (guint i = 0; i < self->rows->len; i++) {
    const BdLibraryRow *row = row_at (self, i);

    if (g_strcmp0 (row->entry != NULL ? row->entry->id : row->name, key) == 0)
      return (int) i;
  }
  return -1;
}

/* Selects the row of @key, or else the first. */
static void
show_page (BdLibraryList *self, const char *key)
{
  const char *place = self->condition != NULL   ? self->condition
                      : self->complaint != NULL ? self->complaint
                      : self->shows_own         ? _ ("My Library")
                                                : NULL;
  guint left_out = 0;

  g_clear_pointer (&self->rows, g_array_unref);
  self->rows = make_rows (self, &left_out);

  g_autofree char *more = left_out > 0 ? bd_more_matches_sentence (left_out) : NULL;
  bd_label_show (self->more, more);
  bd_label_show (self->place, place);
  gtk_widget_set_visible (self->back, place != NULL);
  self->busy = true;
  resize_slots (self);
  g_signal_emit_by_name (self, "rows-changed");
  select_near (self, find_row (self, key));
  self->busy = false;
  on_selected (self);
}

static void
leave_pages (BdLibraryList *self)
{
  self->shows_own = false;
  g_clear_pointer (&self->complaint, g_free);
  g_clear_pointer (&self->condition, g_free);
}

static void
on_search (BdLibraryList *self)
{
  leave_pages (self);
  show_page (self, NULL);
}

static void
go_back (BdLibraryList *self)
{
  char **page = self->condition != NULL ? &self->condition : &self->complaint;
  g_autofree char *left = g_steal_pointer (page);

  self->shows_own = self->shows_own && left != NULL;
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  show_page (self, left);
}

void
bd_library_list_show_own (BdLibraryList *self)
{
  leave_pages (self);
  self->shows_own = true;
  show_page (self, NULL);
}

void
bd_library_list_show_complaint (BdLibraryList *self, const char *complaint)
{
  leave_pages (self);
  self->complaint = g_strdup (complaint);
  show_page (self, NULL);
}

void
bd_library_list_show_condition (BdLibraryList *self, const BdLibraryEntry *entry, BdEntryKind kind)
{
  leave_pages (self);
  self->condition = g_strdup (bd_library_entry_condition (entry));
  show_page (self, NULL);
  for (guint i = 0; i < self->rows->len; i++)
    if (row_at (self, i)->entry->kind >= kind) {
      select_near (self, (int) i);
      break;
    }
}

void
bd_library_list_open (BdLibraryList *self)
{
  const BdLibraryRow row = *bd_library_list_row (self);

  if (row.kind == BD_ROW_OWN) {
    self->shows_own = true;
  } else if (row.kind == BD_ROW_COMPLAINT) {
    self->complaint = g_strdup (row.name);
  } else if (self->condition == NULL) {
    self->condition =
        g_strdup (row.entry != NULL ? bd_library_entry_condition (row.entry) : row.name);
    g_free (self->reached_by);
    self->reached_by = g_strdup (row.complaint);
    g_ptr_array_set_size (self->ticked, 0);
  }
  show_page (self, row.entry != NULL ? row.entry->id : NULL);
}

static int
by_kind (gconstpointer a, gconstpointer b)
{
  return (int) (*(const BdLibraryEntry *const *) a)->kind -
         (int) (*(const BdLibraryEntry *const *) b)->kind;
}

/* A case has one pre-test probability, which a score also gives, and decides on one treatment. */
static bool
are_rivals (const BdLibraryEntry *a, const BdLibraryEntry *b)
{
  return a->kind != BD_ENTRY_TEST && MAX (a->kind, BD_ENTRY_SCORE) == MAX (b->kind, BD_ENTRY_SCORE);
}

static void
toggle (BdLibraryList *self, const BdLibraryEntry *entry)
{
  if (!g_ptr_array_remove (self->ticked, (gpointer) entry)) {
    for (guint i = self->ticked->len; i-- > 0;)
      if (are_rivals (entry, self->ticked->pdata[i]))
        g_ptr_array_remove_index (self->ticked, i);
    g_ptr_array_add (self->ticked, (gpointer) entry);
    g_ptr_array_sort (self->ticked, by_kind);
  }
  g_signal_emit_by_name (self, "rows-changed");
  on_selected (self);
}

bool
bd_library_list_offer_pretests (BdLibraryList *self)
{
  const BdLibraryEntry *entry = bd_library_list_selected (self);

  if (!bd_catalog_has_pretest (self->catalog, bd_library_entry_condition (entry)))
    return false;
  bd_library_list_open (self);
  if (self->ticked->len == 0)
    toggle (self, entry);
  select_near (self, 0);
  return true;
}

static void
confirm (BdLibraryList *self)
{
  const BdLibraryRow *row = bd_library_list_row (self);

  if (row == NULL)
    return;
  if (row->entry == NULL)
    bd_library_list_open (self);
  else if (self->condition != NULL)
    toggle (self, row->entry);
  else
    g_signal_emit_by_name (self, "confirmed");
}

static int
steps_for_key (guint key)
{
  switch (key) {
  case GDK_KEY_Down:
    return 1;
  case GDK_KEY_Up:
    return -1;
  case GDK_KEY_Page_Down:
    return ROWS_IN_A_PAGE;
  case GDK_KEY_Page_Up:
    return -ROWS_IN_A_PAGE;
  default:
    return 0;
  }
}

/* The arrows, and Space for a tick box, work from the search field too, which keeps the cursor. */
static gboolean
on_key (BdLibraryList *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Left && (modifiers & GDK_ALT_MASK) != 0)
    go_back (self);
  else if (key == GDK_KEY_space && self->condition != NULL && !gtk_widget_has_focus (self->back))
    confirm (self);
  else if (steps_for_key (key) != 0)
    select_near (self,
                 (int) gtk_single_selection_get_selected (self->selection) + steps_for_key (key));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_stop (BdLibraryList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

/* Only the selected row takes the focus, so that Tab passes the list in one step. */
static void
move_focus (GtkListItem *row)
{
  if (gtk_list_item_get_item (row) == NULL)
    return;

  GtkWidget *widget = gtk_widget_get_parent (gtk_list_item_get_child (row));
  GtkWidget *list = gtk_widget_get_parent (widget);

  gtk_widget_set_can_focus (widget, gtk_list_item_get_selected (row));
  if (list != NULL && gtk_widget_get_focus_child (list) != NULL && gtk_list_item_get_selected (row))
    gtk_widget_grab_focus (widget);
}

/* GTK 4.8 has no section headers, so the first row of a section carries its heading. */
static void
bind_row (BdLibraryList *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position (item);
  const BdLibraryRow *row = row_at (self, position);
  const BdLibraryRow *above = row_at (self, position - 1);

  if (row == NULL || gtk_list_item_get_item (item) == NULL)
    return;
  bd_library_row_view_show (BD_LIBRARY_ROW_VIEW (gtk_list_item_get_child (item)), row,
                            above == NULL || above->heading != row->heading,
                            self->condition == NULL                             ? BD_NO_TICK_BOX
                            : g_ptr_array_find (self->ticked, row->entry, NULL) ? BD_TICKED
                                                                                : BD_UNTICKED);
  move_focus (item);
}

static void
on_chosen (GtkWidget *view, GtkListItem *item)
{
  BdLibraryList *self = BD_LIBRARY_LIST (gtk_widget_get_ancestor (view, BD_TYPE_LIBRARY_LIST));

  gtk_single_selection_set_selected (self->selection, gtk_list_item_get_position (item));
  confirm (self);
}

static void
set_up_row (BdLibraryList *self, GtkListItem *item)
{
  GtkWidget *view = g_object_new (BD_TYPE_LIBRARY_ROW_VIEW, NULL);

  gtk_list_item_set_child (item, view);
  g_signal_connect_object (view, "chosen", G_CALLBACK (on_chosen), item, 0);
  g_signal_connect (item, "notify::selected", G_CALLBACK (move_focus), NULL);
  g_signal_connect_object (self, "rows-changed", G_CALLBACK (bind_row), item, 0);
}

void
bd_library_list_set_entries (BdLibraryList *self, GPtrArray *entries,
                             const BdLibraryEntry *preferred)
{
  g_autoptr (BdCatalog) old = g_steal_pointer (&self->catalog);
  const BdLibraryEntry *selected = bd_library_list_selected (self);
  const BdLibraryEntry *kept = bd_library_find (entries, selected != NULL ? selected->id : NULL);

  self->catalog = bd_catalog_new (entries);
  if (preferred != NULL)
    bd_catalog_prefer (self->catalog, preferred);
  for (guint i = self->ticked->len; i-- > 0;) {
    const BdLibraryEntry *was = self->ticked->pdata[i];
    const BdLibraryEntry *now = bd_library_find (entries, was->id);

    self->ticked->pdata[i] = (gpointer) now;
    if (now == NULL || !g_str_equal (now->figures->condition, was->figures->condition))
      g_ptr_array_remove_index (self->ticked, i);
  }
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  show_page (self, kept != NULL ? kept->id : NULL);
  /* An edit may have taken the entry off this page. */
  if (kept != NULL && bd_library_list_selected (self) != kept) {
    bd_library_list_show_own (self);
    select_near (self, find_row (self, kept->id));
  }
}

static void
bd_library_list_finalize (GObject *object)
{
  BdLibraryList *self = BD_LIBRARY_LIST (object);

  leave_pages (self);
  g_free (self->reached_by);
  g_ptr_array_unref (self->ticked);
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->catalog, bd_catalog_free);
  G_OBJECT_CLASS (bd_library_list_parent_class)->finalize (object);
}

static gboolean
bd_library_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BD_LIBRARY_LIST (widget)->search));
}

static void
bd_library_list_class_init (BdLibraryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bd_library_list_finalize;
  widget_class->grab_focus = bd_library_list_grab_focus;
  g_signal_new ("selected", BD_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("confirmed", BD_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("rows-changed", BD_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("library/bd-library-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, search);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, list);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, selection);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, slots);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, back);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, place);
  gtk_widget_class_bind_template_child (widget_class, BdLibraryList, more);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
bd_library_list_init (BdLibraryList *self)
{
  self->ticked = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
