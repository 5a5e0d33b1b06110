# Builds, in batches, sources whose private names are the same. Each must use its own.

file(REMOVE_RECURSE ${WORK})
function(write_source name private result)
    file(WRITE ${WORK}/${name}.cpp
         "// ${name}\nnamespace {\n\n${private}\n\n} // namespace\n\nint ${name}()\n{\n    return ${result};\n}\n")
endfunction()

write_source(a "constexpr int size = 1;" "size")
write_source(b "constexpr int size = 2;" "size")
write_source(c "struct Item {\n    int value = 3;\n};" "Item().value")
write_source(d "class Item {\npublic:\n    int value = 4;\n};" "Item().value")
# In one batch these two would compile, and f() would call the wrong one.
write_source(e "int pick(int)\n{\n    return 5;\n}" "pick(0)")
write_source(f "int pick(long)\n{\n    return 6;\n}" "pick(0)")
file(WRITE ${WORK}/main.cpp "int a(), b(), c(), d(), e(), f();
int main() { return !(a() == 1 && b() == 2 && c() == 3 && d() == 4 && e() == 5 && f() == 6); }\n")
file(WRITE ${WORK}/CMakeLists.txt "cmake_minimum_required(VERSION 3.25)
project(Batches CXX)
set(CMAKE_UNITY_BUILD ON)
include(\"${SOURCE}/cmake/batches.cmake\")
file(GLOB sources *.cpp)
add_executable(program \${sources})
mapwright_separate_name_clashes(\${sources})\n")

execute_process(COMMAND ${CMAKE_COMMAND} -S ${WORK} -B ${WORK}/build -G ${GENERATOR}
                        -DCMAKE_CXX_COMPILER=${COMPILER} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${WORK}/build COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${WORK}/build/program COMMAND_ERROR_IS_FATAL ANY)
