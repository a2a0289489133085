#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "agentscan/base/result.hpp"
#include "agentscan/ir/module.hpp"

namespace agentscan::parse::testing {

using model::Language;

/// Parses on a stack of the size that the scan uses.
Result<ir::Module> try_lower(const std::string& text, Language language);
/// Fails the test unless the text lowers and the module keeps the contract.
ir::Module lower(const std::string& text, Language language);
/// The printed module. Fails the test on a syntax error.
std::string printed(const std::string& text, Language language);

inline std::string py(const std::string& text) { return printed(text, Language::Python); }
inline std::string js(const std::string& text) { return printed(text, Language::JavaScript); }
inline std::string ts(const std::string& text) { return printed(text, Language::TypeScript); }
inline std::string tsx(const std::string& text) { return printed(text, Language::Tsx); }

const ir::Function& function_named(const ir::Module& module, std::string_view name);
const ir::Variable& variable_named(const ir::Module& module, std::string_view name);
std::string source_of(const ir::Module& module, Span span);
std::string repeat(std::string_view text, std::size_t count);

}  // namespace agentscan::parse::testing
