// Objects. The order of each list is kept, since it decides who moves first and in what order events come.

#include "assetrt/split.h"
#include "assetrt/tooling.h"
#include "scene/snapshot/snapshot.h"

namespace assetrt {

struct AnimatorAccess {
    /// Its frame follows from its time, and so fits an animation that another build has changed.
    static void transfer(snapshot::Archive& archive, Animator& animator) {
        archive(animator.ms_);
        if (archive.restoring() && archive.check(animator.ms_ >= 0 && animator.ms_ <= 2e12) &&
            animator.animation_ != nullptr)
            animator.catch_up();
    }
};

namespace snapshot {
namespace {

class ObjectTransfer {
public:
    ObjectTransfer(Archive& archive, World& world)
        : archive_(archive), world_(world), restoring_(archive.restoring()) {}

    void transfer() {
        archive_(world_.next_order, world_.next_id);
        archive_.check(world_.next_id < std::uint64_t{1} << 62);
        archive_.list(world_.slots, [&](Slot& slot) { archive_(slot.generation); }, 384);
        world_.objects.resize(world_.slots.size());
        world_.poses.resize(world_.slots.size());
        for (const LayerId id : world_.layer_order) transfer_layer(world_.layer(id));
        archive_(world_.vacant);
        archive_.require_all(world_.vacant, world_.slots.size(),
                             [&](std::size_t index) { return world_.slots[index].layer == no_index; });
        transfer_marked(world_.reshaped, &Slot::reshaped);
        transfer_marked(world_.leading, &Slot::leading);
        transfer_marked(world_.displaced, &Slot::displaced);
        transfer_playing();
        if (restoring_ && archive_.ok()) settle();
        transfer_ties();
    }

private:
    bool is_live(std::uint32_t index) const {
        return index < world_.slots.size() && world_.slots[index].layer != no_index;
    }

    void weigh_figures(const ObjectDef& def) {
        archive_.weigh(768);
        for (const Figure& figure : def.figures) {
            if (figure.kind == FigureKind::ellipse) archive_.weigh(4096);
            if (restoring_ && figure.kind == FigureKind::polygon && figure.points.size() > 6 && archive_.ok())
                crossings_ += count_crossings(figure.points);
            if (crossings_ > most_crossings)
                archive_.refuse({ErrorCode::unsupported,
                                 std::string("it is past the limit of ") + tooling::crossings_limit});
        }
    }

    // Definitions are numbered as they are first met, and only then stored.
    void transfer_traits(Slot& slot) {
        const auto next = static_cast<std::uint32_t>(traits_.size());
        std::uint32_t number = 0;
        if (!restoring_)
            number = slot.traits->users == 1 ? next : numbers_.try_emplace(slot.traits, next).first->second;
        archive_(number);
        if (!archive_.check(number <= next)) return;
        if (number < next) {
            slot.traits = traits_[number];
            if (restoring_) ++slot.traits->users;
            return;
        }
        ObjectDef def = restoring_ ? ObjectDef{} : slot.traits->def;
        archive_(def);
        weigh_figures(def);
        if (!archive_.ok()) return;
        if (restoring_) slot.traits = &world_.traits.acquire(def);
        traits_.push_back(slot.traits);
    }

    void transfer_object(std::uint32_t index) {
        Slot& slot = world_.slots[index];
        archive_(world_.objects[index], world_.poses[index].order, slot.id, slot.art, slot.first_art,
                 slot.carrier, slot.placed, slot.mobile, slot.walks, slot.tied);
        transfer_traits(slot);
        std::optional<Label> label;
        if (slot.record != no_index) label = label_of(world_, slot.record);
        archive_(label);
        if (!restoring_ || !label) return;
        slot.record = static_cast<std::uint32_t>(world_.labels.size());
        world_.labels.push_back(*label);
    }

    void transfer_layer(LayerState& layer) {
        std::vector<std::uint32_t> members;
        for (std::uint32_t index = layer.oldest; index != no_index; index = world_.slots[index].newer)
            members.push_back(index);
        const auto each = [&](std::uint32_t& index) {
            archive_(index);
            if (restoring_) {
                if (!archive_.check(index < world_.slots.size() && !is_live(index))) return;
                world_.slots[index].layer = layer.self.index;
                link_object(world_, layer, index);
            }
            transfer_object(index);
        };
        archive_.list(members, each, 0);

        compact_awake(world_, layer);
        archive_.list(
            layer.awake,
            [&](Awake& awake) {
                archive_(awake);
                if (!restoring_ || !archive_.check(is_live(awake.index))) return;
                Slot& slot = world_.slots[awake.index];
                archive_.check(slot.layer == layer.self.index && slot.awake == no_index);
                slot.awake = static_cast<std::uint32_t>(&awake - layer.awake.data());
            },
            0);
    }

    void transfer_marked(std::vector<std::uint32_t>& indices, bool Slot::* mark) {
        const auto each = [&](std::uint32_t& index) {
            archive_(index);
            if (restoring_ && archive_.check(index < world_.slots.size()))
                archive_.check(!std::exchange(world_.slots[index].*mark, true));
        };
        archive_.list(indices, each, 4);
    }

    void transfer_playing() {
        const std::size_t count = archive_.count(world_.playing.size(), 48);
        for (std::size_t i = 0; i < count && archive_.ok(); ++i) {
            Playing playing = restoring_ ? Playing{} : world_.playing[i];
            archive_(playing.index, playing.announced);
            if (restoring_ &&
                !archive_.check(is_live(playing.index) && world_.slots[playing.index].playing == no_index))
                return;
            const auto fresh =
                restoring_ ? animator_for(world_.pack, world_.slots[playing.index].art) : std::nullopt;
            if (fresh) playing.animator = *fresh;
            AnimatorAccess::transfer(archive_, playing.animator);
            if (!fresh) continue;
            start_playing(world_, playing.index, playing.animator);
            world_.playing.back().announced = playing.announced;
        }
    }

    // Works out all that is not stored.
    void settle() {
        for (std::uint32_t index = 0; index < world_.slots.size(); ++index) {
            if (!is_live(index)) continue;
            Slot& slot = world_.slots[index];
            const Object& object = world_.objects[index];
            const auto fresh = slot.playing == no_index ? animator_for(world_.pack, slot.art) : std::nullopt;
            if (fresh) start_playing(world_, index, *fresh);
            fit_pose(world_.pack, *slot.traits, showing_frame(world_, index), slot.first_art,
                     world_.poses[index]);
            slot.collidable = object.collidable;
            slot.solid = object.collidable && object.solid;
            world_.layer_of(index).collidable_count += slot.collidable ? 1 : 0;
            world_.layer_of(index).solid_count += slot.solid ? 1 : 0;
            if (slot.collidable || slot.awake == no_index) file_object(world_, index);
            if (slot.tied) world_.ties.resize(world_.slots.size());
        }
    }

    // Each parent's children from the last, since a new tie goes first.
    void transfer_ties() {
        std::vector<std::uint32_t> children;
        for (std::uint32_t parent = 0; parent < world_.ties.size() && !restoring_; ++parent) {
            const auto first = std::ssize(children);
            for (std::uint32_t child = world_.ties[parent].first_child; child != no_index;
                 child = world_.ties[child].next)
                children.push_back(child);
            std::reverse(children.begin() + first, children.end());
        }
        archive_.list(children, [&](std::uint32_t& child) {
            std::uint32_t parent = restoring_ ? no_index : world_.parent_of(child);
            archive_(child, parent);
            if (restoring_) {
                if (!archive_.check(is_live(child) && is_live(parent) && world_.parent_of(child) == no_index))
                    return;
                add_tie(world_, child, parent, {});
            }
            archive_(world_.ties[child]);
        });
        for (std::size_t i = 0; i < children.size() && archive_.ok(); ++i)
            archive_.check(attachment_depth(world_, children[i]) <= most_attachment_depth);
    }

    Archive& archive_;
    World& world_;
    bool restoring_;
    std::vector<Traits*> traits_;
    std::unordered_map<const Traits*, std::uint32_t> numbers_;
    std::size_t crossings_ = 0;
};

}  // namespace

void transfer_objects(Archive& archive, World& world) { ObjectTransfer(archive, world).transfer(); }

}  // namespace snapshot
}  // namespace assetrt
