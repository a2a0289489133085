#include <algorithm>
#include <map>

#include "agent_files.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/urls.hpp"
#include "agentscan/llm/fence.hpp"
#include "panel.hpp"
#include "privacy.hpp"
#include "tally.hpp"

namespace agentscan::review {
namespace {

using model::Act;
using model::SeenTool;

/// Models often name the first line of a statement, or its decorator's.
constexpr std::uint32_t kLinesOff = 2;
constexpr std::size_t kLongestName = 120;
constexpr std::size_t kLongestSentence = 300;
constexpr std::size_t kLongestToolList = 4000;

bool is_same_act(const Act& left, const Act& right) {
  const auto what = [](const Act& act) {
    return std::tie(act.kind, act.capability.kind, act.capability.mode, act.removes, act.tool);
  };
  const model::Location& here = left.capability.location;
  const model::Location& there = right.capability.location;
  return what(left) == what(right) &&
         (left.capability.target == right.capability.target ||
          (!here.file.empty() && here.file == there.file && here.line == there.line));
}

class CodeReview {
 public:
  CodeReview(const collect::SourceTree& tree, const model::AgentCode& agent, const Settings& settings,
             Panel panel)
      : tree_(tree), privacy_(tree), agent_(agent), settings_(settings), panel_(std::move(panel)) {}

  Result<model::Behaviour> run(const std::vector<AgentFile>& files) && {
    if (const auto cause = take(*files.front().file))
      return failure("the entry point was not sent: " + *cause);
    take_others(std::span(files).subspan(1));
    panel_.mask(privacy_, dossier_.sources);
    note_forged_markers();
    dossier_.add_parts(0, dossier_.sources.size(),
                       "Declared tools: " + panel_.tamed(join(agent_.tool_ids, ", "), kLongestToolList),
                       settings_.request_size);
    if (dossier_.parts.empty()) return failure("the agent's code is empty");

    const std::vector<Hearing> hearings =
        panel_.hear(code_brief(), dossier_,
                    count_of(dossier_.sources.size(), "file") + " of code (" +
                        dossier_.sources.front().label + " first)");
    for (std::size_t part = 0; part < hearings.size(); ++part) {
      // Otherwise code that makes the model refuse would earn the points of the rest.
      if (!hearings[part]) return tl::unexpected(hearings[part].error());
      add_answers(dossier_.parts[part], *hearings[part]);
    }
    for (Act& act : seen_.acts) act.tool = known_tool(act.tool);
    std::ranges::sort(seen_.acts);
    seen_.acts.erase(std::ranges::unique(seen_.acts).begin(), seen_.acts.end());
    seen_.knows_all_tools = seen_.unread.empty() && seen_.notes.empty();
    seen_.observer = panel_.model_name();
    return std::move(seen_);
  }

 private:
  /// Gives the cause if the file is not taken.
  std::optional<std::string> take(const collect::File& file) {
    if (auto cause = privacy_.why_withheld(file.path)) return cause;
    auto text = tree_.read(file);
    if (!text) return "it cannot be read (" + std::string(name_of(text.error().reason)) + ')';
    if (!panel_.admit(text->size())) return kOverBudget;
    dossier_.sources.push_back({.path = file.path, .label = file.path, .text = std::move(*text)});
    return std::nullopt;
  }

  void take_others(std::span<const AgentFile> files) {
    std::map<std::string, std::vector<std::string>> left_out;
    for (const auto& [file, is_reached] : files) {
      const std::optional<std::string> cause = take(*file);
      if (!cause) continue;
      left_out[*cause].push_back(panel_.tamed(file->path, kLongestSentence));
      if (is_reached) add_unread({.file = file->path}, "it was not sent to the model: " + *cause);
    }
    for (const auto& [cause, paths] : left_out)
      seen_.notes.push_back("not sent: " + join(paths, ", ") + ": " + cause);
  }

  void add_unread(model::Location place, std::string detail) {
    seen_.unread.push_back({std::move(place), model::GapKind::LevelPartial, std::move(detail)});
  }

  void note_forged_markers() {
    for (std::size_t source = 0; source < dossier_.sources.size(); ++source) {
      if (const auto at = llm::find_forged_marker(dossier_.sources[source].text))
        add_unread(dossier_.locate(source, *at, *at),
                   "it imitates the marker that ends a reviewing model's material");
    }
  }

  void add_answers(const Part& part, const std::vector<formats::Document>& answers) {
    const std::string sent = dossier_.render(part);
    std::vector<std::vector<SeenTool>> tools(answers.size());
    std::vector<std::vector<Act>> acts(answers.size());
    for (std::size_t run = 0; run < answers.size(); ++run) {
      for (const formats::Node& claim : answers[run].root.at("tools").items)
        tools[run].push_back(tool_in(part, claim));
      for (const formats::Node& claim : answers[run].root.at("acts").items)
        acts[run].push_back(act_in(part, claim, sent));
    }
    const auto is_same_tool = [](const SeenTool& left, const SeenTool& right) {
      return left.name == right.name;
    };
    for (auto& [tool, has_majority] : tally(tools, settings_.votes, is_same_tool)) {
      if (has_majority && !tool.name.empty()) add_tool(std::move(tool));
    }
    for (auto& [act, has_majority] : tally(acts, settings_.votes, is_same_act)) {
      if (has_majority) seen_.acts.push_back(std::move(act));
    }
  }

  /// One part may define a tool that another registers.
  void add_tool(SeenTool tool) {
    const auto known = std::ranges::find(seen_.tools, tool.name, &SeenTool::name);
    const auto weight = [](const SeenTool& one) {
      return std::pair(one.is_registered, !one.location.file.empty());
    };
    if (known == seen_.tools.end()) {
      seen_.tools.push_back(std::move(tool));
    } else if (weight(tool) > weight(*known)) {
      *known = std::move(tool);
    }
  }

  [[nodiscard]] model::Location place_of(const Part& part, const formats::Node& claim) const {
    const std::optional<Citation> citation = dossier_.check(part, claim, kLinesOff);
    return citation ? citation->location : model::Location{};
  }

  [[nodiscard]] SeenTool tool_in(const Part& part, const formats::Node& claim) const {
    return {.name = panel_.tamed(claim.at("name").text, kLongestName),
            .description = panel_.tamed(claim.at("description").text, kLongestSentence),
            .location = place_of(part, claim),
            .is_registered = claim.at("registered").boolean().value_or(true)};
  }

  [[nodiscard]] Act act_in(const Part& part, const formats::Node& claim, std::string_view sent) const {
    const Action& action = action_named(claim.at("action").text);
    const std::string_view named = claim.at("target").text;
    std::string target = action.capability == model::CapabilityKind::Network
                             ? std::string(split_url(named).host_and_port)
                             : std::string(named);
    // A target goes into manifests, so it must be the code's and not the model's.
    if (!contains(sent, target)) target.clear();
    Act act{.kind = action.kind,
            .capability = {.kind = action.capability,
                           .mode = action.mode,
                           .target = panel_.tamed(target, kLongestName),
                           .location = place_of(part, claim)},
            .call = panel_.tamed(claim.at("call").text, kLongestName),
            .tool = panel_.tamed(claim.at("tool").text, kLongestName),
            .removes = action.removes};
    if (act.kind == Act::Kind::ImportDatabase && target.empty()) act.capability.target = "database";
    return act;
  }

  /// Nothing for a name that is neither found nor declared.
  [[nodiscard]] std::string known_tool(const std::string& name) const {
    if (std::ranges::count(seen_.tools, name, &SeenTool::name) > 0) return name;
    const auto is_alike = [&](const std::string& other) { return model::is_same_tool_name(name, other); };
    if (const auto seen = std::ranges::find_if(seen_.tools, is_alike, &SeenTool::name);
        seen != seen_.tools.end())
      return seen->name;
    return std::ranges::any_of(agent_.tool_ids, is_alike) ? name : "";
  }

  const collect::SourceTree& tree_;
  Privacy privacy_;
  const model::AgentCode& agent_;
  const Settings& settings_;
  Panel panel_;
  Dossier dossier_;
  model::Behaviour seen_;
};

}  // namespace

Result<model::Behaviour> derive_behaviour(const collect::SourceTree& tree, const resolve::Program& program,
                                          const model::AgentCode& agent, const Settings& settings) {
  Result<Panel> panel = Panel::convene(settings);
  if (!panel) return tl::unexpected(panel.error());
  const std::vector<AgentFile> files = files_of(tree, program, agent);
  if (files.empty()) return failure("the entry point is not among the files");
  return CodeReview(tree, agent, settings, std::move(*panel)).run(files);
}

}  // namespace agentscan::review
