#include "macro/expander.hpp"

#include <utility>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"

namespace quote::macro {
namespace {

/// The most syntax nodes that one call in the file may expand to.
constexpr std::size_t most_nodes = 10'000'000;

/// `run`, between the comments of the node that it replaces. Nothing stays nothing.
Ref with_comments_of(const Ref& node, Ref run) {
    return run ? keep_comments(node.comments(), std::move(run)) : run;
}

Ref checked_anew(const Ref& node) try {
    std::vector<Ref> fields(node.fields().begin(), node.fields().end());
    return with_comments_of(node,
                            checked_node(language_of(node), node.kind(), fields, node.span()));
} catch (const Error& error) {
    throw Error(node.location(), formatted("once its macros are expanded: {}", error.message()));
}

[[noreturn]] void refuse_size(const Ref& site) {
    throw Error(site.location(),
                formatted("this call expands to more than {} syntax nodes", most_nodes));
}

} // namespace

Expander::Expander(const Names& names, const Settings& settings, Files& files)
    : settings_(settings), marks_(names), scripts_(*this, settings, files) {}

Ref Expander::expand_item(const Ref& item, FieldInfo field) {
    Ref result;
    try {
        result = item_walker_.run(item, field, *this);
        if (!result.identical(item)) result = with_hygiene(result, field);
    } catch (const Error& error) {
        while (!open_.empty()) leave_replacement();
        parents_.clear();
        report(error);
        result = item;
    }
    if (error_items_.empty()) return result;
    return run_of(copy_run(std::exchange(error_items_, {})), std::move(result));
}

Expanded Expander::finish(Ref items) {
    try {
        finish_macros();
    } catch (const Error& error) {
        // Macros that have failed may be in no state to end.
        if (faults_.empty()) report(error);
    }
    return {run_of(std::move(items), copy_run(error_items_)), std::move(faults_)};
}

Ref Expander::expand(const Ref& tree, FieldInfo field) {
    return Walker<Expander>().run(tree, field, *this);
}

Turn Expander::enter(Edition& node, FieldInfo field) {
    if (!open_.empty()) adopt(node);
    if (!unwatched_[node.original().kind() & 0xFF]) return enter_watched(node, field);
    parents_.push_back({node.now().span(), replacements_});
    return Turn::descend;
}

Turn Expander::enter_watched(Edition& node, FieldInfo field) {
    const Ref& site = node.now();
    std::optional<Ref> result;
    try {
        result = replacement(site, field);
    } catch (const Error& error) {
        if (depth_of(site) > 1) outermost_.fault.emplace(error);
        result = in_place_of(site, field, error);
    }
    parents_.push_back({site.span(), replacements_});
    if (!result) {
        descend_into(site);
        return Turn::descend;
    }
    ++replacements_;
    open_.push_back({last_called_, site, depth_of(site), last_call_});
    if (!is_final(*result)) {
        node.replace(std::move(*result));
        return Turn::replaced;
    }
    node.replace(with_roots_adopted(*result, field));
    leave_replacement();
    return Turn::done;
}

/// Whether a walk would do nothing to the innermost expansion's result but give it places.
bool Expander::is_final(const Ref& result) {
    if (open_.back().depth > 1) return false;
    std::size_t nodes = outermost_.nodes;
    bool needs_walk = false;
    visit(result, [&](const Ref& node) {
        const Mark mark = mark_of(node);
        needs_walk = needs_walk || ++nodes > most_nodes ||
                     (mark != unmarked && marks_.call_of(mark) < outermost_.first_call) ||
                     (!unwatched_[node.kind() & 0xFF] && may_be_call(node));
        return !needs_walk;
    });
    if (!needs_walk) outermost_.nodes = nodes;
    return !needs_walk;
}

Ref Expander::with_roots_adopted(const Ref& result, FieldInfo field) {
    return map_run(result, [&](const Ref& root) {
        if (root.kind() <= kinds::comment) return root;
        Edition edition(root);
        adopt(edition);
        descend_into(edition.now());
        come_out_of(edition.now(), field);
        return edition.now();
    });
}

void Expander::leave(Edition& node, FieldInfo field) {
    // Unless a call below it was replaced, only places have changed.
    if (parents_.back().replacements != replacements_) node.replace(checked_anew(node.now()));
    parents_.pop_back();
    if (!unwatched_[node.original().kind() & 0xFF]) come_out_of(node.now(), field);
}

/// Makes a node of a result part of the user's file.
void Expander::adopt(Edition& edition) {
    if (++outermost_.nodes > most_nodes) refuse_size(open_.front().site);
    const Ref& node = edition.original();
    const Expansion& expansion = open_.back();
    const bool is_placed = node.span().source == expansion.site.span().source;
    if (is_placed && !is_generated(node)) return;

    Mark mark = mark_of(node);
    if (mark == unmarked) {
        if (expansion.depth > 1) mark = handed_mark(node);
    } else if (marks_.call_of(mark) < outermost_.first_call) {
        mark = marks_.renewed(mark, expansion.call);
    }
    if (is_placed && mark == mark_of(node)) return;
    edition.set_span(marked(is_placed ? node.span() : parents_.back().place, mark));
}

/// A name that is spliced as a text is the caller's. When the caller is a template, and has handed
/// that name to the macro, it is that template's.
Mark Expander::handed_mark(const Ref& node) {
    const Ref* name = marks_.names().name_in(node);
    if (name == nullptr) return unmarked;
    auto& handed = open_.back().handed;
    if (!handed) {
        // What a call binds comes first in it, and the rest may be all of a long chain.
        std::size_t left = 1000;
        handed.emplace();
        visit(open_.back().site, [&](const Ref& part) {
            if (left == 0) return false;
            --left;
            if (const Ref* own = marks_.names().name_in(part)) {
                Mark& mark =
                    handed->try_emplace(std::string(own->chars()), mark_of(part)).first->second;
                const bool is_users =
                    part.span().source == open_.back().site.span().source && !is_generated(part);
                if (!is_users && mark_of(part) == unmarked) mark = unmarked;
            }
            return true;
        });
    }
    const auto found = handed->find(name->chars());
    if (found == handed->end() || found->second == unmarked) return unmarked;
    const bool is_current = marks_.call_of(found->second) >= outermost_.first_call;
    return is_current ? found->second : marks_.renewed(found->second, open_.back().call);
}

void Expander::leave_replacement() {
    open_.pop_back();
    parents_.pop_back();
    if (open_.empty()) outermost_ = {.first_call = calls_ + 1};
}

std::uint32_t Expander::begin_evaluation(std::uint32_t enclosing) {
    return marks_.begin(enclosing);
}

const Template& Expander::to_fill(const Template& written, std::uint32_t evaluation,
                                  const Location& place) {
    return stamps_.stamp(written, evaluation, place);
}

std::optional<std::string> Expander::definition_of(std::string_view name) const {
    std::optional<std::string> last;
    for (const std::string& definition : settings_.definitions) {
        const std::size_t equals = definition.find('=');
        if (definition.substr(0, equals) != name) continue;
        last = equals == std::string::npos ? "true" : definition.substr(equals + 1);
    }
    return last;
}

/// A call that the user wrote is at depth 1, even in another's argument.
std::size_t Expander::depth_of(const Ref& site) const {
    return is_generated(site) && !open_.empty() ? open_.back().depth + 1 : 1;
}

void Expander::check_limits(const Macro& macro, const Ref& site) const {
    if (overrun_) throw Failure(*overrun_);
    if (outermost_.fault && depth_of(site) > 1) throw Failure(*outermost_.fault);
    if (depth_of(site) > settings_.max_depth) {
        throw fault(
            site, &macro,
            formatted(
                "the macro {} is still expanding at depth {}; if it does end, raise --max-depth",
                macro.name, settings_.max_depth));
    }
    if (outermost_.time > settings_.time_limit) {
        throw fault(site, &macro,
                    formatted("the macro {} is still expanding at the time limit of {} s; if it "
                              "does end, raise --time-limit",
                              macro.name, settings_.time_limit.count()));
    }
}

Ref Expander::call(const Macro& macro, const Ref& site, std::span<const Ref> arguments,
                   FieldInfo field) {
    last_called_ = &macro;
    last_call_ = depth_of(site) > 1 ? open_.back().call : ++calls_;
    Ref result = run(macro, site, arguments, field);
    try {
        if (result.is_text()) throw Error("it is a string; $str:text$ makes code of one");
        result = fit(std::move(result), field);
    } catch (const Error& cause) {
        throw fault(site, &macro,
                    formatted("what the macro {} returned cannot stand here: {}", macro.name,
                              cause.message()));
    }
    if (settings_.trace) trace(macro, site, result);
    return with_comments_of(site, std::move(result));
}

Ref Expander::run(const Macro& macro, const Ref& site, std::span<const Ref> arguments,
                  FieldInfo field) {
    const auto start = std::chrono::steady_clock::now();
    const auto stop = [&] {
        marks_.leave_call();
        outermost_.time += std::chrono::steady_clock::now() - start;
    };
    const auto give_up = [&](const Failure& failure) {
        if (outermost_.time >= settings_.time_limit && !overrun_) overrun_ = failure;
        if (open_.empty()) outermost_.time = {};
        return failure;
    };
    try {
        check_limits(macro, site);
    } catch (const Error& error) {
        throw give_up(Failure(error));
    }
    try {
        marks_.enter_call(last_call_, site.location());
        Ref result = macro.run(arguments, field);
        stop();
        return result;
    } catch (const Error& cause) {
        stop();
        // A macro that blames one of its arguments has the best place for the message.
        const bool blames_argument = cause.location().source.data() == site.span().source;
        const std::string message =
            formatted("the macro {} failed: {}", macro.name, cause.message());
        throw give_up(Failure(
            fault(blames_argument ? with_span(site, cause.location()) : site, &macro, message),
            cause));
    }
}

} // namespace quote::macro
