mapwright_add_tests(editor mapwright-editor)
add_dependencies(editor-tests mapwright-plugins)
target_precompile_headers(editor-tests PRIVATE <QtWidgets>)
