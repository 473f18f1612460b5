#include "system/program_identity.h"

#include "format/node_host.h"
#include "system/file.h"

namespace assetc {

// The module holds every library.
std::string program_identity() {
    std::string path;
    assetrt::node::node_program_path(&path);
    return std::string(text_of(read_whole_file(path)));
}

}  // namespace assetc
