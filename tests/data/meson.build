test(
  'desktop-file',
  find_program('desktop-file-validate'),
  args: desktop_file,
  suite: 'data',
)
