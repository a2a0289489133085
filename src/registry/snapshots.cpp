#include "snapshots.hpp"

#include "agentscan/base/hash.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/text.hpp"

// The report is cut by its indentation. Were that to change, less would be shared, but nothing lost.
namespace agentscan::registry {
namespace {

/// No string can hold this, since a quote within one is escaped.
constexpr std::string_view kReference = R"({"$snapshot":)";

std::string_view key_on(std::string_view line) { return line.substr(1, line.find('"', 1) - 1); }

class PieceStore {
 public:
  explicit PieceStore(Chain& chain)
      : chain_(&chain), find_(chain.database(), "SELECT seq FROM snapshots WHERE digest = ?") {}

  std::int64_t store(std::string_view kind, std::string json) {
    const std::string digest = sha256_hex(json);
    find_.bind(1, digest);
    const std::int64_t known = find_.executeStep() ? find_.getColumn(0).getInt64() : 0;
    find_.reset();
    if (known != 0) return known;
    return chain_->append("snapshots",
                          {{"digest", digest}, {"kind", std::string(kind)}, {"json", std::move(json)}});
  }

 private:
  Chain* chain_;
  Statement find_;
};

}  // namespace

std::int64_t store_in_pieces(Chain& chain, std::string_view report) {
  constexpr std::size_t kSection = 2;
  constexpr std::size_t kInSection = 4;
  constexpr std::size_t kInInventory = 6;
  PieceStore pieces(chain);
  std::string frame;
  std::string piece;
  std::string_view section;
  std::string_view kind;
  std::size_t piece_indent = 0;
  for (const std::string_view line : split(report, '\n')) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    const std::string_view text = line.substr(indent);
    if (!piece.empty() && indent == piece_indent) {
      piece += text.substr(0, 1);
      frame.append(kReference).append(std::to_string(pieces.store(kind, std::move(piece)))).append("}");
      frame += text.ends_with(',') ? "," : "";
      piece.clear();
      continue;
    }
    if (!piece.empty()) {
      piece += text;
      continue;
    }
    if (indent == kSection && text.starts_with('"')) section = kind = key_on(text);
    const bool is_inventory = section == "inventory";
    if (is_inventory && indent == kInSection && text.starts_with('"')) kind = key_on(text);
    const std::size_t cut_at = section == "findings" ? kInSection : kSection;
    if ((text.ends_with('{') || text.ends_with('[')) && indent == (is_inventory ? kInInventory : cut_at)) {
      piece = text.substr(text.size() - 1);
      piece_indent = indent;
    }
    frame += text.substr(0, text.size() - piece.size());
  }
  return pieces.store("report", std::move(frame));
}

std::string join_pieces(Database& database, std::int64_t seq) {
  Statement find(database, "SELECT json FROM snapshots WHERE seq = ?");
  const auto piece_at = [&](std::int64_t wanted) {
    find.reset();
    find.bind(1, wanted);
    if (!find.executeStep()) throw Damage("row " + std::to_string(wanted) + " is missing");
    return find.getColumn(0).getString();
  };
  const std::string frame = piece_at(seq);
  std::string report;
  std::string_view rest = frame;
  for (std::size_t at = rest.find(kReference); at != std::string_view::npos; at = rest.find(kReference)) {
    report += rest.substr(0, at);
    rest.remove_prefix(at + kReference.size());
    report += piece_at(leading_number<std::int64_t>(rest));
    rest.remove_prefix(rest.find('}') + 1);
  }
  return report.append(rest);
}

}  // namespace agentscan::registry
