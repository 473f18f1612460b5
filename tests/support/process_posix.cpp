#include <sys/wait.h>

#include <cstdlib>

#include "support/process.h"

namespace assetc::test {
namespace {

std::string shell_word(const std::string& word) {
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return text + "'";
}

}  // namespace

int run_to_files(const std::vector<std::string>& command, const fs::path& folder, const fs::path& output) {
    std::string line = "cd " + shell_word(folder.string()) +
                       " && PATH=" + shell_word((binary_dir() / "bin").string()) + ":\"$PATH\" exec";
    for (const std::string& word : command) line += " " + shell_word(word);
    line += " </dev/null >" + shell_word((output / "out").string()) + " 2>" +
            shell_word((output / "err").string());
    const int status = std::system(line.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace assetc::test
