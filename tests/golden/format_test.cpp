// The committed packs as files: that they are unchanged, and that they leave no part of the format unused.

#include <pack_v1_generated.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <set>

#include "golden/golden.h"
#include "golden/reflect.h"
#include "pack/read_values.h"

namespace assetc::test {
namespace {

constexpr std::array golden_names{"art.apak", "blocks.apak", "levels.apak"};

TEST(GoldenFiles, AreThoseOfTheFirstRelease) {
    // Each header's checksum covers, through the index, every byte of its pack.
    constexpr std::array<std::uint64_t, 3> checksums{0x69ec6bd98257fe49, 0x4ece9320a6fba220,
                                                     0xb6c49319650edb48};
    for (std::size_t i = 0; i < golden_names.size(); ++i) {
        const assetrt::format::Header header = PackParts(read_file(frozen(golden_names[i]))).header;
        EXPECT_EQ(header.header_checksum, checksums[i]) << golden_names[i] << " must never be made again";
        EXPECT_EQ(std::pair(header.major, header.minor), (std::pair<std::uint16_t, std::uint16_t>(1, 0)));
    }
}

TEST(GoldenFiles, OfANewerMajorVersionAreRefusedByName) {
    // Only the magic and the version are promised to stay, so the rest of the file may be anything.
    std::string bytes = read_file(frozen("art.apak")).substr(0, 8) + std::string("\xe8\x03\x07\x00", 4);
    bytes.resize(64, '?');
    const auto pack = assetrt::Pack::from_bytes(std::as_bytes(std::span(bytes)));
    ASSERT_FALSE(pack);
    EXPECT_EQ(pack.error().code, assetrt::ErrorCode::unsupported);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "format version 1000.7", pack.error().message);
}

// Ticks off the fields and enum values of the schemas as buffers use them.
class SchemaChecklist {
public:
    void add(const BinarySchema& schema) {
        for (const reflection::Object* object : *schema->objects()) {
            for (const reflection::Field* field : *object->fields()) unused.insert(name_of(*object, *field));
        }
        for (const reflection::Enum* choices : *schema->enums()) {
            for (const reflection::EnumVal* choice : *choices->values())
                unused.insert(name_of(*choices, *choice));
        }
    }

    void tick(const BinarySchema& schema, const std::string& buffer) {
        visit_objects(schema, buffer, [&](const reflection::Object& object, const std::uint8_t* start) {
            for (const reflection::Field* field : *object.fields())
                tick_field(schema, object, *field, field_at(object, *field, start));
        });
    }

    std::set<std::string> unused;

private:
    template <class Outer, class Inner>
    static std::string name_of(const Outer& outer, const Inner& inner) {
        return outer.name()->str() + '.' + inner.name()->str();
    }

    // A field counts as used where it is not what a reader would take if it passed the field over.
    void tick_field(const BinarySchema& schema, const reflection::Object& object,
                    const reflection::Field& field, const std::uint8_t* at) {
        const reflection::Type& type = *field.type();
        const auto is_set = [&](std::size_t size) {
            return at != nullptr && std::any_of(at, at + size, [](std::uint8_t byte) { return byte != 0; });
        };
        bool used = at != nullptr;
        if (type.base_type() == reflection::Vector || type.base_type() == reflection::String) {
            used = used && flatbuffers::ReadScalar<std::uint32_t>(follow(at)) > 0;
        } else if (type.base_type() == reflection::Obj) {
            const reflection::Object& inner = *schema->objects()->Get(type.index());
            if (inner.is_struct()) used = is_set(inner.bytesize());
        } else {
            if (object.is_struct()) used = is_set(type.base_size());
            std::int64_t value = at != nullptr ? 0 : field.default_integer();
            if (at != nullptr) std::memcpy(&value, at, type.base_size());
            if (type.index() >= 0) tick_choice(*schema->enums()->Get(type.index()), value);
        }
        if (used) unused.erase(name_of(object, field));
    }

    void tick_choice(const reflection::Enum& choices, std::int64_t value) {
        const bool flags = choices.name()->str().ends_with("Flags");
        for (const reflection::EnumVal* choice : *choices.values()) {
            if ((flags ? value & choice->value() : value) == choice->value())
                unused.erase(name_of(choices, *choice));
        }
    }
};

TEST(GoldenFiles, UseEveryFieldAndEnumValue) {
    const BinarySchema index = BinarySchema::of_first_format("pack");
    const BinarySchema scene = BinarySchema::of_first_format("scene");
    SchemaChecklist checklist;
    checklist.add(index);
    checklist.add(scene);
    for (const char* name : golden_names) {
        const PackParts parts(read_file(frozen(name)));
        checklist.tick(index, parts.index);
        for (const apak::v1::SceneEntry& entry :
             assetrt::entries_of(apak::v1::GetIndex(parts.index.data())->scenes()))
            checklist.tick(scene, parts.sections[entry.section()]);
    }
    EXPECT_EQ(checklist.unused, std::set<std::string>{"apak.SectionKind.Unknown"});
}

// Steps through the chunks of RGBA8 groups. Block formats have one encoding, which their test decodes.
TEST(GoldenFiles, UseEveryPixelEncodingAndSeveralChunks) {
    const PackParts parts(read_file(frozen("art.apak")));
    const apak::v1::Index& index = *apak::v1::GetIndex(parts.index.data());
    std::set<int> encodings;
    std::size_t most_colors = 0;
    for (const apak::Chunk* chunk : *index.pixel_chunks()) {
        const std::string& bytes = parts.sections[chunk->section()];
        const auto byte = [&](std::size_t at) -> std::size_t {
            return static_cast<std::uint8_t>(bytes.at(at));
        };
        std::size_t at = 0;
        std::size_t colors = 0;
        for (std::uint32_t i = 0; i < chunk->members().count(); ++i) {
            const apak::Bitmap& bitmap = *index.bitmaps()->Get(chunk->members().first() + i);
            const std::size_t pixels = std::size_t{bitmap.rect().width()} * bitmap.rect().height();
            const bool twice = (bitmap.flags() & apak::BitmapFlags::HasCompanion) != apak::BitmapFlags::NONE;
            for (int plane = 0; plane < (twice ? 2 : 1); ++plane) {
                encodings.insert(bytes.at(at));
                const bool palette = byte(at) == 1;
                const std::size_t count = palette ? byte(at + 1) + 256 * byte(at + 2) : 0;
                colors += count;
                at += palette ? 3 + 5 * count + pixels : 1 + 4 * pixels;
            }
        }
        EXPECT_EQ(at, bytes.size());
        most_colors = std::max(most_colors, colors);
    }
    EXPECT_EQ(encodings, (std::set{0, 1, 2}));
    EXPECT_GT(most_colors, 256U) << "a palette uses a slot again";
    EXPECT_GT(index.pixel_chunks()->size(), index.groups()->size());
    EXPECT_GT(index.mask_chunks()->size(), 1U);
}

}  // namespace
}  // namespace assetc::test
