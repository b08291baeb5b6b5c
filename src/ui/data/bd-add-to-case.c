#include "ui/data/bd-add-to-case.h"

#include "model/data/bd-data-edits.h"
#include "text/case/bd-case-names.h"
#include "ui/common/bd-labels.h"

#include <glib/gi18n.h>

static const struct {
  const char *id;
  const char *label;
  const char *label_for_new;
  const char *news;
} takes[BD_N_TAKES] = {
  [BD_TAKE_PREVALENCE] = { "prevalence", N_ ("Use as Pre-Test Counts"),
                           N_ ("Start a New Case with These Pre-Test Counts"),
                           N_ ("The case “%s” now starts from these counts") },
  [BD_TAKE_GROUPS] = { "groups", N_ ("Use Groups as Settings"),
                       N_ ("Start a New Case with These Groups"),
                       N_ ("The groups are now the settings of the case “%s”") },
  [BD_TAKE_CUT] = { "cut", N_ ("Add as a Test"), N_ ("Start a New Case with This Test"),
                    N_ ("The test was added to the case “%s”") },
  [BD_TAKE_PAIR] = { "pair", N_ ("Add as Related Tests"), N_ ("Start a New Case with Both Tests"),
                     N_ ("Both tests are now in the case “%s”") },
  [BD_TAKE_LEVELS] = { "levels", N_ ("Add as a Test with Levels"),
                       N_ ("Start a New Case with These Levels"),
                       N_ ("The test was added to the case “%s”") },
};

struct _BdAddToCase {
  BdDataView parent_instance;
  GtkLabel *error_message;
  GtkLabel *target;
  GtkWidget *add;
  GtkLabel *add_label;
  GtkWidget *start;
  GtkLabel *start_label;
  BdTake what;
};

G_DEFINE_FINAL_TYPE (BdAddToCase, bd_add_to_case, BD_TYPE_DATA_VIEW)

/* Its cohort is NULL if there is nothing to take. */
static BdCut
subject_of (BdAddToCase *self)
{
  BdLocalData *data = bd_local_data_of (GTK_WIDGET (self));
  const BdDataState *state = bd_local_data_state (data);

  if (state->cohort == NULL || !bd_cohort_offers (state->cohort, self->what))
    return (BdCut){ NULL };
  return self->what == BD_TAKE_CUT ? bd_local_data_cut (data)
                                   : (BdCut){ state->cohort, .ratio = state->ratio };
}

static BdName
name_of_target (BdDocument *document)
{
  return bd_case_name (bd_document_case (document));
}

static bool
takes_tests (const BdAddToCase *self)
{
  return self->what != BD_TAKE_PREVALENCE && self->what != BD_TAKE_GROUPS;
}

static void
on_add (BdAddToCase *self)
{
  BdDocument *document = bd_document_of (GTK_WIDGET (self));
  const BdCut cut = subject_of (self);
  g_autoptr (GString) news = g_string_new (_ (takes[self->what].news));

  if (bd_take_brings_prevalence (bd_document_case (document), self->what))
    g_string_assign (news, _ ("Added to “%s”, with the prevalence as its pre-test probability"));
  bd_edit_take (document, self->what, &cut);
  g_string_replace (news, "%s", name_of_target (document).text, 1);
  bd_show_toast (GTK_WIDGET (self), news->str);
}

static void
on_start (BdAddToCase *self)
{
  const BdCut cut = subject_of (self);
  g_autoptr (BdCase) inputs = bd_case_from_data (self->what, &cut);

  g_signal_emit_by_name (bd_local_data_holder (GTK_WIDGET (self)), "case-chosen", inputs);
}

static void
suggest (BdAddToCase *self, bool suits_case)
{
  const bool suggests_new = takes_tests (self) && !suits_case;

  bd_set_class (self->add, "suggested-action", takes_tests (self) && suits_case);
  bd_set_class (self->start, "suggested-action", suggests_new);
  bd_set_class (self->start, "inviting", !suggests_new);
  gtk_button_set_has_frame (GTK_BUTTON (self->start), suggests_new);
  bd_label_show (self->start_label, suggests_new ? _ ("Start a New Case") : _ ("New Case Instead"));
}

static void
update (BdView *view, BdDocument *document)
{
  BdAddToCase *self = BD_ADD_TO_CASE (view);
  const BdCut cut = subject_of (self);

  gtk_widget_set_visible (GTK_WIDGET (self), cut.cohort != NULL);
  if (cut.cohort == NULL)
    return;

  const bool is_ready = !bd_data_state_of (GTK_WIDGET (self))->reading;
  const char *error_message = bd_take_error_message (bd_document_case (document), self->what, &cut);
  g_autoptr (BdCase) fresh = bd_case_from_data (self->what, &cut);
  g_autofree char *target = g_strdup_printf (bd_document_differential (document)->is_plain_case
                                                 ? _ ("In the case “%s”:")
                                                 : _ ("In the diagnosis “%s”:"),
                                             name_of_target (document).text);

  suggest (self, bd_case_suits_cohort (bd_document_case (document), cut.cohort));
  bd_label_show (self->error_message, error_message);
  bd_label_show (self->target, target);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->target), target);
  bd_set_accessible_description (self->add, target);
  gtk_widget_set_sensitive (self->add, is_ready && error_message == NULL);
  gtk_widget_set_sensitive (self->start, is_ready && fresh != NULL);
}

static void
bd_add_to_case_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  BdAddToCase *self = BD_ADD_TO_CASE (object);

  for (BdTake what = 0; what < BD_N_TAKES; what++)
    if (g_strcmp0 (g_value_get_string (value), takes[what].id) == 0)
      self->what = what;

  gtk_label_set_text (self->add_label, _ (takes[self->what].label));
  bd_set_accessible_name (self->add, _ (takes[self->what].label));
  bd_set_class (self->add, "inviting", self->what == BD_TAKE_PREVALENCE);
  gtk_button_set_has_frame (GTK_BUTTON (self->add), self->what != BD_TAKE_PREVALENCE);
  bd_set_accessible_name (self->start, _ (takes[self->what].label_for_new));

  g_autofree char *tip = g_strjoin (
      "\n", _ (takes[self->what].label_for_new),
      takes_tests (self) ? _ ("The prevalence becomes its pre-test probability.") : NULL, NULL);
  gtk_widget_set_tooltip_text (self->start, tip);
}

static void
bd_add_to_case_class_init (BdAddToCaseClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = bd_add_to_case_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("takes", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  BD_VIEW_CLASS (klass)->update = update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               BD_UI_RESOURCE ("data/bd-add-to-case.ui"));
  gtk_widget_class_bind_template_child (widget_class, BdAddToCase, error_message);
  gtk_widget_class_bind_template_child (widget_class, BdAddToCase, target);
  gtk_widget_class_bind_template_child (widget_class, BdAddToCase, add);
  gtk_widget_class_bind_template_child (widget_class, BdAddToCase, add_label);
  gtk_widget_class_bind_template_child (widget_class, BdAddToCase, start);
  gtk_widget_class_bind_template_child (widget_class, BdAddToCase, start_label);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
bd_add_to_case_init (BdAddToCase *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
