#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct XXH3_state_s;

namespace assetc {

/// XXH3-128. Equal hashes are taken for equal contents.
struct Hash {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    auto operator<=>(const Hash&) const = default;
};

/// For unordered containers.
struct HashHasher {
    std::size_t operator()(Hash hash) const { return static_cast<std::size_t>(hash.low); }
};

Hash hash_bytes(const void* bytes, std::size_t size, std::uint64_t seed = 0);
inline Hash hash_bytes(std::span<const std::uint8_t> bytes) { return hash_bytes(bytes.data(), bytes.size()); }
inline Hash hash_text(std::string_view text) { return hash_bytes(text.data(), text.size()); }

/// 32 hexadecimal digits.
std::string to_hex(Hash hash);

/// Hashes bytes that come in pieces, as hash_bytes does their whole.
class Hasher {
public:
    Hasher();

    void add(std::span<const std::uint8_t> bytes);
    Hash finish() const;

private:
    std::shared_ptr<XXH3_state_s> state_;
};

}  // namespace assetc
