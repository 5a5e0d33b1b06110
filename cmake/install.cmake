# What `cmake --install` puts where. Every path is relative, so an install can be moved.
include(CMakePackageConfigHelpers)

set_target_properties(mapwright mapwright-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS mapwright mapwright-cli RUNTIME DESTINATION bin)
install(TARGETS mapwright-core EXPORT MapwrightTargets
        RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib
        INCLUDES DESTINATION include/mapwright)
get_target_property(plugins mapwright-plugins MANUALLY_ADDED_DEPENDENCIES)
set_target_properties(${plugins} PROPERTIES INSTALL_RPATH $ORIGIN/../..)
install(TARGETS ${plugins} LIBRARY DESTINATION lib/mapwright/plugins)

foreach(header IN LISTS MAPWRIGHT_SDK_HEADERS)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION include/mapwright/${folder})
endforeach()
install(FILES ${MAPWRIGHT_SDK_DIR}/core/base/export.h ${MAPWRIGHT_SDK_DIR}/core/base/plugin_id.h
        DESTINATION include/mapwright/core/base)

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
