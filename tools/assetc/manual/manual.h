// The man page and shell completions. They are made from the command line's own definition, so they cannot
// drift from it.
#pragma once

#include <string>
#include <vector>

namespace assetc {

struct OptionHelp {
    std::vector<std::string> flags;  ///< Such as `-o` and `--output`; none for a positional argument.
    std::string value;               ///< Such as `DIR`; empty for a switch.
    std::vector<std::string> choices;
    std::string description;
    bool required = false;
};

struct CommandHelp {
    std::string name;
    std::string description;
    std::string footer;  ///< Lines as `--help` shows them, with examples.
    std::vector<OptionHelp> options;
    std::vector<CommandHelp> commands;
};

/// The page assetc(1), in roff.
std::string man_page(const CommandHelp& program);

std::string bash_completions(const CommandHelp& program);
std::string zsh_completions(const CommandHelp& program);
std::string fish_completions(const CommandHelp& program);

/// The words with a separator between them.
std::string joined_words(const std::vector<std::string>& words, const char* separator);

}  // namespace assetc
