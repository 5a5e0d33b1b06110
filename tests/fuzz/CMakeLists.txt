mapwright_add_tests(fuzz)

# Compiled in every build, so that it keeps up with core; only clang can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_library(mapwright-fuzzing OBJECT ${sources})
target_link_libraries(mapwright-fuzzing PUBLIC Mapwright::Core Qt6::Test)
set_target_properties(mapwright-fuzzing PROPERTIES AUTOMOC OFF CXX_VISIBILITY_PRESET default)
target_compile_options(mapwright-fuzzing PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-O0> $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)

option(MAPWRIGHT_FUZZER "Link mapwright-fuzzer against libFuzzer" OFF)
if(MAPWRIGHT_FUZZER)
    add_executable(mapwright-fuzzer)
    target_link_libraries(mapwright-fuzzer PRIVATE mapwright-fuzzing)
    target_link_options(mapwright-fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(mapwright-fuzzer PROPERTIES AUTOMOC OFF)
endif()
