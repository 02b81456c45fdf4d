// The first line is made into a grammar, a byte a symbol, which then parses the rest.
#include "fuzz/fuzz.hpp"
#include "quote/erlang.hpp"
#include "quote/ocaml.hpp"
#include "script/grammar/parser.hpp"
#include "script/grammar/text_reader.hpp"

namespace {

using namespace quote::script::gram;

class GrammarMaker {
public:
    static constexpr EntryId entries = 3;

    explicit GrammarMaker(std::string_view bytes) : bytes_(bytes.substr(0, 200)) {
        for (EntryId id = 0; id < entries; ++id) grammar.add_entry("entry");
        for (EntryId id = 0; !bytes_.empty(); id = (id + 1) % entries) {
            grammar.extend(id, Placement::last, "",
                           {{.label = "level", .is_right = below(2) == 0, .rules = rules()}});
        }
    }

    Grammar grammar;

private:
    unsigned below(unsigned limit) {
        if (bytes_.empty()) return 0;
        const auto byte = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return byte % limit;
    }

    std::vector<RuleId> rules() {
        std::vector<RuleId> all(1 + below(3));
        for (RuleId& id : all) {
            Rule rule;
            for (unsigned count = below(4); count > 0; --count)
                rule.parts.push_back({&symbol(), true});
            id = grammar.add(std::move(rule));
        }
        return all;
    }

    const Symbol& symbol() { return grammar.add(new_symbol()); }

    Symbol new_symbol() {
        using Kind = Symbol::Kind;
        static const std::string keywords[] = {"(", ")", ",", "+", "let", "e"};
        static constexpr std::string_view tokens[] = {"LIDENT", "INT", "STRING", "ANTIQUOT", "EOI"};
        static constexpr std::string_view tags[] = {"expr",     "patt",     "ctyp",
                                                    "str_item", "erl.expr", "erl.type"};
        switch (below(12)) {
            case 1: return {.kind = Kind::token, .token = token_class_named(tokens[below(5)])};
            case 2: return {.kind = Kind::self};
            case 3: return {.kind = Kind::next};
            case 4: return {.kind = Kind::entry, .entry = below(entries)};
            case 5: return {.kind = Kind::entry, .entry = below(entries), .level = "level"};
            case 6: return {.kind = Kind::entry, .entry = grammar.builtin_entry(tags[below(6)])};
            case 7: return {.kind = Kind::option, .element = &symbol()};
            case 8:
                return {.kind = Kind::list,
                        .element = &symbol(),
                        .separator = below(2) == 0 ? nullptr : &symbol()};
            case 9: return {.kind = Kind::choice, .rules = rules()};
            default: return {.kind = Kind::keyword, .keyword = grammar.keyword(keywords[below(6)])};
        }
    }

    std::string_view bytes_;
};

/// A whole parse leaves one value, and no step takes more than there are.
void require_balanced(const Grammar& grammar, const Trace& trace) {
    std::size_t height = 0;
    for (const TraceStep& step : trace.steps) {
        std::size_t taken = step.op == TraceStep::Op::drop ? 1 : 0;
        if (step.op == TraceStep::Op::list || step.op == TraceStep::Op::option)
            taken = step.operand;
        if (step.op == TraceStep::Op::reduce) taken = grammar.rule(step.operand).parts.size();
        if (taken > height) std::abort();
        height = height - taken + (step.op == TraceStep::Op::drop ? 0 : 1);
    }
    if (height != 1) std::abort();
}

} // namespace

void quote::fuzz::fuzz(const Source& input) {
    const std::size_t line_end = std::min(input.text().find('\n'), input.text().size());
    unless_refused([&] {
        const GrammarMaker made(input.text().substr(0, line_end));
        const Releases releases;
        TextReader reader({input, line_end, input.text().size()}, made.grammar.vocabulary(0),
                          releases);
        require_balanced(made.grammar, Parser(made.grammar, reader).read(0));
        return true;
    });
}
