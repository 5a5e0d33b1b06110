# scripts/bench builds and runs these.
add_executable(core-bench EXCLUDE_FROM_ALL core_bench.cpp)
target_link_libraries(core-bench PRIVATE Mapwright::Core)
add_dependencies(core-bench mapwright-plugins)

add_executable(generator-bench EXCLUDE_FROM_ALL generator_bench.cpp)
target_link_libraries(generator-bench PRIVATE Mapwright::Core)
add_dependencies(generator-bench mapwright-plugins)

add_executable(rule-bench EXCLUDE_FROM_ALL rule_bench.cpp)
target_link_libraries(rule-bench PRIVATE Mapwright::Core)
add_dependencies(rule-bench mapwright-plugins)

add_executable(world-bench EXCLUDE_FROM_ALL world_bench.cpp)
target_link_libraries(world-bench PRIVATE Mapwright::Core Qt6::Test)
add_dependencies(world-bench mapwright-plugins)

add_executable(recheck-bench EXCLUDE_FROM_ALL recheck_bench.cpp)
target_link_libraries(recheck-bench PRIVATE Mapwright::Core Qt6::Test)
add_dependencies(recheck-bench mapwright-plugins)

add_executable(side-bench EXCLUDE_FROM_ALL side_bench.cpp)
target_link_libraries(side-bench PRIVATE Mapwright::Core)
add_dependencies(side-bench mapwright-plugins)

add_executable(editor-bench EXCLUDE_FROM_ALL editor_bench.cpp ../editor/user.cpp)
target_link_libraries(editor-bench PRIVATE mapwright-editor mapwright-test-support)
target_precompile_headers(editor-bench PRIVATE <QtTest> <QtWidgets>)
add_dependencies(editor-bench mapwright-plugins)
