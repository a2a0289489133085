# System libraries. Archives are preferred so that the binary needs only the C library.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

function(agentscan_import_library target library)
  find_library(${library}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
  add_library(${target} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${${library}_LIBRARY}")
endfunction()

agentscan_import_library(deps::re2 re2)
agentscan_import_library(deps::yaml yaml)
agentscan_import_library(deps::crypto crypto)
