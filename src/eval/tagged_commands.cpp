// Template tags such as zx's `$`, which split their text into words and keep each value within its word.

#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"

namespace agentscan::eval {
namespace {

class CommandSplitter {
 public:
  explicit CommandSplitter(Evaluator& evaluator) : evaluator_(evaluator) {}

  void add_text(std::string_view text) {
    for (const char& letter : text) {
      const bool is_quote = letter == '"' || letter == '\'';
      if (is_quote && (quote_ == 0 || quote_ == letter)) {
        quote_ = quote_ == 0 ? letter : '\0';
      } else if (quote_ != 0 || !contains(" \t\r\n|&;<>\\", {&letter, 1})) {
        literal_ += letter;
      } else {
        end_word();
        is_redirected_ = is_redirected_ || letter == '<' || letter == '>';
        if (contains("|&;", {&letter, 1}) && !is_redirected_ && !commands_.back().empty())
          commands_.emplace_back();
      }
    }
  }

  void add_value(const Argument& value) {
    end_literal();
    pieces_.push_back(value);
  }

  /// The words of each command.
  std::vector<std::vector<Item>> finish() && {
    end_word();
    return std::move(commands_);
  }

 private:
  void end_literal() {
    if (!literal_.empty()) pieces_.push_back({.value = evaluator_.heap().text(std::exchange(literal_, {}))});
  }

  void end_word() {
    end_literal();
    const std::vector<Argument> pieces = std::exchange(pieces_, {});
    // The file of a redirection is no argument.
    if (pieces.empty() || std::exchange(is_redirected_, false)) return;
    const Value first = pieces.front().value;
    const bool is_list =
        has(first, Object::Kind::List) || std::ranges::any_of(first.taints, [](const Taint& taint) {
          return taint.raw && taint.schema != nullptr && taint.schema->type == Schema::Type::Array;
        });
    if (pieces.size() == 1 && is_list) {
      std::ranges::copy(evaluator_.items(first), std::back_inserter(commands_.back()));
    } else {
      commands_.back().push_back({.value = pieces.size() == 1 ? first : concatenate(evaluator_, pieces)});
    }
  }

  Evaluator& evaluator_;
  std::vector<std::vector<Item>> commands_ = std::vector<std::vector<Item>>(1);
  std::vector<Argument> pieces_;
  std::string literal_;
  char quote_ = 0;
  bool is_redirected_ = false;
};

}  // namespace

std::optional<Value> Evaluator::run_tagged_commands(Value tag, const ir::Node& expression) {
  const Value runners = heap_.filter_atoms({.atoms = tag.atoms}, [&](const Atom& atom) {
    const rules::ApiRow* row =
        atom.kind == Atom::Kind::Library ? catalogue_.call(ecosystem(), atom.text.view()) : nullptr;
    return row != nullptr && row->process;
  });
  if (runners.atoms.empty()) return std::nullopt;
  const ir::Node& text = node(parts(expression)[1]);
  CommandSplitter splitter(*this);
  for (const ir::NodeId id : parts(text)) {
    if (node(id).kind == ir::Kind::Text) {
      splitter.add_text(text_of(module(), id).view());
    } else {
      splitter.add_value({.value = evaluate(id), .span = node(id).span});
    }
  }
  Value result;
  for (std::vector<Item>& words : std::move(splitter).finish()) {
    if (words.empty() || !alive_) continue;
    const std::array line{Argument{.value = new_list(std::move(words), text.span), .span = text.span}};
    result = invoke(runners, line, {.span = expression.span});
  }
  return result;
}

}  // namespace agentscan::eval
