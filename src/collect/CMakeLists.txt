# libarchive, then the libraries that its readers call.
foreach(library IN ITEMS archive z bz2 lzma zstd lz4 nettle)
  agentscan_import_library(deps::unpack_${library} ${library})
  list(APPEND unpack_libraries deps::unpack_${library})
endforeach()

agentscan_layer(collect USES model PRIVATE agentscan_formats ${unpack_libraries})
