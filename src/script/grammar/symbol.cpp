#include "script/grammar/symbol.hpp"

#include <algorithm>
#include <iterator>

namespace quote::script::gram {

const TokenClassInfo* token_class_named(std::string_view name) {
    using enum TokenClass;
    static constexpr TokenClassInfo classes[] = {
        {symbol, "SYMBOL", "a symbol", "word", 1},
        {lident, "LIDENT", "a lowercase name", "word", 1},
        {uident, "UIDENT", "a capitalized name", "word", 1},
        {integer, "INT", "an integer", "int", 2},
        {int32, "INT32", "an int32", "int32", 2},
        {int64, "INT64", "an int64", "int64", 2},
        {nativeint, "NATIVEINT", "a nativeint", "nativeint", 2},
        {real, "FLOAT", "a float", "float", 2},
        {character, "CHAR", "a character", "char", 2},
        {string, "STRING", "a string", "words", 2},
        {label, "LABEL", "a label", "word", 1},
        {optional_label, "OPTLABEL", "an optional label", "word", 1},
        {antiquotation, "ANTIQUOT", "an antiquotation", "words", 2},
        {end, "EOI", "the end of the input", "nothing", 0},
    };
    const auto* found = std::ranges::find(classes, name, &TokenClassInfo::name);
    return found != std::end(classes) ? found : nullptr;
}

} // namespace quote::script::gram
