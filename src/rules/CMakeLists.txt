# The loader is a library of its own, so that the build can run it on the built-in rules before they are
# embedded. A fault in a rule file thus fails the build.
add_subdirectory(loader)

add_executable(embed_rules embed_rules.cpp)
target_link_libraries(embed_rules PRIVATE agentscan_rule_loader agentscan_warnings)

file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/rules/*.yaml")
list(TRANSFORM rule_files PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE rule_paths)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/built_in_rules.cpp")
add_custom_command(OUTPUT "${embedded}"
  COMMAND embed_rules "${embedded}" ${rule_files}
  DEPENDS embed_rules ${rule_paths}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Checking and embedding the rules"
  VERBATIM)
set_source_files_properties("${embedded}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(agentscan_rules STATIC catalogue.cpp "${embedded}")
target_include_directories(agentscan_rules PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(agentscan_rules PUBLIC agentscan_model PRIVATE agentscan_rule_loader agentscan_warnings)
