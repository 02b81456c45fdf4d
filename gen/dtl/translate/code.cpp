#include "gen/dtl/translate/code.hpp"

namespace quote::dtl {
namespace {

/// Each value takes a register until its append is done.
constexpr std::size_t most_segments = 64;
/// erlc makes a segment of each character, unless the text is a binary of its own.
constexpr std::size_t longest_inline_utf8 = 200;
/// A function takes at most 255, and some are added to these.
constexpr std::size_t most_arguments = 100;

} // namespace

void Code::write(const erl::Expr& binary) {
    if (segments_.size() >= most_segments) resume(take_output());
    end_text();
    segments_.push_back(erl::segment<"$binary$/binary">("binary"_h = binary));
}

void Code::end_text() {
    if (text_.empty()) return;
    if (count_code_points(text_) == text_.size()) {
        segments_.push_back(erl::segment<"$str:text$">("text"_h = text_));
    } else if (text_.size() <= longest_inline_utf8) {
        segments_.push_back(erl::segment<"$str:text$/utf8">("text"_h = text_));
    } else {
        segments_.push_back(erl::segment<"$text$/binary">("text"_h = binary(text_)));
    }
    text_.clear();
}

void Code::match(const erl::Expr& pattern, const erl::Expr& value) {
    statements_.push_back(
        erl::expr<"$pattern$ = $value$">("pattern"_h = pattern, "value"_h = value));
}

void Code::run(const Exprs& statements, const erl::Expr& pattern) {
    statements_.insert(statements_.end(), statements.begin(), statements.end() - 1);
    match(pattern, statements.back());
}

erl::Expr Code::name(std::string_view hint, const erl::Expr& value) {
    if (is_variable(value)) return value;
    erl::Expr variable = variables_->fresh(hint);
    match(variable, value);
    return variable;
}

erl::Expr Code::take_output() {
    end_text();
    erl::Expr output = std::exchange(output_, {});
    const auto segments = std::exchange(segments_, {});
    if (!output) return erl::expr<"<<$list:segments$>>">("segments"_h = segments);
    if (segments.empty()) return output;
    return erl::expr<"<<$output$/binary, $list:segments$>>">("output"_h = output,
                                                             "segments"_h = segments);
}

erl::Expr Code::take_output_variable() {
    erl::Expr output = take_output();
    if (is_variable(output)) return output;
    resume(output);
    return take_output();
}

void Code::resume(const erl::Expr& result, Exprs others) {
    output_ = variables_->fresh_output();
    others.insert(others.begin(), output_);
    match(bundle(others), result);
}

Exprs Code::finish(const erl::Expr& result) const {
    Exprs statements = statements_;
    erl::Expr pattern;
    erl::Expr value;
    if (!statements.empty() &&
        erl::expr<"$pattern$ = $value$">.match(statements.back(), "pattern"_h = pattern,
                                               "value"_h = value) &&
        pattern == result) {
        statements.back() = value;
    } else {
        statements.push_back(result);
    }
    return statements;
}

erl::Expr bundle(const Exprs& values) {
    return values.size() == 1 ? values.front() : erl::expr<"{$list:values$}">("values"_h = values);
}

Exprs within_arity(Exprs values) {
    return values.size() > most_arguments ? Exprs{bundle(values)} : std::move(values);
}

erl::Expr call(std::string_view function, const Exprs& arguments) {
    return erl::expr<"$atom:function$($list:arguments$)">("function"_h = function,
                                                          "arguments"_h = arguments);
}

erl::Expr atom(std::string_view name) { return erl::expr<"$atom:name$">("name"_h = name); }

erl::Expr binary(std::string_view text) { return erl::expr<"$bin:text$">("text"_h = text); }

erl::Expr file_name(std::string_view name) {
    const bool is_raw = find_invalid_utf8(name) != std::string_view::npos;
    return is_raw ? binary(name) : erl::expr<"$str:name$">("name"_h = name);
}

erl::Expr safe(const erl::Expr& text) { return erl::expr<"{safe, $text$}">("text"_h = text); }

erl::Expr boolean(bool value) { return atom(value ? "true" : "false"); }

erl::Expr integer(std::size_t value) { return erl::expr<"$int:value$">("value"_h = value); }

} // namespace quote::dtl
