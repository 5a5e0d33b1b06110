add_custom_target(mapwright-plugins)

# The library as an install offers it: with the SDK's headers, and no others.
add_library(mapwright-sdk INTERFACE)
target_include_directories(mapwright-sdk INTERFACE ${MAPWRIGHT_SDK_DIR})
target_link_libraries(mapwright-sdk INTERFACE $<LINK_ONLY:mapwright-core> Qt6::Gui)

cmake_path(SET plugin_folder NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${MAPWRIGHT_PLUGIN_DIR})

# Each folder with a *_generator.cpp is one generator, in a module of its own.
file(GLOB generators CONFIGURE_DEPENDS */*_generator.cpp)
foreach(generator IN LISTS generators)
    cmake_path(GET generator PARENT_PATH folder)
    cmake_path(GET folder FILENAME id)
    file(GLOB sources CONFIGURE_DEPENDS ${id}/*.cpp ${id}/*.h)
    add_library(mapwright-${id} MODULE ${sources})
    mapwright_separate_name_clashes(${sources})
    target_link_libraries(mapwright-${id} PRIVATE mapwright-sdk)
    set_target_properties(mapwright-${id} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${id}
        DEFINE_SYMBOL MAPWRIGHT_PLUGIN
        LIBRARY_OUTPUT_DIRECTORY ${plugin_folder})
    add_dependencies(mapwright-plugins mapwright-${id})
    # Most of a small plugin's build would go to reading the interface.
    if(first_plugin)
        target_precompile_headers(mapwright-${id} REUSE_FROM ${first_plugin})
    else()
        set(first_plugin mapwright-${id})
        target_precompile_headers(mapwright-${id} PRIVATE <core/generate/generator.h>)
    endif()
endforeach()
