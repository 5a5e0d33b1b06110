# Plants wrong includes in a copy of the sources. The layer check must name each one.

file(REMOVE_RECURSE ${WORK})
file(COPY ${SOURCE}/core ${SOURCE}/editor ${SOURCE}/plugins DESTINATION ${WORK})
file(COPY ${SOURCE}/docs/architecture.md DESTINATION ${WORK}/docs)

function(expect_report expected)
    execute_process(COMMAND ${SOURCE}/scripts/check_layers.py ${WORK}
                    RESULT_VARIABLE status ERROR_VARIABLE report ERROR_STRIP_TRAILING_WHITESPACE)
    if(NOT report STREQUAL expected OR (expected AND status EQUAL 0) OR NOT (expected OR status EQUAL 0))
        message(FATAL_ERROR "Expected \"${expected}\", but got \"${report}\" and status ${status}")
    endif()
endfunction()

function(expect_refusal module header)
    file(WRITE ${WORK}/${module}/planted.cpp "#include \"${header}\"\n")
    set(resolved ${header})
    if(ARGC GREATER 2)
        set(resolved ${ARGV2})
    endif()
    expect_report("${module}/planted.cpp:1: ${module} may not include ${resolved}")
    file(REMOVE ${WORK}/${module}/planted.cpp)
endfunction()

expect_report("")
expect_refusal(core/model core/analysis/check.h)
expect_refusal(core/model ../analysis/check.h core/analysis/check.h)
expect_refusal(core/storage editor/document/document.h)
expect_refusal(core/formats/png core/formats/tiled/tiled_formats.h)
expect_refusal(editor/cli core/formats/tiled/tiled_formats.h)
expect_refusal(editor/features/paint editor/features/layers/install.h)
expect_refusal(editor/ui/canvas editor/app/main_window.h)

file(WRITE ${WORK}/core/unlisted/planted.cpp "")
expect_report("core/unlisted/planted.cpp: its folder is in no layer of docs/architecture.md")
