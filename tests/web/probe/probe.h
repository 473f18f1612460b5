// Small games that print what happens to them, on a desktop and in a browser alike.
#pragma once

#include "assetrt/application.h"

namespace probe {

/// Plays a level of the demo from a script, and prints the facts. Then it writes the last picture to
/// `picture` as raw RGBA, or if that is null shows it for ever.
assetrt::Result<> play_through(const assetrt::Pack& pack, std::string_view level, const char* picture);

/// Prints what the player does, over a sprite that a shader of its own draws. Some keys work the sound, the
/// window and downloads.
assetrt::Result<> report_devices(const assetrt::Pack& pack);

}  // namespace probe
