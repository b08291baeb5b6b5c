/* Benefits and harms as a table of people, in plain words and in any language. */
#pragma once

#include "core/case/bd-effect-people.h"
#include "text/common/bd-language.h"
#include "text/common/bd-numeral.h"

typedef struct {
  BdName outcome;
  BdEffectPeople people;
  BdNumeral waiting; /* "?" where only the difference is known */
  BdNumeral acting;
  BdNumeral change; /* "57 spared" */
} BdEffectRow;

typedef struct {
  const char *heading;
  char *reach; /* among whom it is counted; or, without rows, that nothing is known */
  guint n_rows;
  BdEffectRow rows[BD_MAX_EFFECTS];
} BdEffectGroup;

typedef struct {
  BdLanguage language;
  char *title;
  const char *waiting; /* the headings of the columns; NULL if no row has such numbers */
  const char *acting;
  const char *footnote;    /* or NULL */
  BdEffectGroup groups[2]; /* by BdEffectSide */
} BdEffectTable;

/* A count of at most @population, which is 100 or 1,000: "34", "< 1", "> 999". */
BdNumeral bd_people_numeral (BdLanguage language, double count, double population);

/* @text as a name, in @language if it came from the library through @source. */
BdName bd_name_in (BdLanguage language, const BdSource *source, const char *text,
                   const char *fallback);
BdName bd_condition_name_in (BdLanguage language, const BdCase *inputs);

/* "plus 3 more" */
BdNumeral bd_more_phrase (BdLanguage language, guint count);

BdEffectTable *bd_effect_table_new (const BdAssessment *assessment, const BdCost *cost,
                                    double population, BdLanguage language);
void bd_effect_table_free (BdEffectTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BdEffectTable, bd_effect_table_free)

/* Free with g_free(). */
char *bd_effect_table_describe (const BdEffectTable *self);
