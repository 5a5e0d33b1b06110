# The Debian package that `cpack` makes of the install.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mapwright)
set(CPACK_PACKAGE_CONTACT "The Mapwright project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for generated and painted 2D tile levels")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Generate a level, paint over it and reroll without losing an edit. Checks
that the level can be played, and reads and writes Tiled's formats.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so the programs' headers do not name them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libqt6svg6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-translations-l10n)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-base-dev")
include(CPack)
