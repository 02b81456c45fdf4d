// Quotations, and the code in their holes.
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"
#include "script/types/wording.hpp"

namespace quote::script::types {
namespace {

Type* place_type(Checker& checker) {
    const Interface& loc = *checker.units.library_module(checker.symbol("Loc"))->module().interface;
    return checker.type(&loc.members.find({Space::Type, checker.symbol("t")})->type());
}

/// The hole that would take a value of this type.
std::string_view advice_for(Checker& checker, const Template& pattern, HoleValue hole,
                            Type* given) {
    const Predefined& known = checker.known;
    const Type* type = checker.store.head(given);
    const bool is_tree = type->is(Form::Named) && (type->def->choice & known.any_tree->choice) != 0;
    if (hole == HoleValue::text && type->is(known.integer))
        return "; a number is spliced with $int:";
    if (hole != HoleValue::tree && hole != HoleValue::run)
        return is_tree ? "; a tree needs no tag before it" : "";
    if (type->is(known.string)) {
        return &pattern.language() == &default_language()
                   ? "; say what it is with $lid:, $uid: or $str:"
                   : "; say what it is with $atom:, $var:, $str: or $bin:";
    }
    if (hole == HoleValue::run || is_tree || type->is(Form::Arrow) || type->is(Form::Variable))
        return "";
    const bool is_list = type->is(known.list) || type->is(known.array);
    return is_list ? "; a list is spliced with $list:" : "; a value becomes code with $term:";
}

/// The names in `[@@deriving $list:names$]` stand where expressions do.
bool takes_names(const Template& pattern, std::size_t slot) try {
    pattern.require_fillable(slot, bare_text);
    return true;
} catch (const Error&) {
    return false;
}

void check_hole(Checker& checker, const Template& pattern, std::size_t slot, const Ref& code) {
    Store& store = checker.store;
    Type* given = infer(checker, code);
    Type* wanted = checker.trees.taken_by(pattern, slot);
    if (checker.unifier.unify(given, wanted)) return;
    const HoleValue hole = value_of(pattern.holes()[slot].tag);
    Wording words(store, checker.symbols);
    const std::string taken = words(wanted);
    const std::string found = words(given);
    std::string advice(advice_for(checker, pattern, hole, given));
    if (advice.empty()) advice = words.slip(given, wanted);
    if (hole == HoleValue::run && takes_names(pattern, slot) &&
        checker.unifier.unify(
            given, store.demanding(Demand::Elements, checker.type(checker.known.string)))) {
        return;
    }
    throw Error(pattern.location(slot),
                formatted("this hole takes {}, but is given {}{}", taken, found, advice));
}

} // namespace

Type* check_quotation(Checker& checker, const Ref& node) {
    ReadQuotation& read = read_quotation(checker.resolution, node, false);
    const Quotation& quotation = read.quotation;
    if (quotation.is_placed()) {
        read.label = parse_script("expr", quotation.label());
        check_expression(checker, read.label, place_type(checker));
    }
    read.holes.resize(quotation.pattern().holes().size());
    for (std::size_t slot = 0; slot < read.holes.size(); ++slot) {
        read.holes[slot] = parse_script("expr", quotation.hole_text(slot));
        check_hole(checker, quotation.pattern(), slot, read.holes[slot]);
    }
    return checker.type(checker.trees.of_tag(quotation.tag()));
}

void check_quoted_pattern(Checker& checker, const Ref& node, Type* expected,
                          FunctionRef<void(const Ref&, Type*)> bind) {
    ReadQuotation& read = read_quotation(checker.resolution, node, false);
    const Quotation& quotation = read.quotation;
    quotation.pattern().require_matchable();
    checker.expect(checker.trees.matched_by(quotation.tag()), expected, "pattern");
    if (quotation.is_placed()) {
        read.label = parse_script("patt", quotation.label());
        bind(read.label, place_type(checker));
    }
    read.holes.reserve(quotation.bound_slots().size());
    for (const std::size_t slot : quotation.bound_slots()) {
        bind(read.holes.emplace_back(parse_script("patt", quotation.hole_text(slot))),
             checker.trees.bound_by(quotation.tag(), quotation.pattern(), slot));
    }
}

} // namespace quote::script::types
