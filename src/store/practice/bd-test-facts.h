/* The shipped library, as the generator of practice problems reads it. */
#pragma once

#include "core/practice/bd-exercise.h"

/* A BdLookUpTest. @id must be that of a shipped entry. */
BdTestFacts bd_shipped_test_facts (const char *id);
