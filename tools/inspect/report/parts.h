// The bulk of a report: pixels, masks, scenes and sounds. The page decodes a part when it first shows it.
#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace assetc {

/// One zstd frame, which page/decode/zstd.js reads.
std::string compress_for_report(std::string_view bytes, int level = 9);

/// A part is named by its hash. So equal ones are kept once, and no page reads a part of another build.
class ReportParts {
public:
    struct Part {
        std::string name;
        std::string_view bytes;
    };

    /// Adds bytes that outlive this, such as a pack's, and gives their name.
    std::string add_view(std::span<const std::byte> bytes);

    /// Adds a compressed copy, and gives its name.
    std::string add_compressed(std::string_view bytes, int level = 9);

    const std::vector<Part>& all() const { return parts_; }

private:
    std::vector<Part> parts_;
    std::unordered_set<std::string> names_;
    std::deque<std::string> kept_;
};

}  // namespace assetc
