model_tests = [
  'document',
]

foreach name : model_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [model, fixtures]),
    env: test_env,
    depends: test_locales,
    protocol: 'tap',
    suite: 'model',
  )
endforeach
