// Fetches a pack while the game runs. In a browser the path is an address, relative to the page. Elsewhere it
// is a file, which is there at once, so the same code serves both.
//
//     assetrt::Download cave("cave.apak");
//     // Every step:
//     if (!cave.done()) return show_bar(cave.progress());
//     auto pack = cave.open();
#pragma once

#include <string>

#include "assetrt/pack.h"

namespace assetrt {

/// A pack on its way. It is a part of assetrt::app.
class Download {
public:
    /// Starts to fetch it. The path is UTF-8.
    explicit Download(std::string path);
    Download(const Download&) = delete;
    Download& operator=(const Download&) = delete;
    /// Cancels it, and frees its bytes. A pack that was opened stays good.
    ~Download();

    /// From 0 to 1. It stays 0 until the end if the server does not tell the size.
    float progress() const;

    /// Whether it has arrived or failed, so that open() will not wait.
    bool done() const { return progress() == 1; }

    /// The pack, or why there is none. It waits for what has not arrived.
    Result<Pack> open() const { return Pack::open(path_); }

private:
    std::string path_;
};

}  // namespace assetrt
