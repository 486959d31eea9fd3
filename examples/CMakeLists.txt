cmake_minimum_required(VERSION 3.24)
project(ship CXX)

find_package(SDL2 REQUIRED)
add_subdirectory(.. glowtable)

add_executable(ship ship.cpp)
target_link_libraries(ship PRIVATE glowtable::glowtable $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
