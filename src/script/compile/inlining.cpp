#include "script/compile/inlining.hpp"

#include <algorithm>

namespace quote::script {
namespace {

/// Each `fits` spends some of the room, and is false when none is left.
class InliningRoom {
public:
    bool fits(const Term* part) { return part == nullptr || fits_form(part->form); }

private:
    bool fits(const Pattern* part) { return fits_form(part->form); }
    template <class Part>
    bool fits(const std::vector<Part>& parts) {
        return std::ranges::all_of(parts, [&](const Part& part) { return fits(part); });
    }
    template <class... Forms>
    bool fits_form(const std::variant<Forms...>& form) {
        return --room_ > 0 && std::visit([&](const auto& it) { return this->fits(it); }, form);
    }

    static bool fits(const term::Constant&) { return true; }
    static bool fits(const term::Use&) { return true; }
    bool fits(const term::Apply& it) { return fits(it.callee) && fits(it.arguments); }
    bool fits(const term::CallNative& it) { return fits(it.arguments); }
    bool fits(const term::Operation& it) { return fits(it.operands); }
    bool fits(const term::Compare& it) { return fits(it.left) && fits(it.right); }
    bool fits(const term::Make& it) { return fits(it.fields); }
    bool fits(const term::GetField& it) { return fits(it.record); }
    bool fits(const term::SetField& it) { return fits(it.record) && fits(it.value); }
    bool fits(const term::If& it) {
        return fits(it.condition) && fits(it.then) && fits(it.otherwise);
    }
    bool fits(const term::Case& it) { return fits(it.pattern) && fits(it.guard) && fits(it.body); }
    bool fits(const term::Match& it) { return fits(it.subject) && fits(it.cases); }
    bool fits(const term::Sequence& it) { return fits(it.statements) && fits(it.result); }
    bool fits(const term::Define& it) { return fits(it.pattern) && fits(it.value); }
    static bool fits(const term::Lambda&) { return false; }
    static bool fits(const term::DefineFunctions&) { return false; }
    static bool fits(const term::Try&) { return false; }
    static bool fits(const term::While&) { return false; }
    static bool fits(const term::For&) { return false; }

    static bool fits(const pattern::Any&) { return true; }
    static bool fits(const pattern::Constant&) { return true; }
    static bool fits(const pattern::Range&) { return true; }
    bool fits(const pattern::Bind& it) { return fits(it.inner); }
    bool fits(const pattern::Block& it) { return fits(it.fields); }
    static bool fits(const pattern::Or&) { return false; }
    static bool fits(const pattern::View&) { return false; }
    static bool fits(const pattern::All&) { return false; }
    static bool fits(const pattern::Same&) { return false; }

    int room_ = 32;
};

} // namespace

bool is_worth_inlining(const term::Lambda& lambda) { return InliningRoom().fits(lambda.body); }

} // namespace quote::script
