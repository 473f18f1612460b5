// web_probe PACK devices | web_probe PACK forest|ridge|cave [PICTURE]
#include <cstdio>

#include "probe.h"

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    const std::string_view mode = argv[2];
    const assetrt::Result<> ran = assetrt::Pack::open(argv[1]).and_then([&](const assetrt::Pack& pack) {
        return mode == "devices" ? probe::report_devices(pack) : probe::play_through(pack, mode, argv[3]);
    });
    if (!ran) std::fprintf(stderr, "%s\n", ran.error().message.c_str());
    return ran ? 0 : 1;
}
