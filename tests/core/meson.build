core_tests = [
  'comparison',
  'decision',
  'forms',
  'histogram',
  'judge',
  'papers',
  'practice',
  'problems',
  'properties',
  'roc',
]

foreach name : core_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: fixtures),
    env: test_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'core',
  )
endforeach
