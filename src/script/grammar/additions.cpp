#include "script/grammar/additions.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "quote/core/text.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/detail/tree/build.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::script::gram {
namespace {

namespace kit = detail::kit;
namespace ml = ocaml;

/// No file can spell it.
constexpr std::string_view use_prefix = "added rule ";

/// `ahead` gives the token at a distance.
bool are_next(const std::vector<std::string_view>& keywords, const Source& source,
              const auto& ahead) {
    std::size_t distance = 0;
    return std::ranges::all_of(keywords, [&](std::string_view keyword) {
        return spelling_of(source, ahead(distance++)) == keyword;
    });
}

bool makes_items(const Entry& entry) { return entry.tag->root.shape == FieldInfo::list; }

/// Patterns and types take an added rule wherever an atom can stand.
bool makes_atom(const Entry& entry, const Level& level) {
    return !makes_items(entry) && (entry.tag->root.sort != ml::Expr::field.sort ||
                                   level.strength >= ml::detail::level::dot);
}

bool is_expression(const Ref& tree) {
    return tree.is_node() && has_sort(tree, ml::language(), ml::Expr::field.sort);
}

/// In the file's tree, the expressions that a rule read keep their comments and their text.
Ref payload_of(std::span<const Ref> trees, Span span) {
    std::vector<Ref> found;
    std::ranges::copy_if(trees, std::back_inserter(found), is_expression);
    if (found.empty()) return detail::make({span.source, span.end, span.end}, ml::ItemsPayload{});
    const Ref list =
        detail::make(span, ml::ListExpr{.elements = detail::trust(Ref::of_runs(found))});
    const Ref item = detail::make(span, ml::Eval{.value = detail::trust(list)});
    return detail::make(span, ml::ItemsPayload{.items = detail::trust(item)});
}

} // namespace

class Additions::HostReader final : public Reader {
public:
    HostReader(kit::Input& input, const Vocabulary& vocabulary, std::vector<Operand>& operands)
        : Reader(input, vocabulary, input.previous_end()), operands_(operands) {}

    Ref read_builtin(const Entry& entry, std::size_t level) override {
        if (&entry.tag->language() != &ml::language())
            input_.fail("a rule that is added to OCaml cannot read Erlang");
        operands_.push_back({input_.offset(), &entry, level});
        Ref tree = read_builtin_from(input_, entry, level);
        operands_.pop_back();
        moved_to(input_.previous_end());
        return tree;
    }

private:
    std::vector<Operand>& operands_;
};

Additions::Additions(const std::vector<const Grammar*>& grammars) {
    for (std::size_t index = grammars.size(); index-- > 0;) {
        const std::vector<EntryId> entries = grammars[index]->extended_builtins();
        if (!entries.empty())
            owners_.push_back(
                {index, grammars[index], entries, grammars[index]->vocabulary(entries)});
    }
    for (const Owner& owner : owners_) {
        for (const EntryId entry : owner.entries) {
            for (std::size_t level = 0; level < owner.grammar->entry(entry).levels.size();
                 ++level) {
                add_openings({&owner, entry, level}, false);
                add_openings({&owner, entry, level}, true);
            }
        }
    }
}

void Additions::add_openings(const Place& place, bool is_operator) {
    const auto is_keyword = [](const Branch& branch) {
        return branch.symbol->kind == Symbol::Kind::keyword;
    };
    const auto add = [&](const auto& recur, const Branch& branch,
                         std::vector<std::string_view> keywords) -> void {
        keywords.push_back(place.owner->grammar->spelling(branch.symbol->keyword));
        if (branch.rule || !std::ranges::all_of(branch.next, is_keyword)) {
            openings_.emplace(keywords.front(), Opening{keywords, place, is_operator});
            return;
        }
        for (const Branch& next : branch.next) recur(recur, next, keywords);
    };
    for (const Branch& first : (is_operator ? place.rules().suffixes : place.rules().prefixes).next)
        add(add, first, {});
}

void Additions::mark(const Source& source, detail::Tokens& lexed) {
    std::vector<detail::Token>& all = lexed.tokens;
    for (std::size_t index = 0; index < all.size(); ++index) {
        detail::Token& token = all[index];
        const std::string_view spelling = spelling_of(source, token);
        const auto reserves = [&](const Owner& owner) {
            return owner.vocabulary.keywords.contains(spelling);
        };
        if (std::ranges::none_of(owners_, reserves)) continue;
        const bool is_ocamls_own = token.kind == detail::token_kind(spelling);
        if (!is_ocamls_own && token.level == 0 && is_word(spelling.front()))
            token.kind = kit::added_keyword;
        const auto ahead = [&](std::size_t distance) -> auto& {
            return all[std::min(index + distance, all.size() - 1)];
        };
        const auto [first, last] = openings_.equal_range(spelling);
        for (const Opening& opening : std::ranges::subrange(first, last) | std::views::values) {
            if (!are_next(opening.keywords, source, ahead)) continue;
            // A symbol is refused only here, since a grammar may use one of them for nothing else.
            if (is_ocamls_own && opening.keywords.size() == 1) {
                throw Error({source, token.begin, token.end},
                            formatted("a rule that was added to {} would hide OCaml's own for {}; "
                                      "it needs a second keyword",
                                      opening.place.whole().name, quote::quoted(spelling)));
            }
            if (token.kind == kit::added_atom) continue;
            const Entry& entry = opening.place.whole();
            token.kind = opening.is_operator                        ? kit::added_operator
                         : makes_atom(entry, opening.place.rules()) ? kit::added_atom
                         : makes_items(entry)                       ? kit::added_keyword
                                                                    : kit::added_prefix;
        }
    }
}

const Additions::Opening* Additions::opening_at(const kit::Input& input, SortId sort,
                                                bool is_operator) const {
    const auto ahead = [&](std::size_t distance) -> auto& { return input.token(distance); };
    const auto [first, last] = openings_.equal_range(input.spelling());
    for (const Opening& opening : std::ranges::subrange(first, last) | std::views::values) {
        if (opening.is_operator == is_operator && opening.place.whole().tag->root.sort == sort &&
            are_next(opening.keywords, input.source(), ahead)) {
            return &opening;
        }
    }
    return nullptr;
}

Ref Additions::read(kit::Input& input, SortId sort, bool as_atom) {
    const Opening* opening = opening_at(input, sort, false);
    if (opening == nullptr || as_atom != makes_atom(opening->place.whole(), opening->place.rules()))
        return {};
    return use(input, opening->place, {}, input.offset());
}

int Additions::operator_level(const kit::Input& input, SortId sort) {
    const Opening* opening = opening_at(input, sort, true);
    if (opening != nullptr) return opening->place.rules().strength;
    return sort == ml::Expr::field.sort ? input.token().level : 0;
}

Ref Additions::read_operator(kit::Input& input, SortId sort, const Ref& operand,
                             std::uint32_t begin) {
    const Opening* opening = opening_at(input, sort, true);
    if (opening == nullptr) return {};
    const Place& place = opening->place;
    const bool is_too_weak = !operands_.empty() && operands_.back().begin == begin &&
                             operands_.back().entry == &place.whole() &&
                             place.level < operands_.back().level;
    return is_too_weak ? Ref() : use(input, place, operand, begin);
}

Ref Additions::use(kit::Input& input, const Place& place, const Ref& operand, std::uint32_t begin) {
    const std::string keyword(input.spelling());
    HostReader reader(input, place.owner->vocabulary, operands_);
    auto trace =
        Parser(*place.owner->grammar, reader).read_added(place.entry, place.level, operand, begin);
    if (!trace) return {};
    const Span span = input.span_from(begin);
    const Ref name = Ref::of_text(formatted("{}{}", use_prefix, uses_.size()));
    const Ref payload = payload_of(trace->trees, span);
    uses_.push_back({place.owner->index, keyword, std::move(*trace)});
    if (makes_items(place.whole())) {
        return detail::make(span, ml::ItemExtension{.name = detail::trust(name),
                                                    .payload = detail::trust(payload)});
    }
    return detail::make(
        span, ml::Extension{.name = detail::trust(name), .payload = detail::trust(payload)});
}

std::vector<Ref> Additions::Use::trees(const Ref& node) const {
    const auto* extension = node_cast<ml::Extension>(node);
    const Ref payload = extension ? extension->payload : fields_of<ml::ItemExtension>(node).payload;
    const Ref& item = fields_of<ml::ItemsPayload>(payload).items;
    if (!item) return trace.trees;
    const Ref& found = fields_of<ml::ListExpr>(fields_of<ml::Eval>(item).value).elements;
    auto next = found.elements().begin();
    std::vector<Ref> all = trace.trees;
    for (Ref& tree : all) {
        if (is_expression(tree)) tree = *next++;
    }
    return all;
}

const Additions::Use* Additions::use_of(const Ref& node) const {
    std::string_view name;
    if (const auto* it = node_cast<ml::Extension>(node)) name = it->name.chars();
    if (const auto* it = node_cast<ml::ItemExtension>(node)) name = it->name.chars();
    if (!name.starts_with(use_prefix)) return nullptr;
    return &uses_.at(std::stoul(std::string(name.substr(use_prefix.size()))));
}

} // namespace quote::script::gram
