#pragma once

#include "runtime/gl/drawing.h"

namespace assetc::test {

/// Builds content/, which must give no warning, into `folder`/content.apak.
inline assetrt::Pack build_demo(const TempDir& folder) {
    const Ran built = run({"assetc", "build", (source_dir() / "content").string(), "--no-cache", "--werror"},
                          folder.path());
    EXPECT_EQ(built.status, 0) << built.err;
    return must(assetrt::Pack::open((folder / "content.apak").string()));
}

}  // namespace assetc::test
