#include "macro/expander.hpp"

#include "macro/failure.hpp"
#include "quote/core/text.hpp"

namespace quote::macro {
namespace {

std::string indented(std::string_view text, std::string_view first_margin) {
    std::string result(first_margin);
    for (const char c : trim(text)) {
        result += c;
        if (c == '\n') result.append(first_margin.size(), ' ');
    }
    return result;
}

/// `run`, between the comments of the node that it replaces. Nothing stays nothing.
Ref with_comments_of(const Ref& node, Ref run) {
    return run ? keep_comments(node.comments(), std::move(run)) : run;
}

} // namespace

Expander::Expander(const Ref& named, Variables& variables, const Settings& settings,
                   support::Files& files)
    : settings_(settings),
      marks_(variables),
      scripts_(marks_, settings, files),
      adopter_(variables, marks_, named) {}

Pass::Step Expander::enter(Ref& node, FieldInfo field) {
    if (!open_.empty() && ++nodes_ > most_nodes) refuse_size(open_.front().site);
    std::optional<Ref> result = replacement(node, field);
    if (!result) return Step::descend;
    open_.push_back({last_called_, node.location(), depth_of(node)});
    node = std::move(*result);
    return Step::replaced;
}

Ref Expander::rebuild(const Ref& node, std::span<Ref> fields) try {
    return with_comments_of(node,
                            checked_node(language_of(node), node.kind(), fields, node.span()));
} catch (const Error& error) {
    throw Error(node.location(), formatted("once its macros are expanded: {}", error.message()));
}

void Expander::leave_replacement() {
    open_.pop_back();
    if (!open_.empty()) return;
    adopter_.forget();
    nodes_ = 0;
    time_ = {};
}

/// A call that the user wrote is at depth 1, even in another's argument.
std::size_t Expander::depth_of(const Ref& site) const {
    return is_generated(site) && !open_.empty() ? open_.back().depth + 1 : 1;
}

void Expander::check_limits(const Macro& macro, const Ref& site) const {
    if (depth_of(site) > settings_.max_depth) {
        throw fault(
            site, &macro,
            formatted(
                "the macro {} is still expanding at depth {}; if it does end, raise --max-depth",
                macro.name, settings_.max_depth));
    }
    if (time_ > settings_.time_limit) {
        throw fault(site, &macro,
                    formatted("the macro {} is still expanding at the time limit of {} s; if it "
                              "does end, raise --time-limit",
                              macro.name, settings_.time_limit.count()));
    }
}

Ref Expander::call(const Macro& macro, const Ref& site, std::span<const Ref> arguments,
                   FieldInfo field) {
    check_limits(macro, site);
    last_called_ = &macro;
    marks_.start_call();
    const auto start = std::chrono::steady_clock::now();
    Ref result;
    try {
        result = macro.run(arguments, field);
    } catch (const Error& cause) {
        // A macro that blames one of its arguments has the best place for the message.
        const bool blames_argument = cause.location().source.data() == site.span().source;
        const std::string message =
            formatted("the macro {} failed: {}", macro.name, cause.message());
        throw Failure(
            fault(blames_argument ? with_span(site, cause.location()) : site, &macro, message),
            cause);
    }
    time_ += std::chrono::steady_clock::now() - start;
    try {
        if (result.is_text()) throw Error("it is a string; $str:text$ makes code of one");
        result = fit(std::move(result), field);
    } catch (const Error& cause) {
        throw fault(site, &macro,
                    formatted("what the macro {} returned cannot stand here: {}", macro.name,
                              cause.message()));
    }
    for (const Ref& argument : arguments) adopter_.pass_over(argument);
    result = adopter_.adopt(result, field, site.location());
    if (settings_.trace) trace(macro, site, result);
    return with_comments_of(site, std::move(result));
}

Error Expander::fault(const Ref& site, const Macro* macro, std::string message) const {
    Error error(site.location(), std::move(message));
    if (macro != nullptr)
        error.note(macro->definition, formatted("{} is defined here", macro->name));
    if (depth_of(site) > 1 && open_.back().macro != macro) {
        const Macro& outer = *open_.back().macro;
        error.note(outer.definition, formatted("the call is in what {} returned", outer.name));
    }
    return error;
}

Error Expander::wrong_arity(const Ref& site, const Macro& macro, std::size_t given,
                            std::string_view advice) const {
    return fault(site, &macro,
                 formatted("the macro {} takes {}{}, but is given {}{}", macro.name, macro.arity,
                           macro.arity == 1 ? " argument" : " arguments", given, advice));
}

void Expander::trace(const Macro& macro, const Ref& site, const Ref& result) const {
    const Location where = site.location();
    const Position position = where.position();
    settings_.show(formatted("{}:{}:{}: expanding {} at depth {}\n{}\n{}", where.file(),
                             position.line, position.column, macro.name, depth_of(site),
                             indented(to_text(with_comments(site, {})), "     "),
                             indented(result ? to_text(result) : "nothing", "  => ")));
}

} // namespace quote::macro
