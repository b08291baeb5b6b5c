text_lib = static_library(
  'bd-text',
  files(
    'bd-cohort-text.c',
    'bd-comparison-text.c',
    'bd-data-text.c',
    'bd-form-text.c',
    'bd-glossary.c',
    'bd-guide-text.c',
    'bd-headline-text.c',
    'bd-judge-text.c',
    'bd-lecture-text.c',
    'bd-library-text.c',
    'bd-locale.c',
    'bd-names.c',
    'bd-numeral.c',
    'bd-parse.c',
    'bd-people-text.c',
    'bd-problem-text.c',
    'bd-report-text.c',
    'bd-story-text.c',
    'bd-tutor-text.c',
    'bd-verdict-text.c',
    'bd-worksheet-text.c',
  ),
  dependencies: [core],
)

text = declare_dependency(link_with: text_lib, dependencies: [core])
