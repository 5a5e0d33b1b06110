# What `cmake --install` puts where on Windows: the programs at the top, beside their libraries.
install(TARGETS mapwright mapwright-cli mapwright-core RUNTIME DESTINATION .)
get_target_property(plugins mapwright-plugins MANUALLY_ADDED_DEPENDENCIES)
install(TARGETS ${plugins} LIBRARY DESTINATION ${MAPWRIGHT_PLUGIN_DIR})
install(TARGETS mapwright-svg-icons LIBRARY DESTINATION qt/plugins/imageformats)

install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)
install(FILES translations/README.md DESTINATION translations)
install(DIRECTORY docs examples DESTINATION . PATTERN node_modules EXCLUDE)
