#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "recipes.hpp"

namespace agentscan::bundle {

/// The variables that a tool pastes into a command before a shell reads it.
class RecipeVariables {
 public:
  explicit RecipeVariables(RecipeTool tool) : tool_(tool) {}

  void set(std::string_view name, std::string_view value, bool appends = false);
  /// Shell text with the same lines. A variable without a value becomes one of the shell's.
  std::string expanded(std::string_view text, int depth = 0);
  [[nodiscard]] bool is_spent() const { return pasted_ > kMaxPastedBytes; }

 private:
  static constexpr std::size_t kMaxPastedBytes = std::size_t{4} << 20U;

  /// Adds what the start of the text stands for, and says how many bytes that was.
  std::size_t expand_start(std::string_view text, int depth, std::string& shell);
  std::string value_of(std::string_view name, int depth);

  RecipeTool tool_;
  std::map<std::string, std::string, std::less<>> values_;
  std::size_t pasted_ = 0;
};

}  // namespace agentscan::bundle
