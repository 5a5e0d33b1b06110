# Installs, moves the install, and uses it as a designer, a plugin's author and a game would.

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} OUTPUT_VARIABLE output
                    COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
set(prefix "${WORK}/moved 관문")
set(cli ${prefix}/bin/mapwright-cli)
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/prefix)
file(RENAME ${WORK}/prefix ${prefix})

# Nothing may lead back to the checkout or the build.
file(GLOB modules ${prefix}/lib/mapwright/plugins/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${cli} ${prefix}/bin/mapwright MODULES ${modules}
     PRE_INCLUDE_REGEXES mapwright PRE_EXCLUDE_REGEXES . RESOLVED_DEPENDENCIES_VAR libraries)
foreach(library IN LISTS libraries)
    cmake_path(IS_PREFIX prefix ${library} NORMALIZE is_installed)
    if(NOT is_installed)
        message(FATAL_ERROR "The install uses ${library}")
    endif()
endforeach()

file(GLOB_RECURSE headers ${prefix}/include/*.h)
foreach(header IN LISTS headers)
    file(STRINGS ${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"(.*)\"" "\\1")
    foreach(include IN LISTS includes)
        if(NOT EXISTS ${prefix}/include/mapwright/${include})
            message(FATAL_ERROR "${header} includes ${include}, which is not installed")
        endif()
    endforeach()
endforeach()

run(${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ${prefix}/bin/mapwright --version)
run(${cli} generate rooms --seed 3 -o dungeon.mapwright)
file(WRITE ${WORK}/pool.txt "~~~\n~~~\n")
run(${cli} paint dungeon.mapwright pool.txt --at 20,20 --lock -o dungeon.mapwright)
run(${cli} export dungeon.mapwright -o out/dungeon.tmx)

foreach(example IN ITEMS plugin game)
    file(COPY ${SOURCE}/examples/${example} DESTINATION ${WORK})
    run(${CMAKE_COMMAND} -S ${example} -B ${example}/build -G ${GENERATOR}
        -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
    run(${CMAKE_COMMAND} --build ${example}/build)
endforeach()

run(${CMAKE_COMMAND} -E env MAPWRIGHT_PLUGIN_PATH=${WORK}/plugin/build
    ${cli} generate meadow --size 3x2 --set density=100 -o meadow.txt)
file(READ ${WORK}/meadow.txt meadow)
if(NOT meadow STREQUAL "TTT\nTTT\n")
    message(FATAL_ERROR "The example plugin made:\n${meadow}")
endif()

run(${cli} generate dungeon.mapwright --seed 18446744073709551615 -o expected.txt)
file(READ ${WORK}/expected.txt expected)
run(game/build/game dungeon.mapwright 18446744073709551615)
if(NOT output STREQUAL expected)
    message(FATAL_ERROR "The example game made:\n${output}\nand the command line:\n${expected}")
endif()
