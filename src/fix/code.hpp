#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "agentscan/ir/module.hpp"
#include "edit.hpp"

namespace agentscan::fix {

/// A parsed file, as it is written.
class Code {
 public:
  explicit Code(ir::Module module) : module_(std::move(module)) {}

  [[nodiscard]] const ir::Module& module() const { return module_; }
  [[nodiscard]] const ir::Node& child(const ir::Node& node, std::size_t index) const;
  [[nodiscard]] Symbol text(const ir::Node& node) const { return text_of(module_, node); }
  [[nodiscard]] std::string_view written(Span span) const { return part_of(*module_.text, span); }

  /// The innermost call that holds the span.
  [[nodiscard]] const ir::Node* call_around(Span span) const;
  /// The innermost call whose first argument holds the span.
  [[nodiscard]] const ir::Node* call_given(Span span) const;
  /// Such as `subprocess.run`, or empty for what is not from an import.
  [[nodiscard]] std::string library_path(const ir::Node& node) const;
  [[nodiscard]] std::size_t mentions(ir::VariableId variable) const;
  /// What a name is assigned, if that happens once.
  [[nodiscard]] const ir::Node* only_value(const ir::Node& name) const;
  [[nodiscard]] bool has_spread(const ir::Node& node) const;

  /// These give nothing where comments or brackets stand in the way. `holder` is a call or a map.
  [[nodiscard]] std::optional<Edit> append(const ir::Node& holder, const std::string& item) const;
  [[nodiscard]] std::optional<Edit> drop_argument(const ir::Node& call, std::size_t index) const;
  [[nodiscard]] std::optional<Edit> rename_member(const ir::Node& member, std::string_view name) const;

 private:
  ir::Module module_;
};

}  // namespace agentscan::fix
