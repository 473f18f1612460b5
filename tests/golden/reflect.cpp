#include "golden/reflect.h"

namespace assetc::test {
namespace {

void visit_from(const BinarySchema& schema, const reflection::Object& object, const std::uint8_t* start,
                const ObjectVisitor& visit) {
    visit(object, start);
    for (const reflection::Field* field : *object.fields()) {
        const reflection::Type& type = *field->type();
        const bool is_vector = type.base_type() == reflection::Vector;
        const std::uint8_t* at = field_at(object, *field, start);
        if (at == nullptr || (is_vector ? type.element() : type.base_type()) != reflection::Obj) continue;

        const reflection::Object& inner = *schema->objects()->Get(type.index());
        const std::uint32_t count = is_vector ? flatbuffers::ReadScalar<std::uint32_t>(follow(at)) : 1;
        if (is_vector) at = follow(at) + 4;
        for (std::uint32_t i = 0; i < count; ++i, at += inner.is_struct() ? inner.bytesize() : 4)
            visit_from(schema, inner, inner.is_struct() ? at : follow(at), visit);
    }
}

}  // namespace

const std::uint8_t* field_at(const reflection::Object& object, const reflection::Field& field,
                             const std::uint8_t* start) {
    if (object.is_struct()) return start + field.offset();
    return reinterpret_cast<const flatbuffers::Table*>(start)->GetAddressOf(field.offset());
}

void visit_objects(const BinarySchema& schema, const std::string& buffer, const ObjectVisitor& visit) {
    visit_from(schema, *schema->root_table(), follow(reinterpret_cast<const std::uint8_t*>(buffer.data())),
               visit);
}

}  // namespace assetc::test
