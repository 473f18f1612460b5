#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "model/diagnostic.h"

namespace assetc {

/// A file's decoded text, which turns offsets into lines and columns. For one thread at a time.
class LocatedText {
public:
    LocatedText(std::string file, std::string text) : file_(std::move(file)), text_(std::move(text)) {}

    const std::string& text() const { return text_; }

    /// The cost does not grow with the line's length, which in a minified file is the file's.
    Place place(std::size_t offset) const;

private:
    struct Spot {
        std::uint32_t line = 1;
        std::uint32_t column = 1;
    };
    Spot advance(Spot spot, std::size_t from, std::size_t to) const;

    std::string file_;
    std::string text_;
    mutable std::vector<Spot> milestones_;  // At even steps, as far as any place was asked for.
};

}  // namespace assetc
