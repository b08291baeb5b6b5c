#include "ui/case/form/bd-item-list.h"

#include "model/bd-enums.h"
#include "model/case/bd-edits.h"
#include "text/case/bd-case-names.h"
#include "text/case/bd-form-text.h"
#include "text/common/bd-numeral.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-labels.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"

#include <glib/gi18n.h>

enum {
  PROP_LIST = 1
};

typedef struct {
  GtkWidget *button;
  GtkLabel *name;
  GtkLabel *summary;
  GtkImage *arrow;
} Line;

struct _BdItemList {
  BdView parent_instance;
  BdList list;
  GtkWidget *editor;
  GArray *lines; /* of Line */
};

G_DEFINE_FINAL_TYPE (BdItemList, bd_item_list, BD_TYPE_VIEW)

static void
select_item (GtkWidget *widget, const char *action, GVariant *index)
{
  bd_document_select (bd_document_of (widget), BD_ITEM_LIST (widget)->list,
                      g_variant_get_uint32 (index));
}

static void
move_item (GtkWidget *widget, const char *action, GVariant *unused)
{
  bd_edit_move (bd_document_of (widget), BD_ITEM_LIST (widget)->list,
                g_str_equal (action, "item.raise") ? -1 : 1);
}

static void
remove_item (GtkWidget *widget, const char *action, GVariant *unused)
{
  BdDocument *document = bd_document_of (widget);
  const BdList list = BD_ITEM_LIST (widget)->list;

  bd_edit_remove (document, list, bd_document_selected (document, list));
}

static GtkLabel *
append_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_line (BdItemList *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  Line line = { g_object_new (GTK_TYPE_BUTTON, "child", content, "action-target",
                              g_variant_new_uint32 (self->lines->len), "action-name", "item.select",
                              NULL) };

  line.name = append_label (box, "heading");
  line.summary = append_label (box, "note");
  line.arrow = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  gtk_box_append (GTK_BOX (content), box);
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (line.arrow));
  gtk_widget_add_css_class (line.button, "summary");
  gtk_box_append (GTK_BOX (self), line.button);
  g_array_append_val (self->lines, line);
}

static bool
has_error (const BdItemList *self, BdDocument *document, guint index)
{
  const BdInputError invalid = bd_document_input_error (document);

  return invalid.kind != BD_INPUT_VALID && bd_address_is_in (invalid.at, self->list, index);
}

static bool
is_unfinished (BdDocument *document)
{
  return bd_document_input_error (document).kind == BD_INPUT_MISSING;
}

static char *
summarize (const BdItemList *self, BdDocument *document, guint index)
{
  if (has_error (self, document, index))
    return g_strdup (is_unfinished (document) ? _ ("to be filled in") : _ ("needs your attention"));
  if (self->list == BD_LIST_SETTINGS)
    return g_strdup (
        bd_percent_given (bd_case_setting (bd_document_case (document), index)->pretest).text);
  if (!bd_document_is_valid (document))
    return g_strdup ("…");
  return (self->list == BD_LIST_TESTS ? bd_step_summary : bd_weighing_summary) (
      bd_document_assessment (document), index);
}

static void
show_line (const BdItemList *self, BdDocument *document, guint index)
{
  static BdName (*const namers[]) (const BdCase *,
                                   guint) = { [BD_LIST_TESTS] = bd_test_name,
                                              [BD_LIST_COSTS] = bd_cost_name,
                                              [BD_LIST_SETTINGS] = bd_setting_name };
  const Line *line = &g_array_index (self->lines, Line, index);
  const bool selected = index == bd_document_selected (document, self->list);
  g_autofree char *name = g_strdup_printf (
      "%u  %s", index + 1, namers[self->list](bd_document_case (document), index).text);
  g_autofree char *summary = summarize (self, document, index);

  bd_label_show (line->name, name);
  bd_label_show (line->summary, summary);
  bd_set_class (GTK_WIDGET (line->summary), "error",
                has_error (self, document, index) && !is_unfinished (document));
  if (gtk_image_get_icon_name (line->arrow) == NULL ||
      selected == gtk_widget_has_css_class (line->button, "flat"))
    gtk_image_set_from_icon_name (line->arrow, selected ? "pan-down-symbolic" : "pan-end-symbolic");
  bd_set_class (line->button, "flat", !selected);
  bd_set_accessible_name (line->button, name);
  bd_set_accessible_description (line->button, summary);
  gtk_accessible_update_state (GTK_ACCESSIBLE (line->button), GTK_ACCESSIBLE_STATE_EXPANDED,
                               selected, -1);
  if (selected)
    gtk_box_reorder_child_after (GTK_BOX (self), self->editor, line->button);
}

static void
update (BdView *view, BdDocument *document)
{
  BdItemList *self = BD_ITEM_LIST (view);
  GtkWidget *widget = GTK_WIDGET (view);
  const guint count = bd_case_count (bd_document_case (document), self->list);
  const guint selected = bd_document_selected (document, self->list);
  const guint lines = count > 1 ? count : 0;

  if (self->editor == NULL)
    self->editor = gtk_widget_get_first_child (widget);
  while (self->lines->len < lines)
    add_line (self);
  for (; self->lines->len > lines; g_array_set_size (self->lines, self->lines->len - 1))
    gtk_box_remove (GTK_BOX (self), g_array_index (self->lines, Line, self->lines->len - 1).button);
  for (guint i = 0; i < lines; i++)
    show_line (self, document, i);

  bd_set_visible_dropping_focus (widget, count > 0 || self->list == BD_LIST_COSTS);
  gtk_widget_action_set_enabled (widget, "item.raise", selected > 0);
  gtk_widget_action_set_enabled (widget, "item.lower", selected + 1 < count);
  gtk_widget_action_set_enabled (widget, "item.remove", count > 0);
}

static void
bd_item_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  BD_ITEM_LIST (object)->list = g_value_get_enum (value);
}

static void
bd_item_list_finalize (GObject *object)
{
  g_array_unref (BD_ITEM_LIST (object)->lines);
  G_OBJECT_CLASS (bd_item_list_parent_class)->finalize (object);
}

void
bd_set_item_menu (GtkMenuButton *button, GMenu *own)
{
  g_autoptr (GMenu) menu = own != NULL ? g_object_ref (own) : g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (section, _ ("Move _Up"), "item.raise");
  g_menu_append (section, _ ("Move _Down"), "item.lower");
  g_menu_append (section, _ ("_Remove"), "item.remove");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  bd_menu_button_set_menu (button, G_MENU_MODEL (menu));
}

static void
bd_item_list_class_init (BdItemListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = bd_item_list_set_property;
  object_class->finalize = bd_item_list_finalize;
  BD_VIEW_CLASS (klass)->update = update;
  g_object_class_install_property (object_class, PROP_LIST,
                                   g_param_spec_enum ("list", NULL, NULL, BD_TYPE_LIST,
                                                      BD_LIST_TESTS,
                                                      G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
  gtk_widget_class_install_action (widget_class, "item.select", "u", select_item);
  gtk_widget_class_install_action (widget_class, "item.raise", NULL, move_item);
  gtk_widget_class_install_action (widget_class, "item.lower", NULL, move_item);
  gtk_widget_class_install_action (widget_class, "item.remove", NULL, remove_item);
}

static void
bd_item_list_init (BdItemList *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}
