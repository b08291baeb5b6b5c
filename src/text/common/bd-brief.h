/* Cuts a paragraph down to two sentences while it is written, and drops no doubt. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  BD_RANK_LEAD,
  BD_RANK_REASON,
  BD_RANK_DETAIL,
  BD_RANK_ASIDE,
} BdRank;

typedef struct {
  GString *whole; /* Write here, and then call bd_brief_rank() or bd_brief_doubt(). */
  gsize filed;
  GArray *points;
  GString *clauses;
  char *lone_doubt;
} BdBrief;

BdBrief bd_brief_begin (void);

/* Files what was written since the last call, if anything. If that may be several sentences,
 * @gist is one to stand for them; otherwise it is NULL. */
void bd_brief_rank (BdBrief *self, BdRank rank, const char *gist);

/* The same for what must stay in sight. @clause stands for it beside other doubts, and always
 * unless it @is_one_sentence. */
void bd_brief_doubt (BdBrief *self, const char *clause, bool is_one_sentence);

/* Frees the contents of @self. Returns the two sentences, and the paragraph in @whole. */
char *bd_brief_end (BdBrief *self, char **whole);
