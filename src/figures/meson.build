figures_lib = static_library(
  'bd-figures',
  files(
    'bd-canvas.c',
    'bd-expected-cost.c',
    'bd-export.c',
    'bd-figure.c',
    'bd-flowchart.c',
    'bd-formula.c',
    'bd-gauge-axis.c',
    'bd-gauge-rows.c',
    'bd-gauge.c',
    'bd-icons.c',
    'bd-lettering.c',
    'bd-nomogram.c',
    'bd-palette.c',
    'bd-people.c',
    'bd-plot.c',
    'bd-report-layout.c',
    'bd-report.c',
    'bd-settings.c',
    'bd-slide.c',
    'bd-tree.c',
  ),
  dependencies: [text, gio, pangocairo],
)

figures = declare_dependency(link_with: figures_lib, dependencies: [text, gio, pangocairo])
