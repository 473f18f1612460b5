#include "import/aseprite/layer_plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"
#include "model/suggest.h"

namespace assetc {
namespace {

class LayerPicker {
public:
    LayerPicker(const AseDocument& document, std::string_view file, Diagnostics& diagnostics)
        : document_(document), layers_(document.layers), file_(file), diagnostics_(diagnostics) {}

    /// The visible layers in a group, or in the file if `root` is -1. The root itself counts even if it is
    /// hidden.
    LayerSet visible_from(int root) const {
        LayerSet set(layers_.size());
        if (root >= 0) set[root] = true;
        for (std::size_t i = root + 1;
             i < layers_.size() && (root < 0 || layers_[i].depth > layers_[root].depth); ++i) {
            const AseLayer& layer = layers_[i];
            set[i] = layer.visible && !layer.reference && (layer.parent < 0 || set[layer.parent]);
        }
        return set;
    }

    /// The layers that the names match, in file order. A group takes the place of its members.
    std::vector<PickedLayer> pick(const std::vector<RuleText>& names) {
        LayerSet matched(layers_.size());
        for (const RuleText& name : names) {
            bool found = false;
            for (int i = 0; i < std::ssize(layers_); ++i) {
                if (layers_[i].reference || !has_name(i, name.text)) continue;
                matched[i] = true;
                found = true;
            }
            if (!found) report_missing_layer(name);
        }
        std::vector<PickedLayer> picked;
        for (int i = 0; i < std::ssize(layers_); ++i) {
            if (matched[i] && (picked.empty() || !picked.back().layers[i]))
                picked.push_back({i, visible_from(i)});
        }
        return picked;
    }

    LayerSet all_of(const std::vector<PickedLayer>& picked) const {
        LayerSet set(layers_.size());
        for (const PickedLayer& one : picked) {
            for (std::size_t i = 0; i < set.size(); ++i) set[i] = set[i] || one.layers[i];
        }
        return set;
    }

    /// Takes the picked layers, and all that is in them, out of `set`.
    void take_out(LayerSet& set, const std::vector<PickedLayer>& picked) const {
        for (const PickedLayer& one : picked) {
            std::size_t i = one.number;
            do {
                set[i++] = false;
            } while (i < set.size() && layers_[i].depth > layers_[one.number].depth);
        }
    }

private:
    bool has_name(int layer, std::string_view name) const {
        if (layers_[layer].name == name || matches_glob(name, layers_[layer].name)) return true;
        return name.find('/') != std::string_view::npos && matches_glob(name, layer_path(document_, layer));
    }

    void report_missing_layer(const RuleText& name) {
        std::vector<std::string_view> names;
        bool is_reference = false;
        for (const AseLayer& layer : layers_) {
            if (!layer.reference) names.push_back(layer.name);
            is_reference = is_reference || layer.name == name.text;
        }
        diagnostics_.error(
            name.place, "missing-layer",
            is_reference
                ? fmt::format("'{}' of '{}' is a reference layer, which is never used", name.text, file_)
                : fmt::format("'{}' has no layer '{}'", file_, name.text),
            list_choices(name.text, names));
    }

    const AseDocument& document_;
    const std::vector<AseLayer>& layers_;
    std::string_view file_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::string layer_path(const AseDocument& document, int layer) {
    const AseLayer& last = document.layers[layer];
    return last.parent < 0 ? last.name : layer_path(document, last.parent) + '/' + last.name;
}

std::optional<LayerPlan> plan_layers(const AseDocument& document, std::string_view file,
                                     const LayerRules& rules, Diagnostics& diagnostics) {
    const std::uint32_t errors = diagnostics.error_count;
    LayerPicker picker(document, file, diagnostics);
    LayerPlan plan{
        .drawn = rules.drawn.empty() ? picker.visible_from(-1) : picker.all_of(picker.pick(rules.drawn)),
        .split = picker.pick(rules.split),
        .hit_boxes = picker.pick(rules.hit_boxes)};
    std::vector<PickedLayer> unseen = picker.pick(rules.mask);
    if (!unseen.empty()) plan.mask = picker.all_of(unseen);
    unseen.insert(unseen.end(), plan.hit_boxes.begin(), plan.hit_boxes.end());
    std::ranges::move(picker.pick(rules.hidden), std::back_inserter(unseen));

    picker.take_out(plan.drawn, unseen);
    for (PickedLayer& part : plan.split) picker.take_out(part.layers, unseen);
    for (int i = 0; rules.split_all && i < std::ssize(document.layers); ++i) {
        if (plan.drawn[i] && document.layers[i].kind != AseLayerKind::group)
            plan.split.push_back({i, picker.visible_from(i)});
    }
    picker.take_out(plan.drawn, plan.split);
    return diagnostics.error_count == errors ? std::optional(std::move(plan)) : std::nullopt;
}

}  // namespace assetc
