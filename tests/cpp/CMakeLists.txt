include(FetchContent)
FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.7.1 GIT_SHALLOW ON
                     FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)
find_path(PIXMAN_INCLUDE pixman.h PATH_SUFFIXES pixman-1 REQUIRED)
find_library(PIXMAN_LIBRARY pixman-1 REQUIRED)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(native_tests ${tests})
target_include_directories(native_tests PRIVATE .)
target_include_directories(native_tests SYSTEM PRIVATE ${PIXMAN_INCLUDE})
target_link_libraries(native_tests PRIVATE glowtable glowtable_light glowtable_machine glowtable_tracing
                      Catch2::Catch2WithMain ${PIXMAN_LIBRARY})
add_test(NAME native_tests COMMAND native_tests)

# The thread sanitizer cannot share a program with the others, so the library is compiled once more.
if(NOT WIN32)
  file(GLOB library_sources CONFIGURE_DEPENDS ../../cpp/core/*.cpp ../../cpp/glow/*.cpp ../../cpp/hicolor/*.cpp)
  add_library(threaded_library STATIC ${library_sources})
  target_include_directories(threaded_library PUBLIC ../../cpp)
  set_target_properties(threaded_library PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_executable(threads threads.cpp)
  target_link_libraries(threads PRIVATE threaded_library)
  set_target_properties(threaded_library threads PROPERTIES
                        COMPILE_OPTIONS "-g1;-ffp-contract=off;-fsanitize=thread" LINK_OPTIONS -fsanitize=thread)
  add_test(NAME threads COMMAND threads)
endif()

# Lets the JavaScript tests compare the WebAssembly module's frames with native ones.
add_executable(native_frames native_frames.cpp)
target_link_libraries(native_frames PRIVATE ${all_figures})

add_executable(fuzz_readers ../fuzz/main.cpp ../fuzz/readers.cpp)
target_link_libraries(fuzz_readers PRIVATE glowtable_formats)
add_test(NAME fuzz_readers COMMAND fuzz_readers ${PROJECT_SOURCE_DIR}/tests/formats/fixtures 1 4000)

add_executable(fuzz_rules ../fuzz/rules.cpp)
target_link_libraries(fuzz_rules PRIVATE glowtable_rules)
add_test(NAME fuzz_rules COMMAND fuzz_rules 1 20000)

find_package(SDL2 REQUIRED)
add_executable(ship ../../examples/ship.cpp ship_player.cpp)
set_source_files_properties(../../examples/ship.cpp PROPERTIES
                            COMPILE_DEFINITIONS "SDL_MAIN_HANDLED;SDL_RenderPresent=playFrame;SDL_Delay=skipDelay")
target_link_libraries(ship PRIVATE glowtable SDL2::SDL2)

add_executable(peers EXCLUDE_FROM_ALL ../bench/peers.cpp)
# It is timed, so it takes none of the tests' checks.
set_target_properties(peers PROPERTIES COMPILE_OPTIONS "-O3;-U_GLIBCXX_ASSERTIONS" LINK_OPTIONS "")
target_include_directories(peers SYSTEM PRIVATE ${PIXMAN_INCLUDE})
target_link_libraries(peers PRIVATE SDL2::SDL2 ${PIXMAN_LIBRARY})
