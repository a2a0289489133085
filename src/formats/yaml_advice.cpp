#include "agentscan/formats/yaml_advice.hpp"

#include <re2/re2.h>

#include "agentscan/formats/yaml.hpp"
#include "tree_builder.hpp"

namespace agentscan::formats {
namespace {

/// What comes along when text is copied from a page. It breaks the YAML on some other line.
Result<void> check_for_pasted(std::string_view bytes) {
  static const RE2 kHardSpace(R"(^[ -]*([\w-]+:)?\x{A0})");
  const std::string text = decode_text(std::string(bytes));
  std::uint32_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.starts_with("```"))
      return failure_at(number, "this line is a Markdown fence, which is not YAML. Remove both fences.");
    if (RE2::PartialMatch({line.data(), line.size()}, kHardSpace))
      return failure_at(number,
                        "this line has a no-break space where YAML needs a plain one. Type it again.");
  }
  return {};
}

/// libyaml's own words name none.
std::string_view remedy_for(std::string_view cause) {
  if (contains(cause, "control characters")) return ". Remove them";
  if (contains(cause, "escape")) return ". Use single quotes around text that holds `\\`";
  if (contains(cause, "scanning an alias")) return ". Quote text that starts with `*`, such as a schedule";
  if (contains(cause, "cannot start any token") || contains(cause, "tab character"))
    return ". Indent with spaces, not tabs, and quote text that starts with a symbol";
  if (contains(cause, "mapping values are not allowed"))
    return ". Quote text that holds `: `, or line the key up with its neighbours";
  return contains(cause, " while ") ? ". Check the indentation and quotes on this line and the one above"
                                    : "";
}

}  // namespace

Error with_yaml_advice(std::string_view bytes, const Error& error) {
  if (const Result<void> checked = check_for_pasted(bytes); !checked) return checked.error();
  return {error.message + std::string(remedy_for(error.message)) + '.'};
}

Result<Document> read_typed_yaml(std::string_view bytes) {
  Result<Document> document = read_yaml(bytes);
  if (!document) return tl::unexpected(with_yaml_advice(bytes, document.error()));
  // Where every colon has a no-break space after it, the file is one valid text.
  if (const Result<void> checked = document->root.is_string() ? check_for_pasted(bytes) : Result<void>();
      !checked)
    return tl::unexpected(checked.error());
  return document;
}

}  // namespace agentscan::formats
