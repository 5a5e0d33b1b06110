add_subdirectory(cli)

# All but main() is a library, which the tests link too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/* document/* features/* ui/*)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(mapwright-editor STATIC ${sources})
mapwright_separate_name_clashes(${sources})
# The slow work is in core.
mapwright_favour_build_time(mapwright-editor)
target_link_libraries(mapwright-editor PUBLIC Mapwright::Core Qt6::Concurrent Qt6::Widgets)
target_precompile_headers(mapwright-editor PRIVATE <QtWidgets> <QtConcurrentRun> <span>
    ${PROJECT_SOURCE_DIR}/core/model/project.h)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*)
qt_add_resources(mapwright-editor look PREFIX / BASE ${resources} FILES ${icons} ${resources}/style.qss)
file(GLOB samples CONFIGURE_DEPENDS ${resources}/samples/*.mapwright ${resources}/samples/*.png)
qt_add_resources(mapwright-editor samples PREFIX / BASE ${resources} FILES ${samples})
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(mapwright-editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(mapwright-editor manual_pictures PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})

add_executable(mapwright app/main.cpp)
target_link_libraries(mapwright PRIVATE mapwright-editor)
target_compile_definitions(mapwright PRIVATE MAPWRIGHT_VERSION="${PROJECT_VERSION}")
add_dependencies(mapwright mapwright-plugins)

if(MINGW)
    mapwright_batch_by_folder(mapwright-editor ${sources})
endif()
if(WIN32)
    add_subdirectory(windows)
endif()
