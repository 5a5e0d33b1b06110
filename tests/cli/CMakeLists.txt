mapwright_add_tests(cli)
add_dependencies(cli-tests mapwright-cli mapwright-plugins)
target_compile_definitions(cli-tests PRIVATE MAPWRIGHT_CLI="$<TARGET_FILE:mapwright-cli>")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    target_compile_definitions(cli-tests PRIVATE MAPWRIGHT_SANITIZED)
endif()

add_test(NAME cli/parameters_page
         COMMAND ${PROJECT_SOURCE_DIR}/scripts/parameters.py $<TARGET_FILE:mapwright-cli> --check)
