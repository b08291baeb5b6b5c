cli = executable(
  'bayesdecide-cli',
  files(
    'bd-command-data.c',
    'bd-command-figure.c',
    'bd-command-implied.c',
    'bd-command-library.c',
    'bd-command-report.c',
    'bd-command-worksheet.c',
    'bd-command.c',
    'main.c',
  ),
  dependencies: [store, figures],
  install: true,
)
