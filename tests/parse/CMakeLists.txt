agentscan_tests(parse agentscan_parse tree_sitter)
target_include_directories(test_parse PRIVATE "${PROJECT_SOURCE_DIR}/src/parse")
