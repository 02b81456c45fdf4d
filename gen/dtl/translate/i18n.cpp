// The tags of Django's i18n library.
#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {

erl::Expr Translator::message_context(const std::optional<Expression>& context) {
    return context ? value(*context) : atom("null");
}

erl::Expr Translator::translated(const erl::Expr& message,
                                 const std::optional<Expression>& context) {
    return call("translate", {message, message_context(context), options()});
}

void Translator::tag(const Translate& tag, const Node& node) {
    erl::Expr message = operand(tag.message.operand);
    if (!tag.noop) message = translated(message, tag.context);
    deliver_value(node, filtered(message, tag.message.filters));
}

void Translator::tag(const BlockTranslate& tag, const Node& node) {
    const erl::Expr context = message_context(tag.context);
    erl::Expr phrase = erl::expr<"$str:text$">("text"_h = tag.singular);
    Exprs fields;
    scope_.nested([&] {
        assign(tag.bindings);
        if (tag.count) {
            assign(tag.count->name, value(tag.count->value));
            phrase = erl::expr<"{$singular$, {$str:plural$, plural_count($count$)}}">(
                "singular"_h = phrase, "plural"_h = tag.plural,
                "count"_h = variable(tag.count->name));
        }
        for (const std::string& name : tag.fields) {
            fields.push_back(bundle({binary(name), shown(variable(name))}));
        }
    });
    deliver_text(node,
                 erl::expr<"translate_block($phrase$, $context$, [$list:fields$], $options$)">(
                     "phrase"_h = phrase, "context"_h = context, "fields"_h = fields,
                     "options"_h = options()));
}

void Translator::tag(const Language& tag, const Node& node) {
    const Slot slot{hidden::options, scope_.top()};
    const erl::Expr outer = options();
    assign(slot, call("with_locale", {value(tag.locale), outer}));
    body(node.bodies.front());
    scope_.set(slot, outer);
}

void Translator::tag(const CurrentLanguage& /*tag*/, const Node& node) {
    assign(node.target, erl::expr<"option(locale, $options$, null)">("options"_h = options()));
}

} // namespace quote::dtl
