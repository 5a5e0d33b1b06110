mapwright_add_tests(editor mapwright-editor)
add_dependencies(editor-tests mapwright-plugins)
target_precompile_headers(editor-tests PRIVATE <QtWidgets>)
# Every file includes the whole window, so batches compile several times faster.
set_target_properties(editor-tests PROPERTIES UNITY_BUILD ON)
