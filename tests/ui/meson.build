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
xvfb_run = find_program('xvfb-run')
display = 200
foreach name : ui_tests
  display += 5
  test(
    name,
    xvfb_run,
    args: [
      '--auto-servernum',
      '--server-num=@0@'.format(display),
      '--server-args=-screen 0 1920x1200x24 -noreset',
      executable('test-' + name, 'test-@0@.c'.format(name), dependencies: driver),
    ],
    env: test_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'ui',
    timeout: 120,
  )
endforeach
