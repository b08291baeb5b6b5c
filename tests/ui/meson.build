driver = declare_dependency(
  link_with: static_library('bd-driver', 'bd-driver.c', dependencies: [model, figures, adwaita, fixtures]),
  dependencies: [ui, fixtures],
)

chooser_stand_in = declare_dependency(
  link_whole: static_library('bd-chooser', 'bd-chooser-stand-in.c', dependencies: [model, adwaita]),
  link_args: '-Wl,--wrap=bd_choose_file',
)

ui_tests = [
  'app/documents',
  'app/file-chooser',
  'app/lesson-window',
  'app/modal-windows',
  'app/random-walk',
  'app/start',
  'app/window',
  'case/differential-page',
  'case/effects-editor',
  'case/entering',
  'case/exports',
  'case/patient-window',
  'case/pretest',
  'case/print-preview',
  'case/several-tests',
  'data/local-data',
  'data/marking',
  'data/two-tests',
  'library/library-window',
  'practice/practice-page',
  'teaching/course/course-window',
  'teaching/cutoff',
  'teaching/presentation',
  'teaching/teaching',
]

# These run under a window manager, which the others do without.
managed_tests = ['modal-windows']
with_window_manager = files('with-window-manager')

# Each has a display of its own, since some send it real keys and pointer moves.
on_own_display = find_program('on-own-display')
add_test_setup('wayland', env: {'BAYESDECIDE_TEST_DISPLAY': 'wayland'})
display = 200
foreach path : ui_tests
  name = fs.name(path)
  display += 5
  # GTK's own file chooser leaks. Every test without it checks for leaks.
  real_chooser = name in ['file-chooser', 'modal-windows']
  test(
    name,
    on_own_display,
    args: [
      display.to_string(),
      name in managed_tests ? with_window_manager : [],
      real_chooser ? ['env', 'ASAN_OPTIONS=detect_leaks=0'] : [],
      executable(
        'test-' + name,
        fs.parent(path) / f'test-@name@.c',
        dependencies: [driver, real_chooser ? [] : chooser_stand_in],
      ),
    ],
    env: unwinding_env,
    depends: [test_locales, translations[0]],
    protocol: 'tap',
    suite: 'ui',
    timeout: name == 'random-walk' ? 240 : 120,
  )
endforeach

test(
  'launch',
  on_own_display,
  args: [
    (display + 5).to_string(),
    with_window_manager,
    files('check-launch'),
    app,
    desktop_file,
    files('../../data/examples/two-tests.bayesdecide'),
  ],
  env: test_env,
  depends: test_locales,
  protocol: 'tap',
  suite: 'ui',
  timeout: 120,
)
