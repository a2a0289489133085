#include "format.hpp"

#include <array>
#include <optional>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/archive.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/collect/source_tree.hpp"
#include "bytecode.hpp"

namespace agentscan::bundle {
namespace {

using namespace std::string_view_literals;

struct Magic {
  std::string_view bytes;
  Format format;
  std::size_t offset = 0;
};

constexpr Format kImage{FormatKind::Media, "an image"};
constexpr Format kRecording{FormatKind::Media, "a media file"};
constexpr Format kFont{FormatKind::Media, "a font"};
constexpr Format kMetadata{FormatKind::Media, "a desktop's metadata"};
constexpr Format kMachO{FormatKind::Native, "a Mach-O executable"};

constexpr auto kMagics = std::to_array<Magic>({
    {"\177ELF", {FormatKind::Native, "an ELF executable"}},
    {"MZ", {FormatKind::Native, "a Windows executable"}},
    {"\xCF\xFA\xED\xFE", kMachO},
    {"\xCE\xFA\xED\xFE", kMachO},
    {"\xFE\xED\xFA", kMachO},
    {"\xCA\xFE\xBA\xBF", kMachO},
    // Java's version stands where a universal binary has its small count of parts.
    {"\xCA\xFE\xBA\xBE\0\0\0\1"sv, kMachO},
    {"\xCA\xFE\xBA\xBE\0\0\0\2"sv, kMachO},
    {"\xCA\xFE\xBA\xBE\0\0\0\3"sv, kMachO},
    {"\xCA\xFE\xBA\xBE", {FormatKind::Native, "a compiled Java class"}},
    {"\0asm"sv, {FormatKind::Native, "a WebAssembly module"}},
    {"dex\n0", {FormatKind::Native, "compiled Android code"}},
    {"\xD0\xCF\x11\xE0", {FormatKind::Ole, "a legacy Office document"}},
    {"7z\xBC\xAF", {FormatKind::Opaque, "a 7-Zip archive"}},
    {"Rar!\x1A", {FormatKind::Opaque, "a RAR archive"}},
    {"\x28\xB5\x2F\xFD", {FormatKind::Opaque, "a Zstandard archive"}},
    {"SQLite format 3", {FormatKind::Opaque, "an SQLite database"}},
    {"\x89PNG", kImage},
    {"\xFF\xD8\xFF", kImage},
    {"GIF8", kImage},
    {"BM", kImage},
    {"II*\0"sv, kImage},
    {"MM\0*"sv, kImage},
    {"\0\0\1\0"sv, kImage},
    {"\0\0\2\0"sv, kImage},
    {"icns", kImage},
    {"8BPS", kImage},
    {"\x76\x2F\x31\x01", kImage},
    {"\xD7\xCD\xC6\x9A", kImage},
    {" EMF", kImage, 40},
    {"RIFF", kRecording},
    {"FORM", kRecording},
    {"ftyp", kRecording, 4},
    {"ID3", kRecording},
    {"\xFF\xFB", kRecording},
    {"\xFF\xF3", kRecording},
    {"\xFF\xF2", kRecording},
    {"\xFF\xF1", kRecording},
    {"OggS", kRecording},
    {"fLaC", kRecording},
    {"MThd", kRecording},
    {"glTF", kRecording},
    {"\x1A\x45\xDF\xA3", kRecording},
    {"\0\1\0\0"sv, kFont},
    {"OTTO", kFont},
    {"true\0"sv, kFont},
    {"ttcf", kFont},
    {"wOFF", kFont},
    {"wOF2", kFont},
    {"LP", kFont, 34},
    {"\0\5\x16\7"sv, kMetadata},
    {"\0\0\0\1Bud1"sv, kMetadata},
});

}  // namespace

Format format_of(std::string_view bytes) {
  if (collect::is_archive(bytes)) return {FormatKind::Archive, "an archive"};
  if (is_python_bytecode(bytes)) return {FormatKind::Bytecode, "Python bytecode"};
  if (bytes.starts_with("%PDF-")) return {FormatKind::Pdf, "a PDF document"};
  // Text may start with any word, so magic bytes count only in what is not plain text.
  const bool is_binary = collect::looks_binary(bytes);
  if (is_binary || contains(bytes.substr(0, 64), "\0"sv)) {
    for (const Magic& magic : kMagics) {
      if (bytes.size() > magic.offset && bytes.substr(magic.offset).starts_with(magic.bytes))
        return magic.format;
    }
  }
  return is_binary ? Format{FormatKind::Opaque, "binary data of an unknown kind"}
                   : Format{FormatKind::Text, "text"};
}

}  // namespace agentscan::bundle
