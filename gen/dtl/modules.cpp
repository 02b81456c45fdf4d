#include "gen/dtl/modules.hpp"

namespace quote::dtl {

namespace erl = quote::erlang;

std::set<std::string> modules_called_by(const erl::Form& code) {
    std::set<std::string> modules;
    visit(code, [&](const Ref& node) {
        if (!is_any<erl::Call, erl::RemoteFun>(node)) return true;
        std::string name;
        if (erl::expr<"$atom:name$:$_$($list:_$)">.match(node, "name"_h = name) ||
            erl::expr<"fun $atom:name$:$_$/$_$">.match(node, "name"_h = name)) {
            modules.insert(name);
        }
        return true;
    });
    return modules;
}

void refuse_to_replace(const std::set<std::string>& called, const std::string& module) {
    if (!erl::is_module_name(module)) {
        throw Error(formatted("{} cannot be the name of a module", quote::quoted(module)));
    }
    if (!erl::is_otp_module(module) && !called.contains(module)) return;
    throw Error(formatted("{} a module {}; choose another name",
                          called.contains(module) ? "the page calls" : "OTP has",
                          quote::quoted(module)));
}

} // namespace quote::dtl
