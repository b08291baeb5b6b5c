store_lib = static_library(
  'bd-store',
  files(
    'bd-case-reader.c',
    'bd-case-writer.c',
    'bd-cohort-json.c',
    'bd-cohort-reader.c',
    'bd-csv-cell.c',
    'bd-csv-layout.c',
    'bd-draft.c',
    'bd-examples.c',
    'bd-json.c',
    'bd-library-entry.c',
    'bd-library-warnings.c',
    'bd-library-words.c',
    'bd-library.c',
    'bd-report-json.c',
    'bd-save.c',
    'bd-score-column.c',
    'bd-shipped.c',
    'bd-table.c',
    'bd-window-state.c',
  ),
  data_resources,
  include_directories: data_include,
  dependencies: [text, gio, jansson, libcsv],
)

store = declare_dependency(link_with: store_lib, dependencies: [text, gio, jansson, libcsv])
