#include "ui/teaching/bd-slide-export.h"

#include "store/library/bd-library-review.h"
#include "text/teaching/bd-lesson-text.h"
#include "ui/case/export/bd-exporter.h"
#include "ui/common/bd-dialogs.h"

#include <glib/gi18n.h>

#define DECK_KEY "bd-deck-to-export"

BdDeck *
bd_deck_of_document (BdDocument *document)
{
  return bd_deck_new_for_case (
      bd_document_differential (document),
      bd_document_shows_overview (document) ? -1 : (int) bd_document_diagnosis (document),
      bd_library_review);
}

static void
on_shape_chosen (GtkWidget *parent, guint choice)
{
  BdDeck *deck = g_object_steal_data (G_OBJECT (parent), DECK_KEY);
  const bool follows_document = deck == NULL;

  if (follows_document && bd_revision_of (parent) == 0) {
    bd_alert (parent, _ ("Nothing Was Exported"),
              _ ("The case changed in the meantime. Check the form, and export again."));
    return;
  }
  if (follows_document)
    deck = bd_deck_of_document (bd_document_of (parent));

  const BdLesson *lesson = bd_deck_lesson (deck);
  const BdName subject = bd_is_blank (lesson->title) && lesson->parts->len > 0
                             ? bd_lesson_part_name (bd_lesson_part (lesson, 0))
                             : bd_lesson_name (lesson);
  g_autofree char *name = g_strdup_printf (_ ("%s slides"), subject.text);

  bd_exporter_save_pages (
      parent,
      (BdExportRequest){ _ ("Save Slides"), name, follows_document ? bd_revision_of : NULL },
      bd_deck_pages (deck, choice == 0 ? BD_ASPECT_4_3 : BD_ASPECT_16_9),
      (GDestroyNotify) bd_deck_free);
}

void
bd_export_slides (GtkWidget *parent, BdDeck *deck)
{
  g_object_set_data_full (G_OBJECT (parent), DECK_KEY, deck,
                          deck != NULL ? (GDestroyNotify) bd_deck_free : NULL);
  bd_ask (parent, _ ("Save Slides"), _ ("What shape is the screen?"),
          (const BdChoice[]){
              { _ ("_Standard (4:3)") }, { _ ("_Wide (16:9)"), ADW_RESPONSE_SUGGESTED }, { NULL } },
          on_shape_chosen);
}
