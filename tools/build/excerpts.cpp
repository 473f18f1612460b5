#include "build/excerpts.h"

#include <algorithm>
#include <string_view>

#include "import/text/decode_text.h"

namespace assetc {
namespace {

// Moves through a text's lines and characters, forwards only, so a file of one long line with many faults is
// read once.
class TextCursor {
public:
    explicit TextCursor(std::string text) : text_(std::move(text)) {}

    // Fills in the line, or a window on it if it is long, and where in that the column is.
    void quote(Diagnostic& diagnostic) {
        for (; line_ < diagnostic.place.line && at_ < text_.size(); ++at_) {
            if (text_[at_] != '\n') continue;
            ++line_;
            column_ = 1;
        }
        for (; column_ < diagnostic.place.column && !at_line_end(at_); ++column_) at_ = next(at_);

        constexpr std::uint32_t reach = 100;
        std::size_t start = at_;
        std::uint32_t before = 0;
        for (; before < reach && start > 0 && text_[start - 1] != '\n'; ++before) start = previous(start);
        std::size_t end = at_;
        for (std::uint32_t after = 0; after < reach && !at_line_end(end); ++after) end = next(end);
        diagnostic.excerpt = text_.substr(start, end - start);
        diagnostic.excerpt_offset = static_cast<std::uint32_t>(at_ - start);
    }

private:
    bool at_line_end(std::size_t at) const { return at >= text_.size() || text_[at] == '\n'; }
    bool inside_character(std::size_t at) const { return at < text_.size() && (text_[at] & 0xc0) == 0x80; }

    std::size_t next(std::size_t at) const {
        for (++at; inside_character(at);) ++at;
        return at;
    }

    std::size_t previous(std::size_t at) const {
        for (--at; at > 0 && inside_character(at);) --at;
        return at;
    }

    std::string text_;
    std::size_t at_ = 0;
    std::uint32_t line_ = 1;
    std::uint32_t column_ = 1;
};

}  // namespace

void add_excerpts(Diagnostics& diagnostics,
                  const std::function<std::optional<Bytes>(const std::string& file)>& read) {
    std::string file;
    std::optional<TextCursor> cursor;
    for (Diagnostic& diagnostic : diagnostics.all) {
        if (diagnostic.place.line == 0 || !diagnostic.excerpt.empty()) continue;
        if (diagnostic.place.file != file) {
            file = diagnostic.place.file;
            const auto bytes = read(file);
            cursor = bytes ? std::optional(TextCursor(decode_text_leniently({file, *bytes}))) : std::nullopt;
        }
        if (cursor) cursor->quote(diagnostic);
    }
}

}  // namespace assetc
