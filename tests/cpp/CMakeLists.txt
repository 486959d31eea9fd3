include(FetchContent)
FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.7.1 GIT_SHALLOW ON
                     FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)
find_path(PIXMAN_INCLUDE pixman.h PATH_SUFFIXES pixman-1 REQUIRED)
find_library(PIXMAN_LIBRARY pixman-1 REQUIRED)

# On Windows the sanitizers need a runtime that conda-forge's Clang does not bring.
if(NOT WIN32)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
endif()
target_compile_options(pipeline PUBLIC -O1 -g1 ${sanitizers})
target_compile_definitions(pipeline PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(pipeline PUBLIC ${sanitizers})

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(native_tests ${tests})
target_include_directories(native_tests SYSTEM PRIVATE ${PIXMAN_INCLUDE})
target_link_libraries(native_tests PRIVATE pipeline Catch2::Catch2WithMain ${PIXMAN_LIBRARY})
add_test(NAME native_tests COMMAND native_tests)

# Lets the JavaScript tests compare the WebAssembly module's frames with native ones.
add_executable(native_frames native_frames.cpp)
target_link_libraries(native_frames PRIVATE pipeline)

add_executable(fuzz_readers ../fuzz/main.cpp ../fuzz/readers.cpp)
target_link_libraries(fuzz_readers PRIVATE pipeline)
add_test(NAME fuzz_readers COMMAND fuzz_readers ${PROJECT_SOURCE_DIR}/tests/formats/fixtures 1 4000)

add_executable(fuzz_rules ../fuzz/rules.cpp)
target_link_libraries(fuzz_rules PRIVATE pipeline)
add_test(NAME fuzz_rules COMMAND fuzz_rules 1 20000)

find_package(SDL2 REQUIRED)
add_executable(peers EXCLUDE_FROM_ALL ../bench/peers.cpp)
target_compile_options(peers PRIVATE -O3)
target_include_directories(peers SYSTEM PRIVATE ${PIXMAN_INCLUDE})
target_link_libraries(peers PRIVATE SDL2::SDL2 ${PIXMAN_LIBRARY})
