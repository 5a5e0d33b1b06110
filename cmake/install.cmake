# What `cmake --install` puts where. Every path is relative, so an install can be moved.
include(CMakePackageConfigHelpers)

# The headers that programs and plugins may rely on, with all that these include.
set(public_headers
    core/analysis/check.h
    core/autotile/autotiler.h
    core/formats/files.h
    core/formats/text_map.h
    core/generate/generator.h
    core/generate/recipe_runner.h
    core/model/shown_objects.h)
set(unread ${public_headers})
while(unread)
    list(POP_FRONT unread header)
    file(STRINGS ${PROJECT_SOURCE_DIR}/${header} included REGEX "^#include \"core/")
    list(TRANSFORM included REPLACE "^#include \"(.*)\"" "\\1")
    list(REMOVE_ITEM included core/export.h ${public_headers})
    list(APPEND public_headers ${included})
    list(APPEND unread ${included})
endwhile()
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION include/mapwright/${folder})
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/core/export.h DESTINATION include/mapwright/core)

set_target_properties(mapwright mapwright-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS mapwright mapwright-cli RUNTIME DESTINATION bin)
install(TARGETS mapwright-core EXPORT MapwrightTargets
        RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib
        INCLUDES DESTINATION include/mapwright)
get_target_property(plugins mapwright-plugins MANUALLY_ADDED_DEPENDENCIES)
set_target_properties(${plugins} PROPERTIES INSTALL_RPATH $ORIGIN/../..)
install(TARGETS ${plugins} LIBRARY DESTINATION lib/mapwright/plugins)

set(package_folder lib/cmake/Mapwright)
set(plugin_folder lib/mapwright/plugins)
install(EXPORT MapwrightTargets NAMESPACE Mapwright:: DESTINATION ${package_folder})
configure_package_config_file(cmake/MapwrightConfig.cmake.in MapwrightConfig.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS plugin_folder)
write_basic_package_version_file(MapwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/MapwrightConfig.cmake
              ${PROJECT_BINARY_DIR}/MapwrightConfigVersion.cmake
        DESTINATION ${package_folder})

install(FILES resources/desktop/mapwright.desktop DESTINATION share/applications)
install(FILES resources/desktop/mapwright.xml DESTINATION share/mime/packages)
install(FILES resources/icons/mapwright.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES LICENSE DESTINATION share/doc/mapwright RENAME copyright)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/mapwright)
install(FILES translations/README.md DESTINATION share/doc/mapwright/translations)
install(DIRECTORY docs examples DESTINATION share/doc/mapwright
        PATTERN node_modules EXCLUDE)
