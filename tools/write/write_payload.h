#pragma once

#include <cstdint>
#include <vector>

#include "model/content.h"

namespace assetc {

struct PayloadBytes {
    std::vector<std::uint8_t> bytes;
    const char* limit_passed = nullptr;  ///< In words. If there is one, the runtime would refuse the bytes.
};

/// The section of any payload but a StoredFile or a StoredSound, whose section is the file.
PayloadBytes write_payload(const Payload& payload);

}  // namespace assetc
