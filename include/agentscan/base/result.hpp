#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace agentscan {

/// An expected failure. The message names the cause and, where there is one, the remedy.
struct Error {
  std::string message;
};

template <typename T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(std::string message) {
  return tl::unexpected<Error>(Error{std::move(message)});
}

}  // namespace agentscan
