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

std::vector<std::string> sha256_of_each(const std::vector<std::string_view>& contents) {
    const TempDir folder;
    std::vector<std::string> command = {"cmake", "-E", "sha256sum"};
    for (const std::string_view bytes : contents) {
        command.push_back(std::to_string(command.size()));
        write_file(folder / command.back(), bytes);
    }
    const std::string lines = run(command, folder.path()).out;
    std::vector<std::string> digests;
    for (std::size_t start = 0; digests.size() < contents.size(); start = lines.find('\n', start) + 1)
        digests.push_back(lines.substr(start, 64));
    return digests;
}

}  // namespace assetc::test
