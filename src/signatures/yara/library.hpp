#pragma once

#include <yara.h>

#include "agentscan/base/result.hpp"

namespace agentscan::signatures {

struct YaraLibrary {
  decltype(&yr_compiler_create) create_compiler = nullptr;
  decltype(&yr_compiler_destroy) destroy_compiler = nullptr;
  decltype(&yr_compiler_set_callback) set_error_callback = nullptr;
  decltype(&yr_compiler_set_include_callback) set_include_callback = nullptr;
  decltype(&yr_compiler_add_string) add_source = nullptr;
  decltype(&yr_compiler_get_rules) get_rules = nullptr;
  decltype(&yr_rules_scan_mem) scan = nullptr;
  decltype(&yr_rules_destroy) destroy_rules = nullptr;
};

/// Opens libyara on first use, so that other scans neither need it nor wait for it.
const Result<YaraLibrary>& yara_library();

}  // namespace agentscan::signatures
