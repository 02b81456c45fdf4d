// The tags of Django's i18n library.
#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {

erl::Expr Translator::message_context(const std::optional<Expression>& context) {
    return context ? value(*context) : atom("null");
}

erl::Expr Translator::message_options(const std::string& text,
                                      const std::optional<Expression>& context) {
    if (!settings_.translations || (context && !context->is_string())) return options();
    const erl::Expr table = settings_.translations({text, context ? context->operand.text : ""});
    return call("with_translations", {table, options()});
}

erl::Expr Translator::translated(const std::string& text,
                                 const std::optional<Expression>& context) {
    functions_.contents().strings.insert(text);
    return call("translate",
                {safe(binary(text)), message_context(context), message_options(text, context)});
}

void Translator::tag(const Translate& tag, const Node& node) {
    const Operand& given = tag.message.operand;
    erl::Expr message;
    if (given.kind == Operand::Kind::String) {
        message = tag.noop ? safe(binary(given.text)) : translated(given.text, tag.context);
    } else {
        message = operand(given);
        if (!tag.noop)
            message = call("translate", {message, message_context(tag.context), options()});
    }
    deliver_value(node, filtered(message, tag.message.filters));
}

void Translator::tag(const BlockTranslate& tag, const Node& node) {
    const erl::Expr context = message_context(tag.context);
    erl::Expr phrase = erl::expr<"$str:text$">("text"_h = tag.singular);
    functions_.contents().blocks.insert(tag.singular);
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
    const erl::Expr text =
        erl::expr<"translate_block($phrase$, $context$, [$list:fields$], $options$)">(
            "phrase"_h = phrase, "context"_h = context, "fields"_h = fields,
            "options"_h = tag.count ? options() : message_options(tag.singular, tag.context));
    // Its variables are escaped already.
    deliver_text(node, node.target.empty() ? text : safe(text));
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
