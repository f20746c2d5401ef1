#include "cli/parse.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t help_column = 24;

// Help lists the commands by who uses them. A command that is not named here comes last.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> audiences{{
    {"Solving a problem", "submit test run stress start show list"},
    {"Setting a problem", "new add remove generate refresh verify audit import export"},
    {"Teaching a class", "grade report"},
    {"This machine", "doctor"},
}};

std::string overview(const std::vector<Command>& commands) {
  std::string text =
      "judge grades solutions to programming problems, in a sandbox.\n\n"
      "Usage: judge COMMAND [OPTIONS] ...\n";
  std::vector<Command> left = commands;
  const auto take = [&](const Command& command) {
    if (command.summary.empty()) return;
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  };
  for (const auto& [heading, names] : audiences) {
    text += fmt::format("\n{}:\n", heading);
    for (const std::string& name : split_words(names)) {
      const auto command = std::ranges::find(left, name, &Command::name);
      if (command == left.end()) continue;
      take(*command);
      left.erase(command);
    }
  }
  std::ranges::for_each(left, take);
  return text + "\nExample:\n  " + commands.front().example +
         "\n\n`judge COMMAND --help` gives a command's options; `judge --version`, the version.\n";
}

const Command& command_named(const std::vector<Command>& commands, const std::string& name) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    if (!command.summary.empty()) names.push_back(command.name);
  }
  throw InputError("unknown command '" + name + "'; " + suggest(name, names));
}

std::string usage_of(const Command& command) {
  return std::string(trim("judge " + command.name + " [OPTIONS] " + command.operands));
}

class HelpFormatter : public CLI::Formatter {
 public:
  explicit HelpFormatter(const Command& command) : command_(command) { column_width(help_column); }

  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "\nUsage: " + usage_of(command_) + "\n";
  }
  std::string make_positionals(const CLI::App* /*app*/) const override { return ""; }
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : " " + option->get_type_name();
  }

 private:
  const Command& command_;
};

void declare(CLI::App& app, const Option& option) {
  const std::string names =
      option.name + (option.short_name.empty() ? "" : "," + option.short_name);
  if (option.value.empty()) {
    app.add_flag(names)->description(option.help)->disable_flag_override();
    return;
  }
  app.add_option(names)
      ->description(option.help)
      ->type_name(option.value)
      ->required(option.is_required)
      ->multi_option_policy(option.binding.repeats ? CLI::MultiOptionPolicy::TakeAll
                                                   : CLI::MultiOptionPolicy::Throw);
}

void require_operand_count(const Command& command, std::size_t count) {
  const std::vector<std::string> names = split_words(command.operands);
  const std::size_t least =
      std::ranges::count_if(names, [](const std::string& name) { return !name.starts_with('['); });
  if (count < least || (count > names.size() && !contains(command.operands, "..."))) {
    throw InputError(std::string(count < least ? "too few" : "too many") +
                     " arguments\nUsage: " + usage_of(command) + "\nExample: " + command.example);
  }
}

[[noreturn]] void reject_option(const Command& command, const std::string& word) {
  std::vector<std::string> names{"--help"};
  for (const Option& option : command.options) names.push_back(option.name);
  throw InputError(command.name + " has no option '" + word + "'; " + suggest(word, names) +
                   (contains(word, ".") ? "\nFor a file of that name, write ./" + word : ""));
}

void store_option(const Option& option, const std::string& value, Arguments& arguments) {
  const bool has_value = !option.value.empty();
  // An empty value is most often a shell's variable that was never set.
  if (has_value && value.empty() && !is_among(option.name, "--input --output --note")) {
    throw InputError(
        fmt::format("{} needs a value ({}), and got an empty one", option.name, option.value));
  }
  arguments.given.push_back({option.name, has_value ? value : ""});
  option.binding.store(arguments.given.back());
  if (!option.is_kept) return;
  arguments.kept_options += " " + option.name + (has_value ? " " + shell_quote(value) : "");
}

// CLI11 would take the word after `--out=` as its value.
std::vector<std::string> with_empty_values_apart(const Command& command,
                                                 const std::vector<std::string>& words) {
  std::vector<std::string> apart;
  for (const std::string& word : words) {
    apart.push_back(word);
    const auto is_left_empty = [&](const Option& option) {
      return !option.value.empty() && word == option.name + "=";
    };
    if (std::ranges::none_of(command.options, is_left_empty)) continue;
    apart.back().pop_back();
    apart.emplace_back();
  }
  return apart;
}

Call parse_command(const Command& command, std::vector<std::string> words) {
  CLI::App app(command.summary + ".", "judge " + command.name);
  app.formatter(std::make_shared<HelpFormatter>(command));
  app.set_help_flag("-h,--help", "Show this help");
  app.footer("Example:\n  " + command.example);
  app.allow_extras();
  for (const Option& option : command.options) declare(app, option);

  const auto dashes = std::ranges::find(words, "--");
  const std::vector<std::string> literal(dashes + (dashes == words.end() ? 0 : 1), words.end());
  words.erase(dashes, words.end());
  words = with_empty_values_apart(command, words);
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return {.text = app.help()};
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + "\nExample: " + command.example);
  }

  Arguments& arguments = *command.action.arguments;
  std::vector<std::string>& operands = arguments.operands;
  operands = app.remaining();
  for (const std::string& word : operands) {
    if (word.size() > 1 && word.starts_with('-')) reject_option(command, word);
  }
  operands.insert(operands.end(), literal.begin(), literal.end());
  require_operand_count(command, operands.size());
  // Options are stored in the user's order, since the last of -D and -U decides a macro.
  std::map<const CLI::Option*, std::size_t> uses;
  for (const CLI::Option* used : app.parse_order()) {
    const auto option = std::ranges::find(command.options, used->get_name(), &Option::name);
    if (option == command.options.end()) continue;
    store_option(*option, used->results().at(uses[used]++), arguments);
  }
  return {.command = &command};
}

}  // namespace

Call parse_call(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  if (words.empty()) throw InputError("no command was given\n\n" + overview(commands));
  const std::string& first = words.front();
  if (first == "--version") return {.text = "judge " JUDGE_VERSION "\n"};
  if (first == "--help" || first == "-h" || first == "help") {
    if (words.size() == 1) return {.text = overview(commands)};
    return parse_command(command_named(commands, words[1]), {"--help"});
  }
  return parse_command(command_named(commands, first), {words.begin() + 1, words.end()});
}

}  // namespace judge
