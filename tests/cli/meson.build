cli_tests = [
  'commands',
  'library-command',
  'worksheet-command',
]

foreach name : cli_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: fixtures),
    env: test_env,
    depends: [cli, test_locales],
    protocol: 'tap',
    suite: 'cli',
  )
endforeach
