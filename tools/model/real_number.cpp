#include "model/real_number.h"

#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <string>

namespace assetc {

std::from_chars_result read_real(std::string_view text, double& value) {
#ifdef __cpp_lib_to_chars
    return std::from_chars(text.data(), text.data() + text.size(), value);
#else
    // strtod would also take spaces, a plus sign and hexadecimal.
    const std::size_t length = text.find_first_not_of("0123456789.+-eEinfatyINFATY");
    const std::string number(text.substr(0, text.starts_with('+') ? 0 : length));
    char* stop = nullptr;
    errno = 0;
    const double read = std::strtod(number.c_str(), &stop);
    const char* const end = text.data() + (stop - number.c_str());
    if (end == text.data()) return {end, std::errc::invalid_argument};
    if (errno == ERANGE && (read == 0 || std::isinf(read))) return {end, std::errc::result_out_of_range};
    value = read;
    return {end, std::errc()};
#endif
}

}  // namespace assetc
