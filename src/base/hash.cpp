#include "agentscan/base/hash.hpp"

// The newer interface reads the system's OpenSSL configuration and links every algorithm, which
// costs start-up time and megabytes.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <array>
#include "agentscan/base/digits.hpp"

namespace agentscan {

std::string sha256_hex(std::string_view bytes) {
  SHA256_CTX state;
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256_Init(&state);
  SHA256_Update(&state, bytes.data(), bytes.size());
  SHA256_Final(digest.data(), &state);
  return to_hex(digest);
}

}  // namespace agentscan
