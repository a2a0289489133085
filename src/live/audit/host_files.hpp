#pragma once

#include "agentscan/base/paths.hpp"
#include "agentscan/formats/document.hpp"
#include "fields.hpp"
#include "inquiry.hpp"

namespace agentscan::live::audit {

struct HostFile {
  std::string path;
  std::string text;
};

/// Those that exist and were read. Each of the others is a doubt.
std::vector<HostFile> files_from(Inquiry& inquiry, Probe probe);
/// As `files_from`. If there is none, the check does not apply for this reason.
std::vector<HostFile> files_or_none(Inquiry& inquiry, Probe probe, const std::string& reason);
const HostFile* file_at(const std::vector<HostFile>& files, std::string_view path);

/// TOML by its name, else JSON or JSON5. Nothing, and a doubt, unless it holds a map.
std::optional<formats::Document> document_of(Inquiry& inquiry, const HostFile& file);

/// The result of `agentscan scan` on the probe's files, whose paths lose their first `/`.
const model::ScanResult& scan_of(Inquiry& inquiry, Probe probe, const std::string& reason_if_none);
void flag_finding(Inquiry& inquiry, const model::Finding& finding, Severity at_most);
/// A judge that reports these rules' findings in the clients' configuration. Spaces part the ids.
std::function<void(Inquiry&)> config_findings(std::string_view rule_ids, Severity at_most);

/// For a probe of modes: those to whom it grants `r` or `w` besides its owner, through the folders above it.
/// Empty if there are none. A group with the owner's name, or root's, counts as the owner.
std::string others_who_may(Inquiry& inquiry, char right, const HostFile& file,
                           const std::vector<HostFile>& all);

}  // namespace agentscan::live::audit
