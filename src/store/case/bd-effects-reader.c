#include "store/case/bd-effects-reader.h"

static BdEffectMeasure
choose_measure (BdReader *reader, const BdPlace *place, BdEffectSide side)
{
  BdEffectMeasure chosen = BD_EFFECT_NUMBER_NEEDED;
  guint count = 0;

  for (BdEffectMeasure measure = 0; measure < BD_N_EFFECT_MEASURES; measure++) {
    if (bd_place_has (place, bd_measure_field (measure, side)->key)) {
      chosen = measure;
      count++;
    }
  }
  if (count != 1) {
    g_autoptr (GString) choices = g_string_new (NULL);

    for (BdEffectMeasure measure = 0; measure < BD_N_EFFECT_MEASURES; measure++)
      g_string_append_printf (choices, "%s%s",
                              measure != BD_EFFECT_NUMBER_NEEDED ? ", risk_without + " : "",
                              bd_measure_field (measure, side)->key);
    bd_reader_fail_choice (reader, place, choices->str, count > 1);
  }
  return chosen;
}

static void
read_effect (BdReader *reader, BdPlace *place, BdEffectSide side)
{
  BdCost *cost = bd_case_edit_cost (reader->result, place->item);
  BdEffect *effect = bd_cost_add_effect (cost, side);

  place->level = cost->effects->len - 1;
  effect->outcome = bd_reader_take_text (reader, place, bd_field_outcome.key);
  effect->measure = choose_measure (reader, place, side);
  effect->has_weight_range = json_is_array (json_object_get (place->object, bd_field_weight.key));

  const BdEffectFields own = bd_effect_fields (effect);
  for (const BdField *const *field = own.fields; *field != NULL; field++)
    bd_reader_read_field (reader, place, *field);
  effect->unknown = bd_reader_keep_unknown (reader, place, NULL);
}

static void
read_benefit (BdReader *reader, BdPlace *place, guint index)
{
  read_effect (reader, place, BD_BENEFIT);
}

static void
read_harm (BdReader *reader, BdPlace *place, guint index)
{
  read_effect (reader, place, BD_HARM);
}

void
bd_reader_read_effects (BdReader *reader, const BdPlace *place, json_t *nested)
{
  bd_reader_read_list (reader, place, bd_side_key (BD_BENEFIT), BD_MAX_EFFECTS, read_benefit);
  bd_reader_read_list (reader, place, bd_side_key (BD_HARM), BD_MAX_EFFECTS, read_harm);
  bd_reader_read_source (reader, place, "effects_source",
                         &bd_case_edit_cost (reader->result, place->item)->source, nested);
}

void
bd_append_effect_path (GString *path, const BdCost *cost, guint index)
{
  const BdEffectSide side = bd_cost_effect (cost, index)->side;

  g_string_append_printf (path, "%s[%u].", bd_side_key (side),
                          side == BD_HARM ? index - bd_cost_count_effects (cost, BD_BENEFIT)
                                          : index);
}
