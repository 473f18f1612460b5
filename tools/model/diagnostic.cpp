#include "model/diagnostic.h"

#include <algorithm>

namespace assetc {

void Diagnostics::error(Place place, std::string code, std::string message, std::string hint) {
    add({std::move(place), Severity::error, std::move(code), std::move(message), std::move(hint)});
}

void Diagnostics::warning(Place place, std::string code, std::string message, std::string hint) {
    add({std::move(place), Severity::warning, std::move(code), std::move(message), std::move(hint)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::error) ++error_count;
    all.push_back(std::move(diagnostic));
}

void Diagnostics::append(const Diagnostics& other) {
    for (const Diagnostic& diagnostic : other.all) add(diagnostic);
}

void Diagnostics::sort() {
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    error_count = static_cast<std::uint32_t>(std::ranges::count(all, Severity::error, &Diagnostic::severity));
}

}  // namespace assetc
