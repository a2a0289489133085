agentscan_import_library(deps::pcre2 pcre2-8)

# libyara is opened only when YARA rules are given. Its structures differ between versions, so the file that is
# opened must be the one that these headers belong to.
find_library(yara_LIBRARY yara REQUIRED)
file(REAL_PATH "${yara_LIBRARY}" yara_file)
cmake_path(GET yara_file FILENAME yara_name)
string(REGEX REPLACE "(\\.so\\.[0-9]+)\\..*" "\\1" yara_name "${yara_name}")

agentscan_layer(signatures USES rules PRIVATE agentscan_formats deps::re2 deps::pcre2 deps::crypto ${CMAKE_DL_LIBS})
target_compile_definitions(agentscan_signatures PRIVATE AGENTSCAN_LIBYARA_NAME="${yara_name}")
