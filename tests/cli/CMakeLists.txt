mapwright_add_tests(cli)
add_dependencies(cli-tests mapwright-cli mapwright-plugins)
target_compile_definitions(cli-tests PRIVATE MAPWRIGHT_CLI="$<TARGET_FILE:mapwright-cli>")
