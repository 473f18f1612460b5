#include <fmt/format.h>

#include "assetc/manual/manual.h"

namespace assetc {
namespace {

std::string roff_text(std::string_view text) {
    std::string roff;
    for (const char c : text) {
        if (c == '.' && (roff.empty() || roff.back() == '\n')) roff += "\\&";
        switch (c) {
        case '\\': roff += "\\e"; break;
        case '-': roff += "\\-"; break;
        case '\'': roff += "\\(aq"; break;
        case '`': roff += "\\(ga"; break;
        default: roff += c;
        }
    }
    return roff;
}

std::string option_usage(const OptionHelp& option, const std::string& flags) {
    const std::string value = option.choices.empty() ? option.value : joined_words(option.choices, "|");
    std::string roff = flags.empty() ? "" : "\\fB" + roff_text(flags) + "\\fR";
    if (!value.empty()) roff += (roff.empty() ? "\\fI" : " \\fI") + roff_text(value) + "\\fR";
    return roff;
}

std::string options_and_footer(const CommandHelp& command) {
    std::string roff;
    for (const OptionHelp& option : command.options) {
        roff += fmt::format(".TP\n{}\n{}\n", option_usage(option, joined_words(option.flags, ", ")),
                            roff_text(option.description));
    }
    return command.footer.empty() ? roff : roff + ".PP\n.nf\n" + roff_text(command.footer) + "\n.fi\n";
}

std::string synopsis_of(const CommandHelp& command) {
    std::string roff = fmt::format("\\fBassetc {}\\fR", command.name);
    for (const OptionHelp& option : command.options) {
        if (option.required && !option.flags.empty())
            roff += " \\fB" + roff_text(option.flags[0]) + "\\fR \\fI" + option.value + "\\fR";
        if (option.flags.empty())
            roff += fmt::format(fmt::runtime(option.required ? " {}" : " [{}]"), option_usage(option, ""));
    }
    return roff + "\n.br\n";
}

}  // namespace

std::string joined_words(const std::vector<std::string>& words, const char* separator) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : separator) + word;
    return text;
}

std::string man_page(const CommandHelp& program) {
    std::string roff = ".TH ASSETC 1 \"\" \"assetc " ASSETC_VERSION
                       "\" \"User Commands\"\n.nh\n.ad l\n"
                       ".SH NAME\nassetc \\- asset compiler for 2D games\n.SH SYNOPSIS\n";
    for (const CommandHelp& command : program.commands) roff += synopsis_of(command);
    roff += ".SH DESCRIPTION\n" + roff_text(program.description) + '\n' + options_and_footer(program) +
            ".SH COMMANDS\n";
    for (const CommandHelp& command : program.commands) {
        roff += fmt::format(".SS {}\n{}\n{}", command.name, roff_text(command.description),
                            options_and_footer(command));
    }
    return roff + R"(.SH EXIT STATUS
.TP
0
Done.
.TP
1
The content or the pack has a fault; for \fBdiff\fR, the packs differ.
.TP
2
Wrong usage.
.TP
3
The system refused: a full disk, no permission.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, diagnostics have no colour.
.SH FILES
.TP
.I DIR/assetc.toml
Optional settings.
.TP
.I .assetc\-cache/
The build cache, beside the pack. It may be deleted at any time.
.SH SEE ALSO
The manual, installed in \fIshare/doc/assetc/\fR.
)";
}

}  // namespace assetc
