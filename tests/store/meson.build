store_tests = [
  'case/case-file',
  'case/differential-file',
  'case/effects-file',
  'case/reference',
  'case/score-file',
  'common/frozen-files',
  'common/save',
  'common/stored-work',
  'common/without-locks',
  'data/choices-file',
  'data/csv',
  'data/formats',
  'data/table',
  'library/library',
  'library/library-catalog',
  'library/library-causes',
  'library/library-review',
  'library/library-translated',
  'library/own-library',
  'practice/progress-file',
  'teaching/lesson-file',
]

foreach path : store_tests
  name = fs.name(path)
  test(
    name,
    executable('test-' + name, fs.parent(path) / f'test-@name@.c', dependencies: fixtures),
    env: unwinding_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'store',
  )
endforeach

shipped_languages = executable(
  'test-shipped-languages',
  'common/test-shipped-languages.c',
  dependencies: fixtures,
)
foreach locale : translated_locales
  test(
    f'shipped-@locale@',
    find_program('env'),
    args: [
      f'LC_ALL=@locale@.UTF-8',
      'BAYESDECIDE_LOCALE_DIR=' + meson.project_build_root() / 'po',
      shipped_languages,
    ],
    env: test_env,
    depends: [test_locales, translations[0]],
    protocol: 'tap',
    suite: 'languages',
  )
endforeach
