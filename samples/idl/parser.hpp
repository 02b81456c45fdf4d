// Reads a schema, and checks that its names are declared once and its numbers fit.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <set>
#include <string_view>

#include "schema.hpp"

namespace idl {

inline bool is_blank(unsigned char c) { return std::isspace(c) != 0; }
inline bool is_letter(unsigned char c) { return std::isalpha(c) != 0; }
/// Of a name or a number.
inline bool is_in_word(unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '+' || c == '.';
}

class Parser {
public:
    explicit Parser(quote::Source source) : source_(std::move(source)), end_(source_.start()) {
        advance();
    }

    Schema parse() {
        Schema schema;
        while (!token_.empty()) {
            if (accept("const")) {
                schema.constants.push_back(constant());
            } else {
                schema.declarations.push_back(declaration());
            }
        }
        for (const Type& use : uses_) {
            if (types_.contains(use.name)) continue;
            throw quote::Error(use.where, fmt::format("unknown type {}{}", use.name,
                                                      quote::did_you_mean(use.name, types_)));
        }
        if (schema.declarations.empty()) fail("expected enum, struct or union");
        return schema;
    }

private:
    static constexpr std::array<std::string_view, 5> primitives = {"bool", "i32", "i64", "f64",
                                                                   "string"};
    static constexpr int deepest_type = 100;

    Constant constant() {
        const Type declared = type();
        if (declared.kind != Type::Kind::primitive) {
            throw quote::Error(declared.where, "a constant is a bool, a number or a string");
        }
        Constant result{new_name(constants_), {}};
        expect("=");
        if (declared.name == "bool") result.value = boolean();
        if (declared.name == "i32") result.value = number<std::int32_t>();
        if (declared.name == "i64") result.value = number<std::int64_t>();
        if (declared.name == "f64") result.value = number<double>();
        if (declared.name == "string") result.value = string();
        expect(";");
        return result;
    }

    Declaration declaration() {
        using enum Declaration::Kind;
        const auto kind = accept("enum") ? enumeration : accept("union") ? choice : structure;
        if (kind == structure && !accept("struct")) fail("expected const, enum, struct or union");
        Declaration result{kind, new_name(types_), {}};
        expect("{");
        if (kind != structure && token_ == "}") fail("an enum or a union needs a member");
        std::set<std::string> names;
        std::set<std::int32_t> numbers;
        while (!accept("}")) {
            Member member;
            if (kind != enumeration) member.type = type();
            member.name = new_name(names);
            member.number = static_cast<std::int32_t>(result.members.size());
            const quote::Location where = here();
            if (kind == enumeration && accept("=")) member.number = number<std::int32_t>();
            if (!numbers.insert(member.number).second) {
                throw quote::Error(where, fmt::format("the number {} is taken", member.number));
            }
            expect(";");
            result.members.push_back(std::move(member));
        }
        return result;
    }

    Type type(int depth = 0) {
        if (depth > deepest_type) fail("this type is nested too deeply");
        Type result;
        result.where = here();
        result.name = name();
        if ((result.name == "list" || result.name == "optional") && accept("<")) {
            result.kind = result.name == "list" ? Type::Kind::list : Type::Kind::optional;
            result.argument.push_back(type(depth + 1));
            expect(">");
        } else if (std::ranges::count(primitives, result.name) == 0) {
            result.kind = Type::Kind::declared;
            uses_.push_back(result);
        }
        return result;
    }

    std::string name() {
        if (token_.empty() || !is_letter(token_.front())) fail("expected a name");
        return std::string(advance());
    }

    std::string new_name(std::set<std::string>& taken) {
        if (!taken.emplace(token_).second) fail(fmt::format("{} is already declared", token_));
        return name();
    }

    bool boolean() {
        if (token_ != "true" && token_ != "false") fail("expected true or false");
        return advance() == "true";
    }

    template <class Number>
    Number number() {
        Number value{};
        const char* const last = token_.data() + token_.size();
        const auto [stop, problem] = std::from_chars(token_.data(), last, value);
        if (problem != std::errc() || stop != last) fail("expected a number that fits its type");
        advance();
        return value;
    }

    std::string string() {
        if (token_.size() < 2 || token_.front() != '\'' || token_.back() != '\'') {
            fail("expected a string in single quotes");
        }
        const std::string_view text = advance();
        return std::string(text.substr(1, text.size() - 2));
    }

    bool accept(std::string_view wanted) {
        if (token_ != wanted) return false;
        advance();
        return true;
    }

    void expect(std::string_view wanted) {
        if (!accept(wanted)) fail(fmt::format("expected {}", wanted));
    }

    /// Moves to the next token, which is empty at the end, and returns the one that it leaves.
    std::string_view advance() {
        const std::string_view text = source_.text();
        const auto skip = [&](auto wanted) {
            while (end_ < text.size() && wanted(text[end_])) ++end_;
        };
        for (skip(is_blank); text.substr(end_).starts_with('#'); skip(is_blank)) {
            skip([](char c) { return c != '\n'; });
        }
        const std::size_t begin = end_;
        skip(is_in_word);
        if (end_ == begin && end_ < text.size() && text[end_++] == '\'') {
            skip([](char c) { return c != '\''; });
            end_ = std::min(end_ + 1, text.size());
        }
        return std::exchange(token_, text.substr(begin, end_ - begin));
    }

    quote::Location here() const { return {source_, end_ - token_.size(), end_}; }
    [[noreturn]] void fail(const std::string& message) const {
        throw quote::Error(here(), message);
    }

    quote::Source source_;
    std::string_view token_;
    std::size_t end_;
    std::set<std::string> constants_;
    std::set<std::string> types_{primitives.begin(), primitives.end()};
    std::vector<Type> uses_;
};

} // namespace idl
