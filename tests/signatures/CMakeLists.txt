agentscan_tests(signatures agentscan_signatures agentscan_test_json deps::crypto)
target_sources(test_signatures PRIVATE ../cli/program.cpp)
add_dependencies(test_signatures agentscan)
target_compile_definitions(test_signatures PRIVATE AGENTSCAN_PROGRAM="$<TARGET_FILE:agentscan>")
