find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(mapwright-test-support STATIC support/suite.cpp)
target_link_libraries(mapwright-test-support PUBLIC Mapwright::Core Qt6::Test Qt6::Widgets)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    add_library(mapwright-hand-overs OBJECT support/qt_hand_overs.cpp)
    target_link_libraries(mapwright-hand-overs PRIVATE Qt6::Core)
    target_sources(mapwright-test-support INTERFACE $<TARGET_OBJECTS:mapwright-hand-overs>)
    target_sources(mapwright-cli PRIVATE $<TARGET_OBJECTS:mapwright-hand-overs>)
endif()

# Makes one program of the calling folder's sources, and one CTest test of each *_test.cpp.
# A program per file would spend most of the build on linking and on Qt's headers.
function(mapwright_add_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name}-tests ${sources})
    target_link_libraries(${name}-tests PRIVATE mapwright-test-support ${ARGN})
    target_precompile_headers(${name}-tests PRIVATE <QtTest> <QPainter>)
    # The tests take far longer to optimise than to run.
    target_compile_options(${name}-tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${name}/${suite} COMMAND ${name}-tests ${suite})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(cli)
add_subdirectory(editor)
add_subdirectory(shipping)
add_subdirectory(bench)
add_subdirectory(fuzz)
