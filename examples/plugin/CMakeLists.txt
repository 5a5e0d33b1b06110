cmake_minimum_required(VERSION 3.25)
project(Meadow LANGUAGES CXX)

if(NOT TARGET Mapwright::Core)
    find_package(Mapwright 0.1 REQUIRED)
endif()

add_library(meadow MODULE meadow.cpp)
target_link_libraries(meadow PRIVATE Mapwright::Core)
set_target_properties(meadow PROPERTIES AUTOMOC ON PREFIX "")
