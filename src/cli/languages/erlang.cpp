#include "cli/languages/erlang.hpp"

#include <vector>

#include "cli/framework/generated.hpp"
#include "gen/variant/variant.hpp"
#include "gen/words/words.hpp"
#include "macro/erlang/release.hpp"
#include "macro/expand.hpp"
#include "quote/erlang/names.hpp"

namespace quote::cli {
namespace {

std::optional<Ref> read_forms(Invocation& call, const Source& source,
                              const erlang::PreprocessOptions& options) {
    std::vector<Ref> forms;
    const bool is_sound = read_erlang(call, source, options, [&](const erlang::ModuleEntry& entry) {
        if (entry.fault == nullptr) forms.push_back(entry.form);
    });
    if (is_sound) return Ref::of_runs(forms);
    call.exit_with(1);
    return std::nullopt;
}

std::optional<Ref> read_module(Invocation& call, const Source& source) {
    return read_forms(call, source, preprocess_options(call));
}

/// A form is let go as soon as it is read, so memory does not grow with the module.
void check_erlang(Invocation& call, const Source& source) {
    const auto ignore = [](const erlang::ModuleEntry&) {};
    if (!read_erlang(call, source, preprocess_options(call), ignore)) call.exit_with(1);
}

macro::Expanded expand_erlang(Invocation& call, const Source& source,
                              const macro::Settings& settings) {
    if (!settings.derivers.empty()) throw UsageError("--derive is for OCaml");
    erlang::PreprocessOptions options = preprocess_options(call);
    options.version = {settings.releases.of(erlang::language())};
    options.admits_macro_calls = true;
    const auto forms = read_forms(call, source, options);
    return forms ? macro::expand_erlang(source, *forms, settings, call.files()) : macro::Expanded{};
}

std::vector<gen::tags::Tag> erlang_tags(Invocation& call, const Source& source) {
    return gen::tags::erlang_tags(source, preprocess_options(call),
                                  [&](const Error& error) { call.report(error); });
}

void erlang_variant(Invocation& call, const std::string& type) {
    if (call.has("--interface")) throw UsageError("--interface is for OCaml; Erlang has none");
    if (erlang::is_builtin_type(type, 0)) {
        throw UsageError(formatted("--name {} is a built-in Erlang type", quote::quoted(type)));
    }
    const std::string module = erlang_module_name(call, "variant");
    gen::variant::erlang_module(call.read(call.input_paths().front()), module, type,
                                ParagraphWriter(call));
}

void erlang_words(Invocation& call) {
    const std::string module = erlang_module_name(call, "words");
    gen::words::erlang_module(call.read_inputs(), module, ParagraphWriter(call));
}

const TargetRegistration erlang_registration(erlang_target());

} // namespace

const Target& erlang_target() {
    static const Target target{
        .language = erlang::language(),
        .release_option = "--otp",
        .release_value = "RELEASE",
        .product = "OTP",
        .read = read_module,
        .check = check_erlang,
        .installed_release = macro::release_on_path,
        .is_kept_as_text = is_any<erlang::Verbatim>,
        .expand = expand_erlang,
        .tags = erlang_tags,
        .variant = erlang_variant,
        .words = erlang_words,
    };
    return target;
}

erlang::Version otp_version(const Invocation& call) {
    return {call.releases().of(erlang::language())};
}

erlang::PreprocessOptions preprocess_options(Invocation& call) {
    erlang::PreprocessOptions options{otp_version(call), call.include_folders(),
                                      call.definitions()};
    options.read = [&call](const std::string& path) {
        Source found = erlang::read_if_file(path);
        if (found) call.note_input(path);
        return found;
    };
    try {
        if (!options.definitions.empty()) erlang::parse_module(Source("", ""), options);
    } catch (const Error& error) {
        if (!error.location()) throw UsageError(error.message());
        throw UsageError(formatted("{}: {}", error.location().file(), error.message()));
    }
    return options;
}

bool read_erlang(Invocation& call, const Source& source, const erlang::PreprocessOptions& options,
                 FunctionRef<void(const erlang::ModuleEntry&)> take) {
    using Type = erlang::ModuleEntry::Type;
    bool is_sound = true;
    erlang::preprocess(source, options, [&](const erlang::ModuleEntry& entry) {
        if (entry.type == Type::warning) {
            print_message(diagnostic(entry.fault->location(), "warning", entry.fault->message()));
        } else if (entry.type == Type::error) {
            call.report(*entry.fault);
            is_sound = false;
        }
        take(entry);
    });
    return is_sound;
}

std::string erlang_module_name(const Invocation& call, std::string_view otherwise) {
    constexpr std::string_view extension = ".erl";
    std::string file = call.output_path();
    file.erase(0, file.rfind('/') + 1);
    if (file.ends_with(extension)) {
        otherwise = std::string_view(file).substr(0, file.size() - extension.size());
    }
    std::string name = call.value("--module").value_or(std::string(otherwise));
    if (!erlang::is_module_name(name)) {
        throw UsageError(formatted("{} cannot name an Erlang module; try --module {}",
                                   quote::quoted(name), erlang::to_atom(name)));
    }
    if (erlang::is_otp_module(name)) {
        throw Error(
            formatted("{0} is one of OTP's own modules, which a module of that name would hide; "
                      "choose another, such as my_{1}",
                      quote::quoted(name), name));
    }
    return name;
}

} // namespace quote::cli
