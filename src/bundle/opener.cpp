#include "opener.hpp"

#include <algorithm>
#include <map>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"
#include "bytecode.hpp"
#include "text.hpp"
#include "zip_layout.hpp"

namespace agentscan::bundle {
namespace {

using model::Severity;
using model::SkipReason;
using Claim = FileName::Claim;
using namespace std::string_view_literals;

constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
constexpr std::size_t kMaxFileBytes = 32 * kMebibyte;
constexpr std::size_t kMaxScriptBytes = 2 * kMebibyte;
constexpr std::size_t kMaxExtensionBytes = 256 * kMebibyte;
constexpr int kMaxArchiveDepth = 3;
constexpr collect::UnpackLimits kArchiveLimits{
    .members = 2000, .bytes = 64 * kMebibyte, .harmless_bytes = kMebibyte};

std::string over(std::size_t bytes) { return "over " + std::to_string(bytes / kMebibyte) + " MiB"; }

}  // namespace

void Opener::open(const collect::File& file, const std::string& path) {
  if (spent_ > kMaxExtensionBytes) {
    ledger_.unscanned(path, SkipReason::TooLarge,
                      "this file was not read: those before it hold " + over(kMaxExtensionBytes));
    return;
  }
  const auto bytes = tree_.read_bytes(file, kMaxFileBytes);
  if (!bytes) {
    ledger_.unscanned(path, SkipReason::Unreadable, "this file could not be read: " + bytes.error().detail);
    return;
  }
  const std::function neighbour = [&](const std::string& other) -> std::optional<std::string> {
    ledger_.note_other_file();
    const auto index = collect::find_file(tree_, other);
    if (!index) return std::nullopt;
    return tree_.read_bytes(tree_.files[*index], kMaxScriptBytes).value_or("");
  };
  const Format format = format_of(*bytes);
  const bool is_media = format.kind == FormatKind::Media;
  if (file.size > kMaxFileBytes &&
      (is_media || format.kind == FormatKind::Archive || format.kind == FormatKind::Pdf))
    ledger_.unscanned(path, SkipReason::TooLarge,
                      "this file is " + over(kMaxFileBytes) + ", and the rest was not read",
                      is_media ? Severity::Low : Severity::Critical);
  budget_ = {.limits = kArchiveLimits, .packed_bytes = bytes->size()};
  open_blob({.path = path, .bytes = *bytes, .neighbour = neighbour}, format);
  spent_ += budget_.bytes;
}

void Opener::open_blob(const Blob& blob, const Format& format) {
  const FileName name(blob.path);
  Item item{.path = blob.path};
  if (keeps_bytes_) item.bytes = blob.bytes;
  // Control bytes or a false header must not hide what will be read or run as text.
  const bool is_meant_as_text = name.claim() == Claim::Script || name.claim() == Claim::Markdown ||
                                name.recipe_tool() || blob.bytes.starts_with("#!");
  const bool is_attributes = blob.bytes.starts_with("\0\5\x16\7"sv) && contains('/' + blob.path, "/._");
  const bool is_passive = format.kind == FormatKind::Opaque || format.kind == FormatKind::Media;
  if (format.kind == FormatKind::Text ||
      (is_meant_as_text && !is_attributes && (is_passive || format.kind == FormatKind::Pdf))) {
    open_text(blob, name, format, item);
  } else {
    open_binary(blob, name, format, item);
  }
  if ((is_passive || format.kind == FormatKind::Text) && collect::ends_with_zip(blob.bytes)) {
    if (name.looks_inert())
      hidden(blob.path, "a zip archive is appended to " + std::string(format.name), Severity::Medium);
    Item appended{.path = blob.path};
    open_archive(blob, appended);
  }
  if (blob.depth == 0) spent_ += item.text.size() + item.bytes.size();
  ledger_.add(std::move(item));
}

void Opener::open_text(const Blob& blob, const FileName& name, const Format& format, Item& item) {
  item.text = text_of(blob.bytes);
  if (blob.bytes.size() > kMaxTextBytes) {
    ledger_.unscanned(blob.path, SkipReason::TooLarge,
                      "this text is " + over(kMaxTextBytes) + ", and the rest was not read");
  } else if (format.kind != FormatKind::Text || has_binary_tail(blob.bytes)) {
    ledger_.unscanned(blob.path, SkipReason::Binary, "this file holds binary data beside its text");
  } else if (item.text.starts_with("version https://git-lfs.") && name.claim() != Claim::Media) {
    ledger_.unscanned(blob.path, SkipReason::Unreadable,
                      "this file's content is kept in Git LFS, and is not here");
  }
  if (const std::size_t at = name.extension() == ".svg" ? find_svg_script(item.text) : std::string::npos;
      at != std::string::npos) {
    const Position place = LineIndex(item.text).position(static_cast<std::uint32_t>(at));
    ledger_.sign("active-document", {blob.path, place.line, place.column, place.line, place.column},
                 "the SVG image holds a script");
  }

  if (const auto tool = name.recipe_tool(); tool && fits_parser(item)) take_recipes(*tool, item, ledger_);
  const std::optional<ScriptKind> script = script_in(name, item.text);
  item.is_prose = is_prose(name, item.text, script.has_value());
  if (!script) return;
  take_script(*script, item);
  const std::string what = "a script in " + std::string(script->name);
  // Settings that a shell reads often have a `#!` line for the editor's sake.
  const bool is_certain = name.script() || name.claim() == Claim::Media ||
                          (name.claim() != Claim::Settings && script_by_shebang(item.text));
  const Severity at_most = is_certain ? Severity::Critical : Severity::Medium;
  if (blob.in_document) {
    hidden(blob.path, what + " is packed inside a document", at_most);
  } else if (name.looks_inert() && name.claim() != Claim::Structured && !name.admits_code()) {
    hidden(blob.path,
           what + " has the name of a " + (name.extension().empty() ? "licence" : name.extension()) + " file",
           at_most);
  } else if (name.is_hidden()) {
    hidden(blob.path, what + " is kept in a hidden file", at_most);
  }
}

void Opener::open_binary(const Blob& blob, const FileName& name, const Format& format, Item& item) {
  const std::string what(format.name);
  if (format.kind == FormatKind::Native || format.kind == FormatKind::Bytecode) {
    if (blob.in_document) {
      hidden(blob.path, what + " is packed inside a document");
    } else if (name.claim() != Claim::Nothing) {
      hidden(blob.path, what + " has the name of another kind of file");
    } else if (name.is_hidden()) {
      hidden(blob.path, what + " is kept in a hidden file");
    }
  }
  switch (format.kind) {
    case FormatKind::Archive: open_archive(blob, item); break;
    case FormatKind::Media: open_media(blob, format, item); break;
    case FormatKind::Pdf:
      take_document(read_pdf(blob.bytes), item);
      open_media({.path = blob.path, .bytes = after_pdf(blob.bytes), .neighbour = blob.neighbour}, format,
                 item);
      break;
    case FormatKind::Ole:
      if (!blob.path.ends_with("Thumbs.db")) take_document(read_ole(blob.bytes), item);
      break;
    case FormatKind::Native:
      ledger_.sign("native-binary", {.file = blob.path},
                   "this is " + what + ", whose behaviour was not analysed");
      ledger_.fail(blob.path, SkipReason::Binary, what);
      break;
    case FormatKind::Bytecode: {
      BytecodeVerdict verdict = judge_bytecode(blob.bytes, blob.neighbour(source_path_of(blob.path)));
      if (!verdict.matches) ledger_.fail(blob.path, SkipReason::Binary, what);
      ledger_.sign("bytecode", {.file = blob.path}, std::move(verdict.detail), verdict.severity);
      break;
    }
    default:
      ledger_.unscanned(blob.path, SkipReason::Binary, "this is " + what + ", which was not read");
      // A database may quote code as data. What passes for a picture has no such reason.
      if (name.claim() == Claim::Media) open_media(blob, format, item);
  }
}

void Opener::open_media(const Blob& blob, const Format& format, Item& item) {
  const std::string inside = " is hidden in " + std::string(format.name);
  if (const auto script = script_within(blob.bytes)) {
    hidden(blob.path, "a script in " + std::string(script->kind.name) + inside);
    item.text = text_of(script->text) + item.text;
    take_script(script->kind, item);
  } else if (collect::contains_one_of(
                 blob.bytes, {"\177ELF\2\1\1\0"sv, "\177ELF\1\1\1\0"sv, "\xCF\xFA\xED\xFE\x0C\0\0\1"sv,
                              "\xCF\xFA\xED\xFE\7\0\0\1"sv, "program cannot be run in DOS"})) {
    hidden(blob.path, "an executable" + inside);
    ledger_.fail(blob.path, SkipReason::Binary, "an executable" + inside);
  }
}

void Opener::open_archive(const Blob& blob, Item& item) {
  const auto unsafe = [&](const std::string& path, SkipReason reason, const std::string& detail) {
    ledger_.sign("unsafe-archive", {.file = path}, detail);
    ledger_.fail(path, reason, detail);
  };
  if (blob.depth == kMaxArchiveDepth) {
    unsafe(blob.path, SkipReason::ParserLimit,
           "archives are nested over " + std::to_string(kMaxArchiveDepth) + " deep");
    return;
  }
  const std::string prefix = blob.path + std::string(kMemberMark);
  collect::Unpacked unpacked = unpack(blob.bytes, base_name(blob.path), budget_);
  for (const model::Skip& fault : unpacked.faults) {
    const std::string path = fault.file.empty() ? blob.path : prefix + fault.file;
    if (collect::is_hazard(fault)) {
      unsafe(path, fault.reason, fault.detail);
    } else {
      ledger_.unscanned(path, fault.reason, fault.detail);
    }
  }
  const bool is_zip = blob.bytes.starts_with("PK") || !collect::is_archive(blob.bytes);
  if (is_zip && unpacked.faults.empty() && has_stray_zip_bytes(blob.bytes))
    ledger_.unscanned(blob.path, SkipReason::Unreadable,
                      "this archive holds bytes that belong to no member, and they were not read");
  std::erase_if(unpacked.members,
                [](const auto& member) { return member.kind != collect::Member::Kind::File; });
  const bool is_document = is_office_package(unpacked.members);
  if (is_document) take_document(read_office_package(unpacked.members), item);

  std::map<std::string, std::string_view> by_path;
  for (const collect::Member& member : unpacked.members) by_path.emplace(prefix + member.path, member.bytes);
  const std::function neighbour = [&](const std::string& path) -> std::optional<std::string> {
    const auto found = by_path.find(path);
    if (found == by_path.end()) return std::nullopt;
    return std::string(found->second.substr(0, kMaxScriptBytes));
  };
  // An archive under a picture's name hides its scripts as well as a document does.
  const bool hides = blob.in_document || is_document || FileName(blob.path).claim() == Claim::Media;
  for (const collect::Member& member : unpacked.members) {
    open_blob({prefix + member.path, member.bytes, neighbour, blob.depth + 1, hides},
              format_of(member.bytes));
  }
}

void Opener::take_script(const ScriptKind& kind, Item& item) {
  if (!kind.language) {
    ledger_.unscanned(item.path, SkipReason::UnsupportedLanguage,
                      "code in " + std::string(kind.name) + " is searched as text, but not followed");
  } else if (fits_parser(item)) {
    item.language = kind.language;
  }
  if (kind.language == model::Language::Python && has_foreign_coding(item.text))
    ledger_.unscanned(item.path, SkipReason::Unreadable,
                      "this script declares a coding in which Python reads other code than its text shows");
}

bool Opener::fits_parser(const Item& item) {
  if (item.text.size() <= kMaxScriptBytes) return true;
  ledger_.unscanned(item.path, SkipReason::TooLarge,
                    "a script of " + over(kMaxScriptBytes) + " is searched as text, but not followed");
  return false;
}

void Opener::take_document(Document document, Item& item) {
  if (!document.active.empty())
    ledger_.sign("active-document", {.file = item.path}, std::move(document.active), document.severity);
  if (document.text.size() > kMaxTextBytes)
    document.unread = "its text is " + over(kMaxTextBytes) + ", and the rest was not read";
  if (!document.unread.empty()) ledger_.unscanned(item.path, SkipReason::Unreadable, document.unread);
  item.text = text_of(document.text);
  item.is_prose = !item.text.empty();
}

void Opener::hidden(const std::string& path, std::string detail, Severity at_most) {
  ledger_.sign("hidden-executable", {.file = path}, std::move(detail), at_most);
}

}  // namespace agentscan::bundle
