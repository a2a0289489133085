agentscan_layer(report USES model PRIVATE agentscan_authority agentscan_formats agentscan_trust)

# The HTML report's styles and scripts are embedded, each kind as one text in the order of the file names.
foreach(kind style script)
  file(GLOB parts CONFIGURE_DEPENDS html/${kind}/*.css html/${kind}/*.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
  set(literals "")
  foreach(part IN LISTS parts)
    file(READ "${part}" text)
    string(APPEND literals "R\"part(${text})part\"\n")
  endforeach()
  file(CONFIGURE OUTPUT ${kind}.inc CONTENT "@literals@" @ONLY)
endforeach()
target_include_directories(agentscan_report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
