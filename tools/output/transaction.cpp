#include "output/transaction.h"

#include "system/output_file.h"
#include "system/paths.h"

namespace assetc {
namespace {

void move_between_drives(const std::string& from, const std::string& to) {
    const auto source = file_info(from);
    const auto folder = file_info(folder_prefix(to) + ".");
    if (!source || !folder || source->stamp.device == folder->stamp.device) return replace_file(from, to);
    write_file_atomically(to, text_of(read_whole_file(from)));
    remove_quietly(from);
}

}  // namespace

Transaction::~Transaction() {
    for (; !undo_.empty(); undo_.pop_back()) {
        try {
            undo_.back()();
        } catch (const std::exception&) {
            continue;  // The first failure is the one to report, and the other steps may still be undone.
        }
    }
}

void Transaction::create_folders(const std::string& path) {
    const std::string folder = without_last_slash(path);
    if (folder.size() > root_length(folder) && !file_info(folder)) {
        create_folders(folder_prefix(folder));
        undo_.emplace_back([folder] { assetc::remove_empty_folder(folder); });
    }
    assetc::create_folders(folder);
}

bool Transaction::remove_empty_folder(const std::string& path) {
    if (!assetc::remove_empty_folder(path)) return false;
    undo_.emplace_back([path] { create_folder(path); });
    return true;
}

void Transaction::move(const std::string& from, const std::string& to) {
    move_between_drives(from, to);
    undo_.emplace_back([from, to] { move_between_drives(to, from); });
}

void Transaction::rewrite(const std::string& path, std::string_view text) {
    if (!file_info(path)) {
        write_file_atomically(path, text);
        undo_.emplace_back([path] { remove_quietly(path); });
    } else if (Bytes old = read_whole_file(path); text_of(old) != text) {
        write_file_atomically(path, text);
        undo_.emplace_back([path, old = std::move(old)] { write_file_atomically(path, text_of(old)); });
    }
}

}  // namespace assetc
