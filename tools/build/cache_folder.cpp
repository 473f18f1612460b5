#include "build/cache_folder.h"

#include <algorithm>

#include "system/output_file.h"
#include "system/paths.h"

namespace assetc {
namespace {

bool is_cache_file(const FileInfo& file) {
    const std::string& name = file.name;
    return name == "lock" || name.ends_with(".segment") || name.ends_with(".needs") ||
           name.ends_with(".manifest");
}

}  // namespace

CacheFolder::CacheFolder(std::string path, const std::string& pack, Hash program)
    : path_(std::move(path)),
      // By the pack's name alone, so that the cache serves a checkout in another place.
      owner_(to_hex(hash_text(last_part(pack))).substr(0, 16)),
      program_(program) {
    if (path_.empty()) return;
    try {
        create_folders(path_);
        lock_ = File::open_locked(path_ + "/lock", true);
        // Only in a folder of its own: the user may have named one that holds their work.
        if (!file_info(path_ + "/.gitignore") && std::ranges::all_of(list_folder(path_), is_cache_file)) {
            write_file_atomically(path_ + "/.gitignore", "*\n");
        }
        for (const char* suffix : {".manifest", ".needs"})
            OutputFile::remove_leftover(path_ + "/" + owner_ + suffix);
    } catch (const SystemError& error) {
        note_trouble(error);
    }
}

void CacheFolder::note_trouble(const SystemError& error) {
    if (trouble_) return;
    Diagnostic& warning = trouble_.emplace();
    warning.severity = Severity::warning;
    warning.code = "cache-unwritable";
    warning.message = std::string("the cache is not updated: ").append(error.what());
    warning.hint =
        "the pack is right, but builds are slower; choose another folder with --cache, or none with "
        "--no-cache";
}

std::optional<Manifest> CacheFolder::load_manifest() const {
    return path_.empty() ? std::nullopt : assetc::load_manifest(path_ + "/" + owner_ + ".manifest", program_);
}

void CacheFolder::save(const Manifest& manifest) {
    try {
        if (lock_) save_manifest(path_ + "/" + owner_ + ".manifest", program_, manifest);
    } catch (const SystemError& error) {
        note_trouble(error);
    }
}

Store& CacheFolder::store() {
    try {
        if (!store_ && !path_.empty()) store_.emplace(path_, lock_ && !trouble_);
    } catch (const SystemError& error) {
        note_trouble(error);
    }
    return store_ ? *store_ : store_.emplace();
}

void CacheFolder::commit_store() {
    try {
        store().commit(owner_);
    } catch (const SystemError& error) {
        note_trouble(error);
    }
}

// The system's folder for temporary files may be held in memory.
std::string CacheFolder::scratch_folder() const { return lock_ && !trouble_ ? path_ : temporary_folder(); }

}  // namespace assetc
