// Art through the whole of `assetc build`, as the runtime then sees it.
#include "assetrt/animator.h"
#include "assetrt/pack.h"
#include "import/aseprite/aseprite_writer.h"
#include "import/image/encode_png.h"
#include "import/image/letter_art.h"

namespace assetc::test {
namespace {

class BuiltArt : public testing::Test {
protected:
    void put(const std::string& name, const std::string& bytes) const {
        write_file(folder_ / "art" / name, bytes);
    }

    /// What `--explain` says.
    std::string build() const {
        const Ran ran = run({"assetc", "build", "art", "--explain"}, folder_.path());
        EXPECT_EQ(ran.status, 0) << ran.err;
        return ran.out + ran.err;
    }

    assetrt::Pack pack() const { return assetrt::Pack::open((folder_ / "art.apak").string()).value(); }

private:
    TempDir folder_;
};

TEST_F(BuiltArt, KeyedPixelsAreOutOfTheTrimBoxAndMask) {
    put("fox.png", encode_png(from_letters("mmmm/mrmm/mrrm/mmmm").view()));
    put("assetc.toml", "[[rule]]\nmatch = 'fox.png'\ncolor_key = '#ff00ff'\n");
    build();
    const assetrt::Pack built = pack();
    const assetrt::SpriteId fox = built.find_sprite("fox.png");
    EXPECT_EQ(built.sprite(fox).trim, (Rect{1, 1, 2, 2}));
    EXPECT_EQ(built.sprite(fox).box, (Box{{1, 1}, {3, 3}}));
    EXPECT_TRUE(built.mask(fox).value().is_solid(1, 1));
    EXPECT_FALSE(built.mask(fox).value().is_solid(2, 1));
}

TEST_F(BuiltArt, TagsPlayAsInAseprite) {
    put("a.ase", AsepriteWriter({1, 1})
                     .tags({{"sway", 0, 2, 2}, {"twice", 0, 2, 3, 2}, {"back", 3, 4, 1, 2}})
                     .frame()
                     .frame()
                     .frame()
                     .frame()
                     .bytes());
    build();
    const assetrt::Pack built = pack();
    for (const auto& [tag, expected] :
         std::map<std::string, std::string>{{"sway", "0121012"}, {"twice", "2101222"}, {"back", "4343333"}}) {
        assetrt::Animator animator(built.animation(built.find_animation("a.ase#" + tag)));
        std::string played;
        for (int step = 0; step < 7; ++step) {
            animator.seek(0.05 + 0.1 * step);
            played += built.sprite(animator.frame().sprite).name.back();
        }
        EXPECT_EQ(played, expected) << tag;
    }
}

TEST_F(BuiltArt, EditingOneAsepriteFileImportsOnlyThatFile) {
    const auto drawing = [](const char* letters) {
        return AsepriteWriter({2, 1}).layer({"art"}).cel({}, from_letters(letters)).bytes();
    };
    put("a.ase", drawing("rr"));
    put("b.ase", drawing("gg"));
    build();
    put("b.ase", drawing(".g"));
    const std::string explained = build();
    EXPECT_NE(explained.find("imported b.ase"), std::string::npos) << explained;
    EXPECT_EQ(explained.find("a.ase"), std::string::npos) << explained;
    const assetrt::Pack built = pack();
    EXPECT_EQ(built.sprite(built.find_sprite("b.ase#0")).trim, (Rect{1, 0, 1, 1}));
}

TEST_F(BuiltArt, AnAtlasTakesThePlaceOfItsImage) {
    put("ui.png", encode_png(from_letters("rg").view()));
    put("ui.json",
        R"({"frames": {"ok.png": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}}, "meta": {"image": "ui.png"}})");
    build();
    const assetrt::Pack built = pack();
    ASSERT_EQ(built.sprites().size(), 1U);
    EXPECT_EQ(built.sprites()[0].name, "ui.json#ok.png");
}

}  // namespace
}  // namespace assetc::test
