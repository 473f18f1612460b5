#include "inspect/init/init.h"

#include "inspect/embedded.h"
#include "inspect/read/open_pack.h"
#include "system/output_file.h"

namespace assetc {

void init_content(const std::string& folder) {
    const auto path_of = [&](const EmbeddedFile& file) { return folder + '/' + std::string(file.name); };
    for (const EmbeddedFile& file : starter_files()) {
        if (!file_info(path_of(file))) continue;
        throw CommandError(exit_usage,
                           "'" + path_of(file) + "' exists, and init overwrites nothing; name a new folder");
    }
    for (const EmbeddedFile& file : starter_files()) write_file_atomically(path_of(file), file.bytes);
}

}  // namespace assetc
