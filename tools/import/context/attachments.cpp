#include "import/context/attachments.h"

#include <fmt/format.h>

#include <unordered_map>

#include "assetrt/object.h"

namespace assetc {

void check_attachments(Scene& scene, Diagnostics& diagnostics) {
    std::vector<Object*> attached;
    for (Layer& layer : scene.layers) {
        for (Object& object : layer.objects) {
            if (object.attachment) attached.push_back(&object);
        }
    }
    if (attached.empty()) return;
    std::unordered_map<std::uint32_t, const Object*> by_id;
    for (const Layer& layer : scene.layers) {
        for (const Object& object : layer.objects) by_id.emplace(object.id, &object);
    }
    for (Object* object : attached) {
        const Attachment& given = *object->attachment;
        if (by_id.contains(given.parent)) continue;
        diagnostics.warning(given.place, "missing-object",
                            fmt::format("object {} is attached to object {}, which is not in the scene",
                                        object->id, given.parent));
        object->attachment.reset();
    }
    for (const Object* object : attached) {
        int depth = 0;
        for (const Object* link = object; link->attachment && depth <= assetrt::most_attachment_depth;
             ++depth)
            link = by_id.at(link->attachment->parent);
        if (depth <= assetrt::most_attachment_depth) continue;
        return diagnostics.error(
            object->attachment->place, "bad-attachment",
            fmt::format("the attachments of object {} go round in a ring, or more than {} deep", object->id,
                        assetrt::most_attachment_depth));
    }
}

}  // namespace assetc
