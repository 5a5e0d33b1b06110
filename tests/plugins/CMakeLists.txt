mapwright_add_tests(plugins)
add_dependencies(plugins-tests mapwright-plugins)

# Modules that go wrong in one way each, in a folder that the programs do not look in.
set(folder ${CMAKE_CURRENT_BINARY_DIR}/modules)
target_compile_definitions(plugins-tests PRIVATE MAPWRIGHT_TEST_MODULES="${folder}")

file(GLOB modules CONFIGURE_DEPENDS modules/*.cpp)
foreach(source IN LISTS modules)
    cmake_path(GET source STEM name)
    add_library(test-module-${name} MODULE ${source})
    target_link_libraries(test-module-${name} PRIVATE Mapwright::Core)
    set_target_properties(test-module-${name} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${folder})
    add_dependencies(plugins-tests test-module-${name})
endforeach()
