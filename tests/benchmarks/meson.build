benchmark_lib = static_library('bd-benchmark', 'bd-benchmark.c', dependencies: glib)
benchmark_support = declare_dependency(link_with: benchmark_lib, dependencies: glib)

benchmark(
  'drawing',
  executable('bench-drawing', 'bench-drawing.c', dependencies: [benchmark_support, hard_cases, figures]),
  timeout: 120,
  verbose: true,
)

benchmark(
  'differential',
  executable('bench-differential', 'bench-differential.c', dependencies: [benchmark_support, hard_cases, figures]),
  timeout: 120,
  verbose: true,
)

benchmark(
  'figure',
  executable('bench-figure', 'bench-figure.c', dependencies: [benchmark_support, store, figures]),
  args: [cli, files('../../data/examples/depression-general-practice.bayesdecide', 'work-up.bayesdecide')],
  timeout: 120,
  verbose: true,
)

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita)
first_frame = shared_module('first-frame', 'first-frame.c', dependencies: gtk)
bench_start = executable('bench-start', 'bench-start.c', dependencies: [benchmark_support, gio])
xvfb_run = find_program('xvfb-run', required: false)

if xvfb_run.found()
  benchmark(
    'start',
    xvfb_run,
    args: [
      '--auto-servernum',
      # A server that resets after each client would add its wait to both programs.
      '--server-args=-screen 0 1280x1024x24 -noreset',
      bench_start,
      first_frame,
      empty_window,
      app,
    ],
    timeout: 120,
    verbose: true,
  )
endif

benchmark(
  'data',
  executable('bench-data', 'bench-data.c', dependencies: benchmark_support),
  args: cli,
  timeout: 600,
  verbose: true,
)

benchmark(
  'workbook',
  executable('bench-workbook', 'bench-workbook.c', dependencies: [benchmark_support, libzip]),
  args: cli,
  timeout: 600,
  verbose: true,
)

benchmark(
  'editing',
  xvfb_run,
  args: [
    '--auto-servernum',
    executable('bench-editing', 'bench-editing.c', dependencies: [benchmark_support, driver]),
  ],
  env: test_env,
  depends: test_locales,
  timeout: 600,
  verbose: true,
)

benchmark(
  'sliding',
  executable('bench-sliding', 'bench-sliding.c', dependencies: [benchmark_support, store, figures]),
  timeout: 120,
  verbose: true,
)

benchmark(
  'lesson',
  executable('bench-lesson', 'bench-lesson.c', dependencies: [benchmark_support, store, figures]),
  timeout: 120,
  verbose: true,
)

benchmark(
  'plan',
  executable('bench-plan', 'bench-plan.c', dependencies: [benchmark_support, figures]),
  timeout: 120,
  verbose: true,
)

benchmark(
  'library',
  xvfb_run,
  args: [
    '--auto-servernum',
    executable(
      'bench-library',
      'bench-library.c',
      dependencies: [benchmark_support, driver],
      link_args: '-Wl,--wrap=bd_shipped_load',
    ),
  ],
  env: test_env,
  depends: test_locales,
  timeout: 120,
  verbose: true,
)
