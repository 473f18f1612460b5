#include "project.h"

namespace assetc::test {
namespace {

std::string scene_of(std::string_view objects) {
    return "<scene><layer>" + std::string(objects) + "</layer></scene>";
}

std::string object_at(int id, int x) {
    return "<gameobject id='" + std::to_string(id) + "'><sprite file='a.png'/><position x='" +
           std::to_string(x) + "' y='0'/></gameobject>";
}

void build_old_pack(const Project& project) {
    project.add("a.png", noise_in({40, 9}, {1, 1, 38, 7}, 1));
    project.add("b.png", noise_in({9, 40}, {0, 0, 9, 40}, 2));
    project.add("gone.png", noise_in({5, 5}, {0, 0, 5, 5}, 3));
    project.add("slow.ani", "<animation><sprite><frame file='a.png' ms='100'/></sprite></animation>");
    project.add("boxed.ani", "<animation><sprite><frame file='a.png'/></sprite></animation>");
    project.add("level.xml", scene_of(object_at(1, 10) + object_at(2, 20)));
    project.add("notes.txt", "one");
    project.add("assetc.toml", "[[rule]]\nmatch = '*.txt'\ndata = true\n");
    project.build({}, "old.apak");
}

TEST(Diff, PlacementIsNotAChange) {
    const Project project;
    build_old_pack(project);
    project.build({"--set", "padding=6", "--set", "rotate=true", "--set", "page_size=64", "--release"});
    ASSERT_NE(project.json({"dump", "old.apak", "--json"})["sprites"],
              project.json({"dump", "content.apak", "--json"})["sprites"]);
    EXPECT_MENTIONS(project.output({"diff", "old.apak", "content.apak"}), "The assets are the same");
}

TEST(Diff, NamesEachKindOfChange) {
    const Project project;
    build_old_pack(project);
    Image repainted = noise_in({9, 40}, {0, 0, 9, 40}, 2);
    repainted.at(4, 4).r ^= 1;
    project.add("b.png", repainted);
    fs::remove(project / "content/gone.png");
    project.add("new.png", noise_in({4, 4}, {0, 0, 2, 3}, 4));
    project.add("slow.ani", "<animation><sprite><frame file='a.png' ms='150'/></sprite></animation>");
    project.add("boxed.ani",
                "<animation><sprite><frame file='a.png'><aabb minx='2' miny='2' maxx='5' "
                "maxy='5'/></frame></sprite></animation>");
    project.add("level.xml", scene_of(object_at(3, 0) + object_at(1, 10) + object_at(2, 25)));
    project.add("notes.txt", "two");
    project.build();

    const Ran ran = project.assetc({"diff", "old.apak", "content.apak", "--json"});
    EXPECT_EQ(ran.status, 1);
    expect_within(parsed(ran.out), parsed(R"({
        "added": [{"kind": "sprite", "name": "new.png", "new_bytes": 24}],
        "removed": [{"kind": "sprite", "name": "gone.png", "old_bytes": 100}],
        "changed": [
          {"name": "b.png", "changes": ["pixels"]},
          {"name": "boxed.ani", "changes": ["box"]},
          {"name": "slow.ani", "changes": ["timing"], "differences": [{"path": "frames[0].ms", "old": 100, "new": 150}]},
          {"name": "level.xml", "changes": ["scene"], "differences": [
            {"path": "layers[id 0].objects[id 2].position", "old": [20, 0], "new": [25, 0]},
            {"path": "layers[id 0].objects[id 3]", "old": null}]},
          {"name": "notes.txt", "changes": ["data"]}]})"));
    const std::string text = project.assetc({"diff", "old.apak", "content.apak"}).out;
    EXPECT_MENTIONS(text, "slow.ani: timing\n    frames[0].ms: 100 -> 150\n");
    EXPECT_MENTIONS(text, "1 added, 1 removed, 5 changed");
}

TEST(Diff, SaysWhichPackIsDamaged) {
    const Project project;
    build_old_pack(project);
    std::string bytes = read_file(project / "old.apak");
    bytes.back() ^= 1;
    write_file(project / "bad.apak", bytes);
    EXPECT_MENTIONS(project.assetc({"diff", "old.apak", "bad.apak"}).err, "bad.apak: ");
    EXPECT_MENTIONS(project.assetc({"diff", "bad.apak", "old.apak"}).err, "bad.apak: ");
}

TEST(Diff, DrawingOrderIsAChange) {
    const Project project;
    build_old_pack(project);
    project.add("level.xml", scene_of(object_at(2, 20) + object_at(1, 10)));
    project.build();
    EXPECT_MENTIONS(project.assetc({"diff", "old.apak", "content.apak"}).out,
                    "objects.order: [1, 2] -> [2, 1]");
}

}  // namespace
}  // namespace assetc::test
