#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <string_view>

#include "base/base_pack.h"
#include "cache/spool.h"
#include "cache/store.h"
#include "scan/source_tree.h"
#include "settings/option_table.h"
#include "stages/request.h"
#include "system/allocator.h"
#include "system/parallel.h"
#include "write/compress.h"

namespace assetc {

/// What the stages of one build share.
struct BuildContext {
    const BuildRequest& request;
    SourceTree& tree;
    const OptionTable& options;
    Store& store;
    Spool& spool;
    Hash tool;  ///< Part of every key in the store: this program's identity, and the effort asked of it.

    const BasePack* base = nullptr;
    /// What a path may name: the sources, and the files that the base was built from.
    const FileIndex& names = tree.index();

    int threads() const { return request.threads > 0 ? request.threads : core_count(); }
    Effort effort() const { return request.release ? Effort::release : Effort::quick; }

    /// Runs jobs on the build's threads, and shows their progress.
    void run(std::string_view stage, std::size_t count, const std::function<void(std::size_t)>& job) const {
        std::mutex mutex;
        std::size_t done = 0;
        const auto job_with_progress = [&](std::size_t i) {
            advise_large_pages();
            job(i);
            if (!request.progress) return;
            const std::lock_guard lock(mutex);
            request.progress(stage, ++done, count);
        };
        parallel_for(count, job_with_progress, request.threads);
    }
};

}  // namespace assetc
