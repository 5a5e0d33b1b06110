cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

if(NOT TARGET Mapwright::Core)
    find_package(Mapwright 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Mapwright::Core)
# A game that ships would carry the generators that it uses in a folder of its own.
target_compile_definitions(game PRIVATE GENERATOR_FOLDER="${Mapwright_PLUGIN_DIR}")
