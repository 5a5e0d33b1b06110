add_custom_target(mapwright-plugins)

# What several generators share, and the core has no use for.
file(GLOB sources CONFIGURE_DEPENDS common/*.cpp common/*.h)
add_library(mapwright-plugin-common STATIC ${sources})
set_target_properties(mapwright-plugin-common PROPERTIES AUTOMOC OFF)
target_link_libraries(mapwright-plugin-common PUBLIC Mapwright::Core PRIVATE Boost::headers)

# Each folder with a *_generator.cpp is one generator, in a module of its own.
file(GLOB generators CONFIGURE_DEPENDS */*_generator.cpp)
foreach(generator IN LISTS generators)
    cmake_path(GET generator PARENT_PATH folder)
    cmake_path(GET folder FILENAME id)
    file(GLOB sources CONFIGURE_DEPENDS ${id}/*.cpp ${id}/*.h)
    add_library(mapwright-${id} MODULE ${sources})
    target_link_libraries(mapwright-${id} PRIVATE mapwright-plugin-common)
    set_target_properties(mapwright-${id} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${id}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/mapwright/plugins)
    add_dependencies(mapwright-plugins mapwright-${id})
endforeach()
