# tree-sitter and its grammars, built from the C sources in their makers' npm packages.
# Gives the targets tree_sitter and tree_sitter_<grammar>.

set(AGENTSCAN_TREE_SITTER_TARBALLS "" CACHE PATH
  "Folder that holds the pinned tree-sitter tarballs, for offline builds. Empty: fetch them with npm.")
set(AGENTSCAN_DOWNLOAD_CACHE "${PROJECT_SOURCE_DIR}/.cache" CACHE PATH
  "Folder for fetched sources, shared by all build folders.")

# Downloads into a scratch folder first, so that a broken download never enters the cache.
function(_tree_sitter_fetch package version sha256 tarball)
  set(offline "To build offline, put ${package}-${version}.tgz in a folder and set AGENTSCAN_TREE_SITTER_TARBALLS.")
  find_program(NPM_PROGRAM npm)
  if(NOT NPM_PROGRAM)
    message(FATAL_ERROR "Fetching ${package} ${version} needs npm, which is not installed. ${offline}")
  endif()

  message(STATUS "Fetching ${package} ${version}")
  set(scratch "${tarball}.part")
  file(REMOVE_RECURSE "${scratch}")
  file(MAKE_DIRECTORY "${scratch}")
  execute_process(COMMAND "${NPM_PROGRAM}" pack --ignore-scripts --loglevel=error "${package}@${version}"
    WORKING_DIRECTORY "${scratch}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE complaint)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "`npm pack ${package}@${version}` failed. ${offline}\n${complaint}")
  endif()
  _tree_sitter_verify("${scratch}/${package}-${version}.tgz" ${sha256})
  file(RENAME "${scratch}/${package}-${version}.tgz" "${tarball}")
  file(REMOVE_RECURSE "${scratch}")
endfunction()

function(_tree_sitter_verify tarball sha256)
  file(SHA256 "${tarball}" actual)
  if(NOT actual STREQUAL sha256)
    message(FATAL_ERROR "${tarball} has the SHA-256 ${actual}, but ${sha256} is pinned. Delete or replace it.")
  endif()
endfunction()

# Sets `result` to the folder of the unpacked package. The remaining arguments name the folders to unpack.
function(_tree_sitter_package result package version sha256)
  set(cache "${AGENTSCAN_DOWNLOAD_CACHE}/tree-sitter")
  set(folder "${cache}/${package}-${version}")
  set(${result} "${folder}/package" PARENT_SCOPE)

  file(LOCK "${cache}" DIRECTORY GUARD FUNCTION)
  if(EXISTS "${folder}/${sha256}")
    return()
  endif()

  if(AGENTSCAN_TREE_SITTER_TARBALLS)
    set(tarball "${AGENTSCAN_TREE_SITTER_TARBALLS}/${package}-${version}.tgz")
    if(NOT EXISTS "${tarball}")
      message(FATAL_ERROR "${tarball} is missing. Get it with `npm pack ${package}@${version}`.")
    endif()
  else()
    set(tarball "${folder}.tgz")
    if(NOT EXISTS "${tarball}")
      _tree_sitter_fetch(${package} ${version} ${sha256} "${tarball}")
    endif()
  endif()
  _tree_sitter_verify("${tarball}" ${sha256})

  list(TRANSFORM ARGN PREPEND "package/" OUTPUT_VARIABLE wanted)
  file(REMOVE_RECURSE "${folder}")
  file(ARCHIVE_EXTRACT INPUT "${tarball}" DESTINATION "${folder}" PATTERNS package/LICENSE ${wanted})
  file(TOUCH "${folder}/${sha256}")
endfunction()

# Parsing is most of a scan, so it is optimised in every build type.
function(_tree_sitter_library name)
  add_library(${name} STATIC ${ARGN})
  set_target_properties(${name} PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${name} PRIVATE -O2 -g0)
  target_compile_definitions(${name} PRIVATE NDEBUG TREE_SITTER_HIDE_SYMBOLS TREE_SITTER_HIDDEN_SYMBOLS)
endfunction()

function(_tree_sitter_grammar name sources)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "SCANNER" "")
  if(NOT arg_SCANNER AND EXISTS "${sources}/scanner.c")
    set(arg_SCANNER "${sources}/scanner.c")
  endif()
  _tree_sitter_library(tree_sitter_${name} "${sources}/parser.c" ${arg_SCANNER})
  # A generated lexer that is given no way to advance tells its next state instead.
  set(header "${CMAKE_CURRENT_BINARY_DIR}/tree-sitter/${name}_parser.h")
  _tree_sitter_patch("${sources}/tree_sitter/parser.h" "${header}" "lexer->advance(lexer, skip);"
    "if (!lexer->advance) { lexer->lookahead = ~(2 * state + skip); return false; } lexer->advance(lexer, skip);")
  target_compile_options(tree_sitter_${name} PRIVATE -w -include "${header}")
  target_include_directories(tree_sitter_${name} PRIVATE "${sources}")
endfunction()

# Writes a copy of a source in which each further pair of arguments, a text and its replacement, is applied.
function(_tree_sitter_patch original patched)
  file(READ "${original}" source)
  math(EXPR last "${ARGC} - 1")
  foreach(new RANGE 3 ${last} 2)
    math(EXPR old "${new} - 1")
    string(FIND "${source}" "${ARGV${old}}" place)
    if(place EQUAL -1)
      message(FATAL_ERROR "${original} no longer holds `${ARGV${old}}`, which a patch replaces.")
    endif()
    string(REPLACE "${ARGV${old}}" "${ARGV${new}}" source "${source}")
  endforeach()
  file(WRITE "${patched}.new" "${source}")
  file(COPY_FILE "${patched}.new" "${patched}" ONLY_IF_DIFFERENT)
endfunction()

_tree_sitter_package(runtime tree-sitter 0.25.1
  07aeba8dd71630e7e72b2d4ca3bd2680c3471824100cc5ebff44e78a6ed0b6d3 vendor/tree-sitter/lib)
# Hooks for the short cuts in runtime.c.
set(patched "${CMAKE_CURRENT_BINARY_DIR}/tree-sitter")
_tree_sitter_patch("${runtime}/vendor/tree-sitter/lib/src/parser.c" "${patched}/hooked_parser.c"
  "  Lexer lexer;\n" "  Lexer lexer;\n  struct LexerSteps *steps;\n  Subtree held_token;\n"
  "    LOG(\n      \"lex_internal" [[
    Subtree token = error_mode ? NULL_SUBTREE : ascii_token(self, lex_mode.lex_state, parse_state, start_position);
    if (token.ptr) return token;
    LOG("lex_internal]]
  "lookahead = ts_parser__get_cached_token("
  "lookahead = self->held_token.ptr ? take_held_token(self, state, &table_entry) : ts_parser__get_cached_token("
  "version_count = 0;\n  do {" "version_count = 0;\n  do {\n    if (!parse_plainly(self, &last_position)) return NULL;"
  "!ts_parser__balance_subtree(self)" "!self->steps && !ts_parser__balance_subtree(self)")
_tree_sitter_patch("${runtime}/vendor/tree-sitter/lib/src/lib.c" "${patched}/hooked_lib.c" "./parser.c" "hooked_parser.c")
_tree_sitter_library(tree_sitter "${PROJECT_SOURCE_DIR}/src/parse/syntax/runtime.c")
set_target_properties(tree_sitter PROPERTIES EXPORT_COMPILE_COMMANDS ON)
target_link_libraries(tree_sitter PRIVATE agentscan_warnings)
target_compile_options(tree_sitter PRIVATE -O3 $<$<C_COMPILER_ID:GNU>:--param=max-inline-insns-single=400
  --param=max-inline-insns-auto=120 --param=large-function-growth=1000 --param=inline-unit-growth=300>)
target_compile_definitions(tree_sitter PRIVATE _POSIX_C_SOURCE=200112L _DEFAULT_SOURCE)
target_include_directories(tree_sitter SYSTEM PRIVATE "${patched}" "${runtime}/vendor/tree-sitter/lib/src")
target_include_directories(tree_sitter SYSTEM PUBLIC "${runtime}/vendor/tree-sitter/lib/include")

_tree_sitter_package(python tree-sitter-python 0.25.0
  63b76b3fa8181fd79eaad4abcdb21e2babcb504dbfc7710a89934fa456d26096 src)
# The scanner saves each indent level in two bytes after checking that there is room for one, so
# 511 levels overrun its buffer.
_tree_sitter_patch("${python}/src/scanner.c" "${CMAKE_CURRENT_BINARY_DIR}/python_scanner.c"
  "&& size < TREE_SITTER_SERIALIZATION_BUFFER_SIZE" "&& 1 + size < TREE_SITTER_SERIALIZATION_BUFFER_SIZE"
  # It would free and allocate its lists again for every token.
  "array_delete(&scanner->delimiters);\n    array_delete(&scanner->indents);\n    array_push"
  "array_clear(&scanner->delimiters);\n    array_clear(&scanner->indents);\n    array_push")
_tree_sitter_grammar(python "${python}/src" SCANNER "${CMAKE_CURRENT_BINARY_DIR}/python_scanner.c")

_tree_sitter_package(javascript tree-sitter-javascript 0.25.0
  6214ce23d03aba525ba8edd6ca7caf365c969f2c2dbfc353e376ca54507ffb92 src)
_tree_sitter_grammar(javascript "${javascript}/src")

_tree_sitter_package(typescript tree-sitter-typescript 0.23.2
  0fdf63c35930a75885145d75ee63cb879da2d49db9bfe454bd8e60b08ba778a1 common typescript/src tsx/src)
_tree_sitter_grammar(typescript "${typescript}/typescript/src")
_tree_sitter_grammar(tsx "${typescript}/tsx/src")

_tree_sitter_package(go tree-sitter-go 0.25.0
  f7265544d6b297797dc3675c02b76fb182c177ce29fda10ac1f36e9ab33fd90e src)
_tree_sitter_grammar(go "${go}/src")

_tree_sitter_package(c_sharp tree-sitter-c-sharp 0.24.0
  8077a5ccc21f071ee92444dce678bd9a1f2908e5d4c4bd3d63f395c5316f81fe src)
_tree_sitter_grammar(c_sharp "${c_sharp}/src")

_tree_sitter_package(php tree-sitter-php 0.24.2
  fdd22530d3845540ba74a1199d3f67204a608c99994bb423645d3f0cfdaead94 common php/src)
_tree_sitter_grammar(php "${php}/php/src")

_tree_sitter_package(rust tree-sitter-rust 0.24.0
  4248da0b9ea40fec13ef010822e7b92a9d1ebdf74f6f2733539b1dbbb086c5bb src)
_tree_sitter_grammar(rust "${rust}/src")

_tree_sitter_package(java tree-sitter-java 0.23.5
  6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6 src)
_tree_sitter_grammar(java "${java}/src")

_tree_sitter_package(bash tree-sitter-bash 0.25.1
  d4b2819508ea97cb8953fff7e304a610d443007bd395c8f03a15de9a8ae4a6f9 src)
_tree_sitter_grammar(bash "${bash}/src")
