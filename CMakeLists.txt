# With Emscripten this builds the WebAssembly module; with a native compiler, the tests.
cmake_minimum_required(VERSION 3.24)
project(glowtable CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/core/*.cpp cpp/glow/*.cpp cpp/hicolor/*.cpp cpp/figures/*.cpp)
add_library(pipeline OBJECT ${sources})
target_include_directories(pipeline PUBLIC cpp)
# A fused multiply-add rounds differently, and frames must be the same bytes everywhere.
target_compile_options(pipeline PUBLIC -ffp-contract=off -Wall -Wextra)
file(GLOB format_sources CONFIGURE_DEPENDS cpp/formats/*.cpp)

if(EMSCRIPTEN)
  target_compile_options(pipeline PUBLIC -Oz -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions
                                         -fno-threadsafe-statics -DNDEBUG PRIVATE -fno-rtti)
  # Every embed downloads the whole module, so only per-pixel code is built for speed.
  set_source_files_properties(cpp/glow/stamp_simd.cpp cpp/glow/present.cpp cpp/hicolor/format.cpp PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(cpp/core/nearest.cpp cpp/glow/mix.cpp PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(cpp/glow/ideal.cpp cpp/glow/background.cpp cpp/glow/palette.cpp
    cpp/hicolor/explosion.cpp cpp/hicolor/tables.cpp cpp/hicolor/exact.cpp cpp/core/noise.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # Scalar code that is timed against SIMD must stay scalar.
  set_source_files_properties(cpp/glow/stamp.cpp cpp/hicolor/blend.cpp cpp/hicolor/rivals.cpp
    PROPERTIES COMPILE_OPTIONS "-O3;-fno-vectorize;-fno-slp-vectorize")

  add_executable(core cpp/bindings/exchange.cpp cpp/bindings/figures.cpp cpp/bindings/kernels.cpp)
  target_link_libraries(core PRIVATE pipeline embind)

  # Files in and out: a module of its own, which names what it borrows so that a change to a figure does not relink it.
  add_executable(formats cpp/bindings/exchange.cpp cpp/bindings/formats.cpp ${format_sources} cpp/core/nearest.cpp
                         cpp/core/order.cpp cpp/glow/mix.cpp cpp/figures/shared/json.cpp)
  target_include_directories(formats PRIVATE cpp)
  target_compile_options(formats PRIVATE $<TARGET_PROPERTY:pipeline,INTERFACE_COMPILE_OPTIONS>)
  target_link_libraries(formats PRIVATE embind)
  set_source_files_properties(cpp/formats/picture_fit.cpp cpp/formats/text.cpp PROPERTIES COMPILE_OPTIONS -O2)

  set(module_options -Oz -flto -msimd128 -mbulk-memory -fno-exceptions --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sMALLOC=emmalloc
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=16MB -sSTACK_SIZE=256KB)
  target_link_options(core PRIVATE ${module_options})
  target_link_options(formats PRIVATE ${module_options})
else()
  target_sources(pipeline PRIVATE ${format_sources})
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
