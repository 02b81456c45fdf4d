// Prints the conversions of Printf and Format.
#include <algorithm>
#include <cmath>

#include "quote/core/stack.hpp"
#include "quote/core/text.hpp"
#include "script/natives/conversion.hpp"
#include "script/natives/native.hpp"
#include "script/program/numbers.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

/// `@[<hov 2>` has the letter `[` and the detail `hov 2`.
struct Directive {
    char letter;
    Text detail;
};

/// Reads what follows an at sign, unless that is plain text.
std::optional<Directive> read_directive(Text format, std::size_t& at) {
    const char letter = byte_at(format, at);
    if (Text("[],; \n.?{}<").find(letter) == Text::npos) return std::nullopt;
    const std::size_t opener = letter == '<' ? at : at + 1;
    const bool has_detail =
        Text("[;{<").find(letter) != Text::npos && byte_at(format, opener) == '<';
    const std::size_t closer = has_detail ? format.find('>', opener) : Text::npos;
    if (closer == Text::npos) {
        if (letter == '<') return std::nullopt;
        ++at;
        return Directive{letter, {}};
    }
    const Text detail = format.substr(opener + 1, closer - opener - 1);
    const bool is_numeric =
        !detail.empty() && detail.find_first_not_of("0123456789- ") == Text::npos;
    if (letter == '<' && !is_numeric) return std::nullopt;
    const bool is_text = letter == ';' && !is_numeric;
    at = is_text ? opener : closer + 1;
    return Directive{letter, is_text ? Text() : detail};
}

Text sign_of(const Conversion& conversion, bool negative) {
    if (negative) return "-";
    if (conversion.has('+')) return "+";
    return conversion.has(' ') ? " " : "";
}

/// The number, and a mask of the bits that it has.
std::pair<Int, std::uint64_t> integer_argument(char size, Value value) {
    if (size == 'l') return {from<Boxed<Key::Int32>>(value).n, UINT32_MAX};
    if (size == 'L') return {from<Boxed<Key::Int64>>(value).n, UINT64_MAX};
    if (size == 'n') return {from<Boxed<Key::Nativeint>>(value).n, UINT64_MAX};
    return {from<Int>(value), UINT64_MAX >> 1};
}

std::string digits_for(char letter, std::uint64_t n) {
    if (letter == 'x') return formatted("{:x}", n);
    if (letter == 'X') return formatted("{:X}", n);
    return letter == 'o' ? formatted("{:o}", n) : std::to_string(n);
}

std::string format_integer(const Conversion& conversion, Value value) {
    const auto [n, mask] = integer_argument(conversion.size, value);
    const auto bits = static_cast<std::uint64_t>(n);
    const char letter = conversion.letter;
    const bool is_signed = letter == 'd' || letter == 'i';
    std::string digits = digits_for(letter, is_signed && n < 0 ? 0 - bits : bits & mask);
    Text prefix = is_signed ? sign_of(conversion, n < 0) : "";
    if (conversion.has('#') && (is_signed || letter == 'u')) {
        for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, "_");
    } else if (conversion.has('#') && n != 0 && letter == 'o') {
        digits.insert(0, "0");
    } else if (conversion.has('#') && n != 0) {
        prefix = letter == 'x' ? "0x" : "0X";
    }
    if (prefix.empty() && conversion.precision <= 0) return digits;
    return formatted("{}{:0>{}}", prefix, digits, std::max<Int>(conversion.precision, 0));
}

/// `x` is not negative. OCaml's `h` is C's `a`.
std::string magnitude_for(char letter, int precision, double x) {
    if (letter == 'F') return float_text(x, precision < 0 ? 12 : precision);
    if (letter != 'h' && letter != 'H') return float_digits(letter, precision, x);
    if (std::isinf(x)) return letter == 'h' ? "infinity" : "INFINITY";
    return float_digits(letter == 'h' ? 'a' : 'A', precision, x);
}

std::string format_float(const Conversion& conversion, double x) {
    if (conversion.letter == 'F' && !std::isfinite(x)) {
        if (std::isnan(x)) return "nan";
        return x < 0 ? "neg_infinity" : "infinity";
    }
    const char letter = conversion.letter == 'F' && conversion.has('#') ? 'h' : conversion.letter;
    return formatted("{}{}", sign_of(conversion, std::signbit(x)),
                     magnitude_for(letter, static_cast<int>(conversion.precision), std::fabs(x)));
}

void append_padded(std::string& out, Text text, const Conversion& conversion, bool to_left,
                   bool with_zeros) {
    if (conversion.width <= static_cast<Int>(text.size())) return void(out += text);
    const std::size_t missing = static_cast<std::size_t>(conversion.width) - text.size();
    std::size_t split = to_left ? text.size() : 0;
    if (with_zeros && !to_left) {
        if (text.starts_with("0x") || text.starts_with("0X")) split = 2;
        if (Text("+- ").find(byte_at(text, 0)) != Text::npos) split = 1;
    }
    out += text.substr(0, split);
    out.append(missing, with_zeros && !to_left ? '0' : ' ');
    out += text.substr(split);
}

/// Gives a list of texts with an action between each two: `Flush, `Call (printer, value), and for
/// Format `Directive (letter, detail), or `Apart to keep two texts from being measured as one.
class Renderer {
public:
    Renderer(Heap& heap, std::vector<Value> reversed_arguments, bool has_boxes)
        : heap_(heap), arguments_(std::move(reversed_arguments)), has_boxes_(has_boxes) {}

    Value render(Text format) {
        append_format(format);
        return heap_.list(pieces_, heap_.block(Key::Cons, {heap_.string(text_), nil}));
    }

private:
    Key action(Text name, bool has_argument) {
        return heap_.shapes().variant_key(name, has_argument);
    }

    void append_format(Text format) {
        if (stack_is_low()) throw Error(too_deep);
        has_boxes_ ? append_with_boxes(format) : append(format);
    }

    void append(Text format) {
        scan_format(
            format, [&](Text plain) { text_ += plain; },
            [&](const Conversion& conversion) { convert(conversion); });
    }

    void append_with_boxes(Text format) {
        const auto apart = [&] {
            if (!text_.empty()) interrupt(Value::constant(action("Apart", false)));
        };
        for (std::size_t at = 0; at < format.size();) {
            const std::size_t mark = std::min(format.find_first_of("%@", at), format.size());
            text_ += format.substr(at, mark - at);
            apart();
            at = mark + 1;
            if (mark == format.size()) break;
            if (format[mark] == '%') {
                convert(read_conversion(format, at));
            } else if (const auto directive = read_directive(format, at)) {
                append(directive->detail);
                const Value detail = heap_.string(std::exchange(text_, {}));
                const Value both = heap_.tuple({to_value(heap_, directive->letter), detail});
                interrupt(heap_.block(action("Directive", true), {both}));
            } else {
                // "@%%" is a percent sign, and "@@" an at sign.
                if (!format.substr(at).starts_with("%%")) text_ += '@';
                if (byte_at(format, at) == '@') ++at;
            }
            apart();
        }
    }

    Value next() {
        if (arguments_.empty()) throw Error("the format changed while it was in use");
        const Value argument = arguments_.back();
        arguments_.pop_back();
        return argument;
    }

    void interrupt(Value by) {
        pieces_.insert(pieces_.end(), {heap_.string(text_), by});
        text_.clear();
    }

    void call(bool with_value) {
        const Value printer = next();
        const Value value = with_value ? heap_.block(Key::Some, {next()}) : none;
        interrupt(heap_.block(action("Call", true), {heap_.tuple({printer, value})}));
    }

    void convert(Conversion conversion) {
        bool to_left = conversion.has('-');
        if (conversion.width == Conversion::from_argument && conversion.argument_count() > 0) {
            const Int width = from<Int>(next());
            to_left = to_left || width < 0;
            conversion.width = std::min(std::abs(width), Conversion::widest);
        }
        if (conversion.precision == Conversion::from_argument && conversion.argument_count() > 0) {
            conversion.precision = std::min(std::abs(from<Int>(next())), Conversion::widest);
        }
        const auto pad = [&](Text text, bool with_zeros = false) {
            append_padded(text_, text, conversion, to_left, with_zeros && conversion.has('0'));
        };
        switch (conversion.letter) {
            case '%':
            case '@': text_ += conversion.letter; return;
            case ',': return;
            case '!': return interrupt(Value::constant(action("Flush", false)));
            case 'a':
            case 't': return call(conversion.letter == 'a');
            case '(': return append_format(from<Text>(next()));
            case '{':
                next();
                text_ += type_of_format(conversion.inside);
                return;
            case 'c': text_ += from<char>(next()); return;
            case 'C':
                text_ += formatted("'{}'", escaped(std::string(1, from<char>(next())), '\''));
                return;
            case 's': return pad(from<Text>(next()));
            case 'S': return pad(formatted("\"{}\"", escaped(from<Text>(next()), '"')));
            case 'b':
            case 'B': return pad(from<bool>(next()) ? "true" : "false");
            default: break;
        }
        // What Scanf counts, Printf takes for an unsigned number.
        if (conversion.is_counter()) conversion.letter = 'u';
        if (conversion.is_integer()) {
            return pad(format_integer(conversion, next()), conversion.precision < 0);
        }
        pad(format_float(conversion, from<double>(next())), true);
    }

    Heap& heap_;
    std::vector<Value> arguments_;
    bool has_boxes_;
    std::vector<Value> pieces_;
    std::string text_;
};

/// A list of `Text and `Conversion, for Scanf.
Value parts_of_format(Heap& heap, Text format) {
    std::vector<Value> parts;
    const auto add = [&](Text tag, Value argument) {
        parts.push_back(heap.block(heap.shapes().variant_key(tag, true), {argument}));
    };
    const auto add_conversion = [&](const Conversion& it) {
        const Int width = it.width == Conversion::absent && it.has('0') ? 0 : it.width;
        add("Conversion", heap.tuple({heap.string(it.flags), to_value(heap, width),
                                      to_value(heap, it.precision), to_value(heap, it.size),
                                      to_value(heap, it.letter), heap.string(it.inside)}));
    };
    scan_format(
        format, [&](Text plain) { add("Text", heap.string(plain)); }, add_conversion);
    return heap.list(parts);
}

} // namespace

void add_runtime_formats(Natives& module) {
    module.add("format_arity", arity_of_format);
    module.add("format_type", type_of_format);
    module.add("format_parts", parts_of_format);
    module.add(
        "format_pieces", [](Heap& heap, bool has_boxes, Text format, Value reversed_arguments) {
            return Renderer(heap, list_elements(reversed_arguments), has_boxes).render(format);
        });
}

} // namespace quote::script
