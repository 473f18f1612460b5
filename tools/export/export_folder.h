#pragma once

#include <mutex>
#include <set>

#include "export/atlas.h"
#include "output/output_folder.h"

namespace assetc {

/// Writes an export's files, and gives their paths, which may have gained a hash. Any thread may call it.
class ExportFolder {
public:
    ExportFolder(OutputFolder& folder, const ExportOptions& options) : folder_(folder), options_(options) {}

    std::string write(const std::string& path, std::string_view bytes);

    /// A file that the engine will make its own, and that is written only where there is none.
    void suggest(const std::string& path, std::string_view bytes) { folder_.suggest(path, bytes); }

    /// As PNG or WebP, with the ending added. It is encoded only if the file that is there has other pixels.
    std::string write_image(const std::string& stem, const Image& image, bool is_exact = false);

private:
    std::string claim(const std::string& path, Hash hash);

    OutputFolder& folder_;
    const ExportOptions& options_;
    std::mutex mutex_;
    std::set<std::string> claimed_;
};

}  // namespace assetc
