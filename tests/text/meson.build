text_tests = [
  'case/effects-text',
  'case/overview-text',
  'case/plan-text',
  'case/pretest-text',
  'case/sentences',
  'case/verdict-brief',
  'common/numeral',
  'common/parse',
  'practice/moodle',
  'data/pair-text',
  'practice/tutor',
  'teaching/glossary',
  'teaching/guesses',
  'teaching/lecture-text',
]

foreach path : text_tests
  name = fs.name(path)
  test(
    name,
    executable('test-' + name, fs.parent(path) / f'test-@name@.c', dependencies: fixtures),
    env: test_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'text',
  )
endforeach
