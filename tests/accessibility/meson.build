# The bus daemons write to standard output, so this test is judged by its exit status.
test(
  'accessible-tree',
  find_program('xvfb-run'),
  args: [
    '--auto-servernum',
    '--server-num=190',
    '--server-args=-screen 0 1280x900x24 -noreset',
    'env',
    '--unset=AT_SPI_BUS_ADDRESS',
    '--unset=GTK_A11Y',
    'ASAN_OPTIONS=detect_leaks=0',
    'XDG_RUNTIME_DIR=' + meson.current_build_dir(),
    'dbus-run-session',
    executable('test-tree', 'test-tree.c', dependencies: [gio, dependency('atspi-2', include_type: 'system')]),
    app,
  ],
  env: test_env,
  depends: test_locales,
  suite: 'accessibility',
  timeout: 300,
)
