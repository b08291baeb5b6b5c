#include "ui/common/bd-number-entry.h"

#include "model/bd-enums.h"
#include "text/common/bd-numeral.h"
#include "text/common/bd-parse.h"
#include "ui/common/bd-focus.h"
#include "ui/common/bd-look.h"
#include "ui/common/bd-widgets.h"

enum {
  PROP_KIND = 1,
  LONGEST_NUMBER = 64
};

struct _BdNumberEntry {
  GtkEntry parent_instance;
  BdKind kind;
  double value;
  GError *error;
  bool typed;
  bool setting;
};

G_DEFINE_FINAL_TYPE (BdNumberEntry, bd_number_entry, GTK_TYPE_ENTRY)

static guint edited_signal;

static void
show_unit (BdNumberEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));

  bd_set_class (GTK_WIDGET (self), "percent",
                self->kind == BD_KIND_PROBABILITY && (*text == '\0' || bd_is_bare_number (text)));
}

static void
on_changed (BdNumberEntry *self)
{
  show_unit (self);
  if (self->setting)
    return;

  g_clear_error (&self->error);
  if (!bd_parse_number (gtk_editable_get_text (GTK_EDITABLE (self)), self->kind, BD_SYNTAX_WINDOW,
                        &self->value, &self->error))
    self->value = NAN;
  if (g_error_matches (self->error, BD_PARSE_ERROR, BD_PARSE_ERROR_EMPTY))
    g_clear_error (&self->error);
  self->typed = true;
  g_signal_emit (self, edited_signal, 0);
}

static void
on_activate (GtkWidget *self)
{
  if (!gtk_entry_get_activates_default (GTK_ENTRY (self)))
    bd_focus_next (self, BD_TYPE_NUMBER_ENTRY);
}

void
bd_number_entry_set_kind (BdNumberEntry *self, BdKind kind)
{
  self->kind = kind;
  show_unit (self);
}

double
bd_number_entry_get_value (BdNumberEntry *self)
{
  return self->value;
}

void
bd_number_entry_set_value (BdNumberEntry *self, double value)
{
  self->value = value;
  self->typed = false;
  g_clear_error (&self->error);
  self->setting = true;
  gtk_editable_set_text (GTK_EDITABLE (self), bd_editable_numeral (self->kind, value).text);
  self->setting = false;
}

const char *
bd_number_entry_get_error (BdNumberEntry *self)
{
  return self->error != NULL ? self->error->message : NULL;
}

const char *
bd_number_entry_get_typed (BdNumberEntry *self)
{
  return self->typed ? gtk_editable_get_text (GTK_EDITABLE (self)) : NULL;
}

/* The sign stands in the padding, outside the text, so that it is never in the way of typing. */
static void
bd_number_entry_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GTK_WIDGET_CLASS (bd_number_entry_parent_class)->snapshot (widget, snapshot);
  if (!gtk_widget_has_css_class (widget, "percent"))
    return;

  g_autoptr (GObject) layout = G_OBJECT (gtk_widget_create_pango_layout (widget, "%"));
  const BdColour muted = bd_colour (bd_look_theme (), BD_INK_MUTED);
  int height;

  pango_layout_get_pixel_size (PANGO_LAYOUT (layout), NULL, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &(graphene_point_t){ (float) gtk_widget_get_width (widget) + 2,
                           floorf ((float) (gtk_widget_get_height (widget) - height) / 2) });
  gtk_snapshot_append_layout (
      snapshot, PANGO_LAYOUT (layout),
      &(GdkRGBA){ (float) muted.red, (float) muted.green, (float) muted.blue, 1 });
  gtk_snapshot_restore (snapshot);
}

static void
bd_number_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  bd_number_entry_set_kind (BD_NUMBER_ENTRY (object), g_value_get_enum (value));
}

static void
bd_number_entry_finalize (GObject *object)
{
  g_clear_error (&BD_NUMBER_ENTRY (object)->error);
  G_OBJECT_CLASS (bd_number_entry_parent_class)->finalize (object);
}

static void
bd_number_entry_class_init (BdNumberEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bd_number_entry_set_property;
  object_class->finalize = bd_number_entry_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = bd_number_entry_snapshot;
  g_object_class_install_property (
      object_class, PROP_KIND,
      g_param_spec_enum ("kind", NULL, NULL, BD_TYPE_KIND, BD_KIND_PROBABILITY, G_PARAM_WRITABLE));
  edited_signal = g_signal_new ("edited", BD_TYPE_NUMBER_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
bd_number_entry_init (BdNumberEntry *self)
{
  self->value = NAN;
  g_object_set (self, "xalign", 1.0, "width-chars", 4, "max-width-chars", 11, "max-length",
                LONGEST_NUMBER, "enable-undo", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  bd_number_entry_set_kind (self, BD_KIND_PROBABILITY);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
}
