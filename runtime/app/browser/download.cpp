#include "assetrt/download.h"

#include <array>
#include <new>

#include "pack/file_system.h"

// download.js defines these. Downloads of one path are one, which lasts while anything holds it.
extern "C" {
void assetrt_download_hold(const char* path);
void assetrt_download_release(const char* path);
float assetrt_download_progress(const char* path);
/// Waits, and gives its size; or -1, and the reason.
double assetrt_download_wait(const char* path, char* reason, std::size_t capacity);
void assetrt_download_copy(const char* path, std::byte* to);
}

namespace assetrt {

Download::Download(std::string path) : path_(std::move(path)) { assetrt_download_hold(path_.c_str()); }
Download::~Download() { assetrt_download_release(path_.c_str()); }

float Download::progress() const { return assetrt_download_progress(path_.c_str()); }

Result<HeldBytes> download_file(const std::string& path) {
    const Download held(path);
    std::array<char, 256> reason{};
    const double arrived = assetrt_download_wait(path.c_str(), reason.data(), reason.size());
    if (arrived < 0) return fail(ErrorCode::system, reason.data());
    const auto size = static_cast<std::size_t>(arrived);
    const std::shared_ptr<std::byte[]> bytes(new (std::nothrow) std::byte[size]);
    if (!bytes) return fail(ErrorCode::system, "there is not enough memory to hold it");
    assetrt_download_copy(path.c_str(), bytes.get());
    return HeldBytes{{bytes.get(), size}, bytes};
}

}  // namespace assetrt
