ui_resources = gnome.compile_resources('bd-ui-resources', 'ui.gresource.xml', c_name: 'bd_ui')

ui_lib = static_library(
  'bd-ui',
  files(
    'bd-application.c',
    'bd-case-page.c',
    'bd-shortcuts.c',
    'bd-window.c',
    'common/bd-column.c',
    'common/bd-dialogs.c',
    'common/bd-figure-view.c',
    'common/bd-look.c',
    'common/bd-number-entry.c',
    'common/bd-probability-slider.c',
    'common/bd-view.c',
    'common/bd-widgets.c',
    'documents/bd-opening.c',
    'documents/bd-recent.c',
    'documents/bd-saving.c',
    'form/bd-cost-editor.c',
    'form/bd-field-list.c',
    'form/bd-form.c',
    'form/bd-item-list.c',
    'form/bd-notes-editor.c',
    'form/bd-number-binding.c',
    'form/bd-number-row.c',
    'form/bd-pretest-editor.c',
    'form/bd-result-chooser.c',
    'form/bd-test-editor.c',
    'form/bd-text-row.c',
    'judge/bd-implied-window.c',
    'judge/bd-judge-regret.c',
    'judge/bd-judge-trade-off.c',
    'judge/bd-judge-words.c',
    'judge/bd-judge.c',
    'results/bd-decision-panel.c',
    'results/bd-figure-panel.c',
    'results/bd-gauge-view.c',
    'results/bd-headline.c',
    'results/bd-population-popover.c',
  ),
  ui_resources,
  dependencies: [model, figures, gtk, adwaita],
)

# Whole, because nothing refers to the resources but their own constructor.
ui = declare_dependency(link_whole: ui_lib, dependencies: [model, figures, gtk, adwaita])

app = executable('bayesdecide', 'main.c', dependencies: ui, install: true)
