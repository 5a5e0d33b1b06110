file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(mapwright-core SHARED ${sources})
mapwright_separate_name_clashes(${sources})
add_library(Mapwright::Core ALIAS mapwright-core)

include(GenerateExportHeader)
generate_export_header(mapwright-core BASE_NAME MAPWRIGHT
                       EXPORT_FILE_NAME ${MAPWRIGHT_SDK_DIR}/core/base/export.h)

set_target_properties(mapwright-core PROPERTIES
    AUTOMOC OFF EXPORT_NAME Core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_features(mapwright-core PUBLIC cxx_std_20)
target_include_directories(mapwright-core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${MAPWRIGHT_SDK_DIR}>)
target_link_libraries(mapwright-core PUBLIC Qt6::Gui
                      PRIVATE Boost::headers PkgConfig::Compression PkgConfig::Lua)
target_compile_definitions(mapwright-core PRIVATE MAPWRIGHT_PLUGIN_DIR="${MAPWRIGHT_PLUGIN_DIR}")
if(MINGW)
    mapwright_batch_by_folder(mapwright-core ${sources})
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
target_precompile_headers(mapwright-core PRIVATE
    <QColor> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QPainter> <QVariant> <span>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/themes/* ${resources}/prefabs/*.json
    ${resources}/prefabs/side/* ${resources}/presets/* ${resources}/scripts/*.lua)
qt_add_resources(mapwright-core built_in PREFIX / BASE ${resources} FILES ${data})
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/scripts/*.lua)
qt_add_resources(mapwright-core examples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${examples})

qt_add_lrelease(mapwright-core TS_FILES ${PROJECT_SOURCE_DIR}/translations/english_plurals.ts
                OPTIONS -silent -nounfinished NO_TARGET_DEPENDENCY QM_FILES_OUTPUT_VARIABLE plurals)
qt_add_resources(mapwright-core plurals PREFIX /plurals BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${plurals})
