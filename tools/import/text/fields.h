// Typed getters for the named values of an XML element or a JSON object, so that one reader can serve both.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "import/text/numbers.h"
#include "model/suggest.h"

namespace assetc {

/// T is any type that parse_value reads. A value that is there but wrong is reported at its place, and then
/// counts as absent, so a reader goes on and finds the file's other faults.
template <class Node>
class Fields {
public:
    /// The value of that name, if there is one.
    template <class T>
    std::optional<T> get(std::string_view name) const {
        const auto text = node().field_text(name);
        return text ? accept(name, *text, parse_value<T>(*text)) : std::nullopt;
    }

    /// The value of that name, else `fallback`.
    template <class T>
    T get(std::string_view name, T fallback) const {
        return get<T>(name).value_or(std::move(fallback));
    }

    /// A number from `least` to `most`.
    template <class T>
    std::optional<T> get_in(std::string_view name, T least, T most) const {
        const auto value = get<T>(name);
        if (!value || (*value >= least && *value <= most)) return value;
        reject(name, out_of_range(static_cast<double>(least), static_cast<double>(most)));
        return std::nullopt;
    }

    /// As get, but it is also a fault if the value is absent.
    template <class T>
    std::optional<T> require(std::string_view name) const {
        return node().expect(name) ? get<T>(name) : std::nullopt;
    }

    /// As get_in, but it is also a fault if the value is absent.
    template <class T>
    std::optional<T> require_in(std::string_view name, T least, T most) const {
        return node().expect(name) ? get_in(name, least, most) : std::nullopt;
    }

    /// The text of that name; empty if there is none.
    std::string_view string(std::string_view name) const { return node().field_text(name).value_or(""); }

    /// A colour. An empty value counts as absent.
    std::optional<Color> color(std::string_view name, AlphaAt alpha = AlphaAt::end) const {
        const std::string_view text = string(name);
        return trim(text).empty() ? std::nullopt : accept(name, text, parse_color(text, alpha));
    }

    /// One of some words, in any letter case.
    template <class T>
    std::optional<T> choose(std::string_view name,
                            std::initializer_list<std::pair<std::string_view, T>> choices) const {
        const auto text = node().field_text(name);
        if (!text) return std::nullopt;
        std::vector<std::string_view> words;
        for (const auto& [word, value] : choices) {
            if (is_word(*text, word)) return value;
            words.push_back(word);
        }
        reject(name, {"bad-value", "is not one of the choices", list_choices(*text, words)});
        return std::nullopt;
    }

    /// Reports the value of that name: `name: 'value' <cause>`.
    void reject(std::string_view name, ValueFault fault) const {
        report_value(node().diagnostics(), node().place(name), name, string(name), std::move(fault));
    }

private:
    friend Node;
    Fields() = default;

    const Node& node() const { return static_cast<const Node&>(*this); }

    template <class T>
    std::optional<T> accept(std::string_view name, std::string_view text, Parsed<T> parsed) const {
        if (parsed) return std::move(*parsed);
        report_value(node().diagnostics(), node().place(name), name, text, std::move(parsed.error()));
        return std::nullopt;
    }
};

}  // namespace assetc
