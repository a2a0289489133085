#include "upload.hpp"

#include <fstream>

#include "agentscan/collect/targets.hpp"
#include "options.hpp"

namespace agentscan::serve {
namespace {

constexpr std::size_t kMaxFieldBytes = 4096;

class UploadWriter {
 public:
  explicit UploadWriter(Upload& upload) : upload_(upload) {}

  OrProblem<void> start_part(const std::string& name, const std::string& file_name) {
    field_ = nullptr;
    if (name == "file" && upload_.file.empty()) {
      upload_.file = upload_.folder->path() / safe_file_name(file_name, "upload");
      file_.open(upload_.file, std::ios::binary);
      return check_file();
    }
    if (name == "file" || !file_name.empty()) return problem(400, "send one file, in the part named 'file'.");
    field_ = &(upload_.options[name] = "");
    return {};
  }

  OrProblem<void> take(std::string_view bytes) {
    if (field_ == nullptr) {
      file_ << bytes;
      return check_file();
    }
    if (field_->append(bytes).size() > kMaxFieldBytes)
      return problem(413, "a field of the form is too long. Send the archive in the part named 'file'.");
    return {};
  }

  OrProblem<void> finish() {
    if (upload_.file.empty())
      return problem(400, "the form has no part named 'file'. Send the archive in one.");
    file_.close();
    return check_file();
  }

 private:
  OrProblem<void> check_file() const {
    if (file_) return {};
    return problem(507, "the upload cannot be stored. Make room in the server's temporary folder.");
  }

  Upload& upload_;
  std::ofstream file_;
  std::string* field_ = nullptr;
};

}  // namespace

OrProblem<Upload> receive_upload(const Request& request, const std::filesystem::path& scratch,
                                 std::size_t max_bytes) {
  Upload upload{.folder = std::make_unique<OwnedFolder>(scratch), .options = request.query};
  UploadWriter writer(upload);
  const BodyReceiver receiver{
      .max_bytes = max_bytes,
      .start_part = [&](const std::string& name,
                        const std::string& file) { return writer.start_part(name, file); },
      .take = [&](std::string_view bytes) { return writer.take(bytes); }};

  OrProblem<void> outcome;
  if (request.head.media_type() != "multipart/form-data")
    outcome = writer.start_part("file", text_in(request.query, "name"));
  if (outcome) outcome = request.read_body(receiver);
  if (outcome) outcome = writer.finish();
  if (!outcome) return tl::unexpected(outcome.error());
  if (!collect::is_archive_file(upload.file)) {
    return problem(400,
                   "the upload is not a zip or tar archive. Pack the folder or, to give a path, send JSON as "
                   "application/json.");
  }
  return upload;
}

}  // namespace agentscan::serve
