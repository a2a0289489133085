#include <algorithm>
#include <cstdlib>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/collect/names.hpp"
#include "documents.hpp"

namespace agentscan::bundle {
namespace {

using collect::contains_one_of;
using collect::is_one_of;
using collect::starts_with_one_of;

/// `entity` is without its `&` and `;`.
void append_entity(std::string& text, std::string_view entity) {
  if (entity.starts_with('#')) {
    const bool is_hex = entity.starts_with("#x");
    const std::string digits(entity.substr(is_hex ? 2 : 1));
    const unsigned long value = std::strtoul(digits.c_str(), nullptr, is_hex ? 16 : 10);
    const bool is_character = value > 0 && value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
    append_utf8(text, is_character ? static_cast<char32_t>(value) : kReplacementCharacter);
    return;
  }
  for (const auto& [name, letter] :
       {std::pair{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}) {
    if (entity == name) text += letter;
  }
}

/// A line for each paragraph or cell.
std::string text_of_xml(std::string_view xml) {
  constexpr std::size_t kLongestEntity = 10;
  std::string text;
  for (std::size_t at = 0; at < xml.size(); ++at) {
    if (xml[at] == '<') {
      const std::size_t end = std::min(xml.find('>', at), xml.size());
      const std::string_view tag = xml.substr(at + 1, end - at - 1);
      if (is_one_of(tag, {"/w:p", "/a:p", "/si", "/text:p", "/text:h", "/comment", "/row", "w:br/"}))
        text += '\n';
      if (is_one_of(tag, {"/c", "w:tab/", "text:s/"})) text += ' ';
      at = end;
    } else if (const std::size_t end = xml[at] == '&' ? xml.substr(at, kLongestEntity).find(';') : 0;
               end != 0 && end != std::string_view::npos) {
      append_entity(text, xml.substr(at + 1, end - 1));
      at += end;
    } else {
      text += xml[at];
    }
  }
  return text;
}

bool holds_text(std::string_view path) {
  return starts_with_one_of(
      path, {"word/document", "word/header", "word/footer", "word/footnotes", "word/endnotes",
             "word/comments", "ppt/slides/slide", "ppt/notesslides/notesslide", "ppt/comments/",
             "xl/sharedstrings", "xl/comments", "content.xml"});
}

bool has_remote_part(std::string_view relationships) {
  for (std::size_t at = relationships.find("External"); at != std::string_view::npos;) {
    const std::size_t start = relationships.rfind('<', at) + 1;
    const std::size_t end = relationships.find('<', at);
    const std::string_view tag = relationships.substr(start, end - start);
    if (contains_one_of(tag, {"/attachedTemplate", "/oleObject", "/frame"}) &&
        contains_one_of(tag, {"\"http:", "\"https:", "'http", "mhtml:", "ms-msdt:"}))
      return true;
    at = relationships.find("External", end);
  }
  return false;
}

std::string_view active_part(std::string_view path, std::string_view bytes) {
  if (contains_one_of(path, {"vbaproject.bin", "xl/macrosheets/"}) ||
      starts_with_one_of(path, {"basic/", "scripts/"}))
    return "the document holds a macro";
  if (contains(path, "/activex/")) return "the document holds an ActiveX control";
  if (contains(path, "/embeddings/") && path.ends_with(".bin")) return "the document holds an OLE object";
  if (path.ends_with(".rels") && has_remote_part(bytes))
    return "the document loads a template or object from the network";
  if (path.ends_with(".xml") && contains_one_of(bytes, {"DDEAUTO", "<ddeLink"}))
    return "the document starts a program through DDE";
  return "";
}

std::string as_utf16(std::string_view word) {
  std::string wide;
  for (const char letter : word) wide += {letter, '\0'};
  return wide;
}

}  // namespace

bool is_office_package(const std::vector<collect::Member>& members) {
  return std::ranges::any_of(members, [](const collect::Member& member) {
    return is_one_of(member.path, {"word/document.xml", "xl/workbook.xml", "ppt/presentation.xml"}) ||
           (member.path == "[Content_Types].xml" && !contains(member.bytes, "nuspec")) ||
           (member.path == "mimetype" && contains(member.bytes, "opendocument"));
  });
}

Document read_office_package(std::vector<collect::Member>& members) {
  Document document;
  std::erase_if(members, [&](const collect::Member& member) {
    const std::string path = to_lower(member.path);
    const std::string_view active = active_part(path, member.bytes);
    if (document.active.empty()) document.active = active;
    const bool is_xml = collect::ends_with_one_of(path, {".xml", ".rels", ".vml", ".rdf"}) &&
                        trim(decode_text(member.bytes.substr(0, 64))).starts_with('<');
    if (is_xml && holds_text(path)) document.text += text_of_xml(decode_text(member.bytes)) + '\n';
    return is_xml || (!active.empty() && path.ends_with(".bin")) || path == "mimetype" ||
           contains(path, "/printersettings/") ||
           collect::ends_with_one_of(path, {".odttf", ".fntdata", ".wdp"});
  });
  return document;
}

Document read_ole(std::string_view bytes) {
  if (contains(bytes, as_utf16("_VBA_PROJECT"))) return {.active = "the document holds a macro"};
  if (contains(bytes, as_utf16("Ole10Native"))) return {.active = "the document holds an OLE object"};
  return {.unread = "this is a legacy Office document or an installer, which was not read"};
}

}  // namespace agentscan::bundle
