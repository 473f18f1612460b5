#include "import/aseprite/user_data.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

enum class AseValueType : std::uint8_t {
    mixed,
    boolean,
    int8,
    uint8,
    int16,
    uint16,
    int32,
    uint32,
    int64,
    uint64,
    fixed,
    real32,
    real64,
    string,
    point,
    size,
    rect,
    list,
    map,
    uuid,
};

/// Reads the values of one chunk.
class AseValueReader {
public:
    AseValueReader(ByteReader& reader, std::uint64_t& spent) : reader_(reader), spent_(spent) {}

    /// Counts a value that is about to be made.
    void spend(std::size_t name_bytes, int depth) {
        spent_ += sizeof(Property) + name_bytes;
        if (depth <= limits::nesting && spent_ <= limits::annotation_bytes) return;
        throw BadData{reader_.offset(), "limit",
                      fmt::format("user data is past the limit of 256 MiB, or {} deep", limits::nesting)};
    }

    Properties map(int depth) {
        Properties members;
        for (std::uint32_t left = reader_.u32(); left > 0; --left) {
            std::string name = read_ase_string(reader_);
            members.push_back({std::move(name), value(type(), depth)});
        }
        return members;
    }

private:
    AseValueType type() {
        const int number = reader_.u16();
        if (number > static_cast<int>(AseValueType::uuid)) {
            throw BadData{reader_.offset() - 2, "unsupported-image",
                          fmt::format("unknown property type {}", number)};
        }
        return static_cast<AseValueType>(number);
    }

    PropertyList list(int depth) {
        PropertyList list;
        std::uint32_t left = reader_.u32();
        for (const AseValueType shared = type(); left > 0; --left) {
            list.items.push_back({{}, value(shared == AseValueType::mixed ? type() : shared, depth)});
        }
        return list;
    }

    PropertyRecord whole_numbers(std::initializer_list<const char*> names) {
        PropertyRecord record;
        for (const char* name : names) record.members.push_back({name, std::int64_t{reader_.i32()}});
        return record;
    }

    std::string uuid() {
        std::string text;
        for (int i = 0; i < 16; ++i) {
            if (i == 4 || i == 6 || i == 8 || i == 10) text += '-';
            text += fmt::format("{:02x}", reader_.u8());
        }
        return text;
    }

    PropertyValue value(AseValueType kind, int depth) {
        spend(0, depth);
        switch (kind) {
        case AseValueType::mixed: break;
        case AseValueType::boolean: return reader_.u8() != 0;
        case AseValueType::int8: return std::int64_t{reader_.u8() ^ 0x80} - 0x80;
        case AseValueType::uint8: return std::int64_t{reader_.u8()};
        case AseValueType::int16: return std::int64_t{reader_.i16()};
        case AseValueType::uint16: return std::int64_t{reader_.u16()};
        case AseValueType::int32: return std::int64_t{reader_.i32()};
        case AseValueType::uint32: return std::int64_t{reader_.u32()};
        case AseValueType::int64: return static_cast<std::int64_t>(reader_.u64());
        case AseValueType::uint64: {
            const std::uint64_t number = reader_.u64();
            if (number > INT64_MAX) return static_cast<double>(number);
            return static_cast<std::int64_t>(number);
        }
        case AseValueType::fixed: return reader_.i32() / 65536.0;
        case AseValueType::real32: return double{std::bit_cast<float>(reader_.u32())};
        case AseValueType::real64: return std::bit_cast<double>(reader_.u64());
        case AseValueType::string: return read_ase_string(reader_);
        case AseValueType::point: return whole_numbers({"x", "y"});
        case AseValueType::size: return whole_numbers({"width", "height"});
        case AseValueType::rect: return whole_numbers({"x", "y", "width", "height"});
        case AseValueType::list: return list(depth + 1);
        case AseValueType::map: return PropertyRecord{map(depth + 1)};
        case AseValueType::uuid: return uuid();
        }
        ByteReader::corrupt(reader_.offset(), "a property has no type");
    }

    ByteReader& reader_;
    std::uint64_t& spent_;
};

}  // namespace

std::string read_ase_string(ByteReader& reader) {
    const ByteSpan bytes = reader.bytes(reader.u16());
    if (auto text = to_nfc({reinterpret_cast<const char*>(bytes.data()), bytes.size()}))
        return std::move(*text);
    std::string text;
    for (const int byte : bytes) {
        if (byte >= 0x80) text += static_cast<char>(0xc0 | byte >> 6);
        text += static_cast<char>(byte >= 0x80 ? byte & 0xbf : byte);
    }
    return text;
}

Properties read_user_data(ByteReader& reader, const AseExternals& externals, std::uint64_t& spent) {
    Properties properties;
    const std::uint32_t flags = reader.u32();
    if ((flags & 1) != 0) properties.push_back({"text", read_ase_string(reader)});
    if ((flags & 2) != 0)
        properties.push_back({"color", Color{reader.u8(), reader.u8(), reader.u8(), reader.u8()}});
    if ((flags & 4) == 0) return properties;

    reader.skip(4);
    AseValueReader values(reader, spent);
    for (std::uint32_t left = reader.u32(); left > 0; --left) {
        const std::uint32_t owner = reader.u32();
        Properties members = values.map(1);
        if (owner == 0) {
            std::ranges::move(members, std::back_inserter(properties));
            continue;
        }
        const auto extension = externals.find(owner);
        std::string name =
            extension != externals.end() ? extension->second : fmt::format("extension {}", owner);
        values.spend(name.size(), 0);
        properties.push_back({std::move(name), PropertyRecord{std::move(members)}});
    }
    return properties;
}

}  // namespace assetc
