#include "path_uses.hpp"

#include "agentscan/eval/select.hpp"
#include "path_table.hpp"

namespace agentscan::analyze {

void PathUses::note_opened(const eval::Call& call, std::size_t flow) {
  opened_[{call.site.unit, call.site.span, flows_[flow].from}] = flow;
  const PathReach& path = flows_[flow].path;
  if (path.act == PathReach::Act::Change && !why_path_is_minor(path).empty()) writers_[&call] = flow;
}

void PathUses::note_contents_sent(eval::Evaluator& evaluator, const eval::Call& call) {
  for (const eval::Argument& argument : call.arguments) {
    for (const eval::Taint& taint : evaluator.taints_within(argument.value)) {
      if (Flow* read = flow_that_read(taint)) read->plain_read = false;
    }
  }
}

void PathUses::note_contents_written(eval::Evaluator& evaluator, const eval::Call& call,
                                     const rules::ApiRow* row) {
  if (writers_.empty()) return;
  const auto holds_input = [&](const eval::Argument& argument) {
    return std::ranges::any_of(evaluator.taints_within(argument.value), [](const eval::Taint& taint) {
      return taint.guard.cleared != model::kEverySink;
    });
  };
  if (const auto opener = writers_.find(&call); opener != writers_.end()) {
    if (row != nullptr && std::ranges::any_of(select(evaluator, call, row->content), holds_input))
      flows_[opener->second].path.is_filled_by_model = true;
    return;
  }
  // The file is the receiver, as in `file.write(text)`, or an argument, as in `json.dump(data, file)`.
  auto writer = writers_.find(call.maker);
  bool is_given_input = false;
  for (const eval::Argument& argument : call.arguments) {
    const auto* file = std::ranges::find_if(
        argument.value.atoms, [&](const eval::Atom& atom) { return writers_.contains(atom.call()); });
    if (file == argument.value.atoms.end()) {
      is_given_input = is_given_input || holds_input(argument);
    } else {
      writer = writers_.find(file->call());
    }
  }
  if (writer == writers_.end()) return;
  flows_[writer->second].path.is_filled_by_model |= is_given_input;
  writers_.emplace(&call, writer->second);
}

void PathUses::note_found_file_used(const Arrival& arrival) {
  Flow* listing = arrival.reach.holds_input ? nullptr : listing_that_found(arrival.taint);
  if (listing != nullptr && why_path_is_minor(arrival.reach).empty()) listing->path.uses_any_found = true;
}

void PathUses::note_found_names_sifted(const eval::Call& call) {
  const eval::Value name =
      call.receiver.taints.empty() && !call.arguments.empty() ? call.arguments.front().value : call.receiver;
  // The model may choose the extension, or the name may be one that it gave instead of a folder.
  const auto holds_bare_input = [](eval::Value value) {
    return std::ranges::any_of(value.taints, [](const eval::Taint& taint) {
      return taint.read_by == nullptr && !taint.joined && taint.view == eval::View::Whole;
    });
  };
  const auto settles_nothing = [&](const eval::Argument& argument) {
    return constant_text(argument.value) == Symbol("/") || holds_bare_input(argument.value);
  };
  for (const eval::Taint& taint : name.taints) {
    Flow* listing = listing_that_found(taint);
    if (listing != nullptr && terms_.has(EffectTerm::ExtensionCalls, to_lower(call.name.view())) &&
        !holds_bare_input(name) && std::ranges::none_of(call.arguments, settles_nothing))
      listing->path.finds_one_kind = true;
  }
}

bool PathUses::is_found_file_of_one_kind(std::span<const eval::Taint> taints) {
  return std::ranges::any_of(taints, [&](const eval::Taint& found) {
    const Flow* listing = listing_that_found(found);
    return listing != nullptr && listing->path.finds_one_kind &&
           std::ranges::all_of(taints, [&](const eval::Taint& taint) {
             return is_safe(taint, model::SinkKind::Path) || (taint.joined && taint.origin == found.origin);
           });
  });
}

Flow* PathUses::flow_that_read(const eval::Taint& taint) {
  if (taint.read_by == nullptr) return nullptr;
  const eval::Site& site = taint.read_by->site;
  const auto read = opened_.find({site.unit, site.span, root_of(*taint.origin).source});
  return read == opened_.end() ? nullptr : &flows_[read->second];
}

Flow* PathUses::listing_that_found(const eval::Taint& taint) {
  Flow* flow = flow_that_read(taint);
  const bool is_listing = flow != nullptr && flow->path.act == PathReach::Act::List;
  return is_listing && !flow->path.uses_any_found ? flow : nullptr;
}

}  // namespace agentscan::analyze
