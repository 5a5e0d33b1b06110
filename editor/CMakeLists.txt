add_subdirectory(cli)

# All but main() is a library, which the tests link too.
set(folders app art canvas dialogs document panels playtest prefabs recipes seeds tools widgets)
list(TRANSFORM folders APPEND /*)
file(GLOB sources CONFIGURE_DEPENDS ${folders})
add_library(mapwright-editor STATIC ${sources})
target_link_libraries(mapwright-editor PUBLIC Mapwright::Core Qt6::Concurrent Qt6::Widgets
                                      PRIVATE Qt6::Svg)
target_precompile_headers(mapwright-editor PRIVATE <QtWidgets> <QtConcurrentRun> <span>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*)
qt_add_resources(mapwright-editor look PREFIX / BASE ${resources} FILES ${icons} ${resources}/style.qss)

add_executable(mapwright main.cpp)
target_link_libraries(mapwright PRIVATE mapwright-editor)
target_compile_definitions(mapwright PRIVATE MAPWRIGHT_VERSION="${PROJECT_VERSION}")
add_dependencies(mapwright mapwright-plugins)
