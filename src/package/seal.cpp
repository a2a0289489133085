#include "agentscan/package/seal.hpp"

#include <algorithm>

#include "agentscan/base/hash.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/version.hpp"
#include "record.hpp"
#include "stages.hpp"
#include "timestamp.hpp"
#include "zip.hpp"

namespace agentscan::package {
namespace {

std::size_t index_in(Files& files, std::string_view path) {
  auto place = std::ranges::lower_bound(files, path, std::less{}, &File::path);
  if (place == files.end() || place->path != path) place = files.insert(place, {.path = std::string(path)});
  return static_cast<std::size_t>(place - files.begin());
}

/// `files` has the manifest without its `_package`.
manifest::Value metadata_of(const Files& files, const std::string& manifest_hash, std::int64_t time) {
  std::string hashed;
  std::int64_t count = 0;
  for (const File& file : files) {
    if (base_name(file.path) == kChecksumsName) continue;
    hashed.append(file.path).append(file.bytes);
    ++count;
  }
  manifest::Value metadata;
  metadata["format"] = manifest::text_value("agent-package-format");
  metadata["format_version"] = manifest::text_value("1.0");
  metadata["packaged_at"] = manifest::text_value(timestamp_of(time));
  metadata["packaged_by"] = manifest::text_value("agentscan/" + std::string(version()));
  metadata["manifest_hash"] = manifest::text_value(manifest_hash);
  metadata["files_hash"] = manifest::text_value(std::string(kHashPrefix) + sha256_hex(hashed));
  metadata["total_files"] = manifest::integer_value(count);
  metadata["package_size_bytes"] = manifest::integer_value(0);
  return metadata;
}

}  // namespace

Result<std::string> seal(Files files, manifest::Value document,
                         const std::optional<model::Assessment>& assessment, std::int64_t time) {
  const std::size_t checksums_at = index_in(files, kChecksumsName);
  const std::size_t manifest_at = index_in(files, manifest::kFileName);

  document[kSealKey]["content_hash"] = manifest::text_value(content_hash(files));
  const manifest::Value analysis =
      assessment ? record_of(*assessment, timestamp_of(time)) : manifest::Value();
  if (assessment) {
    const Result<std::string> hash = analysis_hash(analysis);
    if (!hash) return failure("cannot hash the analysis: " + hash.error().message);
    document[kSealKey]["analysis_hash"] = manifest::text_value(*hash);
  }
  const Result<std::string> hash = manifest::manifest_hash(document);
  if (!hash) return failure("cannot hash the manifest: " + hash.error().message);
  files[manifest_at].bytes = manifest::write(document);
  document[kPackageKey] = metadata_of(files, *hash, time);
  if (assessment) document[kPackageKey]["analysis"] = analysis;

  std::vector<ZipMember> members(files.size());
  std::ranges::transform(files, members.begin(), zip_member);
  const auto build = [&] {
    files[manifest_at].bytes = manifest::write(document);
    files[checksums_at].bytes = checksums_of(files);
    for (const std::size_t at : {manifest_at, checksums_at}) members[at] = zip_member(files[at]);
    return write_zip(members, time);
  };
  // The size is part of what it measures, so the format takes that of a trial.
  const auto trial_size = static_cast<std::int64_t>(build().size());
  document[kPackageKey]["package_size_bytes"] = manifest::integer_value(trial_size);
  return build();
}

}  // namespace agentscan::package
