#include "model/hash.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace assetc {

Hash hash_bytes(const void* bytes, std::size_t size, std::uint64_t seed) {
    const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes, size, seed);
    return {hash.low64, hash.high64};
}

std::string to_hex(Hash hash) { return fmt::format("{:016x}{:016x}", hash.high, hash.low); }

Hasher::Hasher() : state_(XXH3_createState(), XXH3_freeState) {
    if (XXH3_128bits_reset(state_.get()) != XXH_OK) throw std::bad_alloc();
}

void Hasher::add(std::span<const std::uint8_t> bytes) {
    XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
}

Hash Hasher::finish() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(state_.get());
    return {hash.low64, hash.high64};
}

}  // namespace assetc
