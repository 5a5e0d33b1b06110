file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
# These folders have few loops over cells, so they are optimised less and compile far sooner.
set(light_folders launch prefabs storage themes formats/document formats/godot formats/ldtk
    formats/tiled/engines formats/tiled/patch)
list(JOIN light_folders "|" light_pattern)
set(light_sources ${sources})
list(FILTER light_sources INCLUDE REGEX "/core/(${light_pattern})/[^/]*$")
list(REMOVE_ITEM sources ${light_sources})

add_library(mapwright-core-light OBJECT ${light_sources})
mapwright_favour_build_time(mapwright-core-light)
add_library(mapwright-core SHARED ${sources} $<TARGET_OBJECTS:mapwright-core-light>)
add_library(Mapwright::Core ALIAS mapwright-core)
mapwright_separate_name_clashes(${sources} ${light_sources})

include(GenerateExportHeader)
generate_export_header(mapwright-core BASE_NAME MAPWRIGHT
                       EXPORT_FILE_NAME ${MAPWRIGHT_SDK_DIR}/core/base/export.h)

set_target_properties(mapwright-core PROPERTIES
    EXPORT_NAME Core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(target IN ITEMS mapwright-core mapwright-core-light)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${MAPWRIGHT_SDK_DIR}>)
    target_link_libraries(${target} PUBLIC Qt6::Gui
                          PRIVATE Boost::headers PkgConfig::Compression PkgConfig::Lua)
    target_compile_definitions(${target} PRIVATE MAPWRIGHT_PLUGIN_DIR="${MAPWRIGHT_PLUGIN_DIR}")
    target_precompile_headers(${target} PRIVATE
        <QColor> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QPainter> <QVariant> <ranges>
        <span> model/project.h)
endforeach()
if(MINGW)
    mapwright_batch_by_folder(mapwright-core ${sources})
    mapwright_batch_by_folder(mapwright-core-light ${light_sources})
    # dllexport does not reach nested classes and friends as visibility does, so a build for Linux
    # could not show that the marks are enough.
    target_link_options(mapwright-core PRIVATE LINKER:--export-all-symbols,--exclude-libs,ALL)
endif()
# A fused multiplication and addition rounds differently, and only some processors have one.
set_source_files_properties(script/portable_math.cpp script/math_library.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>
    SKIP_PRECOMPILE_HEADERS ON)
# Boost's clock includes parts of windows.h, which other sources must not see.
set_source_files_properties(script/sandbox.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/themes/* ${resources}/prefabs/*.json
    ${resources}/prefabs/side/* ${resources}/presets/* ${resources}/scripts/*.lua)
qt_add_resources(mapwright-core built_in PREFIX / BASE ${resources} FILES ${data})
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/scripts/*.lua)
qt_add_resources(mapwright-core examples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${examples})

qt_add_lrelease(mapwright-core TS_FILES ${PROJECT_SOURCE_DIR}/translations/english_plurals.ts
                OPTIONS -silent -nounfinished NO_TARGET_DEPENDENCY QM_FILES_OUTPUT_VARIABLE plurals)
qt_add_resources(mapwright-core plurals PREFIX /plurals BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${plurals})
