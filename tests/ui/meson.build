driver = declare_dependency(
  link_with: static_library('bd-driver', 'bd-driver.c', dependencies: [model, figures, adwaita]),
  dependencies: [ui, fixtures],
)

ui_tests = [
  'documents',
  'entering',
  'exports',
  'library-window',
  'local-data',
  'presentation',
  'random-walk',
  'teaching',
  'practice-page',
  'window',
]

# Each has a display of its own, since some send it real keys and pointer moves.
on_own_display = find_program('on-own-display')
add_test_setup('wayland', env: {'BAYESDECIDE_TEST_DISPLAY': 'wayland'})
display = 200
foreach name : ui_tests
  display += 5
  test(
    name,
    on_own_display,
    args: [
      display.to_string(),
      # The walk opens GTK's file chooser, which leaks. Every other test checks for leaks.
      name == 'random-walk' ? ['env', 'ASAN_OPTIONS=detect_leaks=0'] : [],
      executable('test-' + name, 'test-@0@.c'.format(name), dependencies: driver),
    ],
    env: test_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'ui',
    timeout: 120,
  )
endforeach
