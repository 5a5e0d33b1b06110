# The examples are compiled as the library was, so that a sanitized one links.
add_test(NAME shipping/install_test
         COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
                 -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work -DGENERATOR=${CMAKE_GENERATOR}
                 -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
add_test(NAME shipping/layers_test
         COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/layers
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)
add_test(NAME shipping/batches_test
         COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/batches
                 -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/batches_test.cmake)
