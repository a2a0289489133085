#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace agentscan {

/// Text with the shape of a credential. All of them are masked; whether one is real is for its reader to
/// judge.
struct Credential {
  enum class Form : std::uint8_t {
    Token,
    /// A token that has the start of its kind but not the length, or a kind that is rarely a secret.
    Lookalike,
    UrlPassword,
    PrivateKey
  };

  Form form = Form::Token;
  /// Such as `a GitHub token`.
  std::string_view what;
  /// Why a leak of this kind may do little harm.
  std::string_view milder_because;
  /// What must be hidden, as a part of the searched text.
  std::string_view value;
  /// The end of `value`, after the fixed prefix.
  std::string_view body;
  /// For `UrlPassword`.
  std::string_view user;
  std::string_view host;
};

/// In order of place, in one pass and linear time. A token may lie within another credential.
void for_each_credential(std::string_view text, const std::function<void(const Credential&)>& visit);

/// False for a template or a variable, which a trace may need to point at.
bool is_literal_value(std::string_view value);

}  // namespace agentscan
