enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/mapwright.svg)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/mapwright.ico)
foreach(side IN ITEMS 16 20 24 32 40 48 64 256)
    add_custom_command(OUTPUT ${side}.png DEPENDS ${drawing}
                       COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o ${side}.png ${drawing})
    list(APPEND pictures ${side}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${pictures} COMMAND ${ICOTOOL} -c -o ${icon} ${pictures})

set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/mapwright.manifest)
configure_file(mapwright.rc.in mapwright.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/mapwright.rc PROPERTIES
                            OBJECT_DEPENDS "${icon};${manifest}")
add_library(mapwright-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/mapwright.rc)
# The resource compiler takes none of the C++ compiler's options.
set_target_properties(mapwright-resources PROPERTIES AUTOMOC OFF COMPILE_OPTIONS "")
target_link_libraries(mapwright PRIVATE mapwright-resources)
target_link_libraries(mapwright-cli PRIVATE mapwright-resources)
set_target_properties(mapwright PROPERTIES WIN32_EXECUTABLE ON)

find_path(NANOSVG_INCLUDE_DIR nanosvg.h PATH_SUFFIXES nanosvg REQUIRED)
add_library(mapwright-svg-icons MODULE svg_icons.cpp)
target_include_directories(mapwright-svg-icons SYSTEM PRIVATE ${NANOSVG_INCLUDE_DIR})
target_link_libraries(mapwright-svg-icons PRIVATE Qt6::Gui)
set_target_properties(mapwright-svg-icons PROPERTIES PREFIX "")
