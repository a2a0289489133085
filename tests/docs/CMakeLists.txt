find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
add_test(NAME docs_references
  COMMAND "${SYSTEM_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/references_test.py" $<TARGET_FILE:agentscan>)
add_test(NAME docs_examples COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/examples_test.sh" $<TARGET_FILE:agentscan>)
set_tests_properties(docs_examples PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
