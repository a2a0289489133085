#include "compiler.hpp"

#include <algorithm>
#include <new>

namespace agentscan::signatures {
namespace {

/// Of no more use after an error.
class YaraCompiler {
 public:
  explicit YaraCompiler(const YaraLibrary& library) : library_(library) {
    if (library.create_compiler(&compiler_) != ERROR_SUCCESS) throw std::bad_alloc();
    library.set_error_callback(compiler_, on_message, this);
    // Includes were read before, within their folder.
    library.set_include_callback(compiler_, nullptr, nullptr, nullptr);
  }
  YaraCompiler(const YaraCompiler&) = delete;
  YaraCompiler& operator=(const YaraCompiler&) = delete;
  ~YaraCompiler() { library_.destroy_compiler(compiler_); }

  /// The first statement that fails, or the end.
  YaraUnit::iterator add(YaraUnit& unit, std::size_t number) {
    return std::ranges::find_if(unit, [&](const YaraStatement& statement) {
      return library_.add_source(compiler_, statement.text.c_str(), std::to_string(number).c_str()) != 0;
    });
  }

  [[nodiscard]] std::string fault_in(const YaraStatement& statement) const {
    return statement.file + ":" + std::to_string(statement.line + line_ - 1) + ": " +
           (statement.rule.empty() ? "this statement" : "YARA rule " + statement.rule) +
           " is left out: " + message_;
  }

  Result<std::shared_ptr<YR_RULES>> finish() {
    YR_RULES* rules = nullptr;
    if (const int error = library_.get_rules(compiler_, &rules); error != ERROR_SUCCESS)
      return failure("libyara could not compile the rules: error " + std::to_string(error));
    return std::shared_ptr<YR_RULES>(rules, library_.destroy_rules);
  }

 private:
  static void on_message(int level, const char* /*file*/, int line, const YR_RULE* /*rule*/,
                         const char* message, void* data) {
    YaraCompiler& self = *static_cast<YaraCompiler*>(data);
    if (level != YARA_ERROR_LEVEL_ERROR || !self.message_.empty()) return;
    self.message_ = message;
    self.line_ = static_cast<std::size_t>(std::max(line, 1));
  }

  const YaraLibrary& library_;
  YR_COMPILER* compiler_ = nullptr;
  std::string message_;
  std::size_t line_ = 1;
};

void drop_faulty(const YaraLibrary& library, YaraUnit& unit, std::vector<std::string>& warnings) {
  while (true) {
    YaraCompiler trial(library);
    const auto faulty = trial.add(unit, 0);
    if (faulty == unit.end()) return;
    warnings.push_back(trial.fault_in(*faulty));
    unit.erase(faulty);
  }
}

}  // namespace

Result<std::shared_ptr<YR_RULES>> compile_units(const YaraLibrary& library, std::vector<YaraUnit>& units,
                                                std::vector<std::string>& warnings) {
  YaraCompiler compiler(library);
  for (std::size_t number = 0; number < units.size(); ++number) {
    YaraUnit& unit = units[number];
    drop_faulty(library, unit, warnings);
    if (const auto faulty = compiler.add(unit, number); faulty != unit.end())
      return failure(compiler.fault_in(*faulty));
  }
  return compiler.finish();
}

}  // namespace agentscan::signatures
