core_lib = static_library(
  'bd-core',
  files(
    'bd-accuracy.c',
    'bd-assessment.c',
    'bd-case.c',
    'bd-check.c',
    'bd-cohort.c',
    'bd-comparison.c',
    'bd-cost.c',
    'bd-decision.c',
    'bd-exercise.c',
    'bd-field.c',
    'bd-frequencies.c',
    'bd-generator.c',
    'bd-interval.c',
    'bd-judge.c',
    'bd-ladder.c',
    'bd-lecture.c',
    'bd-marking.c',
    'bd-odds.c',
    'bd-progress.c',
    'bd-roc.c',
    'bd-sort.c',
  ),
  include_directories: src_include,
  dependencies: [glib, libm],
)

core = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [glib, libm],
)
