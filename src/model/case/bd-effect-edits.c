#include "model/case/bd-effect-edits.h"

#include "model/case/bd-edits.h"

const BdCost *
bd_selected_effects (BdDocument *document)
{
  const BdCost *cost = bd_selected_cost (document);

  return cost != NULL && bd_cost_has_effects (cost) ? cost : NULL;
}

void
bd_edit_use_effects (BdDocument *document)
{
  if (bd_selected_effects (document) != NULL)
    return;

  BdCase *edited = bd_document_copy (document);
  bd_case_set_form (edited, BD_OWNER_COST, bd_selected_item (document, BD_OWNER_COST),
                    &bd_cost_form_effects.parent);
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_add_effect (BdDocument *document, BdEffectSide side)
{
  BdCase *edited = bd_document_copy (document);
  BdCost *cost = bd_selected_cost_in (document, edited);

  bd_cost_add_effect (cost, side);
  bd_source_mark_adapted (&cost->source);
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_remove_effect (BdDocument *document, guint index)
{
  BdCase *edited = bd_document_copy (document);

  bd_cost_remove_effect (bd_selected_cost_in (document, edited), index);
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_effect_measure (BdDocument *document, guint index, BdEffectMeasure measure)
{
  BdCase *edited = bd_document_copy (document);

  bd_effect_set_measure (bd_cost_edit_effect (bd_selected_cost_in (document, edited), index),
                         measure);
  bd_document_commit (document, edited, NULL);
}

void
bd_edit_weight_range (BdDocument *document, guint index, bool is_range)
{
  BdCase *edited = bd_document_copy (document);
  BdEffect *effect = bd_cost_edit_effect (bd_selected_cost_in (document, edited), index);
  const BdRange weight = bd_effect_weight (effect);

  if (weight.low == weight.high)
    bd_effect_set_weight (effect, weight);
  effect->has_weight_range = is_range;
  bd_document_commit (document, edited, NULL);
}
