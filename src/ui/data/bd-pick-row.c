#include "ui/data/bd-pick-row.h"

#include "text/common/bd-names.h"
#include "ui/common/bd-menus.h"
#include "ui/common/bd-widgets.h"
#include "ui/data/bd-data-view.h"

enum {
  PROP_TITLE = 1,
  LONGEST_WITHOUT_SEARCH = 20
};

struct _BdPickRow {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkDropDown *list;
  GPtrArray *values; /* one for each line of the list, with NULL for none */
  GStrv lines;
  bool setting;
};

G_DEFINE_FINAL_TYPE (BdPickRow, bd_pick_row, GTK_TYPE_BOX)

static guint picked_signal;

void
bd_pick_row_offer (BdPickRow *self, const char *none, const char *const *values, const char *chosen)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint selected = 0;

  g_ptr_array_set_size (self->values, 0);
  if (none != NULL) {
    g_ptr_array_add (self->values, NULL);
    g_strv_builder_add (builder, none);
  }
  for (; values != NULL && *values != NULL; values++) {
    if (**values == '\0')
      continue;
    if (g_strcmp0 (*values, chosen) == 0)
      selected = self->values->len;
    g_ptr_array_add (self->values, g_strdup (*values));
    g_strv_builder_add (builder, bd_name (*values, "").text);
  }

  g_auto (GStrv) lines = g_strv_builder_end (builder);
  self->setting = true;
  /* The list stays if it can, since the user may be in the middle of it. */
  if (self->lines == NULL ||
      !g_strv_equal ((const char *const *) lines, (const char *const *) self->lines)) {
    g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) lines);

    gtk_drop_down_set_model (self->list, G_LIST_MODEL (model));
    gtk_drop_down_set_enable_search (self->list, self->values->len > LONGEST_WITHOUT_SEARCH);
    g_strfreev (self->lines);
    self->lines = g_steal_pointer (&lines);
  }
  gtk_drop_down_set_selected (self->list, selected);
  self->setting = false;
}

const char *
bd_pick_row_get (BdPickRow *self)
{
  const guint selected = gtk_drop_down_get_selected (self->list);

  return selected < self->values->len ? self->values->pdata[selected] : NULL;
}

void
bd_pick_row_set_next_step (BdPickRow *self, bool is_next)
{
  bd_set_class (GTK_WIDGET (self->list), BD_NEXT_STEP_CLASS, is_next);
}

static void
on_selected (BdPickRow *self)
{
  if (!self->setting && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    g_signal_emit (self, picked_signal, 0);
}

static void
bd_pick_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  BdPickRow *self = BD_PICK_ROW (object);

  gtk_label_set_text (self->title, g_value_get_string (value));
  bd_drop_down_prepare (self->list, g_value_get_string (value));
}

static void
bd_pick_row_finalize (GObject *object)
{
  g_ptr_array_unref (BD_PICK_ROW (object)->values);
  g_strfreev (BD_PICK_ROW (object)->lines);
  G_OBJECT_CLASS (bd_pick_row_parent_class)->finalize (object);
}

static void
bd_pick_row_class_init (BdPickRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = bd_pick_row_set_property;
  object_class->finalize = bd_pick_row_finalize;
  g_object_class_install_property (
      object_class, PROP_TITLE, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  picked_signal = g_signal_new ("picked", BD_TYPE_PICK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-pick-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdPickRow, title);
  gtk_widget_class_bind_template_child (widget_class, BdPickRow, list);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
bd_pick_row_init (BdPickRow *self)
{
  self->values = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
