// JSON with a place for every value. Faults go to the Diagnostics given to parse, which must outlive the
// document.
//
//     const auto document = JsonDocument::parse(file, diagnostics);
//     if (!document) return;
//     for (const JsonValue layer : document->root().array("layers")) {
//         const float opacity = layer.get("opacity", 1.0F);
//         for (const JsonValue cell : layer.array("data"))
//             cells.push_back(cell.as<std::uint32_t>().value_or(0));
//     }
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "import/context/import_context.h"
#include "import/text/fields.h"

namespace assetc {

struct JsonTree;
class JsonItems;

enum class JsonKind : std::uint8_t { absent, null, boolean, number, string, array, object };

/// A cheap handle that, like the views it gives, lives as long as its document. An object's members are read
/// through Fields, for which null counts as absent. A scalar is read from its text, so "12" serves as a
/// number and 1 as true. An absent or null value is false, and acts as an object or array with nothing in it.
class JsonValue : public Fields<JsonValue> {
public:
    JsonValue() = default;

    JsonKind kind() const;
    explicit operator bool() const { return kind() > JsonKind::null; }
    bool is_array() const { return kind() == JsonKind::array; }
    bool is_object() const { return kind() == JsonKind::object; }
    bool is_string() const { return kind() == JsonKind::string; }
    bool is_number() const { return kind() == JsonKind::number; }

    /// Its key, if it is a member of an object.
    std::string_view key() const;

    /// A string's characters, or a number or boolean as typed. Reports an array or an object.
    std::optional<std::string_view> text() const;

    /// It as any type that parse_value reads. Reports a value that is not one; null gives nothing, in
    /// silence.
    template <class T>
    std::optional<T> as() const {
        const auto typed = text();
        if (!typed) return std::nullopt;
        Parsed<T> parsed = parse_value<T>(*typed);
        if (parsed) return std::move(*parsed);
        report_value(diagnostics(), place(), key(), *typed, std::move(parsed.error()));
        return std::nullopt;
    }

    /// An object's member; absent if there is none, or if this is no object. The cost grows with the object.
    JsonValue operator[](std::string_view key) const;
    bool has(std::string_view key) const { return static_cast<bool>((*this)[key]); }
    /// As has, but reports a member that is absent or null, or that this is no object.
    bool expect(std::string_view key) const;
    std::optional<std::string_view> field_text(std::string_view key) const { return (*this)[key].text(); }

    /// The member of that key, which is reported, and absent, if it is not an object.
    JsonValue object(std::string_view key) const;
    /// The items of the member of that key, as items().
    JsonItems array(std::string_view key) const;

    /// An array's items. Reports any other value but null.
    JsonItems items() const;
    /// An object's values, in file order; each knows its key(). Reports any other value but null.
    JsonItems members() const;
    /// Whether it is typed as another value of the document is, but for white space. Neither may be absent.
    bool is_like(const JsonValue& other) const;

    /// How many items or members it has.
    std::size_t size() const;
    /// An array's item, or an absent value. It walks to it: for short arrays, such as [x, y].
    JsonValue at(std::size_t index) const;

    /// Whether it is of that kind. Reports any other but null.
    bool expect_kind(JsonKind wanted) const;

    /// Where it starts. An absent value lies where the one that lacks it does.
    Place place() const;
    Place place(std::string_view key) const { return (*this)[key].place(); }

    Diagnostics& diagnostics() const;

private:
    friend class JsonDocument;
    friend class JsonItems;
    enum class Role : std::uint8_t { absent, item, member };

    JsonValue(const JsonTree* tree, std::uint32_t word, Role role) : tree_(tree), word_(word), role_(role) {}
    JsonItems contents(JsonKind container) const;
    JsonValue absent() const { return {tree_, word_, Role::absent}; }

    const JsonTree* tree_ = nullptr;
    std::uint32_t word_ = 0;
    Role role_ = Role::absent;
};

/// Values to loop over; it is its own iterator.
class JsonItems {
public:
    JsonItems() = default;
    JsonItems(JsonValue first, std::uint32_t count) : current_(first), left_(count) {}

    JsonItems begin() const { return *this; }
    JsonItems end() const { return {}; }
    JsonValue operator*() const { return current_; }
    void operator++();
    bool operator==(const JsonItems& other) const { return left_ == other.left_; }

    std::size_t size() const { return left_; }
    bool empty() const { return left_ == 0; }

private:
    JsonValue current_;
    std::uint32_t left_ = 0;
};

/// Owns a file's values: its text, and four bytes for each number. Moving or copying it keeps handles valid.
class JsonDocument {
public:
    /// Decodes and parses a file, or reports why not. Comments are allowed. A key
    /// that is repeated with the same value counts once; with another it is reported, and the document still
    /// given. The root's member `list_key` is exempt: all its members are kept, for the caller to judge.
    static std::optional<JsonDocument> parse(SourceFile file, Diagnostics& diagnostics,
                                             std::string_view list_key = {});

    JsonValue root() const { return {tree_.get(), 0, JsonValue::Role::item}; }

private:
    explicit JsonDocument(std::shared_ptr<const JsonTree> tree) : tree_(std::move(tree)) {}

    std::shared_ptr<const JsonTree> tree_;
};

}  // namespace assetc
