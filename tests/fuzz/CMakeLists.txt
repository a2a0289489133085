file(GLOB sources CONFIGURE_DEPENDS readers/*.cpp)
add_library(agentscan_fuzz_readers STATIC ${sources} ../parse/invariants.cpp)
# Some readers are private to their layer.
target_include_directories(agentscan_fuzz_readers PRIVATE
  "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/src/sandbox")
target_compile_definitions(agentscan_fuzz_readers PRIVATE AGENTSCAN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(agentscan_fuzz_readers PRIVATE -O0)
target_link_libraries(agentscan_fuzz_readers PUBLIC agentscan_base PRIVATE
  agentscan_fix agentscan_fleet agentscan_formats agentscan_live agentscan_mcp agentscan_package agentscan_parse
  agentscan_pipeline agentscan_report agentscan_serve agentscan_signatures agentscan_warnings deps::crypto)
agentscan_unite_by_folder(agentscan_fuzz_readers)

agentscan_tests(fuzz agentscan_fuzz_readers)

# Every build compiles the driver, and one with libFuzzer links it.
add_library(agentscan_fuzz_driver OBJECT driver/main.cpp driver/splice.cpp)
target_link_libraries(agentscan_fuzz_driver PUBLIC agentscan_fuzz_readers PRIVATE agentscan_warnings)
agentscan_unite_by_folder(agentscan_fuzz_driver)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  target_compile_options(agentscan_fuzz_driver PRIVATE -fno-sanitize=all)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-resource-dir
    OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_library(fuzzer_LIBRARY clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR} HINTS "${resources}/lib/linux" REQUIRED)
  add_executable(agentscan_fuzz)
  target_link_libraries(agentscan_fuzz PRIVATE agentscan_fuzz_driver "${fuzzer_LIBRARY}")
  set_target_properties(agentscan_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
