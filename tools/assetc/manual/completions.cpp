#include <fmt/format.h>

#include "assetc/manual/manual.h"

namespace assetc {
namespace {

bool takes_path(const OptionHelp& option) {
    return option.value.starts_with("FILE") || option.value == "DIR" || option.value == "PACK" ||
           option.value == "OLD" || option.value == "NEW";
}

// With a backslash before each of `special`.
std::string backslashed(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos) escaped += '\\';
        escaped += c == '\n' ? ' ' : c;
    }
    return escaped;
}

std::string double_quoted(std::string_view text) { return '"' + backslashed(text, "\"\\$`") + '"'; }

std::string all_flags(const CommandHelp& command) {
    std::string flags = "--help";
    for (const OptionHelp& option : command.options) {
        if (!option.flags.empty()) flags += ' ' + joined_words(option.flags, " ");
    }
    return flags;
}

// Sets `words` to what may come next. If that is nothing, bash offers files.
std::string bash_case(const CommandHelp& command) {
    std::string script = fmt::format("    {})\n        [[ $current == -* ]] && words='{}'\n", command.name,
                                     all_flags(command));
    for (const OptionHelp& option : command.options) {
        if (option.choices.empty()) continue;
        const std::string before = option.flags.empty() ? command.name : joined_words(option.flags, "|");
        script += fmt::format("        case $previous in {}) words='{}' ;; esac\n", before,
                              joined_words(option.choices, " "));
    }
    return script + "        ;;\n";
}

std::string zsh_arguments(const OptionHelp& option) {
    std::string action = option.value == "DIR" ? "_files -/" : takes_path(option) ? "_files" : " ";
    if (!option.choices.empty()) action = '(' + joined_words(option.choices, " ") + ')';
    const std::string value = option.value.empty() ? "" : ':' + backslashed(option.value, ":") + ':' + action;
    if (option.flags.empty()) return " \\\n            " + double_quoted(value);
    std::string script;
    for (const std::string& flag : option.flags) {
        script +=
            " \\\n            " +
            double_quoted(fmt::format("*{}[{}]{}", flag, backslashed(option.description, "[]:\\"), value));
    }
    return script;
}

std::string fish_line(const CommandHelp& command, const OptionHelp& option) {
    std::string line = fmt::format("complete -c assetc -n '__fish_seen_subcommand_from {}'", command.name);
    for (const std::string& flag : option.flags)
        line += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
    if (!option.flags.empty() && !option.value.empty()) line += " -r";
    if (!option.value.empty()) line += takes_path(option) ? " -F" : " -f";
    if (!option.choices.empty()) line += " -a '" + joined_words(option.choices, " ") + "'";
    return line + " -d '" + backslashed(option.description, "'\\") + "'\n";
}

}  // namespace

std::string bash_completions(const CommandHelp& program) {
    std::string names;
    std::string cases;
    for (const CommandHelp& command : program.commands) {
        names += command.name + ' ';
        cases += bash_case(command);
    }
    return fmt::format(R"(_assetc() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=''
    case ${{COMP_WORDS[1]}} in
{}    esac
    ((COMP_CWORD == 1)) && words='{}{}'
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _assetc assetc
)",
                       cases, names, all_flags(program));
}

std::string zsh_completions(const CommandHelp& program) {
    std::string names;
    std::string cases;
    for (const CommandHelp& command : program.commands) {
        names += "        " + double_quoted(command.name + ':' + command.description) + '\n';
        cases += fmt::format("    {})\n        _arguments '--help[Show help]'", command.name);
        for (const OptionHelp& option : command.options) cases += zsh_arguments(option);
        cases += "\n        ;;\n";
    }
    return fmt::format(R"(#compdef assetc
if ((CURRENT == 2)); then
    local -a subcommands=(
{}    )
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       names, cases);
}

std::string fish_completions(const CommandHelp& program) {
    std::string script;
    for (const CommandHelp& command : program.commands) {
        script += fmt::format("complete -c assetc -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                              backslashed(command.description, "'\\"));
        for (const OptionHelp& option : command.options) {
            if (!option.flags.empty() || !option.choices.empty()) script += fish_line(command, option);
        }
    }
    return script;
}

}  // namespace assetc
