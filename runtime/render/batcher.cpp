#include "assetrt/batcher.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "render/page_store.h"

namespace assetrt {

// Few enough that a batch is still in the processor's cache when the driver copies it.
constexpr std::size_t batch_quads = 4096;

/// Where a page is among the textures of the batch.
struct PageSlot {
    static constexpr std::uint8_t unbound = 255;

    std::uint8_t layer = 0;
    std::uint8_t texture = unbound;
};

static inline BatchQuad make_batch_quad(const Quad& quad, const Patch& patch, PageSlot slot,
                                        std::uint8_t nearness) {
    const Transform& to_world = quad.transform;
    return {to_world * patch.corner,
            to_world.x_axis * patch.size.x,
            to_world.y_axis * patch.size.y,
            patch.texels,
            quad.tint,
            slot.layer,
            slot.texture,
            patch.flags,
            nearness};
}

class Batcher::State {
public:
    State(const Pack& pack, Backend& backend)
        : store(std::in_place, backend, pack, runner),
          backend_(backend),
          max_textures_(std::clamp(backend.traits().textures_per_batch, 1, PageSlot::unbound - 1)),
          quads_(batch_quads) {
        arrays_.reserve(max_textures_);
        textures_.reserve(max_textures_);
    }

    void set_pack(const Pack& pack) {
        if (pack != store->pack()) store.emplace(backend_, pack, runner);
    }

    Result<> draw(const DrawList& list, const Transform& to_target, std::optional<Box> visible) {
        visible_ = visible;
        slots_.resize(store->solid_page().index + 1);
        const auto quads = list.quads();
        const auto runs = list.runs();
        auto detail = list.details().begin();
        for (std::size_t i = 0; i < runs.size(); ++i) {
            std::size_t next = runs[i].first;
            const std::size_t end = i + 1 < runs.size() ? runs[i + 1].first : quads.size();
            state_ = runs[i].state;
            state_.view = to_target * state_.view;
            for (; detail != list.details().end() && detail->quad < end; ++detail) {
                add_plain(quads.subspan(next, detail->quad - next));
                const Quad& quad = quads[detail->quad];
                add(quad, store->cropped(quad.sprite, detail->detail.crop), detail->detail.nearness);
                next = detail->quad + 1;
            }
            add_plain(quads.subspan(next, end - next));
            flush();
            unbind_all();
        }
        if (!error_) error_ = store->pack().damage();
        if (error_) return fail(*std::exchange(error_, {}));
        return {};
    }

    TaskRunner runner;
    std::optional<PageStore> store;
    RenderStats stats;

private:
    void add_plain(std::span<const Quad> quads) {
        constexpr QuadDetail plain;
        const std::span<const PageSlot> slots = slots_;
        const Quad* quad = quads.data();
        const Quad* const end = quad + quads.size();
        while (quad != end) {
            // Nearly every quad is a sprite of the pack whose page is bound already.
            const std::span<const Patch> patches = store->patches();
            BatchQuad* out = quads_.data() + count_;
            const Quad* const full =
                quad + std::min<std::size_t>(end - quad, visible_ ? 0 : batch_quads - count_);
            for (; quad != full && quad->sprite.index < patches.size(); ++quad) {
                const Patch& patch = patches[quad->sprite.index];
                if (patch.page == PageId::none ||
                    (quad->sprite.stamp != 0 && quad->sprite.stamp != patch.stamp))
                    break;
                const PageSlot slot = slots[patch.page];
                if (slot.texture == PageSlot::unbound) break;
                *out++ = make_batch_quad(*quad, patch, slot, plain.nearness);
            }
            count_ = out - quads_.data();
            if (quad == end) break;
            add(*quad, store->whole(quad->sprite), plain.nearness);
            ++quad;
        }
    }

    void add(const Quad& quad, const Patch& patch, std::uint8_t nearness) {
        if (patch.page == PageId::none) {
            if (quad.sprite.stamp != 0 && !error_ && !store->pack().has(quad.sprite))
                error_ = Error{ErrorCode::not_found, "a quad's id is of another pack's sprite"};
            return;
        }
        if (visible_ &&
            !overlaps(state_.view * quad.transform * Box{patch.corner, patch.corner + patch.size}, *visible_))
            return;
        if (count_ == batch_quads) flush();
        if (slots_[patch.page].texture == PageSlot::unbound && !bind({patch.page})) return;
        quads_[count_++] = make_batch_quad(quad, patch, slots_[patch.page], nearness);
    }

    bool bind(PageId page) {
        const LoadedArray* array = store->use(page, error_);
        if (array == nullptr) return false;
        if (arrays_.size() == max_textures_) {
            flush();
            unbind_all();
        }
        std::uint8_t layer = 0;
        for (const PageId id : array->pages)
            slots_[id.index] = {layer++, static_cast<std::uint8_t>(arrays_.size())};
        arrays_.push_back(array);
        textures_.push_back(array->texture);
        return true;
    }

    void unbind_all() {
        for (const LoadedArray* array : arrays_) {
            for (const PageId id : array->pages) slots_[id.index] = {};
        }
        arrays_.clear();
        textures_.clear();
    }

    void flush() {
        const std::size_t count = std::exchange(count_, 0);
        if (count == 0) return;
        const Result<> drawn = state_.field.range == 0 || backend_.traits().distance_fields
                                   ? backend_.draw({std::span(quads_).first(count), textures_, state_})
                                   : fail(ErrorCode::unsupported, "this back end draws no distance fields");
        if (!drawn && !error_) error_ = drawn.error();
        if (!drawn) return;
        stats.quads += count;
        ++stats.draw_calls;
    }

    Backend& backend_;
    std::size_t max_textures_;
    std::vector<BatchQuad> quads_;
    std::size_t count_ = 0;
    std::vector<const LoadedArray*> arrays_;  // Those of the batch.
    std::vector<TextureHandle> textures_;     // Theirs.
    std::vector<PageSlot> slots_;             // By page.

    // Of the call of draw() that is under way.
    std::optional<Box> visible_;
    DrawState state_;
    std::optional<Error> error_;
};

Batcher::Batcher(const Pack& pack, Backend& backend) : state_(std::make_unique<State>(pack, backend)) {}
Batcher::Batcher(Batcher&&) noexcept = default;
Batcher& Batcher::operator=(Batcher&&) noexcept = default;
Batcher::~Batcher() = default;

void Batcher::set_pack(const Pack& pack) { state_->set_pack(pack); }

Result<> Batcher::draw(const DrawList& list, const Transform& to_target, std::optional<Box> visible) {
    return state_->draw(list, to_target, visible);
}

void Batcher::preload(std::span<const GroupId> groups) { state_->store->preload(groups); }

void Batcher::upload_preloaded() { state_->store->upload_preloaded(); }

void Batcher::set_task_runner(TaskRunner runner) { state_->runner = std::move(runner); }

Result<> Batcher::load(std::span<const GroupId> groups) {
    Result<> result;
    for (const GroupId group : groups) {
        if (auto loaded = state_->store->load(group); result && !loaded) result = std::move(loaded);
    }
    return result;
}

void Batcher::keep_only(std::span<const GroupId> groups) { state_->store->keep_only(groups); }

void Batcher::follow(std::span<const GroupId> needed) { state_->store->follow(needed); }

bool Batcher::is_loaded(GroupId group) const { return state_->store->is_loaded(group); }

RenderStats Batcher::stats() const {
    return {state_->stats.quads, state_->stats.draw_calls, state_->store->texture_bytes()};
}

void Batcher::reset_stats() { state_->stats = {}; }

}  // namespace assetrt
