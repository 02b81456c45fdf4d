#include "script/types/wording.hpp"

#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/resolve/syntax.hpp"

namespace quote::script::types {
namespace {

/// A type may be far too large to show.
constexpr std::size_t longest_text = 400;

} // namespace

std::string label_text(const Symbols& symbols, Label label) {
    return formatted("{}{}", label.optional ? '?' : '~', symbols[label.name]);
}

std::string Wording::operator()(Type* type) {
    text_.clear();
    write(type, Whole);
    return text_.size() > longest_text ? text_.substr(0, longest_text) + "..." : text_;
}

void Wording::write_all(Parts parts, std::string_view separator, Context context) {
    for (Type* const& part : parts) {
        if (&part != parts.data()) text_ += separator;
        write(part, context);
    }
}

void Wording::write(Type* type, Context context) {
    if (text_.size() > longest_text) return;
    store_.check_limits();
    Type* node = resolved(type);
    while (node->is(Form::Named) && node->def->is_nameless) node = store_.unfolded(node);
    const bool has_labels = node->is(Form::Tuple) && !node->label.is_positional();
    const bool is_enclosed = ((node->is(Form::Arrow) || has_labels) && context != Whole) ||
                             (node->is(Form::Tuple) && context == Operand);
    if (is_enclosed) text_ += '(';
    switch (node->form) {
        case Form::Link:
        case Form::Variable:
        case Form::Rigid: write_variable(node); break;
        case Form::Arrow: write_arrow(node); break;
        case Form::Tuple: write_tuple(node); break;
        case Form::Named: write_named(node); break;
        case Form::Tags: write_tags(node); break;
        case Form::Package: write_package(node); break;
    }
    if (is_enclosed) text_ += ')';
}

void Wording::write_arrow(Type* type) {
    Type* parameter = resolved(type->parameter());
    if (!type->label.is_positional()) {
        text_ += formatted("{}{}:", type->label.optional ? "?" : "", symbols_[type->label.name]);
    }
    const bool is_option = type->label.optional && parameter->is(store_.predefined.option);
    write(is_option ? parameter->parts.front() : parameter, Parameter);
    text_ += " -> ";
    write(type->result(), Whole);
}

void Wording::write_tuple(Type* type) {
    const std::vector<std::string_view> labels = split_labels(symbols_[type->label.name]);
    for (std::size_t i = 0; i < type->parts.size(); ++i) {
        if (i > 0) text_ += " * ";
        if (!labels.empty() && !labels[i].empty()) text_ += formatted("{}:", labels[i]);
        write(type->parts[i], Operand);
    }
}

void Wording::write_choices(Choices choices) {
    const Choices trees = store_.predefined.any_tree->choice;
    std::vector<std::string_view> names;
    if ((choices & trees) == trees) {
        names.emplace_back("tree");
        choices &= ~trees;
    }
    for (const TypeDef* def : store_.predefined.choices) {
        if ((choices & def->choice) == 0) continue;
        names.push_back(def->name);
        choices &= ~def->fits;
    }
    if (names.empty()) names.push_back(store_.predefined.any_tree->name);
    if (names.size() > 1) text_ += '(';
    for (const std::string_view& name : names) {
        text_ += formatted("{}{}", &name == names.data() ? "" : " or ", name);
    }
    if (names.size() > 1) text_ += ')';
}

void Wording::write_variable(Type* type) {
    switch (type->demand) {
        case Demand::OneOf: return write_choices(type->choices);
        case Demand::Tag: text_ += "string"; return;
        case Demand::Trees:
        case Demand::Elements:
            write(type->parts.front(), Operand);
            text_ += " list";
            return;
        case Demand::None: break;
    }
    constexpr std::size_t letters = 26;
    std::string& name = names_[type];
    const auto is_taken = [&](const auto& entry) {
        return entry.first != type && entry.second == name;
    };
    if (name.empty()) name = symbols_[type->label.name];
    for (std::size_t i = 0; name.empty() || std::ranges::any_of(names_, is_taken); ++i) {
        name = i < letters ? std::string(1, static_cast<char>('a' + i)) : formatted("a{}", i);
    }
    text_ += formatted("'{}", name);
}

void Wording::write_named(Type* type) {
    const bool has_several = type->parts.size() > 1;
    if (has_several) text_ += '(';
    write_all(type->parts, ", ", has_several ? Whole : Operand);
    if (has_several) text_ += ')';
    text_ += formatted("{}{}", type->parts.empty() ? "" : " ", type->def->name);
}

void Wording::write_tags(Type* type) {
    if (!open_rows_.insert(type).second) {
        text_ += "[...]";
        return;
    }
    const Row& row = *type->row;
    std::string present;
    bool is_exact = true;
    row.cases.for_each([&](const TagCase& one) {
        if (one.is_present) present += formatted(" `{}", symbols_[one.name]);
        is_exact = is_exact && one.is_present;
    });
    text_ += !row.is_closed ? "[>" : is_exact ? "[" : "[<";
    std::string_view separator;
    row.cases.for_each([&](const TagCase& one) {
        text_ += formatted("{} `{}", std::exchange(separator, " |"), symbols_[one.name]);
        if (!one.arguments.empty()) text_ += one.is_constant ? " of & " : " of ";
        write_all(one.arguments, " & ", Whole);
    });
    if (row.is_closed && !is_exact && !present.empty()) text_ += " >" + present;
    text_ += " ]";
    open_rows_.erase(type);
}

void Wording::write_package(Type* type) {
    text_ += formatted("(module {}", type->package->signature->name);
    for (std::size_t i = 0; i < type->parts.size(); ++i) {
        text_ +=
            formatted(" {} type {} = ", i == 0 ? "with" : "and", symbols_[type->package->names[i]]);
        write(type->parts[i], Whole);
    }
    text_ += ')';
}

std::string Wording::difference(Type* actual, Type* expected, const Clash& clash) {
    const std::string first = (*this)(clash.first);
    const std::string second = (*this)(clash.second);
    const std::string_view tag = symbols_[clash.tag];
    switch (clash.reason) {
        case Clash::Cyclic:
            return formatted("; {} would have to be {}, and so contain itself", first, second);
        case Clash::Escape:
            if (clash.escaping->name.empty()) return "; it is less general than it must be";
            return formatted("; the type {} would leave its scope", clash.escaping->name);
        case Clash::MissingTag: {
            Suggestion suggestion(tag);
            resolved(clash.second)->row->cases.for_each([&](const TagCase& one) {
                suggestion.consider(symbols_[one.name]);
            });
            return formatted("; only one of them allows the tag `{}{}", tag, suggestion.text());
        }
        case Clash::TagArgument: return formatted("; `{} has an argument in only one of them", tag);
        case Clash::Different: break;
    }
    if (resolved(clash.first)->is(Form::Rigid) || resolved(clash.second)->is(Form::Rigid)) {
        return "; it is less general than it must be";
    }
    if (first == second) return formatted("; these are two types of the name {}", first);
    const auto is_whole = [&](Type* part) {
        return resolved(part) == resolved(actual) || resolved(part) == resolved(expected);
    };
    return is_whole(clash.first) ? "" : formatted("; {} is not {}", first, second);
}

std::string Wording::missing_arguments(Type* function, Type* expected) {
    std::vector<Type*> missing;
    for (Type* rest = function; rest->is(Form::Arrow); rest = store_.head(rest->result())) {
        if (!rest->label.optional) missing.push_back(rest);
    }
    for (Type* rest = expected; rest->is(Form::Arrow); rest = store_.head(rest->result())) {
        if (missing.empty()) return "";
        missing.pop_back();
    }
    if (missing.size() != 1) {
        return missing.empty() ? "" : formatted("; are {} arguments missing?", missing.size());
    }
    const Type* arrow = missing.front();
    if (!arrow->label.is_positional()) {
        return formatted("; is the argument {} missing?", label_text(symbols_, arrow->label));
    }
    const bool is_unit = store_.head(arrow->parameter())->is(store_.predefined.unit);
    return is_unit ? "; is the argument () missing?" : "; is an argument missing?";
}

std::string Wording::slip(Type* actual, Type* expected) {
    actual = store_.head(actual);
    expected = store_.head(expected);
    const Predefined& known = store_.predefined;
    if (actual->is(Form::Arrow)) return missing_arguments(actual, expected);
    if (!actual->is(Form::Named)) return "";
    if (actual->is(known.integer) && expected->is(known.real)) {
        return "; a float is written 1. or float n, and its operators are +. and the like";
    }
    if (actual->is(known.real) && expected->is(known.integer)) {
        return "; the operators of floats are +. and the like, and truncate makes an int of one";
    }
    if (actual->is(known.string) && expected->is(known.format)) {
        return "; a format must be a literal, or come from format_of_string";
    }
    if (actual->parts.size() != 1 ||
        (*this)(store_.head(actual->parts.front())) != (*this)(expected)) {
        return "";
    }
    if (actual->def->name == "ref") return "; is a ! missing?";
    return actual->is(known.option) ? "; match the option to get at its value" : "";
}

std::string Wording::explanation(Type* actual, Type* expected, const Clash& clash) {
    const std::string likely = clash.reason == Clash::Different ? slip(actual, expected) : "";
    return likely.empty() ? difference(actual, expected, clash) : likely;
}

} // namespace quote::script::types
