text_tests = [
  'glossary',
  'numeral',
  'parse',
  'sentences',
  'tutor',
]

foreach name : text_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: fixtures),
    env: test_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'text',
  )
endforeach
