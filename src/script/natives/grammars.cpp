// Gram and Quotation: what builds a grammar, and parses by it.
#include "script/natives/grammars.hpp"

#include "quote/core/text.hpp"
#include "script/grammar/parser.hpp"
#include "script/grammar/text_reader.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

using SymbolKind = gram::Symbol::Kind;

class SymbolValue final : public Foreign {
public:
    static constexpr std::string_view kind = "a grammar's symbol";

    explicit SymbolValue(const gram::Symbol& kept) : symbol(kept) {}
    std::string_view description() const override { return kind; }

    const gram::Symbol& symbol;
};

gram::Grammar& grammar_of(Machine& machine) { return machine.world().grammar; }

auto new_symbol(Machine& machine, gram::Symbol symbol) {
    return std::make_unique<SymbolValue>(grammar_of(machine).add(std::move(symbol)));
}

std::uint32_t index_from(Int number) { return static_cast<std::uint32_t>(number); }

std::vector<gram::RuleId> rules_from(Value list) {
    std::vector<gram::RuleId> rules;
    for (const Int id : from<std::vector<Int>>(list)) rules.push_back(index_from(id));
    return rules;
}

Value tuple_part(Value tuple, std::size_t index) {
    if (!tuple.is_block() || index >= tuple->size) wrong_kind("a tuple", tuple);
    return tuple[index];
}

/// From a list of symbols, each with whether it is bound.
gram::Rule rule_from(Value parts, bool takes_location) {
    gram::Rule rule{{}, takes_location};
    for (const Value part : list_elements(parts)) {
        rule.parts.push_back(
            {&from<SymbolValue>(tuple_part(part, 0)).symbol, from<bool>(tuple_part(part, 1))});
    }
    return rule;
}

void extend_entry(Machine& machine, Int entry, Int placement, std::string_view label,
                  Value levels) {
    std::vector<gram::Level> added;
    for (const Value level : list_elements(levels)) {
        added.push_back({.label = from<std::optional<std::string>>(tuple_part(level, 0)),
                         .is_right = from<std::optional<bool>>(tuple_part(level, 1)),
                         .rules = rules_from(tuple_part(level, 2))});
    }
    grammar_of(machine).extend(index_from(entry), static_cast<gram::Placement>(placement), label,
                               std::move(added));
}

/// `text` where it stands within `place`, so that errors point into that file; or else on its own.
Location text_at(const Location& place, std::string text) {
    const std::size_t offset =
        place && !text.empty() ? place.text().rfind(text) : std::string_view::npos;
    if (offset != std::string_view::npos)
        return {place.source, place.begin + offset, place.begin + offset + text.size()};
    const Source source(place ? std::string(place.file()) : "<string>", std::move(text));
    source.refuse_wide_text();
    return Location(source);
}

Value parse_by_entry(Machine& machine, Int id, const Location& place, std::string text) try {
    const gram::Grammar& grammar = grammar_of(machine);
    const Releases& releases = machine.world().settings.releases;
    const Location input = text_at(place, std::move(text));
    gram::Trace trace{input.source};
    if (const QuotationTag* tag = grammar.entry(index_from(id)).tag) {
        trace.trees.push_back(
            tag->language().grammar.parse(input, *tag, releases.of(tag->language())));
        trace.steps.push_back({gram::TraceStep::Op::tree});
    } else {
        gram::TextReader reader(input, grammar.vocabulary(index_from(id)), releases);
        trace = gram::Parser(grammar, reader).read(index_from(id));
    }
    machine.heap().charge(input.text().size());
    return success(machine.heap(),
                   to_value(machine.heap(), std::make_unique<Replay>(std::move(trace))));
} catch (const Error& error) {
    if (!error.location()) throw;
    return failure(machine.heap(), error.location(), error.message());
}

void add_symbols(Natives& module) {
    module.add("keyword", [](Machine& machine, const std::string& spelling) {
        return new_symbol(machine, {.kind = SymbolKind::keyword,
                                    .keyword = grammar_of(machine).keyword(spelling)});
    });
    module.add("token", [](Machine& machine, bool gives_arguments, std::string_view name,
                           std::vector<std::string> first, std::vector<std::string> second) {
        const gram::TokenClassInfo* token = gram::token_class_named(name);
        if (token == nullptr)
            throw Error(formatted("there is no class of tokens {}", quote::quoted(name)));
        return new_symbol(machine, {.kind = SymbolKind::token,
                                    .token = token,
                                    .first_among = std::move(first),
                                    .second_among = std::move(second),
                                    .gives_arguments = gives_arguments});
    });
    module.add("self_or_next", [](Machine& machine, bool is_self) {
        return new_symbol(machine, {.kind = is_self ? SymbolKind::self : SymbolKind::next});
    });
    module.add("call", [](Machine& machine, Int entry, std::optional<std::string> level) {
        return new_symbol(
            machine,
            {.kind = SymbolKind::entry, .entry = index_from(entry), .level = std::move(level)});
    });
    module.add("option", [](Machine& machine, const SymbolValue& element) {
        return new_symbol(machine, {.kind = SymbolKind::option, .element = &element.symbol});
    });
    module.add("list", [](Machine& machine, bool needs_one, const SymbolValue& element,
                          std::optional<Value> separator) {
        return new_symbol(machine,
                          {.kind = SymbolKind::list,
                           .element = &element.symbol,
                           .separator = separator ? &from<SymbolValue>(*separator).symbol : nullptr,
                           .needs_one = needs_one});
    });
    module.add("choice", [](Machine& machine, Value rules) {
        return new_symbol(machine, {.kind = SymbolKind::choice, .rules = rules_from(rules)});
    });
}

} // namespace

void add_gram(Natives& module) {
    add_symbols(module);
    module.add("new_entry", [](Machine& machine, std::string name) {
        return grammar_of(machine).add_entry(std::move(name));
    });
    module.add("builtin", [](Machine& machine, std::string_view tag) {
        return grammar_of(machine).builtin_entry(tag);
    });
    module.add("entry_name", [](Machine& machine, Int entry) -> std::string_view {
        return grammar_of(machine).entry(index_from(entry)).name;
    });
    module.add("clear",
               [](Machine& machine, Int entry) { grammar_of(machine).clear(index_from(entry)); });
    module.add("new_rule", [](Machine& machine, bool takes_location, Value parts) {
        return grammar_of(machine).add(rule_from(parts, takes_location));
    });
    module.add("extend", extend_entry);
    module.add("remove", [](Machine& machine, Int entry, Value parts) {
        return grammar_of(machine).remove(index_from(entry), rule_from(parts, false));
    });
    module.add("read", parse_by_entry);
    module.add("to_action", replay_to_action);
}

void add_quotation(Natives& module) {
    module.add("announce", [](Machine& machine, std::string name, std::string tag) {
        machine.world().quotations.emplace(std::move(name), std::move(tag));
    });
}

} // namespace quote::script
