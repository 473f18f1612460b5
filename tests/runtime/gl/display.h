// Tests with a real window.
#pragma once

#include <cstdlib>

#include "support/files.h"

namespace assetc::test {

/// Whether the running test has an X display of its own. If not, it is run again inside one, by `program` in
/// test-bin/, and fails if that run does. On Windows it is skipped.
inline bool in_own_display(const std::string& program) {
#ifdef _WIN32
    [] { GTEST_SKIP() << "it drives a window through X11"; }();
    if (testing::Test::IsSkipped()) return false;
#endif
    if (std::getenv("ASSETC_OWN_DISPLAY") != nullptr) return true;
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    const Ran ran =
        run({"env", "ASSETC_OWN_DISPLAY=1", "SDL_VIDEODRIVER=x11", "xvfb-run", "-a", "-s",
             "-screen 0 640x480x24 -noreset", "timeout", "60", (binary_dir() / "test-bin" / program).string(),
             std::string("--gtest_filter=") + test.test_suite_name() + "." + test.name()});
    EXPECT_TRUE(ran.status == 0 && ran.out.find("[  PASSED  ] 1 test") != std::string::npos)
        << ran.out << ran.err;
    return false;
}

/// Sends real events to the window that has `title` in its name: xdotool's commands, with %1 for the window.
inline void xdotool(const std::string& title, const std::string& commands) {
    const Ran ran =
        run({"sh", "-c", "xdotool search --sync --onlyvisible --name '" + title + "' " + commands});
    EXPECT_EQ(ran.status, 0) << ran.err;
}

}  // namespace assetc::test
