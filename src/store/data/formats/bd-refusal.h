/* Why a data file is not read. */
#pragma once

#include "store/data/formats/bd-row-source.h"

typedef enum {
  BD_REFUSAL_DAMAGED,
  BD_REFUSAL_ENCRYPTED,
  BD_REFUSAL_OLD_EXCEL,
  BD_REFUSAL_BINARY_EXCEL,
  BD_REFUSAL_NO_WORKBOOK,
  BD_REFUSAL_DOCTYPE,
  BD_REFUSAL_VERSION,
  BD_REFUSAL_NOT_TEXT,
  BD_REFUSAL_SIZE,
  BD_REFUSAL_RATIO,
  BD_REFUSAL_KEPT_TEXT,
  BD_REFUSAL_STRUCTURE,
  BD_REFUSAL_SHEETS,
  BD_REFUSAL_ROWS,
  BD_REFUSAL_COLUMNS,
  BD_REFUSAL_CELL,
} BdRefusal;

enum {
  /* Shared strings, value labels and whatever else stays in memory while the rows pass. */
  BD_MAX_KEPT_BYTES = 64 << 20,
  BD_MAX_SHEETS = 1000,
  BD_MAX_PACKING_RATIO = 500,
};

/* Sets @error unless it is set already: the first cause is the one to tell. Returns false. */
bool bd_refuse (GError **error, BdRefusal why);
