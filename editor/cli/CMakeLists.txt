file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(mapwright-cli ${sources})

mapwright_separate_name_clashes(${sources})
mapwright_favour_build_time(mapwright-cli)
set_target_properties(mapwright-cli PROPERTIES AUTOMOC OFF)
target_link_libraries(mapwright-cli PRIVATE Mapwright::Core)
target_compile_definitions(mapwright-cli PRIVATE MAPWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(mapwright-cli PRIVATE
    <QColor> <QCommandLineParser> <QDir> <QJsonArray> <QJsonObject> <QRegion> <QTransform> <span>)
