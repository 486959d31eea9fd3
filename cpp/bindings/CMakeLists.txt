# The WebAssembly modules. Each is NAME.js and NAME.wasm at the top of the build folder.

add_library(exchange OBJECT exchange.cpp)
target_link_libraries(exchange PUBLIC glowtable embind)
add_library(figure_bindings OBJECT figures.cpp)
target_link_libraries(figure_bindings PUBLIC figures_shared)

function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "OWN_MEMORY" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${module_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE exchange ${module_LIBRARIES})
  target_link_options(${name} PRIVATE -Oz -flto -msimd128 -mbulk-memory -fno-exceptions -fno-rtti --no-entry
    -sMODULARIZE -sEXPORT_NAME=create -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2
    -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sEMBIND_STD_STRING_IS_UTF8=0
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sSTACK_SIZE=256KB)
  if(module_OWN_MEMORY)
    target_link_options(${name} PRIVATE -sIMPORTED_MEMORY -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory)
  else()
    target_link_options(${name} PRIVATE -sINCOMING_MODULE_JS_API=instantiateWasm)
  endif()
endfunction()

# What an embedded figure loads. The linker keeps only what the folder's figures call.
foreach(folder ${figure_folders})
  add_module(${folder} LIBRARIES figure_bindings figures_${folder})
endforeach()

# A page shows them all, and one module weighs half as much as the many. The opening must not wait for it.
set(essay_figures ${all_figures})
list(REMOVE_ITEM essay_figures figures_intro)
add_module(essay LIBRARIES figure_bindings ${essay_figures})

# The bare kernels, which only engine.js loads.
add_module(kernels SOURCES kernels.cpp)
# A glow or a screen, for draw.js, which gives each instance a memory of the size that it needs.
add_module(draw OWN_MEMORY SOURCES draw.cpp)
# The rule language alone, for engine.tabulate and the lab.
add_module(rules SOURCES rules.cpp LIBRARIES glowtable_rules figures_shared)
# The lab's right answers, and the pipelines that draw with a student's.
add_module(lab SOURCES lab.cpp LIBRARIES glowtable_lab)
# Palette, picture and table files, in and out.
add_module(formats SOURCES formats.cpp LIBRARIES glowtable_formats figures_shared)
# Pictures into strokes, which a sketch loads once it is given a picture or letters that its font lacks.
add_module(tracing SOURCES tracing.cpp LIBRARIES glowtable_tracing)
