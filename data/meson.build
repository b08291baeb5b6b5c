data_resources = gnome.compile_resources(
  'bd-data-resources',
  'data.gresource.xml',
  c_name: 'bd_data',
)
data_include = include_directories('.')

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)
