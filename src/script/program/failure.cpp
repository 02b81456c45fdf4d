#include "script/program/failure.hpp"

#include "quote/core/text.hpp"
#include "script/program/show.hpp"

namespace quote::script {

void fail_with(std::string message) { throw Raised{Builtin::Failure, std::move(message)}; }

void invalid_argument(std::string message) {
    throw Raised{Builtin::InvalidArgument, std::move(message)};
}

void wrong_kind(std::string_view expected, Value found) {
    throw WrongKind{std::string(expected), found};
}

std::string WrongKind::message(const Shapes& shapes) const {
    return formatted("expected {}, but got {}{}", expected, describe(shapes, found), advice);
}

} // namespace quote::script
