#pragma once

#include <set>
#include <string>

#include "agentscan/analyze/analyze.hpp"
#include "agentscan/dependencies/dependencies.hpp"
#include "agentscan/discover/discover.hpp"
#include "agentscan/pipeline/scan.hpp"
#include "agentscan/vet/vet.hpp"
#include "manifests.hpp"

namespace agentscan::pipeline {

/// One revision, analysed but not yet governed.
struct Analysed {
  /// With the findings of every check.
  model::ScanResult result;
  vet::Vetting vetting;
  /// The files that may hold a comment that excuses a finding.
  std::set<std::string> files_with_comments;
  /// It notes `files_with_comments` as it is read.
  collect::SourceTree tree;
  std::vector<Declared> manifests;
  std::vector<model::Sign> package_signs;
  workflows::Declarations declared;
  resolve::Program program;
  discover::Discovery discovery;
  std::shared_ptr<analyze::Traces> traces;
  dependencies::Listing listing;
};

struct Analyses {
  std::unique_ptr<Analysed> head;
  /// Set if the options' base is a tree. It borrows from `head`.
  std::unique_ptr<Analysed> base;
};

Analyses analyse(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                 const ScanOptions& options);

}  // namespace agentscan::pipeline
