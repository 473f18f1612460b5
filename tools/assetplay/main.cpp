#include <algorithm>
#include <cmath>
#include <cstdio>
#include <new>
#include <utility>
#include <vector>

#include "assetplay/stage.h"
#include "assetplay/tell.h"
#include "assetplay/viewer.h"
#include "assetrt/renderer.h"
#include "assetrt/window.h"
#include "import/image/encode_png.h"
#include "output/ownership.h"
#include "output/sealed_file.h"
#include "system/command_error.h"
#include "system/pack_files.h"
#include "system/program_start.h"

namespace assetplay {

using namespace assetrt;

namespace {

void print_contacts(const Scene* scene) {
    if (scene == nullptr)
        throw assetc::CommandError(assetc::exit_faulty, "the pack has no scene, so nothing collides");
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
    for (const Contact& contact : scene->contacts()) {
        if (contact.phase == Contact::Phase::end) continue;
        pairs.emplace_back(std::minmax({scene->id_of(contact.a), scene->id_of(contact.b)}));
    }
    std::sort(pairs.begin(), pairs.end());
    for (const auto& [smaller, larger] : pairs) std::printf("%u %u\n", smaller, larger);
    if (std::fflush(stdout) != 0)
        throw assetc::CommandError(assetc::exit_refused, "cannot write to the standard output");
}

/// The view of all the whole pixels that some bounds touch.
View whole_view(Box bounds) {
    if (bounds.empty())
        throw assetc::CommandError(assetc::exit_faulty, "the scene is empty, so it has no whole to picture");
    const Vec2 corner{std::floor(bounds.min.x), std::floor(bounds.min.y)};
    const Vec2 size = Vec2{std::ceil(bounds.max.x), std::ceil(bounds.max.y)} - corner;
    if (!(size.x * size.y <= 5e8F)) {
        throw assetc::CommandError(
            assetc::exit_faulty,
            "the scene has over 500 million pixels; picture parts of it with --camera and --size");
    }
    return {size, 1, Camera{corner}, false};
}

Pixels draw_picture(const Stage& stage, const Options& options) {
    const View view = options.whole ? whole_view(stage.bounds()) : View{to_vec2(options.size)};
    const Size size{static_cast<int>(view.size.x), static_cast<int>(view.size.y)};
    // A window shows black where nothing is drawn; the editors' pictures of a whole level show nothing.
    const Color background = stage.background().value_or(options.whole ? Color{} : Color{0, 0, 0, 255});
    DrawList list;
    stage.draw(list, view, options.boxes);

    const Result<Window> window = Window::open({.size = {16, 16}, .hidden = true});
    if (!window) throw assetc::CommandError(assetc::exit_refused, window.error().message);
    return assetc::value_or_throw(
        assetc::value_or_throw(Renderer::create(stage.pack(), Window::find_gl_function))
            .capture(list, size, background));
}

void write_screenshot(const Stage& stage, const Options& options) {
    const Pixels picture = draw_picture(stage, options);
    const assetc::ImageView image{reinterpret_cast<const Color*>(picture.bytes.data()), picture.size.width,
                                  picture.size.height, picture.size.width};
    assetc::write_sealed_file(*options.screenshot, assetc::encode_png(image), assetc::Sealed::png,
                              options.force);
}

void run(const Options& options) {
    const auto check_path = [&](const std::string& pack) {
        assetc::require_pack_file(pack);
        if (options.screenshot) assetc::require_distinct(*options.screenshot, pack);
    };
    check_path(options.pack);
    std::ranges::for_each(options.mounts, check_path);
    if (!options.contacts && !options.screenshot) return run_viewer(options);
    const Stage stage = open_stage(assetc::mount_files(options.pack, options.mounts), options);
    if (options.contacts) print_contacts(stage.scene());
    if (options.screenshot) write_screenshot(stage, options);
}

int give_up(std::string_view reason, int status) {
    tell("error: " + std::string(reason));
    return status;
}

}  // namespace
}  // namespace assetplay

int main(int argc, char** argv) {
    try {
        const assetc::ProgramStart start(argc, argv);
        if (const auto options = assetplay::parse_options(argc, argv)) assetplay::run(*options);
        return assetc::exit_done;
    } catch (const assetc::CommandError& failure) {
        return assetplay::give_up(failure.what(), failure.status);
    } catch (const std::bad_alloc&) {
        return assetplay::give_up("out of memory", assetc::exit_refused);
    } catch (const std::exception& error) {
        return assetplay::give_up(error.what(), assetc::exit_refused);
    }
}
