#pragma once

#include "tests/support/dice.h"

#include <string>

namespace tilestride::fuzz {

/// Changes a number, a quoted word or a line. Unlike most changes to single bytes, these leave the
/// syntax whole, and so get past the parser.
void mutateText(std::string& text, test::Dice& dice);

} // namespace tilestride::fuzz
