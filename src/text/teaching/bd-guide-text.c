#include "text/teaching/bd-guide-text.h"

#include <glib/gi18n.h>

static const struct {
  const char *title;
  const char *advice;
} steps[BD_N_GUIDE_STEPS] = {
  [BD_GUIDE_SETTING] = { N_ ("Name the condition and setting"),
                         N_ ("Type the condition that you suspect, then Enter. Where is this "
                             "person being seen: in screening, in general practice, or after "
                             "referral? The same result means something else in each place.") },
  [BD_GUIDE_PREVALENCE] = { N_ ("Find the prevalence there"),
                            N_ ("Of people like this one in that setting, how many have the "
                                "condition? Your organisation’s own records are the best source, "
                                "and a study in a similar setting is the next best. Type a "
                                "percentage, or counts such as “37 of 323”.") },
  [BD_GUIDE_ACCURACY] = { N_ ("Look up the test’s accuracy"),
                          N_ ("Type the test’s name, then Enter. Its sensitivity and specificity "
                              "are in its manual, in a systematic review, or under Library. Take "
                              "them from people like yours, at the cut-off that you use. For "
                              "likelihood ratios or counts, see More.") },
  [BD_GUIDE_CHART] = { N_ ("Follow the people"),
                       N_ ("The tree divides a crowd by the prevalence, and then each group by its "
                           "results. Compare the two boxes with your patient’s result: one has the "
                           "condition and one does not. Point at a box, or use the arrow keys, to "
                           "have it explained.") },
  [BD_GUIDE_PROBABILITY] = { N_ ("Read the probability"),
                             N_ ("Of everyone with this result, the share who have the condition "
                                 "is your patient’s probability. It is not the sensitivity: where "
                                 "a condition is rare, most positive results can be false "
                                 "alarms.") },
  [BD_GUIDE_DECIDING] = { N_ ("Decide"),
                          N_ ("How many times worse is it to fail to act than to act needlessly? "
                              "That is r, and it comes from your judgement and the patient’s. "
                              "At r*, marked on the gauge, acting and waiting cost the same, so "
                              "you need only know on which side of it r lies. Move along the "
                              "gauge, type a value, or choose Help Me Judge.") },
};

char *
bd_guide_progress (BdGuideStep step)
{
  return step == BD_GUIDE_DECIDING
             ? g_strdup (_ ("After the five steps"))
             : g_strdup_printf (_ ("Step %d of %d"), (int) step + 1, BD_GUIDE_DECIDING);
}

const char *
bd_guide_title (BdGuideStep step)
{
  return _ (steps[step].title);
}

static const char *
advice_without_test (BdGuideStep step)
{
  if (step == BD_GUIDE_ACCURACY)
    return _ ("This case has no test yet. Choose Add and type the sensitivity and specificity from "
              "the test’s manual or a systematic review, or look under Library. You can also go on "
              "without one.");
  if (step == BD_GUIDE_CHART)
    return _ ("The tree divides a crowd by the prevalence. With a test, it would divide each group "
              "again by its results.");
  if (step == BD_GUIDE_PROBABILITY)
    return _ ("Without a result, your patient’s probability is still the prevalence. A test would "
              "move it up or down.");
  return _ (steps[step].advice);
}

const char *
bd_guide_advice (BdGuideStep step, const BdTest *test)
{
  if (test == NULL)
    return advice_without_test (step);
  if (!bd_test_is_binary (test) && step == BD_GUIDE_ACCURACY)
    return _ ("Each level of this test has its own likelihood ratio. Look for them in a systematic "
              "review or under Library, and take them from people like yours.");
  if (!bd_test_has_chances (test) && step == BD_GUIDE_CHART)
    return _ (
        "A test with levels has no tree of people, so follow the nomogram. A straight line from "
        "the pre-test probability through the likelihood ratio ends at the post-test probability.");
  if (test->result == BD_PENDING && step == BD_GUIDE_PROBABILITY)
    return _ ("This test is not done yet, so it has not moved the probability. Choose a result on "
              "the form to see where that would take it.");
  return _ (steps[step].advice);
}
