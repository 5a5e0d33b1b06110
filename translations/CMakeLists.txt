# The build only compiles these files; scripts/translations updates them from the sources.
file(GLOB ts_files CONFIGURE_DEPENDS mapwright_*.ts)
qt_add_lrelease(mapwright-editor TS_FILES ${ts_files} OPTIONS -silent -nounfinished
                NO_TARGET_DEPENDENCY QM_FILES_OUTPUT_VARIABLE qm_files)
qt_add_resources(mapwright-editor translations
                 PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
