#pragma once

#include <string>

namespace tilestride {

/// An XML file as valid UTF-8, going by its byte-order mark or its declaration. Throws `ReadError`.
std::string xmlAsUtf8(std::string bytes);
/// Text that declares no encoding, as UTF-8 without a byte-order mark. What is not Unicode is
/// taken for Windows-1252 or Latin-1.
std::string plainTextAsUtf8(std::string bytes);

} // namespace tilestride
