#include "script/program/show.hpp"

#include "quote/core/language.hpp"
#include "quote/core/text.hpp"
#include "script/program/bytecode.hpp"
#include "script/program/numbers.hpp"
#include "script/program/tree.hpp"

namespace quote::script {
namespace {

class Shower {
public:
    explicit Shower(const Shapes& shapes) : shapes_(shapes) {}

    std::string text;

    void write(Value value, bool as_argument = false) {
        if (is_full()) return;
        if (value.is_int()) return write_number(formatted("{}", value.as_int()), as_argument);
        if (value.is_char()) {
            text += formatted("'{}'",
                              escaped(std::string(1, static_cast<char>(value.as_char())), '\''));
            return;
        }
        switch (value.key()) {
            case Key::String: text += quoted(value->text()); return;
            case Key::Float: return write_number(float_text(value->real()), as_argument);
            case Key::Int32: return write_number(formatted("{}l", value->boxed()), as_argument);
            case Key::Int64: return write_number(formatted("{}L", value->boxed()), as_argument);
            case Key::Nativeint: return write_number(formatted("{}n", value->boxed()), as_argument);
            case Key::Foreign: text += "<abstr>"; return;
            case Key::Tree: text += show_tree(value); return;
            case Key::Array: return write_all("[|", value->fields(), "; ", "|]");
            case Key::Closure:
            case Key::Partial:
            case Key::LabelledPartial: text += "<fun>"; return;
            case Key::ExceptionName: text += value[0]->text(); return;
            case Key::Exception:
                return write_applied(value[0][0]->text(), value->fields().subspan(1), as_argument);
            case Key::Cons: return write_list(value);
            default: return write_declared(value, as_argument);
        }
    }

private:
    static constexpr std::size_t longest = 100;

    bool is_full() {
        if (text.size() < longest) return false;
        if (!text.ends_with("...")) text += "...";
        return true;
    }

    void write_number(const std::string& digits, bool as_argument) {
        text += as_argument && digits.starts_with('-') ? formatted("({})", digits) : digits;
    }

    void write_all(const char* open, std::span<const Value> values, const char* separator,
                   const char* close) {
        text += open;
        for (std::size_t i = 0; i < values.size() && !is_full(); ++i) {
            if (i > 0) text += separator;
            write(values[i]);
        }
        text += close;
    }

    void write_list(Value list) {
        std::vector<Value> elements;
        for (; list.is_block(Key::Cons) && elements.size() < longest; list = list[1]) {
            elements.push_back(list[0]);
        }
        write_all("[", elements, "; ", "]");
    }

    void write_applied(std::string_view name, std::span<const Value> arguments, bool as_argument) {
        text += formatted("{}{} ", as_argument ? "(" : "", name);
        if (arguments.size() == 1) {
            write(arguments[0], true);
        } else {
            write_all("(", arguments, ", ", ")");
        }
        if (as_argument) text += ')';
    }

    void write_declared(Value value, bool as_argument) {
        const Shape& shape = shapes_[value.key()];
        const std::string name = formatted("{}{}", shape.family == Family::Variant ? "`" : "",
                                           shapes_.symbols()[shape.name]);
        if (!value.is_block()) {
            text += name;
        } else if (shape.family == Family::Tuple) {
            write_all("(", value->fields(), ", ", ")");
        } else if (shape.family == Family::Module) {
            text += "<module>";
        } else if (shape.family == Family::Record) {
            for (std::size_t i = 0; i < shape.arity && !is_full(); ++i) {
                text +=
                    formatted("{}{} = ", i == 0 ? "{" : "; ", shapes_.symbols()[shape.fields[i]]);
                write(value[i]);
            }
            text += '}';
        } else {
            write_applied(name, value->fields(), as_argument);
        }
    }

    const Shapes& shapes_;
};

std::string_view kind_name(const Shapes& shapes, Value value) {
    if (value.is_int()) return "integer";
    if (value.is_char()) return "character";
    if (is_exception(value)) return "exception";
    switch (value.key()) {
        case Key::String: return "string";
        case Key::Float: return "float";
        case Key::Int32: return "int32";
        case Key::Int64: return "int64";
        case Key::Nativeint: return "nativeint";
        case Key::Array: return "array";
        case Key::Nil:
        case Key::Cons: return "list";
        case Key::Reference: return "reference";
        default: break;
    }
    if (shapes.family_of(value) == Family::Tuple) return "tuple";
    return shapes.family_of(value) == Family::Record ? "record" : "value";
}

/// Printexc knows only what OCaml's representation tells: numbers and strings.
std::string exception_argument(const Shapes& shapes, Value value) {
    if (value.is_int()) return formatted("{}", value.as_int());
    if (value.is_char()) return formatted("{}", value.as_char());
    if (value.is_constant()) {
        const Shape& shape = shapes[value.key()];
        return formatted("{}", shape.family == Family::Variant ? shape.variant_hash : value.rank());
    }
    if (value.key() == Key::String) return formatted("\"{}\"", escaped(value->text(), '"'));
    return value.key() == Key::Float ? float_text(value->real()) : "_";
}

} // namespace

std::string escaped(std::string_view text, char delimiter) {
    constexpr std::string_view controls = "\n\t\r\b";
    std::string result;
    for (const char c : text) {
        if (c == delimiter || c == '\\') {
            result += {'\\', c};
        } else if (c >= ' ' && c <= '~') {
            result += c;
        } else if (const std::size_t known = controls.find(c); known != std::string_view::npos) {
            result += {'\\', "ntrb"[known]};
        } else {
            const int code = static_cast<unsigned char>(c);
            result += formatted("\\{:03}", code);
        }
    }
    return result;
}

std::string show(const Shapes& shapes, Value value) {
    Shower shower(shapes);
    shower.write(value);
    return shower.text;
}

std::string describe(const Shapes& shapes, Value value) {
    if (is_function(value)) return "a function (is an argument missing?)";
    if (value.is_block(Key::Foreign))
        return std::string(value[0].as_address<Foreign>()->description());
    if (value.is_block(Key::Tree))
        return formatted("{}, {}", quote::describe(tree_in(value)), show(shapes, value));
    return formatted("the {} {}", kind_name(shapes, value), show(shapes, value));
}

std::string exception_text(const Shapes& shapes, Value exception) {
    if (exception.key() == Key::ExceptionName) return std::string(exception[0]->text());
    std::string text(exception[0][0]->text());
    for (std::size_t i = 1; i < exception->size; ++i) {
        text += formatted("{}{}", i == 1 ? "(" : ", ", exception_argument(shapes, exception[i]));
    }
    text += ')';
    return text;
}

std::string exception_message(const Shapes& shapes, Value exception) {
    const bool only_text = exception.is_block(Key::Exception) && exception->size == 2 &&
                           exception[1].is_block(Key::String);
    return only_text ? std::string(exception[1]->text()) : show(shapes, exception);
}

} // namespace quote::script
