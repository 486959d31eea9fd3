# The library: both pipelines, and nothing that knows of figures or the web.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp glow/*.cpp hicolor/*.cpp)
file(GLOB headers CONFIGURE_DEPENDS core/*.h glow/*.h hicolor/*.h)

add_library(glowtable STATIC ${sources})
add_library(glowtable::glowtable ALIAS glowtable)
target_sources(glowtable PUBLIC FILE_SET HEADERS FILES ${headers})
target_compile_features(glowtable PUBLIC cxx_std_20)

if(GLOWTABLE_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/glowtable)
  set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/glowtable)
  install(TARGETS glowtable EXPORT glowtable
          FILE_SET HEADERS DESTINATION ${header_folder} INCLUDES DESTINATION ${header_folder})
  install(EXPORT glowtable NAMESPACE glowtable:: FILE glowtableConfig.cmake DESTINATION ${package_folder})
  write_basic_package_version_file(glowtableConfigVersion.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/glowtableConfigVersion.cmake DESTINATION ${package_folder})
endif()

if(GLOWTABLE_MODULES)
  # The per-pixel loops. All else is built for size, since every embed downloads a whole module.
  set_source_files_properties(core/nearest.cpp glow/background.cpp glow/glow.cpp glow/present.cpp glow/stamper.cpp
                              hicolor/blend_simd.cpp hicolor/exact.cpp hicolor/format.cpp
                              PROPERTIES COMPILE_OPTIONS -O3)
  # Scalar code that is timed against SIMD must stay scalar.
  set_source_files_properties(glow/stamp.cpp hicolor/blend.cpp hicolor/methods.cpp
                              PROPERTIES COMPILE_OPTIONS "-O3;-fno-vectorize;-fno-slp-vectorize")
endif()
