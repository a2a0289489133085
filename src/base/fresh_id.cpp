#include "agentscan/base/fresh_id.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <string_view>
#include <system_error>
#include "agentscan/base/digits.hpp"

namespace agentscan {

std::string fresh_id() {
  std::array<unsigned char, 16> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0)
    throw std::system_error(errno, std::generic_category(), "the system gives no random bytes");
  return to_hex(bytes);
}

}  // namespace agentscan
