data_resources = gnome.compile_resources(
  'bd-data-resources',
  'data.gresource.xml',
  c_name: 'bd_data',
)
data_include = include_directories('.')
