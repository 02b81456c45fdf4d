#include "macro/erlang/transform.hpp"

#include <unordered_map>

#include "macro/erlang/attributes.hpp"
#include "macro/erlang/numbered.hpp"
#include "macro/erlang/predefined.hpp"
#include "macro/marks.hpp"
#include "macro/pass.hpp"
#include "quote/detail/erlang/abstract/term.hpp"
#include "quote/detail/erlang/bits.hpp"
#include "quote/erlang.hpp"
#include "quote/erlang/abstract.hpp"

namespace quote::macro {
namespace {

using namespace quote::literals;
using erlang::detail::term_list;
using erlang::detail::term_tuple;
using erlang::detail::TermNode;

std::string bytes_in(const Ref& term) {
    const auto* binary = node_cast<erlang::Binary>(term);
    const auto bits = binary ? erlang::detail::constant_bits(binary->segments) : std::nullopt;
    if (!bits) erlang::detail::refuse_term(term, "a binary");
    return bits->bytes;
}

/// The forms of a request. Each has a source of its own, which tells what it has become.
class SentForms {
public:
    SentForms(const Ref& entries, std::vector<Failure>& faults) {
        for (const Ref& entry : term_list(entries)) {
            const auto [file, first_line, blank, term] = term_tuple<4>(entry);
            const Source& source = sources_.emplace_back(
                bytes_in(file), std::string(erlang::detail::term_string(blank).ref.chars()),
                small_number(first_line));
            indexes_[source.data()] = forms_.size();
            try {
                forms_.push_back(read(term, source));
            } catch (const Error& error) {
                forms_.emplace_back();
                // Any other attribute calls no macro, and goes back to the compiler as it came.
                if (TermNode(term).tag == "attribute") continue;
                faults.emplace_back(
                    Error(error.location() ? error.location() : Location(source), error.message()));
            }
        }
    }

    Ref all() const { return copy_run(forms_); }

    /// The entries of the reply for what is left of the forms, and what was made of them.
    erlang::Exprs reply(const Ref& results, const Predefined& predefined,
                        std::vector<Failure>& faults) const {
        erlang::Exprs entries;
        std::size_t next = 0;
        const auto add_unread = [&](std::size_t end) {
            for (; next < end; ++next) {
                if (!forms_[next]) entries += entry(next, erlang::expr<"same">());
            }
        };
        for (const Ref& form : results.elements()) {
            const auto origin = indexes_.find(form.span().source);
            if (origin == indexes_.end() || form.kind() == kinds::comment) continue;
            add_unread(origin->second);
            try {
                const erlang::Expr term = write(form, origin->second, predefined);
                if (term) entries += entry(origin->second, term);
            } catch (const Error& error) {
                faults.emplace_back(error);
            }
        }
        add_unread(forms_.size());
        return entries;
    }

private:
    static Ref read(const Ref& term, const Source& source) {
        const auto span_of = [&](std::size_t offset) {
            if (offset >= source.text().size()) return Span();
            return Span(Location(source, offset, offset + 1));
        };
        const TermNode node(term);
        if (!node.is("macro", 1)) return from_numbered(term, erlang::Form::field, span_of);
        const Ref call = from_numbered(node[0], erlang::Expr::field, span_of);
        return make(call.span(), erlang::Attribute{.name = "macro", .arguments = trust(call)});
    }

    erlang::Expr write(const Ref& form, std::size_t index, const Predefined& predefined) const {
        if (form.identical(forms_[index])) return erlang::expr<"same">();
        const auto number_of = [&](const Ref& node) -> std::int64_t {
            const bool is_placed = node.span().source == form.span().source;
            const std::int64_t offset = (is_placed ? node : form).span().begin;
            return 2 * offset + (is_placed && !is_generated(node) ? 0 : 1);
        };
        return to_numbered(predefined.replace_in(form), erlang::Form::field, predefined.version,
                           number_of);
    }

    static erlang::Expr entry(std::size_t index, const erlang::Expr& term) {
        return erlang::expr<"{$int:index$, $term$}">("index"_h = index + 1, "term"_h = term);
    }

    std::vector<Source> sources_;
    /// Nothing for one that could not be read.
    std::vector<Ref> forms_;
    std::unordered_map<const detail::SourceData*, std::size_t> indexes_;
};

std::string declared_module(const Ref& forms) {
    for (const Ref& form : forms.elements()) {
        if (const Ref name = attribute_value(form, "module")) return std::string(atom_text(name));
    }
    return {};
}

} // namespace

Transformed transform_forms(const Source& request, const Settings& settings, Files& files) {
    const erlang::Exprs terms = erlang::parse_terms(request);
    if (terms.size() != 1) throw Error("expected one request from quote_transform");
    const auto [path, entries] = term_tuple<2>(terms.elements().front());
    std::vector<Failure> faults;
    const SentForms sent(entries, faults);
    if (!faults.empty()) return {{}, std::move(faults)};

    Expanded expanded = expand_erlang(Source(bytes_in(path), ""), sent.all(), settings, files);
    if (!expanded.faults.empty()) return {{}, std::move(expanded.faults)};

    const Predefined predefined{declared_module(expanded.tree),
                                {settings.releases.of(erlang::language())}};
    const erlang::Exprs forms = sent.reply(expanded.tree, predefined, faults);
    if (!faults.empty()) return {{}, std::move(faults)};
    erlang::Exprs inputs;
    for (const std::string& input : files.inputs()) {
        inputs += erlang::expr<"$bin:input$">("input"_h = input);
    }
    return {erlang::to_external(erlang::expr<"{[$list:forms$], [$list:inputs$]}">(
                "forms"_h = forms, "inputs"_h = inputs)),
            {}};
}

} // namespace quote::macro
