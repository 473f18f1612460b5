#include "import/formats/malformed.h"

#include <algorithm>

#include "import/text/json_document.h"
#include "import/text/sniff.h"
#include "import/text/xml_document.h"
#include "model/names.h"

namespace assetc {
namespace {

std::optional<Diagnostic> syntax_fault(SourceFile file) {
    Diagnostics faults;
    const bool parsed = extension_of(file.name) == "xml" ? XmlDocument::parse(file, faults).has_value()
                                                         : JsonDocument::parse(file, faults).has_value();
    if (parsed) return std::nullopt;
    Diagnostic& fault = faults.all.back();
    // Other programs' files may use entities and encodings that ours may not, and libGDX's skins need no
    // quotes.
    const bool merely_foreign = fault.code == "bad-entity" ||
                                mentions_any(file.bytes, {"com.badlogic.gdx."}) ||
                                (fault.code == "bad-encoding" && extension_of(file.name) == "xml");
    return merely_foreign ? std::nullopt : std::optional(std::move(fault));
}

bool is_of_a_placeholder(const Diagnostic& fault) {
    return fault.code == "empty-file" || fault.code == "lfs-pointer";
}

bool has_words_of_a_source(SourceFile file) {
    return mentions_any(
        file.bytes, {"<gameobject", "</scene>", "</animation>", "<SubTexture", "tilewidth", R"("orthogonal")",
                     R"("isometric")", R"("tilelayer")", R"("objectgroup")", R"("compressionlevel")",
                     R"("jsonVersion")", "LDtk Project", R"("spriteSourceSize")"});
}

}  // namespace

bool is_malformed_file(SourceFile file) { return syntax_fault(file).has_value(); }

bool is_placeholder(SourceFile file) {
    const auto fault = syntax_fault(file);
    return fault && is_of_a_placeholder(*fault);
}

void report_malformed_file(ImportContext& context, SourceFile file) {
    std::optional<Diagnostic> fault = syntax_fault(file);
    if (!fault) return;
    if (is_of_a_placeholder(*fault) || has_words_of_a_source(file))
        return context.diagnostics().add(std::move(*fault));
    context.diagnostics().warning(fault->place, "malformed-file",
                                  fault->message.insert(0, "skipped, as it cannot be read: "),
                                  "if it is no source, give it a rule with exclude = true or data = true");
}

}  // namespace assetc
