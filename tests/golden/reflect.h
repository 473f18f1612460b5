// Walks a FlatBuffer by its schema, so that no table or field can be overlooked.
#pragma once

#include <flatbuffers/reflection_generated.h>

#include <cstdint>
#include <functional>
#include <string>

#include "support/files.h"

namespace assetc::test {

/// What `flatc --binary --schema` writes.
class BinarySchema {
public:
    explicit BinarySchema(const fs::path& path) : bytes_(read_file(path)) {}

    /// Format 1.0's "pack" or "scene".
    static BinarySchema of_first_format(const std::string& name) {
        return BinarySchema(binary_dir() / "tests/golden" / (name + ".bfbs"));
    }

    static BinarySchema of_today(const std::string& root) { return of_first_format("today/" + root); }

    const reflection::Schema* operator->() const { return reflection::GetSchema(bytes_.data()); }

private:
    std::string bytes_;
};

/// Takes a table or a struct, and where it starts.
using ObjectVisitor = std::function<void(const reflection::Object&, const std::uint8_t*)>;

/// Visits each table and struct of a sound buffer.
void visit_objects(const BinarySchema& schema, const std::string& buffer, const ObjectVisitor& visit);

/// Where a field of the object at `start` lies; null if it is a table that leaves the field out.
const std::uint8_t* field_at(const reflection::Object& object, const reflection::Field& field,
                             const std::uint8_t* start);

/// Where the offset at `at` leads.
inline const std::uint8_t* follow(const std::uint8_t* at) {
    return at + flatbuffers::ReadScalar<std::uint32_t>(at);
}

}  // namespace assetc::test
