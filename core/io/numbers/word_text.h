#pragma once

#include "core/io/file/text_stream.h"
#include "core/io/numbers/cell_source.h"

#include <optional>

/// Decimal numbers between commas: CSV, or the inside of a JSON array.
namespace tilestride {

/// The numbers in `text`, which must outlive the result. Nothing, unless they are spelled as
/// programs do: 32 bits, no leading zero, no blank before a comma, no comma at the end. A parser
/// that knows the format then has to read the text, or say what is wrong with it.
std::optional<CellSource> plainWordsIn(std::string_view text);

/// `lineBreak` follows the comma after every `perLine` numbers; nothing follows the last number.
void printWords(const CellSource& words, std::size_t perLine, std::string_view lineBreak,
                const TextSink& sink);

} // namespace tilestride
