#pragma once

#include <string>
#include <vector>

namespace assetc {

/// Lives for the whole of main(). It makes Windows behave as other systems do: the arguments become UTF-8,
/// the standard streams carry bytes unchanged, and a console shows UTF-8 and colour.
class ProgramStart {
public:
    ProgramStart(int& argc, char**& argv);
    ProgramStart(const ProgramStart&) = delete;
    ProgramStart& operator=(const ProgramStart&) = delete;

private:
    std::vector<std::string> arguments_;
    std::vector<char*> pointers_;
};

}  // namespace assetc
