gobject = dependency('gobject-2.0', include_type: 'system')

# Templates name lists, owners and kinds by their nicks.
enums = gnome.mkenums_simple(
  'bd-enums',
  sources: ['../core/case/bd-case.h', '../core/case/forms/bd-form.h', '../core/common/bd-kind.h'],
)

model_lib = static_library(
  'bd-model',
  files(
    'case/bd-differential-edits.c',
    'case/bd-document.c',
    'case/bd-edits.c',
    'case/bd-effect-edits.c',
    'case/bd-stray-edits.c',
    'case/bd-test-edits.c',
    'common/bd-document-file.c',
    'common/bd-history.c',
    'data/bd-data-edits.c',
    'data/bd-data-state.c',
    'data/bd-local-data.c',
    'data/bd-marks.c',
    'teaching/bd-dial-edits.c',
    'teaching/bd-lesson-document.c',
  ),
  enums,
  include_directories: ['../core/case', '../core/case/forms', '../core/common'],
  dependencies: [store, gobject],
)

model = declare_dependency(link_with: model_lib, sources: enums[1], dependencies: [store, gobject])
