#include "assetc/init/init.h"

#include "output/output_folder.h"
#include "system/embedded.h"

namespace assetc {

void init_content(const std::string& path, bool force) {
    OutputFolder folder(path, {.force = force});
    for (const EmbeddedFile& file : starter_files()) folder.write(std::string(file.name), file.bytes);
    folder.commit();
}

}  // namespace assetc
