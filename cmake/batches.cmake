# Sources are compiled in batches only to save time. Each also compiles alone, and its private
# names are its own. So a source is left out of the batches if its anonymous namespace declares a
# name that another file of the target declares too.

# Sets `result` to the names that `code` declares outside functions and classes. clang-format starts
# those declarations, and nothing else, in the first column.
function(mapwright_declared_names code result)
    string(REGEX REPLACE "\n(class|struct|enum class|enum) (MAPWRIGHT_EXPORT )?([A-Za-z0-9_]+) [^\n]*"
           "\n\\3 =" code "${code}")
    string(REGEX MATCHALL "\n[A-Za-z][^\n(){}=;[]*[({=]" declarations "${code}")
    list(FILTER declarations EXCLUDE REGEX "^\n(namespace|template|static_assert|Q_)|::[~A-Za-z0-9_]+ ?.$")
    list(TRANSFORM declarations REPLACE "^.*[^A-Za-z0-9_]([A-Za-z0-9_]+) ?.$" "\\1")
    list(FILTER declarations INCLUDE REGEX "^[A-Za-z0-9_]+$")
    list(REMOVE_DUPLICATES declarations)
    set(${result} ${declarations} PARENT_SCOPE)
endfunction()

function(mapwright_separate_name_clashes)
    if(NOT CMAKE_UNITY_BUILD)
        return()
    endif()
    foreach(source IN LISTS ARGN)
        file(READ ${source} code)
        mapwright_declared_names("${code}" names)
        foreach(name IN LISTS names)
            list(APPEND files_with_${name} ${source})
        endforeach()
    endforeach()

    foreach(source IN LISTS ARGN)
        file(READ ${source} code)
        # Its macros take such plain names as `near` and `small`.
        if(WIN32 AND code MATCHES "\n#include <windows.h>")
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
        if(NOT code MATCHES "\nnamespace {(\n.*\n)} // namespace\n")
            continue()
        endif()
        mapwright_declared_names("${CMAKE_MATCH_1}" private_names)
        foreach(name IN LISTS private_names)
            list(REMOVE_ITEM files_with_${name} ${source})
            if(files_with_${name})
                message(VERBOSE "${source} compiles alone: \"${name}\" is also in ${files_with_${name}}")
                set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
                break()
            endif()
        endforeach()
    endforeach()
endfunction()

# Gives each folder of a target a batch of its own. A new source then changes one batch, instead of
# moving the sources of all later ones.
function(mapwright_batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes a target that needs little speed compile in about half the time.
function(mapwright_favour_build_time target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    math(EXPR size "2 * ${CMAKE_UNITY_BUILD_BATCH_SIZE}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE ${size})
endfunction()
