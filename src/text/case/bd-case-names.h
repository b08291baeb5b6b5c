/* What the parts of a case are called in sentences and labels. */
#pragma once

#include "core/case/bd-assessment.h"
#include "text/common/bd-language.h"
#include "text/common/bd-names.h"

/* @name, fit to follow any preposition. German would decline an adjective in it, so there a name of
 * several words is quoted: mit „akutes Koronarsyndrom“. */
BdName bd_undeclined (BdLanguage language, BdName name);

BdName bd_condition_name (const BdCase *inputs);
BdName bd_action_name (const BdCase *inputs);
BdName bd_test_name (const BdCase *inputs, guint index);
BdName bd_cost_name (const BdCase *inputs, guint index);
BdName bd_setting_name (const BdCase *inputs, guint index);
BdName bd_result_name (const BdTest *test, int result);
BdName bd_case_name (const BdCase *inputs);

/* The user's names that mix digits with words, such as "type 2 diabetes". Free with g_strfreev().
 */
GStrv bd_names_with_digits (const BdCase *inputs);

/* What follows "the result of": the test, test 2, CT or “Lachman test”. A name in words is quoted,
 * since its article and whether it needs its capital are unknown. bd_test_name() is for labels. */
BdName bd_test_phrase (const BdCase *inputs, guint index);

/* The same for the next test, of which @assessment must have one. */
BdName bd_pending_test_phrase (const BdAssessment *assessment);

/* Whether it can follow "a positive", as CT and wound swab can. */
bool bd_test_name_is_noun (const BdTest *test);

/* Whether it is the only test, and has no name that fits in a sentence. */
bool bd_test_goes_unnamed (const BdCase *inputs, guint index);

/* "waiting", "testing first" or the action; "a toss-up" or "undecided" for the rest. */
BdName bd_verdict_name (const BdCase *inputs, BdVerdict verdict);

/* Its outcome, or else "benefit 2". */
BdName bd_effect_name (const BdCost *cost, guint index);
