#pragma once

#include <cstdint>
#include <iomanip>
#include <sstream>
#include <string>
#include <vector>

#include "agentscan/base/process.hpp"
#include "support/temp_folder.hpp"

// Archives are written by hand, since no tool makes the harmful ones.
namespace agentscan::testing {

struct Packed {
  std::string path;
  std::string bytes;
  /// Only in a tar archive.
  std::string link;
  /// Only in a zip archive.
  bool is_encrypted = false;
};

inline std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, value >>= 8U) text += static_cast<char>(value & 0xFFU);
  return text;
}

inline std::uint32_t checksum_of(const std::string& bytes) {
  std::uint32_t sum = ~0U;
  for (const unsigned char byte : bytes) {
    sum ^= byte;
    for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
  }
  return ~sum;
}

inline std::string zip_of(const std::vector<Packed>& members) {
  std::string body;
  std::string directory;
  for (const Packed& member : members) {
    const std::string header = little_endian(20, 2) + little_endian(member.is_encrypted ? 0x801 : 0x800, 2) +
                               little_endian(0, 6) + little_endian(checksum_of(member.bytes), 4) +
                               little_endian(member.bytes.size(), 4) + little_endian(member.bytes.size(), 4) +
                               little_endian(member.path.size(), 2) + little_endian(0, 2);
    directory += "PK\1\2" + little_endian(20, 2) + header + std::string(10, '\0') +
                 little_endian(body.size(), 4) + member.path;
    body += "PK\3\4" + header + member.path + member.bytes;
  }
  return body + directory + "PK\5\6" + little_endian(0, 4) + little_endian(members.size(), 2) +
         little_endian(members.size(), 2) + little_endian(directory.size(), 4) +
         little_endian(body.size(), 4) + little_endian(0, 2);
}

inline std::string tar_of(const std::vector<Packed>& members) {
  std::string tar;
  for (const Packed& member : members) {
    std::string header(512, '\0');
    const auto put = [&](std::size_t at, const std::string& text) { header.replace(at, text.size(), text); };
    const auto octal = [](std::size_t value, int digits) {
      std::ostringstream text;
      text << std::oct << std::setw(digits) << std::setfill('0') << value;
      return text.str();
    };
    put(0, member.path);
    put(100, "0000644");
    put(124, octal(member.bytes.size(), 11));
    put(148, std::string(8, ' ') + (member.link.empty() ? '0' : '2') + member.link);
    put(257, std::string("ustar\0"
                         "00",
                         8));
    std::size_t sum = 0;
    for (const unsigned char byte : header) sum += byte;
    put(148, octal(sum, 6) + '\0');
    tar += header + member.bytes + std::string((512 - member.bytes.size() % 512) % 512, '\0');
  }
  return tar + std::string(1024, '\0');
}

inline std::string gzip_of(const std::string& bytes) {
  const TempFolder folder;
  folder.write("plain", bytes);
  return run_process({.arguments = {"gzip", "-c", folder / "plain"}, .environment = current_environment()})
      ->output;
}

}  // namespace agentscan::testing
