#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "agentscan/collect/source_tree.hpp"

namespace agentscan::collect {

using Lines = std::vector<std::string>;

/// What a scan that follows no import makes of a tree.
struct Listing {
  SourceTree tree;
  model::Coverage coverage;
  Lines scanned;
  /// Each is "path reason".
  Lines skipped;
};

inline Listing listing_of(SourceTree tree) {
  Listing listing;
  std::vector<bool> scanned;
  std::vector<model::Skip> failed;
  for (const File& file : tree.files) {
    scanned.push_back(false);
    if (!file.language || file.left_out) continue;
    if (const auto text = tree.read(file)) {
      scanned.back() = true;
      listing.scanned.push_back(file.path);
    } else {
      failed.push_back(text.error());
    }
  }
  listing.coverage = account_for_files(tree, scanned, std::move(failed));
  for (const model::Skip& skip : listing.coverage.skipped) {
    listing.skipped.push_back(skip.file + " " + std::string(name_of(skip.reason)));
  }
  listing.tree = std::move(tree);
  return listing;
}

inline Listing listing_of(const std::filesystem::path& target, const Options& options = {}) {
  return listing_of(from_disk(target, options).value());
}

}  // namespace agentscan::collect
