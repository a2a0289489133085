# Another compiler may know new warnings, which must not stop a user's build.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
  set(is_tested_compiler ON)
endif()
option(AGENTSCAN_WARNINGS_AS_ERRORS "Treat warnings as errors" ${is_tested_compiler})

add_library(agentscan_warnings INTERFACE)
target_compile_options(agentscan_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${AGENTSCAN_WARNINGS_AS_ERRORS}>:-Werror>)

# Most of a small file's compile and lint time goes to standard headers, so this is several times faster from cold.
option(AGENTSCAN_UNITY "Compile the sources of each folder as one unit" ON)

function(agentscan_unite_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${AGENTSCAN_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the library agentscan_<name> from every source file under the calling folder.
function(agentscan_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
  list(TRANSFORM arg_USES PREPEND agentscan_)
  add_library(agentscan_${name} STATIC ${sources})
  target_include_directories(agentscan_${name}
    PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(agentscan_${name} PUBLIC ${arg_USES} PRIVATE agentscan_warnings ${arg_PRIVATE})
  agentscan_unite_by_folder(agentscan_${name})
endfunction()
