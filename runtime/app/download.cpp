// On a desktop, a pack is there already.
#include "assetrt/download.h"

namespace assetrt {

Download::Download(std::string path) : path_(std::move(path)) {}
Download::~Download() = default;

float Download::progress() const { return 1; }  // NOLINT(readability-convert-member-functions-to-static)

}  // namespace assetrt
