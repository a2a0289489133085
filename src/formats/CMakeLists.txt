agentscan_layer(formats USES base PRIVATE deps::re2 deps::yaml)

# toml++ is used header-only, and its macros stay out of the other sources.
find_path(tomlplusplus_HEADERS toml++/toml.h REQUIRED)
target_include_directories(agentscan_formats SYSTEM PRIVATE "${tomlplusplus_HEADERS}")
set_source_files_properties(toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
