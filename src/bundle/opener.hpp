#pragma once

#include <functional>
#include <optional>
#include <string>

#include "agentscan/collect/archive.hpp"
#include "documents.hpp"
#include "file_name.hpp"
#include "format.hpp"
#include "ledger.hpp"

namespace agentscan::bundle {

/// Types the files of one extension, and what is inside them.
class Opener {
 public:
  Opener(const collect::SourceTree& tree, Ledger& ledger, bool keeps_bytes)
      : tree_(tree), ledger_(ledger), keeps_bytes_(keeps_bytes) {}

  /// `path` differs from the file's own when a link leads to it.
  void open(const collect::File& file, const std::string& path);

 private:
  /// A file or a member, and where it lies.
  struct Blob {
    std::string path;
    std::string_view bytes;
    /// Reads a file beside it, by a path like `path`.
    const std::function<std::optional<std::string>(const std::string&)>& neighbour;
    /// The number of archives around it.
    int depth = 0;
    bool in_document = false;
  };

  void open_blob(const Blob& blob, const Format& format);
  void open_text(const Blob& blob, const FileName& name, const Format& format, Item& item);
  void open_binary(const Blob& blob, const FileName& name, const Format& format, Item& item);
  void open_media(const Blob& blob, const Format& format, Item& item);
  void open_archive(const Blob& blob, Item& item);
  void take_script(const ScriptKind& kind, Item& item);
  /// One that does not is `unscanned-content`.
  bool fits_parser(const Item& item);
  void take_document(Document document, Item& item);
  void hidden(const std::string& path, std::string detail,
              model::Severity at_most = model::Severity::Critical);

  const collect::SourceTree& tree_;
  Ledger& ledger_;
  bool keeps_bytes_;
  /// Of the archive in the tree that is being opened.
  collect::UnpackBudget budget_;
  /// Bytes that were kept or unpacked.
  std::size_t spent_ = 0;
};

}  // namespace agentscan::bundle
