agentscan_tests(cli agentscan_base agentscan_test_json)
add_dependencies(test_cli agentscan)
target_compile_definitions(test_cli PRIVATE AGENTSCAN_PROGRAM="$<TARGET_FILE:agentscan>")
