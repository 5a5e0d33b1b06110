cmake_minimum_required(VERSION 3.25)
project(Mapwright VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
# Small files share most of their template code, so batches compile in half the time.
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24 CACHE STRING "Sources in a batch; 0 for all of a target's")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
# Where the programs look for the generators that come with them, seen from their own folder.
if(WIN32)
    set(MAPWRIGHT_PLUGIN_DIR plugins)
else()
    set(MAPWRIGHT_PLUGIN_DIR ../lib/mapwright/plugins)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent LinguistTools)
find_package(Boost 1.74 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Compression REQUIRED IMPORTED_TARGET libdeflate libzstd)
# Lua must be compiled as C++, so that its errors are exceptions and run our destructors.
pkg_search_module(Lua REQUIRED IMPORTED_TARGET lua5.4-c++ lua++5.4 lua++)

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()
# GCC 12 can pack QRect's coordinates into a vector before it has computed them, as it does in
# core/repair/gate_widening.cpp. Loops are still vectorised.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-fno-tree-slp-vectorize)
endif()

if(MINGW)
    # A batch can have more sections than a plain object file holds. Each thread gets Linux's 8 MiB
    # of stack, which the limits on nesting assume.
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(LINKER:--stack,8388608)
    # The library exports everything: see core/CMakeLists.txt.
    add_compile_definitions(MAPWRIGHT_STATIC_DEFINE)
endif()

include(cmake/batches.cmake)
include(cmake/sdk.cmake)
add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(editor)
add_subdirectory(translations)
if(WIN32)
    include(cmake/install_windows.cmake)
else()
    include(cmake/install.cmake)
    include(cmake/package.cmake)
endif()

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    # A test builds these against an install. They are here for the linter.
    add_subdirectory(examples/plugin EXCLUDE_FROM_ALL)
    add_subdirectory(examples/game EXCLUDE_FROM_ALL)
endif()
